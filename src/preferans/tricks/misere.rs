//! Can the defenders force so many tricks on a misère?
//!
//! Once the declarer may take a trick, a lower card can hurt him and he may win one on purpose, so
//! the short cuts of the verdict search hold only for the last trick that the defenders need.
//! Proving that they cannot is the long part, and [`Ceiling`] does nearly all of it.

use super::order::{best_by, points, ranked};
use super::position::{Position, highest, highest_of_suits, lowest, run_tops, suit_of};
use crate::preferans::misere::{Ceiling, MisereSolver, Pattern};
use crate::preferans::model::Player::{self, Declarer, Left, Right};

/// The bits of the ceiling's index, for separate deals and for all the layouts of one hand. A larger
/// table misses the cache more than it helps, so this search's own grows only with use.
const FEW_BITS: u32 = 16;
const MANY_BITS: u32 = 19;
const FIRST_SLOTS: usize = 1 << 13;
const MOST_SLOTS: usize = 1 << 17;

/// The declarer takes `least..=most` tricks from this position.
#[derive(Clone, Copy, Default)]
struct Entry {
    owners: u64,
    spare: u32,
    leader: u8,
    least: u8,
    most: u8,
}

pub(super) struct MisereSearch {
    verdicts: MisereSolver,
    ceiling: Ceiling,
    table: Vec<Entry>,
    nodes: u64,
}

impl MisereSearch {
    pub fn new(many_layouts: bool) -> MisereSearch {
        MisereSearch {
            verdicts: MisereSolver::new(),
            ceiling: Ceiling::new(if many_layouts { MANY_BITS } else { FEW_BITS }),
            table: vec![Entry::default(); FIRST_SLOTS],
            nodes: 0,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes + self.ceiling.nodes
    }

    /// Whether the declarer must take at least `need` of the tricks left.
    pub fn forced(&mut self, position: &Position, need: u8) -> bool {
        // 1. Nothing is left to decide.
        if need == 0 || need > position.tricks {
            return need == 0;
        }
        // 2. The verdict says whether he takes any.
        if need == 1 {
            return !self.verdicts.stands_in(patterns(position), position.leader);
        }
        // 3. The position is known.
        let [declarer, left, right] = position.hands;
        let owners = u64::from(declarer | right) << 32 | u64::from(left | right);
        let (spare, leader) = (position.spare, position.leader as u8);
        let hash = owners ^ owners >> 29 ^ u64::from(spare << 2 | u32::from(leader));
        let slot =
            (hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 36) as usize & (self.table.len() - 1);
        let mut entry = self.table[slot];
        if (entry.owners, entry.spare, entry.leader) != (owners, spare, leader) {
            entry = Entry { owners, spare, leader, least: 0, most: position.tricks };
        }
        if entry.least < need && need <= entry.most {
            // 4. The ceiling tells. With spare cards it is of one discard, so only its no holds.
            let Position { leader, tricks, .. } = *position;
            match self.ceiling.settles(&mut self.verdicts, patterns(position), leader, need, tricks)
            {
                Some(forced) if !forced || spare == 0 => return forced,
                _ => {}
            }
            // 5. Play a trick.
            if self.forced_by_leading(position, position.hand(leader), need) {
                entry.least = need;
            } else {
                entry.most = need - 1;
            }
            self.table[slot] = entry;
        }
        entry.least >= need
    }

    /// As `forced`, when the leader must choose among `leads`.
    pub fn forced_by_leading(&mut self, position: &Position, leads: u32, need: u8) -> bool {
        self.nodes += 1;
        if self.nodes == 32 * self.table.len() as u64 && self.table.len() < MOST_SLOTS {
            // Each entry is then in both halves, and so still where its hash points.
            self.table.extend_from_within(..);
        }
        let first = position.leader;
        let (second, third) = (first.next(), first.next().next());
        self.choose(first, leads, ranked(leads, |card| lead(position, card)), |search, led| {
            let suit = suit_of(led);
            let (seconds, thirds) =
                (position.legal(second, suit, 0), position.legal(third, suit, 0));
            let order = |untried| reply(position, second, led, thirds, untried);
            search.choose(second, seconds, order, |search, middle| {
                let order = |untried| reply(position, third, led, middle, untried);
                search.choose(third, thirds, order, |search, last| {
                    let trick = position.trick([led, middle, last], suit);
                    search
                        .forced(&position.after(&trick), need - u8::from(trick.winner == Declarer))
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
        play: impl Fn(&mut Self, u32) -> bool,
    ) -> bool {
        let wanted = player != Declarer;
        // Neighbours in one hand are worth the same.
        let mut untried = run_tops(legal);
        while untried != 0 {
            let card = if untried & (untried - 1) == 0 { untried } else { next(untried) };
            if play(self, card) == wanted {
                return wanted;
            }
            untried ^= card;
        }
        !wanted
    }
}

/// The four suits without his spare cards. If he is to take no trick, those are his highest.
#[inline]
fn patterns(position: &Position) -> [Pattern; 4] {
    let (mut hands, mut spare) = (position.hands, position.spare);
    while spare != 0 {
        hands[0] ^= highest(hands[0] & suit_of(spare));
        spare -= 1 << (spare.trailing_zeros() & 24);
    }
    [0, 1, 2, 3].map(|suit| Pattern(hands.map(|hand| (hand >> (8 * suit)) as u8)))
}

/// How promising a lead is. The points here and in `discard` were fitted to node counts; they
/// change the speed and never the answer.
fn lead(position: &Position, card: u32) -> i32 {
    let [declarer, left, right] = position.hands.map(|hand| hand & suit_of(card));
    let length = i32::from(position.length(Declarer, card.trailing_zeros() / 8));
    if position.leader == Declarer {
        let exits = card < lowest(left).max(lowest(right));
        let worth = if exits { 5 } else { rank(card) };
        return worth
            - 3 * length
            - points(left == 0 || right == 0, 5)
            - points(left | right == 0, 20)
            - points(lowest(declarer) < lowest(left | right), 5);
    }
    // Stripping him of his exits comes before catching him, and letting him discard comes last.
    let partner = if position.leader == Left { right } else { left };
    match lowest(declarer) {
        0 => -8,
        exit if exit < card.max(lowest(partner)) => {
            12 + rank(card) - 5 * length + points(declarer < lowest(left | right), 32)
        }
        _ => 2 * rank(card),
    }
}

/// Picks a reply. `other` is the third player's card, or all that he may play if he has yet to.
#[inline]
fn reply(position: &Position, player: Player, led: u32, other: u32, untried: u32) -> u32 {
    let suit = suit_of(led);
    if untried & suit == 0 {
        return best_by(highest_of_suits(untried), |card| discard(position, player, card));
    }
    // The highest card that leaves the trick to the other side, or else the highest of all.
    let other = lowest(other & suit);
    let bar = match (player, position.leader) {
        (Declarer, _) => led.max(other),
        (_, Declarer) if led > other => led,
        (_, Left | Right) if other > led => other,
        _ => 0,
    };
    let under = untried & bar.saturating_sub(1);
    highest(if under != 0 { under } else { untried })
}

fn discard(position: &Position, player: Player, card: u32) -> i32 {
    let (suit, index) = (suit_of(card), card.trailing_zeros() / 8);
    let length = |player| i32::from(position.length(player, index));
    let (own, rivals) =
        (position.hand(player) & suit, (position.hand(Left) | position.hand(Right)) & suit);
    let worth = match player {
        Declarer if own < lowest(rivals) => -16 - 8 * length(Declarer),
        Declarer if rivals == 0 => -30 - 8 * length(Declarer),
        Declarer => 3 * (length(Left) + length(Right)) - 8 * length(Declarer),
        _ => 13 * length(Declarer) - 9 * length(player) - points(own == rivals, 12),
    };
    worth - points(own ^ card > card, 200)
}

fn rank(card: u32) -> i32 {
    (card.trailing_zeros() % 8) as i32
}
