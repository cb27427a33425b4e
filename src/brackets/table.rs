//! From a completion to its index and back, keeping one row of big numbers.
//!
//! An opener's *delay* is the number of closed holes before it. Delays never fall, and each is at
//! most its opener's *slack*, which never falls either. The row of opener `j` holds at `d` the
//! number of ways to place openers `j..` with delays of at least `d`.
//!
//! Row `j` is the suffix sums of row `j + 1`, up to the slack of `j`. Done in place, that leaves the
//! rest of the old row standing, so subtraction brings row `j + 1` back and no row need be stored.

use num_bigint::BigUint;

use crate::{Cancelled, Progress};

#[derive(Clone, Debug)]
pub(super) struct Table {
    slacks: Vec<usize>,
    row: Vec<BigUint>,
}

impl Table {
    /// The table at the row of the first opener.
    pub(super) fn new(deadlines: &[u32], progress: &Progress) -> Result<Table, Cancelled> {
        Table::build(deadlines, progress, |_, _| {})
    }

    /// How many completions come before the one with its openers in these holes.
    pub(super) fn index(
        deadlines: &[u32],
        openers: &[u32],
        progress: &Progress,
    ) -> Result<BigUint, Cancelled> {
        let delay = |opener: usize| openers[opener] as usize - opener;
        let mut index = BigUint::ZERO;
        Table::build(deadlines, progress, |opener, row| {
            // Those that agree up to this opener and place it sooner.
            index += &row[opener.checked_sub(1).map_or(0, delay)] - &row[delay(opener)];
        })?;
        Ok(index)
    }

    fn build(
        deadlines: &[u32],
        progress: &Progress,
        mut visit: impl FnMut(usize, &[BigUint]),
    ) -> Result<Table, Cancelled> {
        let slacks: Vec<usize> =
            deadlines.iter().enumerate().map(|(opener, &hole)| hole as usize - opener).collect();
        let mut row = vec![BigUint::from(1_u8); slacks.last().map_or(1, |slack| slack + 1)];
        progress.start(slacks.len() as u64);
        for (opener, &slack) in slacks.iter().enumerate().rev() {
            for delay in (0..slack).rev() {
                let (sooner, later) = row.split_at_mut(delay + 1);
                sooner[delay] += &later[0];
            }
            visit(opener, &row);
            progress.advance(1)?;
        }
        Ok(Table { slacks, row })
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
        let mut walks: Vec<_> = indices.into_iter().map(|index| (index, 0, Vec::new())).collect();
        progress.start(self.slacks.len() as u64);
        for (opener, &slack) in self.slacks.iter().enumerate() {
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
        Ok(walks.into_iter().map(|(_, _, holes)| holes).collect())
    }
}
