//! Picks the likely best plan from a sample of layouts, by racing.
//!
//! All the entrants are tried on the same few layouts. Those that are almost surely behind the
//! leader drop out, the rest get more layouts, and so on until one is left.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::exact;
use super::plan::{BestPlan, Payoff, Plan, Twelve};
use super::sample::{self, Average};
use crate::preferans::odds::Counts;
use crate::preferans::{Cards, Player, TrickSolver};
use crate::{Cancelled, Progress};

const FIRST_SAMPLE: usize = 4;

/// One hand's sample, which all its races share.
pub(super) struct Race<'a> {
    hand: Twelve,
    progress: &'a Progress,
    layouts: Vec<Cards>,
    /// Each plan's tricks in the first so many of the layouts.
    tricks: FxHashMap<Plan, Vec<u8>>,
}

impl<'a> Race<'a> {
    pub fn new(hand: Twelve, progress: &'a Progress) -> Race<'a> {
        Race { hand, progress, layouts: Vec::new(), tricks: FxHashMap::default() }
    }

    /// The best of `plans` with the best of `payoffs`, with a regret of at most `tolerance`.
    pub fn run(
        &mut self,
        solver: &mut TrickSolver,
        plans: &[Plan],
        payoffs: &[Payoff],
        tolerance: f64,
    ) -> Result<Option<BestPlan>, Cancelled> {
        let mut field = plans.iter().copied().cartesian_product(payoffs).collect_vec();
        field.retain(|(plan, payoff)| plan.strain == payoff.strain());
        let (mut size, mut regret) = (FIRST_SAMPLE, 0.0);
        loop {
            let Some(leader) = self.leader(solver, &mut field, size)? else { return Ok(None) };
            // Each may drop out at a cost of its share of the tolerance that is left.
            let (plan, payoff) = field[leader];
            let rivals = (0..field.len()).filter(|&at| at != leader);
            let mut rivals = rivals
                .map(|at| (self.lead((plan, payoff), field[at], size).regret(), at))
                .sorted_by(|a, b| b.0.total_cmp(&a.0))
                .collect_vec();
            while let Some(&(cost, _)) = rivals.last()
                && cost * rivals.len() as f64 <= tolerance - regret
            {
                regret += cost;
                rivals.pop();
            }
            if rivals.is_empty() {
                return Ok(Some(BestPlan {
                    plan,
                    place: payoff.place,
                    regret,
                    counts: Counts::default(),
                }));
            }
            let staying = rivals.into_iter().map(|(_, at)| at).chain([leader]).sorted();
            field = staying.map(|at| field[at]).collect();
            size += size / 2;
            if size >= sample::largest(&self.hand, plan.strain) {
                return self.by_counting(solver, &field, payoffs, regret);
            }
        }
    }

    /// The place of the entrant that does best in the first `size` layouts.
    ///
    /// A declarer on lead enters as if he saw the layout first, which flatters him. Only if he
    /// gets to the front is he replaced by an entrant for each blind first card.
    fn leader(
        &mut self,
        solver: &mut TrickSolver,
        field: &mut Vec<(Plan, &Payoff)>,
        size: usize,
    ) -> Result<Option<usize>, Cancelled> {
        loop {
            field.iter().try_for_each(|&(plan, _)| self.extend(solver, plan, size))?;
            let total = |&(plan, payoff): &(Plan, &Payoff)| -> i64 {
                self.tricks[&plan][..size].iter().map(|&t| payoff.shares[usize::from(t)]).sum()
            };
            let Some(at) = field.iter().map(|entrant| -total(entrant)).position_min() else {
                return Ok(None);
            };
            let (plan, payoff) = field[at];
            if plan.first.is_some() || self.hand.leader != Player::Declarer {
                return Ok(Some(at));
            }
            field.splice(
                at..=at,
                self.hand.with_first_cards(plan).into_iter().map(|plan| (plan, payoff)),
            );
        }
    }

    fn extend(
        &mut self,
        solver: &mut TrickSolver,
        plan: Plan,
        size: usize,
    ) -> Result<(), Cancelled> {
        if self.layouts.len() < size {
            self.layouts = sample::layouts(&self.hand, 0).take(4 * size).collect();
        }
        let (start, tricks) = (self.hand.start(plan), self.tricks.entry(plan).or_default());
        for &left in self.layouts[..size].iter().skip(tricks.len()) {
            self.progress.check()?;
            tricks.push(solver.count(&start, left, tricks.last().copied()));
        }
        Ok(())
    }

    /// How far one entrant is ahead of another in the first `size` layouts.
    fn lead(&self, ahead: (Plan, &Payoff), behind: (Plan, &Payoff), size: usize) -> Average {
        let pairs = self.tricks[&ahead.0].iter().zip(&self.tricks[&behind.0]).take(size);
        let gaps = pairs.map(|(&a, &b)| (ahead.1.whists(a) - behind.1.whists(b), 1.0));
        Average::of(gaps, ahead.1.swing().max(behind.1.swing()))
    }

    /// Ends a race that is too close for any sample.
    fn by_counting(
        &self,
        solver: &mut TrickSolver,
        field: &[(Plan, &Payoff)],
        payoffs: &[Payoff],
        regret: f64,
    ) -> Result<Option<BestPlan>, Cancelled> {
        let plans = field.iter().flat_map(|&(plan, _)| match plan.first {
            None => self.hand.with_first_cards(plan),
            Some(_) => vec![plan],
        });
        let counted: Vec<_> = (plans.unique())
            .map(|plan| Ok((plan, exact::count(solver, &self.hand.start(plan), self.progress)?)))
            .try_collect()?;
        Ok(BestPlan::best(payoffs, &counted).map(|best| BestPlan { regret, ..best }))
    }
}
