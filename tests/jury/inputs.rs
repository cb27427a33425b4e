//! The validators and the generators.

use lomber::problems;
use proptest::prelude::*;

use super::rulings::{DEAL, NETS, chase};
use crate::common::{answer, seeded};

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

#[test]
fn a_validator_names_the_place_and_the_fault() {
    for (name, input, refusal) in [
        ("brackets", "(?) \n", "line 1, column 4: a space at the end"),
        ("brackets", "(?)\r\n", "line 1, column 4: a carriage return"),
        ("brackets", "\u{feff}(?)\n", "line 1, column 1: a byte order mark"),
        ("brackets", "（?)\n", "line 1, column 1: byte 0xef"),
        ("tictactoe", "1\n2\n2\n", "line 2, column 1"),
    ] {
        let error = problems::named(name).unwrap().validate(input.as_bytes()).unwrap_err();
        assert!(error.to_string().starts_with(refusal), "{error}");
    }
    let longest = "?".repeat(20) + "\n";
    assert_eq!(problems::named("brackets").unwrap().validate(longest.as_bytes()), Ok(()));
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
fn stress_tests_are_valid() {
    for problem in problems::ALL {
        for seed in (0..150).step_by(3) {
            let input = problem.stress_test(seed);
            assert_eq!(problem.validate(input.as_bytes()), Ok(()), "{input}");
        }
    }
}

#[test]
fn stress_soon_meets_a_walled_in_hare() {
    let pursuit = problems::named("pursuit").unwrap();
    let is_walled_in = |&seed: &u64| {
        let ruling = pursuit.check(&mut pursuit.stress_test(seed).as_str().into(), b"YES");
        ruling.unwrap_err().to_string().contains("the Hare has no move")
    };
    assert!((0..300).filter(is_walled_in).count() >= 5);
}
