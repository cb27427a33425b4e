//! The turns and reflections that map a board onto itself.

use super::cells::indices;
use super::{Board, Cell};

/// One symmetry, as the image of each cell's bit.
pub(super) struct Symmetry(Vec<u64>);

impl Symmetry {
    /// All but the identity: seven for a square, three for any other rectangle.
    pub(super) fn all(board: Board) -> Vec<Symmetry> {
        let (width, height) = (board.width(), board.height());
        let image = |flips: u8, Cell { x, y }| {
            let x = if flips & 1 != 0 { width + 1 - x } else { x };
            let y = if flips & 2 != 0 { height + 1 - y } else { y };
            board.bit(if flips & 4 != 0 { Cell { x: y, y: x } } else { Cell { x, y } })
        };
        // Swapping X and Y takes some cell off any board that is not square.
        let symmetry = |flips| board.cells().map(|cell| image(flips, cell)).collect::<Option<_>>();
        (1..8).filter_map(symmetry).map(Symmetry).collect()
    }

    pub(super) fn image(&self, cells: u64) -> u64 {
        indices(cells).fold(0, |image, index| image | self.0[index])
    }

    pub(super) fn keeps(&self, sets: [u64; 2]) -> bool {
        let keeps = |set| indices(set).all(|index| self.0[index] & set != 0);
        sets.into_iter().all(keeps)
    }
}
