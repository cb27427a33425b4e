//! The question about the guess in whists, and its answer.

use serde::Serialize;

use super::super::among::Among;
use super::super::odds::Draw;
use crate::preferans::odds::expect_size;
use crate::preferans::{Card, Cards, FULL_HAND, OddsError, Player};
use crate::text::{InputError, message};

/// The question for [`guess_worth`](super::guess_worth).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WorthQuery {
    /// The discards to draw from.
    pub among: Among,
    /// The whists that a made misère wins and each trick costs. It starts as in Sochi for three.
    pub price: f64,
    /// The widest margin allowed, in whists. It starts as 2; with 0 every layout is searched.
    pub within: f64,
    pub(super) hand: Cards,
    pub(super) unseen: Cards,
    pub(super) leader: Player,
}

impl WorthQuery {
    /// For the declarer's `twelve` cards.
    pub fn new(twelve: Cards, leader: Player) -> Result<WorthQuery, OddsError> {
        expect_size(twelve, FULL_HAND + 2)?;
        Ok(WorthQuery::ending(twelve, !twelve, leader))
    }

    /// The same game with fewer cards, small enough for a test to try everything.
    #[doc(hidden)]
    pub fn ending(hand: Cards, unseen: Cards, leader: Player) -> WorthQuery {
        WorthQuery { among: Among::Top, price: 200.0 / 3.0, within: 2.0, hand, unseen, leader }
    }

    pub(crate) fn check_within(&self) -> Result<(), InputError> {
        let sound = self.within >= 0.0 && self.within.is_finite() && self.price > 0.0;
        if sound { Ok(()) } else { Err(InputError::new("number", message!("advice-bad-within"))) }
    }
}

/// What [`guess_worth`](super::guess_worth) finds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GuessWorth {
    /// What the lot is worth, on average over the layouts.
    pub whists: f64,
    /// The truth is this near 95 times in 100. It is wider than was asked only if some layouts
    /// were too intricate.
    pub margin: f64,
    /// The given lot, or the best that was found, with the likeliest draw first.
    pub draws: Vec<Draw>,
    /// The whists by which it beats the best known discard. Given odds may fall short of that.
    pub gain: f64,
    /// Each discard as if the defenders knew it; the best first.
    pub known: Vec<KnownWorth>,
}

/// A discard against defenders who know it, and play for whists.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct KnownWorth {
    /// The two cards put away.
    pub discard: Cards,
    /// His best blind lead, if he is on lead.
    pub first_card: Option<Card>,
    /// On average over the layouts.
    pub whists: f64,
    /// The truth is this near 95 times in 100.
    pub margin: f64,
    /// The share of the layouts tried in which he takes a run of three tricks or more.
    pub run: f64,
}
