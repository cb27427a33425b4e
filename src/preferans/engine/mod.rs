//! A move for any seat, from what that seat knows. Its figures are estimates, in whists.
//!
//! 1. `policy` gives each natural move a quick score, with small networks that `fit` makes.
//! 2. `sampler` draws layouts of the unseen cards, more often those that explain the others' moves.
//! 3. `playout` finishes the deal in one layout: by the policy, and a contract by exact search.
//! 4. `race` averages each move's results over the layouts, until one is clearly the best.
//!
//! The engine takes a [`View`] and never a deal, so it cannot look at hidden cards.

mod fit;
mod network;
mod playout;
mod policy;
mod race;
mod report;
mod review;
mod sampler;

#[doc(hidden)]
pub use fit::{STAGES, fit};
pub use report::{MoveWorth, Recommendation};
pub use review::{Judgement, ReviewedMove};
use serde::Serialize;

use super::OddsError;
use super::game::{Phase, View};
use crate::Progress;
use crate::text::{InputError, message};

/// How well the engine plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "EngineLevel"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Thinks of a few layouts, expects natural play, and concludes nothing from the others' moves.
    Beginner,
    /// Reads the others' calls and cards too, but does not count a contract out.
    Club,
    /// Full strength.
    #[default]
    Master,
}

impl std::str::FromStr for Level {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Level, InputError> {
        match text.trim().to_lowercase().as_str() {
            "1" | "beginner" | "новичок" => Ok(Level::Beginner),
            "2" | "club" | "любитель" => Ok(Level::Club),
            "3" | "master" | "мастер" => Ok(Level::Master),
            _ => Err(InputError::new("level", message!("engine-bad-level"))),
        }
    }
}

/// The same view and the same settings give the same answer on any machine.
///
/// ```
/// use lomber::Progress;
/// use lomber::preferans::engine::Engine;
/// use lomber::preferans::game::{Game, Hand, Rules};
///
/// let mut game = Game::dealt(Rules::default(), 1);
/// let advice = Engine::default().choose(&game.view(Hand::First), &Progress::new())?;
/// game.play(advice.best)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Engine {
    /// How well it plays.
    pub level: Level,
    /// Chooses the layouts that it draws.
    pub seed: u64,
    /// Think on until the margins are at most so many whists, or 65,536 layouts are drawn.
    pub within: Option<f64>,
}

impl Engine {
    /// The best move and the worth of each choice. A view whose seat is not to move is refused.
    pub fn choose(&self, view: &View, progress: &Progress) -> Result<Recommendation, OddsError> {
        let (table, seat) = (view.table(), view.seat());
        if table.phase() == Phase::Over {
            return Err(InputError::new("deal-over", message!("engine-deal-over")).into());
        }
        if table.chooser() != seat {
            let cause = message!("engine-not-on-turn", seat, chooser = table.chooser());
            return Err(InputError::new("not-on-turn", cause).into());
        }
        Ok(race::run(self, view, None, progress)?)
    }
}
