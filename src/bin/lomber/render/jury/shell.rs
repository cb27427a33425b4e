//! Commands for the reader to type.

use std::path::Path;

use itertools::Itertools;
use lomber::jury::Failure;

/// `lomber` and its arguments, quoted for the system's shell.
pub fn lomber(arguments: &[String]) -> String {
    format!("lomber {}", arguments.iter().map(|word| quoted(word)).join(" "))
}

/// The arguments that explain the right answer to a failure, whose input is in `file`.
pub fn explain(problem: &str, failure: &Failure, file: &str) -> Vec<String> {
    let played = failure.position.iter().flatten().join(" ");
    let words = match failure.position {
        None => &[problem, file, "--explain"][..],
        Some(_) if played.is_empty() => &["mnk", "3", "3", "3", "--explain"],
        Some(_) => &["mnk", "3", "3", "3", "--played", &played, "--explain"],
    };
    words.iter().map(|word| word.to_string()).collect()
}

/// A path that cannot be taken for a flag.
pub fn path(path: &Path) -> String {
    let path = path.to_string_lossy();
    if path.starts_with('-') { format!("./{path}") } else { path.into() }
}

pub fn quoted(word: &str) -> String {
    let plain = if cfg!(windows) { "-_./=:+\\" } else { "-_./=:+" };
    let word = crate::render::spreadsheet::one_line(word);
    if !word.is_empty() && word.chars().all(|sign| sign.is_alphanumeric() || plain.contains(sign)) {
        word
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
