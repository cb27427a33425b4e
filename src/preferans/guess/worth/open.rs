//! The declarer's tricks once his discard is known, from any point of a trick.

use super::super::cache::Cache;
use crate::preferans::Player::{self, Declarer};
use crate::preferans::tricks::Start;
use crate::preferans::{Card, Cards, Contract, Deal, Play, TrickSolver};

pub(super) struct OpenCounts {
    solver: TrickSolver,
    /// The least and the most tricks that he takes in an ending.
    known: Cache<Deal, (u8, u8)>,
}

impl OpenCounts {
    pub fn new(unseen: Cards) -> OpenCounts {
        OpenCounts { solver: TrickSolver::for_layouts(unseen), known: Cache::new() }
    }

    /// His tricks in the whole deal, which are known to be no more than `most`.
    pub fn down_from(&mut self, play: Play, most: u8) -> u8 {
        (1..=most).rfind(|&need| self.takes(play, need)).unwrap_or(0)
    }

    /// The same, when they are known to be no fewer than `least`.
    pub fn up_from(&mut self, play: Play, least: u8) -> u8 {
        (least + 1..).take_while(|&need| self.takes(play, need)).last().unwrap_or(least)
    }

    /// Whether he takes at least `need` tricks in the whole deal.
    pub fn takes(&mut self, play: Play, need: u8) -> bool {
        let taken = play.taken(Declarer);
        if need <= taken {
            return true;
        }
        if let Some(ending) = play.ending() {
            return self.takes_in(ending, need - taken);
        }
        let turn = play.turn();
        let mut cards = distinct(play.legal(), others(&play, turn));
        match turn {
            Declarer => cards.all(|card| self.takes(play.after(card), need)),
            _ => cards.any(|card| self.takes(play.after(card), need)),
        }
    }

    fn takes_in(&mut self, ending: Deal, need: u8) -> bool {
        let Deal { hands: [hand, left, right], leader } = ending;
        let (least, most) = self.known.get(&ending).unwrap_or((0, hand.len() as u8));
        if need <= least || need > most {
            return need <= least;
        }
        let (contract, spare, unseen) = (Contract::Misere, Cards::NONE, left | right);
        let start = Start { contract, hand, spare, unseen, leader, first: None };
        let takes = self.solver.takes(&start, left, need).0;
        self.known.put(ending, if takes { (need, most) } else { (least, need - 1) });
        takes
    }
}

/// The cards on the table and in the other players' hands.
pub(super) fn others(play: &Play, player: Player) -> Cards {
    let hands = play.hand(player.next()) | play.hand(player.next().next());
    play.table().fold(hands, |all, card| all | card)
}

/// One player's `cards` from the highest. Those that none of the `others` separates count as one.
pub(super) fn distinct(cards: Cards, others: Cards) -> impl Iterator<Item = Card> {
    let mut tops = cards.0 & !reach_down(cards, others).0;
    std::iter::from_fn(move || {
        let top = tops.checked_ilog2()?;
        tops ^= 1 << top;
        Some(Card(top as u8))
    })
}

/// The ranks below `cards`, as far as the next of the `others` in each suit and with it. From the
/// ace, with the ten among the others, that is K Q J 10. The step doubles each time.
pub(super) fn reach_down(cards: Cards, others: Cards) -> Cards {
    const ABOVE_SEVENS: u32 = 0xfefe_fefe;
    let (mut reached, mut free) = ((cards.0 & ABOVE_SEVENS) >> 1, !others.0 & ABOVE_SEVENS);
    for step in [1, 2, 4] {
        reached |= (reached & free) >> step;
        free &= free << step;
    }
    Cards(reached)
}
