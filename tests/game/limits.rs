//! Each limit in docs/game.md is the most that is read.

use lomber::preferans::game::{Game, Sheet};

use super::HANDS;
use crate::common::lomber;

const THREE: &str = "Players: Ann, Ben, Tom\n";

#[test]
fn a_sheet_is_refused_just_past_each_limit() {
    type OfSize = fn(usize) -> String;
    let sheets: [(usize, OfSize, &str); 3] = [
        (100, |n| format!("Players: Ann, Ben, {}", "я".repeat(n)), "at most 100 characters"),
        (40, |n| "Rules: aid\n".repeat(n - 1) + THREE, "at most 40 lines"),
        (2000, |n| format!("{THREE}{:.<n$}", "all-pass 3 5 2"), "at most 2,000 bytes"),
    ];
    for (most, text, cause) in sheets {
        text(most).parse::<Sheet>().unwrap_or_else(|error| panic!("{error}"));
        let error = text(most + 1).parse::<Sheet>().unwrap_err();
        assert!(error.cause().contains(cause), "{error}");
    }
}

#[test]
fn a_sheet_ends_at_its_most_deals() {
    let error =
        (THREE.to_string() + &"Ann misere 0\n".repeat(1_000_001)).parse::<Sheet>().unwrap_err();
    assert_eq!(error.line(), Some(1_000_002));
    assert!(error.cause().contains("at most 1,000,000 deals"), "{error}");
}

#[test]
fn a_record_is_refused_past_its_limits() {
    for (lines, cause) in [
        ("Auction: pass\n".to_string() + &"pass\n".repeat(197), "at most 200 lines"),
        (format!("Play: {}", "7S ".repeat(700)), "at most 2,000 bytes"),
    ] {
        let error = format!("{HANDS}{lines}").parse::<Game>().unwrap_err();
        assert!(error.cause().contains(cause), "{error}");
    }
}

#[test]
fn a_view_is_refused_past_its_limits() {
    let view = |bids| {
        format!(r#"{{"seat": 1, "hand": "♠AKJ97 ♣AK ♦AQ ♥8", "bids": {:?}}}"#, vec!["pass"; bids])
    };
    for (bids, cause) in [(400, "at most 2,000 bytes"), (9000, "at most 65,536 bytes")] {
        let run = lomber(&["pref", "move"]).write_stdin(view(bids)).output().unwrap();
        let said = String::from_utf8(run.stderr).unwrap();
        assert!(run.status.code() == Some(2) && said.contains(cause), "{said}");
    }
}
