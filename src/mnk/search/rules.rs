//! What can be told of a node without searching it: a verdict, or the moves worth trying.

use super::moves::{Move, Moves};
use super::node::Node;
use super::node::Side::{Attacker, Defender};
use super::pairing::{Pairing, Shortage, pair};
use super::survey::Survey;
use super::table::Probe;
use super::verdict::Verdict;
use super::{Finding, ProofSearch, forcing};
use crate::mnk::cells::{each, first, index, several};

/// For each side, how many of its best moves are looked up at once. The rest wait until they are tried.
const LOOKED_UP: [usize; 2] = [64, 8];
/// What a move gains in score if it held in the last position at its depth.
const KILLER: f32 = 0.1;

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
    Refutation,
}

pub(super) enum Ruling {
    Decided(Finding),
    /// The mover loses at once unless he marks this cell.
    Forced(u64),
    Choice(Moves),
}

impl ProofSearch<'_> {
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
            match pair(&self.needs[Attacker], self.unmet) {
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
        if let Some(sequence) = forcing::sequence(self.lines, node, mine.forcing) {
            self.note(Rule::Sequence, true);
            let verdict =
                if mover == Attacker { Verdict::Win } else { Verdict::Hold { zone: free } };
            return Ruling::Decided((verdict, sequence.first));
        }
        let passed = node.play(0);
        let parries =
            forcing::sequence(self.lines, passed, theirs.forcing).map_or(free, |it| it.parries);
        self.note(Rule::Parry, parries != free);

        // 5. Moves that are no better than some other move are left out.
        self.lines.needs(node, Defender, &mut self.needs[Defender]);
        let survey = Survey::new(&self.needs, shortage);
        let dominated = survey.dominated(free) & parries;
        self.note(Rule::Domination, dominated != 0);
        let cells = self.unmirrored(node, parries & !dominated);
        let dominated = each(dominated).map(|cell| (cell, survey.companions(cell))).collect();
        let mut list = self.list(node, cells, &survey);
        if mover == Attacker {
            self.recall(node, &mut list);
        }
        self.look_up(node, &mut list);
        Ruling::Choice(Moves::new(node, list, dominated))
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
        for symmetry in
            self.team.symmetries.iter().skip(1).filter(|symmetry| symmetry.keeps(node.open))
        {
            for cell in each(cells).filter(|&cell| symmetry.image(cell) & cells & (cell - 1) != 0) {
                kept &= !cell;
            }
        }
        self.note(Rule::Symmetry, kept != cells);
        kept
    }

    /// The moves to `cells`, the best-looking first, each with a guess at its effort.
    fn list(&self, node: Node, cells: u64, survey: &Survey) -> Vec<Move> {
        let (mover, killer) = (node.mover, self.killers[self.depth]);
        // No score is negative, so their bits order as they do. The lowest six make room for the cell.
        let key = |cell| {
            let bonus = if mover == Defender && cell == killer { KILLER } else { 0.0 };
            !(survey.score(mover, cell) + bonus).to_bits() & !63 | index(cell) as u32
        };
        let mut keys = [0; 64];
        let count = keys.iter_mut().zip(each(cells)).map(|(slot, cell)| *slot = key(cell)).count();
        keys[..count].sort_unstable();
        let score = |key: u32| f32::from_bits(!key & !63);
        let best = score(keys[0]);
        let guess = |(rank, &key): (usize, &u32)| {
            let verdict = Verdict::Open(survey.effort(mover, best, best - score(key), rank));
            Move { cell: 1 << (key & 63), verdict }
        };
        keys[..count].iter().enumerate().map(guess).collect()
    }

    /// Settles the attacker's moves that some earlier refutation meets.
    fn recall(&mut self, node: Node, list: &mut [Move]) {
        let mut unmet = u64::MAX;
        for conceded in self.team.refutations.fitting(self.untrimmed) {
            for met in list.iter_mut().filter(|it| it.cell & unmet & conceded != 0) {
                met.verdict = Verdict::Hold { zone: node.free() & !conceded };
            }
            unmet &= !conceded;
        }
        self.note(Rule::Refutation, list.iter().any(|it| !it.verdict.is_open()));
    }

    /// Replaces the guesses of the first moves with what the table knows.
    fn look_up(&mut self, node: Node, list: &mut [Move]) {
        let mover = node.mover;
        // A move leaves all the mover's own lines alive.
        let mut useful = [self.lines.useful(node.open[mover]); 2];
        let (mut nexts, mut count) = ([(0, node); 64], 0);
        for (at, candidate) in list.iter().enumerate().take(LOOKED_UP[mover]) {
            if candidate.verdict.is_open() {
                let played = node.play(candidate.cell);
                useful[!mover] = self.lines.useful(played.open[!mover]);
                let next = played.trimmed(useful);
                self.note(Rule::DeadCell, next.free() | candidate.cell != node.free());
                (nexts[count], count) = ((at, next), count + 1);
            }
        }
        // In a loop of their own, the look-ups wait for memory all at once.
        let mut probes = [Probe::default(); 64];
        for (probe, &(_, next)) in probes.iter_mut().zip(&nexts[..count]) {
            *probe = self.table.probe(next);
        }
        for (&probe, &(at, next)) in probes.iter().zip(&nexts[..count]) {
            if let Some(known) = self.table.read(probe, next) {
                list[at].verdict = known;
                self.note(Rule::Transposition, !known.is_open());
            }
        }
    }
}
