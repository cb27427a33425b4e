//! Who moves, and what he may say or play.

use std::fmt;

use serde::Serialize;

use crate::preferans::{Bid, Card, Cards};
use crate::text::{Argument, message};

/// A seat in one deal. First hand sits on the dealer's left; he calls first and leads first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Hand {
    #[default]
    First,
    Second,
    Third,
}

impl Hand {
    /// Clockwise.
    pub const ALL: [Hand; 3] = [Hand::First, Hand::Second, Hand::Third];

    /// 1, 2 or 3.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The seat on his left.
    pub const fn next(self) -> Hand {
        [Hand::Second, Hand::Third, Hand::First][self as usize]
    }

    /// How many seats clockwise he is from `other`: 0, 1 or 2.
    pub(crate) const fn after(self, other: Hand) -> usize {
        (self as usize + 3 - other as usize) % 3
    }
}

impl From<Hand> for Argument {
    fn from(hand: Hand) -> Argument {
        message!("game-hand", number = hand.number()).into()
    }
}

/// What is to be decided next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// A call in the auction.
    Bid,
    /// The declarer's discard.
    Discard,
    /// The game that he declares.
    Contract,
    /// A defender's call.
    Whist,
    /// A lone whister's choice of open or closed play.
    Open,
    /// A card.
    Card,
    /// Nothing: the deal is over.
    Over,
}

/// Prints as in JSON: `bid`.
impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl From<Phase> for Argument {
    fn from(phase: Phase) -> Argument {
        message!("game-phase", phase = phase.to_string()).into()
    }
}

/// Anything that a player says or plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// In the auction, or against a contract.
    Pass,
    /// In the auction, or as the contract.
    Bid(Bid),
    /// In the auction.
    Misere,
    /// In another seat's view it has no cards.
    Discard(Cards),
    /// In place of a contract: three tricks short of the bid, with no whists written.
    GiveUp,
    /// Against a contract.
    Whist,
    /// Half a whist.
    Half,
    /// The defenders' cards lie face up.
    Open,
    /// Each defender plays his own cards unseen.
    Closed,
    /// A card to a trick.
    Card(Card),
}

/// Prints as the engine's protocol has it: `pass`, `7H`, `10S AH`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Move::Bid(bid) => return write!(f, "{bid:#}"),
            Move::Discard(cards) => return write!(f, "{cards:#}"),
            Move::Card(card) => return write!(f, "{card:#}"),
            Move::Pass => "pass",
            Move::Misere => "misere",
            Move::GiveUp => "give-up",
            Move::Whist => "whist",
            Move::Half => "half",
            Move::Open => "open",
            Move::Closed => "closed",
        })
    }
}

impl From<Move> for Argument {
    fn from(made: Move) -> Argument {
        match made {
            Move::Bid(bid) => bid.into(),
            Move::Discard(cards) => cards.into(),
            Move::Card(card) => card.into(),
            call => message!("game-call", call = call.to_string()).into(),
        }
    }
}

/// What the defenders said to a contract.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Defence {
    /// The deal is played out.
    Whist,
    /// Half a whist: the contract counts as made, and they are credited with half their duty.
    Half,
    /// Both pass: the contract counts as made.
    Pass,
}

impl From<Defence> for Move {
    fn from(call: Defence) -> Move {
        match call {
            Defence::Whist => Move::Whist,
            Defence::Half => Move::Half,
            Defence::Pass => Move::Pass,
        }
    }
}
