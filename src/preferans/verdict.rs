//! Is the misère caught? A search over four suit classes and the leader.

use super::card::Suit;
use super::class::{ClassId, Outcome, Spare};
use super::classes::Classes;
use super::deal::Deal;
use super::deal::Player::{self, Declarer, Left, Right};
use super::pattern::Pattern;

/// Whether player 1 can avoid every trick, however the defenders play. All hands are open.
///
/// It takes well under a millisecond. For many deals keep a [`MisereSolver`].
///
/// ```
/// use lomber::preferans::{Deal, misere_stands};
///
/// let deal: Deal = "7S 8S 9S 10S JS QS KS AS 7C 8C
///                   9C 10C JC QC KC AC 7D 8D 9D 10D
///                   JD QD KD AD 7H 8H 9H 10H JH QH
///                   1".parse()?;
/// assert!(misere_stands(&deal));
/// # Ok::<(), lomber::text::InputError>(())
/// ```
pub fn misere_stands(deal: &Deal) -> bool {
    MisereSolver::new().stands(deal)
}

/// Gives misère verdicts, and keeps what it learns about suits and positions for the next deal.
///
/// It starts small and never takes more than a few megabytes.
pub struct MisereSolver {
    pub(super) classes: Classes,
    table: Table,
}

impl Default for MisereSolver {
    fn default() -> MisereSolver {
        MisereSolver::new()
    }
}

impl MisereSolver {
    /// A solver that knows nothing yet.
    pub fn new() -> MisereSolver {
        MisereSolver {
            classes: Classes::new(),
            table: Table { slots: vec![0; 1 << 10], stored: 0 },
        }
    }

    /// As [`misere_stands`].
    pub fn stands(&mut self, deal: &Deal) -> bool {
        self.stands_in(Suit::ALL.map(|suit| Pattern::of(&deal.hands, suit)), deal.leader)
    }

    /// The positions searched so far. It is the same on every machine, so it shows whether a
    /// change to the code has changed the search.
    pub fn nodes(&self) -> u64 {
        self.table.stored
    }

    pub(super) fn stands_in(&mut self, patterns: [Pattern; 4], leader: Player) -> bool {
        let suits = Suits::new(patterns.map(|pattern| self.classes.of(pattern)));
        if leader != Declarer {
            return !self.search().caught(suits, leader);
        }
        patterns.iter().enumerate().any(|(suit, &pattern)| {
            let card = pattern.duck(pattern.lowest(Left).max(pattern.lowest(Right)));
            let opening = if card == 0 { None } else { self.classes.opening(pattern, card) };
            opening
                .is_some_and(|outcomes| !self.search().caught_after_opening(suits, suit, &outcomes))
        })
    }

    pub(super) fn search(&mut self) -> Search<'_> {
        self.table.grow();
        Search { classes: &self.classes, table: &mut self.table }
    }
}

/// Four classes, 16 bits each.
#[derive(Clone, Copy, Debug)]
pub(super) struct Suits(u64);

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

    /// `flag` in each suit that has it.
    fn flagged(self, flag: u16) -> u64 {
        self.0 & (u64::from(flag) * 0x0001_0001_0001_0001)
    }

    /// The suit with a hole, if there is just one.
    fn only_hole(self) -> Option<usize> {
        let holes = self.flagged(ClassId::HOLE);
        (holes != 0 && holes & (holes - 1) == 0).then(|| holes.trailing_zeros() as usize / 16)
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
struct Table {
    slots: Vec<u64>,
    stored: u64,
}

impl Table {
    const CAUGHT: u64 = 1 << 63;
    const MOST_SLOTS: usize = 1 << 16;

    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.slots.len() - 1)
    }

    fn grow(&mut self) {
        if self.slots.len() < Table::MOST_SLOTS && self.stored > 2 * self.slots.len() as u64 {
            self.slots = vec![0; 4 * self.slots.len()];
        }
    }
}

pub(super) struct Search<'a> {
    classes: &'a Classes,
    table: &'a mut Table,
}

impl Search<'_> {
    /// Whether the defenders, one of whom is on lead, can force a trick on the declarer.
    #[inline(always)]
    pub fn caught(&mut self, suits: Suits, leader: Player) -> bool {
        // 1. The leader catches him at once.
        if suits.flagged(ClassId::catch_by(leader)) != 0 {
            return true;
        }
        // 2. No suit has a hole, or the only one is out of reach.
        if suits.flagged(ClassId::HOLE) == 0 {
            return false;
        }
        if let Some(suit) = suits.only_hole() {
            let all: u16 = (0..4).map(|suit| self.classes[suits.get(suit)].spare.0).sum();
            let holed = &self.classes[suits.get(suit)];
            if !holed.danger.with(Spare(all - holed.spare.0)) {
                return false;
            }
        }
        self.explore(suits, leader)
    }

    fn explore(&mut self, suits: Suits, leader: Player) -> bool {
        // 3. The position is known.
        let key = suits.key(leader);
        let slot = self.table.slot(key);
        if self.table.slots[slot] & !Table::CAUGHT == key {
            return self.table.slots[slot] != key;
        }
        // 4. Some lead catches him.
        let caught = (0..4).any(|suit| self.caught_by_lead(suits, suit, leader));
        self.table.slots[slot] = if caught { key | Table::CAUGHT } else { key };
        self.table.stored += 1;
        caught
    }

    #[inline(always)]
    fn caught_by_lead(&mut self, suits: Suits, suit: usize, leader: Player) -> bool {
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
                        search.despite_discard(suits, |search, suits| {
                            search.caught(suits, outcome.winner())
                        })
                    },
                )
            }),
            (true, _) => class.early_leads.iter().any(|replies| {
                self.despite_discard(suits, |search, suits| {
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
        outcomes: &[Outcome],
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
        outcomes: &[Outcome],
        discarder: Option<Player>,
    ) -> bool {
        outcomes.iter().any(|outcome| {
            self.by_some_discard(suits.with(suit, outcome.rest()), discarder, |search, suits| {
                search.caught(suits, outcome.winner())
            })
        })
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
        (0..4).any(|suit| {
            let rests = &classes[suits.get(suit)].discards[defender as usize];
            rests.iter().any(|&rest| caught(self, suits.with(suit, rest)))
        })
    }

    #[inline(always)]
    fn despite_discard(&mut self, suits: Suits, caught: impl Fn(&mut Self, Suits) -> bool) -> bool {
        let classes = self.classes;
        let mut caught_without_top = |suit| {
            let rests = &classes[suits.get(suit)].discards[Declarer as usize];
            rests.iter().all(|&rest| caught(self, suits.with(suit, rest)))
        };
        // A discard from a clean suit earns at most one later discard, so with a single hole it
        // can only put off what he may do now.
        match suits.only_hole() {
            Some(suit) => caught_without_top(suit),
            None => (0..4).all(caught_without_top),
        }
    }
}
