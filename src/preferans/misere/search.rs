//! The misère search: four suit classes and a defender on lead.

use super::class::{ClassId, TrickEnd};
use super::classes::Classes;
use super::reach::Reach;
use crate::preferans::model::Player::{self, Declarer, Left, Right};
use crate::preferans::model::bits;

/// Four classes, 16 bits each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Suits(u64);

impl Suits {
    pub fn new(classes: [ClassId; 4]) -> Suits {
        Suits(classes.iter().rev().fold(0, |suits, class| suits << 16 | u64::from(class.0)))
    }

    fn get(self, suit: usize) -> ClassId {
        ClassId((self.0 >> (16 * suit)) as u16)
    }

    fn with(self, suit: usize, class: ClassId) -> Suits {
        Suits(self.0 & !(0xffff << (16 * suit)) | u64::from(class.0) << (16 * suit))
    }

    fn any(self, flag: u16) -> bool {
        self.0 & (u64::from(flag) * 0x0001_0001_0001_0001) != 0
    }

    /// With no trumps the suits' names do not matter, so the key has them sorted. The leader takes
    /// the free bit of the first.
    fn key(self, leader: Player) -> u64 {
        let sorted = |a: ClassId, b: ClassId| (a.min(b), a.max(b));
        let ((a, b), (c, d)) = (sorted(self.get(0), self.get(1)), sorted(self.get(2), self.get(3)));
        let ((a, c), (b, d)) = (sorted(a, c), sorted(b, d));
        let (b, c) = sorted(b, c);
        Suits::new([a, b, c, d]).0 | u64::from(leader == Right) << 15
    }
}

/// Whole keys, with the verdict in the top bit. A newer position replaces an older one.
pub(crate) struct VerdictTable {
    slots: Vec<u64>,
    pub stored: u64,
}

impl VerdictTable {
    const CAUGHT: u64 = 1 << 63;
    const FIRST_SLOTS: usize = 1 << 12;
    /// A larger table misses the cache more than it helps.
    const MOST_SLOTS: usize = 1 << 16;

    pub fn new() -> VerdictTable {
        VerdictTable { slots: vec![0; VerdictTable::FIRST_SLOTS], stored: 0 }
    }

    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.slots.len() - 1)
    }
}

pub(crate) struct VerdictSearch<'a> {
    classes: &'a Classes,
    table: &'a mut VerdictTable,
}

impl<'a> VerdictSearch<'a> {
    /// The table grows only with use, so that a single deal starts at once.
    pub fn new(classes: &'a Classes, table: &'a mut VerdictTable) -> VerdictSearch<'a> {
        if table.slots.len() < VerdictTable::MOST_SLOTS && table.stored > table.slots.len() as u64 {
            table.slots = vec![0; 4 * table.slots.len()];
        }
        VerdictSearch { classes, table }
    }

    /// Whether the defenders, one of whom is on lead, can force a trick on the declarer.
    #[inline(always)]
    pub fn caught(&mut self, suits: Suits, leader: Player) -> bool {
        // 1. The leader catches him at once, or no suit has a hole.
        suits.any(ClassId::catch_by(leader))
            || (suits.any(ClassId::HOLE) && self.explore(suits, leader))
    }

    fn explore(&mut self, suits: Suits, leader: Player) -> bool {
        // 2. Every hole is out of reach.
        let classes = [0, 1, 2, 3].map(|suit| &self.classes[suits.get(suit)]);
        let threats = Reach::threats(classes.map(|class| &class.reach));
        if threats == 0 {
            return false;
        }
        // 3. The position is known.
        let key = suits.key(leader);
        let slot = self.table.slot(key);
        if self.table.slots[slot] & !VerdictTable::CAUGHT == key {
            return self.table.slots[slot] != key;
        }
        // 4. Some lead catches him. Each suit is a bit in `order`, the higher the more promising.
        let side = usize::from(leader == Right);
        let mut order = (0..4).fold(0_u128, |order, suit| {
            order
                | u128::from(!classes[suit].is_void(leader))
                    << (4 * classes[suit].promise[side] + suit as u8)
        });
        let mut caught = false;
        while order != 0 && !caught {
            let bit = order.ilog2();
            order ^= 1 << bit;
            caught = self.caught_by_lead(suits, bit as usize % 4, leader, threats);
        }
        self.table.slots[slot] = if caught { key | VerdictTable::CAUGHT } else { key };
        self.table.stored += 1;
        caught
    }

    #[inline(always)]
    fn caught_by_lead(&mut self, suits: Suits, suit: usize, leader: Player, threats: u32) -> bool {
        let class = &self.classes[suits.get(suit)];
        let partner = if leader == Left { Right } else { Left };
        let discarder = class.is_void(partner).then_some(partner);
        match (class.is_void(Declarer), leader) {
            (false, _) => self.caught_after(suits, suit, class.leads(leader), discarder),
            (true, Left) => class.leads(Left).iter().any(|outcome| {
                self.by_some_discard(
                    suits.with(suit, outcome.rest()),
                    discarder,
                    |search, suits| {
                        search.despite_discard(suits, threats, |search, suits| {
                            search.caught(suits, outcome.winner())
                        })
                    },
                )
            }),
            (true, _) => class.early_leads.iter().any(|replies| {
                self.despite_discard(suits, threats, |search, suits| {
                    search.caught_after(suits, suit, replies, discarder)
                })
            }),
        }
    }

    /// Whether he is caught after his own lead in `suit`, which a defender must take.
    pub fn caught_after_opening(
        &mut self,
        suits: Suits,
        suit: usize,
        outcomes: &[TrickEnd],
    ) -> bool {
        let class = &self.classes[suits.get(suit)];
        let discarder = [Left, Right].iter().copied().find(|&defender| class.is_void(defender));
        self.caught_after(suits, suit, outcomes, discarder)
    }

    /// The defenders end the trick as they like.
    #[inline(always)]
    fn caught_after(
        &mut self,
        suits: Suits,
        suit: usize,
        outcomes: &[TrickEnd],
        discarder: Option<Player>,
    ) -> bool {
        for outcome in outcomes {
            let suits = suits.with(suit, outcome.rest());
            if self.by_some_discard(suits, discarder, |search, suits| {
                search.caught(suits, outcome.winner())
            }) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn by_some_discard(
        &mut self,
        suits: Suits,
        discarder: Option<Player>,
        caught: impl Fn(&mut Self, Suits) -> bool,
    ) -> bool {
        let Some(defender) = discarder else { return caught(self, suits) };
        let classes = self.classes;
        for suit in 0..4 {
            for &rest in classes[suits.get(suit)].discards[defender as usize].iter() {
                if caught(self, suits.with(suit, rest)) {
                    return true;
                }
            }
        }
        false
    }

    #[inline(always)]
    fn despite_discard(
        &mut self,
        suits: Suits,
        threats: u32,
        caught: impl Fn(&mut Self, Suits) -> bool,
    ) -> bool {
        // A discard from a harmless suit earns at most one later discard. So it can pay only as a
        // way to put off the choice between two threats.
        let harmless = if threats & (threats - 1) == 0 { 0 } else { !threats & 0xf };
        let classes = self.classes;
        bits(threats | harmless << 4).map(|bit| bit.trailing_zeros() as usize % 4).all(|suit| {
            let rest = classes[suits.get(suit)].discards[Declarer as usize].first();
            rest.map_or(true, |&rest| caught(self, suits.with(suit, rest)))
        })
    }
}
