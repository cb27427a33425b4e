//! A deal at one moment, with every card known and no history: cheap to copy in a search.

use super::{Hand, Move, Phase, Rules, Table};
use crate::preferans::{Card, Cards};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub table: Table,
    pub hands: [Cards; 3],
    pub talon: [Card; 2],
    pub discard: Cards,
}

impl State {
    /// The deal before its first call.
    pub fn new(rules: Rules, hands: [Cards; 3], talon: [Card; 2]) -> State {
        State { table: Table::new(rules), hands, talon, discard: Cards::NONE }
    }

    /// The cards of the seat on turn.
    pub fn held(&self) -> Cards {
        self.hands[self.table.turn() as usize]
    }

    /// The discard as far as `seat` knows it.
    pub fn discard_known_to(&self, seat: Hand) -> Cards {
        if self.table.declarer() == Some(seat) { self.discard } else { Cards::NONE }
    }

    /// Makes a move that the caller knows to be legal.
    pub fn apply(&mut self, made: Move) {
        let (turn, held) = (self.table.turn() as usize, self.held());
        match made {
            Move::Card(card) => self.hands[turn] = held - card,
            Move::Discard(cards) => (self.hands[turn], self.discard) = (held - cards, cards),
            _ => {}
        }
        self.table.apply(made, &self.talon);
        if self.table.phase() == Phase::Discard {
            self.hands[self.table.turn() as usize] = self.held() | Cards::from_iter(self.talon);
        }
    }

    #[must_use]
    pub fn after(mut self, made: Move) -> State {
        self.apply(made);
        self
    }
}
