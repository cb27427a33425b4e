//! One to three Wolves chase a Hare through a maze: cops and robbers on a grid.
//!
//! A [`Game`] is a [`Maze`], the [`Rules`] and a number of Wolves. Solving it gives a [`Strategy`],
//! which knows every [`Position`].
//!
//! ```
//! use lomber::Progress;
//! use lomber::pursuit::{Cell, Game, Maze, Position, Rules};
//!
//! let maze: Maze = "0000\n0110\n0001".parse()?;
//! let strategy = Game::new(maze, Rules::Statement, 1)?.solve(&Progress::new())?;
//!
//! let position = Position::new([Cell::new(1, 1)], Cell::new(4, 2));
//! assert_eq!(strategy.moves(&position)?, Some(2));
//! assert_eq!(strategy.best_move(&position)?.unwrap().wolves, [Cell::new(2, 1)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod chase;
mod corner;
mod game;
mod maze;
mod notation;
mod reach;
mod rows;
mod run;
mod safety;
mod start;
mod strategy;
mod sweep;
mod trio;

pub use chase::{Chase, Ending, Step, Turn};
pub use game::{Game, Position, Rules, Unsolved};
pub use maze::{Cell, Maze};
pub(crate) use reach::Solved;
pub use safety::Safety;
pub use start::Start;
pub use strategy::{Move, Strategy};

#[test]
fn clearing_a_table_can_be_cancelled() {
    let progress = crate::Progress::new();
    assert_eq!(sweep::zeros::<u8>(3 << 20, &progress).map(|table| table.len()), Ok(3 << 20));
    progress.cancel();
    assert_eq!(sweep::zeros::<u8>(3 << 20, &progress), Err(crate::Cancelled.into()));
}
