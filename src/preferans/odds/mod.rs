//! Exact odds over every layout of the cards that the declarer cannot see.
//!
//! All layouts are equally likely, and the defenders play with open cards, knowing the discard.
//! The work is spread over all threads; their number never changes an answer.

mod bid;
mod bounds;
mod candidate;
mod counter;
mod discard;
mod distribution;
mod family;
mod layouts;
mod losses;
mod misere;
mod outlook;
mod splits;
#[cfg(test)]
mod tests;

pub use bid::{BidOdds, CardOdds, TalonOdds, bid_odds};
pub(crate) use bounds::{Bounds, Counts, total};
pub use discard::{DiscardOdds, rank_discards};
pub(crate) use distribution::count_tricks;
pub use distribution::{TrickOdds, trick_odds};
pub use misere::{MisereOdds, SplitOdds, SuitOdds, misere_odds};
pub(crate) use outlook::expect_size;
pub use outlook::{Lead, OddsError, Outlook};
pub(crate) use splits::{Split, choose, splits, subsets};
