//! Play against the engines. Nothing is kept here: each request has the cards and the moves.

mod pulka;
mod scene;

pub(super) use pulka::Pulka;
pub(super) use scene::ShowDeal;
use serde::{Deserialize, Serialize};

use super::{RuleFields, engine, seat};
use crate::Progress;
use crate::api::{Blame, Question, Refusal, Sealed};
use crate::messages::Language;
use crate::preferans::engine::Recommendation;
use crate::preferans::game::{Game, Hand, Move};
use crate::text::{message, quoted};

/// A deal as far as it has gone, in the form that the page stores.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(super) struct PlayedDeal {
    /// The code of all 32 cards.
    cards: String,
    /// The person's seat: 1, 2 or 3.
    seat: u8,
    rules: RuleFields,
    /// Every seat's, the forced ones too.
    moves: Vec<String>,
}

impl PlayedDeal {
    fn of(game: &Game, seat: Hand) -> PlayedDeal {
        PlayedDeal {
            cards: game.code(),
            seat: seat.number(),
            rules: game.table().rules().into(),
            moves: game.moves().iter().map(Move::to_string).collect(),
        }
    }

    fn read(&self) -> Result<(Game, Hand), Refusal> {
        let rules = self.rules.read()?;
        let mut game = Game::from_code(rules, &self.cards).blame("cards")?;
        for text in &self.moves {
            // `7H` is a bid or a card, as the phase has it.
            let made = game.legal().into_iter().find(|made| made.to_string() == *text);
            let illegal = || message!("game-bad-move", made = quoted(text));
            game.play(made.ok_or_else(|| Refusal::of("moves", "illegal", illegal()))?)
                .blame("moves")?;
        }
        Ok((game, seat("seat", &self.seat.to_string())?))
    }
}

fn language(tag: Option<&str>) -> Language {
    tag.and_then(Language::of).unwrap_or(Language::English)
}

/// The route `pref/next`: the engine's move for whoever is to choose, from that seat's view alone.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(super) struct NextInDeal {
    deal: PlayedDeal,
    level: Option<String>,
    within: Option<f64>,
}

impl Sealed for NextInDeal {}

impl Question for NextInDeal {
    type Answer = Recommendation;

    fn answer(&self, progress: &Progress) -> Result<Recommendation, Refusal> {
        let (game, _) = self.deal.read()?;
        let engine = engine(self.level.as_deref(), None, self.within)?;
        engine.choose(&game.view(game.table().chooser()), progress).blame("moves")
    }

    fn is_heavy(&self) -> bool {
        self.within.is_some()
    }
}

/// The route `pref/record`: a record as a deal, from the seat of its declarer or of first hand.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(super) struct ReadRecord {
    text: String,
}

impl Sealed for ReadRecord {}

impl Question for ReadRecord {
    type Answer = PlayedDeal;

    fn answer(&self, _: &Progress) -> Result<PlayedDeal, Refusal> {
        let game = self.text.parse::<Game>().blame("text")?;
        Ok(PlayedDeal::of(&game, game.table().declarer().unwrap_or_default()))
    }
}
