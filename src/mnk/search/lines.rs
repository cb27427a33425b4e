//! The lines of a board: as a list, and as shifts that look at all parallel lines at once.

use std::array;

use super::node::{Node, Side};
use crate::mnk::Board;
use crate::mnk::cells::{first, index};

/// Compiles `body` apart for k = 4 and 5, where all the hard games are, so that its loops unroll.
macro_rules! with_k {
    ($value:expr, |$k:ident| $body:expr) => {
        match $value {
            $k @ 4 => $body,
            $k @ 5 => $body,
            $k => $body,
        }
    };
}

pub(super) struct Lines {
    k: usize,
    /// Every line. Those along one row, column or diagonal come one after another, in order.
    all: Vec<u64>,
    /// A direction in which no line fits has no starts.
    directions: [Direction; 4],
}

#[derive(Clone, Copy, Default)]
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
        let mut parallels = all.chunk_by(|&one, &other| step(one) == step(other));
        let directions = array::from_fn(|_| {
            parallels.next().map_or(Direction::default(), |lines| Direction {
                step: step(lines[0]),
                starts: lines.iter().fold(0, |starts, &line| starts | first(line)),
            })
        });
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
        with_k!(self.k, |k| self.directions.iter().fold(0, |useful, direction| {
            let starts =
                direction.shifts(k).fold(direction.starts, |starts, by| starts & open >> by);
            useful | direction.spread(k, starts)
        }))
    }

    /// The node without its dead cells.
    pub(super) fn trim(&self, node: Node) -> Node {
        node.trimmed(node.open.map(|open| self.useful(open)))
    }

    pub(super) fn threats(&self, node: Node, side: Side) -> Threats {
        let free = node.free();
        let marks = node.open[side] & !free;
        let mut threats = Threats::default();
        with_k!(self.k, |k| for direction in &self.directions {
            // The starts of the lines whose cells so far are marks, but for none, one or two free.
            let (mut none, mut one, mut two) = (direction.starts, 0, 0);
            for by in direction.shifts(k) {
                let (marked, free) = (marks >> by, free >> by);
                two = two & marked | one & free;
                one = one & marked | none & free;
                none &= marked;
            }
            threats.winning |= direction.spread(k, one) & free;
            threats.forcing |= direction.spread(k, two) & free;
        });
        threats
    }
}

impl Direction {
    /// How far each cell of a line is from its start.
    fn shifts(self, k: usize) -> impl Iterator<Item = usize> {
        (0..k).map(move |cell| cell * self.step)
    }

    /// The cells of the lines with these `starts`.
    fn spread(self, k: usize, starts: u64) -> u64 {
        self.shifts(k).fold(0, |cells, by| cells | starts << by)
    }
}
