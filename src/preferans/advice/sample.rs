//! Random layouts, and what their average says.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::exact;
use super::plan::{BestPlan, Payoff, Twelve};
use crate::preferans::odds::{Counts, choose};
use crate::preferans::{Cards, Contract, TrickSolver};
use crate::{Cancelled, Progress};

/// An average is within this many standard errors of the truth 95 times in 100.
pub(super) const ERRORS_IN_MARGIN: f64 = 1.96;
/// The most of an estimate's margin that may go to choosing a plan that is not quite the best.
pub(super) const REGRET_SHARE: f64 = 0.5;
/// The layouts in which an estimate first scores a plan.
pub(super) const FIRST_ESTIMATE: usize = 64;

/// Endless random hands for left. They depend only on the cards and on `stream`, and different
/// streams are independent.
pub(super) fn layouts(hand: &Twelve, stream: u64) -> impl Iterator<Item = Cards> + use<> {
    let mut rng =
        ChaCha8Rng::seed_from_u64(u64::from(hand.twelve.0) << 32 | u64::from(hand.unseen.0));
    rng.set_stream(stream);
    let mut cards = Vec::from_iter(hand.unseen.iter());
    let half = cards.len() / 2;
    std::iter::repeat_with(move || {
        cards.partial_shuffle(&mut rng, half).0.iter().copied().collect()
    })
}

/// The size of sample that costs about as much as counting every layout.
pub(super) fn largest(hand: &Twelve, strain: Contract) -> usize {
    let size = hand.unseen.len() as u8;
    (choose(size, size / 2) as usize).min(if strain == Contract::Misere { 60_000 } else { 4_000 })
}

/// The decision with its tricks counted in `size` layouts that had no part in choosing it, or
/// in all of them if that is as quick.
pub(super) fn count(
    solver: &mut TrickSolver,
    hand: &Twelve,
    decision: BestPlan,
    size: usize,
    progress: &Progress,
) -> Result<BestPlan, Cancelled> {
    let (start, mut counts, mut guess) = (hand.start(decision.plan), decision.counts, None);
    let (counted, largest) = (counts.iter().sum::<u64>() as usize, largest(hand, start.contract));
    if counted >= largest {
        return Ok(decision);
    }
    if size >= largest {
        return Ok(BestPlan { counts: exact::count(solver, &start, progress)?, ..decision });
    }
    // Stream 0 is for choosing the plan.
    for left in layouts(hand, 1).take(size).skip(counted) {
        progress.check()?;
        let tricks = solver.count(&start, left, guess);
        counts[usize::from(tricks)] += 1;
        guess = Some(tricks);
    }
    Ok(BestPlan { counts, ..decision })
}

/// The standard error of the average that [`count`] gives for `payoff`.
pub(super) fn error(hand: &Twelve, payoff: &Payoff, counts: &Counts) -> f64 {
    if counts.iter().sum::<u64>() as usize >= largest(hand, payoff.strain()) {
        return 0.0;
    }
    let values = (0..).zip(counts).map(|(tricks, &times)| (payoff.whists(tricks), times as f64));
    Average::of(values, payoff.swing()).error
}

/// The size of sample to try next, if this `size` has too great an `error` for the `margin`.
pub(super) fn larger(size: usize, error: f64, margin: f64) -> Option<usize> {
    let excess = ERRORS_IN_MARGIN * error / margin;
    (excess > 1.0).then(|| (1.05 * excess * excess * size as f64).ceil() as usize)
}

/// The mean of a sample, and its standard error.
#[derive(Clone, Copy, Debug)]
pub(super) struct Average {
    pub mean: f64,
    pub error: f64,
}

impl Average {
    /// From values and how often each came. A small sample can miss a rare outcome altogether, so
    /// the error is as if one more value had been off by `swing`.
    pub fn of(values: impl Iterator<Item = (f64, f64)>, swing: f64) -> Average {
        let (mut size, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for (value, times) in values {
            size += times;
            sum += times * value;
            squares += times * value * value;
        }
        let spread = (squares - sum * sum / size).max(0.0) + swing * swing;
        Average { mean: sum / size, error: spread.sqrt() / size }
    }

    /// For the lead of one choice over another: what is lost on average by trusting it, since the
    /// truth may be below 0. The curve is fitted to the normal loss function, from above.
    pub fn regret(self) -> f64 {
        let z = self.mean / self.error;
        if self.error > 0.0 { 0.4 * self.error * (-z * (1.2 + 0.34 * z)).exp() } else { 0.0 }
    }
}
