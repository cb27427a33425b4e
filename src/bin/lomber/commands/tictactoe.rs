//! `lomber tictactoe`.

use std::io::{self, IsTerminal};
use std::path::Path;

use lomber::problems::tictactoe;

use crate::terminal;

/// Play tic-tac-toe over the judge's protocol, and never lose
///
/// Send 1 for lomber to play crosses and move first, or 2 for noughts. Then the two sides take
/// turns to send a move as `X Y`: the column and the row, from 1 at the top left.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

const EXAMPLES: &str = "\
Examples:
  lomber tictactoe                             Play by typing
  lomber tictactoe < examples/tictactoe.txt    Answer a recorded opponent
  lomber mnk 3 3 3 --played 2,2 --explain      See what each move is worth";

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        if io::stdin().is_terminal() && io::stderr().is_terminal() {
            eprintln!(
                "Type 1 to let lomber start or 2 to start yourself, then each move as `X Y`."
            );
        }
        let mut input = terminal::open(Path::new("-"))?;
        terminal::print(|out| Ok(tictactoe::solve(&mut input, out)?))
    }
}
