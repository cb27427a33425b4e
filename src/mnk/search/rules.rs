//! What can be told of a node without searching it: a verdict, or the moves worth trying.

use std::cmp::Reverse;

use super::moves::{Move, Moves};
use super::node::Node;
use super::node::Side::{Attacker, Defender};
use super::pairing::{Pairing, Shortage, pair};
use super::survey::Survey;
use super::verdict::Verdict;
use super::{Finding, Search, forcing};
use crate::mnk::cells::{each, first, several};

/// The ways in which the search is cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Rule {
    DoubleThreat,
    Pairing,
    Block,
    Sequence,
    Parry,
    Domination,
    Symmetry,
    DeadCell,
    Transposition,
    Zone,
}

pub(super) enum Ruling {
    Decided(Finding),
    /// The mover loses at once unless he marks this cell.
    Forced(u64),
    Choice(Moves),
}

impl Search<'_> {
    pub(super) fn examine(&mut self, node: Node) -> Ruling {
        let (mover, free) = (node.mover, node.free());
        let (mine, theirs) = (self.lines.threats(node, mover), self.lines.threats(node, !mover));

        // 1. The mover completes a line; or else he cannot block two.
        if mine.winning != 0 {
            let cell = first(mine.winning);
            let verdict =
                if mover == Attacker { Verdict::Win } else { self.hold_by_threat(node, cell) };
            return Ruling::Decided((verdict, cell));
        }
        if several(theirs.winning) {
            self.note(Rule::DoubleThreat, true);
            let verdict = if mover == Defender {
                Verdict::Win
            } else {
                self.hold_by_threat(node, theirs.winning)
            };
            return Ruling::Decided((verdict, first(theirs.winning)));
        }

        // 2. A pairing stops the attacker, whoever is to move and wherever the defender moves now.
        let mut shortage = Shortage::default();
        if mover == Attacker || theirs.winning == 0 {
            self.lines.needs(node, Attacker, &mut self.needs[Attacker]);
            match pair(&self.needs[Attacker]) {
                Pairing::Found(zone) => {
                    self.note(Rule::Pairing, zone != 0);
                    return Ruling::Decided((Verdict::Hold { zone }, theirs.winning));
                }
                Pairing::Short(short) => shortage = short,
            }
        }

        // 3. A threat must be blocked.
        if theirs.winning != 0 {
            self.note(Rule::Block, true);
            return Ruling::Forced(theirs.winning);
        }

        // 4. The mover wins by forcing moves; or else he must parry such a win of his opponent's.
        if let Some(sequence) = forcing::sequence(&self.lines, node, mine.forcing) {
            self.note(Rule::Sequence, true);
            let verdict =
                if mover == Attacker { Verdict::Win } else { Verdict::Hold { zone: free } };
            return Ruling::Decided((verdict, sequence.first));
        }
        let passed = node.play(0);
        let parries =
            forcing::sequence(&self.lines, passed, theirs.forcing).map_or(free, |it| it.parries);
        self.note(Rule::Parry, parries != free);

        // 5. Moves that are no better than some other move are left out.
        self.lines.needs(node, Defender, &mut self.needs[Defender]);
        let survey = Survey::new(&self.needs, shortage);
        let dominated = survey.dominated(free) & parries;
        self.note(Rule::Domination, dominated != 0);
        let cells = self.unmirrored(node, parries & !dominated);
        let dominated = each(dominated).map(|cell| (cell, survey.companions(cell))).collect();
        Ruling::Choice(Moves::new(node, self.list(node, cells, &survey), dominated))
    }

    /// The verdict where the defender holds on the cells `zone`, perhaps by completing a line first.
    ///
    /// The attacker must not come before him. So each of the attacker's lines gets a cell in the
    /// zone, and two if he is to move.
    pub(super) fn hold_by_threat(&mut self, node: Node, mut zone: u64) -> Verdict {
        self.lines.needs(node, Attacker, &mut self.needs[Attacker]);
        for &line in &self.needs[Attacker] {
            if line & zone == 0 {
                zone |= first(line);
            }
            if node.mover == Attacker && !several(line & zone) {
                zone |= first(line & !zone);
            }
        }
        Verdict::Hold { zone }
    }

    /// `cells` without those that a symmetry of the node maps to an earlier one of them.
    fn unmirrored(&mut self, node: Node, cells: u64) -> u64 {
        let mut kept = cells;
        for symmetry in self.symmetries.iter().filter(|symmetry| symmetry.keeps(node.open)) {
            for cell in each(cells).filter(|&cell| symmetry.image(cell) & cells & (cell - 1) != 0) {
                kept &= !cell;
            }
        }
        self.note(Rule::Symmetry, kept != cells);
        kept
    }

    /// The moves to `cells`, each with its verdict from the table or else with a guess at its effort.
    fn list(&mut self, node: Node, cells: u64, survey: &Survey) -> Vec<Move> {
        let mover = node.mover;
        let mut scored: Vec<_> =
            each(cells).map(|cell| (survey.score(mover, cell), cell)).collect();
        // No score is negative, so their bits order as they do.
        scored.sort_unstable_by_key(|&(score, cell)| (Reverse(score.to_bits()), cell));
        let best = scored.first().map_or(0.0, |&(score, _)| score);

        // A move leaves all the mover's own lines alive.
        let mut useful = [self.lines.useful(node.open[mover]); 2];
        let guess = |(rank, &(score, cell)): (usize, &(f32, u64))| {
            let next = node.play(cell);
            useful[!mover] = self.lines.useful(next.open[!mover]);
            let verdict = Verdict::Open(survey.effort(mover, best, best - score, rank));
            Move { cell, next: next.trimmed(useful), verdict }
        };
        let mut list: Vec<_> = scored.iter().enumerate().map(guess).collect();

        // In a loop of their own, the look-ups wait for memory all at once.
        for candidate in &mut list {
            let known = self.table.get(candidate.next);
            candidate.verdict = known.unwrap_or(candidate.verdict);
            self.note(
                Rule::Transposition,
                matches!(known, Some(Verdict::Win | Verdict::Hold { .. })),
            );
            self.note(Rule::DeadCell, candidate.next.free() | candidate.cell != node.free());
        }
        list
    }
}
