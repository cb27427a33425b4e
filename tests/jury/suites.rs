//! The suites pass right solutions and fail plausible wrong ones.

use std::fs;

use assert_cmd::Command;
use lomber::jury;
use lomber::problems::{self, Problem};

use super::{CONTESTANT, PROBLEMS, RARE_SLIPS, assert_says, judged, packaged_tests, short_name};
use crate::common::BINARY;

fn test(problem: &str, slip: &str) -> serde_json::Value {
    // The time is generous, since only answers are on trial here.
    judged(&["test", problem, "--time", "10"], &[&CONTESTANT, problem, slip])
}

/// The suite's inputs, as its package has them.
fn suite(problem: &dyn Problem) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    jury::package(problem, folder.path()).unwrap();
    packaged_tests(folder.path()).iter().map(|test| fs::read_to_string(test).unwrap()).collect()
}

/// Each slip's first fault must get the `verdict`. Unlike `jury test`, this stops there.
fn assert_caught(name: &str, verdict: &str, slips: &[&str]) {
    let problem = problems::named(name).unwrap();
    let suite = suite(problem);
    for slip in slips {
        let fault = suite.iter().find_map(|input| {
            let run = Command::new(&*CONTESTANT).args([name, slip]).write_stdin(&**input).unwrap();
            problem.check(&mut input.as_str().into(), &run.stdout).err()
        });
        assert_eq!(short_name(fault.as_ref()), verdict, "{slip}: {fault:?}");
    }
}

#[test]
fn lomber_scores_100() {
    for problem in PROBLEMS {
        let report = judged(&["test", problem], &[BINARY, problem]);
        assert_eq!(report["score"], 100, "{report}");
        assert!(report["input"].is_null());
    }
}

#[test]
fn independent_solutions_score_100() {
    for problem in PROBLEMS {
        let report = test(problem, "none");
        assert_eq!(report["score"], 100, "{report}");
    }
}

#[test]
fn wrong_misere_solutions_fail() {
    let rules =
        ["ignores-leader", "either-defender", "anticlockwise", "ten-is-low", "lead-goes-round"];
    let declarer = ["clean-suits", "sheds-highest", "leads-lowest", "follows-lowest"];
    let others = ["defenders-play-low", "defenders-shed-highest", "memo-lacks-leader"];
    assert_caught("misere", "WA", &[&rules[..], &declarer, &others, &RARE_SLIPS].concat());
    assert_caught(
        "misere",
        "WA",
        &["always-ducks", "leads-bottom-of-suit", "8-tricks", "9-tricks"],
    );
}

#[test]
fn wrong_brackets_solutions_fail() {
    let balance = ["counts-only", "dips-by-one", "left-open", "trusts-the-last"];
    assert_caught("brackets", "WA", &balance);
    assert_caught("brackets", "WA", &["first-only", "small-array", "needs-a-hole"]);
    assert_caught("brackets", "WA", &["sixteen-holes", "shallow-stack", "trusts-the-first"]);
    assert_caught("brackets", "PE", &["silent-on-odd"]);
}

#[test]
fn wrong_dice_solutions_fail() {
    let slips = ["mirrors", "one-axis", "23-turns", "pairs-in-a-row", "previous-only", "one-digit"];
    assert_caught("dice", "WA", &[&slips[..], &["four-faces", "weak-hash"]].concat());
}

#[test]
fn a_dice_program_that_turns_nothing_scores_nothing() {
    for slip in ["compares-nothing", "all-one-die", "never-turns"] {
        assert_eq!(test("dice", slip)["score"], 0, "{slip}");
    }
}

#[test]
fn wrong_pursuit_solutions_fail() {
    let rules = ["touch", "hare-may-stay", "stuck-hare-loses", "row-first", "rows-wrap"];
    let more_rules = ["wolf-may-stay", "start-is-a-catch", "prints-row-first", "nine-rows"];
    let limit =
        ["one-move-more", "one-move-less", "moves-at-least-once", "k-cut-to-50", "k-cut-to-60"];
    let search = ["memo-lacks-k", "any-winning-step", "distance-alone"];
    let greed = ["runs-straight", "greedy-wolf", "greedy-hare"];
    assert_caught("pursuit", "WA", &[&rules[..], &more_rules, &limit, &search, &greed].concat());
}

#[test]
fn wrong_tictactoe_solutions_fail() {
    let slips =
        ["centre-then-corners", "centre-then-sides", "one-blind-spot", "row-first", "from-zero"];
    for slip in slips {
        assert_eq!(test("tictactoe", slip)["verdict"], "WA", "{slip}");
    }
    assert_eq!(test("tictactoe", "says-draw")["verdict"], "PE");
}

#[test]
fn searches_with_no_memo_run_out_of_time() {
    for problem in ["misere", "pursuit"] {
        let report =
            judged(&["test", problem, "--time", "0.1"], &[&CONTESTANT, problem, "no-memo"]);
        assert_eq!(report["verdict"], "TLE", "{report}");
    }
}

#[test]
fn a_fixed_answer_earns_at_most_the_examples() {
    for (problem, said, score) in [
        ("misere", ";)", 5),
        ("misere", ";(", 0),
        ("pursuit", "NO", 0),
        ("brackets", "восстановить невозможно", 0),
    ] {
        let report = judged(&["test", problem], &[&CONTESTANT, "unruly", "say", said, "quit"]);
        assert_eq!((&report["verdict"], &report["score"]), (&"WA".into(), &score.into()), "{said}");
    }
}

#[test]
fn playing_crosses_alone_scores_25() {
    assert_eq!(test("tictactoe", "crosses-only")["score"], 25);
}

#[test]
fn a_lost_game_is_shown_with_the_move_that_lost_it() {
    let report = test("tictactoe", "one-blind-spot");
    assert_says(&report["reason"], "move 2, `1 1`, loses");
    assert_says(&report["transcript"], "P = 2: you play O\njury   you");
    assert_eq!(report["input"], test("tictactoe", "one-blind-spot")["input"]);
}
