//! Source files, school habits and saved failures. Languages other than Rust are in .ci/school.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::{CONTESTANT, assert_says, entries, judged};
use crate::common::{BINARY, lomber, refusal};

pub fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// The exit code and the stdout of a line of shell, run in `folder`.
pub fn typed(folder: &Path, line: &str) -> (i32, String) {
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

pub fn typed_json(folder: &Path, line: &str) -> Value {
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

/// The report on `dice.sh` for one test, with these flags.
fn dice_script(script: &str, flags: &str) -> Value {
    let folder = folder_with(&[("1.in", b"1\n1 2 3 4 5 6\n"), ("dice.sh", script.as_bytes())]);
    let line =
        format!("lomber jury test dice --input 1.in --memory 99 --json {flags} -- sh dice.sh");
    typed_json(folder.path(), &line)
}

const NO_MORE_INPUT: &str = "echo 'EOFError: EOF when reading a line' >&2; exit 1";

#[test]
fn each_habit_is_forgiven_or_else_named() {
    let pauses = format!("lomber dice; printf 'Press Enter'; {NO_MORE_INPUT}");
    for (script, code, hint) in [
        (
            "printf 'Введите число развёрток: '; lomber dice",
            "prompt",
            "forgives a prompt before the answer, this",
        ),
        ("lomber dice | sed 's/N /№/'", "number-sign", "forgives № for N, this"),
        (&pauses, "pause", "forgives a last `input()` or pause, this"),
        ("lomber dice InPut.Txt > Output.txt", "file-name", "opens InPut.Txt"),
    ] {
        assert_says(&dice_script(script, "--files")["hint"], hint);
        let lenient = dice_script(script, "--files --lenient");
        assert_eq!((&lenient["score"], &lenient["forgiven"]), (&100.into(), &json!([code])));
    }
}

#[test]
fn a_crash_is_not_put_down_to_an_input_txt_that_is_never_opened() {
    assert!(dice_script("exit 3 # input.txt", "")["hint"].is_null());
}

#[test]
fn a_last_input_excuses_no_other_fault() {
    let verdict = |script: &str| dice_script(&format!("{script}; {NO_MORE_INPUT}"), "--lenient");
    assert_eq!(verdict("lomber dice | sed 's/: 1/: 2/'")["verdict"], "WA");
    assert_eq!(verdict("lomber dice; printf 2")["verdict"], "PE");
    assert_eq!(verdict("lomber dice; exit 1")["verdict"], "RE");
    let early = verdict("printf 'Enter N: '");
    assert_eq!(early["verdict"], "RE");
    assert_says(&early["hint"], "reads more than the input has");
}

#[test]
fn a_reason_quotes_only_what_was_printed() {
    for (script, found) in [
        ("echo 'моё число развёрток'", "`моё число развёрток`"),
        ("lomber dice; echo 'развёртки кубика №2'", "`развёртки кубика №2`"),
        ("lomber dice | sed 's/N 1:/№1/'", "`… 1 1`"),
    ] {
        assert_says(&dice_script(script, "--lenient")["reason"], found);
    }
    assert!(dice_script("echo 'моё число развёрток'", "")["hint"].is_null());
}

#[test]
fn a_player_may_prompt_before_each_move_and_read_on_after_the_last() {
    let script = r#"printf 'Side: '; read p; for m in '2 2' '1 2' '2 1' '3 3' '1 3'; do
        echo "My move: $m"; printf 'Your move: '; read m; done; true"#;
    let folder =
        folder_with(&[("1.in", b"1\n1 1\n3 2\n2 3\n3 1\n"), ("player.sh", script.as_bytes())]);
    let test = |flag| {
        let line = format!("lomber jury test tictactoe --input 1.in --json {flag} -- sh player.sh");
        typed_json(folder.path(), &line)
    };
    assert_says(&test("")["hint"], "a prompt before the answer, and the game then goes on");
    let lenient = test("--lenient");
    assert_eq!(
        (&lenient["score"], &lenient["forgiven"]),
        (&100.into(), &json!(["prompt", "pause"])),
        "{lenient}"
    );
}

#[test]
fn a_source_in_utf16_is_told_so() {
    let source: Vec<u8> =
        "\u{feff}fn main() {}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = folder_with(&[("a.rs", &source)]);
    assert_says(
        &typed_json(folder.path(), "lomber jury test dice --source a.rs --json")["hint"],
        "UTF-16",
    );
}
