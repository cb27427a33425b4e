//! The discards that the declarer draws from.

use itertools::Itertools;

use super::plans::{Discards, MOST_DISCARDS};
use crate::preferans::model::check_discard;
use crate::preferans::natural::top_discards;
use crate::preferans::{Card, Cards};
use crate::text::{InputError, message};

/// Which discards the declarer draws from, and at what odds.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Among {
    /// Those that leave him no higher card of their suits, at the best odds.
    #[default]
    Top,
    /// These, up to 32, at the best odds.
    These(Vec<Cards>),
    /// These, each as often as its weight says. Weights are positive and need not add up to 1.
    Weighted(Vec<(Cards, f64)>),
}

impl Among {
    /// The discards from `hand`, which still has the two cards in it.
    pub(crate) fn list(&self, hand: Cards) -> Result<Vec<Cards>, InputError> {
        let list = if *self == Among::Top { top_discards(hand) } else { self.named() };
        if !(1..=MOST_DISCARDS).contains(&list.len()) {
            let why = message!("guess-list-size", count = list.len(), most = MOST_DISCARDS);
            return Err(InputError::new("among-size", why));
        }
        for (at, &discard) in list.iter().enumerate() {
            check_discard(discard, Cards::NONE)?;
            if let Some(card) = (discard - hand).iter().next() {
                return Err(InputError::new("not-held", message!("guess-not-his", card, hand)));
            }
            if list[..at].contains(&discard) {
                return Err(InputError::new("discard-twice", message!("guess-twice", discard)));
            }
            if self.weights().is_some_and(|all| !(all[at] > 0.0 && all[at].is_finite())) {
                return Err(InputError::new("weight", message!("guess-weight", discard)));
            }
        }
        Ok(list)
    }

    /// The discards that are listed by name.
    pub(crate) fn named(&self) -> Vec<Cards> {
        match self {
            Among::Top => Vec::new(),
            Among::These(list) => list.clone(),
            Among::Weighted(odds) => odds.iter().map(|&(discard, _)| discard).collect(),
        }
    }

    pub(super) fn weights(&self) -> Option<Vec<f64>> {
        let Among::Weighted(odds) = self else { return None };
        Some(odds.iter().map(|&(_, weight)| weight).collect())
    }
}

/// The discards of the `list` that pass a `test`.
pub(super) fn such_that(list: &[Cards], test: impl Fn(Cards) -> bool) -> Discards {
    list.iter().positions(|&discard| test(discard)).fold(0, |all, at| all | 1 << at)
}

/// The discards of the `list` that leave him `card`.
pub(super) fn keeping(list: &[Cards], card: Card) -> Discards {
    such_that(list, |discard| !discard.contains(card))
}

/// The refusal for a game that is beyond the exact arithmetic.
pub(super) fn too_intricate() -> InputError {
    InputError::new("too-intricate", message!("guess-too-intricate"))
}
