//! The request about one deal with open cards, and how it is read.

use serde::Deserialize;

use super::fields::leader;
use super::scoring::ScoringRules;
use crate::api::{Blame, Refusal, optional};
use crate::messages::Language;
use crate::preferans::{
    Card, Cards, Contract, Deal, Declaration, Given, Play, TrickSolver, WrittenDeal,
};
use crate::text::{Reader, message};

/// `pref/solve`: how many tricks does the declarer take, and what is each card worth?
///
/// For many deals, leave `deal` empty and ask each one that [`read`](Solve::read) gives.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[non_exhaustive]
pub struct Solve {
    /// In any layout. The declarer may still have twelve cards.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub deal: String,
    /// 1, 2 or 3. This and the next three may add to the text, but not contradict it.
    pub lead: Option<u8>,
    /// The declarer's seat, in a deal with named seats.
    pub declarer: Option<String>,
    /// A misère unless given.
    pub contract: Option<String>,
    /// The two cards put away.
    pub discard: Option<String>,
    /// The cards played so far, in their order.
    #[serde(default)]
    #[cfg_attr(feature = "cli", arg(default_value = ""))]
    pub played: String,
    /// Also judge the misère for defenders who do not know the discard.
    #[serde(default)]
    pub hidden_discard: bool,
    /// The discards that they must allow for, with their odds: `TWO=W; TWO=W`.
    pub among: Option<String>,
    /// For a guess without `among`, find the declarer's best odds too, which takes seconds.
    #[serde(default)]
    pub best_odds: bool,
    /// `sochi` (the default), `leningrad` or `rostov`.
    pub scoring: Option<String>,
    /// 3 (the default) or 4.
    pub players: Option<u8>,
    /// `best` (the default) or `always`. A deal with cards played was whisted, whatever this says.
    pub whist: Option<String>,
    /// The language of the answer's `diagram`.
    #[serde(default)]
    #[cfg_attr(test, ts(type = "string"))]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub lang: Language,
}

/// A deal with the request's cards played.
pub(super) struct DealSoFar {
    pub deal: Deal,
    pub played: Vec<Card>,
    pub position: Play,
}

impl Solve {
    /// The first deal of a batch, which must be there.
    pub fn read(&self, input: &mut Reader<'_>) -> Result<WrittenDeal, Refusal> {
        // Not every answer has a score, and none may pass over a bad convention.
        self.rules()?;
        let first = self.read_next(input)?;
        first.ok_or_else(|| input.ends_before(message!("notation-a-deal"))).blame("deal")
    }

    /// A further deal, or `None` at the end.
    pub fn read_next(&self, input: &mut Reader<'_>) -> Result<Option<WrittenDeal>, Refusal> {
        WrittenDeal::read(input, &self.given()?).blame("deal")
    }

    /// Only [`Solved::tricks`](super::Solved::tricks), which is much quicker to find than the rest.
    pub fn tricks(&self, written: &WrittenDeal, solver: &mut TrickSolver) -> Result<u8, Refusal> {
        let (written, _) = self.with_best_discard(written, solver);
        Ok(solver.tricks(&self.deal_so_far(&written)?.position))
    }

    /// Only [`Solved::diagram`](super::Solved::diagram), with the declarer's cards as written.
    pub fn diagram(&self, written: &WrittenDeal) -> Result<String, Refusal> {
        // The diagram does not show the cards played, but bad ones are refused here too.
        if !self.played.trim().is_empty() {
            self.deal_so_far(written)?;
        }
        Ok(written.diagram(self.lang))
    }

    pub(super) fn given(&self) -> Result<Given<'_>, Refusal> {
        Ok(Given {
            lead: self.lead.map(leader).transpose()?,
            declarer: self.declarer.as_deref(),
            discard: self.discard.as_deref(),
            contract: optional("contract", self.contract.as_deref())?,
        })
    }

    pub(super) fn rules(&self) -> Result<ScoringRules, Refusal> {
        ScoringRules::read(self.scoring.as_deref(), self.players, self.whist.as_deref())
    }

    pub(super) fn deal_so_far(&self, written: &WrittenDeal) -> Result<DealSoFar, Refusal> {
        let no_discard = || Refusal::of("discard", "missing", message!("pref-discard-first"));
        let deal = written.deal().ok_or_else(no_discard)?;
        let played = match self.played.as_str() {
            "" => Vec::new(),
            text => written.notation.cards(text).blame("played")?,
        };
        let mut position = Play::new(deal, declared(written).contract());
        for (number, &card) in (1_usize..).zip(&played) {
            position.play(card).map_err(|error| {
                let cause = message!("pref-played-card", number, cause = error.message().clone());
                Refusal::of("played", error.code(), cause)
            })?;
        }
        Ok(DealSoFar { deal, played, position })
    }

    /// If the declarer has twelve cards: the deal after his best discard, and the tricks that each
    /// one gives, the best first. Cards that were played belong to one discard, so it must be named.
    pub(super) fn with_best_discard(
        &self,
        written: &WrittenDeal,
        solver: &mut TrickSolver,
    ) -> (WrittenDeal, Vec<(Cards, u8)>) {
        let mut written = *written;
        if written.deal().is_some() || !self.played.trim().is_empty() || self.hidden_discard {
            return (written, Vec::new());
        }
        let discards =
            solver.discards(written.hands, written.leader, declared(&written).contract());
        let (best, _) = discards[0];
        (written.hands[0], written.discard) = (written.hands[0] - best, Some(best));
        (written, discards)
    }
}

pub(super) fn declared(written: &WrittenDeal) -> Declaration {
    written.declaration.unwrap_or(Declaration::Contract(Contract::Misere))
}
