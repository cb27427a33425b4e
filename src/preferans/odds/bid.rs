//! Whether to bid misère: its odds over all talons.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::discard::{DiscardOdds, LAYOUTS, best_of_each};
use super::outlook::{Lead, OddsError, expect_size};
use crate::Progress;
use crate::preferans::model::FULL_HAND;
use crate::preferans::natural::{pairs, top_discards};
use crate::preferans::{Card, Cards};

/// What [`bid_odds`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BidOdds {
    /// Every talon with every layout: 231 × 184,756.
    pub cases: u64,
    /// Those in which the misère stands.
    pub made: u64,
    /// The 231 talons, the best first.
    pub talons: Vec<TalonOdds>,
}

/// One talon, and the best discard after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TalonOdds {
    /// The two cards taken.
    pub talon: Cards,
    /// The discard, and its odds.
    #[serde(flatten)]
    pub best: DiscardOdds,
}

/// The odds when the talon holds one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CardOdds {
    /// The card.
    pub card: Card,
    /// Every talon that holds it, with every layout.
    pub cases: u64,
    /// Those in which the misère stands.
    pub made: u64,
    /// Whether these odds are above the odds over all talons.
    pub helps: bool,
}

impl BidOdds {
    /// Each card that the talon may hold, the most helpful first.
    pub fn cards(&self) -> Vec<CardOdds> {
        let odds = |card| {
            let talons = self.talons.iter().filter(|odds| odds.talon.contains(card));
            let cases = talons.clone().map(|odds| odds.best.layouts).sum();
            let made = talons.map(|odds| odds.best.made).sum();
            CardOdds { card, cases, made, helps: made * self.cases > self.made * cases }
        };
        let cards = Cards::PACK.iter().map(odds).filter(|odds| odds.cases > 0);
        cards.sorted_by_key(|odds| Reverse(odds.made)).collect()
    }

    /// [`cards`](BidOdds::cards) as `(card, cases, made)`.
    pub fn by_card(&self) -> Vec<(Card, u64, u64)> {
        self.cards().iter().map(|odds| (odds.card, odds.cases, odds.made)).collect()
    }
}

/// The chance of making misère from ten cards, over all talons with the best discard for each.
/// It takes up to a few seconds.
///
/// ```
/// use lomber::Progress;
/// use lomber::preferans::{Lead, bid_odds};
///
/// let odds = bid_odds("♠789X ♣789 ♦78 ♥7".parse()?, Lead::Right, &Progress::new())?;
/// assert_eq!(odds.made, odds.cases);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn bid_odds(ten: Cards, lead: Lead, progress: &Progress) -> Result<BidOdds, OddsError> {
    expect_size(ten, FULL_HAND)?;
    let talons = pairs(!ten);
    let hands = talons.iter().map(|&talon| (ten | talon, top_discards(ten | talon)));
    let best = best_of_each(hands, lead, progress)?;
    let mut talons =
        talons.into_iter().zip(best).map(|(talon, best)| TalonOdds { talon, best }).collect_vec();
    talons.sort_by_key(|odds| Reverse(odds.best.made));
    let made = talons.iter().map(|odds| odds.best.made).sum();
    Ok(BidOdds { cases: talons.len() as u64 * LAYOUTS, made, talons })
}
