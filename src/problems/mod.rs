//! The five statements, each in its judge's format.

pub mod brackets;
pub mod dice;
#[clippy::msrv = "1.75"]
mod error;
pub mod misere;
pub mod pursuit;
pub mod tictactoe;

pub use error::SolveError;
