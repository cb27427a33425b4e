//! What the contract search has proved, stored by suit lengths and deciding ranks.

use super::position::Position;

const SHAPE_BITS: u32 = 14;
/// Beyond this, scanning a shape's entries costs more than it saves. It also bounds the memory.
const MOST_ENTRIES: usize = 128;

type Key = [u64; 2];

pub(super) struct PartitionTable {
    shapes: Vec<Shape>,
}

/// The entries of all positions with these suit lengths and this leader.
#[derive(Clone, Default)]
struct Shape {
    key: Key,
    entries: Vec<Entry>,
}

/// Wherever the cards in `ranks` have these owners, the declarer takes `least..=most` tricks.
#[derive(Clone, Copy)]
struct Entry {
    ranks: u32,
    owners: [u32; 2],
    least: u8,
    most: u8,
}

impl PartitionTable {
    pub fn new() -> PartitionTable {
        PartitionTable { shapes: vec![Shape::default(); 1 << SHAPE_BITS] }
    }

    /// The lengths and the spare cards, with the leader and whether there are trumps in the bits
    /// that these leave.
    pub fn key(position: &Position, trumps: bool) -> Key {
        let [declarer, left, right] = position.lengths.map(u64::from);
        let rest = position.spare | (position.leader as u32) << 4 | u32::from(trumps) << 6;
        [declarer << 32 | left, right << 32 | u64::from(rest)]
    }

    fn shape(&mut self, key: Key) -> &mut Shape {
        let mix = |word: u64| (word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        &mut self.shapes[(mix(mix(key[0]) ^ key[1]) >> (64 - SHAPE_BITS)) as usize]
    }

    /// Whether he takes `need` tricks, and on which ranks that rests, if it is known.
    #[inline]
    pub fn recall(&mut self, key: Key, position: &Position, need: u8) -> Option<(bool, u32)> {
        let shape = self.shape(key);
        if shape.key != key {
            return None;
        }
        let [declarer, left, _] = position.hands;
        let at = shape.entries.iter().rposition(|entry| {
            let same = ((declarer ^ entry.owners[0]) | (left ^ entry.owners[1])) & entry.ranks == 0;
            same & ((entry.least >= need) | (entry.most < need))
        })?;
        let entry = shape.entries[at];
        // A useful entry moves towards the end, where the scan starts and nothing is dropped.
        let last = shape.entries.len() - 1;
        shape.entries.swap(at, (at + last).div_ceil(2));
        Some((entry.least >= need, entry.ranks))
    }

    pub fn remember(&mut self, key: Key, position: &Position, need: u8, made: bool, ranks: u32) {
        let shape = self.shape(key);
        if shape.key != key {
            shape.key = key;
            shape.entries.clear();
        } else if shape.entries.len() == MOST_ENTRIES {
            shape.entries.drain(..MOST_ENTRIES / 4);
        }
        let (least, most) = if made { (need, position.tricks) } else { (0, need - 1) };
        shape.entries.push(Entry {
            ranks,
            owners: [position.hands[0], position.hands[1]],
            least,
            most,
        });
    }
}
