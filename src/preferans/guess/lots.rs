//! The linear programmes: how each side should draw its lots.

use itertools::Itertools;
use microlp::ComparisonOp::{Eq, Le};
use microlp::OptimizationDirection::{Maximize, Minimize};
use microlp::{Problem, Solution};

use super::plans::{Discards, Plans, members};

/// A number for each discard in the list.
pub(super) type Weights = Vec<f64>;

/// Smaller differences of chance are rounding.
pub(super) const TOLERANCE: f64 = 1e-9;

pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The `weights` of only these `discards`, scaled to add up to 1; `None` if they have none.
pub(super) fn chances(weights: &[f64], discards: Discards) -> Option<Weights> {
    let kept = weights.iter().zip(0..).map(|(weight, at)| weight * f64::from(discards >> at & 1));
    // Scaled by the largest first, so that the sum cannot overflow.
    let most = kept.clone().fold(0.0, f64::max);
    let sum: f64 = kept.clone().map(|weight| weight / most).sum();
    (most > 0.0).then(|| kept.map(|weight| weight / most / sum).collect())
}

/// The discards that have some chance.
pub(super) fn drawn(odds: &[f64]) -> Discards {
    odds.iter().positions(|&chance| chance > 0.0).fold(0, |all, at| all | 1 << at)
}

/// What the declarer faces after one card of his, over one layout or many.
pub(super) struct Prospect {
    /// The discards that allow the card.
    pub discards: Discards,
    /// How each plan lets each discard escape, and in how many layouts they have these plans.
    pub layouts: Vec<(Vec<Weights>, f64)>,
    /// The length of the list.
    pub count: usize,
}

impl Prospect {
    pub fn new<'a>(
        discards: Discards,
        tally: impl IntoIterator<Item = (&'a Plans, u64)>,
        count: usize,
    ) -> Prospect {
        let layouts = tally.into_iter().map(|(plans, ways)| (plans.escapes(count), ways as f64));
        Prospect { discards, layouts: layouts.collect(), count }
    }

    /// The layouts in which the misère stands, when the defenders know the `odds`.
    pub fn made(&self, odds: &[f64]) -> f64 {
        dot(&self.made_by_discard(odds), odds)
    }

    /// The same for each discard, against a defence that is best for the `odds`.
    fn made_by_discard(&self, odds: &[f64]) -> Weights {
        let mut made = vec![0.0; self.count];
        for (plans, ways) in &self.layouts {
            let best = plans.iter().min_by(|a, b| dot(a, odds).total_cmp(&dot(b, odds)));
            made.iter_mut().zip(best.into_iter().flatten()).for_each(|(sum, x)| *sum += ways * x);
        }
        made
    }
}

/// The declarer's best chance of each discard with each card. With `odds`, the chance of each
/// discard is given, and some card must allow it. `None` if the arithmetic fails.
///
/// What he makes is the least of many linear functions, one for each defence. The programme starts
/// with few, and adds the best defence to each of its answers until none is new (Kelley's method).
pub(super) fn declarers_lot(cards: &[&Prospect], odds: Option<&[f64]>) -> Option<Vec<Weights>> {
    let mut problem = Problem::new(Maximize);
    let mut variables = Vec::new();
    for card in cards {
        let most = |at: usize| f64::from(card.discards >> at & 1);
        let chances = (0..card.count).map(|at| problem.add_var(0.0, (0.0, most(at))));
        let chances = chances.collect_vec();
        variables.push((chances, problem.add_var(1.0, (0.0, f64::INFINITY))));
    }
    let total = |at: usize| variables.iter().map(move |(chances, _)| (chances[at], 1.0));
    if let Some(odds) = odds {
        for (at, &chance) in odds.iter().enumerate() {
            problem.add_constraint(total(at), Eq, chance);
        }
    } else {
        problem.add_constraint((0..cards[0].count).flat_map(total), Eq, 1.0);
    }

    let mut lot = cards.iter().map(|card| vec![1.0; card.count]).collect_vec();
    let mut defences: Vec<(usize, Weights)> = Vec::new();
    loop {
        let known = defences.len();
        for (at, (chances, made)) in variables.iter().enumerate() {
            let defence = (at, cards[at].made_by_discard(&lot[at]));
            if !defences.contains(&defence) {
                let terms = members(cards[at].discards).map(|one| (chances[one], -defence.1[one]));
                problem.add_constraint(terms.chain([(*made, 1.0)]), Le, 0.0);
                defences.push(defence);
            }
        }
        if defences.len() == known {
            return Some(lot);
        }
        let solution = solve(&problem)?;
        for (lot, (chances, _)) in lot.iter_mut().zip(&variables) {
            *lot = chances.iter().map(|&chance| clean(solution.var_value(chance))).collect();
        }
    }
}

/// The defenders' chance of each of `plans`, so that no discard escapes more often than `bound`
/// lets it, and by the `odds` as few as can be.
pub(super) fn defenders_lot(plans: &[&Weights], bound: &[f64], odds: &[f64]) -> Option<Weights> {
    let mut problem = Problem::new(Minimize);
    let chances = plans.iter().map(|plan| problem.add_var(dot(plan, odds), (0.0, 1.0)));
    let chances = chances.collect_vec();
    problem.add_constraint(chances.iter().map(|&chance| (chance, 1.0)), Eq, 1.0);
    for (at, &most) in bound.iter().enumerate() {
        let escapes = chances.iter().zip(plans).map(|(&chance, plan)| (chance, plan[at]));
        problem.add_constraint(escapes, Le, most);
    }
    let solution = solve(&problem)?;
    Some(chances.iter().map(|&chance| clean(solution.var_value(chance))).collect())
}

fn solve(problem: &Problem) -> Option<Solution> {
    problem.solve().ok()?.into_solution().ok()
}

/// A chance without the noise in its last digits.
pub(super) fn clean(chance: f64) -> f64 {
    if chance < TOLERANCE { 0.0 } else { (chance * 1e13).round() / 1e13 }
}
