//! `check`, `interact` and `validate` as a contest system calls them.

use std::fs;
use std::process::Output;

use encoding_rs::WINDOWS_1251;
use tempfile::TempDir;

use crate::common::lomber;

/// A folder with a brackets test, outputs for it, and a test of tic-tac-toe.
fn files() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("in", "(?\n"),
        ("ok", "()\n"),
        ("bom", "\u{feff}()\n"),
        ("wa", "((\n"),
        ("pe", "<да>&♠\n"),
        ("empty", ""),
        ("none", ")\n"),
        ("p", "2\n2 2\n2 3\n3 1\n1 2\n"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn part(folder: &TempDir, args: &str, stdin: &str) -> Output {
    let mut part = lomber(&["jury"]);
    part.args(args.split(' ')).current_dir(folder).write_stdin(stdin).output().unwrap()
}

#[test]
fn the_parts_exit_as_testlib_and_ejudge_do() {
    let (folder, game) = (files(), "\u{feff}1 1\n2 1\n1 3\n3 2\n");
    for (args, stdin, code) in [
        ("validate brackets in", "", 0),
        ("validate brackets --testset tests --group 1", "(?\n", 0),
        ("validate brackets --testCase 1 --testCaseFileName case", "(?\n", 0),
        ("validate brackets", "(?", 3),
        ("validate brackets", "\u{feff}(?\n", 3),
        ("validate brackets --testset", "(?\n", 3),
        ("check brackets in ok ok", "", 0),
        ("check brackets --testset tests --group  in ok ok", "", 0),
        ("check brackets in - empty", "()", 0),
        ("check brackets in bom bom", "", 0),
        ("check brackets in wa ok", "", 1),
        ("check brackets in wa ok report -APPES", "", 1),
        ("check brackets in pe", "", 2),
        ("check brackets in lost ok", "", 2),
        ("check brackets none -", "ВОССТАНОВИТЬ невозможно", 2),
        ("check brackets none - --lenient", "ВОССТАНОВИТЬ невозможно", 0),
        ("check brackets in ok wa", "", 3),
        ("check brackets in ok lost", "", 3),
        ("check brackets p ok", "", 3),
        ("check brackets lost lost", "", 3),
        ("check brackets - -", "(?", 3),
        ("check brackets in", "", 3),
        ("check bracket in ok", "", 3),
        ("check brackets in ok ok report -appes more more", "", 3),
        ("interact tictactoe p", game, 0),
        ("interact tictactoe p out ok report -appes --group 2", game, 0),
        ("interact tictactoe p", "2 1\n", 1),
        ("interact tictactoe p", "1 1\n", 2),
        ("interact tictactoe p lost/out", game, 3),
        ("interact tictactoe in", "", 3),
        ("interact brackets in", "", 3),
        ("interact tictactoe", "", 3),
    ] {
        assert_eq!(part(&folder, args, stdin).status.code(), Some(code), "{args}");
        let at_ejudge = part(&folder, &format!("{args} --ejudge"), stdin).status.code();
        assert_eq!(at_ejudge, Some([0, 5, 4, 6][code as usize]), "{args} --ejudge");
    }
    for args in ["check brackets in ok ok report -apples", "check brackets in ok ok lost/report"] {
        assert_eq!(part(&folder, args, "").status.code(), Some(3), "{args}");
    }
}

#[test]
fn a_report_has_the_reason_as_text_or_as_xml() {
    let folder = files();
    let report = |args: &str| {
        part(&folder, args, "");
        fs::read(folder.path().join("report")).unwrap()
    };
    assert_eq!(
        report("check brackets in empty ok report"),
        b"expected an answer, found the end of the output"
    );
    let head = r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "#;
    for (output, outcome) in
        [("ok", "accepted"), ("wa", "wrong-answer"), ("pe", "presentation-error")]
    {
        let xml = report(&format!("check brackets in {output} ok report -appes"));
        assert!(xml.starts_with(format!("{head}\"{outcome}\">").as_bytes()), "{outcome}");
    }
    let xml = report("check brackets in pe ok report -appes --lang ru");
    let xml = WINDOWS_1251.decode(&xml).0;
    assert!(xml.ends_with("а выведено `&lt;да&gt;&amp;&#9824;`</result>\n"), "{xml}");
}

#[test]
fn ejudges_further_arguments_are_not_overwritten() {
    let folder = files();
    assert!(part(&folder, "check brackets --ejudge in ok ok wa pe .", "").status.success());
    assert_eq!(part(&folder, "check brackets in ok ok out -appes .", "").status.code(), Some(3));
    assert_eq!(fs::read(folder.path().join("wa")).unwrap(), b"((\n");
}

#[test]
fn testlibs_words_stay_in_english() {
    let said = part(&files(), "check brackets in wa --lang ru", "").stderr;
    assert!(said.starts_with("wrong answer: строка 1: ".as_bytes()));
}

#[test]
fn a_validator_writes_the_files_that_polygon_asks_for() {
    let folder = files();
    let args = "validate brackets --testOverviewLogFileName log --testMarkupFileName stdout";
    assert_eq!(part(&folder, args, "(?\n").stdout, b"MU\xf3\x01(?\n");
    assert_eq!(fs::read(folder.path().join("log")).unwrap(), b"");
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
