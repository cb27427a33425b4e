//! What to bid, declare and discard, in whists.

use serde::{Deserialize, Serialize};

use super::fields::{cards, leader};
pub use super::scoring::{ConventionName, ScoredDeal, ScoringRules};
use crate::Progress;
use crate::api::{Blame, Question, Refusal, Route, Sealed, optional};
use crate::preferans::advice::{Advice, Query, advise};
use crate::preferans::{Cards, Notation, Player};

pub(crate) const ROUTES: &[Route] = &[Route::of::<Advise>("pref/advise")];

/// The route `pref/advise`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[non_exhaustive]
pub struct Advise {
    /// Ten cards as dealt, or twelve with the talon.
    pub hand: String,
    /// Who leads: 1, 2 or 3.
    pub lead: u8,
    /// Only this: `misere`, a bid or a strain. By default any bid.
    pub contract: Option<String>,
    /// The bid that won the talon; `6S` by default.
    pub at_least: Option<String>,
    /// From twelve cards: only this discard.
    pub discard: Option<String>,
    /// The widest margin allowed, in whists. By default 0 for twelve cards and 1 for ten.
    pub within: Option<f64>,
    /// `sochi` (the default), `leningrad` or `rostov`.
    pub scoring: Option<String>,
    /// 3 (the default) or 4.
    pub players: Option<u8>,
    /// `best` (the default) or `always`.
    pub whist: Option<String>,
}

/// The advice, with the question as it was read.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Advised {
    /// The declarer's cards.
    pub hand: Cards,
    /// Who leads.
    pub lead: Player,
    /// How the deal is scored.
    pub rules: ScoringRules,
    /// In JSON its fields stand beside the others.
    #[serde(flatten)]
    pub advice: Advice,
}

impl Sealed for Advise {}

impl Question for Advise {
    type Answer = Advised;

    fn answer(&self, progress: &Progress) -> Result<Advised, Refusal> {
        let notation = Notation::default();
        let (hand, lead) = (cards(notation, "hand", &self.hand)?, leader(self.lead)?);
        let rules =
            ScoringRules::read(self.scoring.as_deref(), self.players, self.whist.as_deref())?;
        let mut query = Query::new(hand, lead).blame("hand")?;
        query.scoring = rules.to_scoring();
        query.contract = optional("contract", self.contract.as_deref())?;
        query.at_least = optional("at_least", self.at_least.as_deref())?.unwrap_or(query.at_least);
        query.discard =
            self.discard.as_deref().map(|text| cards(notation, "discard", text)).transpose()?;
        query.within = self.within.unwrap_or(query.within);
        if let Some((field, error)) = query.fault() {
            return Err(error).blame(field);
        }
        Ok(Advised { hand, lead, rules, advice: advise(&query, progress).blame("hand")? })
    }

    fn is_heavy(&self) -> bool {
        true
    }
}
