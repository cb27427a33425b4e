//! `lomber jury stress`.

use std::fs;

use lomber::problems;
use serde_json::Value;

use super::{CONTESTANT, judged};
use crate::common::answer;

/// The report on a slip, once its input has proved valid and saved.
fn stress(problem: &str, slip: &str, seed: &str) -> Value {
    let file = tempfile::NamedTempFile::new().unwrap();
    let args = [
        "stress",
        problem,
        "--seed",
        seed,
        "--budget",
        "200",
        "--save",
        file.path().to_str().unwrap(),
    ];
    let report = judged(&args, &[&CONTESTANT, problem, slip]);
    let saved = fs::read_to_string(file.path()).unwrap();
    assert_eq!((&report["verdict"], &report["input"]), (&"WA".into(), &saved.as_str().into()));
    assert_eq!(report["fully_shrunk"], true);
    problems::named(problem).unwrap().validate(saved.as_bytes()).unwrap();
    report
}

#[test]
fn failures_shrink_to_the_simplest() {
    assert_eq!(stress("brackets", "counts-only", "1")["input"], ")(\n");
    assert_eq!(stress("dice", "mirrors", "1")["input"], "2\n1 2 3 4 5 6\n1 2 3 6 5 4\n");
    assert_eq!(stress("tictactoe", "from-zero", "1")["input"], "1\n");

    let chase = stress("pursuit", "one-move-less", "1");
    let lines: Vec<_> = chase["input"].as_str().unwrap().lines().collect();
    assert_eq!(lines[2], "1");
    assert!(lines[3..].iter().all(|row| !row.contains('1')), "{chase}");
}

#[test]
fn a_deal_shrinks_to_longer_runs_of_cards() {
    let report = stress("misere", "ignores-leader", "1");
    let runs = |deal: &str| {
        let hand =
            |card: String| deal.lines().position(|line| line.split(' ').any(|word| word == card));
        let suit = |suit| {
            ["7", "8", "9", "10", "J", "Q", "K", "A"].map(|rank| hand(format!("{rank}{suit}")))
        };
        ["S", "C", "D", "H"]
            .map(suit)
            .iter()
            .map(|hands| hands.chunk_by(|a, b| a == b).count())
            .sum::<usize>()
    };
    let found = problems::named("misere").unwrap().stress_test(report["seed"].as_u64().unwrap());
    assert!(runs(report["input"].as_str().unwrap()) + 8 <= runs(&found), "{report}");
}

#[test]
fn the_printed_seed_fails_at_once() {
    let first = stress("dice", "lacks-turn:23", "5");
    let again = stress("dice", "lacks-turn:23", &first["seed"].to_string());
    assert_eq!((&again["passed"], &again["input"]), (&0.into(), &first["input"]));
}

#[test]
fn a_right_program_uses_up_the_budget() {
    let report =
        judged(&["stress", "dice", "--runs", "20", "--seed", "1"], &[&CONTESTANT, "dice", "none"]);
    assert_eq!((&report["score"], &report["passed"]), (&100.into(), &20.into()));
    assert!(report["saved"].is_null());
    assert_eq!(report["out_of_time"], false);
}

#[test]
fn a_search_that_runs_out_of_time_says_so() {
    let said = answer(
        &["jury", "stress", "dice", "--budget", "0,001", "--", &CONTESTANT, "dice", "none"],
        "",
    );
    assert!(said.contains("The time ran out after 1 of 2,000 inputs"), "{said}");
}

#[test]
fn edge_cases_find_a_walled_in_hare_soon() {
    let report = stress("pursuit", "stuck-hare-loses", "1");
    assert!(report["passed"].as_u64() < Some(100), "{report}");
}
