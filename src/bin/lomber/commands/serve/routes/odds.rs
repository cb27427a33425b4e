//! The odds of a hand, over all layouts of the other cards.

use lomber::Progress;
use lomber::preferans::{
    Cards, Contract, Lead, Notation, OddsError, Outlook, bid_odds, misere_odds, rank_discards,
    trick_odds,
};
use serde::Deserialize;

use super::table::{contract, player};
use crate::commands::serve::jobs::{Outcome, Question};
use crate::commands::serve::refusal::{Blame, Refusal};
use crate::json::preferans as view;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Odds {
    hand: String,
    discard: String,
    lead: u8,
    #[serde(default)]
    open_lead: bool,
    contract: Option<String>,
    #[serde(default)]
    tricks: bool,
}

impl Question for Odds {
    fn is_heavy(&self) -> bool {
        self.tricks || !matches!(contract(self.contract.as_deref()), Ok(Contract::Misere))
    }

    fn answer(self, progress: &Progress) -> Outcome {
        let notation = Notation::of([self.hand.as_str(), &self.discard]);
        let read = |text| notation.cards(text).map(Cards::from_iter);
        let (hand, discard) =
            (read(&self.hand).blame("hand")?, read(&self.discard).blame("discard")?);
        let outlook = Outlook::new(hand, discard, Lead::of(player(self.lead)?, self.open_lead));
        let outlook = outlook.blame(if hand.len() == 10 { "discard" } else { "hand" })?;
        let contract = contract(self.contract.as_deref())?;

        let misere =
            (contract == Contract::Misere).then(|| misere_odds(&outlook, progress)).transpose()?;
        let tricks =
            self.is_heavy().then(|| trick_odds(&outlook, contract, progress)).transpose()?;
        Ok(view::odds(contract, misere.as_ref(), tricks.as_ref()))
    }
}

/// A hand with a decision still to be made.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Hand {
    hand: String,
    lead: u8,
    #[serde(default)]
    open_lead: bool,
}

impl Hand {
    fn ask<T>(
        &self,
        count: impl FnOnce(Cards, Lead) -> Result<T, OddsError>,
    ) -> Result<T, Refusal> {
        let lead = Lead::of(player(self.lead)?, self.open_lead);
        count(self.hand.parse().blame("hand")?, lead).or_else(|error| match error {
            OddsError::Input(error) => Err(error).blame("hand"),
            OddsError::Cancelled(cancelled) => Err(cancelled.into()),
            other => Err(Refusal::internal(other)),
        })
    }
}

#[derive(Deserialize)]
pub struct Discard(Hand);

impl Question for Discard {
    fn is_heavy(&self) -> bool {
        true
    }

    fn answer(self, progress: &Progress) -> Outcome {
        Ok(view::discards(&self.0.ask(|twelve, lead| rank_discards(twelve, lead, progress))?))
    }
}

#[derive(Deserialize)]
pub struct Bid(Hand);

impl Question for Bid {
    fn is_heavy(&self) -> bool {
        true
    }

    fn answer(self, progress: &Progress) -> Outcome {
        Ok(view::bid(&self.0.ask(|ten, lead| bid_odds(ten, lead, progress))?))
    }
}
