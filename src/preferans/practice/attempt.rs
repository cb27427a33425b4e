//! How the user's attempt at a problem stands, and what each kind of game gives to it.

use serde::Serialize;

use crate::preferans::{Card, Cards, Play};
use crate::text::{InputError, message};

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PracticeOutcome"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// It is the user's turn.
    Going,
    /// The task is done.
    Solved,
    /// He has made a mistake.
    Failed,
    /// He had to guess the discard, and guessed wrong. That is no mistake.
    Unlucky,
}

/// Where the user's cards have led.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// Whether it is over, and how.
    pub outcome: Outcome,
    /// His cards and the replies, in order.
    pub played: Vec<Card>,
    /// The position after them. It shows a hidden discard.
    pub position: Play,
    /// The cards that are no mistake now, or one right discard; none once it is over.
    pub right: Cards,
    /// The hidden discards that the play so far allows.
    pub possible: Vec<Cards>,
    /// What went wrong, if it has failed.
    pub mistake: Option<Mistake>,
}

/// The user's last card or his discard, and what it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The card, or the two of the discard.
    pub cards: Cards,
    /// Each card, or each discard, that was right.
    pub right: Vec<Cards>,
    /// The position after it. A hidden discard is here one that punishes it.
    pub position: Play,
    /// Best play from there until the task is lost; empty if it is lost already. Against a hidden
    /// discard it may hold a wrong guess that the mistake has forced.
    pub refutation: Vec<Card>,
}

/// A problem in play: with open cards, or against a hidden discard.
pub(super) trait Game {
    fn position(&self) -> Play;

    /// The user's cards that are no mistake.
    fn right(&mut self) -> Result<Cards, InputError>;

    /// The other side's card.
    fn reply(&mut self) -> Result<Option<Card>, InputError>;

    /// Plays a legal card that is no mistake, and says how things then stand.
    fn play(&mut self, card: Card) -> Result<Outcome, InputError>;

    /// The position after a mistaken card, and its refutation.
    fn refute(&mut self, card: Card) -> (Play, Vec<Card>);

    fn possible(&self) -> Vec<Cards> {
        Vec::new()
    }
}

pub(super) fn unsolvable() -> InputError {
    InputError::new("problem", message!("practice-unsolvable"))
}
