//! The faults that local judges are known for.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::Value;

use super::{CONTESTANT, assert_says, judged};
use crate::common::{BINARY, lomber, refusal};

/// Runs `contestant unruly ACTS` on the two games of tic-tac-toe that a failure leaves of the suite.
fn unruly(acts: &[&str]) -> Value {
    judged(&["test", "tictactoe", "--time", "0.1"], &[&[&CONTESTANT, "unruly"], acts].concat())
}

/// The same on a problem that is not interactive.
fn unruly_batch(flags: &[&str], acts: &[&str]) -> Value {
    let args = [&["test", "brackets"], flags].concat();
    judged(&args, &[&[&CONTESTANT, "unruly"], acts].concat())
}

fn listed(list: &Path) -> Vec<Pid> {
    let text = fs::read_to_string(list).unwrap_or_default();
    text.lines().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}

fn are_gone(list: &Path) -> bool {
    let pids = listed(list);
    pids.len() == 3 && pids.into_iter().all(|pid| test_kill_process(pid).is_err())
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let held = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        holds()
    });
    assert!(held, "{what}");
}

#[test]
fn children_outlive_neither_a_time_out_nor_an_exit() {
    for (act, verdict) in [("spin", "TLE"), ("quit", "PE")] {
        let list = tempfile::NamedTempFile::new().unwrap();
        assert_eq!(unruly(&["breed", list.path().to_str().unwrap(), act])["verdict"], verdict);
        assert!(are_gone(list.path()), "{act}");
    }
}

#[test]
fn children_outlive_neither_ctrl_c_nor_the_jurys_death() {
    for (signal, code) in [(Signal::INT, Some(130)), (Signal::KILL, None)] {
        let list = tempfile::NamedTempFile::new().unwrap();
        let mut jury = Command::new(BINARY);
        jury.args(["jury", "test", "dice", "--time", "100", "--", &CONTESTANT, "unruly", "breed"]);
        let mut jury = jury.arg(list.path()).arg("sleep").stderr(Stdio::null()).spawn().unwrap();
        eventually("the program starts", || listed(list.path()).len() == 3);
        kill_process(Pid::from_child(&jury), signal).unwrap();
        assert_eq!(jury.wait().unwrap().code(), code);
        eventually("the processes end", || are_gone(list.path()));
    }
}

#[test]
fn a_program_that_never_reads_or_exits_early_hangs_nothing() {
    let report = unruly(&["say", "2 2\n", "quit"]);
    assert_eq!(report["verdict"], "PE");
    assert_says(&report["reason"], "expected move 2, found the end of the output");
    assert_eq!(unruly_batch(&[], &["say", "((()))\n(()())\n", "quit"])["groups"][0]["passed"], 1);
}

#[test]
fn a_full_stderr_blocks_nothing_and_its_end_is_kept() {
    let report = unruly_batch(&[], &["grumble", "abort"]);
    assert_eq!(report["verdict"], "RE");
    assert_says(&report["reason"], "SIGABRT");
    assert_says(&report["stderr"], "last words");
    assert!(report["stderr"].as_str().unwrap().len() <= 4096);
}

#[test]
fn endless_output_is_cut_off() {
    let report = unruly_batch(&[], &["flood"]);
    assert_eq!(report["verdict"], "WA");
    assert_says(&report["reason"], "4 MB");
    assert_eq!(unruly(&["flood"])["verdict"], "PE");
}

#[test]
fn nothing_that_follows_a_wrong_move_hides_it() {
    for act in ["abort", "spin", "sleep", "grow"] {
        let illegal = unruly(&["say", "2 2\n2 2\n", act]);
        assert_eq!(illegal["verdict"], "WA", "{act}");
        assert_says(&illegal["reason"], "move 2, `2 2`, is on a cell taken");
    }
    for act in ["abort", "spin"] {
        assert_says(&unruly(&["say", "2 1\n2 3\n", act])["reason"], "move 2, `2 3`, loses");
    }
}

#[test]
fn a_crash_after_good_moves_is_a_crash() {
    assert_eq!(unruly(&["say", "2 2\n1", "abort"])["verdict"], "RE");
}

#[test]
fn an_idle_program_is_told_to_flush() {
    let report = unruly(&["sleep"]);
    assert_eq!(report["verdict"], "IL");
    assert_says(&report["hint"], "flush=True");
}

#[test]
fn an_idle_program_is_told_to_end_its_line() {
    assert_says(&unruly(&["say", "2 2", "sleep"])["hint"], "new line");
}

#[test]
fn an_idle_program_is_told_to_exit() {
    let report =
        judged(&["test", "tictactoe", "--time", "0.2"], &[&CONTESTANT, "tictactoe", "reads-on"]);
    assert_eq!(report["verdict"], "IL");
    assert_says(&report["hint"], "exit now");
}

#[test]
fn memory_is_the_programs_own() {
    let peak = |megabytes| {
        // The jury holds several MB of misère tables, and none of that may show.
        let report = judged(
            &["test", "misere", "--memory", "99"],
            &[&CONTESTANT, "unruly", "take", megabytes],
        );
        report["groups"][0]["megabytes"].as_f64().unwrap()
    };
    let (bare, loaded) = (peak("0"), peak("20"));
    assert!(bare < 3.5 && (19.0..21.0).contains(&(loaded - bare)), "{bare} and {loaded}");
}

#[test]
fn a_brief_peak_is_over_the_limit_and_a_footprint_is_named() {
    let report = unruly(&["take", "17"]);
    assert_eq!(report["verdict"], "MLE");
    assert_says(&report["hint"], "even with no input");
    assert_says(&report["hint"], "--memory 64");
}

#[test]
#[cfg(target_os = "linux")]
fn what_a_child_uses_counts() {
    assert_eq!(unruly(&["delegate", "spin"])["verdict"], "TLE");
    let report = unruly(&["delegate", "take", "24"]);
    assert_eq!(report["verdict"], "MLE");
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_with_a_russian_name_is_stopped_as_it_grows() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("моёрешение");
    std::os::unix::fs::symlink(&*CONTESTANT, &link).unwrap();
    let report = judged(&["test", "tictactoe"], &[link.to_str().unwrap(), "unruly", "grow"]);
    assert_eq!(report["verdict"], "MLE");
    assert!(report["groups"][0]["megabytes"].as_f64() < Some(250.0), "{report}");
}

#[test]
#[cfg(target_os = "linux")]
fn children_count_though_their_parent_ignores_sigchld() {
    assert_eq!(unruly(&["ignore-sigchld", "relay"])["verdict"], "TLE");
}

#[test]
#[cfg(target_os = "linux")]
fn the_jury_works_when_it_inherits_an_ignored_sigchld() {
    let mut shell = Command::new(&*CONTESTANT);
    shell.args(["unruly", "ignore-sigchld", "exec", BINARY, "jury", "stress", "dice"]);
    let run = shell.args(["--runs", "2", "--", &CONTESTANT, "dice", "none"]).output().unwrap();
    assert!(run.status.success() && run.stdout.starts_with(b"OK"), "{run:?}");
}

#[test]
fn a_program_gets_a_judges_variables() {
    let mut jury =
        lomber(&["jury", "test", "dice", "--json", "--", &CONTESTANT, "unruly", "variables"]);
    let run = jury.env("PYTHONUNBUFFERED", "1").env("LC_ALL", "C").output().unwrap();
    let report: Value = serde_json::from_slice(&run.stdout).unwrap();
    let seen = report["output"].as_str().unwrap();
    assert!(seen.contains("LANG=C.UTF-8\n") && seen.contains("PATH="), "{seen}");
    assert!(!["UNBUFFERED", "LC_ALL", "LOMBER"].iter().any(|name| seen.contains(name)), "{seen}");
}

#[test]
fn a_player_that_varies_is_played_until_it_slips() {
    // One game in five is lost. The whole suite is in .ci/school, since a passed group takes long.
    let test = tempfile::NamedTempFile::new().unwrap();
    fs::write(&test, "2\n1 1\n3 3\n").unwrap();
    let args = ["test", "tictactoe", "--input", test.path().to_str().unwrap()];
    let report = judged(&args, &[&CONTESTANT, "unruly", "varies"]);
    assert_says(&report["reason"], "move 2, `3 1`, loses");
}

#[test]
fn a_command_that_cannot_start_is_no_verdict() {
    let start = |command: &str| refusal(&["jury", "test", "dice", "--", command], "");
    assert!(start("no-such-program").contains("cannot start `no-such-program`"));
    assert!(start("python3 dice.py").contains("no shell"));
    assert!(start("Cargo.toml").contains("`./Cargo.toml`"));
    assert!(start("./Cargo.toml").contains("interpreter"));

    // `execvp` would hand this to a shell.
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("script");
    fs::write(&script, "exit 0\n").unwrap();
    fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
    assert!(start(script.to_str().unwrap()).contains("cannot start"));
}

#[test]
fn arguments_pass_untouched_and_control_characters_show_escaped() {
    let said = "$HOME * \u{1b}[2J\u{7}\u{202e}\r!";
    let run = lomber(&["jury", "test", "dice", "--", &CONTESTANT, "unruly", "say", said, "quit"])
        .assert()
        .code(1);
    let shown = String::from_utf8(run.get_output().stdout.clone()).unwrap();
    assert!(shown.contains(r"$HOME * \u{1b}[2J\u{7}\u{202e}\r!"), "{shown}");
    assert!(shown.chars().all(|sign| sign == '\n' || !sign.is_control()));
}

#[test]
fn letters_lost_to_a_locale_get_a_hint() {
    let report =
        judged(&["test", "dice"], &[&CONTESTANT, "unruly", "say", "????? ????????? - 2\n", "quit"]);
    assert_says(&report["hint"], "UTF-8");
}

#[test]
fn a_crash_for_want_of_input_txt_gets_a_hint() {
    let report = judged(&["test", "dice"], &["cat", "INPUT.TXT"]);
    assert_says(&report["hint"], "--files");
}
