//! What the advice is asked about.

use super::plan::{Payoff, Twelve};
use crate::preferans::game::Scoring;
use crate::preferans::model::FULL_HAND;
use crate::preferans::{Bid, Cards, Contract, Declaration, Player};
use crate::text::{InputError, message};

/// A hand, and the terms on which to advise it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Query {
    /// How deals are scored.
    pub scoring: Scoring,
    /// The only game to consider: the misère, a bid or a strain. By default, any bid.
    pub contract: Option<Declaration>,
    /// The bid that won the talon: he may declare nothing lower.
    pub at_least: Bid,
    /// With twelve cards, the only discard to consider.
    pub discard: Option<Cards>,
    /// The widest margin allowed, in whists; 0 is exact. It starts as 0 for twelve cards, 1 for ten.
    pub within: f64,
    pub(super) hand: Cards,
    /// The defenders' cards, with the talon if he has not taken it.
    pub(super) others: Cards,
    pub(super) leader: Player,
}

impl Query {
    /// `hand` is ten cards as dealt, or twelve with the talon.
    pub fn new(hand: Cards, leader: Player) -> Result<Query, InputError> {
        let found = hand.len();
        if found != FULL_HAND && found != FULL_HAND + 2 {
            let cause =
                message!("advice-hand-size", found, size = message!("advice-ten-or-twelve"));
            return Err(InputError::new("hand-size", cause));
        }
        Ok(Query::ending(hand, !hand, leader))
    }

    /// The same game with fewer cards, small enough for a test to try everything.
    #[doc(hidden)]
    pub fn ending(hand: Cards, others: Cards, leader: Player) -> Query {
        let (scoring, at_least) = (Scoring::default(), Bid::LOWEST);
        let query = Query {
            scoring,
            contract: None,
            at_least,
            discard: None,
            within: 0.0,
            hand,
            others,
            leader,
        };
        Query { within: if query.has_talon() { 0.0 } else { 1.0 }, ..query }
    }

    /// The field that does not fit the others, and why.
    pub(crate) fn fault(&self) -> Option<(&'static str, InputError)> {
        let (bid, discard) = (self.at_least, self.discard.unwrap_or_default());
        let (field, code, cause) = if !(self.within >= 0.0 && self.within.is_finite()) {
            ("within", "number", message!("advice-bad-within"))
        } else if self.is_misere() && bid != Bid::LOWEST {
            ("at_least", "contract", message!("advice-misere-at-least"))
        } else if self.payoffs().is_empty() {
            ("contract", "contract", message!("advice-below-bid", bid))
        } else if self.discard.is_some() && !self.has_talon() {
            ("discard", "hand-size", message!("advice-discard-needs-twelve"))
        } else if self.discard.is_some() && discard.len() != 2 {
            ("discard", "hand-size", message!("discard-size", count = discard.len()))
        } else {
            let card = (discard - self.hand).iter().next()?;
            ("discard", "not-held", message!("advice-discard-not-held", card))
        };
        Some((field, InputError::new(code, cause)))
    }

    pub(super) fn has_talon(&self) -> bool {
        self.others.len() < 2 * self.hand.len()
    }

    fn is_misere(&self) -> bool {
        self.contract == Some(Declaration::Contract(Contract::Misere))
    }

    /// His cards once he has taken `talon`.
    pub(super) fn with(&self, talon: Cards) -> Twelve {
        let Query { hand, others, leader, discard, .. } = *self;
        Twelve { twelve: hand | talon, unseen: others - talon, leader, discard }
    }

    /// The contracts that he may declare, from the lowest.
    pub(super) fn payoffs(&self) -> Vec<Payoff> {
        let size = (self.hand.len() + self.others.len()) / 3;
        let payoff = |(place, contract)| Payoff::new(self.scoring, contract, place, size);
        if self.is_misere() {
            return vec![payoff((0, Declaration::Contract(Contract::Misere)))];
        }
        let asked = |bid: &Bid| match self.contract {
            Some(Declaration::Bid(only)) => *bid == only,
            Some(Declaration::Contract(strain)) => bid.strain() == strain,
            None => true,
        };
        let bids = Bid::all().filter(|&bid| bid >= self.at_least).filter(asked);
        bids.map(Declaration::Bid).enumerate().map(payoff).collect()
    }
}
