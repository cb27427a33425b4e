//! `jury test` passes right solutions and scores wrong ones. `shortcuts.rs` has many more of those.

use super::{CONTESTANT, PROBLEMS, assert_says, judged};
use crate::common::BINARY;

fn test(problem: &str, slip: &str) -> serde_json::Value {
    // The time is generous, since only answers are on trial here.
    judged(&["test", problem, "--time", "10"], &[&CONTESTANT, problem, slip])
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
fn a_dice_program_that_turns_nothing_scores_nothing() {
    for slip in ["compares-nothing", "all-one-die", "never-turns"] {
        assert_eq!(test("dice", slip)["score"], 0, "{slip}");
    }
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
