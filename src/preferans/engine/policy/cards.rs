//! The cards worth playing, and the facts that they are scored by.

use super::{Decision, Job, Moves};
use crate::preferans::engine::network::Facts;
use crate::preferans::game::Move;
use crate::preferans::model::bits;
use crate::preferans::{Card, Cards, Suit};

impl Decision<'_> {
    /// The cards that he has not seen go.
    fn theirs(&self) -> Cards {
        let [first, second, third] = self.table.tricks.played;
        let turned = self.table.talon().filter(|_| self.table.is_all_pass());
        !(self.held | self.discard | first | second | third | Cards::from_iter(turned))
    }

    fn on_table(&self) -> impl Iterator<Item = Card> {
        let tricks = &self.table.tricks;
        let talon = tricks.talon_lead.filter(|_| self.table.rules.dealer_plays());
        tricks.table.into_iter().flatten().chain(talon)
    }

    /// His cards that have no card of another's, in a hand or in this trick, between them and `card`.
    pub fn equals(&self, card: Card) -> Cards {
        let others = self.theirs() | Cards::from_iter(self.on_table());
        let is_equal = |&own: &Card| others.below(own) == others.below(card);
        self.held.in_suit(card.suit()).iter().filter(is_equal).collect()
    }

    /// The lowest of each run of equal cards.
    pub(super) fn cards(&self) -> Moves {
        let others = self.theirs() | Cards::from_iter(self.on_table());
        // In a suit, his next card down is higher than theirs exactly when his bits are the greater.
        let starts_run = |&card: &Card| self.held.below(card).0 <= others.below(card).0;
        self.table.tricks.legal(self.held).iter().filter(starts_run).map(Move::Card).collect()
    }

    /// In a game, his seat counted from the declarer. In an all-pass, the talon's trick, if it is one.
    fn role(&self) -> usize {
        let tricks = &self.table.tricks;
        match self.table.declarer().filter(|_| self.job() == Job::Game) {
            Some(declarer) => self.table.turn().after(declarer),
            None => tricks.talon_lead.map_or(0, |_| usize::from(tricks.finished) + 1),
        }
    }

    /// The order of his cards and theirs in a suit. A game heeds only the top three and the lengths.
    fn shape(&self, held: Cards, theirs: Cards, suit: Suit) -> (usize, usize) {
        let (held, theirs) = (held.in_suit(suit), theirs.in_suit(suit));
        // K 9 against A J 7 is, from the top and after a leading 1, 0b1_01010.
        let live = held | theirs;
        let place = |bit: u32| 1 << (live.0 & (bit - 1)).count_ones();
        let order = bits(held.0).fold(1 << live.len(), |order, bit| order | place(bit));
        if self.job() == Job::AllPass {
            return (order, 512);
        }
        let kind = usize::from(self.role() > 0) * 2 + usize::from(self.is_trumps(suit));
        let lengths = held.len().min(4) * 6 + theirs.len().min(5);
        ((kind * 30 + lengths) * 8 + (order << 3 >> live.len() & 7), 4 * 30 * 8)
    }

    fn is_trumps(&self, suit: Suit) -> bool {
        self.table.tricks.trumps == Some(suit)
    }

    fn best_on_table(&self) -> Option<Card> {
        let tricks = &self.table.tricks;
        let counts = |card: &Card| Some(card.suit()) == tricks.led() || self.is_trumps(card.suit());
        self.on_table().filter(counts).max_by_key(|&card| tricks.strength(card))
    }

    pub(super) fn trick_facts(&self, facts: &mut Facts) {
        let (tricks, theirs, best) = (&self.table.tricks, self.theirs(), self.best_on_table());
        let (role, position) = (self.role(), tricks.table.iter().flatten().count());
        let first_leads = usize::from(best == tricks.table[0]);
        let over_best = best.map_or(0, |best| theirs.above(best).len());
        facts.add([(role, 3), (position, 3), (first_leads, 2), (over_best, 3)]);
        facts.add([(role, 3), (tricks.finished.into(), 9), (tricks.trumps.is_some().into(), 2)]);
        facts.add_each(Suit::ALL.map(|suit| [self.shape(self.held, theirs, suit)]));
    }

    pub(super) fn card_facts(&self, facts: &mut Facts, card: Card) -> usize {
        let (tricks, theirs, suit) = (&self.table.tricks, self.theirs(), card.suit());
        let (role, position) = (self.role(), tricks.table.iter().flatten().count());
        let action = tricks.led().map_or(0, |led| if led == suit { 1 } else { 2 });
        let manner = ((role * 3 + action) * 2 + usize::from(self.is_trumps(suit)), 18);
        let beats =
            self.best_on_table().is_none_or(|it| tricks.strength(card) > tricks.strength(it));
        let standing = (position.max(1) - 1) * 2 + usize::from(beats);
        // Whether each of the next two seats has shown out of the suit in play, and of trumps too.
        let next = self.table.turn().next();
        let [second, third] = [next, next.next()].map(|seat| {
            let lacks = |suit| !tricks.lacks[seat as usize].in_suit(suit).is_empty();
            let is_void = lacks(suit);
            (usize::from(is_void) + usize::from(is_void && tricks.trumps.is_some_and(lacks)), 3)
        });
        let (own, others) = (self.held.in_suit(suit), theirs.in_suit(suit));
        let talon = Cards::from_iter(self.table.talon()) & others;

        facts.add([self.shape(self.held - card, theirs, suit)]);
        facts.add([manner, (standing, 4), (theirs.above(card).len(), 4)]);
        facts.add([manner, (standing, 4), (theirs.below(card).len(), 4)]);
        facts.add([manner, (own.above(card).len(), 3), (own.below(card).len(), 3)]);
        facts.add([manner, (own.len() - 1, 4), (others.len(), 7)]);
        facts.add([manner, second, third, (others.len(), 3)]);
        facts.add([manner, (talon.len(), 3), (talon.below(card).len(), 2)]);
        action
    }
}
