//! The suites pass right solutions and fail plausible wrong ones.

use crate::common::BINARY;
use crate::{CONTESTANT, PROBLEMS, assert_says, judged};

fn test(problem: &str, slip: &str) -> serde_json::Value {
    // The time is generous, since only answers are on trial here.
    judged(&["test", problem, "--time", "10"], &[&CONTESTANT, problem, slip])
}

fn assert_caught(problem: &str, verdict: &str, slips: &[&str]) {
    for slip in slips {
        let report = test(problem, slip);
        assert_eq!(report["verdict"], verdict, "{slip}: {report}");
        assert!(report["score"].as_u64() < Some(100), "{slip}");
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
    assert_caught("misere", "WA", &[&rules[..], &declarer, &others].concat());
}

#[test]
fn wrong_brackets_solutions_fail() {
    let balance = ["counts-only", "dips-by-one", "left-open", "trusts-the-last"];
    assert_caught("brackets", "WA", &balance);
    assert_caught("brackets", "WA", &["first-only", "small-array", "needs-a-hole"]);
    assert_caught("brackets", "PE", &["silent-on-odd"]);
}

#[test]
fn wrong_dice_solutions_fail() {
    let slips = ["mirrors", "one-axis", "23-turns", "pairs-in-a-row", "previous-only", "one-digit"];
    assert_caught("dice", "WA", &slips);
}

#[test]
fn wrong_pursuit_solutions_fail() {
    let rules = ["touch", "hare-may-stay", "stuck-hare-loses", "row-first", "rows-wrap"];
    let search = ["one-move-more", "one-move-less", "shallow", "runs-straight", "memo-lacks-k"];
    assert_caught("pursuit", "WA", &[rules, search].concat());
}

#[test]
fn wrong_tictactoe_solutions_fail() {
    let slips =
        ["centre-then-corners", "centre-then-sides", "one-blind-spot", "row-first", "from-zero"];
    assert_caught("tictactoe", "WA", &slips);
    assert_caught("tictactoe", "PE", &["says-draw"]);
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
