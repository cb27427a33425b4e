//! The sheet of a person and two engines, and their next deal.

use serde::{Deserialize, Serialize};

use super::{PlayedDeal, language};
use crate::Progress;
use crate::api::pref::game::{RuleFields, ScoreSheet, SheetScore};
use crate::api::{Blame, Question, Refusal, Sealed};
use crate::preferans::game::{Game, Hand, Phase, Players, Rules, Sheet};
use crate::text::message;

/// The route `pref/pulka`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct Pulka {
    rules: RuleFields,
    /// Chooses the cards of the deals to come, and who deals first.
    seed: u32,
    /// The last may be unfinished.
    deals: Vec<PlayedDeal>,
    /// Of the names and the lines.
    lang: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PulkaScore {
    /// The sheet as `pref score` reads it: this, then the lines.
    heading: String,
    /// One for each finished deal.
    lines: Vec<String>,
    /// The person comes first.
    score: SheetScore,
    /// None while a deal is unfinished, and once the pool is full.
    next: Option<PlayedDeal>,
}

impl Sealed for Pulka {}

impl Question for Pulka {
    type Answer = PulkaScore;

    fn answer(&self, progress: &Progress) -> Result<PulkaScore, Refusal> {
        let rules = Rules { players: Players::Three, ..self.rules.read()? };
        let language = language(self.lang.as_deref());
        let names = [0, 1, 2].map(|place| language.say(&message!("game-place", place)));
        let (mut lines, mut seat) = (Vec::new(), Hand::ALL[self.seed as usize % 3]);
        for (at, deal) in self.deals.iter().enumerate() {
            let (game, own) = deal.read()?;
            let table = game.table();
            if table.rules().players != rules.players {
                let cause = message!("sheet-player-count", count = names.len());
                return Err(Refusal::of("deals", "players", cause));
            }
            if table.phase() == Phase::Over {
                let seated = Hand::ALL.map(|seat| names[seat.after(own)].clone());
                lines.push(table.outcome().line(&seated, table.rules(), language));
            } else if at + 1 < self.deals.len() {
                return Err(Refusal::of("deals", "unfinished", message!("game-unfinished")));
            }
            // The deal passes to the left, so second hand becomes first.
            seat = own.next().next();
        }

        let heading = Sheet::heading(&names, &rules, language);
        let text = heading.clone() + &lines.join("\n");
        let sheet = text.parse::<Sheet>().blame("deals")?;
        let is_due = lines.len() == self.deals.len() && sheet.pool_left() > 0;
        let seed = u64::from(self.seed) << 32 | lines.len() as u64;
        let next = is_due.then(|| PlayedDeal::of(&Game::dealt(sheet.next_rules(), seed), seat));
        let score = ScoreSheet { text, ..ScoreSheet::default() }.answer(progress)?;
        Ok(PulkaScore { heading, lines, score, next })
    }
}
