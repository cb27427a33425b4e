//! The lines of a board: as a list, and as shifts that look at all parallel lines at once.

use super::node::{Node, Side};
use crate::mnk::Board;
use crate::mnk::cells::{first, index};

pub(super) struct Lines {
    k: usize,
    /// Every line. Those along one row, column or diagonal come one after another, in order.
    all: Vec<u64>,
    directions: Vec<Direction>,
}

struct Direction {
    /// How many bits apart the cells of a line are.
    step: usize,
    /// The first cell of each line.
    starts: u64,
}

/// The free cells that matter most to one side.
#[derive(Clone, Copy, Default)]
pub(super) struct Threats {
    /// Those that complete a line.
    pub(super) winning: u64,
    /// Those that leave a line one mark short, so that the opponent must answer.
    pub(super) forcing: u64,
}

impl Lines {
    pub(super) fn new(board: Board) -> Lines {
        let step = |line: u64| index(line ^ first(line)).saturating_sub(index(line)).max(1);
        let mut all: Vec<_> = board.lines().collect();
        all.sort_by_key(|&line| (step(line), index(line) % step(line), line));
        let directions = (all.chunk_by(|&one, &other| step(one) == step(other)))
            .map(|parallel| Direction {
                step: step(parallel[0]),
                starts: parallel.iter().fold(0, |starts, &line| starts | first(line)),
            })
            .collect();
        Lines { k: board.k(), all, directions }
    }

    /// Fills `needs` with the free cells of each line that `side` can still complete.
    pub(super) fn needs(&self, node: Node, side: Side, needs: &mut Vec<u64>) {
        needs.resize(self.all.len(), 0);
        let mut alive = 0;
        // No branch: which lines are alive cannot be predicted.
        for &line in &self.all {
            needs[alive] = line & node.free();
            alive += usize::from(line & !node.open[side] == 0);
        }
        needs.truncate(alive);
    }

    /// The cells of the lines that lie within `open`.
    pub(super) fn useful(&self, open: u64) -> u64 {
        self.directions.iter().fold(0, |useful, direction| {
            let starts =
                self.shifts(direction).fold(direction.starts, |starts, by| starts & open >> by);
            useful | self.spread(direction, starts)
        })
    }

    /// The node without its dead cells.
    pub(super) fn trim(&self, node: Node) -> Node {
        node.trimmed(node.open.map(|open| self.useful(open)))
    }

    pub(super) fn threats(&self, node: Node, side: Side) -> Threats {
        let free = node.free();
        let marks = node.open[side] & !free;
        let mut threats = Threats::default();
        for direction in &self.directions {
            // The starts of the lines whose cells so far are marks, but for none, one or two free.
            let (mut none, mut one, mut two) = (direction.starts, 0, 0);
            for by in self.shifts(direction) {
                let (marked, free) = (marks >> by, free >> by);
                (none, one, two) =
                    (none & marked, one & marked | none & free, two & marked | one & free);
            }
            threats.winning |= self.spread(direction, one) & free;
            threats.forcing |= self.spread(direction, two) & free;
        }
        threats
    }

    /// How far each cell of a line is from its start.
    fn shifts(&self, direction: &Direction) -> impl Iterator<Item = usize> {
        (0..self.k).map(|cell| cell * direction.step)
    }

    /// The cells of the lines with these `starts`.
    fn spread(&self, direction: &Direction, starts: u64) -> u64 {
        self.shifts(direction).fold(0, |cells, by| cells | starts << by)
    }
}
