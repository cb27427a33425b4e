//! Counting from both ends at once.
//!
//! Numbers grow with the holes passed, so two half-patterns take half the work of the whole, and
//! each has a thread to itself.

use std::collections::VecDeque;

use num_bigint::BigUint;

use super::completions::Holes;
use crate::{Cancelled, Progress};

/// Fewer holes are not worth a second thread.
const PARALLEL_FROM: usize = 1000;

pub(super) fn count(
    signs: &[u8],
    holes: &Holes,
    progress: &Progress,
) -> Result<BigUint, Cancelled> {
    let half = holes.positions.len() / 2;
    let middle = holes.positions.get(half).map_or(0, |&at| at as usize);
    let (head, tail) = signs.split_at(middle);
    progress.start(work(half) + work(holes.positions.len() - half));
    let left = || Depths::after(head.iter(), b'(', progress);
    let right = || Depths::after(tail.iter().rev(), b')', progress);
    let (left, right) = if holes.positions.len() < PARALLEL_FROM {
        (left(), right())
    } else {
        rayon::join(left, right)
    };
    let (left, right) = (left?, right?);
    // The length is even, so the depths of the two halves have one parity.
    let lowest = left.lowest.max(right.lowest);
    Ok(left.from(lowest).zip(right.from(lowest)).map(|(left, right)| left * right).sum())
}

/// Hole number `n` costs about `n` additions of `n` bits.
fn work(holes: usize) -> u64 {
    (1..=holes as u64).map(|hole| hole * hole).sum()
}

/// The ways to fill some signs so that they end at depth `lowest`, `lowest + 2`, and so on.
struct Depths {
    lowest: usize,
    ways: VecDeque<BigUint>,
}

impl Depths {
    fn after<'a>(
        signs: impl Iterator<Item = &'a u8>,
        opening: u8,
        progress: &Progress,
    ) -> Result<Depths, Cancelled> {
        let mut depths = Depths { lowest: 0, ways: VecDeque::from([BigUint::from(1_u8)]) };
        let mut holes = 0;
        for &sign in signs {
            if sign == b'?' {
                depths.branch();
                holes += 1;
                progress.advance(holes * holes)?;
            }
            if sign == opening {
                depths.lowest += 1;
            } else {
                depths.close();
            }
        }
        Ok(depths)
    }

    /// Lets each way also go two deeper, which turns the closing that follows into an opening.
    fn branch(&mut self) {
        self.ways.push_back(BigUint::ZERO);
        let mut ways = self.ways.iter_mut().rev();
        let Some(mut deeper) = ways.next() else { return };
        for shallower in ways {
            *deeper += &*shallower;
            deeper = shallower;
        }
    }

    fn close(&mut self) {
        if self.lowest == 0 {
            self.ways.pop_front();
            self.lowest = 2;
        }
        self.lowest -= 1;
    }

    fn from(&self, depth: usize) -> impl Iterator<Item = &BigUint> {
        self.ways.iter().skip((depth - self.lowest) / 2)
    }
}
