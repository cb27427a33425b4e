//! The pursuit solver against its slow twin and against known theorems.

use std::collections::HashSet;

use itertools::Itertools;
use lomber::Progress;
use lomber::api::Question;
use lomber::api::pursuit::CatchHare;
use lomber::pursuit::{Cell, Ending, Game, Maze, Position, Rules, Safety, Strategy, Unsolved};
use proptest::prelude::{Strategy as _, any, prop, proptest};
use twin::Twin;

use crate::common::seeded;
use crate::twins::pursuit as twin;

const RULES: [Rules; 3] = [Rules::Statement, Rules::Touch, Rules::Classic];

/// A random patch of up to `side` by `side` cells, at most `most` of them free. Walls above and
/// to the left push it across the borders of the solver's tiles.
fn mazes(side: u32, most: usize) -> impl proptest::strategy::Strategy<Value = Maze> {
    let open = prop::collection::vec(prop::bool::weighted(0.72), (side * side) as usize);
    (1..=side, 4..=8_u32, 4..=8_u32, open).prop_map(move |(width, left, top, open)| {
        let patch = (0..width * side).filter(|&at| at == 0 || open[at as usize]).take(most);
        let free =
            patch.map(|at| Cell::new(left + 1 + at % width, top + 1 + at / width)).collect_vec();
        Maze::new(left + width, top + side, |cell| free.contains(&cell)).unwrap()
    })
}

fn solved(maze: &str, rules: Rules, wolves: usize) -> Strategy {
    Game::new(maze.parse().unwrap(), rules, wolves).unwrap().solve(&Progress::new()).unwrap()
}

fn capture_time(maze: Maze, wolves: usize) -> Option<u32> {
    let start = Game::new(maze, Rules::Classic, wolves).unwrap().best_start(&Progress::new());
    start.unwrap().map(|start| start.moves)
}

fn agrees_with_the_twin(maze: &Maze, wolves: usize) {
    for rules in RULES {
        let (game, twin) =
            (Game::new(maze.clone(), rules, wolves).unwrap(), Twin::solve(maze, rules, wolves));
        let strategy = game.solve(&Progress::new()).unwrap();
        let start = game.best_start(&Progress::new()).unwrap();
        assert_eq!(
            start.map(|start| (start.moves, start.wolves)),
            twin.best_start(),
            "{rules}\n{maze}"
        );
        for (index, position) in twin.positions().iter().enumerate() {
            assert_eq!(
                strategy.moves(position),
                Ok(twin.moves(position)),
                "{rules} {position:?}\n{maze}"
            );
            if index % 23 == 0 {
                plays_by_the_twin(&strategy, &twin, position);
            }
        }
    }
}

/// The options are the twin's, and the chase is legal, best for both sides, and ends as it says.
fn plays_by_the_twin(strategy: &Strategy, twin: &Twin, start: &Position) {
    let options = strategy.wolf_moves(start).unwrap().into_iter();
    assert_eq!(
        options.map(|option| (option.wolves, option.moves)).collect_vec(),
        twin.options(start)
    );
    let (chase, mut seen) = (strategy.chase(start).unwrap(), vec![start.clone()]);
    for (done, turn) in (0..).zip(&chase.turns) {
        let (now, left) = (seen.last().unwrap(), twin.moves(start).map(|moves| moves - done));
        assert!(twin.options(now).contains(&(turn.wolves.clone(), left)));
        let steps = strategy.hare_steps(&Position::new(turn.wolves.clone(), now.hare));
        if let Some(hare) = turn.hare {
            assert!(
                steps
                    .unwrap()
                    .iter()
                    .any(|step| step.hare == hare && step.moves == left.map(|left| left - 1))
            );
            seen.push(Position::new(turn.wolves.clone(), hare));
        }
    }
    let caught = matches!(chase.ending, Ending::Caught | Ending::Touched);
    assert_eq!(caught.then_some(chase.turns.len() as u32), twin.moves(start));
    if let Ending::Repeats(after) = chase.ending {
        assert_eq!(seen.last(), seen.get(after));
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn one_wolf_matches_the_twin(maze in mazes(8, 40)) {
        agrees_with_the_twin(&maze, 1);
    }

    #[test]
    fn two_wolves_match_the_twin(maze in mazes(5, 13)) {
        agrees_with_the_twin(&maze, 2);
    }

    #[test]
    fn three_wolves_match_the_twin(maze in mazes(4, 7)) {
        agrees_with_the_twin(&maze, 3);
    }

    #[test]
    fn a_maze_cut_down_to_the_limit_gives_the_same_catch(maze in mazes(6, 24), wolves in 1..=2_usize) {
        for rules in RULES {
            let twin = Twin::solve(&maze, rules, wolves);
            let positions = twin.positions();
            for (position, limit) in positions.iter().step_by(positions.len() / 40 + 1).zip((0..6).cycle()) {
                let mut request = CatchHare::default();
                (request.maze, request.rules) = (maze.to_string(), Some(rules.to_string()));
                request.wolves = position.wolves.iter().map(|wolf| [wolf.x, wolf.y]).collect();
                request.hare = [position.hare.x, position.hare.y];
                (request.moves, request.brief) = (Some(limit.into()), true);
                let verdict = request.answer(&Progress::new()).unwrap();
                let in_time = |moves: Option<u32>| moves.filter(|&moves| moves <= limit);
                assert_eq!(verdict.moves, in_time(twin.moves(position)), "{rules} {position:?}\n{maze}");
                let expected = twin.options(position).into_iter().map(|(_, moves)| in_time(moves));
                assert_eq!(verdict.options.iter().map(|it| it.moves).collect_vec(), expected.collect_vec());
            }
        }
    }

    #[test]
    fn one_cop_on_a_tree_needs_its_radius(choices in prop::collection::vec(any::<(u16, u8)>(), 1..900)) {
        let field = Maze::new(26, 19, |_| true).unwrap();
        let mut tree = vec![Cell::new(9, 9)];
        for (from, side) in choices {
            let sides = field.neighbours(tree[usize::from(from) % tree.len()]).collect_vec();
            let leaf = sides[usize::from(side) % sides.len()];
            if !tree.contains(&leaf) && tree.iter().filter(|cell| cell.is_beside(leaf)).count() == 1 {
                tree.push(leaf);
            }
        }
        let maze = Maze::new(26, 19, |cell| tree.contains(&cell)).unwrap();
        let radius = tree.iter().map(|&cell| eccentricity(&maze, cell)).min();
        assert_eq!(capture_time(maze, 1), radius);
    }
}

fn eccentricity(maze: &Maze, from: Cell) -> u32 {
    let mut seen = HashSet::from([from]);
    let rings = std::iter::successors(Some(vec![from]), |ring| {
        let next =
            ring.iter().flat_map(|&cell| maze.neighbours(cell)).filter(|&cell| seen.insert(cell));
        Some(next.collect_vec()).filter(|ring| !ring.is_empty())
    });
    rings.count() as u32 - 1
}

/// Dead ends, lone cells and a hemmed-in Hare all come up in these.
#[test]
fn every_tiny_maze_matches_the_twin() {
    for walls in 0..255 {
        agrees_with_the_twin(
            &Maze::new(4, 2, |cell| walls >> (cell.y * 4 + cell.x - 5) & 1 == 0).unwrap(),
            2,
        );
    }
}

#[test]
fn a_corridor_may_span_more_than_64_tiles() {
    assert_eq!(capture_time(Maze::new(601, 1, |_| true).unwrap(), 1), Some(300));
    assert_eq!(capture_time(Maze::new(1, 601, |_| true).unwrap(), 1), Some(300));
}

/// Mehrabian showed that two cops need `⌊(m + n) / 2⌋ - 1` moves.
#[test]
fn two_cops_on_a_grid_follow_mehrabians_formula() {
    for (width, height) in (2..=10).cartesian_product(2..=10).chain([(17, 9)]) {
        let grid = Maze::new(width, height, |_| true).unwrap();
        assert_eq!(
            capture_time(grid.clone(), 2),
            Some((width + height) / 2 - 1),
            "{width} by {height}"
        );
        assert_eq!(capture_time(grid, 1), None);
    }
}

#[test]
fn each_reason_for_safety_comes_up() {
    for (maze, hare, limit, reason) in [
        ("00000", (3, 1), 9, None),
        ("00000", (5, 1), 1, Some(Safety::TooFewMoves(2))),
        ("00100", (5, 1), 9, Some(Safety::Unreachable)),
        ("00000", (2, 1), 9, Some(Safety::WolvesStuck)),
        ("00000", (4, 1), 9, Some(Safety::OddDistance(3))),
        ("000\n010\n000", (3, 3), 9, Some(Safety::Evades)),
    ] {
        let position = Position::new([Cell::new(1, 1)], Cell::new(hare.0, hare.1));
        assert_eq!(solved(maze, Rules::Statement, 1).safety(&position, limit), Ok(reason));
    }
}

#[test]
fn the_heat_map_covers_every_other_free_cell() {
    let heat = solved("00010", Rules::Classic, 1).heat_map(&[Cell::new(1, 1)]).unwrap();
    assert_eq!(
        heat.iter().map(|&(cell, moves)| (cell.x, moves)).collect_vec(),
        [(2, Some(1)), (3, Some(2)), (5, None)]
    );
}

#[test]
fn a_bad_position_is_refused() {
    let (strategy, cell) = (solved("001", Rules::Statement, 1), Cell::new);
    for (wolves, hare, code) in [
        (vec![cell(0, 0)], cell(1, 1), "outside"),
        (vec![cell(1, 1)], cell(u32::MAX, u32::MAX), "outside"),
        (vec![cell(3, 1)], cell(1, 1), "in-wall"),
        (vec![cell(1, 1)], cell(1, 1), "same-cell"),
        (vec![], cell(1, 1), "wolf-count"),
    ] {
        assert_eq!(strategy.chase(&Position::new(wolves, hare)).unwrap_err().code(), code);
    }
}

#[test]
fn solving_keeps_to_its_limit_and_stops_when_cancelled() {
    let game = Game::new(Maze::new(10, 10, |_| true).unwrap(), Rules::Touch, 2).unwrap();
    let progress = Progress::new();
    let refused = game.clone().memory_limit(1000).solve(&progress);
    let Err(Unsolved::Memory { needed, limit: 1000 }) = refused else { panic!("{refused:?}") };
    assert!(game.clone().memory_limit(needed as u64).solve(&progress).is_ok());
    progress.cancel();
    assert_eq!(game.best_start(&progress), Err(Unsolved::Cancelled));
}
