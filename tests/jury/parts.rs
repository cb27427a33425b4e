//! Generators, validators, checkers and the interactor.

use std::fs;

use lomber::problems;
use proptest::prelude::*;

use crate::common::{answer, lomber, seeded};
use crate::short_name;

const DEAL: &str = "7S 8S 9S 10S JS QS KS AS 7C 8C\n9C 10C JC QC KC AC 7D 8D 9D 10D\nJD QD KD AD 7H 8H 9H 10H JH QH\n1\n";
const NETS: &str = "3\n1 2 6 4 5 3\n4 3 6 2 5 1\n4 1 3 6 2 5\n";

fn chase(head: &str) -> String {
    head.to_string() + &"0 0 0 0 0 0 0 0 0 0\n".repeat(10)
}

/// Each output, with `|` between its lines, must get the ruling beside it.
#[track_caller]
fn assert_rulings(problem: &str, input: &str, cases: &[(&str, &str)]) {
    for (output, expected) in cases {
        let ruling = problems::named(problem)
            .unwrap()
            .check(&mut input.into(), output.replace('|', "\n").as_bytes());
        assert_eq!(short_name(ruling.as_ref().err()), *expected, "{output:?}: {ruling:?}");
    }
}

#[test]
fn misere_rulings() {
    let cases = [
        (";)", "OK"),
        (";) \r|\r|", "OK"),
        (";(", "WA"),
        (":)", "PE"),
        (";)|;)", "PE"),
        ("", "PE"),
    ];
    assert_rulings("misere", DEAL, &cases);
    assert_rulings("misere", "7S", &[(";)", "FAIL")]);
}

#[test]
fn brackets_rulings() {
    let none = "восстановить невозможно";
    let cases = [
        ("(()()) \r|((()))\r|", "OK"),
        ("((()))", "WA"),
        ("((()))|((()))|(()())", "WA"),
        ("((()))|(()())|()()()", "WA"),
        ("((()))|(()())|(((()(", "WA"),
        ("((())) (()())", "PE"),
        ("\u{feff}((()))|(()())", "PE"),
        (none, "WA"),
    ];
    assert_rulings("brackets", "((??)?", &cases);
    let twice = format!("{none}|{none}");
    assert_rulings("brackets", ")?", &[(none, "OK"), (")(", "WA"), (&twice, "PE"), ("", "PE")]);
    assert_rulings("brackets", &"?".repeat(200), &[(&"()".repeat(100), "WA")]);
}

#[test]
fn dice_rulings() {
    for (output, ruling) in [
        ("2|#1: 1 2|#2: 3", "OK"),
        ("2 \r|#1: 3 \r|#2: 2 1 \r|", "OK"),
        ("2|#2: 3|#1: 1 2", "OK"),
        ("3|#1: 1|#2: 2|#3: 3", "WA"),
        ("2|#1: 1 3|#2: 2", "WA"),
        ("2|#1: 1|#2: 2", "WA"),
        ("2|#1: 1 2 2|#2: 3", "WA"),
        ("2|#1: 1 2|#1: 3", "WA"),
        ("2|#1: 1 2|#2: 3 0", "WA"),
        ("2|#1: 1 2|#2: 4", "WA"),
        ("2|#1: 1 2|#2:", "PE"),
        ("2|#1: 1 +2|#2: 3", "PE"),
        ("2|#1: 1 2", "PE"),
        ("2|#1: 1 2|#2: 3|#3: 3", "PE"),
    ] {
        let output =
            format!("Число различных кубиков - {}", output.replace('#', "Развертки кубика N "));
        assert_rulings("dice", NETS, &[(&output, ruling)]);
    }
}

#[test]
fn pursuit_rulings() {
    let cases = [
        ("YES|2 1", "OK"),
        ("YES \r|1 2\r|", "OK"),
        ("NO", "WA"),
        ("YES|3 2", "WA"),
        ("YES|2 2", "WA"),
        ("YES|0 1", "WA"),
        ("YES", "PE"),
        ("YES 2 1", "PE"),
        ("yes|2 1", "PE"),
        ("YES|2 1|1 2", "PE"),
    ];
    assert_rulings("pursuit", &chase("2 2\n1 1\n1\n"), &cases);
    // With time to spare, a step away wins too.
    assert_rulings("pursuit", &chase("2 2\n1 1\n50\n"), &[("YES|3 2", "OK")]);
    assert_rulings(
        "pursuit",
        &chase("2 2\n1 1\n0\n"),
        &[("NO", "OK"), ("YES|2 1", "WA"), ("NO|1 1", "PE")],
    );
}

#[test]
fn a_ruling_names_what_the_eye_would_miss() {
    let walled_in = chase("3 3\n1 1\n9\n").replacen(
        "9\n0 0 0 0 0 0 0 0 0 0\n0",
        "9\n0 1 0 0 0 0 0 0 0 0\n1",
        1,
    );
    for (problem, input, output, part) in [
        ("brackets", ")", "вoсстановить невозможно", "sign 2 is `o` (U+006F), not `о` (U+043E)"),
        ("dice", NETS, "Число различных кубиков – 2", "sign 25 is `–` (U+2013)"),
        (
            "dice",
            "2\n1 2 3 4 5 6\n2 1 3 4 5 6",
            "Число различных кубиков - 1\nРазвертки кубика N 1: 1 2",
            "is 2, not 1; line 2: nets 1 and 2 are mirror images",
        ),
        ("pursuit", &chase("2 1\n1 1\n9\n"), "YES\n2 2", "odd distance"),
        ("pursuit", &walled_in, "YES\n2 3", "the Hare has no move"),
    ] {
        let ruling = problems::named(problem).unwrap().check(&mut input.into(), output.as_bytes());
        let reason = ruling.unwrap_err().to_string();
        assert!(reason.contains(part), "{reason}");
    }
}

#[test]
fn russian_code_pages_are_named() {
    let dice = problems::named("dice").unwrap();
    for (page, name) in
        [(encoding_rs::WINDOWS_1251, "Windows-1251"), (encoding_rs::IBM866, "CP866")]
    {
        let printed = page.encode("Число различных кубиков - 2\n").0;
        let fault = dice.check(&mut NETS.into(), &printed).unwrap_err();
        assert!(fault.to_string().contains(name), "{fault}");
    }
}

#[test]
fn validators_are_strict() {
    let cases = [
        (
            "misere",
            DEAL.to_string(),
            vec![("10S", "TS"), ("7S", "7s"), ("7S", "8S"), ("\n1", "\n4"), ("8C\n", "8C ")],
        ),
        (
            "dice",
            NETS.into(),
            vec![("3\n1", "2\n1"), ("3\n1", "03\n1"), ("1 2 6", "1 1 6"), ("1 2", "1,2")],
        ),
        (
            "brackets",
            "(??)\n".into(),
            vec![("?", "? "), ("?", "x"), ("?", &*"?".repeat(18).leak()), ("(??)\n", "")],
        ),
        (
            "pursuit",
            chase("2 2\n1 1\n7\n"),
            vec![("7", "101"), ("2 2", "1 1"), ("7\n0", "7\n1"), ("0 0\n", "0\n")],
        ),
        (
            "tictactoe",
            "1\n2 2\n".into(),
            vec![("1", "3"), ("2 2", "2 4"), ("2 2\n", &*"2 2\n".repeat(5).leak())],
        ),
    ];
    for (name, valid, edits) in cases {
        let validate = |input: &str| problems::named(name).unwrap().validate(input.as_bytes());
        assert_eq!(validate(&valid), Ok(()));
        let layout = [
            ("\n", "\r\n"),
            ("\n", " \n"),
            ("\n", "\n\n"),
            ("\n", "#\n"),
            ("", " "),
            ("", "\u{feff}"),
        ];
        let edited = edits.into_iter().chain(layout).map(|(from, to)| valid.replacen(from, to, 1));
        for input in edited.chain([valid.trim_end().into(), format!("{valid}1\n")]) {
            assert!(validate(&input).is_err(), "{name}: {input:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn generated_tests_are_valid_and_solved(seed: u64) {
        for problem in problems::ALL {
            let (input, mut output) = (problem.generate(seed), Vec::new());
            prop_assert_eq!(problem.validate(input.as_bytes()), Ok(()));
            if !problem.is_interactive() {
                problem.solve(&mut input.as_str().into(), &mut output).unwrap();
                prop_assert_eq!(problem.check(&mut input.as_str().into(), &output), Ok(()));
            }
        }
    }
}

#[test]
fn a_seed_means_the_same_test_everywhere() {
    let tests =
        problems::ALL.iter().map(|problem| answer(&["jury", "gen", problem.name(), "7"], ""));
    insta::assert_snapshot!(tests.collect::<Vec<_>>().join("\n"));
}

#[test]
fn the_parts_exit_as_testlib_does() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("in", "(?\n"),
        ("ok", "()\n"),
        ("wa", "((\n"),
        ("pe", "?\n"),
        ("empty", ""),
        ("p", "2\n2 2\n"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (args, stdin, code) in [
        ("validate brackets in", "", 0),
        ("validate brackets", "(?", 3),
        ("check brackets in ok ok", "", 0),
        ("check brackets in - empty", "()", 0),
        ("check brackets in wa ok", "", 1),
        ("check brackets in pe", "", 2),
        ("check brackets in ok wa", "", 3),
        ("check brackets p ok", "", 3),
        ("check brackets lost ok", "", 3),
        ("interact tictactoe p", "2 1\n", 1),
        ("interact tictactoe p", "1 1\n", 2),
        ("interact tictactoe in", "", 3),
        ("interact brackets in", "", 3),
    ] {
        let mut part = lomber(&["jury"]);
        part.args(args.split(' '))
            .current_dir(folder.path())
            .write_stdin(stdin)
            .assert()
            .code(code);
    }
}

#[test]
fn the_interactor_plays_the_statements_games() {
    let folder = tempfile::tempdir().unwrap();
    for (jury, moves) in [
        ("1\n3 1\n3 2\n1 1\n2 3\n", "2 2\n1 2\n3 3\n2 1\n1 3\n"),
        ("2\n2 2\n2 3\n3 1\n1 2\n3 3\n", "1 1\n2 1\n1 3\n3 2\n"),
    ] {
        fs::write(folder.path().join("in"), jury).unwrap();
        let part = |name| {
            let mut part = lomber(&["jury", name, "tictactoe", "in", "out"]);
            part.current_dir(folder.path()).write_stdin(moves).assert().success()
        };
        part("interact").stdout(jury);
        part("check");
    }
}
