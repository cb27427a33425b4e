//! Brackets: the library against its slow twin, and the command.

use itertools::Itertools;
use lomber::Progress;
use lomber::brackets::{BigUint, Catalogue, Completions, Flaw, Pattern};
use proptest::prelude::*;
use serde_json::json;

use crate::common::{answer, json, refusal, seeded};
use crate::twins::brackets as twin;

fn pattern(text: &str) -> Pattern {
    text.parse().unwrap()
}

fn written(completions: Completions, limit: u64) -> Vec<String> {
    let mut lines = Vec::new();
    completions.write(&mut lines, limit).unwrap();
    String::from_utf8(lines).unwrap().lines().map(String::from).collect()
}

#[test]
fn every_short_pattern_matches_the_twin() {
    let progress = Progress::new();
    for signs in
        (1..=8).flat_map(|length| vec!["()?".chars(); length].into_iter().multi_cartesian_product())
    {
        let text = String::from_iter(signs);
        let (pattern, words) = (pattern(&text), twin::completions(&text));
        let catalogue = Catalogue::new(&pattern).unwrap();
        assert_eq!(pattern.completions().collect_vec(), words, "{text}");
        assert_eq!(written(pattern.completions(), u64::MAX), words, "{text}");
        assert_eq!(pattern.flaw().is_some(), words.is_empty(), "{text}");
        assert_eq!(catalogue.count(&progress), Ok(words.len().into()), "{text}");
        for number in [0, words.len() + 1] {
            assert_eq!(catalogue.nth(&number.into(), &progress), Ok(None), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn numbers_follow_the_listing(text in r"([()]?\?){2,12}") {
        let text = if text.len() % 2 == 0 { text } else { format!("({text}") };
        let (pattern, words, progress) = (pattern(&text), twin::completions(&text), Progress::new());
        let catalogue = Catalogue::new(&pattern).unwrap();
        prop_assert_eq!(&written(pattern.completions(), u64::MAX), &words);
        for (index, word) in words.iter().enumerate() {
            let number = BigUint::from(index + 1);
            let page = catalogue.starting_at(&number, &progress).unwrap().unwrap();
            prop_assert_eq!(page.take(3).collect_vec(), &words[index..words.len().min(index + 3)]);
            prop_assert_eq!(catalogue.rank(word, &progress), Ok(Some(number)));
        }
    }

    #[test]
    fn long_patterns_are_counted_numbered_and_written(text in r"(\?\?|\?\?|\?[()]|[()]\?){8,150}", seed: u64) {
        let (pattern, progress) = (pattern(&text), Progress::new());
        let (catalogue, count) = (Catalogue::new(&pattern).unwrap(), twin::count(&text));
        prop_assert_eq!(&catalogue.count(&progress).unwrap(), &count);
        let limit = seed % 5000;
        prop_assert_eq!(written(pattern.completions(), limit), pattern.completions().take(limit as usize).collect_vec());
        if let Some(mut sampler) = catalogue.sampler(seed, &progress).unwrap() {
            let word = sampler.draw(1, &progress).unwrap().remove(0);
            let number = catalogue.rank(&word, &progress).unwrap().unwrap();
            prop_assert_eq!(catalogue.nth(&number, &progress), Ok(Some(word)));
            let page = catalogue.starting_at(&number, &progress).unwrap().unwrap();
            prop_assert_eq!(written(page.clone(), limit), page.take(limit as usize).collect_vec());
            prop_assert_eq!(catalogue.starting_at(&count, &progress).unwrap().unwrap().count(), 1);
        }
    }
}

#[test]
fn holes_alone_give_a_catalan_number() {
    let catalan = (0..1500_u32).fold(BigUint::from(1_u8), |last, n| last * (4 * n + 2) / (n + 2));
    assert_eq!(answer(&["brackets", "--count"], "?".repeat(3000)), format!("{catalan}\n"));
}

#[test]
fn an_early_completion_of_a_long_pattern_needs_no_count() {
    let text = format!("{0}(){0}(){0}", "?".repeat(6_000));
    let (pattern, progress) = (pattern(&text), Progress::new());
    let (catalogue, fifth) = (Catalogue::new(&pattern).unwrap(), pattern.completions().nth(4));
    assert_eq!(catalogue.nth(&5_u8.into(), &progress).unwrap(), fifth);
    assert_eq!(catalogue.rank(&fifth.unwrap(), &progress), Ok(Some(5_u8.into())));
}

#[test]
fn a_number_may_be_grouped() {
    let nth = |number| answer(&["brackets", "--nth", number], "?".repeat(20));
    for grouped in ["1,000", "1 000", "1\u{a0}000", "1\u{202f}000"] {
        assert_eq!(nth(grouped), nth("1000"));
    }
}

#[test]
fn draws_are_uniform() {
    let lines = answer(&["brackets", "--random", "42000", "--seed", "1"], "??????????");
    let counts = lines.lines().counts();
    assert_eq!((counts.len(), counts.values().sum::<usize>()), (42, 42_000));
    // A fair draw passes 75 once in a thousand times, with 41 degrees of freedom.
    let chi_square: usize = counts.values().map(|count| count.abs_diff(1000).pow(2)).sum();
    assert!(chi_square / 1000 < 75, "{counts:?}");
}

#[test]
fn a_seed_fixes_the_draws_however_many_are_asked_for() {
    let draw =
        |count, seed| answer(&["brackets", "--random", count, "--seed", seed], "?".repeat(40));
    assert!(draw("9", "5").starts_with(&draw("4", "5")));
    assert_ne!(draw("4", "5"), draw("4", "6"));
}

#[test]
fn a_flaw_names_its_sign() {
    assert_eq!(pattern("?))?").flaw(), Some(Flaw::Unopened(3)));
    assert_eq!(pattern("???((?").flaw(), Some(Flaw::Unclosed(4)));
    assert_eq!(pattern("???").flaw(), Some(Flaw::OddLength));
}

#[test]
fn counting_stops_when_cancelled() {
    let (pattern, progress) = (pattern("??????"), Progress::new());
    progress.cancel();
    let catalogue = Catalogue::new(&pattern).unwrap();
    assert!(catalogue.count(&progress).is_err());
    assert!(catalogue.nth(&2_u8.into(), &progress).is_err());
}

#[test]
fn the_statements_examples() {
    assert_eq!(answer(&["brackets", "examples/brackets.txt"], ""), "((()))\n(()())\n");
    for flags in [&[][..], &["--nth", "1"], &["--random", "3"], &["--limit", "0"]] {
        assert_eq!(answer(&[&["brackets"], flags].concat(), ")?"), "восстановить невозможно\n");
    }
}

#[test]
fn a_pattern_too_long_to_count_is_still_listed() {
    let holes = "?".repeat(1_000_000);
    let first = format!("{}{}", "(".repeat(500_000), ")".repeat(500_000));
    assert_eq!(answer(&["brackets", "--limit", "1"], &*holes).trim_end(), first);
    assert_eq!(json(&["brackets", "--limit", "0"], &*holes)["count"], json!(null));
    assert!(refusal(&["brackets", "--count"], holes).contains("at most 50,000"));
}

#[test]
fn json_holds_a_page_or_the_flaw() {
    let page = json(&["brackets", "--nth", "4", "--limit", "9"], "??????");
    assert_eq!((&page["count"], &page["first"]), (&json!("5"), &json!("4")));
    assert_eq!(page["completions"], json!(["()(())", "()()()"]));
    assert_eq!(json(&["brackets"], ")?")["flaw"], json!({ "kind": "unopened", "position": 1 }));
}

#[test]
fn refusals_name_the_cause() {
    for (flags, input, cause) in [
        (&[][..], "((x))", "line 1, column 3"),
        (&[], "", "expected a pattern"),
        (&[], "(?#?)", "column 3: `#` starts a comment"),
        (&["((??)?"], "", "echo '((??)?' | lomber brackets"),
        (&["--nth", "1,00"], "????", "counting from 1"),
        (&[], "()\n()", "takes one line"),
        (&["--nth", "3"], "????", "has 2 completions"),
        (&["--nth", "0"], "????", "counting from 1"),
        (&["--rank", "()"], "????", "length is 2"),
        (&["--rank", "()()"], "?(??", "sign 2 is `)`"),
        (&["--rank", "(??)"], "????", "sign 2 of the word is not a bracket"),
        (&["--rank", "())("], "????", "nothing to close"),
    ] {
        let message = refusal(&[&["brackets"], flags].concat(), input);
        assert!(message.contains(cause), "{message}");
    }
}
