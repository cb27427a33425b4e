//! An evenly spread sample of the layouts, and what its average says.
//!
//! The layouts stand in an order that keeps like ones together: by the suits' splits, then by the
//! cards. The sample starts at a random place and goes round in steps of the golden ratio, so it is
//! evenly spread whatever its size, and in the end takes each layout once.

use std::ops::Range;

use itertools::{Itertools, iproduct};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::super::polytope::gcd;
use crate::preferans::Cards;
use crate::preferans::odds::{splits, subsets};
use crate::{Cancelled, Progress, parallel};

/// An average is within this many standard errors of the truth 95 times in 100.
const ERRORS_IN_MARGIN: f64 = 1.96;
/// A small sample can miss a rare outcome altogether, so its error is as if one more value had
/// been off by this loss: that of a first trick.
const SWING: f64 = 2.0;
/// A thread takes so many parts of a job, at most, one at a time.
const PARTS: usize = 32;

pub(super) struct Sample {
    /// Left's cards in each layout.
    layouts: Vec<Cards>,
    start: u64,
    step: u64,
}

/// An average loss, and its standard error.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    pub loss: f64,
    pub error: f64,
}

impl Estimate {
    pub fn margin(self) -> f64 {
        ERRORS_IN_MARGIN * self.error
    }

    /// With so much `more` margin.
    pub fn widened(self, more: f64) -> Estimate {
        Estimate { error: self.error + more / ERRORS_IN_MARGIN, ..self }
    }

    /// The size of sample to try after this `size`, to narrow the margin to `within`. A small
    /// sample is a poor guide to that, so it grows by steps.
    pub fn next_size(self, size: usize, within: f64) -> usize {
        if self.margin() <= within {
            return size;
        }
        // Even spread makes the margin shrink a little faster than the root of the size.
        let excess = self.margin() / within;
        (size as f64 * (1.1 * excess * excess.sqrt()).min(4.0)).ceil() as usize
    }
}

impl Sample {
    /// It depends only on the `unseen` cards.
    pub fn new(unseen: Cards) -> Sample {
        let mut layouts = Vec::new();
        for split in splits(unseen) {
            let suit = |at: usize| subsets(unseen.0.to_le_bytes()[at], split.left[at]);
            let [a, b, c, d] = [0, 1, 2, 3].map(|at| suit(at).collect_vec());
            let left = |(&a, &b, &c, &d)| Cards(u32::from_le_bytes([a, b, c, d]));
            layouts.extend(iproduct!(&a, &b, &c, &d).map(left));
        }
        let all = layouts.len() as i64;
        let golden = (all as f64 * 0.618_033_988_75) as i64;
        let step = (golden..).find(|&step| gcd(step, all) == 1).unwrap_or(1) as u64;
        let start = ChaCha8Rng::seed_from_u64(unseen.0.into()).random_range(0..all as u64);
        Sample { layouts, start, step }
    }

    /// The size at which the sample has every layout.
    pub fn whole(&self) -> usize {
        self.layouts.len()
    }

    /// For each job, `work` on left's cards in that range of the sample, on all threads.
    pub fn map<Job: Sync, State, Out: Send + Serialize + DeserializeOwned>(
        &self,
        jobs: &[(Job, Range<usize>)],
        progress: &Progress,
        state: impl Fn() -> State + Sync + Send,
        work: impl Fn(&mut State, &Job, Cards) -> Out + Sync + Send,
    ) -> Result<Vec<Vec<Out>>, Cancelled> {
        // Neighbours in the order share most endings, so a thread takes a run of them.
        let mut parts = Vec::new();
        for (job, (_, range)) in jobs.iter().enumerate() {
            let draws = self.in_order(range.start..range.end.min(self.whole()));
            let size = draws.len().div_ceil(PARTS).max(1);
            parts.extend(draws.chunks(size).map(|draws| (job, draws.to_vec())));
        }
        let mut results = jobs.iter().map(|_| Vec::new()).collect_vec();
        if parts.is_empty() {
            return Ok(results);
        }
        progress.start(parts.iter().map(|part| part.1.len() as u64).sum());
        let found = parallel::map(progress, &parts, state, |state, (job, draws)| {
            let one = |&draw: &usize| {
                let result = work(state, &jobs[*job].0, self.layouts[self.place(draw)]);
                progress.advance(1).map(|()| (*job, draw, result))
            };
            draws.iter().map(one).collect::<Result<Vec<_>, _>>()
        })?;
        for (job, _, result) in found.into_iter().flatten().sorted_by_key(|found| found.1) {
            results[job].push(result);
        }
        Ok(results)
    }

    /// From the `losses` in the first so many layouts of the sample. What like layouts share adds
    /// nothing to the error, so it is judged by the differences between neighbours.
    pub fn average(&self, losses: &[f64]) -> Estimate {
        let size = losses.len() as f64;
        let neighbours = self.in_order(0..losses.len()).into_iter().tuple_windows();
        let spread: f64 = neighbours.map(|(a, b)| (losses[a] - losses[b]).powi(2) / 2.0).sum();
        let unsampled = 1.0 - size / self.whole() as f64;
        let error = ((spread + SWING * SWING) * unsampled).sqrt() / size;
        Estimate { loss: losses.iter().sum::<f64>() / size, error }
    }

    fn place(&self, draw: usize) -> usize {
        ((self.start + draw as u64 * self.step) % self.whole() as u64) as usize
    }

    fn in_order(&self, draws: Range<usize>) -> Vec<usize> {
        draws.sorted_by_cached_key(|&draw| self.place(draw)).collect()
    }
}
