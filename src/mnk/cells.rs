//! Sets of cells, one bit a cell as [`super::board`] lays them out.

use std::iter;

/// The first cell of `set` alone, or nothing if it is empty.
pub(super) fn first(set: u64) -> u64 {
    set & set.wrapping_neg()
}

/// Whether `set` has two cells or more.
pub(super) fn several(set: u64) -> bool {
    set != first(set)
}

/// The bit number of the first cell of `set`.
pub(super) fn index(set: u64) -> usize {
    set.trailing_zeros() as usize % 64
}

/// Each cell of `set`, as a set of one.
pub(super) fn each(mut set: u64) -> impl Iterator<Item = u64> {
    iter::from_fn(move || {
        let cell = first(set);
        set ^= cell;
        (cell != 0).then_some(cell)
    })
}

/// The bit number of each cell of `set`.
pub(super) fn indices(set: u64) -> impl Iterator<Item = usize> {
    each(set).map(index)
}
