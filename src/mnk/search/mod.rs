//! Can the attacker force a win? Depth-first proof-number search, over the real game in which the
//! defender's own lines count.
//!
//! Most rules here rest on one fact: a mark never hurts its owner.

mod forcing;
mod lines;
mod moves;
mod node;
mod pairing;
mod quickest;
mod refutations;
mod rules;
mod survey;
mod table;
mod team;
#[cfg(test)]
mod tests;
mod verdict;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use self::lines::Lines;
use self::moves::{Moves, Tally};
use self::node::Node;
use self::node::Side::{Attacker, Defender};
pub(super) use self::quickest::quickest_win;
use self::rules::{Rule, Ruling};
use self::table::NodeTable;
pub(super) use self::team::Team;
use self::verdict::Effort;
pub(super) use self::verdict::Verdict;
use super::cells::each;

/// Nodes between two looks at the progress handle.
const STRIDE: u64 = 1024;
/// For each side, how many times harder than the runner-up its move may grow before it is set aside.
const PATIENCE: Effort = [5.0, 1.3];
/// A limit is at least this many times the present effort, whatever a large sum has rounded away.
const LEAST_STEP: f32 = 1.01;

/// One thread's share of a search.
struct ProofSearch<'a> {
    team: &'a Team<'a>,
    lines: &'a Lines,
    table: &'a NodeTable,
    thread: usize,
    /// The node being searched, with its dead cells.
    untrimmed: Node,
    /// The choices made on the way from the root.
    depth: usize,
    /// For each depth, the move with which the defender last held there.
    killers: [u64; 64],
    /// The attacker's moves still to be refuted at his last choice. A zone that avoids them refutes them.
    unmet: u64,
    nodes: u64,
    /// The count of nodes at which the search returns with what it has.
    stop: u64,
    /// For each side, the free cells of each of its lines in the node that is being examined.
    needs: [Vec<u64>; 2],
    #[cfg(test)]
    fired: std::collections::HashSet<Rule>,
}

/// A verdict, and the move that proves it or else looks best; no move if any will do.
type Finding = (Verdict, u64);

impl<'a> ProofSearch<'a> {
    fn new(team: &'a Team<'a>, untrimmed: Node, thread: usize, budget: u64) -> ProofSearch<'a> {
        ProofSearch {
            team,
            lines: &team.lines,
            table: &team.table,
            thread,
            untrimmed,
            depth: 0,
            killers: [0; 64],
            unmet: 0,
            nodes: 0,
            stop: budget,
            needs: Default::default(),
            #[cfg(test)]
            fired: Default::default(),
        }
    }

    /// Searches until `node` is proved, an effort reaches its limit, or it is time to stop.
    fn visit(&mut self, node: Node, limits: Effort) -> Finding {
        let before = self.nodes;
        self.nodes += 1;
        if self.nodes.is_multiple_of(STRIDE)
            && (self.team.progress.advance(STRIDE).is_err() || self.team.done.load(Relaxed))
        {
            self.stop = 0;
        }
        let finding = match self.examine(node) {
            // Such a verdict is as quick to find again as to look up, so it takes no room.
            Ruling::Decided(finding) => return finding,
            Ruling::Forced(block) => (self.follow(node, block, limits), block),
            Ruling::Choice(moves) => self.choose(node, moves, limits),
        };
        self.table.put(node, finding.0, self.nodes - before);
        if let (Defender, Verdict::Hold { zone }) = (node.mover, finding.0) {
            self.team.refutations.add(self.untrimmed, node.open[Defender] & (zone | !node.free()));
        }
        finding
    }

    /// The verdict on a node whose mover must `block` a threat.
    fn follow(&mut self, node: Node, block: u64, limits: Effort) -> Verdict {
        match self.descend(node, block, limits) {
            Verdict::Hold { zone } => self.hold_by_threat(node, zone | block),
            other => other,
        }
    }

    /// The verdict after the mover marks `cell`, from the table if that leaves nothing to do.
    fn descend(&mut self, node: Node, cell: u64, limits: Effort) -> Verdict {
        let next = self.lines.trim(node.play(cell));
        if let Some(verdict) = self.table.get(next).filter(|known| !known.is_within(limits)) {
            return verdict;
        }
        let outer = self.untrimmed;
        self.untrimmed = outer.play(cell);
        let (verdict, _) = self.visit(next, limits);
        self.untrimmed = outer;
        verdict
    }

    /// Goes down the most promising move, again and again.
    fn choose(&mut self, node: Node, mut moves: Moves, limits: Effort) -> Finding {
        let (mover, other) = (node.mover, !node.mover);
        let path = self.team.paths.get(self.depth).filter(|_| mover == Attacker);
        loop {
            let taken = path.map_or(0, |path| taken(node, &moves, path));
            let (effort, (at, least), runner_up) = match moves.tally(taken) {
                Tally::Proved(verdict, cell) => {
                    self.note(Rule::Zone, moves.has_spared());
                    if mover == Defender && verdict != Verdict::Win {
                        self.killers[self.depth] = cell;
                    }
                    return (verdict, cell);
                }
                Tally::Open { effort, easiest, runner_up } => (effort, easiest, runner_up),
            };
            if !Verdict::Open(effort).is_within(limits) || self.nodes >= self.stop {
                return (Verdict::Open(effort), moves.favourite());
            }
            // Stay with that move until it is clearly harder than the runner-up, or this node
            // reaches its limit. The margin keeps the search from switching too often.
            let mut narrower = limits;
            narrower[mover] = limits[mover].min(runner_up * PATIENCE[mover]);
            narrower[other] =
                (limits[other] - effort[other] + least[other]).max(least[other] * LEAST_STEP);
            let (cell, outer) = (moves.list[at].cell, self.unmet);
            if mover == Attacker {
                self.unmet = moves.unmet & moves.listed();
            }
            let place = path.map(|path| &path[self.thread]);
            place.inspect(|place| place.store(node.play(cell).hash(), Relaxed));
            self.depth += 1;
            moves.list[at].verdict = self.descend(node, cell, narrower);
            (self.depth, self.unmet) = (self.depth - 1, outer);
            place.inspect(|place| place.store(0, Relaxed));
        }
    }

    /// Lets the tests see that `rule` has cut the search.
    fn note(&mut self, _rule: Rule, _fired: bool) {
        #[cfg(test)]
        self.fired.extend(_fired.then_some(_rule));
    }
}

/// Those of the `moves` that some thread on this `path` is in.
fn taken(node: Node, moves: &Moves, path: &[AtomicU64]) -> u64 {
    let is_taken = |&cell: &u64| path.iter().any(|at| at.load(Relaxed) == node.play(cell).hash());
    each(moves.listed() & moves.unmet).filter(is_taken).sum()
}
