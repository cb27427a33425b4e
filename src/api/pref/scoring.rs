//! How a request names its scoring, and a deal's score under it.

use serde::Serialize;

use crate::api::Refusal;
use crate::preferans::Declaration;
use crate::preferans::advice::{Convention, Players, Score, Scoring, Whisting};
use crate::text::message;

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

impl ConventionName {
    fn convention(self) -> Convention {
        match self {
            ConventionName::Sochi => Convention::SOCHI,
            ConventionName::Leningrad => Convention::LENINGRAD,
            ConventionName::Rostov => Convention::ROSTOV,
        }
    }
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
        let named = Convention::named(scoring.unwrap_or("sochi"));
        let all = [ConventionName::Sochi, ConventionName::Leningrad, ConventionName::Rostov];
        let scoring = all.into_iter().find(|name| Some(name.convention()) == named);
        let scoring = scoring
            .ok_or_else(|| Refusal::of("scoring", "scoring", message!("advice-bad-scoring")))?;
        let players = players.unwrap_or(3);
        if !matches!(players, 3 | 4) {
            let cause = message!("advice-bad-players", count = players);
            return Err(Refusal::of("players", "number", cause));
        }
        let whist = match whist.map(word).as_deref() {
            None | Some("best") => Whisting::Best,
            Some("always") => Whisting::Always,
            Some(_) => return Err(Refusal::of("whist", "whist", message!("advice-bad-whist"))),
        };
        Ok(ScoringRules { scoring, players, whist })
    }

    pub(crate) fn to_scoring(self) -> Scoring {
        let players = if self.players == 4 { Players::Four } else { Players::Three };
        Scoring { convention: self.scoring.convention(), players, whist: self.whist }
    }

    /// The score of a full deal in which the declarer takes `tricks`; none without a level.
    /// The defenders cannot pass a deal that `is_played`: they have whisted it.
    pub(crate) fn score(
        self,
        contract: Declaration,
        tricks: u8,
        is_played: bool,
    ) -> Option<ScoredDeal> {
        let whist = if is_played { Whisting::Always } else { self.whist };
        let score = ScoringRules { whist, ..self }.to_scoring().score(contract, tricks)?;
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
