//! The Hare's half of a round: it is cornered where it has moves and none of them is safe.

use std::mem;

use super::board::{Board, Pack, bits, packs};
use super::game::{Game, Rules};
use super::sweep::STRIDE;
use crate::{Cancelled, Progress};

/// The tables of a [`Sweep`](super::sweep::Sweep) for some placings in a row. The Hare's move leaves
/// the placing as it is, so each stretch can be done apart.
pub(super) struct Stretch<'a> {
    pub(super) first: Pack,
    pub(super) safe: &'a [u64],
    pub(super) cornered: &'a mut [u64],
    pub(super) shrunk: &'a mut [u64],
    pub(super) grown: &'a mut [u64],
}

impl Stretch<'_> {
    /// Follows up the tiles where `safe` has shrunk, and marks those where `cornered` grows.
    pub(super) fn corner(
        self,
        game: &Game,
        board: &Board,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        let (rules, width, marks) = (game.rules(), board.tiles.len(), board.marks());
        let (mut near, mut refuges, mut found) = (vec![0_u64; marks], vec![0; width], 0);
        let placings = self.shrunk.chunks_exact_mut(marks).zip(packs(self.first, game.wolves()));
        for (placing, (shrunk, pack)) in placings.enumerate() {
            if placing % STRIDE == 0 {
                progress.advance(mem::take(&mut found))?;
            }
            if shrunk.iter().all(|&tiles| tiles == 0) {
                continue;
            }
            take_marks(shrunk, |tile| {
                mark(&mut near, tile);
                board.tiles[tile].sides.iter().for_each(|&(side, _)| mark(&mut near, side));
            });
            let mut safe = &self.safe[placing * width..][..width];
            if rules == Rules::Touch {
                refuges.copy_from_slice(safe);
                for near in board.wolves(&pack).flat_map(|wolf| board.neighbours(wolf)) {
                    refuges[near.tile] &= !near.bit;
                }
                safe = &refuges;
            }
            let cornered = &mut self.cornered[placing * width..][..width];
            let grown = &mut self.grown[placing * marks..][..marks];
            take_marks(&mut near, |index| {
                let tile = &board.tiles[index];
                let cannot_stay =
                    if rules == Rules::Classic { tile.free & !safe[index] } else { tile.mobile };
                let mut fresh = cannot_stay & !tile.beside(index, safe) & !cornered[index];
                if fresh == 0 {
                    return;
                }
                for wolf in board.wolves(&pack).filter(|wolf| wolf.tile == index) {
                    fresh &= !wolf.bit;
                }
                if fresh != 0 {
                    cornered[index] |= fresh;
                    found += u64::from(fresh.count_ones());
                    mark(grown, index);
                }
            });
        }
        progress.advance(found)
    }
}

/// Adds `tile` to a set of tiles.
#[inline]
pub(super) fn mark(marks: &mut [u64], tile: usize) {
    marks[tile / 64] |= 1 << (tile % 64);
}

/// Empties a set of tiles into `each`.
#[inline]
pub(super) fn take_marks(marks: &mut [u64], mut each: impl FnMut(usize)) {
    for (index, word) in marks.iter_mut().enumerate() {
        bits(mem::take(word)).for_each(|bit| each(index * 64 + bit));
    }
}
