//! The Wolves and the Hare. A cell is `[x, y]`, from 1 at the top left.

mod answers;

use std::sync::{Arc, Mutex, PoisonError};

use serde::Deserialize;

use self::answers::pairs;
pub use self::answers::{
    ChaseEnding, ChaseTurn, HareChoice, HareRun, HareSafety, MazeRows, PlayedChase, Pursuit,
    PursuitVerdict, WolfOption, WolfStart,
};
use crate::api::{Blame, Question, Refusal, Route, Sealed, optional};
use crate::pursuit::{Cell, Game, Maze, Position, Solved, Unsolved};
use crate::text::message;
use crate::{Cancelled, Progress};

pub(crate) const ROUTES: &[Route] = &[
    Route::of::<Pursue>("pursuit"),
    Route::of::<ReadMaze>("pursuit/maze"),
    Route::of::<CatchHare>("pursuit/catch"),
    Route::of::<PlaceWolves>("pursuit/start"),
];

const MOST_SIDE: u32 = 64;
const MOST_MEGABYTES: u64 = 256;
/// Games of about this many positions are solved in a moment.
const SMALL_GAME: u64 = 2_000_000;

/// Only reads a maze.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ReadMaze {
    /// Rows of 0 and 1, or a MovingAI map.
    pub maze: String,
}

/// A position, its heat map, and a game from it in which a person plays the Hare.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Pursue {
    /// Rows of 0 and 1, or a MovingAI map.
    pub maze: String,
    /// `statement` unless given, `touch` or `classic`.
    pub rules: Option<String>,
    /// The cells of one to three Wolves.
    pub wolves: Vec<[u32; 2]>,
    /// The Hare's cell.
    pub hare: [u32; 2],
    /// The cells that the Hare has stepped to.
    #[serde(default)]
    pub steps: Vec<[u32; 2]>,
}

/// Whether the Wolves catch the Hare from a position.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CatchHare {
    /// Rows of 0 and 1, or a MovingAI map.
    pub maze: String,
    /// `statement` unless given, `touch` or `classic`.
    pub rules: Option<String>,
    /// The cells of one to three Wolves.
    pub wolves: Vec<[u32; 2]>,
    /// The Hare's cell.
    pub hare: [u32; 2],
    /// The moves that the Wolves have; any number unless given.
    pub moves: Option<u64>,
    /// Look no further than `moves`, even if the whole game would fit in memory, and play no chase.
    #[serde(default)]
    pub brief: bool,
    /// The most megabytes to take; 256 unless given.
    pub memory: Option<u64>,
}

/// The Wolves' best start, when the Hare chooses its cell after them.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlaceWolves {
    /// Rows of 0 and 1, or a MovingAI map.
    pub maze: String,
    /// `statement` unless given, `touch` or `classic`.
    pub rules: Option<String>,
    /// How many Wolves there are.
    pub wolves: usize,
    /// The moves that they have; any number unless given.
    pub moves: Option<u64>,
    /// Add a chase, which takes more time and memory.
    #[serde(default)]
    pub example: bool,
    /// The most megabytes to take; 256 unless given.
    pub memory: Option<u64>,
}

impl Sealed for ReadMaze {}
impl Question for ReadMaze {
    type Answer = MazeRows;

    fn answer(&self, _: &Progress) -> Result<MazeRows, Refusal> {
        let rows = self.maze.parse::<Maze>().blame("maze")?.to_string().replace(' ', "");
        Ok(MazeRows { rows: rows.lines().map(String::from).collect() })
    }

    fn answer_within_limits(&self, progress: &Progress) -> Result<MazeRows, Refusal> {
        check_limits(&self.maze, None)?;
        self.answer(progress)
    }
}

impl Sealed for Pursue {}
impl Question for Pursue {
    type Answer = Pursuit;

    fn answer(&self, progress: &Progress) -> Result<Pursuit, Refusal> {
        let game = game(&self.maze, self.rules.as_deref(), self.wolves.len(), None)?;
        let start = position(&game, &self.wolves, self.hare)?;
        let solved = solve_again(&game, &start, progress)?;
        let steps = Vec::from_iter(self.steps.iter().map(cell));
        Ok(Pursuit {
            verdict: PursuitVerdict::new(&solved, &start, u64::MAX, false).blame("wolves")?,
            heat: solved.heat_rows(game.maze(), &start.wolves),
            run: HareRun::new(&solved.strategy, &start, &steps).blame("steps")?,
        })
    }

    fn answer_within_limits(&self, progress: &Progress) -> Result<Pursuit, Refusal> {
        check_limits(&self.maze, None)?;
        self.answer(progress)
    }

    fn is_heavy(&self) -> bool {
        is_heavy(&self.maze, self.wolves.len())
    }
}

impl Sealed for CatchHare {}
impl Question for CatchHare {
    type Answer = PursuitVerdict;

    fn answer(&self, progress: &Progress) -> Result<PursuitVerdict, Refusal> {
        let game = game(&self.maze, self.rules.as_deref(), self.wolves.len(), self.memory)?;
        let start = position(&game, &self.wolves, self.hare)?;
        let limit = self.moves.unwrap_or(u64::MAX);
        let whole = (!self.brief).then(|| game.solve_from(&start, progress));
        let solved = match whole {
            None | Some(Err(Unsolved::Memory { .. } | Unsolved::OutOfMemory)) => {
                game.solve_within(&start, limit, progress)
            }
            Some(whole) => whole,
        };
        let solved = solved.map_err(|why| unsolved(why, self.memory))?;
        PursuitVerdict::new(&solved, &start, limit, self.brief).blame("wolves")
    }

    fn answer_within_limits(&self, progress: &Progress) -> Result<PursuitVerdict, Refusal> {
        check_limits(&self.maze, self.memory)?;
        self.answer(progress)
    }

    fn is_heavy(&self) -> bool {
        is_heavy(&self.maze, self.wolves.len())
    }
}

impl Sealed for PlaceWolves {}
impl Question for PlaceWolves {
    type Answer = WolfStart;

    fn answer(&self, progress: &Progress) -> Result<WolfStart, Refusal> {
        let game = game(&self.maze, self.rules.as_deref(), self.wolves, self.memory)?;
        let (limit, refuse) = (self.moves.unwrap_or(u64::MAX), |why| unsolved(why, self.memory));
        // The example needs more memory than the start, so it goes first: a refusal comes at once.
        let strategy = self.example.then(|| game.solve(progress)).transpose().map_err(refuse)?;
        let start = game.best_start(progress).map_err(refuse)?;
        let mut example = None;
        if let Some(strategy) = strategy {
            let central = || vec![centre(game.maze()); game.wolves()];
            let wolves = start.as_ref().map_or_else(central, |start| start.wolves.clone());
            if let Some(hardest) = strategy.hardest(&wolves)? {
                example = Some(PursuitVerdict::new(&strategy.into(), &hardest, limit, false)?);
            }
        }
        let capture_time = start.as_ref().map(|start| start.moves);
        let moves = capture_time.filter(|&moves| u64::from(moves) <= limit);
        let (rules, wolves) = (game.rules().to_string(), start.map(|start| pairs(&start.wolves)));
        Ok(WolfStart { wins: moves.is_some(), moves, rules, wolves, capture_time, example })
    }

    fn answer_within_limits(&self, progress: &Progress) -> Result<WolfStart, Refusal> {
        check_limits(&self.maze, self.memory)?;
        self.answer(progress)
    }

    fn is_heavy(&self) -> bool {
        is_heavy(&self.maze, self.wolves)
    }
}

fn check_limits(maze: &str, memory: Option<u64>) -> Result<(), Refusal> {
    let maze = maze.parse::<Maze>().blame("maze")?;
    if maze.width().max(maze.height()) > MOST_SIDE {
        let cause = message!("pursuit-page-maze", most = MOST_SIDE);
        return Err(Refusal::of("maze", "too-large", cause));
    }
    if memory.is_some_and(|megabytes| megabytes > MOST_MEGABYTES) {
        let cause = message!("pursuit-page-memory", most = MOST_MEGABYTES);
        return Err(Refusal::of("memory", "too-large", cause));
    }
    Ok(())
}

fn is_heavy(maze: &str, wolves: usize) -> bool {
    // A cell takes at least a byte of the text.
    (maze.len() as u64).saturating_pow(wolves.min(Game::MOST_WOLVES) as u32 + 1) > SMALL_GAME
}

fn game(
    maze: &str,
    rules: Option<&str>,
    wolves: usize,
    megabytes: Option<u64>,
) -> Result<Game, Refusal> {
    let rules = optional("rules", rules)?;
    let game = Game::new(maze.parse::<Maze>().blame("maze")?, rules.unwrap_or_default(), wolves);
    let field = if (1..=Game::MOST_WOLVES).contains(&wolves) { "maze" } else { "wolves" };
    Ok(game.blame(field)?.memory_limit(megabytes.unwrap_or(MOST_MEGABYTES).saturating_mul(1 << 20)))
}

fn position(game: &Game, wolves: &[[u32; 2]], hare: [u32; 2]) -> Result<Position, Refusal> {
    let position = Position::new(Vec::from_iter(wolves.iter().map(cell)), cell(&hare));
    let field = if game.maze().is_free(position.hare) { "wolves" } else { "hare" };
    game.check(&position).blame(field)?;
    Ok(position)
}

fn cell(&[x, y]: &[u32; 2]) -> Cell {
    Cell::new(x, y)
}

/// The free cell nearest to the middle.
fn centre(maze: &Maze) -> Cell {
    let (x, y) = (maze.width().div_ceil(2), maze.height().div_ceil(2));
    let nearest = maze.cells().min_by_key(|cell| cell.x.abs_diff(x) + cell.y.abs_diff(y));
    nearest.expect("a game has a free cell")
}

/// Keeps the last game solved, since each step of a run asks about it again.
fn solve_again(game: &Game, start: &Position, progress: &Progress) -> Result<Arc<Solved>, Refusal> {
    static LAST: Mutex<Option<Arc<Solved>>> = Mutex::new(None);
    let last = || LAST.lock().unwrap_or_else(PoisonError::into_inner);
    let game = game.around(start, u64::MAX);
    // Any other game is dropped first, so that two are never in memory.
    let known = last().take().filter(|solved| *solved.strategy.game() == game);
    let solved = match known {
        Some(solved) => solved,
        None => Arc::new(game.solve(progress).map_err(|why| unsolved(why, None))?.into()),
    };
    *last() = Some(Arc::clone(&solved));
    Ok(solved)
}

fn unsolved(why: Unsolved, memory: Option<u64>) -> Refusal {
    match why {
        Unsolved::Cancelled => Cancelled.into(),
        Unsolved::Memory { needed, .. } if memory.is_some() && needed < Unsolved::HOPELESS => {
            Refusal::of("memory", "too-large", why.message())
        }
        _ => Refusal::of("maze", "too-large", why.message()),
    }
}
