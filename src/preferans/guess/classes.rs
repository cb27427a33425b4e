//! Sorts hidden suits into classes, as the verdict does with open ones.
//!
//! All that matters of a suit is what each lead and discard turns it into. One class *dominates*
//! another if the defenders can match each of their options in the other, and the declarer can
//! match in the other each of his, while telling them no more. Options that are matched by another
//! are dropped, and suits that are left with the same options are one class.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::plans::{Discards, MOST_DISCARDS};
use super::suit::HiddenSuit;
use crate::preferans::MisereSolver;
use crate::preferans::Player::{self, Left, Right};
use crate::preferans::misere::{ClassId, Suits};

/// The number of a [`HiddenClass`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct HiddenClassId(pub u32);

/// What a trick leaves of its suit, and who took it.
pub(super) type TrickEnd = (HiddenClassId, Player);

/// A card of the declarer's that loses the trick.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Answer {
    /// He is void, and the card is of another suit.
    pub shows_out: bool,
    /// The discards that let him play so.
    pub discards: Discards,
    /// The defenders' choice of how the trick then ends.
    pub outcomes: Vec<TrickEnd>,
}

/// The defenders' cards before the declarer's, seen as the answers that they leave him.
pub(super) type Answers = Vec<Answer>;

/// What can happen to a suit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Options {
    /// Left's length and right's.
    pub lengths: [u8; 2],
    /// The groups of discards that leave the declarer the same cards here, and how many.
    pub holdings: Vec<(Discards, u8)>,
    /// What is left when left, or right, throws a card of it on another suit.
    pub throws: [Vec<HiddenClassId>; 2],
    /// The same for the declarer, with the discards that let him.
    pub own_throws: Vec<(Discards, HiddenClassId)>,
    /// Left's leads and right's.
    pub leads: [Vec<Answers>; 2],
}

pub(super) struct HiddenClass {
    pub options: Options,
    /// The verdict's class of the suit after each discard.
    known: [ClassId; MOST_DISCARDS],
    /// How early the search tries a lead of it by left, or by right.
    pub promise: [u8; 2],
    /// One suit of the class.
    example: HiddenSuit,
}

impl HiddenClass {
    /// A defender who has no card of the suit.
    pub fn void(&self) -> Option<Player> {
        [Left, Right].into_iter().find(|&defender| self.options.lengths[side(defender)] == 0)
    }
}

/// A defender's place in the pairs above.
pub(super) fn side(defender: Player) -> usize {
    usize::from(defender == Right)
}

#[derive(Default)]
pub(super) struct HiddenClasses {
    solver: MisereSolver,
    classes: Vec<Rc<HiddenClass>>,
    by_suit: FxHashMap<HiddenSuit, HiddenClassId>,
    by_options: FxHashMap<Options, HiddenClassId>,
    narrowed: FxHashMap<(HiddenClassId, Discards), HiddenClassId>,
    compared: FxHashMap<(HiddenClassId, HiddenClassId), bool>,
}

impl std::ops::Index<HiddenClassId> for HiddenClasses {
    type Output = Rc<HiddenClass>;
    fn index(&self, id: HiddenClassId) -> &Rc<HiddenClass> {
        &self.classes[id.0 as usize]
    }
}

impl HiddenClasses {
    pub fn of(&mut self, suit: HiddenSuit) -> HiddenClassId {
        let suit = suit.closed_up();
        if let Some(&id) = self.by_suit.get(&suit) {
            return id;
        }
        let options = self.options(&suit);
        let id = self.by_options.get(&options).copied().unwrap_or_else(|| self.add(options, &suit));
        self.by_suit.insert(suit, id);
        id
    }

    /// The class once only these `discards` are possible.
    #[inline]
    pub fn narrowed(&mut self, id: HiddenClassId, discards: Discards) -> HiddenClassId {
        let (mut kept, mut dropped) = (0, 0);
        for &(group, _) in &self[id].options.holdings {
            if group & discards != 0 { kept |= group } else { dropped |= group }
        }
        if dropped == 0 {
            return id;
        }
        self.narrowed.get(&(id, kept)).copied().unwrap_or_else(|| {
            let narrowed = self.of(self[id].example.clone().narrowed(kept));
            self.narrowed.insert((id, kept), narrowed);
            narrowed
        })
    }

    pub fn all(&self, [a, b, c, d]: [HiddenClassId; 4]) -> [Rc<HiddenClass>; 4] {
        [Rc::clone(&self[a]), Rc::clone(&self[b]), Rc::clone(&self[c]), Rc::clone(&self[d])]
    }

    /// Whether the discard at each place of the list would be caught if it were known.
    #[inline]
    pub fn caught(
        &mut self,
        suits: [HiddenClassId; 4],
        leader: Player,
    ) -> impl FnMut(usize) -> bool {
        let [a, b, c, d] = suits.map(|suit| &self.classes[suit.0 as usize].known);
        let mut search = self.solver.search();
        move |at| search.caught(Suits::new([a[at], b[at], c[at], d[at]]), leader)
    }

    /// The declarer's own lead of `card`. It has no answer if they can leave him the trick.
    pub fn opening(&mut self, suit: &HiddenSuit, card: u8) -> Answers {
        let defenders = suit.pattern(0);
        if card > defenders.lowest(Left).max(defenders.lowest(Right)) {
            return Answers::new();
        }
        let replies = suit.plays(Left).cartesian_product(suit.plays(Right).collect_vec());
        vec![self.answer(suit, (suit.such_that(|held| held & card != 0), card), replies)]
    }

    /// Whether `better` is at least as good for the defenders as `worse`, of the same lengths.
    pub fn dominates(&mut self, better: HiddenClassId, worse: HiddenClassId) -> bool {
        if better == worse {
            return true;
        }
        if let Some(&known) = self.compared.get(&(better, worse)) {
            return known;
        }
        let (a, b) = (Rc::clone(&self[better]), Rc::clone(&self[worse]));
        let (a, b) = (&a.options, &b.options);
        let dominates = self.covers(&b.own_throws, &a.own_throws, HiddenClasses::throw_as_safe)
            && (0..2).all(|side| {
                self.covers(&a.leads[side], &b.leads[side], HiddenClasses::lead_as_good)
                    && self.covers(&a.throws[side], &b.throws[side], HiddenClasses::rest_as_good)
            });
        self.compared.insert((better, worse), dominates);
        dominates
    }

    /// For the defenders.
    pub fn lead_as_good(&mut self, better: &Answers, worse: &Answers) -> bool {
        self.covers(worse, better, HiddenClasses::answer_as_safe)
    }

    fn rest_as_good(&mut self, better: &HiddenClassId, worse: &HiddenClassId) -> bool {
        self.dominates(*better, *worse)
    }

    fn outcome_as_good(&mut self, better: &TrickEnd, worse: &TrickEnd) -> bool {
        better.1 == worse.1 && self.dominates(better.0, worse.0)
    }

    /// For the declarer: whoever could play `other` can play `safe`, and is no worse off.
    fn throw_as_safe(
        &mut self,
        safe: &(Discards, HiddenClassId),
        other: &(Discards, HiddenClassId),
    ) -> bool {
        other.0 & !safe.0 == 0 && {
            let rest = self.narrowed(safe.1, other.0);
            self.dominates(other.1, rest)
        }
    }

    /// As `throw_as_safe`.
    fn answer_as_safe(&mut self, safe: &Answer, other: &Answer) -> bool {
        safe.shows_out == other.shows_out
            && other.discards & !safe.discards == 0
            && self.covers(&other.outcomes, &safe.outcomes, |classes, outcome, &(rest, winner)| {
                let rest = classes.narrowed(rest, other.discards);
                classes.outcome_as_good(outcome, &(rest, winner))
            })
    }

    /// Whether each of `options` is matched by one of `others`.
    fn covers<T>(
        &mut self,
        others: &[T],
        options: &[T],
        matches: impl Fn(&mut HiddenClasses, &T, &T) -> bool,
    ) -> bool {
        options.iter().all(|option| others.iter().any(|other| matches(self, other, option)))
    }

    /// The `options` that no other matches, sorted.
    fn best<T: Ord>(
        &mut self,
        options: Vec<T>,
        matches: impl Fn(&mut HiddenClasses, &T, &T) -> bool,
    ) -> Vec<T> {
        let mut best: Vec<T> = Vec::new();
        for option in options {
            if !best.iter().any(|kept| matches(self, kept, &option)) {
                best.retain(|kept| !matches(self, &option, kept));
                best.push(option);
            }
        }
        best.sort();
        best
    }

    fn options(&mut self, suit: &HiddenSuit) -> Options {
        let length = |cards: u8| cards.count_ones() as u8;
        let throws = [Left, Right].map(|defender| {
            let cards = suit.plays(defender).filter(|&card| card != 0);
            let throws = cards.map(|card| self.of(suit.without(card))).collect();
            self.best(throws, HiddenClasses::rest_as_good)
        });
        let own_throws = suit.choices(!0).into_iter();
        let own_throws = own_throws
            .map(|(discards, card)| (discards, self.of(suit.without(card).narrowed(discards))))
            .collect();
        Options {
            lengths: suit.defenders.map(length),
            holdings: suit.holdings.iter().map(|&(group, held)| (group, length(held))).collect(),
            throws,
            own_throws: self.best(own_throws, HiddenClasses::throw_as_safe),
            leads: [Left, Right].map(|leader| self.leads(suit, leader)),
        }
    }

    fn leads(&mut self, suit: &HiddenSuit, leader: Player) -> Vec<Answers> {
        let mut leads = Vec::new();
        for led in suit.plays(leader).filter(|&card| card != 0) {
            if leader == Left {
                leads.extend(suit.plays(Right).map(|reply| self.lead(suit, &[(led, reply)])));
            } else {
                let tricks = suit.plays(Left).map(|reply| (reply, led)).collect_vec();
                leads.push(self.lead(suit, &tricks));
            }
        }
        self.best(leads, HiddenClasses::lead_as_good)
    }

    /// His answers when the defenders can still play any of `tricks`: left's card and right's.
    fn lead(&mut self, suit: &HiddenSuit, tricks: &[(u8, u8)]) -> Answers {
        let cover = tricks.iter().map(|&(left, right)| left.max(right)).min().unwrap_or(1);
        let void = (suit.such_that(|held| held == 0), 0);
        let choices = suit.choices(cover - 1).into_iter().chain((void.0 != 0).then_some(void));
        let answers = choices.map(|choice| self.answer(suit, choice, tricks.iter().copied()));
        let answers = answers.collect();
        self.best(answers, HiddenClasses::answer_as_safe)
    }

    fn answer(
        &mut self,
        suit: &HiddenSuit,
        (discards, card): (Discards, u8),
        tricks: impl Iterator<Item = (u8, u8)>,
    ) -> Answer {
        let outcome = |(left, right)| {
            let rest = self.of(suit.without(card | left | right).narrowed(discards));
            (rest, if right > left { Right } else { Left })
        };
        let outcomes = tricks.map(outcome).collect();
        let outcomes = self.best(outcomes, HiddenClasses::outcome_as_good);
        Answer { shows_out: card == 0, discards, outcomes }
    }

    fn add(&mut self, options: Options, suit: &HiddenSuit) -> HiddenClassId {
        let (mut known, mut promise) = ([ClassId::default(); MOST_DISCARDS], [0; 2]);
        for (at, pattern) in suit.patterns() {
            known[at] = self.solver.classes.of(pattern);
            let open = self.solver.classes[known[at]].promise;
            promise = [0, 1].map(|side| open[side].max(promise[side]));
        }
        let id = HiddenClassId(self.classes.len() as u32);
        self.by_options.insert(options.clone(), id);
        self.classes.push(Rc::new(HiddenClass { options, known, promise, example: suit.clone() }));
        id
    }
}
