//! Each discard's chance against defenders who know it.

use std::cmp::Reverse;

use serde::Serialize;

use super::layouts::Unseen;
use crate::Progress;
use crate::preferans::{Card, Cards, Deal, OddsError, Outlook, misere_odds};

/// A discard against defenders who know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct KnownDiscard {
    /// The two cards put away.
    pub discard: Cards,
    /// His best blind lead, if he is on lead.
    pub first_card: Option<Card>,
    /// The layouts in which the misère stands.
    pub made: u64,
}

/// The number of layouts, and each discard's odds.
pub(super) fn known_discards(
    game: &Unseen<'_>,
    progress: &Progress,
) -> Result<(u64, Vec<KnownDiscard>), OddsError> {
    let left: Cards = game.unseen.iter().step_by(2).collect();
    let (mut layouts, mut known) = (0, Vec::new());
    for &discard in game.list {
        let deal = Deal::new([game.hand - discard, left, game.unseen - left], game.leader)?;
        let odds = misere_odds(&Outlook::of(&deal, false), progress)?;
        layouts = odds.layouts;
        known.push(KnownDiscard { discard, first_card: odds.first_card, made: odds.made });
    }
    known.sort_by_key(|known| Reverse(known.made));
    Ok((layouts, known))
}
