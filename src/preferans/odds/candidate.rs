//! A misère with its discard and first card chosen, before the layout is known.

use super::outlook::{Lead, Outlook};
use super::splits::{Split, splits};
use crate::preferans::misere::Pattern;
use crate::preferans::{Card, Cards, Player, Suit};

/// One suit as the declarer sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Holding {
    pub own: u8,
    pub unseen: u8,
    pub opening: Opening,
}

impl Holding {
    /// How many cards he has, and how many he cannot see.
    pub fn lengths(self) -> (u32, u32) {
        (self.own.count_ones(), self.unseen.count_ones())
    }

    /// The suit when left has these of the unseen cards.
    pub fn pattern(self, left: u8) -> Pattern {
        Pattern([self.own, left, self.unseen ^ left])
    }
}

/// Whether the declarer starts the deal in a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Opening {
    Never,
    With(u8),
    IfBest,
}

/// A misère with every choice made that must be made before the layout is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Candidate {
    pub holdings: [Holding; 4],
    pub leader: Player,
}

impl Candidate {
    pub fn new(outlook: &Outlook, first: Option<Card>) -> Candidate {
        let cards = [outlook.hand, outlook.unseen, first.into_iter().collect()];
        let holdings = Suit::ALL.map(|suit| {
            let Pattern([own, unseen, first]) = Pattern::of(&cards, suit);
            let opening = match first {
                _ if outlook.lead == Lead::Open => Opening::IfBest,
                0 => Opening::Never,
                card => Opening::With(card),
            };
            Holding { own, unseen, opening }
        });
        Candidate { holdings, leader: outlook.lead.player() }
    }

    pub fn splits(&self) -> Vec<Split> {
        splits(Cards(u32::from_le_bytes(self.holdings.map(|holding| holding.unseen))))
    }

    /// The same odds, with the gaps left by the discard forgotten.
    pub fn closed_up(mut self) -> Candidate {
        for holding in &mut self.holdings {
            let first = if let Opening::With(card) = holding.opening { card } else { 0 };
            let Pattern([rest, unseen, first]) =
                Pattern([holding.own & !first, holding.unseen, first]).closed_up();
            let opening = if first == 0 { holding.opening } else { Opening::With(first) };
            *holding = Holding { own: rest | first, unseen, opening };
        }
        self
    }

    /// The same odds, with the suits' names forgotten.
    pub fn sorted(mut self) -> Candidate {
        self.holdings.sort();
        self
    }
}
