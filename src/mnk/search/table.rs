//! The verdicts on nodes already visited, in bounded memory.

use super::node::{Node, Side};
use super::verdict::Verdict;

const FIRST_BUCKETS: usize = 64;

/// A hash table that doubles until its limit, and then forgets what was cheapest to find.
/// It keeps whole nodes as keys, so a collision can never give a wrong verdict.
pub(super) struct Table {
    /// A power of two of them.
    buckets: Vec<Bucket>,
    most_buckets: usize,
    /// Entries added so far, those since forgotten included.
    added: usize,
}

type Bucket = [Entry; 4];

#[derive(Clone, Copy)]
struct Entry {
    open: [u64; 2],
    /// The zone or the effort, as `kind` says.
    detail: u64,
    /// The nodes visited to reach this verdict; 0 marks an empty entry.
    work: u32,
    mover: Side,
    kind: Kind,
}

/// A [`Verdict`] is packed by hand so that an entry takes half a cache line.
#[derive(Clone, Copy)]
enum Kind {
    Win,
    Hold,
    Open,
}

impl Entry {
    const EMPTY: Entry =
        Entry { open: [0; 2], detail: 0, work: 0, mover: Side::Attacker, kind: Kind::Win };

    fn new(Node { open, mover }: Node, verdict: Verdict, work: u32) -> Entry {
        let (kind, detail) = match verdict {
            Verdict::Win => (Kind::Win, 0),
            Verdict::Hold { zone } => (Kind::Hold, zone),
            Verdict::Open([low, high]) => {
                (Kind::Open, u64::from(low.to_bits()) | u64::from(high.to_bits()) << 32)
            }
        };
        Entry { open, detail, work, mover, kind }
    }

    fn node(&self) -> Node {
        Node { open: self.open, mover: self.mover }
    }

    fn holds(&self, node: Node) -> bool {
        self.node() == node && self.work != 0
    }

    fn verdict(&self) -> Verdict {
        match self.kind {
            Kind::Win => Verdict::Win,
            Kind::Hold => Verdict::Hold { zone: self.detail },
            Kind::Open => {
                Verdict::Open([0, 32].map(|by| f32::from_bits((self.detail >> by) as u32)))
            }
        }
    }
}

impl Table {
    /// A table that takes at most `bytes`, or 8 KB if that is more.
    pub(super) fn new(bytes: usize) -> Table {
        let buckets = vec![[Entry::EMPTY; 4]; FIRST_BUCKETS];
        Table { buckets, most_buckets: bytes / size_of::<Bucket>(), added: 0 }
    }

    pub(super) fn get(&self, node: Node) -> Option<Verdict> {
        self.buckets[self.place(node)].iter().find(|entry| entry.holds(node)).map(Entry::verdict)
    }

    /// Keeps a verdict that took `work` more nodes, one or more.
    pub(super) fn put(&mut self, node: Node, verdict: Verdict, work: u64) {
        if self.added > 2 * self.buckets.len() && 2 * self.buckets.len() <= self.most_buckets {
            self.double();
        }
        let (place, work) = (self.place(node), u32::try_from(work).unwrap_or(u32::MAX));
        let bucket = &mut self.buckets[place];
        if let Some(entry) = bucket.iter_mut().find(|entry| entry.holds(node)) {
            *entry = Entry::new(node, verdict, entry.work.saturating_add(work));
        } else if let Some(cheapest) = bucket.iter_mut().min_by_key(|entry| entry.work) {
            *cheapest = Entry::new(node, verdict, work);
            self.added += 1;
        }
    }

    #[cfg(test)]
    pub(super) fn entries(&self) -> impl Iterator<Item = (Node, Verdict)> {
        let entries = self.buckets.iter().flatten().filter(|entry| entry.work != 0);
        entries.map(|entry| (entry.node(), entry.verdict()))
    }

    /// Splits each bucket in two, in place.
    fn double(&mut self) {
        let half = self.buckets.len();
        if self.buckets.try_reserve_exact(half).is_err() {
            self.most_buckets = half;
            return;
        }
        self.buckets.resize(2 * half, [Entry::EMPTY; 4]);
        for old in 0..half {
            for slot in 0..4 {
                let entry = std::mem::replace(&mut self.buckets[old][slot], Entry::EMPTY);
                if entry.work != 0 {
                    let new = self.place(entry.node());
                    self.buckets[new][slot] = entry;
                }
            }
        }
    }

    fn place(&self, node: Node) -> usize {
        let mix = |word: u64| {
            let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        mix(mix(node.open[0]) ^ node.open[1] ^ node.mover as u64) as usize
            & (self.buckets.len() - 1)
    }
}
