//! Can the attacker force a win? Depth-first proof-number search, over the real game in which the
//! defender's own lines count.
//!
//! Most rules here rest on one fact: a mark never hurts its owner.

mod forcing;
mod lines;
mod moves;
mod node;
mod pairing;
mod rules;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod verdict;

use self::lines::Lines;
use self::moves::{Moves, Tally};
use self::node::Node;
use self::node::Side::{Attacker, Defender};
use self::rules::{Rule, Ruling};
use self::table::Table;
use self::verdict::Effort;
pub(super) use self::verdict::Verdict;
use super::cells::index;
use super::symmetry::Symmetry;
use super::{Board, Cell, Player, Position};
use crate::Progress;

/// Nodes between two looks at the progress handle.
const STRIDE: u64 = 1024;
/// For each side, how many times harder than the runner-up its move may grow before it is set aside.
const PATIENCE: Effort = [2.5, 1.2];
/// A limit is at least this many times the present effort, whatever a large sum has rounded away.
const LEAST_STEP: f32 = 1.01;

/// The search on one board. What it learns on one question serves the next.
pub(super) struct Search<'a> {
    lines: Lines,
    symmetries: Vec<Symmetry>,
    table: Table,
    progress: &'a Progress,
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

impl<'a> Search<'a> {
    pub(super) fn new(board: Board, table_bytes: usize, progress: &'a Progress) -> Search<'a> {
        Search {
            lines: Lines::new(board),
            symmetries: Symmetry::all(board),
            table: Table::new(table_bytes),
            progress,
            nodes: 0,
            stop: 0,
            needs: Default::default(),
            #[cfg(test)]
            fired: Default::default(),
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Spends about `budget` nodes on whether `attacker` can win a game that no one has won yet.
    /// Also gives the move that proves the verdict or else looks best, unless any move will do.
    pub(super) fn ask(
        &mut self,
        position: Position,
        attacker: Player,
        budget: u64,
    ) -> (Verdict, Option<Cell>) {
        let open = [attacker.opponent(), attacker].map(|other| !position.marks(other));
        let mover = if position.turn() == attacker { Attacker } else { Defender };
        self.stop = self.nodes.saturating_add(budget);
        let (verdict, cell) = self.visit(self.lines.trim(Node { open, mover }), [f32::INFINITY; 2]);
        (verdict, (cell != 0).then(|| position.board().cell(index(cell))))
    }

    /// Searches until `node` is proved, an effort reaches its limit, or it is time to stop.
    fn visit(&mut self, node: Node, limits: Effort) -> Finding {
        let before = self.nodes;
        self.nodes += 1;
        if self.nodes.is_multiple_of(STRIDE) && self.progress.advance(STRIDE).is_err() {
            self.stop = 0;
        }
        let finding = match self.examine(node) {
            Ruling::Decided(finding) => finding,
            Ruling::Forced(block) => (self.follow(node, block, limits), block),
            Ruling::Choice(moves) => self.choose(node, moves, limits),
        };
        self.table.put(node, finding.0, self.nodes - before);
        finding
    }

    /// The verdict on a node whose mover must `block` a threat.
    fn follow(&mut self, node: Node, block: u64, limits: Effort) -> Verdict {
        let next = self.lines.trim(node.play(block));
        let verdict = match self.table.get(next) {
            Some(verdict) if !verdict.is_within(limits) => verdict,
            _ => self.visit(next, limits).0,
        };
        match verdict {
            Verdict::Hold { zone } => self.hold_by_threat(node, zone | block),
            other => other,
        }
    }

    /// Goes down the most promising move, again and again.
    fn choose(&mut self, node: Node, mut moves: Moves, limits: Effort) -> Finding {
        let (mover, other) = (node.mover, !node.mover);
        loop {
            let (effort, (at, least), runner_up) = match moves.tally() {
                Tally::Proved(verdict, cell) => {
                    self.note(Rule::Zone, moves.has_spared());
                    return (verdict, cell);
                }
                Tally::Open { effort, easiest, runner_up } => (effort, easiest, runner_up),
            };
            if !Verdict::Open(effort).is_within(limits) || self.nodes >= self.stop {
                return (Verdict::Open(effort), moves.favourite());
            }
            // Stay with that move until it is clearly harder than the runner-up, or this node
            // reaches its limit. The margin keeps the search from darting to and fro.
            let mut narrower = limits;
            narrower[mover] = limits[mover].min(runner_up * PATIENCE[mover]);
            narrower[other] =
                (limits[other] - effort[other] + least[other]).max(least[other] * LEAST_STEP);
            moves.list[at].verdict = self.visit(moves.list[at].next, narrower).0;
        }
    }

    /// Lets the tests see that `rule` has cut the search.
    fn note(&mut self, _rule: Rule, _fired: bool) {
        #[cfg(test)]
        self.fired.extend(_fired.then_some(_rule));
    }
}
