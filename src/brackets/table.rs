//! From a completion to its index and back, keeping one row of big numbers.
//!
//! An opener's *delay* is the number of closed holes before it. Delays never fall, and each is at
//! most its opener's *slack*, which never falls either. The row of opener `j` holds at `d` the
//! number of ways to place openers `j..` with delays of at least `d`. For `??????`:
//!
//! ```text
//! opener  slack   row
//!   2       2     3 2 1
//!   1       1     5 2
//!   0       0     5          five completions
//! ```
//!
//! Row `j` is the suffix sums of row `j + 1`, up to the slack of `j`. Done in place, that leaves the
//! rest of the old row standing, so subtraction brings row `j + 1` back and no row need be stored.
//!
//! The openers in the pattern's last run of holes need no rows: a [`Ballot`] counts their ways.

use num_bigint::BigUint;

use super::ballot::Ballot;
use crate::{Cancelled, Progress};

#[derive(Clone, Debug)]
pub(super) struct DelayTable {
    slacks: Vec<usize>,
    /// The first opener of the last run, and the ways to fill that run with no delay before it.
    run: usize,
    ballot: Ballot,
    /// The opener whose row this is. The completions in the table delay none before it.
    first: usize,
    row: Vec<BigUint>,
}

/// The first opener of the last run of holes. In a run each slack is one more than the last, until
/// they reach the number of closers.
pub(super) fn last_run(deadlines: &[u32]) -> usize {
    let steps = deadlines.windows(2).rev().map(|pair| pair[1] - pair[0] - 1);
    let mut before = steps.skip_while(|&step| step == 0).skip_while(|&step| step == 1);
    before.next().map_or(0, |_| before.count() + 1)
}

impl DelayTable {
    /// The table of all completions.
    pub(super) fn new(deadlines: &[u32], progress: &Progress) -> Result<DelayTable, Cancelled> {
        let mut table = DelayTable::of_last_run(deadlines, progress)?;
        while table.first > 0 {
            table.add_opener(progress)?;
        }
        Ok(table)
    }

    /// The smallest table that holds the completion at `index`, if there is one.
    pub(super) fn reaching(
        deadlines: &[u32],
        index: &BigUint,
        progress: &Progress,
    ) -> Result<Option<DelayTable>, Cancelled> {
        let mut table = DelayTable::of_last_run(deadlines, progress)?;
        while table.first > 0 && table.count() <= index {
            table.add_opener(progress)?;
        }
        Ok((index < table.count()).then_some(table))
    }

    /// How many completions come before the one with its openers in these holes.
    pub(super) fn index(
        deadlines: &[u32],
        openers: &[u32],
        progress: &Progress,
    ) -> Result<BigUint, Cancelled> {
        let delay = |opener: usize| openers[opener] as usize - opener;
        let delay_before = |opener: usize| opener.checked_sub(1).map_or(0, delay);
        let mut table = DelayTable::of_last_run(deadlines, progress)?;
        // For each opener, add the completions that agree up to it and place it sooner.
        let mut index = BigUint::ZERO;
        let mut ballot = table.ballot_after(delay_before(table.run));
        for opener in table.run..openers.len() {
            for _ in delay_before(opener)..delay(opener) {
                index += ballot.close().ways();
            }
            ballot = ballot.close();
        }
        while delay_before(table.first) > 0 {
            table.add_opener(progress)?;
            index += &table.row[delay_before(table.first)] - &table.row[delay(table.first)];
        }
        Ok(index)
    }

    fn of_last_run(deadlines: &[u32], progress: &Progress) -> Result<DelayTable, Cancelled> {
        let slacks: Vec<usize> =
            deadlines.iter().enumerate().map(|(opener, &hole)| hole as usize - opener).collect();
        let run = last_run(deadlines);
        let slack =
            |opener: Option<usize>| opener.and_then(|at| slacks.get(at)).map_or(0, |&it| it);
        let closers = slack(slacks.len().checked_sub(1));
        let ballot = Ballot::new(slacks.len() - run, closers, slack(Some(run)));
        progress.start(run as u64);
        progress.check()?;
        let (mut delayed, mut row) = (ballot.clone(), vec![ballot.ways()]);
        for _ in 0..slack(run.checked_sub(1)) {
            delayed.close();
            row.push(delayed.ways());
        }
        Ok(DelayTable { slacks, run, ballot, first: run, row })
    }

    fn add_opener(&mut self, progress: &Progress) -> Result<(), Cancelled> {
        self.first -= 1;
        for delay in (0..self.slacks[self.first]).rev() {
            let (sooner, later) = self.row.split_at_mut(delay + 1);
            sooner[delay] += &later[0];
        }
        progress.advance(1)
    }

    pub(super) fn count(&self) -> &BigUint {
        &self.row[0]
    }

    /// The openers' holes in the completion at each index, which must be below the count.
    pub(super) fn openers(
        mut self,
        indices: Vec<BigUint>,
        progress: &Progress,
    ) -> Result<Vec<Vec<u32>>, Cancelled> {
        let undelayed = Vec::from_iter(0..self.first as u32);
        let mut walks: Vec<_> =
            indices.into_iter().map(|index| (index, 0, undelayed.clone())).collect();
        progress.start((self.run - self.first + walks.len()) as u64);
        for opener in self.first..self.run {
            let slack = self.slacks[opener];
            // Delays never fall, so what lies below the least of them is not read again.
            let least = walks.iter().map(|&(_, delay, _)| delay).min().unwrap_or(slack);
            for delay in least..slack {
                let (sooner, later) = self.row.split_at_mut(delay + 1);
                sooner[delay] -= &later[0];
            }
            // The row now holds the ways to go on after each delay of this opener.
            for (index, delay, holes) in &mut walks {
                while *index >= self.row[*delay] {
                    *index -= &self.row[*delay];
                    *delay += 1;
                }
                holes.push((opener + *delay) as u32);
            }
            progress.advance(1)?;
        }
        let finish = |(index, delay, mut holes)| {
            self.fill_last_run(index, delay, &mut holes);
            progress.advance(1).map(|()| holes)
        };
        walks.into_iter().map(finish).collect()
    }

    fn fill_last_run(&self, mut index: BigUint, mut delay: usize, holes: &mut Vec<u32>) {
        let mut ballot = self.ballot_after(delay);
        while holes.len() < self.slacks.len() {
            let opened = ballot.close();
            let ways = opened.ways();
            if index < ways {
                holes.push((holes.len() + delay) as u32);
                ballot = opened;
            } else {
                index -= ways;
                delay += 1;
            }
        }
    }

    fn ballot_after(&self, delay: usize) -> Ballot {
        let mut ballot = self.ballot.clone();
        (0..delay).for_each(|_| drop(ballot.close()));
        ballot
    }
}
