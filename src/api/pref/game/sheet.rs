//! An evening's score.

use serde::{Deserialize, Serialize};

use super::RuleFields;
use crate::Progress;
use crate::api::{Blame, Question, Refusal, Sealed};
use crate::preferans::game::{Debt, Rules, Sheet, Standing};
use crate::text::Reader;

/// The route `pref/score`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[non_exhaustive]
pub struct ScoreSheet {
    /// The players, then a deal a line.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub text: String,
    /// In place of those that the text names.
    #[serde(flatten)]
    #[cfg_attr(feature = "cli", command(flatten))]
    pub rules: RuleFields,
}

/// A sheet added up.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SheetScore {
    /// How it was scored.
    #[cfg_attr(test, ts(as = "RuleFields"))]
    pub rules: Rules,
    /// How many deals it has.
    pub deals: usize,
    /// The points that all the pools together still lack.
    pub pool_left: i64,
    /// Clockwise.
    pub players: Vec<Standing>,
    /// Their results in whists.
    pub results: Vec<f64>,
    /// Who owes whom.
    pub settlement: Vec<Debt>,
}

impl ScoreSheet {
    /// As `answer`, with the text from `input`.
    pub fn answer_from(&self, input: &mut Reader<'_>) -> Result<SheetScore, Refusal> {
        Ok(SheetScore::of(&Sheet::read(input, &self.rules.settings()?).blame("text")?))
    }
}

impl SheetScore {
    pub(super) fn of(sheet: &Sheet) -> SheetScore {
        let players = sheet.standings();
        SheetScore {
            rules: *sheet.rules(),
            deals: sheet.deals(),
            pool_left: sheet.pool_left(),
            results: players.iter().map(|player| player.result).collect(),
            players,
            settlement: sheet.settlement(),
        }
    }
}

impl Sealed for ScoreSheet {}

impl Question for ScoreSheet {
    type Answer = SheetScore;

    fn answer(&self, _: &Progress) -> Result<SheetScore, Refusal> {
        self.answer_from(&mut self.text.as_str().into())
    }
}
