//! `lomber jury`, through the real binary.

#[cfg(unix)]
mod class;
mod exports;
mod habits;
mod inputs;
mod parts;
mod rulings;
#[cfg(unix)]
mod running;
#[cfg(unix)]
mod school;
mod shortcuts;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod suites;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use itertools::Itertools;
use lomber::problems::Fault;
use serde_json::Value;

const PROBLEMS: [&str; 5] = ["misere", "tictactoe", "brackets", "dice", "pursuit"];

/// The path of the program in `contestant/`, which is built once for each state of its source.
static CONTESTANT: LazyLock<String> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/jury/contestant");
    let mut hasher = DefaultHasher::new();
    for file in fs::read_dir(&source).unwrap() {
        fs::read(file.unwrap().path()).unwrap().hash(&mut hasher);
    }
    let path = format!("{}/contestant-{:x}", env!("CARGO_TARGET_TMPDIR"), hasher.finish());
    if !Path::new(&path).exists() {
        // Tests may be separate processes, so the file appears whole or not at all.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let built = folder.path().join("contestant");
        rustc(&source.join("main.rs"), &built, &["--edition=2021", "-Copt-level=2"]);
        let _ = fs::hard_link(built, &path);
    }
    path
});

fn rustc(source: &Path, output: &Path, flags: &[&str]) {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let run = rustc.arg(source).arg("-o").arg(output).args(flags).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
}

/// What a folder holds, in order of name.
fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted().collect()
}

/// The inputs of the package in `folder`, in the order of the suite.
fn packaged_tests(folder: &Path) -> Vec<PathBuf> {
    let files = ["data/sample", "data/secret"].map(|kind| entries(&folder.join(kind))).concat();
    files.into_iter().filter(|path| path.extension().unwrap() == "in").collect()
}

/// The object that `lomber jury ARGS --json -- COMMAND` prints. The exit code must agree with it.
fn judged(args: &[&str], command: &[&str]) -> Value {
    let run = crate::common::lomber(&[&["jury"], args, &["--json", "--"], command].concat())
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&run.stderr), "");
    let report: Value = serde_json::from_slice(&run.stdout).unwrap();
    assert_eq!(run.status.code(), Some(i32::from(report["verdict"] != "OK")));
    report
}

#[track_caller]
fn assert_says(text: &Value, part: &str) {
    assert!(text.as_str().is_some_and(|text| text.contains(part)), "{text} lacks {part:?}");
}

/// What a checker's fault, or the lack of one, comes to.
fn short_name(fault: Option<&Fault>) -> &'static str {
    match fault {
        None => "OK",
        Some(Fault::Wrong(_)) => "WA",
        Some(Fault::Input(_)) => "FAIL",
        Some(_) => "PE",
    }
}
