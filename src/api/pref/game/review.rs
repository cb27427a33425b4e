//! A record gone over.

use serde::{Deserialize, Serialize};

use super::{RuleFields, engine, seat};
use crate::Progress;
use crate::api::{Blame, Question, Refusal, Sealed};
use crate::preferans::engine::{Judgement, ReviewedMove};
use crate::preferans::game::{Game, Hand, Rules};
use crate::text::Reader;

/// Narrower margins would take more than a few seconds a deal.
const WITHIN: f64 = 2.0;

/// The route `pref/review`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[non_exhaustive]
pub struct Review {
    /// The record of a deal, whole or stopped.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub text: String,
    /// Only the moves of this seat: 1, 2 or 3.
    #[cfg_attr(feature = "cli", arg(value_name = "1|2|3"))]
    pub seat: Option<u8>,
    /// Chooses the layouts that are drawn; 0 by default.
    #[cfg_attr(feature = "cli", arg(value_name = "N"))]
    pub seed: Option<u64>,
    /// The widest margin, in whists; 2 by default.
    pub within: Option<f64>,
    /// In place of those that the text names.
    #[serde(flatten)]
    #[cfg_attr(feature = "cli", command(flatten))]
    pub rules: RuleFields,
}

/// What each decision of a deal cost.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Reviewed {
    /// How the deal is scored.
    #[cfg_attr(test, ts(as = "RuleFields"))]
    pub rules: Rules,
    /// If it is over, each result in whists: the three hands', then a fourth player's.
    pub results: Option<Vec<f64>>,
    /// The whists that each hand lost by the mistakes listed.
    pub lost: [f64; 3],
    /// The mistakes from the dearest, then the unlucky moves, then the sound ones.
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// The deal that `input` records, under the rules of this request.
    pub fn read(&self, input: &mut Reader<'_>) -> Result<Game, Refusal> {
        Game::read(input, &self.rules.settings()?).blame("text")
    }

    /// As `answer`, for a record that has been read.
    pub fn answer_for(&self, game: &Game, progress: &Progress) -> Result<Reviewed, Refusal> {
        let only = self.seat.map(|number| seat("seat", &number.to_string())).transpose()?;
        let engine = engine(None, self.seed, self.within.or(Some(WITHIN)))?;
        let moves = engine.review(game, only, progress)?;
        let lost = Hand::ALL.map(|seat| {
            let his =
                moves.iter().filter(|it| it.seat == seat && it.judgement == Judgement::Mistake);
            his.fold(0.0, |sum, it| sum + it.loss)
        });
        Ok(Reviewed { rules: game.table().rules, results: game.results(), lost, moves })
    }
}

impl Sealed for Review {}

impl Question for Review {
    type Answer = Reviewed;

    fn answer(&self, progress: &Progress) -> Result<Reviewed, Refusal> {
        self.answer_for(&self.read(&mut self.text.as_str().into())?, progress)
    }

    fn is_heavy(&self) -> bool {
        true
    }
}
