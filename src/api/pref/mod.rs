//! Preferans. In JSON a card is a string such as `10S`, and a player is his number.

pub mod advise;
mod bid;
mod cards;
mod deal;
mod discard;
mod fields;
pub mod game;
pub mod guess;
mod json;
mod line;
mod misere;
mod odds;
mod outlook;
pub mod practice;
mod scoring;
mod solve;
mod solved;

pub use bid::{BidAnswer, BidMisere};
pub use cards::{CardsRead, ReadCards};
pub use deal::{DealText, ReadDeal};
pub use discard::{DiscardRanking, RankDiscards};
pub use line::PlayStep;
pub use misere::{MisereReasons, MisereVerdict};
pub use odds::{Odds, OddsAnswer};
pub use outlook::HandRead;
pub use solve::Solve;
pub use solved::{CardValue, DealRead, DiscardValue, PlayedCard, Solved};

use super::Route;
#[doc(no_inline)]
pub use crate::preferans::{
    CardOdds as TalonCardAnswer, DiscardOdds as RankedDiscard, SplitOdds as SplitAnswer,
    SuitOdds as SuitAnswer, TalonOdds as TalonAnswer,
};

const OPEN_CARDS: &[Route] = &[
    Route::of::<ReadCards>("pref/cards"),
    Route::of::<ReadDeal>("pref/deal"),
    Route::of::<Solve>("pref/solve"),
    Route::of::<Odds>("pref/odds"),
    Route::of::<RankDiscards>("pref/discard"),
    Route::of::<BidMisere>("pref/bid"),
];

pub(super) const ROUTES: [&[Route]; 5] =
    [OPEN_CARDS, advise::ROUTES, game::ROUTES, guess::ROUTES, practice::ROUTES];
