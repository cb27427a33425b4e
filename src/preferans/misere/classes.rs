//! Sorts suit patterns into classes, as they are met.
//!
//! One class *dominates* another of the same lengths if the defenders can match each of their
//! options in the other with one at least as good. The 9,841 patterns fall into about 3,000
//! classes, of which one deal reaches a hundred or two.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::class::{Class, ClassId, ShortList, TrickEnd, TrickEnds};
use super::pattern::{Pattern, highest};
use super::reach::Reach;
use crate::preferans::model::Player::{self, Declarer, Left, Right};

const COMPARED_BITS: u32 = 14;

pub(crate) struct Classes {
    /// By `Pattern::index`: the class's id plus one, or 0 while it is unknown.
    known: Vec<u16>,
    classes: Vec<Class>,
    ids: BTreeMap<Class, ClassId>,
    /// By `Pattern::index`: the place in `openings` plus one, or 0 while it is unknown.
    opened: Vec<u16>,
    openings: Vec<TrickEnds>,
    /// Recent answers of `dominates`: both ids, with the answer in the top bit.
    compared: Vec<Cell<u32>>,
}

impl std::ops::Index<ClassId> for Classes {
    type Output = Class;
    fn index(&self, id: ClassId) -> &Class {
        &self.classes[id.number()]
    }
}

impl Classes {
    pub fn new() -> Classes {
        Classes {
            known: vec![0; Pattern::INDICES],
            classes: Vec::new(),
            ids: BTreeMap::new(),
            opened: vec![0; Pattern::INDICES],
            openings: Vec::new(),
            compared: vec![Cell::new(0); 1 << COMPARED_BITS],
        }
    }

    #[inline]
    pub fn of(&mut self, pattern: Pattern) -> ClassId {
        match self.known[pattern.index()].checked_sub(1) {
            Some(id) => ClassId(id),
            None => self.learn(pattern),
        }
    }

    /// Whether `better` is at least as good for the defenders as `worse`, of the same lengths.
    pub fn dominates(&self, better: ClassId, worse: ClassId) -> bool {
        if better == worse || worse.0 & !better.0 & ClassId::FLAGS != 0 {
            return better == worse;
        }
        let pair = u32::from(better.0) << 16 | u32::from(worse.0);
        let memo =
            &self.compared[(pair.wrapping_mul(0x9e37_79b1) >> (32 - COMPARED_BITS)) as usize];
        if memo.get() << 1 != pair << 1 {
            memo.set(pair | u32::from(self.matches(&self[better], &self[worse])) << 31);
        }
        memo.get() != pair
    }

    /// How the declarer's own lead of `card` can end, or `None` if they can leave him the trick.
    pub fn opening(&mut self, pattern: Pattern, card: u8) -> Option<TrickEnds> {
        if card > pattern.lowest(Left).max(pattern.lowest(Right)) {
            return None;
        }
        let mut outcomes = TrickEnds::default();
        for left in pattern.plays(Left) {
            for right in pattern.plays(Right) {
                let outcome =
                    TrickEnd::new(self.of(pattern.without(card | left | right)), right > left);
                outcomes.offer(outcome, |a, b| self.as_good(a, b));
            }
        }
        Some(outcomes)
    }

    /// As `opening`, for his highest card that must lose.
    #[inline]
    pub fn best_opening(&mut self, pattern: Pattern) -> Option<TrickEnds> {
        let card = pattern.duck(pattern.lowest(Left).max(pattern.lowest(Right)));
        if card == 0 {
            return None;
        }
        if self.opened[pattern.index()] == 0 {
            let outcomes = self.opening(pattern, card)?;
            self.openings.push(outcomes);
            self.opened[pattern.index()] = self.openings.len() as u16;
        }
        Some(self.openings[usize::from(self.opened[pattern.index()]) - 1])
    }

    fn learn(&mut self, pattern: Pattern) -> ClassId {
        let closed = pattern.closed_up();
        let id = if closed == pattern {
            let class = self.describe(pattern);
            self.admit(class)
        } else {
            self.of(closed)
        };
        self.known[pattern.index()] = id.0 + 1;
        id
    }

    fn describe(&mut self, pattern: Pattern) -> Class {
        let held = pattern.0.map(|cards| cards.count_ones() as u8);
        let mut class = Class { held, reach: Reach::new(held), ..Class::default() };
        for player in Player::ALL {
            let top = highest(pattern.held(player));
            for card in pattern.plays(player).filter(|&card| card != 0) {
                if player != Declarer || card == top {
                    let rest = self.of(pattern.without(card));
                    class.discards[player as usize].offer(rest, |a, b| self.dominates(a, b));
                    class.reach.add_discard(player, &self[rest].reach);
                }
            }
        }
        for (side, leader) in [Left, Right].iter().copied().enumerate() {
            let Some(outcomes) = self.leads(pattern, leader, &mut class) else {
                class.flags |= ClassId::catch_by(leader);
                class.reach.add_catch();
                continue;
            };
            class.leads[side] = outcomes;
            outcomes.iter().for_each(|outcome| class.reach.add_lead(&self[outcome.rest()].reach));
        }
        if class.reach.is_hole() {
            class.flags |= ClassId::HOLE;
        }
        class.promise = [Right, Left].map(|partner| {
            // A lead that lets the declarer discard is the worst; one that lets the partner, the best.
            let follows = 8 * u8::from(held[0] > 0) + 3 * u8::from(held[0] != 1);
            follows + 4 * u8::from(class.is_void(partner)) + 2 * u8::from(class.reach.is_hole())
        });
        class
    }

    /// How a lead by this defender can end, or `None` if it can catch the declarer.
    fn leads(&mut self, pattern: Pattern, leader: Player, class: &mut Class) -> Option<TrickEnds> {
        let partner = if leader == Left { Right } else { Left };
        let void = class.is_void(Declarer);
        let mut outcomes = TrickEnds::default();
        for led in pattern.plays(leader).filter(|&card| card != 0) {
            let mut replies = ShortList::default();
            for reply in pattern.plays(partner) {
                // Sitting second, he can count only on the least that left may play.
                let cover = if leader == Left { reply } else { pattern.lowest(Left) };
                let duck = pattern.duck(led.max(cover));
                if duck == 0 && !void {
                    return None;
                }
                let right_wins = (led > reply) == (leader == Right);
                let outcome =
                    TrickEnd::new(self.of(pattern.without(led | reply | duck)), right_wins);
                outcomes.offer(outcome, |a, b| self.as_good(a, b));
                if void && leader == Right {
                    replies.offer(outcome, |a, b| self.as_good(a, b));
                }
            }
            if !replies.is_empty() {
                class.early_leads.offer(replies, |a, b| self.as_wide(&a, &b));
            }
        }
        Some(outcomes)
    }

    /// Each list of options is cut to its best and sorted, so classes that dominate each other
    /// are equal.
    fn admit(&mut self, class: Class) -> ClassId {
        let classes = &mut self.classes;
        *self.ids.entry(class).or_insert_with_key(|class| {
            let id = ClassId((classes.len() as u16) << 3 | class.flags);
            classes.push(class.clone());
            id
        })
    }

    /// Whether every option in `worse` has one as good in `better`.
    fn matches(&self, better: &Class, worse: &Class) -> bool {
        let catches = |leader| better.flags & ClassId::catch_by(leader) != 0;
        let leads =
            |leader| catches(leader) || self.as_wide(better.leads(leader), worse.leads(leader));
        let discards = |player: usize| {
            covers(&better.discards[player], &worse.discards[player], |a, b| self.dominates(a, b))
        };
        (0..3).all(discards)
            && leads(Left)
            && leads(Right)
            && covers(&better.early_leads, &worse.early_leads, |a, b| self.as_wide(&a, &b))
    }

    fn as_good(&self, better: TrickEnd, worse: TrickEnd) -> bool {
        better.winner() == worse.winner() && self.dominates(better.rest(), worse.rest())
    }

    /// Whether each outcome in `worse` has one as good in `better`.
    pub fn as_wide(&self, better: &[TrickEnd], worse: &[TrickEnd]) -> bool {
        covers(better, worse, |a, b| self.as_good(a, b))
    }
}

fn covers<T: Copy>(better: &[T], worse: &[T], as_good: impl Fn(T, T) -> bool) -> bool {
    worse.iter().all(|&option| better.iter().any(|&other| as_good(other, option)))
}
