//! Refutations, kept so that each serves every position that it fits.
//!
//! A refutation holds wherever the attacker's marks are, as long as they stay out of its zone. So
//! it is filed under the defender's marks alone, as the cells that it *concedes*. Say that with a
//! mark on `e` the defender holds against `a b`, and concedes `a b c d`. When the attacker later has
//! `c` against the same `e`, his moves `a`, `b` and `d` are refuted with no search.

use std::array;
use std::sync::{PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::node::Node;
use super::node::Side::{Attacker, Defender};
use crate::mnk::Board;
use crate::mnk::symmetry::Symmetry;

/// Threads seldom want the same one of so many locks.
const SHARDS: usize = 64;
/// A list may be half empty, and so may the map.
const BYTES_OF_ONE: usize = 2 * size_of::<u64>();
const BYTES_OF_LIST: usize = 2 * size_of::<(u64, Vec<u64>)>() + 2 * BYTES_OF_ONE;

pub(super) struct Refutations {
    cells: u64,
    symmetries: Vec<Symmetry>,
    shards: [RwLock<Shard>; SHARDS],
    shard_bytes: usize,
}

#[derive(Default)]
struct Shard {
    /// By the least image of the defender's marks: the conceded cells, in the same image.
    lists: FxHashMap<u64, Vec<u64>>,
    bytes: usize,
}

impl Refutations {
    /// A store of at most `bytes`, which starts afresh when it is full.
    pub(super) fn new(board: Board, bytes: usize) -> Refutations {
        Refutations {
            cells: board.lines().fold(0, |cells, line| cells | line),
            symmetries: Symmetry::all(board),
            shards: array::from_fn(|_| RwLock::default()),
            shard_bytes: bytes / SHARDS,
        }
    }

    /// Notes that the defender, to move in the untrimmed `node`, holds with only the cells `needed`.
    pub(super) fn add(&self, node: Node, needed: u64) {
        let (key, by) = self.key(self.cells & !node.open[Attacker]);
        let conceded = by.image(self.cells & !needed);

        let mut shard = self.shard(key).write().unwrap_or_else(PoisonError::into_inner);
        if shard.bytes > self.shard_bytes {
            *shard = Shard::default();
        }
        let list = shard.lists.entry(key).or_default();
        list.push(conceded);
        shard.bytes += if list.len() == 1 { BYTES_OF_LIST } else { BYTES_OF_ONE };
    }

    /// The cells conceded by each refutation that fits the untrimmed `node`, the widest first.
    pub(super) fn fitting(&self, node: Node) -> Vec<u64> {
        let [marks, attacks] = [Attacker, Defender].map(|side| self.cells & !node.open[side]);
        let (key, _) = self.key(marks);
        let shard = self.shard(key).read().unwrap_or_else(PoisonError::into_inner);
        let list = shard.lists.get(&key).map_or(&[][..], Vec::as_slice);
        let mut fitting = Vec::new();
        for by in self.symmetries.iter().filter(|by| by.image(marks) == key) {
            let attacks = by.image(attacks);
            let fit = list.iter().filter(|&&conceded| attacks & !conceded == 0);
            fitting.extend(fit.map(|&conceded| by.original(conceded)));
        }
        fitting.sort_unstable_by_key(|conceded| conceded.count_zeros());
        fitting
    }

    /// The least image of the defender's `marks`, and a symmetry that gives it.
    fn key(&self, marks: u64) -> (u64, &Symmetry) {
        let images = self.symmetries.iter().map(|by| (by.image(marks), by));
        images.min_by_key(|&(image, _)| image).expect("the identity is among them")
    }

    fn shard(&self, key: u64) -> &RwLock<Shard> {
        &self.shards[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize % SHARDS]
    }
}
