//! The most tricks that a misère can be made to take: the game against the [strong](super::strong)
//! defenders.
//!
//! What he holds them to, he can hold the real ones to. He imagines their cards as low as in that
//! game and his own as high, and plays the card that matches his choice there. Whenever he really
//! takes a trick he takes it there too, and whenever he does not, they could have taken it there.

use super::pattern::Pattern;
use super::reach::Reach;
use super::strong::{Reply, StrongSuit, StrongSuits, SuitId};
use super::verdict::MisereSolver;
use crate::preferans::Player::{self, Declarer, Left, Right};

type Suits = [SuitId; 4];

/// Who may lead: bit 0 is left and bit 1 is right. With neither, it is the declarer.
type Leaders = u8;
const RIGHT: Leaders = 2;
const EITHER: Leaders = 3;

/// Answers for the strong defenders, and keeps them.
pub(crate) struct Ceiling {
    suits: StrongSuits,
    /// A position's key, and in the low byte the least and the most tricks that he takes from it.
    table: Vec<u64>,
    pub nodes: u64,
}

impl Ceiling {
    /// With a table of 2 to the power of `bits` entries.
    pub fn new(bits: u32) -> Ceiling {
        Ceiling { suits: StrongSuits::new(), table: vec![0; 1 << bits], nodes: 0 }
    }

    /// Whether he must take `need` of the `tricks` left against the real defenders, if this tells.
    #[inline]
    pub fn settles(
        &mut self,
        verdicts: &mut MisereSolver,
        patterns: [Pattern; 4],
        leader: Player,
        need: u8,
        tricks: u8,
    ) -> Option<bool> {
        let suits = patterns.map(|pattern| self.suits.of(&mut verdicts.classes, pattern));
        if leader == Declarer && is_stuck(suits.map(|suit| &self.suits[suit]), need) {
            return Some(true);
        }
        let mut search =
            CeilingSearch { suits: &self.suits, table: &mut self.table, nodes: &mut self.nodes };
        (!search.forced(suits, leader as Leaders, need, tricks)).then_some(false)
    }
}

struct CeilingSearch<'a> {
    suits: &'a StrongSuits,
    table: &'a mut [u64],
    nodes: &'a mut u64,
}

impl CeilingSearch<'_> {
    /// Whether they can make him take `need` of the `tricks` left.
    #[inline(always)]
    fn forced(&mut self, suits: Suits, leaders: Leaders, need: u8, tricks: u8) -> bool {
        if need == 0 || need > tricks {
            return need == 0;
        }
        let held = suits.map(|suit| &self.suits[suit]);
        // To take every trick he must have no exit, once they have had their one discard.
        if need == tricks && held.iter().map(|it| it.covers).sum::<u8>() > u8::from(leaders != 0) {
            return false;
        }
        if leaders == 0 && is_stuck(held, need) {
            return true;
        }
        let key = key(suits, leaders);
        let slot =
            (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 36) as usize & (self.table.len() - 1);
        let entry = self.table[slot];
        let (mut least, mut most) = (0, tricks);
        if entry & !0xff == key {
            (least, most) = (entry as u8 >> 4, entry as u8 & 15);
            if need <= least || need > most {
                return need <= least;
            }
        } else if leaders != 0 && Reach::threats(held.map(|suit| &suit.reach)) == 0 {
            return false;
        }
        let forced = self.play_trick(suits, leaders, need, tricks);
        (least, most) = if forced { (need, most) } else { (least, need - 1) };
        self.table[slot] = key | u64::from(least << 4 | most);
        forced
    }

    #[inline(never)]
    fn play_trick(&mut self, suits: Suits, leaders: Leaders, need: u8, tricks: u8) -> bool {
        *self.nodes += 1;
        let all = self.suits;
        let held = suits.map(|suit| &all[suit]);
        if leaders == 0 {
            let mut openings = [(0, 0, Reply { taken: None, lost: None }); 10];
            let mut count = 0;
            for (at, suit) in held.iter().enumerate() {
                for &(promise, reply) in &suit.openings {
                    openings[count] = (promise, at, reply);
                    count += 1;
                }
            }
            openings[..count].sort_unstable_by_key(|&(promise, ..)| -promise);
            return openings[..count]
                .iter()
                .all(|&(_, at, reply)| self.end_trick(suits, at, reply, need, tricks));
        }
        let discards = by_promise(held.map(|suit| suit.discard_promise));
        by_promise(held.map(|suit| suit.lead_promise)).into_iter().any(|at| {
            // Left plays last to right's lead, so that is the better one if either may lead.
            let side = usize::from(
                leaders == RIGHT || (leaders == EITHER && held[at].holds[Right as usize]),
            );
            held[at].leads[side].iter().any(|lead| {
                lead.iter().flatten().all(|&reply| {
                    if held[at].holds[Declarer as usize] {
                        return self.end_trick(suits, at, reply, need, tricks);
                    }
                    let mut rests = discards
                        .iter()
                        .filter_map(|&from| Some(with(suits, from, held[from].discards[0]?)));
                    rests.all(|suits| self.end_trick(suits, at, reply, need, tricks))
                })
            })
        })
    }

    /// The defenders end the trick in the suit `at` as they like.
    #[inline(always)]
    fn end_trick(&mut self, suits: Suits, at: usize, reply: Reply, need: u8, tricks: u8) -> bool {
        let StrongSuit { holds: [_, left, right], .. } = self.suits[suits[at]];
        let followers = Leaders::from(left) | Leaders::from(right) << 1;
        let mut after = |rest, leaders, need| match followers {
            EITHER => self.forced(with(suits, at, rest), leaders, need, tricks - 1),
            _ => self.discard(with(suits, at, rest), EITHER ^ followers, leaders, need, tricks - 1),
        };
        reply.taken.is_some_and(|rest| need == 1 || after(rest, 0, need - 1))
            || reply.lost.is_some_and(|rest| after(rest, followers, need))
    }

    /// The defenders who are `void` discard as they like.
    fn discard(
        &mut self,
        suits: Suits,
        void: Leaders,
        leaders: Leaders,
        need: u8,
        tricks: u8,
    ) -> bool {
        let player = if void == RIGHT { Right } else { Left };
        (0..4).any(|from| {
            let rest = self.suits[suits[from]].discards[player as usize];
            rest.map(|rest| with(suits, from, rest)).is_some_and(|suits| match void {
                EITHER => self.discard(suits, RIGHT, leaders, need, tricks),
                _ => self.forced(suits, leaders, need, tricks),
            })
        })
    }
}

/// Whether, on lead, he takes `need` tricks before any suit gives him an exit. The real defenders
/// can do this too: they stay under him, and discard top cards, which opens no exit.
#[inline(always)]
fn is_stuck(suits: [&StrongSuit; 4], need: u8) -> bool {
    suits.iter().map(|suit| suit.stuck).min() >= Some(need)
}

fn with(mut suits: Suits, at: usize, suit: SuitId) -> Suits {
    suits[at] = suit;
    suits
}

/// The suits' names do not matter, so the key has them sorted. It is never 0.
#[inline(always)]
fn key(suits: Suits, leaders: Leaders) -> u64 {
    let suits = sorted(suits.map(u64::from)).into_iter().fold(1, |key, suit| key << 13 | suit);
    (suits << 2 | u64::from(leaders)) << 8
}

/// The four places, the most promising first.
#[inline(always)]
fn by_promise(promise: [i32; 4]) -> [usize; 4] {
    sorted([0, 1, 2, 3].map(|at| at as i32 - 4 * promise[at])).map(|place| (place & 3) as usize)
}

#[inline(always)]
fn sorted<T: Ord + Copy>([a, b, c, d]: [T; 4]) -> [T; 4] {
    let pair = |a: T, b: T| (a.min(b), a.max(b));
    let ((a, b), (c, d)) = (pair(a, b), pair(c, d));
    let ((a, c), (b, d)) = (pair(a, c), pair(b, d));
    let (b, c) = pair(b, c);
    [a, b, c, d]
}
