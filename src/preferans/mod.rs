//! Preferans with open cards.

mod analysis;
#[clippy::msrv = "1.75"]
mod card;
#[clippy::msrv = "1.75"]
mod cards;
mod catch;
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
mod odds;
#[clippy::msrv = "1.75"]
mod pattern;
mod play;
#[clippy::msrv = "1.75"]
mod reach;
#[clippy::msrv = "1.75"]
mod reading;
#[clippy::msrv = "1.75"]
mod search;
#[clippy::msrv = "1.75"]
mod signs;
mod tricks;
#[clippy::msrv = "1.75"]
mod verdict;

pub use analysis::Analysis;
pub use card::{Card, Rank, Suit};
pub use cards::Cards;
pub use catch::{HiddenDiscard, catching_line, hidden_discard};
pub use deal::{Deal, Player};
pub use notation::Notation;
pub use odds::{
    BidOdds, DiscardOdds, Lead, MisereOdds, OddsError, Outlook, SplitOdds, SuitOdds, TalonOdds,
    TrickOdds, bid_odds, misere_odds, rank_discards, trick_odds,
};
pub use play::{Contract, Play};
pub use tricks::TrickSolver;
pub use verdict::{MisereSolver, misere_stands};
