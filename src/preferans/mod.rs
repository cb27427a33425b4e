//! Preferans with open cards.

#[clippy::msrv = "1.75"]
mod card;
#[clippy::msrv = "1.75"]
mod cards;
#[clippy::msrv = "1.75"]
mod class;
#[clippy::msrv = "1.75"]
mod classes;
#[clippy::msrv = "1.75"]
mod deal;
#[clippy::msrv = "1.75"]
mod holding;
#[clippy::msrv = "1.75"]
mod notation;
#[clippy::msrv = "1.75"]
mod pattern;
mod play;
#[clippy::msrv = "1.75"]
mod reading;
#[clippy::msrv = "1.75"]
mod signs;
#[clippy::msrv = "1.75"]
mod verdict;

pub use card::{Card, Rank, Suit};
pub use cards::Cards;
pub use deal::{Deal, Player};
pub use notation::Notation;
pub use play::{Contract, Play};
pub use verdict::{MisereSolver, misere_stands};
