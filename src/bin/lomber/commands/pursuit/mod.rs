//! `lomber pursuit`.

mod explain;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::{ArgGroup, value_parser};
use lomber::problems::pursuit as problem;
use lomber::pursuit::{Cell, Game, Maze, Position, Rules, Unsolved};
use lomber::{Cancelled, Progress};

use crate::json;
use crate::terminal::{self, Input, View, Views};

/// Decide whether the Wolf catches the Hare in a maze
///
/// The input is the Wolf's X Y, the Hare's X Y, the number of moves K, then the rows of the maze:
/// 0 is free and 1 a wall. X is the column and Y the row, from 1 at the top left. The answer is NO,
/// or YES and the Wolf's first move. At a terminal, end a maze that is not 10 by 10 with a blank line.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("who").args(["wolf", "wolves"]))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// How the sides move and what a catch is
    ///
    /// statement: everyone must step, and a Wolf catches by stepping beside the Hare
    ///
    /// touch: the same, and the Hare is also caught if it steps beside a Wolf
    ///
    /// classic: anyone may stay, and a Wolf catches by stepping onto the Hare
    #[arg(long, value_name = "statement|touch|classic", default_value_t)]
    rules: Rules,

    /// Read only a maze: a MovingAI map, or rows of 0 and 1
    #[arg(long, value_name = "FILE", conflicts_with = "file", requires = "who")]
    map: Option<PathBuf>,

    /// A Wolf's cell on the map; give it up to three times
    #[arg(long, value_name = "X,Y", num_args = 1.., requires_all = ["map", "hare"], conflicts_with = "file")]
    wolf: Vec<Cell>,

    /// The Hare's cell on the map
    #[arg(long, value_name = "X,Y", requires = "wolf", conflicts_with_all = ["wolves", "file"])]
    hare: Option<Cell>,

    /// Print the best starting cells for N Wolves, then the moves that catch any Hare
    #[arg(long, value_name = "N", requires = "map", conflicts_with = "file", value_parser = value_parser!(u8).range(1..=Game::MOST_WOLVES as i64))]
    wolves: Option<u8>,

    /// Give the Wolves on the map only K moves [default: no limit]
    #[arg(long, value_name = "K", requires = "map", conflicts_with = "file")]
    moves: Option<u64>,

    /// Refuse a game that needs more memory than this
    #[arg(long, value_name = "MB", default_value_t = Game::MEMORY_LIMIT >> 20)]
    memory: u64,

    #[command(flatten)]
    views: Views,
}

const EXAMPLES: &str = "\
Examples:
  lomber pursuit examples/pursuit.txt
  lomber pursuit examples/pursuit.txt --explain
  lomber pursuit --map examples/garden.map --wolf 1,1 --wolf 12,1 --hare 6,7 --rules touch
  lomber pursuit --map examples/garden.map --wolves 2 --rules classic";

/// A game of no more cells than this, to the power of the figures in it, is solved in a moment.
const INSTANT: u128 = 100_000;

impl Args {
    pub fn run(self) -> Result<()> {
        let memory = self.memory.saturating_mul(1 << 20);
        let view = self.views.chosen();
        let Some(map) = &self.map else {
            let task = problem::read(&mut self.input.open()?, self.rules).map_err(|fault| {
                if fault.found() == "type" {
                    anyhow!("{fault}\nA MovingAI map goes after --map.")
                } else {
                    fault.into()
                }
            })?;
            return from_position(
                &task.game.memory_limit(memory),
                &task.position,
                task.limit,
                view,
            );
        };
        let maze = Maze::read(&mut terminal::open(map)?)?;
        let wolves = self.wolves.map_or(self.wolf.len(), usize::from);
        let game = Game::new(maze, self.rules, wolves)?.memory_limit(memory);
        let limit = self.moves.unwrap_or(u64::MAX);
        match self.hare {
            Some(hare) => from_position(&game, &Position::new(self.wolf, hare), limit, view),
            None => whole_map(&game, limit, view),
        }
    }
}

fn from_position(game: &Game, position: &Position, limit: u64, view: View) -> Result<()> {
    game.check(position)?;
    let strategy = watch(game, Game::solve)?;
    terminal::print(|out| match view {
        View::Answer => {
            Ok(problem::write(out, problem::first_move(&strategy, position, limit)?.as_deref())?)
        }
        View::Json => Ok(json::line(out, &json::pursuit::position(&strategy, position, limit)?)?),
        View::Explain => explain::position(out, &strategy, position, limit),
    })
}

fn whole_map(game: &Game, limit: u64, view: View) -> Result<()> {
    // The chase needs more memory than the start, so it goes first: a refusal must come at once.
    let strategy = (view == View::Explain).then(|| watch(game, Game::solve)).transpose()?;
    let start = watch(game, Game::best_start)?;
    terminal::print(|out| {
        if let Some(strategy) = strategy {
            explain::start(out, &strategy, start.as_ref(), limit)?;
        } else if view == View::Json {
            json::line(out, &json::pursuit::start(game, start.as_ref(), limit))?;
        } else if let Some(start) = start.filter(|start| u64::from(start.moves) <= limit) {
            problem::write(out, Some(&start.wolves))?;
            writeln!(out, "{}", start.moves)?;
        } else {
            problem::write(out, None)?;
        }
        Ok(())
    })
}

/// Runs a search, under a progress bar unless it is as small as the statement's.
fn watch<T>(game: &Game, search: fn(&Game, &Progress) -> Result<T, Unsolved>) -> Result<T> {
    let cells = game.maze().cells().count() as u128;
    let outcome = if cells.pow(game.wolves() as u32 + 1) <= INSTANT {
        search(game, &Progress::new())
    } else {
        terminal::watch("Solving", |progress| search(game, progress))
    };
    outcome.map_err(|why| match why {
        Unsolved::Cancelled => Cancelled.into(),
        Unsolved::Memory { .. } => anyhow!("{why}; --memory raises it"),
        _ => why.into(),
    })
}
