//! Runs the real binary.

mod seeded;

use std::time::Duration;

use assert_cmd::Command;
pub use seeded::seeded;

pub const BINARY: &str = env!("CARGO_BIN_EXE_lomber");

pub fn lomber(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.env_remove("LOMBER_LANG");
    command.args(args).current_dir(env!("CARGO_MANIFEST_DIR")).timeout(Duration::from_secs(300));
    command
}

/// What a command that must succeed prints.
pub fn answer(args: &[&str], input: impl Into<Vec<u8>>) -> String {
    let run = lomber(args).write_stdin(input).assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// The one object that a command with `--json` prints.
pub fn json(args: &[&str], input: impl Into<Vec<u8>>) -> serde_json::Value {
    serde_json::from_str(&answer(&[args, &["--json"]].concat(), input)).unwrap()
}

/// The message of a command that must exit 2 and print no answer.
pub fn refusal(args: &[&str], input: impl Into<Vec<u8>>) -> String {
    let run = lomber(args).write_stdin(input).assert().code(2).stdout("");
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}
