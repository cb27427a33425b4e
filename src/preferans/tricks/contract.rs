//! Does the declarer take so many tricks? The search for trumps and no trumps.
//!
//! Every answer comes with the ranks that decided it: the top cards of each suit, down to the
//! lowest that won a trick by outranking another. The same answer holds wherever the suit lengths
//! and the owners of those cards are the same, so one entry serves many positions. This is
//! Ginsberg's partition search.

use super::position::{
    Position, Trick, down_to, reopen, reopen_all, run_bottom, run_tops, suit_of, three,
};
use super::table::PartitionTable;
use super::{order, sure};
use crate::preferans::model::Player::{self, Declarer};

/// An answer, and what it rests on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Proof {
    pub made: bool,
    /// The top cards of each suit whose owners matter.
    pub ranks: u32,
    /// The cards of the current trick that won it by rank, in some line of the proof.
    winners: u32,
}

impl Proof {
    fn new(made: bool, ranks: u32) -> Proof {
        Proof { made, ranks, winners: 0 }
    }
}

pub(super) struct ContractSearch {
    table: PartitionTable,
    /// The bits of the trump suit, or 0.
    pub trumps: u32,
    pub nodes: u64,
}

impl ContractSearch {
    pub fn new() -> ContractSearch {
        ContractSearch { table: PartitionTable::new(), trumps: 0, nodes: 0 }
    }

    /// Whether the declarer can take at least `need` of the tricks left.
    pub fn makes(&mut self, position: &Position, need: u8) -> Proof {
        // 1. Nothing is left to decide.
        if need == 0 || need > position.tricks {
            return Proof::new(need == 0, 0);
        }
        // 2. A position like it has been searched.
        let key = PartitionTable::key(position, self.trumps != 0);
        if let Some((made, ranks)) = self.table.recall(key, position, need) {
            return Proof::new(made, ranks);
        }
        // 3. One side has enough sure tricks.
        if let Some(ranks) = sure::declarer(position, self.trumps, need) {
            return Proof::new(true, ranks);
        }
        if let Some(ranks) = sure::defenders(position, self.trumps, position.tricks - need + 1) {
            return Proof::new(false, ranks);
        }
        // 4. Play a trick.
        let proof = self.makes_by_leading(position, position.hand(position.leader), need);
        self.table.remember(key, position, need, proof.made, proof.ranks);
        Proof::new(proof.made, proof.ranks)
    }

    /// As `makes`, when the leader must choose among `leads`.
    pub fn makes_by_leading(&mut self, position: &Position, leads: u32, need: u8) -> Proof {
        self.nodes += 1;
        let (first, trumps) = (position.leader, self.trumps);
        let (second, third) = (first.next(), first.next().next());
        self.choose(first, leads, order::leads(position, trumps, leads), |search, led| {
            let suit = suit_of(led);
            let strong = suit | trumps;
            let (seconds, thirds) =
                (position.legal(second, suit, trumps), position.legal(third, suit, trumps));
            let order = order::replies(position, second, strong, led, thirds);
            search.choose(second, seconds, order, |search, reply| {
                let order = order::replies(position, third, strong, led, reply);
                search.choose(third, thirds, order, |search, last| {
                    search.after_trick(position, &position.trick([led, reply, last], strong), need)
                })
            })
        })
    }

    /// Tries the `legal` cards, as `next` picks them, until one gives `player` what he wants.
    #[inline(always)]
    fn choose(
        &mut self,
        player: Player,
        legal: u32,
        next: impl Fn(u32) -> u32,
        play: impl Fn(&mut Self, u32) -> Proof,
    ) -> Proof {
        let wanted = player == Declarer;
        let mut failure = Proof::new(!wanted, 0);
        // Neighbours in one hand are worth the same, so the top one stands for its run.
        let mut untried = run_tops(legal);
        while untried != 0 {
            let card = if untried & (untried - 1) == 0 { untried } else { next(untried) };
            let proof = play(self, card);
            if proof.made == wanted {
                return proof;
            }
            failure.ranks |= proof.ranks;
            failure.winners |= proof.winners;
            if proof.winners & card != 0 {
                // It won by rank, and was tried for its whole run: so all their ranks matter.
                failure.ranks |= down_to(run_bottom(legal, card));
            }
            // If its rank did not matter, the other small cards of its suit fail in the same way.
            untried &= if proof.ranks & card == 0 { proof.ranks | !suit_of(card) } else { !card };
        }
        failure
    }

    #[inline(always)]
    fn after_trick(&mut self, position: &Position, trick: &Trick, need: u8) -> Proof {
        let (played, best) = (trick.cards, trick.best);
        let rest = self.makes(&position.after(trick), need - u8::from(trick.winner == Declarer));
        let ranks = match trick.dropped {
            0 => three(played).into_iter().rev().fold(rest.ranks, reopen),
            dropped => reopen_all(rest.ranks, played | dropped),
        };
        if played & suit_of(best) == best {
            Proof::new(rest.made, ranks)
        } else {
            Proof { made: rest.made, ranks: ranks | down_to(best), winners: best }
        }
    }
}
