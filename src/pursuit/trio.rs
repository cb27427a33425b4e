//! A round for three Wolves, on all threads.
//!
//! Three Wolves have up to 5 × 5 × 5 moves. But the cells that some move corners can be gathered
//! one Wolf at a time, in 5 + 5 + 5 unions: first over the steps of the third Wolf, for every pair
//! of spots of the other two; then over the second's steps; then over the first's. Each spot of the
//! third Wolf owns one stretch of the tables, so the threads share nothing that they write.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::board::Board;
use super::corner::Stretch;
use super::game::Unsolved;
use super::sweep::Sweep;
use crate::Progress;

/// Gathering pays once one placing in this many has news.
const BUSY: usize = 12;

impl Sweep<'_> {
    /// As [`Sweep::round`], for a caller that needs only the `safe` sets.
    pub(super) fn quick_round(&mut self, progress: &Progress) -> Result<bool, Unsolved> {
        if self.game.wolves() < 3 {
            return self.round(progress, |_, _, _| {});
        }
        let mut changed = false;
        let (game, board) = (self.game, self.board);
        let stretches = by_third_wolf(self.stretch(), board).par_bridge();
        stretches.try_for_each(|stretch| stretch.corner(game, board, progress))?;
        self.catch_at_once(&mut |_, _, _| changed = true);
        let news = self.grown.iter().filter(|&&marks| marks != 0).count();
        let gathered = news * BUSY > board.placings;
        if gathered {
            changed |= self.gather(progress)?;
        }
        self.close_in(gathered, progress, &mut |_, _, _| changed = true)?;
        Ok(changed)
    }

    /// Takes from `safe` all that one move corners. False if that is nothing.
    fn gather(&mut self, progress: &Progress) -> Result<bool, Unsolved> {
        let (board, marks) = (self.board, self.board.marks());
        let width = board.tiles.len();
        let above = &Vec::from_iter((0..board.spots.len()).map(|spot| steps_above(board, spot)));
        let sets = Cornered { board, sets: &self.cornered, width, above };
        let (mut safe, mut shrunk) = (&mut self.safe[..], &mut self.shrunk[..]);
        let stretches = (0..board.spots.len()).filter_map(|third| {
            let placings = triangle(third + 1);
            let safe = safe.split_off_mut(..placings * width)?;
            Some((third, safe, shrunk.split_off_mut(..placings * marks)?))
        });
        let changed = AtomicBool::new(false);
        stretches.par_bridge().try_for_each_init(Vec::new, |pairs, (third, safe, shrunk)| {
            // Compiled apart for four tiles, as in 16 by 16, so that the inner loops unroll.
            let any = match width {
                4 => Cornered { width: 4, ..sets }.gather(third, pairs, safe, shrunk),
                _ => sets.gather(third, pairs, safe, shrunk),
            };
            changed.fetch_or(any, Relaxed);
            progress.check()
        })?;
        Ok(changed.into_inner())
    }
}

/// Cuts the stretch of `all` placings into one for each spot of the third Wolf.
fn by_third_wolf<'a>(mut all: Stretch<'a>, board: &Board) -> impl Iterator<Item = Stretch<'a>> {
    (0..board.spots.len()).filter_map(move |third| {
        let [sets, marks] =
            [board.tiles.len(), board.marks()].map(|width| triangle(third + 1) * width);
        Some(Stretch {
            first: [0, 0, third as u32],
            safe: all.safe.split_off(..sets)?,
            cornered: all.cornered.split_off_mut(..sets)?,
            shrunk: all.shrunk.split_off_mut(..marks)?,
            grown: all.grown.split_off_mut(..marks)?,
        })
    })
}

/// The cornered cells of every placing, `width` words to a set.
#[derive(Clone, Copy)]
struct Cornered<'a> {
    board: &'a Board,
    sets: &'a [u64],
    width: usize,
    /// [`steps_above`] each spot.
    above: &'a [Vec<usize>],
}

impl Cornered<'_> {
    /// Updates `safe` and `shrunk` for the placings whose highest spot is `third`.
    #[inline(always)]
    fn gather(
        self,
        third: usize,
        pairs: &mut Vec<u64>,
        safe: &mut [u64],
        shrunk: &mut [u64],
    ) -> bool {
        let Cornered { board, width, above, .. } = self;
        self.step_third(third, &above[third], pairs);
        let mut placings = safe.chunks_exact_mut(width).zip(shrunk.chunks_mut(width.div_ceil(64)));
        let (mut singles, mut any) = (vec![0; board.spots.len() * width], 0);
        for (second, above) in above[..=third].iter().enumerate() {
            self.step_second(second, above, pairs, &mut singles);
            for (steps, (safe, shrunk)) in board.steps[..=second].iter().zip(&mut placings) {
                // Four words at a time stay in registers.
                for (start, safe) in (0..).step_by(4).zip(safe.chunks_mut(4)) {
                    let mut cells = [0; 4];
                    for &first in steps {
                        unite(&mut cells[..safe.len()], &singles[first as usize * width + start..]);
                    }
                    let mut tiles = 0;
                    for (tile, (safe, cells)) in safe.iter_mut().zip(cells).enumerate() {
                        tiles |= u64::from(*safe & cells != 0) << tile;
                        *safe &= !cells;
                    }
                    shrunk[start / 64] |= tiles << (start % 64);
                    any |= tiles;
                }
            }
        }
        any != 0
    }

    /// For each pair of spots that the other two Wolves can step to, what some step of the `third`
    /// corners.
    #[inline(always)]
    fn step_third(self, third: usize, above: &[usize], pairs: &mut Vec<u64>) {
        let Cornered { board, sets, width, .. } = self;
        pairs.resize(triangle(board.spots.len()) * width, 0);
        for second in (0..=third).chain(above.iter().copied()) {
            let row = &mut pairs[triangle(second) * width..][..(second + 1) * width];
            row.fill(0);
            for &step in &board.steps[third] {
                let straight = second.min(third).min(step as usize);
                let others = (straight + 1..=third).chain(above.iter().copied());
                let others = others.take_while(|&first| first <= second);
                let placing = |first| board.number(first as u32, second as u32, step);
                self.unite_row(row, sets, straight, others, placing);
            }
        }
    }

    /// For each spot that the first Wolf can step to, what some steps of the other two corner.
    #[inline(always)]
    fn step_second(self, second: usize, above: &[usize], pairs: &[u64], singles: &mut [u64]) {
        singles.fill(0);
        for &step in &self.board.steps[second] {
            let (step, straight) = (step as usize, second.min(step as usize));
            let others = (straight + 1..=second).chain(above.iter().copied());
            let pair = |first: usize| triangle(first.max(step)) + first.min(step);
            self.unite_row(singles, pairs, straight, others, pair);
        }
    }

    /// Adds to the set of each spot in `row` the set number `place(spot)` of `sets`: for the spots up
    /// to `straight`, whose sets lie one after another, and for the `others`.
    #[inline(always)]
    fn unite_row(
        self,
        row: &mut [u64],
        sets: &[u64],
        straight: usize,
        others: impl Iterator<Item = usize>,
        place: impl Fn(usize) -> usize,
    ) {
        let width = self.width;
        unite(&mut row[..(straight + 1) * width], &sets[place(0) * width..]);
        for spot in others {
            unite(&mut row[spot * width..][..width], &sets[place(spot) * width..]);
        }
    }
}

/// The spots above `spot`, rising, that a Wolf on it or on a lower one can step to.
fn steps_above(board: &Board, spot: usize) -> Vec<usize> {
    let is_reached = |&above: &usize| board.steps[above].iter().any(|&from| from as usize <= spot);
    (spot + 1..board.spots.len()).filter(is_reached).collect()
}

#[inline(always)]
fn unite(into: &mut [u64], from: &[u64]) {
    let from = &from[..into.len()];
    into.iter_mut().zip(from).for_each(|(into, from)| *into |= from);
}

/// The pairs `a ≤ b` of so many spots.
fn triangle(spots: usize) -> usize {
    spots * (spots + 1) / 2
}
