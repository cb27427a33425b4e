//! Can the attacker force a win? Depth-first proof-number search, over the real game in which the
//! defender's own lines count.
//!
//! Most rules here rest on one fact: a mark never hurts its owner.

mod forcing;
mod lines;
mod node;
mod pairing;
mod rules;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod verdict;

use self::lines::Lines;
use self::node::Node;
use self::node::Side::{Attacker, Defender};
use self::rules::{Move, Moves, Rule, Ruling};
use self::table::Table;
use self::verdict::Effort;
pub(super) use self::verdict::Verdict;
use super::cells::index;
use super::symmetry::Symmetry;
use super::{Board, Cell, Player, Position};
use crate::Progress;

/// Nodes between two looks at the progress handle.
const STRIDE: u64 = 1024;
/// Sums are capped here, so that they stay below an infinite limit.
const MOST_EFFORT: f32 = 1e30;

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
        let natural = moves.list.first().map_or(0, |first| first.cell);
        // The attacker's moves that no refutation has met yet, and the zones of those refutations.
        let (mut unmet, mut zones) = (node.free(), 0);
        loop {
            // 1. One move that succeeds is enough. A refutation of one of the attacker's moves also
            //    meets every move outside its zone, since it would hold with all those cells lost.
            for &Move { cell, verdict, .. } in &moves.list {
                match (mover, verdict) {
                    (Attacker, Verdict::Win) => return (Verdict::Win, cell),
                    (Defender, Verdict::Hold { zone }) => {
                        return (Verdict::Hold { zone: zone | cell }, cell);
                    }
                    (Attacker, Verdict::Hold { zone }) if unmet & moves.cells & !zone != 0 => {
                        self.note(Rule::Zone, unmet & moves.cells & !zone != cell);
                        (unmet, zones) = (unmet & zone, zones | zone);
                    }
                    _ => {}
                }
            }

            // 2. The mover needs the easiest move that is left; his opponent must answer them all.
            let (mut easiest, mut runner_up, mut sum) =
                (None::<(usize, Effort)>, f32::INFINITY, 0.0);
            for (at, candidate) in moves.list.iter().enumerate() {
                let Verdict::Open(effort) = candidate.verdict else { continue };
                if candidate.cell & unmet == 0 {
                    continue;
                }
                sum += effort[other];
                match easiest {
                    Some((_, least)) if least[mover] <= effort[mover] => {
                        runner_up = runner_up.min(effort[mover])
                    }
                    Some((_, least)) => (easiest, runner_up) = (Some((at, effort)), least[mover]),
                    None => easiest = Some((at, effort)),
                }
            }
            let Some((at, least)) = easiest else {
                let verdict = match mover {
                    Attacker => Verdict::Hold { zone: moves.zone(node, unmet, zones) },
                    Defender => Verdict::Win,
                };
                return (verdict, natural);
            };
            let chosen = &mut moves.list[at];
            let mut effort = least;
            effort[other] = f32::min(sum, MOST_EFFORT);
            if !Verdict::Open(effort).is_within(limits) || self.nodes >= self.stop {
                return (Verdict::Open(effort), chosen.cell);
            }

            // 3. Stay with that move until it is clearly harder than the runner-up, or this node
            //    reaches its limit. The margins keep the search from darting to and fro.
            let mut narrower = limits;
            narrower[mover] = limits[mover].min(runner_up * [2.0, 1.3][mover]);
            narrower[other] =
                (limits[other] - effort[other] + least[other]).max(least[other] * 1.01);
            chosen.verdict = self.visit(chosen.next, narrower).0;
        }
    }

    /// Lets the tests see that `rule` has cut the search.
    fn note(&mut self, _rule: Rule, _fired: bool) {
        #[cfg(test)]
        self.fired.extend(_fired.then_some(_rule));
    }
}
