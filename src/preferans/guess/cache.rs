//! A table of solved nodes, of bounded size.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

/// A newer entry replaces an older one. It grows with use, so that a single deal starts at once.
pub(super) struct Cache<Key, Value> {
    slots: Vec<Option<(Key, Value)>>,
    stored: usize,
}

impl<Key: Copy + Eq + Hash, Value: Copy> Cache<Key, Value> {
    /// Up to 32 bytes each.
    const MOST_SLOTS: usize = 1 << 19;

    pub fn new() -> Self {
        Cache { slots: vec![None; 1 << 9], stored: 0 }
    }

    pub fn get(&self, key: &Key) -> Option<Value> {
        self.slots[self.slot(key)].filter(|entry| entry.0 == *key).map(|entry| entry.1)
    }

    pub fn put(&mut self, key: Key, value: Value) {
        self.stored = self.stored.saturating_add(1);
        if self.slots.len() < Self::MOST_SLOTS && 2 * self.stored > self.slots.len() {
            let larger = vec![None; 4 * self.slots.len()];
            for entry in std::mem::replace(&mut self.slots, larger).into_iter().flatten() {
                let slot = self.slot(&entry.0);
                self.slots[slot] = Some(entry);
            }
        }
        let slot = self.slot(&key);
        self.slots[slot] = Some((key, value));
    }

    fn slot(&self, key: &Key) -> usize {
        FxBuildHasher.hash_one(key) as usize & (self.slots.len() - 1)
    }
}
