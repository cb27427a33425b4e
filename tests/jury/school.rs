//! Source files, school habits, saved failures and a class. Languages other than Rust are in
//! .ci/school.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::{CONTESTANT, assert_says, entries, judged};
use crate::common::{BINARY, lomber, refusal};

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

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

/// The exit code and the stdout of a line of shell, run in `folder`.
fn typed(folder: &Path, line: &str) -> (i32, String) {
    let path =
        format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env::var("PATH").unwrap());
    let run = Command::new("sh")
        .args(["-c", line])
        .current_dir(folder)
        .env("PATH", path)
        .output()
        .unwrap();
    (run.status.code().unwrap(), String::from_utf8(run.stdout).unwrap())
}

fn typed_json(folder: &Path, line: &str) -> Value {
    serde_json::from_str(&typed(folder, line).1).unwrap()
}

#[test]
fn a_compile_error_has_the_compilers_words() {
    let folder = folder_with(&[("-o моё.rs", b"fn main() { oops }")]);
    let (code, said) =
        typed(folder.path(), "lomber --lang ru jury stress dice --source='-o моё.rs'");
    assert!(
        code == 1 && said.contains("CE, ошибка компиляции") && said.contains("`oops`"),
        "{said}"
    );
    assert_eq!(entries(folder.path()).len(), 1);
}

#[test]
fn a_source_that_cannot_be_judged_is_no_verdict() {
    let source = |file| refusal(&["jury", "test", "dice", "--source", file], "");
    assert!(source("none.cpp").contains("cannot read none.cpp"));
    assert!(source("Cargo.toml").contains(".c, .cpp, .pas, .py, .java, .rs"));
    let mut jury = lomber(&["jury", "test", "dice", "--source", "src/lib.rs"]);
    let run = jury.env("PATH", "/none").assert().code(2);
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("Rust needs `rustc`"));
}

#[test]
fn files_are_in_a_new_folder_for_every_test() {
    let script = b"test -e OUTPUT.TXT || lomber dice input.txt > OUTPUT.TXT; echo Done";
    let folder = folder_with(&[("solve.sh", script)]);
    let (code, said) =
        typed(folder.path(), "lomber jury stress dice --runs 3 --memory 99 --files -- sh solve.sh");
    assert_eq!((code, entries(folder.path()).len()), (0, 1), "{said}");
    assert_eq!(
        judged(&["stress", "dice", "--runs", "1", "--files"], &[&CONTESTANT, "dice", "none"])["score"],
        100
    );
    assert!(refusal(&["jury", "test", "tictactoe", "--files", "--", "x"], "").contains("dialogue"));
}

#[test]
fn lenient_checking_says_what_it_forgave_and_a_hint_names_it() {
    let answer = encoding_rs::IBM866.encode("Восстановить невозможно\r\n").0;
    let folder = folder_with(&[("1.in", b")(\n"), ("answer", &answer)]);
    let test = |flag| format!("lomber jury test brackets --input 1.in --json {flag} -- cat answer");
    let strict = typed_json(folder.path(), &test(""));
    assert_eq!(strict["verdict"], "PE");
    assert_says(&strict["hint"], "with `--lenient`");
    let lenient = typed_json(folder.path(), &test("--lenient"));
    assert_eq!((&lenient["score"], &lenient["forgiven"]), (&100.into(), &json!(["cp866", "case"])));
}

#[test]
fn the_printed_commands_repeat_and_explain_a_failure() {
    for (problem, slip) in [("dice", "mirrors"), ("tictactoe", "row-first")] {
        let folder = tempdir().unwrap();
        let test = format!(
            "lomber jury test {problem} --save \"it's.in\" -- '{}' {problem} {slip}",
            *CONTESTANT
        );
        let (_, first) = typed(folder.path(), &test);
        let commands: Vec<_> = first.lines().filter(|line| line.starts_with("  lomber ")).collect();
        let (code, again) = typed(folder.path(), commands[0]);
        let reason = |report: &str| {
            report.lines().find(|line| line.starts_with("WA, wrong")).map(String::from)
        };
        assert!(
            code == 1 && reason(&first).is_some() && reason(&again) == reason(&first),
            "{again}"
        );
        assert_eq!(typed(folder.path(), commands[1]).0, 0, "{first}");
    }
}

#[test]
fn an_input_is_read_as_editors_save_it_and_held_to_the_bounds() {
    let utf16: Vec<u8> =
        "\u{feff}1\r\n1 2 3 4 5 6".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [&utf16[..], b"\xef\xbb\xbf1 \r\n\r\n1\t2  3 4 5 6\r\n\r\n"] {
        let folder = folder_with(&[("1.in", saved)]);
        let report = typed_json(folder.path(), "lomber jury test dice --input 1.in --json -- cat");
        assert_eq!(report["output"], "1\n1 2 3 4 5 6\n");
    }
    let folder = folder_with(&[("1.in", b"\n1\n\n1 2 3 4 5 7\n")]);
    let (code, said) = typed(folder.path(), "lomber jury test dice --input 1.in -- cat 2>&1");
    assert!(code == 2 && said.contains("1.in: line 4"), "{said}");
}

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
