//! Preferans with open cards: the misère verdict, trick counts for any contract, and exact odds.
//!
//! Player 1 is the declarer and the other two play as one side. Follow suit; if void, trump; there
//! is no duty to beat.
//!
//! | question | call |
//! |---|---|
//! | Does the misère stand, and if not, how is it caught? | [`misere_stands`], [`catching_line`] |
//! | How many tricks, and what is each card worth? | [`TrickSolver`] |
//! | What if the defenders do not know the discard? | [`hidden_discard`], [`guess`] |
//! | What is a deal or a hand worth in whists? | [`advice`] |
//! | What are the odds over all layouts? | [`misere_odds`], [`trick_odds`] |
//! | What may be played in a whole deal, and how is it scored? | [`game`] |
//! | What is the best move with hidden cards? | [`engine`] |
//! | What to discard, and whether to bid? | [`rank_discards`], [`bid_odds`] |

pub mod advice;
pub mod engine;
pub mod game;
pub mod guess;
mod misere;
mod model;
pub(crate) mod natural;
mod notation;
mod odds;
pub mod practice;
mod tricks;

// Each folder's `mod.rs` says what of it is public.
pub use guess::{HiddenDiscard, hidden_discard};
pub use misere::*;
pub use model::*;
pub use notation::*;
pub use odds::*;
pub use tricks::*;
