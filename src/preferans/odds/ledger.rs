//! The best of several attempts, found without counting the others to the end.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::attempt::Attempt;
use super::counter::Counter;
use super::pool::lock;
use super::splits::Split;
use crate::{Cancelled, Progress};

/// A count that can be put aside and taken up again.
struct Tally {
    attempt: Attempt,
    /// The splits still to count, the likeliest last.
    pending: Vec<Split>,
    lost: u64,
}

/// The counts of all attempts so far, shared by the threads.
#[derive(Default)]
pub(super) struct Ledger(Mutex<HashMap<Attempt, Arc<Mutex<Tally>>>>);

impl Ledger {
    /// The first of `attempts` that is caught least often, and in how many layouts.
    ///
    /// It always counts on with the attempt that has lost least so far. Losses only grow, so when
    /// that one is finished no other can beat it, and the others stay unfinished.
    pub fn best(
        &self,
        counter: &mut Counter,
        attempts: &[Attempt],
        progress: &Progress,
    ) -> Result<(usize, u64), Cancelled> {
        let tallies: Vec<_> =
            attempts.iter().map(|attempt| self.tally(attempt.canonical())).collect();
        let mut lost = vec![0; attempts.len()];
        loop {
            progress.check()?;
            let best = (0..lost.len()).min_by_key(|&at| lost[at]).unwrap_or(0);
            let tally = &mut *lock(&tallies[best]);
            // Another thread may have counted further meanwhile.
            if tally.lost == lost[best] {
                let Some(split) = tally.pending.pop() else { return Ok((best, tally.lost)) };
                tally.lost += counter.losses(&tally.attempt, &split).layouts;
            }
            lost[best] = tally.lost;
        }
    }

    fn tally(&self, attempt: Attempt) -> Arc<Mutex<Tally>> {
        let start =
            || Tally { attempt, pending: attempt.splits().into_iter().rev().collect(), lost: 0 };
        Arc::clone(lock(&self.0).entry(attempt).or_insert_with(|| Arc::new(Mutex::new(start()))))
    }
}
