//! Counts the layouts by the plans that they give the defenders, searching few of them.
//!
//! Layouts whose suits fall into the same classes are one case. A case gives at least the plans of
//! each case that it dominates, and at most those of each that dominates it. Where these bounds
//! meet, it needs no search.

use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

use super::among::keeping;
use super::classes::{Answers, HiddenClassId, HiddenClasses};
use super::greedy::Greedy;
use super::joint::JointSearch;
use super::plans::{Discards, Plans};
use super::search::{Node, PlanSearch, Trick};
use super::store::PlansId;
use super::suit::HiddenSuit;
use crate::preferans::Player;
use crate::preferans::misere::Pattern;
use crate::preferans::model::bits;
use crate::preferans::odds::{Split, subsets};
use crate::preferans::{Card, Cards, Suit};
use crate::{Cancelled, Progress, parallel};

/// How many layouts give each set of plans.
pub(super) type Tally = Vec<(Plans, u64)>;

/// The game before the layout is known.
#[derive(Clone, Copy)]
pub(super) struct Unseen<'a> {
    /// The declarer's cards with his discard.
    pub hand: Cards,
    /// The defenders' cards.
    pub unseen: Cards,
    pub list: &'a [Cards],
    pub possible: Discards,
    pub leader: Player,
    /// The declarer's blind lead, which every possible discard leaves him.
    pub first: Option<Card>,
}

impl Unseen<'_> {
    /// The game after each blind lead, or the game itself. A card is left out if he has the one just
    /// below it after the same discards, since that one does the same and tells no more.
    pub fn openings(&self) -> Vec<Self> {
        if self.leader != Player::Declarer {
            return vec![*self];
        }
        let opening = |card: Card| {
            let suit = (self.hand | self.unseen).in_suit(card.suit());
            let below = suit.iter().filter(|&other| other < card).last();
            let below = below.filter(|&below| self.hand.contains(below));
            let possible = keeping(self.list, card);
            let needed = possible & !below.map_or(0, |below| keeping(self.list, below)) != 0;
            needed.then_some(Unseen { first: Some(card), possible, ..*self })
        };
        self.hand.iter().filter_map(opening).collect()
    }

    /// Against the discards in `focus` the plans are all that the defenders have; against the
    /// others, those that [`Greedy`] finds, after a search for one that catches all if it is to be
    /// `thorough`. `None` if they are too intricate.
    pub fn tally(
        &self,
        splits: &[Split],
        focus: Discards,
        thorough: bool,
        progress: &Progress,
    ) -> Result<Option<Tally>, Cancelled> {
        progress.start(splits.iter().map(|split| split.layouts).sum());
        let counter = || Counter {
            game: self,
            focus,
            search: PlanSearch::new(),
            greedy: Greedy::new(if thorough { 2 } else { 1 }),
            joint: thorough.then(JointSearch::new),
            cases: FxHashMap::default(),
        };
        let mut all = BTreeMap::new();
        for tally in
            parallel::map(progress, splits, counter, |own, split| own.tally(split, progress))?
        {
            let Some(tally) = tally else { return Ok(None) };
            tally.into_iter().for_each(|(plans, ways)| *all.entry(plans).or_default() += ways);
        }
        Ok(Some(all.into_iter().collect()))
    }
}

/// Ways for one suit to lie that the search cannot tell apart.
struct Case {
    class: HiddenClassId,
    /// The declarer's first card, if it is of this suit.
    opening: Option<Answers>,
    ways: u64,
    /// How far back stand the earlier cases that this one dominates, and those that dominate it.
    below: Vec<usize>,
    above: Vec<usize>,
}

/// One thread's searches, and the cases of each suit for each length of left's.
struct Counter<'a> {
    game: &'a Unseen<'a>,
    focus: Discards,
    search: PlanSearch,
    greedy: Greedy,
    joint: Option<JointSearch>,
    cases: FxHashMap<(Suit, u8), Rc<[Case]>>,
}

impl Counter<'_> {
    fn tally(&mut self, split: &Split, progress: &Progress) -> Result<Option<Tally>, Cancelled> {
        let [a, b, c, d] = Suit::ALL.map(|suit| {
            let length = split.left[suit as usize];
            let make = || cases(&mut self.search.classes, self.game, suit, length).into();
            Rc::clone(self.cases.entry((suit, length)).or_insert_with(make))
        });
        let strides = [b.len() * c.len() * d.len(), c.len() * d.len(), d.len(), 1];
        // For each case so far: the plans against the focus, and the greedy ones against all.
        let (mut exact, mut found) = (Vec::new(), Vec::new());
        let mut layouts = BTreeMap::new();
        for (a, b, c) in iproduct!(&*a, &*b, &*c) {
            for case in d.iter().map(|d| [a, b, c, d]) {
                let plans = self.exact(case, Earlier { plans: &exact, strides });
                exact.push(plans);
                let more = (self.focus != self.game.possible)
                    .then(|| self.greedy(case, plans, Earlier { plans: &found, strides }));
                found.extend(more);
                let ways = a.ways * b.ways * c.ways * case[3].ways;
                *layouts.entry((plans, more)).or_default() += ways;
            }
            progress.check()?;
        }
        progress.advance(split.layouts)?;
        let (store, others) = (&self.search.store, self.game.possible & !self.focus);
        let tally = layouts.into_iter().map(|((exact, more), layouts)| {
            (store[exact].beside(&store[more.unwrap_or(exact)], others), layouts)
        });
        Ok((!store.overflowed).then(|| tally.collect()))
    }

    fn exact(&mut self, case: [&Case; 4], earlier: Earlier<'_>) -> PlansId {
        let store = &mut self.search.store;
        let below = earlier.of(case, |case| &case.below).reduce(|a, b| store.union(a, b));
        if below == Some(PlansId::CAUGHT) {
            return PlansId::CAUGHT;
        }
        let above = earlier.of(case, |case| &case.above);
        let most = above.fold(PlansId::CAUGHT, |a, b| store.intersection(a, b));
        if below == Some(most) {
            return most;
        }
        // Each discard that is caught when known has a plan, and the others have none.
        let (node, trick) = self.start(case, self.focus);
        let catchable = self.catchable(node, trick);
        let store = &mut self.search.store;
        let hope = store.single(catchable | !node.possible);
        let alone = if catchable == 0 { hope } else { store.one_of(catchable) };
        let [most, alone] = [most, alone].map(|plans| store.intersection(plans, hope));
        if store.union(alone, below.unwrap_or(alone)) == most {
            return most;
        }
        match trick {
            None => self.search.plans(node),
            Some(trick) => self.search.plans_in(node, trick),
        }
    }

    fn catchable(&mut self, node: Node, trick: Option<Trick<'_>>) -> Discards {
        match trick {
            None => self.search.catchable(node),
            Some(trick) => self.search.hope(node, trick, |_, _| true).unwrap_or(0) & node.possible,
        }
    }

    /// Pure plans against all discards, which match each pure one of `exact`. Those of the cases
    /// below serve, unless this case lets the defenders do something new.
    fn greedy(&mut self, case: [&Case; 4], exact: PlansId, earlier: Earlier<'_>) -> PlansId {
        let (node, trick) = self.start(case, self.game.possible);
        let store = &mut self.search.store;
        let below = earlier.of(case, |case| &case.below).reduce(|a, b| store.union(a, b));
        let mut found = below.unwrap_or_else(|| store.single(!node.possible));
        let new = self.catchable(node.within(!self.search.store[found].catchable()), trick);
        let search = &mut self.search;
        let all = node.within(search.store[found].catchable() | new);
        if search.store[found].catch(all.possible) {
            return found;
        }
        if let Some(joint) = &mut self.joint
            && search.store[exact].catch(all.possible & self.focus)
            && match trick {
                None => joint.catches(search, all),
                Some(trick) => joint.catches_in(search, all, trick),
            }
        {
            return search.store.single(all.possible | !node.possible);
        }
        for at in 0..search.store[exact].catches().len() {
            let must = search.store[exact].catches()[at] & self.focus;
            if new != 0 || !search.store[found].catch(must) {
                let caught = match trick {
                    None => self.greedy.catch(search, node, must),
                    Some(trick) => self.greedy.catch_in(search, node, trick, must),
                };
                let plan = search.store.single(caught);
                found = search.store.union(found, plan);
            }
        }
        bits(new).fold(found, |found, discard| {
            let plan = search.store.single(discard | !node.possible);
            search.store.union(found, plan)
        })
    }

    fn start<'c>(&self, case: [&'c Case; 4], possible: Discards) -> (Node, Option<Trick<'c>>) {
        let suits = [case[0].class, case[1].class, case[2].class, case[3].class];
        let trick = self.game.first.map(|card| card.suit() as usize).and_then(|suit| {
            let thrower = self.search.classes[suits[suit]].void();
            Some(Trick { suit, lead: case[suit].opening.as_ref()?, thrower })
        });
        (Node { suits, possible, leader: self.game.leader }, trick)
    }
}

/// The plans of the cases before the present one, and how far apart two cases of each suit stand.
#[derive(Clone, Copy)]
struct Earlier<'a> {
    plans: &'a [PlansId],
    strides: [usize; 4],
}

impl Earlier<'_> {
    /// Of the cases that differ from this one in one suit only.
    fn of(self, case: [&Case; 4], which: fn(&Case) -> &[usize]) -> impl Iterator<Item = PlansId> {
        (0..4).flat_map(move |suit| {
            let back = which(case[suit]).iter().map(move |back| back * self.strides[suit]);
            back.map(move |back| self.plans[self.plans.len() - back])
        })
    }
}

fn cases(classes: &mut HiddenClasses, game: &Unseen<'_>, suit: Suit, length: u8) -> Vec<Case> {
    let first = game.first.into_iter().collect();
    let Pattern([first, unseen, _]) = Pattern::of(&[first, game.unseen, Cards::NONE], suit);
    let mut hidden = HiddenSuit::of(&[game.hand; 3], suit, game.list, game.possible);

    let mut cases: Vec<Case> = Vec::new();
    for left in subsets(unseen, length) {
        hidden.defenders = [left, unseen ^ left];
        let class = classes.of(hidden.clone());
        // After a first lead only its outcomes matter, not the class that it starts from.
        let opening = (first != 0).then(|| classes.opening(&hidden, first));
        let same =
            |case: &&mut Case| case.opening == opening && (first != 0 || case.class == class);
        match cases.iter_mut().find(same) {
            Some(case) => case.ways += 1,
            None => cases.push(Case { class, opening, ways: 1, below: vec![], above: vec![] }),
        }
    }

    let mut dominates = |better: &Case, worse: &Case| match (&better.opening, &worse.opening) {
        (Some(better), Some(worse)) => classes.lead_as_good(better, worse),
        _ => classes.dominates(better.class, worse.class),
    };
    // The best and the worst cases bound the others, so they come first, in turn.
    let ranks =
        cases.iter().map(|a| cases.iter().filter(|b| dominates(a, b)).count()).collect_vec();
    let ranked = cases.into_iter().zip(ranks).sorted_by_key(|(_, rank)| *rank);
    let mut ranked = ranked.map(|(case, _)| case);
    let mut cases: Vec<Case> = Vec::new();
    while let Some(mut case) = if cases.len() % 2 == 1 { ranked.next() } else { ranked.next_back() }
    {
        case.below = cases
            .iter()
            .rev()
            .positions(|other| dominates(&case, other))
            .map(|at| at + 1)
            .collect();
        case.above = cases
            .iter()
            .rev()
            .positions(|other| dominates(other, &case))
            .map(|at| at + 1)
            .collect();
        cases.push(case);
    }
    cases
}
