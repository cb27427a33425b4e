//! Patterns to test with.

use std::iter::repeat_with;

use itertools::{Itertools, repeat_n};

use super::referee::LONGEST;
use crate::problems::{Group, Random};
use crate::text::message;

pub(super) const EXAMPLES: &[&str] = &["((??)?\n", ")?\n"];

/// Patterns with 768 and 1,024 completions, which a counter of up to 10 bits takes for none.
/// `examples/round_counts.rs` tries every pattern, and no count is a multiple of 2,048.
const ROUND: [&str; 2] = ["?(?(?????)??(?)???)?\n", "????(?(?(??)???)????\n"];

pub(super) fn groups(rng: &mut Random) -> Vec<Group> {
    let half = LONGEST / 2;
    let runs =
        |runs: &[(&str, usize)]| runs.iter().map(|(sign, n)| sign.repeat(*n)).join("") + "\n";
    // Each has the right number of brackets of one kind, or ends well, or starts well.
    let near_misses = ["())(", ")(??", "??((", "?))?", "?((?", "())(()", "(?", "(?)", "?????"];
    let long = [
        runs(&[("?", LONGEST)]),
        runs(&[("?", LONGEST - 1)]),
        runs(&[("?", LONGEST - 1), ("(", 1)]),
        runs(&[("(", half), ("?", half)]),
        runs(&[("?", half), (")", half)]),
        runs(&[("?", half - 1), (")", half + 1)]),
        runs(&[("()", half)]),
        runs(&[("?", half - 1), (")(", 1), ("?", half - 1)]),
    ];
    vec![
        Group::new("examples", message!("problem-group-examples"), 10, EXAMPLES),
        Group::new("tiny", message!("problem-group-tiny"), 20, every_pattern(2)),
        Group::new(
            "near misses",
            message!("problem-group-near-misses"),
            25,
            near_misses.map(|pattern| format!("{pattern}\n")),
        ),
        Group::new(
            "random",
            message!("problem-group-random"),
            25,
            repeat_with(|| random(rng)).unique().take(30),
        ),
        Group::new("longest", message!("problem-group-longest"), 10, long),
        Group::new("shortcuts", message!("problem-group-shortcuts"), 10, shortcuts()),
    ]
}

/// The round counts; 11,934 completions, which are negative in 8, 12 or 14 bits; and patterns
/// among which each bracket, at each inner place, rules out a word.
fn shortcuts() -> Vec<String> {
    let every_third = ["(", ")"].into_iter().cartesian_product(0..3).map(|(bracket, first)| {
        let inner = (0..LONGEST - 2).map(|at| if at % 3 == first { bracket } else { "?" });
        format!("?{}?\n", inner.format(""))
    });
    let negative = format!("?({}\n", "?".repeat(LONGEST - 2));
    ROUND.map(String::from).into_iter().chain([negative]).chain(every_third).collect()
}

/// A balanced word with some signs hidden, and now and then one of them spoiled. Signs drawn
/// at random would hardly ever have a completion.
pub(super) fn random(rng: &mut Random) -> String {
    let length = 2 * rng.within(1..=LONGEST / 2);
    let hidden = rng.within(10..=90);
    let (mut signs, mut depth) = (Vec::new(), 0);
    for left in (1..=length).rev() {
        let opens = depth == 0 || (depth < left && rng.percent(50));
        depth = if opens { depth + 1 } else { depth - 1 };
        let bracket = if opens { '(' } else { ')' };
        signs.push(if rng.percent(hidden) { '?' } else { bracket });
    }
    let (here, there) = (rng.below(length), rng.below(length));
    match rng.below(10) {
        0 => drop(signs.remove(here)),
        1 => signs[here] = rng.pick(&['(', ')']),
        2 | 3 => signs.swap(here, there),
        _ => {}
    }
    signs.into_iter().chain(['\n']).collect()
}

/// Any signs at all, at the shortest and the longest; runs of one sign; or a pattern against a
/// shortcut.
pub(super) fn edge_case(rng: &mut Random) -> String {
    let length = rng.pick(&[1, 2, 3, 4, 6, LONGEST - 1, LONGEST, LONGEST]);
    let signs = rng.pick(&["?", "()", "()?", "(???", ")???", "()??????"]).as_bytes();
    let longest_run = rng.pick(&[1, 1, LONGEST / 2]);
    let runs = repeat_with(|| repeat_n(char::from(rng.pick(signs)), rng.within(1..=longest_run)));
    let drawn = runs.flatten().take(length).chain(['\n']).collect();
    if rng.percent(25) { rng.take(shortcuts()) } else { drawn }
}

/// Shorter patterns, then those with a hole filled in.
pub(super) fn simpler(input: &str) -> Vec<String> {
    let length = input.trim_end().len();
    let without = |places: Vec<usize>| {
        input.char_indices().filter(|(at, _)| !places.contains(at)).map(|(_, sign)| sign).collect()
    };
    let filled = input.match_indices('?').cartesian_product(["(", ")"]);
    every_pattern(4.min(length.saturating_sub(1)))
        .chain((0..length).combinations(2).map(without))
        .chain((0..length).combinations(1).map(without))
        .chain(filled.map(|((at, _), sign)| [&input[..at], sign, &input[at + 1..]].concat()))
        .collect()
}

fn every_pattern(longest: usize) -> impl Iterator<Item = String> {
    (1..=longest)
        .flat_map(|length| repeat_n("()?".chars(), length).multi_cartesian_product())
        .map(|signs| signs.into_iter().chain(['\n']).collect())
}
