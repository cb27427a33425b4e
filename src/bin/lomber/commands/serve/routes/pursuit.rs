//! The Wolves and the Hare.

use std::sync::{Arc, Mutex, PoisonError};

use lomber::pursuit::{Cell, Game, Maze, Position, Strategy, Unsolved};
use lomber::{Cancelled, Progress};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::commands::serve::jobs::{Outcome, Question};
use crate::commands::serve::refusal::{Blame, Refusal};
use crate::json;

const MOST_SIDE: u32 = 64;
const MOST_MEGABYTES: u64 = 256;
/// Games of about this many positions are solved in a moment.
const SMALL_GAME: u64 = 2_000_000;

/// Each step of a run asks about the same game again.
static LAST_SOLVED: Mutex<Option<Arc<Strategy>>> = Mutex::new(None);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReadMaze {
    maze: String,
}

impl Question for ReadMaze {
    fn answer(self, _: &Progress) -> Outcome {
        let rows = maze(&self.maze)?.to_string().replace(' ', "");
        Ok(json!({ "rows": Vec::from_iter(rows.lines()) }))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pursue {
    maze: String,
    rules: Option<String>,
    wolves: Vec<[u32; 2]>,
    hare: [u32; 2],
    /// The steps that the user has made as the Hare.
    #[serde(default)]
    steps: Vec<[u32; 2]>,
}

impl Question for Pursue {
    fn is_heavy(&self) -> bool {
        // A cell takes at least a byte of the text.
        let cells = self.maze.len() as u64;
        self.wolves.iter().fold(cells, |positions, _| positions.saturating_mul(cells)) > SMALL_GAME
    }

    fn answer(self, progress: &Progress) -> Outcome {
        let rules = self.rules.as_deref().map(str::parse).transpose().blame("rules")?;
        let game = Game::new(maze(&self.maze)?, rules.unwrap_or_default(), self.wolves.len());
        let counted = (1..=Game::MOST_WOLVES).contains(&self.wolves.len());
        let game = game.blame(if counted { "maze" } else { "wolves" })?;
        let game = game.memory_limit(MOST_MEGABYTES << 20);
        let start =
            Position::new(Vec::from_iter(self.wolves.into_iter().map(cell)), cell(self.hare));
        game.check(&start).blame(if game.maze().is_free(start.hare) {
            "wolves"
        } else {
            "hare"
        })?;

        let strategy = solve(game, progress)?;
        let mut answer = json::pursuit::position(&strategy, &start, u64::MAX).blame("wolves")?;
        answer["heat"] = json::pursuit::heat_map(&strategy, &start.wolves).blame("wolves")?;
        answer["run"] = run(&strategy, start, self.steps.into_iter().map(cell), progress)?;
        Ok(answer)
    }
}

fn cell([x, y]: [u32; 2]) -> Cell {
    Cell::new(x, y)
}

fn maze(text: &str) -> Result<Maze, Refusal> {
    let maze: Maze = text.parse().blame("maze")?;
    if maze.width().max(maze.height()) > MOST_SIDE {
        let cause =
            format!("the page takes {MOST_SIDE} by {MOST_SIDE} cells; `lomber pursuit` takes more");
        return Err(Refusal::of("maze", "too-large", cause));
    }
    Ok(maze)
}

fn solve(game: Game, progress: &Progress) -> Result<Arc<Strategy>, Refusal> {
    let last = || LAST_SOLVED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(strategy) = last().clone().filter(|strategy| *strategy.game() == game) {
        return Ok(strategy);
    }
    let strategy = Arc::new(game.solve(progress).map_err(|why| match why {
        Unsolved::Cancelled => Cancelled.into(),
        _ => Refusal::of("maze", "too-large", why.to_string()),
    })?);
    *last() = Some(Arc::clone(&strategy));
    Ok(strategy)
}

/// The Wolves' replies to the Hare's `steps`, and then its choices or the end of the game.
fn run(
    strategy: &Strategy,
    mut position: Position,
    mut steps: impl Iterator<Item = Cell>,
    progress: &Progress,
) -> Outcome {
    let (mut choices, mut moves) = (Vec::new(), 0);
    let ending = loop {
        progress.check()?;
        let Some(reply) = strategy.reply(&position).blame("steps")? else {
            break Some("wolves-stuck");
        };
        (position.wolves, moves) = (reply.wolves, moves + 1);
        if reply.catches {
            break Some("caught");
        }
        let legal = strategy.hare_steps(&position).blame("steps")?;
        if legal.is_empty() {
            break Some("hare-stuck");
        }
        let Some(hare) = steps.next() else {
            choices = legal;
            break None;
        };
        let step = legal.iter().find(|step| step.hare == hare).ok_or_else(|| illegal(hare))?;
        position.hare = hare;
        if step.moves == Some(0) {
            break Some("touched");
        }
    };
    if let Some(extra) = steps.next() {
        return Err(illegal(extra));
    }
    let pair = |cell: &Cell| [cell.x, cell.y];
    Ok(json!({
        "wolves": Vec::from_iter(position.wolves.iter().map(pair)),
        "hare": pair(&position.hare),
        "moves_made": moves,
        "choices": Value::from_iter(choices.iter().map(json::pursuit::hare_step)),
        "ending": ending.map(|kind| json!({ "kind": kind })),
    }))
}

fn illegal(cell: Cell) -> Refusal {
    Refusal::of("steps", "illegal-step", format!("the Hare cannot step to {cell}"))
}
