//! The verdicts on nodes already visited, in bounded memory that all threads share.
//!
//! Most look-ups are for a node that is not there, and waiting for memory was half of the search's
//! time. So each entry has a one-byte tag from its hash, kept apart from the entries: one word of
//! tags nearly always tells that a bucket need not be read.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{array, mem};

use super::node::{Node, Side};
use super::verdict::Verdict;

const SLOTS: usize = 8;
const BUCKET_BYTES: usize = size_of::<Mutex<Bucket>>() + size_of::<AtomicU64>();
const FEWEST_BUCKETS: usize = 32;

/// A hash table that doubles until its limit, and then forgets what was cheapest to find.
/// It keeps whole nodes as keys, so a collision can never give a wrong verdict.
pub(super) struct NodeTable {
    tags: Vec<AtomicU64>,
    buckets: Vec<Mutex<Bucket>>,
    doublings_left: u32,
}

#[derive(Default)]
#[repr(C)]
struct Bucket {
    labels: [Label; SLOTS],
    /// The node's two sets, then the zone or the effort.
    words: [[u64; 3]; SLOTS],
}

/// From the top bit down: the nodes visited to reach the verdict, which is 0 in an empty slot; two
/// bits for the kind of verdict; and the mover.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Label(u16);

const MOST_WORK: u64 = (u16::MAX >> 3) as u64;

impl Label {
    fn work(self) -> u64 {
        u64::from(self.0 >> 3)
    }
}

impl Bucket {
    fn write(&mut self, slot: usize, node: Node, verdict: Verdict, work: u64) {
        let (kind, detail) = match verdict {
            Verdict::Win => (0, 0),
            Verdict::Hold { zone } => (1, zone),
            Verdict::Open([low, high]) => {
                (2, u64::from(low.to_bits()) | u64::from(high.to_bits()) << 32)
            }
        };
        self.labels[slot] =
            Label((work.min(MOST_WORK) as u16) << 3 | kind << 1 | node.mover as u16);
        self.words[slot] = [node.open[0], node.open[1], detail];
    }

    fn node(&self, slot: usize) -> Node {
        let [attacker, defender, _] = self.words[slot];
        let mover = if self.labels[slot].0 & 1 == 0 { Side::Attacker } else { Side::Defender };
        Node { open: [attacker, defender], mover }
    }

    fn verdict(&self, slot: usize) -> Verdict {
        let detail = self.words[slot][2];
        match self.labels[slot].0 >> 1 & 3 {
            0 => Verdict::Win,
            1 => Verdict::Hold { zone: detail },
            _ => Verdict::Open([0, 32].map(|by| f32::from_bits((detail >> by) as u32))),
        }
    }

    fn used(&self) -> impl Iterator<Item = usize> {
        (0..SLOTS).filter(|&slot| self.labels[slot].work() != 0)
    }
}

/// Where a node belongs, and the slots there that may hold it.
#[derive(Clone, Copy, Default)]
pub(super) struct Probe {
    bucket: usize,
    tag: u8,
    /// The top bit of the byte of each slot whose tag may match.
    matches: u64,
}

impl Probe {
    fn find(self, bucket: &Bucket, node: Node) -> Option<usize> {
        let mut slots = crate::mnk::cells::indices(self.matches).map(|bit| bit / 8);
        slots.find(|&slot| bucket.node(slot) == node && bucket.labels[slot].work() != 0)
    }
}

impl NodeTable {
    /// A table that takes at most `bytes`, or 7 KB if that is more.
    pub(super) fn new(bytes: usize) -> NodeTable {
        let most = (bytes / BUCKET_BYTES).max(FEWEST_BUCKETS);
        // Doubling then ends just short of the limit, whatever that is.
        let doublings_left = (most / FEWEST_BUCKETS).ilog2();
        let mut table = NodeTable { tags: Vec::new(), buckets: Vec::new(), doublings_left };
        table.resize(most >> doublings_left);
        table
    }

    /// About how many nodes fit in `bytes`.
    pub(super) fn capacity_of(bytes: usize) -> u64 {
        ((bytes / BUCKET_BYTES).max(FEWEST_BUCKETS) * SLOTS) as u64
    }

    /// Grows, if it may, so that `nodes` leave it half empty. Returns how many more then do, unless
    /// it will never grow again.
    pub(super) fn make_room(&mut self, nodes: u64) -> Option<u64> {
        let half = |table: &NodeTable| (table.buckets.len() * SLOTS / 2) as u64;
        while self.doublings_left > 0 && nodes >= half(self) {
            self.double();
        }
        (self.doublings_left > 0).then(|| half(self) - nodes)
    }

    /// The first half of a look-up. It has no branch, so that many wait for memory at once.
    #[inline]
    pub(super) fn probe(&self, node: Node) -> Probe {
        const ONES: u64 = u64::MAX / 0xff;
        let (bucket, tag) = self.place(node);
        // A byte that is zero borrows. So may the byte above it, which only costs a comparison.
        let other = self.tags[bucket].load(Relaxed) ^ (ONES * u64::from(tag));
        Probe { bucket, tag, matches: other.wrapping_sub(ONES) & !other & ONES << 7 }
    }

    #[inline]
    pub(super) fn read(&self, probe: Probe, node: Node) -> Option<Verdict> {
        if probe.matches == 0 {
            return None;
        }
        let bucket = self.lock(probe.bucket);
        probe.find(&bucket, node).map(|slot| bucket.verdict(slot))
    }

    pub(super) fn get(&self, node: Node) -> Option<Verdict> {
        self.read(self.probe(node), node)
    }

    /// Keeps a verdict that took `work` more nodes, one or more.
    pub(super) fn put(&self, node: Node, verdict: Verdict, work: u64) {
        let mut bucket = self.lock(self.place(node).0);
        let probe = self.probe(node);
        if let Some(slot) = probe.find(&bucket, node) {
            // Another thread may have finished the proof meanwhile.
            let known = bucket.verdict(slot);
            let verdict = if known.is_open() || !verdict.is_open() { verdict } else { known };
            let work = work.saturating_add(bucket.labels[slot].work());
            return bucket.write(slot, node, verdict, work);
        }
        let cheapest = (0..SLOTS).min_by_key(|&slot| bucket.labels[slot]).unwrap_or(0);
        bucket.write(cheapest, node, verdict, work);
        let mut tags = self.tags[probe.bucket].load(Relaxed).to_le_bytes();
        tags[cheapest] = probe.tag;
        self.tags[probe.bucket].store(u64::from_le_bytes(tags), Relaxed);
    }

    #[cfg(test)]
    pub(super) fn entries(&self) -> impl Iterator<Item = (Node, Verdict)> {
        (0..self.buckets.len()).map(|at| self.lock(at)).flat_map(|bucket| {
            Vec::from_iter(bucket.used().map(|slot| (bucket.node(slot), bucket.verdict(slot))))
        })
    }

    fn lock(&self, bucket: usize) -> MutexGuard<'_, Bucket> {
        self.buckets[bucket].lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn resize(&mut self, buckets: usize) {
        self.tags.resize_with(buckets, AtomicU64::default);
        self.buckets.resize_with(buckets, Mutex::default);
    }

    /// Splits bucket `n` into buckets `2n` and `2n + 1`, in place from the top down.
    fn double(&mut self) {
        let half = self.buckets.len();
        if self.buckets.try_reserve_exact(half).and(self.tags.try_reserve_exact(half)).is_err() {
            self.doublings_left = 0;
            return;
        }
        self.doublings_left -= 1;
        self.resize(2 * half);
        for old in (0..half).rev() {
            let bucket = mem::take(&mut self.buckets[old]);
            let bucket = bucket.into_inner().unwrap_or_else(PoisonError::into_inner);
            let mut halves: [(Bucket, u64); 2] = array::from_fn(|_| Default::default());
            for slot in bucket.used() {
                let (place, tag) = self.place(bucket.node(slot));
                let (new, tags) = &mut halves[place % 2];
                (new.labels[slot], new.words[slot]) = (bucket.labels[slot], bucket.words[slot]);
                *tags |= u64::from(tag) << (8 * slot);
            }
            for (place, (bucket, tags)) in (2 * old..).zip(halves) {
                (self.buckets[place], self.tags[place]) = (bucket.into(), tags.into());
            }
        }
    }

    /// A node's bucket, and its tag, which is never 0.
    #[inline]
    fn place(&self, node: Node) -> (usize, u8) {
        let hash = node.hash();
        let bucket = (u128::from(hash) * self.buckets.len() as u128) >> 64;
        (bucket as usize, (hash as u8).max(1))
    }
}
