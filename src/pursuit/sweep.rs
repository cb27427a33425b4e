//! The search: backwards from the catch, one move a round, 64 cells of the Hare at a time.
//!
//! After round `k`, each placing of the Wolves has two sets of the Hare's cells:
//!
//! - `safe`: with the Wolves to move, the Hare outlasts `k` of their moves;
//! - `cornered`: with the Hare to move, each of its moves is a catch or allows one within `k - 1`.
//!
//! `safe` only shrinks and `cornered` only grows. A round looks only at the words next to those
//! that changed in the last, so the work follows the changes and not the number of rounds.

use std::mem;

use super::board::{Board, Pack, Size, Spot};
use super::corner::{Stretch, mark, take_marks};
use super::game::{Game, Rules, Unsolved};
use super::maze::Cell;
use crate::Progress;

/// Placings between two reports of progress.
pub(super) const STRIDE: usize = 256;

/// A table of `length` zeros, or a refusal if the system has no room for it.
pub(super) fn zeros<T: Clone + Default>(
    length: usize,
    progress: &Progress,
) -> Result<Vec<T>, Unsolved> {
    let mut table = Vec::new();
    table.try_reserve_exact(length).map_err(|_| Unsolved::OutOfMemory)?;
    // The first touch of a gigabyte takes seconds, and Ctrl-C should not wait for that.
    while table.len() < length {
        progress.check()?;
        table.resize(length.min(table.len() + (1 << 20)), T::default());
    }
    Ok(table)
}

pub(super) struct Sweep<'a> {
    pub(super) game: &'a Game,
    pub(super) board: &'a Board,
    has_begun: bool,
    /// A word for each tile of each placing. Walls and the Wolves' own cells are in neither set.
    pub(super) safe: Vec<u64>,
    pub(super) cornered: Vec<u64>,
    /// The words of `safe` that the Hare's half of a round has yet to follow up: a set of
    /// tiles for each placing.
    pub(super) shrunk: Vec<u64>,
    /// The words of `cornered` that the Wolves' half has yet to follow up.
    pub(super) grown: Vec<u64>,
}

impl<'a> Sweep<'a> {
    /// The bytes that a sweep takes, with its board.
    pub(super) fn memory(size: &Size) -> u128 {
        size.bytes + size.placings * (size.tiles + size.tiles.div_ceil(64)) * 16
    }

    pub(super) fn new(
        game: &'a Game,
        board: &'a Board,
        progress: &Progress,
    ) -> Result<Sweep<'a>, Unsolved> {
        let (tiles, marks) = (board.tiles.len(), board.marks());
        let table = |width| zeros(board.placings * width, progress);
        let (safe, cornered) = (table(tiles)?, table(tiles)?);
        let (shrunk, grown) = (table(marks)?, table(marks)?);
        let mut sweep = Sweep { game, board, has_begun: false, safe, cornered, shrunk, grown };
        progress.start(board.placings as u64 * board.spots.len() as u64);
        for (placing, pack) in board.packs(game.wolves()).enumerate() {
            let safe = &mut sweep.safe[placing * tiles..][..tiles];
            for (word, tile) in safe.iter_mut().zip(&board.tiles) {
                *word = tile.free;
            }
            for wolf in board.wolves(&pack) {
                safe[wolf.tile] &= !wolf.bit;
                // Under `Touch` the Hare may be cornered from the start, but only near a Wolf.
                for near in board.neighbours(wolf) {
                    mark(&mut sweep.shrunk[placing * marks..], near.tile);
                }
            }
        }
        Ok(sweep)
    }

    /// The Hare's cells, a word a tile, from which it outlasts the rounds so far.
    pub(super) fn safe(&self, placing: usize) -> &[u64] {
        &self.safe[placing * self.board.tiles.len()..][..self.board.tiles.len()]
    }

    /// Gives the Wolves one move more. `caught(placing, tile, cells)` hears of each position that
    /// needs exactly that many, once. False if there is none, and then no later round has any.
    pub(super) fn round(
        &mut self,
        progress: &Progress,
        mut caught: impl FnMut(usize, usize, u64),
    ) -> Result<bool, Unsolved> {
        let mut changed = false;
        let mut caught = |placing, tile, cells| {
            changed = true;
            caught(placing, tile, cells);
        };
        let (game, board) = (self.game, self.board);
        self.stretch().corner(game, board, progress)?;
        self.catch_at_once(&mut caught);
        self.close_in(false, progress, &mut caught)?;
        Ok(changed)
    }

    /// The tables of all the placings.
    pub(super) fn stretch(&mut self) -> Stretch<'_> {
        Stretch {
            first: self.board.first_pack(self.game.wolves()),
            safe: &self.safe,
            cornered: &mut self.cornered,
            shrunk: &mut self.shrunk,
            grown: &mut self.grown,
        }
    }

    /// In the first round, the catches in one move. One Wolf's step makes them, whatever the others do.
    pub(super) fn catch_at_once(&mut self, caught: &mut impl FnMut(usize, usize, u64)) {
        if mem::replace(&mut self.has_begun, true) {
            return;
        }
        let board = self.board;
        for (placing, pack) in board.packs(self.game.wolves()).enumerate() {
            for step in board.wolves(&pack).flat_map(|wolf| board.neighbours(wolf)) {
                if self.game.rules() == Rules::Classic {
                    self.lose(placing, step.tile, step.bit, caught);
                } else {
                    for hare in board.neighbours(step) {
                        self.lose(placing, hare.tile, hare.bit, caught);
                    }
                }
            }
        }
    }

    /// The Wolves' half of a round: the Hare is not safe where one of their moves corners it.
    ///
    /// No Wolf steps onto or off the Hare's cell here, as neither set holds the Wolves' own cells.
    /// If the moves in which every Wolf steps are `gathered` already, only the others are left.
    pub(super) fn close_in(
        &mut self,
        gathered: bool,
        progress: &Progress,
        caught: &mut impl FnMut(usize, usize, u64),
    ) -> Result<(), Unsolved> {
        let (board, width, marks) = (self.board, self.board.tiles.len(), self.board.marks());
        let may_be_pinned = self.game.rules() != Rules::Classic && self.game.wolves() > 1;
        if gathered && !may_be_pinned {
            self.grown.fill(0);
            return Ok(());
        }
        let (mut tiles, mut earlier) = (Vec::new(), Vec::new());
        for (placing, pack) in board.packs(self.game.wolves()).enumerate() {
            if placing % STRIDE == 0 {
                progress.check()?;
            }
            tiles.clear();
            take_marks(&mut self.grown[placing * marks..][..marks], |tile| tiles.push(tile));
            if tiles.is_empty() {
                continue;
            }
            if !gathered {
                board.adjacent(&pack, &mut earlier);
            }
            for &tile in &tiles {
                let cells = self.cornered[placing * width + tile];
                for &before in &earlier {
                    self.lose(before, tile, cells, caught);
                }
            }
            if may_be_pinned {
                for wolf in board.wolves(&pack).filter(|wolf| wolf.neighbours.len() == 1) {
                    let hare = &board.spots[wolf.neighbours[0] as usize];
                    let cornered = self.cornered[placing * width + hare.tile] & hare.bit != 0;
                    if cornered && tiles.contains(&hare.tile) {
                        self.close_in_pinned(&pack, hare, caught);
                    }
                }
            }
        }
        Ok(())
    }

    /// The rare moves in which a Wolf stays, because the Hare shuts it in a dead end.
    #[cold]
    fn close_in_pinned(
        &mut self,
        pack: &Pack,
        hare: &Spot,
        caught: &mut impl FnMut(usize, usize, u64),
    ) {
        let wolves: Vec<Cell> = self.board.wolves(pack).map(|wolf| wolf.cell).collect();
        // A Hare hemmed in by Wolves is in `cornered`, yet has won. That does no harm elsewhere:
        // a Wolf that has stepped beside the Hare has caught it already.
        if !self.game.hare_moves(&wolves, hare.cell).is_empty() {
            for before in self.game.wolf_moves(&wolves, hare.cell) {
                self.lose(
                    self.board.placing(self.game.maze(), &before),
                    hare.tile,
                    hare.bit,
                    caught,
                );
            }
        }
    }

    #[inline]
    fn lose(
        &mut self,
        placing: usize,
        tile: usize,
        cells: u64,
        caught: &mut impl FnMut(usize, usize, u64),
    ) {
        let safe = &mut self.safe[placing * self.board.tiles.len() + tile];
        let lost = *safe & cells;
        if lost != 0 {
            *safe ^= lost;
            mark(&mut self.shrunk[placing * self.board.marks()..], tile);
            caught(placing, tile, lost);
        }
    }
}
