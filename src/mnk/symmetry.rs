//! The turns and reflections that map a board onto itself.

use super::cells::{index, indices};
use super::{Board, Cell};

/// One symmetry, as the image of each cell's bit, and the cell whose image it is.
pub(super) struct Symmetry {
    images: [u64; 64],
    originals: [u64; 64],
}

impl Symmetry {
    /// The identity, then the others: eight for a square, four for any other rectangle.
    pub(super) fn all(board: Board) -> Vec<Symmetry> {
        let (width, height) = (board.width(), board.height());
        let image = |flips: u8, Cell { x, y }| {
            let x = if flips & 1 != 0 { width + 1 - x } else { x };
            let y = if flips & 2 != 0 { height + 1 - y } else { y };
            board.bit(if flips & 4 != 0 { Cell { x: y, y: x } } else { Cell { x, y } })
        };
        // Swapping X and Y takes some cell off any board that is not square.
        let symmetry = |flips| {
            let (mut images, mut originals) = ([0; 64], [0; 64]);
            for (at, cell) in board.cells().enumerate() {
                images[at] = image(flips, cell)?;
                originals[index(images[at])] = 1 << at;
            }
            Some(Symmetry { images, originals })
        };
        (0..8).filter_map(symmetry).collect()
    }

    pub(super) fn image(&self, cells: u64) -> u64 {
        indices(cells).fold(0, |image, index| image | self.images[index])
    }

    pub(super) fn original(&self, image: u64) -> u64 {
        indices(image).fold(0, |cells, index| cells | self.originals[index])
    }

    pub(super) fn keeps(&self, sets: [u64; 2]) -> bool {
        let keeps = |set| indices(set).all(|index| self.images[index] & set != 0);
        sets.into_iter().all(keeps)
    }
}
