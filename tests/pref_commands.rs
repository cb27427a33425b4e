//! `lomber misere` and `lomber pref`, through the real binary.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use lomber::preferans::{Deal, misere_stands};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::common::{BINARY, answer, json, lomber, refusal};
use crate::twins::preferans as twin;

const STANDS: &str = include_str!("../examples/misere.txt");
const CAUGHT: &str = include_str!("../examples/kovalevskaya.txt");
const HAND: &str = "♠789X ♣8 ♦789 ♥89";

#[test]
fn the_statements_example() {
    assert_eq!(answer(&["misere", "examples/misere.txt"], ""), ";)\n");
    assert_eq!(json(&["misere"], STANDS), serde_json::json!({ "made": true, "line": null }));
    assert_eq!(json(&["misere"], CAUGHT)["line"].as_array().unwrap().len(), 24);
}

#[test]
fn a_batch_is_answered_in_order_on_any_number_of_threads() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let deals: Vec<Deal> = (0..300).map(|_| twin::random_deal(&mut rng, 10, twin::LOW)).collect();
    let input: String = deals.iter().map(|deal| format!("{deal:#}")).collect();
    let expected: String =
        deals.iter().map(|deal| if misere_stands(deal) { ";)\n" } else { ";(\n" }).collect();
    for threads in ["1", "4"] {
        assert_eq!(
            answer(&["misere", "--threads", threads], input.repeat(50)),
            expected.repeat(50)
        );
    }
}

#[test]
fn answers_before_a_bad_deal_stay_printed() {
    let run = lomber(&["misere"])
        .write_stdin(STANDS.repeat(100) + "7S 7S\n")
        .assert()
        .code(2)
        .stdout(";)\n".repeat(100));
    assert!(
        String::from_utf8_lossy(&run.get_output().stderr)
            .contains("line 401, column 4: 7♠ is there twice")
    );
}

#[test]
fn each_deal_is_answered_before_the_next_arrives() {
    let mut child = Command::new(BINARY)
        .arg("misere")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (deal, expected) in [(STANDS, ";)"), (CAUGHT, ";("), (STANDS, ";)")] {
        child.stdin.as_mut().unwrap().write_all(deal.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), expected);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn only_the_analyser_takes_an_endgame() {
    let ending = "8S 7C\n7S 9C\nAC KC\n2\n";
    assert!(refusal(&["misere"], ending).contains("player 1 has 2 cards: expected 10"));
    assert_eq!(answer(&["pref", "solve", "--quiet"], ending.repeat(2)), "1\n1\n");
    assert!(refusal(&["pref", "solve", "--hidden-discard"], ending).contains("--discard"));
    assert_eq!(
        answer(&["pref", "solve", "-q", "--hidden-discard", "--discard", "7H 8H"], ending),
        "guess\n"
    );
}

#[test]
fn a_played_card_is_priced_or_refused_by_name() {
    let analysis = json(&["pref", "solve", "--played", "7♥ 9♥"], CAUGHT);
    assert_eq!((&analysis["played"][0]["cost"], &analysis["turn"]), (&1.into(), &2.into()));
    for (contract, played, cause) in [
        ("misere", "7♠", "card 1: 7♠ cannot be played: it is the turn of player 3"),
        (
            "misere",
            "7♥ 7♠",
            "card 2: 7♠ cannot be played: player 1 must follow suit with one of 8♥ 9♥",
        ),
        (
            "C",
            "K♦ 7♦ A♦ A♠ J♠ 7♠ K♠ Q♠ 8♠ A♥ 7♥ 8♥ K♥ J♥ 9♥ Q♥ 10♦",
            "10♦ cannot be played: player 3 must trump",
        ),
    ] {
        let message =
            refusal(&["pref", "solve", "--contract", contract, "--played", played], CAUGHT);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_catching_layout_of_the_odds_is_caught() {
    let report = answer(&["pref", "odds", "--hand", HAND, "--discard", "Кт Тт", "--lead", "3"], "");
    assert!(report.starts_with("The misère stands in 80,407 of 184,756 layouts"));
    assert_eq!(answer(&["misere"], report.split_once("pref solve`:").unwrap().1), ";(\n");
}

#[test]
fn odds_do_not_depend_on_the_threads() {
    for args in [
        &["pref", "odds", "--hand", HAND, "--discard", "KC AC", "--lead", "1"][..],
        &["pref", "bid", "--hand", "♠789XJ ♣789 ♦8 ♥8", "--lead", "2"],
    ] {
        assert_eq!(json(&[args, &["--threads", "1"]].concat(), ""), json(args, ""));
    }
}

#[test]
fn an_impossible_hand_is_refused_by_name() {
    for (args, cause) in [
        (
            &["odds", "--hand", HAND, "--discard", "7S AC"][..],
            "7♠ is both in a hand and in the discard",
        ),
        (&["odds", "--hand", HAND, "--discard", "AC"], "the discard has 2 cards, not 1"),
        (&["discard", "--hand", HAND], "the hand has 10 cards: expected 12"),
        (&["bid", "--hand", "♠778"], "--hand: line 1, column 3: 7♠ is there twice"),
    ] {
        let message = refusal(&[&["pref"], args, &["--lead", "2"]].concat(), "");
        assert!(message.contains(cause), "{message}");
    }
}

const SEVEN_SPADES: [&str; 5] = ["pref", "solve", "examples/diagram.txt", "--contract", "7S"];

#[test]
fn a_deal_that_was_played_was_whisted() {
    assert_eq!(json(&SEVEN_SPADES, "")["score"]["defence"], "whist");
    let solved = json(&[&SEVEN_SPADES[..], &["--played", "8♠"]].concat(), "");
    let (score, mistake) = (&solved["score"], &solved["played"][0]);
    assert_eq!((&score["defence"], &score["whists"]), (&"whist".into(), &36.0.into()));
    assert!((mistake["whists"].as_f64().unwrap() - 52.0 / 3.0).abs() < 1e-9, "{mistake}");

    let better = mistake["better"].as_str().unwrap();
    let mended = json(&[&SEVEN_SPADES[..], &["--played", better]].concat(), "");
    assert_eq!((&mended["tricks"], mended["played"][0].get("better")), (&8.into(), None));
}

#[test]
fn a_mistake_names_its_player_and_a_better_card() {
    let report = |more: &[&str]| answer(&[&SEVEN_SPADES[..], more].concat(), "");
    let english = report(&["--played", "8♠"]);
    assert!(english.contains("West: 8♠ in trick 1 cost 1 trick, or 17.33 whists. K♥ was better."));
    let russian = report(&["--played", "10♥ 9♥ 7♠ 7♣", "--lang", "ru"]);
    assert!(russian.contains("Юг: ход 7♣ во 2-й взятке стоил одной взятки, или "), "{russian}");
}

#[test]
fn a_hand_is_printed_from_the_ace_down_but_for_a_misere() {
    assert!(answer(&SEVEN_SPADES, "").contains("♠ A K J 9 7"));
    assert!(answer(&["pref", "solve"], CAUGHT).contains("♠ 7 8 9 10"));
}

#[test]
fn no_view_hides_a_bad_flag() {
    for view in [&["--quiet"][..], &["--diagram"], &["--hidden-discard", "--json"]] {
        for [flag, value] in [["--scoring", "paris"], ["--players", "5"], ["--played", "7♠"]] {
            let message = refusal(&[&["pref", "solve", flag, value], view].concat(), CAUGHT);
            assert!(message.starts_with(&format!("error: {flag}: ")), "{message}");
        }
    }
}

#[test]
fn a_strong_hand_is_first_told_that_the_figures_are_for_a_misere() {
    for (command, hand, unfit) in [
        ("discard", "♠AKJ97 ♣AK7 ♦AQ ♥87", true),
        ("bid", "♠AKQJ ♣AKQ ♦AK ♥A", true),
        ("discard", "♠789 ♣X ♦789XJ ♥7JQ", false),
    ] {
        let report = answer(&["pref", command, "--hand", hand, "--lead", "2"], "");
        assert_eq!(report.starts_with("These figures are for a misère"), unfit, "{report}");
    }
}

#[test]
fn russian_help_and_faults_name_their_values_in_russian() {
    let help = answer(&["pref", "advise", "--help", "--lang", "ru"], "");
    let fault = refusal(&["pref", "advise", "--lead", "2", "--lang", "ru"], "");
    for text in [&help, &fault] {
        assert!(
            text.contains("lomber pref advise [ФЛАГИ] --hand <КАРТЫ> --lead <1|2|3>"),
            "{text}"
        );
    }
    assert!(fault.contains("аргументов: --hand <КАРТЫ>\n"), "{fault}");
}
