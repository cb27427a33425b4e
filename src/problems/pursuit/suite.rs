//! Chases to test with. The solver picks the positions, and sets K right at the catch.

use std::iter::repeat_with;

use itertools::Itertools;

use super::case::Case;
pub(super) use super::case::simpler;
use super::chase::Chase;
use super::referee::LONGEST;
use super::walls::{Walls, beside, cells};
use crate::problems::{Group, Random, tests_in};
use crate::pursuit::Cell;
use crate::text::message;

/// The statement prints no example; this one is ours.
pub(super) const EXAMPLES: &[&str] = &["\
1 1
4 2
4
0 0 0 0 1 0 0 0 0 0
0 1 1 0 1 0 1 1 1 0
0 1 0 0 1 0 0 0 1 0
0 1 1 1 1 1 1 0 1 0
0 0 0 0 0 0 0 0 1 0
0 1 1 1 0 1 1 1 1 0
0 0 0 1 0 0 0 0 0 0
1 1 0 1 1 1 0 1 1 0
0 0 0 0 0 1 0 0 1 0
0 1 1 1 0 0 0 1 0 0
"];

/// The longest chases that `examples/long_chases.rs` found, each with K just enough.
const LONGEST_CHASES: &str = include_str!("longest.txt");

/// Chases that defeat a search which tries only some steps, found by `examples/shortcut_chases.rs`.
const SHORTCUTS: &str = include_str!("shortcuts.txt");

pub(super) fn groups(rng: &mut Random) -> Vec<Group> {
    let mut drawn = |times, maze: fn(&mut Random) -> Walls, wanted: fn(&Chase) -> bool| {
        repeat_with(|| Chase::find(rng, maze, wanted)).take(times).collect_vec()
    };
    let just_in_time = drawn(12, Walls::random, |chase| chase.catch() > Some(2));
    let one_way = drawn(12, Walls::random, Chase::has_a_slow_approach);
    let wrong_colour = drawn(4, Walls::tree, |chase| !chase.is_even());
    let round_a_loop = drawn(8, Walls::random, |chase| chase.is_even() && chase.catch().is_none());
    let long = [
        drawn(2, |_| Walls::snake(), |chase| chase.catch() > Some(45)),
        drawn(2, |_| Walls::from_fn(|_| false), |chase| chase.catch() > Some(12)),
        drawn(2, Walls::random, |chase| chase.catch() > Some(20)),
    ]
    .concat();
    // So that NO alone earns nothing.
    let no_escape = drawn(2, Walls::random, |chase| chase.catch() > Some(5));
    let detours = drawn(6, Walls::random, Chase::needs_a_detour);

    let at_length = |chases: &[Chase]| chases.iter().map(|chase| chase.case).collect_vec();
    let first_move = one_way.iter().chain(&detours).map(|chase| chase.around_the_catch()[0]);
    let escapes = at_length(&[wrong_colour, round_a_loop, no_escape].concat());
    let long = long.iter().flat_map(Chase::around_the_catch).chain(at_length(&long));
    vec![
        Group::new("examples", message!("problem-group-examples"), 5, EXAMPLES),
        Group::new(
            "close quarters",
            message!("problem-group-close-quarters"),
            15,
            close_quarters(),
        ),
        Group::new(
            "just in time",
            message!("problem-group-just-in-time"),
            20,
            just_in_time.iter().flat_map(Chase::around_the_catch),
        ),
        Group::new("first move", message!("problem-group-first-move"), 10, first_move),
        Group::new("escapes", message!("problem-group-escapes"), 20, escapes),
        Group::new(
            "long chases",
            message!("problem-group-long-chases"),
            20,
            long.chain(longest(rng)),
        ),
        Group::new("shortcuts", message!("problem-group-shortcuts"), 10, tests_in(SHORTCUTS)),
    ]
}

/// The longest chases, each turned at random, with K just enough, one short, and at its bound.
fn longest(rng: &mut Random) -> Vec<Case> {
    let found = tests_in(LONGEST_CHASES).into_iter().filter_map(|test| Case::read(&test));
    let turned = found.map(|case| case.transformed([(); 3].map(|()| rng.percent(50))));
    let limits =
        |case: Case| [case.limit, case.limit - 1, LONGEST].map(|limit| Case { limit, ..case });
    turned.flat_map(limits).collect()
}

/// Starts side by side, moves along the edges, and animals with nowhere to go.
fn close_quarters() -> Vec<Case> {
    let case = |wolf: (u32, u32), hare: (u32, u32), limit, walls: &[(u32, u32)]| Case {
        wolf: Cell::new(wolf.0, wolf.1),
        hare: Cell::new(hare.0, hare.1),
        limit,
        walls: Walls::from_fn(|cell| walls.contains(&(cell.x, cell.y))),
    };
    vec![
        case((1, 1), (3, 1), 1, &[]),
        case((1, 1), (3, 1), 0, &[]),
        case((10, 9), (9, 10), 1, &[(10, 10)]),
        case((1, 1), (2, 1), 1, &[]),
        case((2, 1), (1, 1), 5, &[(1, 2)]),
        case((1, 1), (2, 1), 5, &[(1, 2)]),
        case((1, 1), (2, 2), 5, &[(1, 2), (2, 1)]),
        case((5, 5), (1, 1), 5, &[(1, 2), (2, 1)]),
        case((9, 1), (1, 1), 1, &[]),
        case((1, 10), (1, 2), 1, &[]),
        case((3, 2), (1, 1), 1, &[]),
    ]
}

pub(super) fn random(rng: &mut Random) -> String {
    let wanted: fn(&Chase) -> bool = match rng.below(4) {
        0 => |_| true,
        1 => Chase::has_a_slow_approach,
        _ => |chase| chase.catch().is_some(),
    };
    let chase = Chase::find(rng, Walls::random, wanted);
    let any = Case { limit: rng.below(LONGEST as usize + 1) as u64, ..chase.case };
    let [enough, short] = chase.around_the_catch();
    rng.pick(&[enough, enough, short, any]).to_string()
}

/// One of the longest chases, a detour, a chase against a shortcut, or an awkward start.
pub(super) fn edge_case(rng: &mut Random) -> String {
    let case = match rng.below(7) {
        0 => {
            let cases = longest(rng);
            rng.pick(&cases)
        }
        1 => Chase::find(rng, Walls::random, Chase::needs_a_detour).around_the_catch()[0],
        2 | 3 => return rng.take(tests_in(SHORTCUTS)),
        _ => repeat_with(|| awkward_start(rng))
            .find(|case| case.wolf != case.hare)
            .expect("draws do not end"),
    };
    case.to_string()
}

/// The two side by side or at the edges, or one of them walled in. They may be on one cell.
fn awkward_start(rng: &mut Random) -> Case {
    let all = cells().collect_vec();
    let edge = cells().filter(|&cell| beside(cell).count() < 4).collect_vec();
    let mut walls = if rng.percent(50) { Walls::random(rng) } else { Walls::from_fn(|_| false) };
    let (mut wolf, mut hare) = (rng.pick(&all), rng.pick(&all));
    match rng.below(5) {
        0 => wolf = rng.pick(&beside(hare).collect_vec()),
        1 => (wolf, hare) = (rng.pick(&edge), rng.pick(&edge)),
        2 => beside(wolf).for_each(|cell| walls.set(cell, true)),
        _ => beside(hare).for_each(|cell| walls.set(cell, true)),
    }
    walls.set(wolf, false);
    walls.set(hare, false);
    Case { wolf, hare, limit: rng.pick(&[0, 1, 2, 10, LONGEST]), walls }
}
