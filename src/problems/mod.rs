//! The five statements, each in its judge's format.
//!
//! Each module has the judge's program, `solve`, and the parts that it is made of. [`Problem`] adds
//! what a contest needs, the same way for all five.

pub mod brackets;
pub mod dice;
mod error;
mod fault;
mod lenient;
pub mod misere;
mod problem;
pub mod pursuit;
mod random;
mod ruling;
pub(crate) mod sources;
mod strict;
pub mod tictactoe;
mod transcript;

pub use error::SolveError;
pub use fault::Fault;
pub(crate) use lenient::Forgiver;
pub use lenient::{Forgiven, Lapse};
pub use problem::Problem;
use problem::forward;
pub(crate) use problem::{Group, Metadata};
pub(crate) use random::Random;
pub use ruling::Rejection;
pub(crate) use ruling::{Contestant, numbers};
pub(crate) use sources::Source;
pub(crate) use strict::StrictReader;
pub(crate) use tictactoe::Sparring;
pub use transcript::Transcript;
pub(crate) use transcript::{Game, Speaker};

/// Every problem.
pub static ALL: &[&dyn Problem] =
    &[&misere::Misere, &tictactoe::TicTacToe, &brackets::Brackets, &dice::Dice, &pursuit::Pursuit];

/// The problem whose [`name`](Problem::name) this is.
pub fn named(name: &str) -> Option<&'static dyn Problem> {
    ALL.iter().copied().find(|problem| problem.name() == name)
}

/// The tests of a suite's data file: blank lines part them, and a line with `#` is a comment.
fn tests_in(file: &str) -> Vec<String> {
    let lines: Vec<_> = file.lines().filter(|line| !line.starts_with('#')).collect();
    let tests = lines.split(|line| line.is_empty()).filter(|test| !test.is_empty());
    tests.map(|test| test.join("\n") + "\n").collect()
}
