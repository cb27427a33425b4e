//! Preferans with open cards: the misère verdict, trick counts for any contract, and exact odds.
//!
//! Player 1 is the declarer and the other two play as one side. Follow suit; if void, trump; there
//! is no duty to beat.
//!
//! | question | call |
//! |---|---|
//! | Does the misère stand, and if not, how is it caught? | [`misere_stands`], [`catching_line`] |
//! | How many tricks, and what is each card worth? | [`TrickSolver`] |
//! | What if the defenders do not know the discard? | [`hidden_discard`] |
//! | What are the odds over all layouts? | [`misere_odds`], [`trick_odds`] |
//! | What to discard, and whether to bid? | [`rank_discards`], [`bid_odds`] |

// Cards, and how people write them.
#[clippy::msrv = "1.75"]
mod card;
#[clippy::msrv = "1.75"]
mod cards;
#[clippy::msrv = "1.75"]
mod deal;
#[clippy::msrv = "1.75"]
mod holding;
#[clippy::msrv = "1.75"]
mod notation;
#[clippy::msrv = "1.75"]
mod reading;
#[clippy::msrv = "1.75"]
mod signs;

// The misère verdict.
#[clippy::msrv = "1.75"]
mod class;
#[clippy::msrv = "1.75"]
mod classes;
#[clippy::msrv = "1.75"]
mod pattern;
#[clippy::msrv = "1.75"]
mod reach;
#[clippy::msrv = "1.75"]
mod search;
#[clippy::msrv = "1.75"]
mod verdict;

// The analyser.
mod analysis;
mod catch;
mod odds;
mod play;
mod tricks;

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

#[cfg(test)]
mod tests;
