//! Pursuit the plain way: its own copy of the rules, and a look at every position in every round.

use std::collections::HashMap;

use itertools::Itertools;
use lomber::pursuit::{Cell, Maze, Position, Rules};

pub struct Twin {
    cells: Vec<Cell>,
    steps: HashMap<Cell, Vec<Cell>>,
    rules: Rules,
    wolves: usize,
    moves: HashMap<Position, u32>,
}

fn beside(a: Cell, b: Cell) -> bool {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y) == 1
}

impl Twin {
    pub fn solve(maze: &Maze, rules: Rules, wolves: usize) -> Twin {
        let cells: Vec<Cell> = maze.cells().sorted().collect();
        let steps = |from: Cell| {
            let legal = |&to: &Cell| beside(from, to) || (to == from && rules == Rules::Classic);
            (from, cells.iter().copied().filter(legal).collect())
        };
        let steps = cells.iter().copied().map(steps).collect();
        let mut twin = Twin { cells, steps, rules, wolves, moves: HashMap::new() };
        let mut open = twin.positions();
        for round in 1.. {
            let wins = |position: &Position| {
                twin.options(position).iter().any(|(_, moves)| moves.is_some())
            };
            let (won, rest): (Vec<_>, Vec<_>) = open.into_iter().partition(wins);
            if won.is_empty() {
                break;
            }
            twin.moves.extend(won.into_iter().map(|position| (position, round)));
            open = rest;
        }
        twin
    }

    fn placings(&self) -> impl Iterator<Item = Vec<Cell>> {
        (0..self.wolves).map(|_| self.cells.iter().copied()).multi_cartesian_product()
    }

    fn against(&self, wolves: Vec<Cell>) -> Vec<Position> {
        let hares = self.cells.iter().filter(|hare| !wolves.contains(hare));
        hares.map(|&hare| Position::new(wolves.clone(), hare)).collect()
    }

    pub fn positions(&self) -> Vec<Position> {
        self.placings().flat_map(|wolves| self.against(wolves)).collect()
    }

    pub fn moves(&self, position: &Position) -> Option<u32> {
        self.moves.get(position).copied()
    }

    /// The capture time, and the first cells that give it.
    pub fn best_start(&self) -> Option<(u32, Vec<Cell>)> {
        let time = |wolves: Vec<Cell>| {
            let positions = self.against(wolves.clone());
            let longest = positions
                .iter()
                .try_fold(0, |longest, position| Some(self.moves(position)?.max(longest)));
            Some((longest?, wolves))
        };
        self.placings().filter_map(time).min()
    }

    /// Each move of the Wolves, with the fewest moves to the catch that start with it.
    pub fn options(
        &self,
        Position { wolves, hare, .. }: &Position,
    ) -> Vec<(Vec<Cell>, Option<u32>)> {
        let classic = self.rules == Rules::Classic;
        let steps = |wolf: &Cell| {
            let steps =
                self.steps[wolf].iter().copied().filter(|to| classic || to != hare).collect_vec();
            if steps.is_empty() { vec![*wolf] } else { steps }
        };
        let moves = wolves.iter().map(steps).multi_cartesian_product();
        let rate = |after: Vec<Cell>| {
            let catches = |(from, to): (&Cell, &Cell)| {
                if classic { to == hare } else { from != to && beside(*to, *hare) }
            };
            let later = if wolves.iter().zip(&after).any(catches) {
                Some(0)
            } else {
                self.defence(&after, *hare)
            };
            (after, later.map(|later| later + 1))
        };
        moves.filter(|after| classic || after != wolves).map(rate).collect()
    }

    fn defence(&self, wolves: &[Cell], hare: Cell) -> Option<u32> {
        let steps = self.steps[&hare].iter().filter(|to| !wolves.contains(to));
        let outcome = |&to: &Cell| {
            let touched = self.rules == Rules::Touch && wolves.iter().any(|&wolf| beside(wolf, to));
            if touched { Some(0) } else { self.moves(&Position::new(wolves, to)) }
        };
        steps.map(outcome).collect::<Option<Vec<u32>>>()?.into_iter().max()
    }
}
