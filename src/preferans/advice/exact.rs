//! Proves that no other plan beats a known one, counting few of them to the end.
//!
//! Plans that keep the same suit lengths form a group. A declarer who may play any card that some
//! plan of the group keeps, and who picks his first card after seeing the layout, does at least as
//! well as each of them. If even he falls short, the whole group does. If not, the group is divided,
//! and its parts start from what was proved of him.

use std::hash::Hash;
use std::rc::Rc;

use itertools::Itertools;

use super::plan::{BestPlan, Payoff, Plan, Twelve};
use crate::preferans::odds::{Bounds, Counts, splits, total};
use crate::preferans::tricks::Start;
use crate::preferans::{Card, Cards, TrickSolver};
use crate::{Cancelled, Progress};

/// A plan's tricks in all the layouts.
pub(super) fn count(
    solver: &mut TrickSolver,
    start: &Start,
    progress: &Progress,
) -> Result<Counts, Cancelled> {
    let counts = unknown(start.unseen).into_iter();
    counts
        .map(|mut split| split.count(solver, start, progress))
        .process_results(|counts| total(counts))
}

fn unknown(unseen: Cards) -> Vec<Bounds> {
    splits(unseen).iter().map(|split| Bounds::new(unseen, split)).collect()
}

/// The plans for `payoffs` but those `counted`, in groups.
pub(super) fn groups(
    hand: &Twelve,
    payoffs: &[Payoff],
    counted: &[(Plan, Counts)],
) -> Vec<Vec<Plan>> {
    let plans = hand.plans(payoffs).into_iter().flat_map(|plan| hand.with_first_cards(plan));
    let plans = plans.filter(|plan| counted.iter().all(|(known, _)| known != plan)).collect_vec();
    grouped(&plans, |plan| (plan.strain, plan.discard.iter().map(Card::suit).collect_vec()))
}

/// The best decision so far, for other plans to beat.
#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    hand: Twelve,
    payoffs: &'a [Payoff],
    total: i64,
    /// That of its contract, or for a bid the lowest that it misses in most layouts, if that is lower.
    threshold: u8,
}

impl<'a> Record<'a> {
    /// At least one of the plans `counted` must suit one of the `payoffs`.
    pub fn new(hand: Twelve, payoffs: &'a [Payoff], counted: &[(Plan, Counts)]) -> Record<'a> {
        let best = BestPlan::best(payoffs, counted).expect("a plan has been counted");
        let payoff = &payoffs[best.place - payoffs[0].place];
        let layouts: u64 = best.counts.iter().sum();
        let mostly_missed =
            |&need: &u8| 2 * best.counts[..need.into()].iter().sum::<u64>() > layouts;
        let threshold = (1..payoff.threshold).find(mostly_missed).unwrap_or(payoff.threshold);
        Record { hand, payoffs, total: payoff.total(&best.counts), threshold }
    }

    /// The best plan of `group` with its counts, if it beats the record.
    pub fn challenge(
        mut self,
        solver: &mut TrickSolver,
        group: &[Plan],
        progress: &Progress,
    ) -> Result<Option<(Plan, Counts)>, Cancelled> {
        let mut found = None;
        let mut pending = vec![(group.to_vec(), Rc::new(unknown(self.hand.unseen)))];
        while let Some((group, known)) = pending.pop() {
            let start = self.relaxed(&group);
            let mut bounds = known.iter().map(|split| split.restricted(&start)).collect_vec();
            let Some(ceiling) = self.ceiling(solver, &start, &mut bounds, progress)? else {
                continue;
            };
            if let [plan] = group[..] {
                let counts = bounds.iter_mut().map(|split| split.count(solver, &start, progress));
                found = Some((plan, counts.process_results(|counts| total(counts))?));
                self.total = ceiling;
                continue;
            }
            let parts = match start.first == group[0].first {
                true => grouped(&group, |plan| plan.discard),
                false => grouped(&group, |plan| plan.first),
            };
            let known = Rc::new(bounds);
            pending.extend(parts.into_iter().rev().map(|part| (part, Rc::clone(&known))));
        }
        Ok(found)
    }

    /// A declarer with all the options of `group`.
    fn relaxed(&self, group: &[Plan]) -> Start {
        let mut start = self.hand.start(group[0]);
        for other in group.iter().map(|&plan| self.hand.start(plan)) {
            start.spare = start.spare | (other.hand - start.hand);
            start.first = start.first.filter(|_| start.first == other.first);
        }
        start
    }

    /// His best total, unless it is no more than the record. That is mostly plain long before every
    /// layout is counted, so the bounds are tightened by one threshold of tricks at a time.
    fn ceiling(
        &self,
        solver: &mut TrickSolver,
        start: &Start,
        bounds: &mut [Bounds],
        progress: &Progress,
    ) -> Result<Option<i64>, Cancelled> {
        let payoffs = self.payoffs.iter().filter(|payoff| payoff.strain() == start.contract);
        let mut counts = total(bounds.iter().map(|split| split.at_best(start.contract)));
        let mut undecided = (1..=start.hand.len() as u8).collect_vec();
        loop {
            let totals = payoffs.clone().map(|payoff| (payoff.total(&counts), payoff));
            let best = totals.max_by_key(|&(total, _)| total);
            let Some((ceiling, payoff)) = best.filter(|&(total, _)| total > self.total) else {
                return Ok(None);
            };
            let Some(need) = self.next_threshold(payoff, &undecided) else {
                return Ok(Some(ceiling));
            };
            undecided.retain(|&other| other != need);
            for split in bounds.iter_mut() {
                let before = split.at_best(start.contract);
                split.decide(solver, start, need, progress)?;
                let after = split.at_best(start.contract);
                counts = std::array::from_fn(|at| counts[at] + after[at] - before[at]);
                if payoffs.clone().all(|payoff| payoff.total(&counts) <= self.total) {
                    return Ok(None);
                }
            }
        }
    }

    /// The threshold most likely to lower the total of `payoff`, if any still can.
    fn next_threshold(&self, payoff: &Payoff, undecided: &[u8]) -> Option<u8> {
        // To fail at the record's level is to fail at all higher ones, so the climb starts there.
        let mut climb = self.threshold.min(payoff.threshold)..=payoff.threshold;
        let matters = |&need: &u8| payoff.whists(need) != payoff.whists(need - 1);
        climb.find(|need| undecided.contains(need)).or_else(|| {
            let thresholds = undecided.iter().copied().filter(matters);
            thresholds.min_by_key(|need| need.abs_diff(payoff.threshold))
        })
    }
}

/// `plans` by their `key`, in the order in which the keys first appear.
fn grouped<K: Eq + Hash>(plans: &[Plan], key: impl Fn(&Plan) -> K) -> Vec<Vec<Plan>> {
    let mut groups = plans.iter().copied().into_group_map_by(&key);
    plans.iter().filter_map(|plan| groups.remove(&key(plan))).collect()
}
