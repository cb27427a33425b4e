//! Holds every verdict that a search leaves in its table to plain minimax, zones included.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::*;
use crate::Progress;
use crate::mnk::Board;
use crate::mnk::cells::{each, several};
use crate::testing::seeded;

/// Minimax on nodes, which unlike positions may give one side many more marks than the other.
struct Plain {
    lines: Vec<u64>,
    known: HashMap<Node, bool>,
}

impl Plain {
    fn new(board: Board) -> Plain {
        Plain { lines: board.lines().collect(), known: HashMap::new() }
    }

    fn attacker_wins(&mut self, node: Node) -> bool {
        if let Some(&wins) = self.known.get(&node) {
            return wins;
        }
        let has_line = |side: node::Side| {
            self.lines.iter().any(|line| line & (!node.open[side] | node.free()) == 0)
        };
        let mut moves = each(node.free()).map(|cell| node.play(cell));
        let wins = match node.mover {
            _ if has_line(Attacker) => true,
            _ if has_line(Defender) || node.free() == 0 => false,
            Attacker => moves.any(|next| self.attacker_wins(next)),
            Defender => moves.all(|next| self.attacker_wins(next)),
        };
        self.known.insert(node, wins);
        wins
    }
}

/// Random marks that leave `free` cells, and no line within one mark of complete.
fn nodes(free: usize) -> impl Strategy<Value = (Board, Node)> {
    let boards = [(4, 3, 3), (3, 5, 3), (4, 4, 3), (5, 4, 4), (5, 5, 4), (4, 7, 4), (6, 6, 5)];
    let shuffled = select(boards.to_vec()).prop_flat_map(|(width, height, k)| {
        let board = Board::new(width, height, k).unwrap();
        let cells: Vec<_> = board.cells().filter_map(|cell| board.bit(cell)).collect();
        (
            Just(board),
            Just(cells).prop_shuffle(),
            any::<u64>(),
            select([Attacker, Defender].to_vec()),
        )
    });
    shuffled.prop_map(move |(board, cells, coins, mover)| {
        let mut node = Node { open: [cells.iter().sum(); 2], mover };
        for &cell in cells.iter().skip(free) {
            // The cell goes to a side that it gives no threat, or else to neither.
            let quiet = |side: &node::Side| {
                let marks = node.open[*side] & !node.free() | cell;
                board.lines().all(|line| line & !node.open[*side] != 0 || several(line & !marks))
            };
            let sides = if coins & cell == 0 { [Attacker, Defender] } else { [Defender, Attacker] };
            let owner = sides.into_iter().find(quiet);
            for side in sides.into_iter().filter(|&side| Some(side) != owner) {
                node.open[side] &= !cell;
            }
        }
        (board, node)
    })
}

#[test]
fn every_rule_fires_and_every_verdict_is_true() {
    let fired = RefCell::new(HashSet::new());
    let checked = TestRunner::new(seeded(800)).run(&nodes(11), |(board, root)| {
        let (progress, mut plain) = (Progress::new(), Plain::new(board));
        let mut team = Team::new(board, 1 << 20, &progress);
        team.table.make_room(2_000);
        let mut search = ProofSearch::new(&team, root, 0, u64::MAX);
        let (verdict, cell) = search.visit(search.lines.trim(root), [f32::INFINITY; 2]);
        let wins = plain.attacker_wins(root);
        prop_assert_eq!(verdict == Verdict::Win, wins);
        prop_assert_eq!(plain.attacker_wins(root.play(cell)), wins, "the move keeps the verdict");
        let trimmed = (search.lines.trim(root), verdict);
        for (mut node, verdict) in search.table.entries().chain([trimmed]) {
            match verdict {
                Verdict::Win => prop_assert!(plain.attacker_wins(node), "{node:?}"),
                Verdict::Hold { zone } => {
                    node.open[Defender] &= zone | !node.free();
                    prop_assert!(!plain.attacker_wins(node), "{node:?}");
                }
                Verdict::Open(_) => {}
            }
        }
        fired.borrow_mut().extend(search.fired);
        Ok(())
    });
    checked.unwrap();
    use Rule::*;
    let rules = [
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
    ];
    assert_eq!(fired.into_inner(), HashSet::from(rules));
}

#[test]
fn threads_that_share_a_table_reach_the_same_verdict() {
    let checked = TestRunner::new(seeded(150)).run(&nodes(20), |(board, root)| {
        let progress = Progress::new();
        let [alone, together] = [1, 3].map(|threads| {
            let mut team = Team::new(board, 1 << 20, &progress);
            team.table.make_room(2_000);
            team.slice(root, threads, u64::MAX).0
        });
        prop_assert!(!together.is_open());
        prop_assert_eq!(alone == Verdict::Win, together == Verdict::Win);
        Ok(())
    });
    checked.unwrap();
}

#[test]
fn a_refutation_holds_wherever_it_is_said_to_fit() {
    let fits = std::cell::Cell::new(0);
    let checked = TestRunner::new(seeded(200)).run(&nodes(10), |(board, root)| {
        let (progress, mut plain) = (Progress::new(), Plain::new(board));
        let mut team = Team::new(board, 1 << 20, &progress);
        team.slice(root, 1, u64::MAX);
        let root = if root.mover == Attacker { root } else { root.play(0) };
        for (attack, defence) in iproduct!(each(root.free()), Vec::from_iter(each(root.free()))) {
            let node = root.play(attack).play(defence & !attack);
            let fitting = team.refutations.fitting(node);
            for &conceded in &fitting {
                let open = [node.open[Attacker], node.open[Defender] & !conceded];
                prop_assert!(!plain.attacker_wins(Node { open, mover: Defender }), "{node:?}");
            }
            fits.set(fits.get() + fitting.len());
            for by in &team.symmetries {
                let image = Node { open: node.open.map(|open| by.image(open)), ..node };
                let images = fitting.iter().map(|&conceded| by.image(conceded)).sorted();
                prop_assert!(images.eq(team.refutations.fitting(image).into_iter().sorted()));
            }
        }
        Ok(())
    });
    checked.unwrap();
    assert!(fits.get() > 200);
}

#[test]
fn a_move_that_is_no_parry_loses() {
    let sequences = std::cell::Cell::new(0);
    let checked = TestRunner::new(seeded(400)).run(&nodes(11), |(board, node)| {
        let (lines, mut plain) = (Lines::new(board), Plain::new(board));
        let node = Node { mover: Attacker, ..node };
        if let Some(sequence) =
            forcing::sequence(&lines, node, lines.threats(node, Attacker).forcing)
        {
            sequences.set(sequences.get() + 1);
            for cell in each(node.free() & !sequence.parries) {
                prop_assert!(plain.attacker_wins(node.play(0).play(cell)));
            }
        }
        Ok(())
    });
    checked.unwrap();
    assert!(sequences.get() > 50);
}

/// Random nodes seldom depend on this, as the refutations' zones mostly cover it already.
#[test]
fn a_zone_keeps_the_reason_for_each_move_left_out() {
    let node = Node { open: [0b11111; 2], mover: Attacker };
    let zone_with = |dominated| {
        let verdict = Verdict::Hold { zone: 0b00110 };
        let list = vec![moves::Move { cell: 0b00001, verdict }];
        match Moves::new(node, list, dominated).tally(0) {
            Tally::Proved(Verdict::Hold { zone }, _) => Some(zone),
            _ => None,
        }
    };
    assert_eq!(zone_with(vec![(0b00010, 0b00011), (0b00100, 0b00101)]), Some(0b00111));
    assert_eq!(zone_with(vec![(0b00010, 0b00011)]), Some(node.free()));
}
