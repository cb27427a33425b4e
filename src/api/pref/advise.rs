//! What to bid, declare and discard, in whists.

use serde::{Deserialize, Serialize};

use super::fields::{cards, leader};
use crate::Progress;
use crate::api::{Blame, Question, Refusal, Route, Sealed, optional};
use crate::preferans::advice::{
    Advice, Convention, Players, Query, Score, Scoring, Whisting, advise,
};
use crate::preferans::{Cards, Declaration, Notation, Player};
use crate::text::message;

pub(crate) const ROUTES: &[Route] = &[Route::of::<Advise>("pref/advise")];

/// The route `pref/advise`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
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

/// A convention that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ConventionName {
    Sochi,
    Leningrad,
    Rostov,
}

/// The fields `scoring`, `players` and `whist` of a request, as they were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ScoringRules {
    /// The convention.
    pub scoring: ConventionName,
    /// 3 or 4.
    pub players: u8,
    /// When the defenders whist.
    pub whist: Whisting,
}

impl ScoringRules {
    pub(crate) fn read(
        scoring: Option<&str>,
        players: Option<u8>,
        whist: Option<&str>,
    ) -> Result<ScoringRules, Refusal> {
        let word = |text: &str| text.trim().to_lowercase();
        let scoring = match scoring.map(word).as_deref() {
            None | Some("sochi" | "сочи" | "сочинка") => ConventionName::Sochi,
            Some("leningrad" | "ленинград" | "ленинградка" | "питер") => {
                ConventionName::Leningrad
            }
            Some("rostov" | "ростов") => ConventionName::Rostov,
            Some(_) => {
                return Err(Refusal::of("scoring", "scoring", message!("advice-bad-scoring")));
            }
        };
        let players = match players.unwrap_or(3) {
            count @ (3 | 4) => count,
            count => {
                return Err(Refusal::of(
                    "players",
                    "number",
                    message!("advice-bad-players", count),
                ));
            }
        };
        let whist = match whist.map(word).as_deref() {
            None | Some("best") => Whisting::Best,
            Some("always") => Whisting::Always,
            Some(_) => return Err(Refusal::of("whist", "whist", message!("advice-bad-whist"))),
        };
        Ok(ScoringRules { scoring, players, whist })
    }

    pub(crate) fn to_scoring(self) -> Scoring {
        let convention = match self.scoring {
            ConventionName::Sochi => Convention::SOCHI,
            ConventionName::Leningrad => Convention::LENINGRAD,
            ConventionName::Rostov => Convention::ROSTOV,
        };
        let players = if self.players == 4 { Players::Four } else { Players::Three };
        Scoring { convention, players, whist: self.whist }
    }

    /// The score of a full deal in which the declarer takes `tricks`; none without a level.
    pub(crate) fn score(self, contract: Declaration, tricks: u8) -> Option<ScoredDeal> {
        let score = self.to_scoring().score(contract, tricks)?;
        Some(ScoredDeal { contract, rules: self, score })
    }
}

/// One deal's score, with what it rests on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ScoredDeal {
    /// A bid, or the misère.
    pub contract: Declaration,
    /// How it is scored.
    pub rules: ScoringRules,
    /// In JSON its fields stand beside the others.
    #[serde(flatten)]
    pub score: Score,
}
