//! One question, put to as many threads as it deserves.
//!
//! Every thread searches from the root, with one table between them. To hold, the defender must
//! answer all of the attacker's moves, so a thread leaves alone the moves that another is in.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use rayon::prelude::*;

use super::lines::Lines;
use super::node::Node;
use super::node::Side::{Attacker, Defender};
use super::refutations::Refutations;
use super::table::NodeTable;
use super::{Finding, ProofSearch, Verdict};
use crate::Progress;
use crate::mnk::cells::index;
use crate::mnk::symmetry::Symmetry;
use crate::mnk::{Board, Cell, Player, Position};

/// Shorter searches keep to one thread, so that they go the same way on every run.
const PARALLEL_FROM: u64 = 1 << 18;
/// Threads tell each other of their moves only this near the root.
const SHARED_DEPTH: usize = 12;
/// About one node in this many is stored.
const STORED: u64 = 2;
/// The refutations may take one byte in this many.
const REFUTATIONS_SHARE: usize = 8;
/// The table grows between slices of the search, and no slice is cut shorter than this.
const SHORTEST_SLICE: u64 = 256;

/// The searches on one board. What they learn on one question serves the next.
pub(in crate::mnk) struct Team<'a> {
    pub(super) lines: Lines,
    pub(super) symmetries: Vec<Symmetry>,
    pub(super) table: NodeTable,
    pub(super) refutations: Refutations,
    pub(super) progress: &'a Progress,
    /// For each depth, the hash of the node that each thread is in; empty while there is one thread.
    pub(super) paths: Vec<Vec<AtomicU64>>,
    /// Some thread has returned, so the others should too.
    pub(super) done: AtomicBool,
    nodes: u64,
}

impl<'a> Team<'a> {
    pub(in crate::mnk) fn new(board: Board, bytes: usize, progress: &'a Progress) -> Team<'a> {
        Team {
            lines: Lines::new(board),
            symmetries: Symmetry::all(board),
            table: NodeTable::new(bytes - bytes / REFUTATIONS_SHARE),
            refutations: Refutations::new(board, bytes / REFUTATIONS_SHARE),
            progress,
            paths: Vec::new(),
            done: AtomicBool::new(false),
            nodes: 0,
        }
    }

    /// About how many nodes it takes to fill so many `bytes`.
    pub(in crate::mnk) fn capacity(bytes: usize) -> u64 {
        NodeTable::capacity_of(bytes - bytes / REFUTATIONS_SHARE).saturating_mul(STORED)
    }

    pub(in crate::mnk) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Spends about `budget` nodes on whether `attacker` can win a game that no one has won yet.
    /// Also gives the move that proves the verdict or else looks best, unless any move will do.
    pub(in crate::mnk) fn ask(
        &mut self,
        position: Position,
        attacker: Player,
        budget: u64,
    ) -> (Verdict, Option<Cell>) {
        let open = [attacker.opponent(), attacker].map(|other| !position.marks(other));
        let mover = if position.turn() == attacker { Attacker } else { Defender };
        let root = Node { open, mover };
        let threads = if budget < PARALLEL_FROM { 1 } else { rayon::current_num_threads() };
        let stop = self.nodes.saturating_add(budget);
        loop {
            let room = self.table.make_room(self.nodes / STORED);
            let room = room.map_or(u64::MAX, |entries| entries * STORED);
            let (verdict, cell) =
                self.slice(root, threads, room.max(SHORTEST_SLICE).min(stop - self.nodes));
            if !verdict.is_open() || self.nodes >= stop || self.progress.check().is_err() {
                return (verdict, (cell != 0).then(|| position.board().cell(index(cell))));
            }
        }
    }

    /// Searches from the untrimmed `root` for about `budget` nodes in all.
    pub(super) fn slice(&mut self, root: Node, threads: usize, budget: u64) -> Finding {
        let depths = if threads == 1 { 0 } else { SHARED_DEPTH };
        let idle = |_| Vec::from_iter((0..threads).map(|_| AtomicU64::new(0)));
        self.paths = (0..depths).map(idle).collect();
        self.done.store(false, Relaxed);
        let work = |thread| {
            let mut search = ProofSearch::new(self, root, thread, budget.div_ceil(threads as u64));
            let finding = search.visit(self.lines.trim(root), [f32::INFINITY; 2]);
            self.done.store(true, Relaxed);
            (finding, search.nodes)
        };
        let results = match threads {
            1 => vec![work(0)],
            _ => (0..threads).into_par_iter().with_max_len(1).map(work).collect(),
        };
        self.nodes += results.iter().map(|&(_, nodes)| nodes).sum::<u64>();
        results.iter().find(|((verdict, _), _)| !verdict.is_open()).unwrap_or(&results[0]).0
    }
}
