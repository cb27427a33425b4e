//! An evening's score.

use lomber::preferans::game::Sheet;

use crate::common::{answer, json};

const THREE: &str = "Игроки: Петя, Вася, Оля\n";
const FOUR: &str = "Игроки: Петя, Вася, Оля, Дядя Коля\n";

fn sheet(text: &str) -> Sheet {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

/// Each player's pool, mountain and all his whists.
fn written(rules: &str, players: &str, deals: &str) -> Vec<(i64, i64, f64)> {
    let standings = sheet(&format!("Правила: {rules}\n{players}{deals}")).standings();
    standings.iter().map(|it| (it.pool, it.mountain, it.whists.iter().sum())).collect()
}

#[test]
fn each_convention_writes_its_own_figures() {
    let (failed, none) = ("Петя 6♠ 5, Вася вист, Оля пас", (0, 0, 0.0));
    for (rules, deal, expected) in [
        ("сочи", failed, [(0, 2, 0.0), (0, 0, 12.0), (0, 0, 2.0)]),
        ("сочи, джентльменский вист", failed, [(0, 2, 0.0), (0, 0, 7.0), (0, 0, 7.0)]),
        ("ленинград", failed, [(0, 4, 0.0), (0, 0, 14.0), (0, 0, 14.0)]),
        ("ленинград, жлобский", failed, [(0, 4, 0.0), (0, 0, 24.0), (0, 0, 4.0)]),
        ("ростов", failed, [(0, 2, 0.0), (0, 0, 15.0), (0, 0, 15.0)]),
        ("сочи", "Петя 6♠, Вася вист 3, Оля вист 0", [(2, 0, 0.0), (0, 0, 6.0), (0, 2, 0.0)]),
        ("сочи", "Оля 8♠ 10, Вася вист, Петя вист", [none, (0, 6, 0.0), (6, 0, 0.0)]),
        ("сочи", "Петя 7♠, Вася пас, Оля полвиста", [(4, 0, 0.0), none, (0, 0, 4.0)]),
        ("ленинград", "Вася мизер 2", [none, (0, 40, 0.0), none]),
        ("ленинград", "распасы 0 3 7", [(2, 0, 0.0), (0, 6, 0.0), (0, 14, 0.0)]),
        ("ростов", "распасы 0 3 7", [(1, 0, 50.0), none, none]),
        ("ростов", "распасы 4 3 3", [none, (0, 0, 10.0), (0, 0, 10.0)]),
        ("без трёх", "Петя 7♠ без трёх", [(0, 12, 0.0), none, none]),
        ("десятерная проверяется", "Петя 10♠ 9", [(0, 10, 0.0), none, none]),
        (
            "премия за прикуп",
            "Петя 7♠, Вася пас, Оля пас, прикуп 1",
            [(4, 0, 0.0), (0, 0, 2.0), (0, 0, 2.0)],
        ),
    ] {
        assert_eq!(written(rules, THREE, deal), expected, "{rules}: {deal}");
    }
    let consoled = written("сочи", FOUR, "Петя 6♠ 5, Оля вист, Дядя Коля пас");
    assert_eq!(consoled, [(0, 2, 0.0), (0, 0, 2.0), (0, 0, 12.0), (0, 0, 2.0)]);
    let named = written("сочи", FOUR, "распасы Петя 3, Оля 4, Дядя Коля 2");
    assert_eq!(named, [(0, 3, 0.0), (0, 1, 0.0), (0, 4, 0.0), (0, 2, 0.0)]);
    assert_eq!(written("ростов", FOUR, "распасы 2 0 3 5"), [(0, 0, 40.0), none, none, none]);
}

#[test]
fn all_passes_in_a_row_cost_more_until_a_contract_is_made() {
    let deals = "распасы 1 1 8\nраспасы 1 1 8\nОля мизер 1\nраспасы 1 1 8\nраспасы 1 1 8\nОля мизер 0\nраспасы 1 1 8";
    assert_eq!(written("распасы 1-2-3", THREE, deals)[0].1, 1 + 2 + 3 + 3 + 1);
}

#[test]
fn aid_moves_points_and_changes_no_result() {
    let deals = "Оля 6♠, Петя пас, Вася пас\nПетя мизер 0\nПетя мизер 0";
    let aided = written("пуля 5, помощь", THREE, deals);
    assert_eq!(aided, [(5, -7, 80.0), (5, 0, 0.0), (5, 0, 0.0)]);
    let [with, without] =
        ["пуля 5, помощь", "пуля 5"].map(|it| sheet(&format!("Правила: {it}\n{THREE}{deals}")));
    assert_eq!((with.settlement(), with.pool_left()), (without.settlement(), 0));
}

#[test]
fn the_settlement_is_in_whole_whists_that_sum_to_zero() {
    let sheet = sheet(&format!("{THREE}Петя 6♠, Вася пас, Оля пас"));
    assert_eq!(Vec::from_iter(sheet.standings().iter().map(|it| it.settled)), [14, -7, -7]);
    let debts = Vec::from_iter(sheet.settlement().iter().map(|it| (it.from, it.to, it.whists)));
    assert_eq!((debts, sheet.pool_left()), (vec![(1, 0, 7), (2, 0, 7)], 58));
}

#[test]
fn lines_are_taken_as_people_type_them() {
    let clean = sheet(&format!("{THREE}Петя 7♥ 6, Вася вист 3, Оля вист 1\nраспасы 3 5 2"));
    for typed in [
        "Пуля 12 марта\n\nигроки: Петя; Вася; Оля\nПЕТЯ 7ч 6; вася ВИСТ 3; оля вист\n\nРаспасы: 3, 5, 2.",
        "Игроки Петя Вася Оля\n1. Петя 7 червей без одной, Оля вист 1, Вася вист\n2) распасы 3-5-2",
        "Игроки:;Петя;Вася;Оля;;\nПетя;7H;;Вася;вист;3;Оля;вист;1\nраспасы;3;5;2;;;\n;;;;",
        "Игроки: Петя, Вася и Оля.\nПетя: 7♥️ — 6 взяток, Вася — вист (3), Оля — вист (1)\nраспасы Оля 2, Петя 3",
    ] {
        assert_eq!(sheet(typed), clean, "{typed}");
    }
    let odd =
        sheet("Players: 7, Pass, Ann Pass\n7 7H 6, Pass whist 3, Ann Pass whist\nall-pass 3 5 2");
    assert_eq!(odd.settlement(), clean.settlement());
}

#[test]
fn a_line_that_cannot_be_true_is_refused_with_its_cause() {
    for (players, deal, cause) in [
        (THREE, "распасы 3 5 3", "add up to 11"),
        (THREE, "Коля мизер 0", "`Коля`"),
        (THREE, "Петя мизер", "not given"),
        (THREE, "Петя мизер 1, Вася вист", "nobody whists"),
        (THREE, "Петя 8♥, Вася пас, Оля полвиста", "a six or a seven"),
        (THREE, "Петя 6♥, Вася полвиста, Оля пас", "partner's pass"),
        (THREE, "Петя 6♥ 7, Вася вист, Оля вист", "not given"),
        (THREE, "Петя 6♥ 7, Вася вист 2, Оля вист 2", "add up to 11"),
        (THREE, "Петя 6♥ 5, Вася пас, Оля пас", "not played"),
        (THREE, "Петя 6♥ 6, Вася вист", "two defenders"),
        (THREE, "Петя 6♥ 6, Петя вист, Оля пас", "twice"),
        (THREE, "Петя 7♥ -1, Вася вист, Оля пас", "no dash"),
        (THREE, "Петя 5♥ 6, Вася вист, Оля пас", "`5♥`"),
        (FOUR, "распасы 3 5 2", "all 4"),
        (FOUR, "распасы Петя 3, Вася 2, Оля 1", "at most 2"),
        ("Петя мизер 0\n", THREE, "below the players"),
        ("Ленинград, 12 марта\n", THREE, "may be a rule"),
        ("Пятница, распасы 2-4-6\n", THREE, "may be a rule"),
        ("Пуля до 10\n", THREE, "may be a rule"),
        ("\n", "Игроки: Петя, Вася, Оля, #1", "comment"),
    ] {
        let error = format!("{players}{deal}").parse::<Sheet>().unwrap_err();
        let line = if deal == THREE { 1 } else { 2 };
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{deal}: {error}");
    }
}

#[test]
fn ten_thousand_deals_are_read() {
    let text = THREE.to_string() + &"Петя 7 червей 7, Вася вист, Оля пас\n".repeat(10_000);
    assert_eq!(json(&["pref", "score"], text)["players"][0]["pool"], 40_000);
}

#[test]
fn the_paper_has_the_latest_totals() {
    let first =
        &sheet(&format!("{THREE}{}", "Петя 6♠ 6, Вася вист, Оля пас\n".repeat(7))).standings()[0];
    assert_eq!(first.figures.pool, [4.0, 6.0, 8.0, 10.0, 12.0, 14.0]);
    assert!(first.figures.mountain.is_empty());
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let csv = answer(&["pref", "score", "--csv"], "Players: =1+1, 007, Tom\nTom misère 0");
    let rows = Vec::from_iter(csv.lines().skip(1));
    assert_eq!(rows, ["'=1+1;0;0;0;0;0;-33", "'007;0;0;0;0;0;-33", "Tom;10;0;0;0;0;66"]);
}
