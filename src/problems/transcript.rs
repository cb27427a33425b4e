//! An interactive test as it went.

use std::fmt;

use itertools::Itertools;

use crate::messages::Language;
use crate::mnk::Cell;
use crate::text::{Message, message};

/// The columns that one move takes.
const WIDTH: usize = 7;

/// A game, and the games that could have been played in its place.
pub struct Game {
    pub(crate) moves: Transcript,
    /// Both sides' moves before the program's first that loses, is illegal or is missing.
    pub(crate) position: Vec<Cell>,
    /// A test for each other choice that the jury had where the input left it free.
    pub(crate) branches: Vec<String>,
}

/// The moves of a game side by side, each with the board after it. It prints in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    pub(super) heading: Message,
    /// The jury's line before the first move.
    pub(super) opening: String,
    pub(super) frames: Vec<Frame>,
}

/// One move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    pub speaker: Speaker,
    /// The move as the protocol writes it.
    pub line: String,
    pub board: String,
}

/// Who sends a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speaker {
    Jury,
    Program,
}

impl Transcript {
    /// Every line that was sent, in order.
    pub(crate) fn protocol(&self) -> impl Iterator<Item = (Speaker, &str)> {
        let moves = self.frames.iter().map(|frame| (frame.speaker, frame.line.as_str()));
        [(Speaker::Jury, self.opening.as_str())].into_iter().chain(moves)
    }

    /// The board after the last move.
    pub(crate) fn last_board(&self) -> &str {
        self.frames.last().map_or("", |frame| &frame.board)
    }

    /// The transcript as lines of text.
    pub fn say(&self, language: Language) -> String {
        let column = |frame: &Frame| {
            let who = match frame.speaker {
                Speaker::Jury => message!("problem-jury"),
                Speaker::Program => message!("problem-you"),
            };
            format!("{}\n{}\n{}", language.say(&who), frame.line, frame.board)
        };
        let columns = self.frames.iter().map(column).collect_vec();
        let mut text = language.say(&self.heading) + "\n";
        for row in 0..columns.first().map_or(0, |column| column.lines().count()) {
            let cells = columns.iter().filter_map(|column| column.lines().nth(row));
            text += cells.map(|cell| format!("{cell:WIDTH$}")).join("").trim_end();
            text += "\n";
        }
        text
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Language::English))
    }
}
