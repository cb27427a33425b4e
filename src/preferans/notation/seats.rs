//! The seats of a diagram, and the ways to name a player.

use serde::Serialize;

use crate::preferans::model::Player;
use crate::text::{Argument, Message, message};

/// A side of the table. They sort clockwise, as play goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Seat {
    South,
    West,
    North,
    East,
}

impl Seat {
    /// Where players 1, 2 and 3 sit unless a text says otherwise.
    pub(super) const USUAL: [Seat; 3] = [Seat::South, Seat::West, Seat::East];

    /// The seat that has this first letter, in either language.
    pub(super) fn of_letter(letter: &str) -> Option<Seat> {
        match letter {
            "S" | "s" | "Ю" | "ю" => Some(Seat::South),
            "W" | "w" | "З" | "з" => Some(Seat::West),
            "N" | "n" | "С" | "с" => Some(Seat::North),
            "E" | "e" | "В" | "в" => Some(Seat::East),
            _ => None,
        }
    }

    pub(super) fn key(self) -> &'static str {
        ["south", "west", "north", "east"][self as usize]
    }
}

/// `South` or `Юг`.
impl From<Seat> for Argument {
    fn from(seat: Seat) -> Argument {
        message!("notation-seat", seat = seat.key()).into()
    }
}

/// A player as a text names him.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
    Seat(Seat),
    Number(Player),
    /// First, second or third hand, counted from the one on lead.
    Turn(Player),
    Declarer,
    /// No name, as in `♠ Т К (ход)`: the hand that the note stands beside.
    Beside,
}

impl Name {
    /// The name as Russian has it after `у` and `ход`.
    pub fn genitive(self) -> Message {
        match self {
            Name::Seat(seat) => message!("notation-of-seat", seat = seat.key()),
            Name::Number(player) => message!("notation-of-player", number = player.number()),
            Name::Turn(turn) => message!("notation-of-turn", number = turn.number()),
            Name::Declarer | Name::Beside => message!("notation-of-declarer"),
        }
    }
}
