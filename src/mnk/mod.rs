//! m,n,k-games: two players take turns to mark a board, and the first with k in a row wins.
//!
//! Tic-tac-toe is the 3,3,3-game.

#[clippy::msrv = "1.75"]
mod board;
#[clippy::msrv = "1.75"]
mod minimax;
#[clippy::msrv = "1.75"]
mod position;

pub use board::{Board, Cell};
pub use minimax::{Minimax, Outcome};
pub use position::{Player, Position};
