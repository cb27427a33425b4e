//! `lomber jury class`, on work as a class hands it in.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::school::{folder_with, typed, typed_json};
use super::{CONTESTANT, assert_says, entries};

/// Right on brackets, except that it says nothing when there is no completion.
const SILENT_ON_NONE: &str = r#"
fn complete(rest: &[u8], word: String, depth: usize) {
    let Some(sign) = rest.first() else { return if depth == 0 { println!("{word}") } };
    if *sign != b')' && depth < rest.len() { complete(&rest[1..], format!("{word}("), depth + 1) }
    if *sign != b'(' && depth > 0 { complete(&rest[1..], format!("{word})"), depth - 1) }
}
fn main() {
    complete(std::io::stdin().lines().next().unwrap().unwrap().as_bytes(), String::new(), 0)
}"#;

#[test]
fn a_class_gets_a_table_a_sheet_and_reports() {
    let folder = folder_with(&[
        ("Ёлкин.rs", SILENT_ON_NONE.as_bytes()),
        ("Яшин.rs", b"fn main() { loop {} }"),
        ("=1+1;@x,-2.rs", b"fn main() {"),
        ("заметки.txt", b""),
        (".hidden.rs", b""),
    ]);
    let line = "lomber --lang ru jury class brackets . --time 0,1 --csv 9Б.csv --reports r --json";
    let class = typed_json(folder.path(), line);
    let pupils = class["pupils"].as_array().unwrap();
    let marks: Vec<_> =
        pupils.iter().map(|pupil| json!([pupil["name"], pupil["verdict"]])).collect();
    assert_eq!(json!(marks), json!([["=1+1;@x,-2", "CE"], ["Ёлкин", "PE"], ["Яшин", "TLE"]]));
    assert_eq!(class["skipped"], json!(["заметки.txt"]));

    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let sheet = read("9Б.csv");
    assert!(sheet.starts_with("\u{feff}ученик;язык;вердикт;баллы;"), "{sheet}");
    assert!(sheet.contains("\r\n\"'=1+1;'@x,'-2\";Rust;CE;0;0;"), "{sheet}");
    assert_eq!(read("r/Ёлкин.in"), "(\n");
    let (_, explanation) = typed(folder.path(), "lomber brackets r/Ёлкин.in --explain --lang ru");
    assert!(!explanation.is_empty() && read("r/Ёлкин.txt").ends_with(&explanation));
}

/// Files of "C" that are really scripts for the contestant, with the `cc.sh` that "compiles" them.
fn handed_in(files: &[(&str, &str)]) -> TempDir {
    let script = |words| format!("#!/bin/sh\nexec '{}' {words}\n", *CONTESTANT);
    let files: Vec<_> =
        files.iter().map(|(name, words)| (format!("9Б/{name}"), script(words))).collect();
    let mut files: Vec<_> = files.iter().map(|(name, text)| (&**name, text.as_bytes())).collect();
    files.push(("my tools/cc.sh", b"cp $1 solution.exe && chmod +x solution.exe"));
    folder_with(&files)
}

const COMPILER: &str = r#"--compiler 'c=sh "my tools/cc.sh"' --compiler py=no-such-python"#;

fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

#[test]
fn the_best_attempt_counts_unless_the_folder_is_flat() {
    let folder = handed_in(&[
        ("Морозов.c", "dice never-turns"),
        ("Морозов (2).c", "dice none"),
        ("Морозов - копия.py", ""),
        ("Яшин/проект/src/main.c", "dice never-turns"),
        ("Яшин/main.py", ""),
    ]);
    let class = |flags| format!("lomber jury class dice 9Б {COMPILER} {flags}");
    let (_, table) = typed(folder.path(), &class("--csv 9Б.csv"));
    let rows: Vec<_> =
        table.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()).collect();
    assert_eq!(rows[1][..4], ["Морозов", "C", "OK", "100"]);
    assert_eq!(rows[2][..4], ["Яшин", "Python", "—", "—"]);
    assert!(table.contains("Морозов (2).c, best of 3") && table.contains("1 of 2"), "{table}");
    let sheet = fs::read_to_string(folder.path().join("9Б.csv")).unwrap();
    assert!(sheet.contains(";hint;file\r\n") && sheet.contains(";Морозов (2).c, best of 3\r\n"));

    let flat = typed_json(folder.path(), &class("--flat --json"));
    assert_eq!(column(&flat["rows"], "name"), json!(["Морозов", "Морозов (2)", "Морозов - копия"]));
    assert_eq!(column(&flat["pupils"], "score"), json!([0, 100, null]));
    assert_eq!(flat["skipped"], json!(["Яшин"]));
}

#[test]
fn no_more_games_are_played_at_once_than_there_are_threads() {
    let folder = handed_in(&[("Ли.c", ""), ("Ким.c", ""), ("Пак.c", "")]);
    let log = folder.path().join("log");
    let script = format!("#!/bin/sh\n{{ printf '('; sleep 0.05; printf ')'; }} >>{log:?}\n");
    entries(&folder.path().join("9Б")).iter().for_each(|file| fs::write(file, &script).unwrap());
    typed(folder.path(), &format!("lomber --threads 1 jury class tictactoe 9Б {COMPILER}"));
    let log = fs::read_to_string(log).unwrap();
    assert!(log.len() >= 6 && !log.contains("(("), "{log}");
}

#[test]
fn several_problems_make_one_sheet_and_nothing_is_guessed() {
    let folder = handed_in(&[
        ("А/Ёлкин/кубики.c", "dice none"),
        ("А/Ёлкин/Скобки/main.c", "brackets none"),
        ("А/Ёлкин/Скобки/main.exe", ""),
        ("А/Ёлкин/venv/pyvenv.cfg", ""),
        ("А/Ёлкин/venv/dice.py", ""),
        ("А/Жуков/main.c", "dice none"),
        ("А/Жуков/misere.c", ""),
        ("А/Зуев/работа.zip", ""),
        ("Б/Ёлкин_dice.c", "dice never-turns"),
        ("dice.c", "dice none"),
    ]);
    let line =
        format!("lomber jury class dice,brackets 9Б {COMPILER} --csv 9Б.csv --reports r --json");
    let class = typed_json(folder.path(), &line);
    assert_eq!(column(&class["rows"], "name"), json!(["А/Ёлкин", "Жуков", "Зуев", "Б/Ёлкин"]));
    assert_eq!(column(&class["rows"], "total"), json!([200, null, null, 0]));
    let unmarked = &class["unmarked"];
    let files = ["А/Зуев/работа.zip", "dice.c", "А/Жуков/main.c", "А/Жуков/misere.c"];
    assert_eq!(column(unmarked, "file"), json!(files));
    for (at, reason) in ["archive", "whose", "which problem", "another problem"].iter().enumerate()
    {
        assert_says(&unmarked[at]["reason"], reason);
    }
    let sheet = fs::read_to_string(folder.path().join("9Б.csv")).unwrap();
    assert!(sheet.starts_with("\u{feff}pupil;dice;brackets;total;dice: file;"), "{sheet}");
    assert!(
        sheet.contains("\nА/Ёлкин;100;100;200;") && sheet.contains("\nБ/Ёлкин;0;—;0;"),
        "{sheet}"
    );
    let reports =
        ["А-Ёлкин-brackets.txt", "А-Ёлкин-dice.txt", "Б-Ёлкин-dice.in", "Б-Ёлкин-dice.txt"];
    assert_eq!(
        entries(&folder.path().join("r")),
        reports.map(|it| folder.path().join("r").join(it))
    );
}

#[test]
fn a_coachs_tests_are_a_group_of_their_own() {
    let folder = handed_in(&[("Ann.c", "dice none"), ("Bob.c", "dice never-turns")]);
    let tests = folder_with(&[
        ("01", b"\xef\xbb\xbf1 \r\n6 5 4 3 2 1"),
        ("01.a", b"1"),
        ("more/input2.txt", b"1\n1 2 3 4 5 6\n"),
        ("more/output2.txt", b"1"),
        ("brackets.in", b"(?\n"),
    ]);
    let line =
        format!("lomber jury class dice 9Б {COMPILER} --tests {:?} --json 2>&1", tests.path());
    let class = typed_json(folder.path(), &line);
    let own = class["pupils"][1]["groups"].as_array().unwrap().last().unwrap();
    assert_eq!((&own["name"], &own["passed"]), (&"own".into(), &2.into()));
    assert_eq!(column(&class["pupils"], "score"), json!([100, own["points"]]));

    fs::write(tests.path().join("3.in"), "1\n\n1 2 3 4 5 5\n").unwrap();
    let (code, said) = typed(folder.path(), &line);
    assert!(code == 2 && said.contains("3.in: line 3"), "{said}");
}

#[test]
fn pascal_abc_is_run_as_it_wants_and_a_faulty_command_is_no_zero() {
    let player = format!("exec '{}' dice none", *CONTESTANT);
    let folder = folder_with(&[
        ("9Б/Ann.pas", b"begin var n := ReadInteger; end."),
        ("pabcnetcclear.sh", b"test \"$*\" = solution.pas && cp $1 solution.exe"),
        ("mono", format!("#!/bin/sh\n{player}").as_bytes()),
    ]);
    let ann = |command| {
        let line = format!(
            "chmod +x mono; PATH=$PWD:$PATH lomber jury class dice 9Б --json --compiler 'pas={command}'"
        );
        typed_json(folder.path(), &line)["pupils"][0].take()
    };
    let judged = ann("sh pabcnetcclear.sh");
    assert_eq!((&judged["language"], &judged["score"]), (&"PascalABC.NET".into(), &100.into()));
    let unjudged = ann("sh elsewhere/pabcnetcclear.sh");
    assert!(unjudged["score"].is_null());
    assert_says(&unjudged["reason"], "fails before it reads the file");
}
