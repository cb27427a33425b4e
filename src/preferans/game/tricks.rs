//! The cards played so far, and what they have shown.

use super::Hand;
use crate::preferans::{Card, Cards, Suit};

/// The place of a fourth player in the counts of a deal, after the three hands.
pub(super) const DEALER: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tricks {
    pub trumps: Option<Suit>,
    /// The talon's card that leads to this trick of an all-pass.
    pub talon_lead: Option<Card>,
    /// The cards of the unfinished trick.
    pub table: [Option<Card>; 2],
    pub played: [Cards; 3],
    /// All the cards of the suits that each seat has shown out of.
    pub lacks: [Cards; 3],
    pub taken: [u8; 4],
    pub finished: u8,
}

impl Tricks {
    /// The suit to be followed.
    pub fn led(&self) -> Option<Suit> {
        self.talon_lead.or(self.table[0]).map(Card::suit)
    }

    pub fn legal(&self, held: Cards) -> Cards {
        held.playable(self.led(), self.trumps)
    }

    /// Of two cards in this trick the stronger takes it. If nobody holds the talon's suit, the
    /// first card played sets the suit.
    pub fn strength(&self, card: Card) -> impl Ord + use<> {
        let is = |suit| Some(card.suit()) == suit;
        (is(self.trumps), is(self.led()), is(self.table[0].map(Card::suit)), card)
    }

    /// Takes a legal card. If it ends the trick, tells whose card was the best of the three.
    pub fn play(&mut self, seat: Hand, card: Card, dealer_plays: bool) -> Option<Hand> {
        let at = seat as usize;
        self.played[at] = self.played[at] | card;
        if let Some(led) = self.led() {
            let duties = [Some(led), self.trumps].into_iter().flatten();
            for suit in duties.take_while(|&suit| suit != card.suit()) {
                self.lacks[at] = self.lacks[at] | Cards::PACK.in_suit(suit);
            }
        }
        let [Some(first), Some(second)] = self.table else {
            self.table[usize::from(self.table[0].is_some())] = Some(card);
            return None;
        };
        let cards = [(first, seat.next()), (second, seat.next().next()), (card, seat)];
        let (best, winner) = cards.into_iter().max_by_key(|&(card, _)| self.strength(card))?;
        let talon = self.talon_lead.filter(|_| dealer_plays);
        let is_dealers = talon.is_some_and(|talon| self.strength(talon) > self.strength(best));
        self.taken[if is_dealers { DEALER } else { winner as usize }] += 1;
        (self.table, self.talon_lead, self.finished) = ([None; 2], None, self.finished + 1);
        Some(winner)
    }
}
