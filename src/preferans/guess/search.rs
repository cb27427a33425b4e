//! The search for the defenders' plans: four classes, a defender on lead, and the discards that
//! are still possible.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

use super::cache::Cache;
use super::classes::{Answers, HiddenClass, HiddenClassId, HiddenClasses, TrickEnd, side};
use super::plans::{Discards, members};
use super::store::{PlansId, Store};
use crate::preferans::Player::{self, Left, Right};

/// A point between tricks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub suits: [HiddenClassId; 4],
    pub possible: Discards,
    pub leader: Player,
}

impl Node {
    fn with(mut self, suit: usize, class: HiddenClassId) -> Node {
        self.suits[suit] = class;
        self
    }

    pub fn within(self, discards: Discards) -> Node {
        Node { possible: self.possible & discards, ..self }
    }
}

/// A trick in which the declarer is to play.
#[derive(Clone, Copy)]
pub(super) struct Trick<'a> {
    pub suit: usize,
    pub lead: &'a Answers,
    /// A defender who is void and plays after him.
    pub thrower: Option<Player>,
}

pub(super) struct PlanSearch {
    pub classes: HiddenClasses,
    pub store: Store,
    table: Cache<Node, PlansId>,
}

impl PlanSearch {
    pub fn new() -> PlanSearch {
        PlanSearch { classes: HiddenClasses::default(), store: Store::new(), table: Cache::new() }
    }

    /// All that the defenders can achieve.
    pub fn plans(&mut self, node: Node) -> PlansId {
        // A discard that stands even when it is known stands against every plan, and the defenders
        // lose nothing by playing as if he could not have made it.
        let catchable = self.catchable(node);
        let plans = self.plans_for_catchable(node.within(catchable));
        if catchable == node.possible {
            return plans;
        }
        let escaped = self.store.single(catchable | !node.possible);
        self.store.intersection(plans, escaped)
    }

    /// As `plans`, once a trick has begun.
    pub fn plans_in(&mut self, node: Node, trick: Trick<'_>) -> PlansId {
        let nothing = self.store.single(!node.possible);
        self.improve(nothing, node, trick)
    }

    /// The discards that would be caught if they were known.
    pub fn catchable(&mut self, node: Node) -> Discards {
        let mut caught = self.classes.caught(node.suits, node.leader);
        members(node.possible).fold(0, |all, at| all | Discards::from(caught(at)) << at)
    }

    /// The same node, with each class told which discards are possible.
    pub fn narrowed(&mut self, mut node: Node) -> Node {
        for id in &mut node.suits {
            *id = self.classes.narrowed(*id, node.possible);
        }
        node
    }

    fn plans_for_catchable(&mut self, node: Node) -> PlansId {
        if node.possible & node.possible.wrapping_sub(1) == 0 {
            return PlansId::CAUGHT;
        }
        let node = self.narrowed(node);
        if let Some(plans) = self.table.get(&node) {
            return plans;
        }
        let mut best = self.store.one_of(node.possible);
        let classes = self.classes.all(node.suits);
        let _ = tricks(node, &classes).try_for_each(|(node, trick)| {
            best = self.improve(best, node, trick);
            if best == PlansId::CAUGHT { Break(()) } else { Continue(()) }
        });
        self.table.put(node, best);
        best
    }

    /// The discards that would be caught after this trick if they were then shown: a cheap bound.
    /// `None` as soon as they are too few to be `wanted`.
    pub fn hope(
        &mut self,
        node: Node,
        trick: Trick<'_>,
        wanted: impl Fn(&Store, Discards) -> bool,
    ) -> Option<Discards> {
        let mut hope: Discards = !0;
        let tried = self.each_answer(node, trick, &mut |search, node, outcomes| {
            let mut escaping = node.possible & hope;
            let _ = search.each_outcome(node, trick, outcomes, &mut |search, node| {
                escaping &= !search.catchable(node.within(escaping));
                if escaping == 0 { Break(()) } else { Continue(()) }
            });
            hope &= !escaping;
            if wanted(&search.store, hope) { Continue(()) } else { Break(()) }
        });
        tried.is_continue().then_some(hope)
    }

    /// The union of `best` with what the defenders achieve by this trick.
    pub fn improve(&mut self, best: PlansId, node: Node, trick: Trick<'_>) -> PlansId {
        let hope = self.hope(node, trick, |store, hope| !store[best].catch(hope));
        let Some(hope) = hope else { return best };
        let mut left = self.store.single(hope);
        let _ = self.each_answer(node.within(hope), trick, &mut |search, node, outcomes| {
            // The hope has shown that one discard alone is caught.
            if node.possible.is_power_of_two() {
                return Continue(());
            }
            let forced = outcomes.len() == 1 && trick.thrower.is_none();
            let mut offered = None;
            let _ = search.each_outcome(node, trick, outcomes, &mut |search, node| {
                let plans =
                    if forced { search.plans_for_catchable(node) } else { search.plans(node) };
                let all = offered.map_or(plans, |offered| search.store.union(offered, plans));
                offered = Some(all);
                // More would not outlast the intersection.
                if search.store.includes(all, left) { Break(()) } else { Continue(()) }
            });
            left = search.store.intersection(left, offered.unwrap_or(left));
            // His other cards can only take more away.
            if search.store.includes(best, left) { Break(()) } else { Continue(()) }
        });
        self.store.union(best, left)
    }

    /// Each card of the declarer's that loses the trick, with the discards that allow it.
    pub fn each_answer(
        &mut self,
        node: Node,
        trick: Trick<'_>,
        visit: &mut impl FnMut(&mut PlanSearch, Node, &[TrickEnd]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for answer in trick.lead.iter().filter(|answer| answer.discards & node.possible != 0) {
            let node = node.within(answer.discards);
            if !answer.shows_out {
                visit(self, node, &answer.outcomes)?;
                continue;
            }
            for suit in (0..4).filter(|&suit| suit != trick.suit) {
                let class = self.classes.narrowed(node.suits[suit], node.possible);
                for &(discards, rest) in &Rc::clone(&self.classes[class]).options.own_throws {
                    visit(self, node.within(discards).with(suit, rest), &answer.outcomes)?;
                }
            }
        }
        Continue(())
    }

    /// Each way in which the defenders can end the trick.
    pub fn each_outcome(
        &mut self,
        node: Node,
        trick: Trick<'_>,
        outcomes: &[TrickEnd],
        visit: &mut impl FnMut(&mut PlanSearch, Node) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for &(rest, leader) in outcomes {
            let node = Node { leader, ..node.with(trick.suit, rest) };
            let Some(thrower) = trick.thrower else {
                visit(self, node)?;
                continue;
            };
            for suit in 0..4 {
                let class = Rc::clone(&self.classes[node.suits[suit]]);
                for &rest in &class.options.throws[side(thrower)] {
                    visit(self, node.with(suit, rest))?;
                }
            }
        }
        Continue(())
    }
}

/// Each way in which the defenders can begin a trick, the most promising first.
pub(super) fn tricks(
    node: Node,
    classes: &[Rc<HiddenClass>; 4],
) -> impl Iterator<Item = (Node, Trick<'_>)> {
    let leader = side(node.leader);
    let mut order = [0, 1, 2, 3];
    order.sort_by_key(|&suit| Reverse(classes[suit].promise[leader]));
    order.into_iter().flat_map(move |suit| {
        // A void right throws before the declarer plays, and a void left after.
        let void = classes[suit].void();
        let (early, thrower) = if node.leader == Left { (void, None) } else { (None, void) };
        let throws = (0..4).filter(move |_| early.is_some()).flat_map(move |other| {
            classes[other].options.throws[side(Right)]
                .iter()
                .map(move |&rest| node.with(other, rest))
        });
        let nodes = throws.chain(early.is_none().then_some(node));
        classes[suit].options.leads[leader].iter().flat_map(move |lead| {
            nodes.clone().map(move |node| (node, Trick { suit, lead, thrower }))
        })
    })
}
