//! A misère as it is really played: the defenders know the declarer's twelve cards and his odds
//! for each discard, but not which one he drew.
//!
//! | question | call |
//! |---|---|
//! | Does one plan catch him, whatever he put away? | [`hidden_discard`] |
//! | What is the chance in this deal, and how does each side play? | [`GuessGame`] |
//! | At what odds should he discard, and what is that worth in whists? | [`guess_worth`] |
//! | Which odds give the best chance of no trick? | [`guess_odds`] |

mod among;
mod cache;
mod choice;
mod classes;
mod game;
mod greedy;
mod joint;
mod known;
mod layouts;
mod lots;
mod mix;
mod odds;
mod plans;
mod polytope;
mod position;
mod search;
mod store;
mod suit;
mod verdict;
mod worth;

pub use among::Among;
pub use choice::{Choice, Plan};
pub use game::{GuessCard, GuessGame, Judgement};
pub use known::KnownDiscard;
pub use odds::{Division, Draw, GuessOdds, guess_odds, guess_odds_in};
pub use verdict::{HiddenDiscard, hidden_discard};
pub use worth::{GuessWorth, KnownWorth, WorthQuery, guess_worth};
