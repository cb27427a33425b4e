//! A good plan against many discards, found without proving that it is the best.
//!
//! To show that no other discard would serve the declarer, the defenders need only some defence
//! that holds each of them down. So they keep to a best plan against the few discards in question,
//! and among the cards that do, take one that leaves the most other discards catchable.

use std::cmp::Reverse;
use std::ops::ControlFlow::{Break, Continue};

use super::cache::Cache;
use super::plans::Discards;
use super::search::{Node, PlanSearch, Trick, tricks};
use super::store::PlansId;

pub(super) struct Greedy {
    /// How many of the likeliest leads are played out at each node.
    tries: usize,
    known: Cache<(Node, Discards), Discards>,
}

impl Greedy {
    pub fn new(tries: usize) -> Greedy {
        Greedy { tries, known: Cache::new() }
    }

    /// What one plan catches. Some plan is known to catch all of `must`, and this one does.
    pub fn catch(&mut self, search: &mut PlanSearch, node: Node, must: Discards) -> Discards {
        let catchable = search.catchable(node);
        let (hope, must) = (catchable | !node.possible, must & catchable);
        if catchable == must || catchable.is_power_of_two() {
            return hope;
        }
        let key = (search.narrowed(node.within(catchable)), must);
        let caught = self.known.get(&key).unwrap_or_else(|| {
            let caught = self.explore(search, key.0, must);
            self.known.put(key, caught);
            caught
        });
        caught & hope
    }

    /// As `catch`, once a trick has begun.
    pub fn catch_in(
        &mut self,
        search: &mut PlanSearch,
        node: Node,
        trick: Trick<'_>,
        must: Discards,
    ) -> Discards {
        let mut caught: Discards = !0;
        let _ = search.each_answer(node, trick, &mut |search, node, outcomes| {
            let node = node.within(caught);
            let mut best: Option<(u32, Node)> = None;
            let _ = search.each_outcome(node, trick, outcomes, &mut |search, node| {
                let escaping = node.possible & !search.catchable(node);
                if must & escaping == 0
                    && best.is_none_or(|(least, _)| escaping.count_ones() < least)
                    && search.plans(node.within(must)) == PlansId::CAUGHT
                {
                    best = Some((escaping.count_ones(), node));
                }
                if matches!(best, Some((0, _))) { Break(()) } else { Continue(()) }
            });
            caught &= best.map_or(!node.possible, |(_, node)| self.catch(search, node, must));
            Continue(())
        });
        caught
    }

    fn explore(&mut self, search: &mut PlanSearch, node: Node, must: Discards) -> Discards {
        let (mut best, mut tries) = (must | !node.possible, self.tries);
        let one_of = search.store.one_of(must);
        // Whether to go on.
        let mut attempt = |search: &mut PlanSearch, hope: Discards, node: Node, trick| {
            if hope.count_ones() > best.count_ones()
                && (must.count_ones() < 2
                    || search.improve(one_of, node.within(must), trick) == PlansId::CAUGHT)
            {
                let caught = hope & self.catch_in(search, node.within(hope), trick, must);
                best = std::cmp::max_by_key(caught, best, |caught| caught.count_ones());
                tries -= 1;
            }
            tries > 0 && best != !0
        };

        // A lead that lets no discard escape cannot be outranked, so it is tried at once.
        let classes = search.classes.all(node.suits);
        let mut later = Vec::new();
        let go_on = tricks(node, &classes).all(|(node, trick)| {
            match search.hope(node, trick, |_, hope| must & !hope == 0) {
                Some(Discards::MAX) => return attempt(search, !0, node, trick),
                hope => later.extend(hope.map(|hope| (hope, node, trick))),
            }
            true
        });
        later.sort_by_key(|&(hope, ..)| Reverse(hope.count_ones()));
        let _ = go_on
            && later.into_iter().all(|(hope, node, trick)| attempt(search, hope, node, trick));
        best
    }
}
