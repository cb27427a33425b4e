//! `lomber misere`.

use lomber::problems::misere;

use crate::terminal::{self, Input};

/// Can player 1 make his misère? (Timus 1374)
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        terminal::print(|out| Ok(misere::solve(&mut self.input.open()?, out)?))
    }
}
