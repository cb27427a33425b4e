//! Tests that the user has written.

use std::path::Path;
use std::{fs, io};

use itertools::Itertools;
use lomber::problems::{self, Problem};
use lomber::text::{Message, message};
use walkdir::WalkDir;

/// A valid test as an editor may have saved it, given the judge's spaces and line ends.
pub fn read(problem: &dyn Problem, file: &Path) -> Result<String, Message> {
    read_for(problem, file).map_err(|(_, why)| why)
}

/// The tests at any depth in a folder, or one file, each valid for one of the `problems`. No two
/// problems' tests look alike, so those of the others are told and left out.
pub fn read_all(problems: &[&dyn Problem], folder: &Path) -> Result<Vec<String>, Message> {
    let (path, mut tests) = (folder.display().to_string(), Vec::new());
    for found in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let found = found
            .map_err(|why| message!("cannot-read", path = &path, why = &io::Error::from(why)))?;
        let file = found.path();
        if !found.file_type().is_file() || found.depth() > 0 && !is_test(file) {
            continue;
        }
        let (valid, faults): (Vec<_>, Vec<_>) =
            problems.iter().map(|&problem| read_for(problem, file)).partition_result();
        let is_valid = problems::ALL.iter().any(|&problem| read(problem, file).is_ok());
        // The problem that reads furthest is the one that was meant.
        match faults.into_iter().rev().max_by_key(|&(line, _)| line) {
            Some((_, why)) if !is_valid => return Err(why),
            _ => tests.extend(valid),
        }
    }
    if tests.is_empty() { Err(message!("jury-no-tests", path)) } else { Ok(tests) }
}

/// `1.in`, `input1.txt`, `01.dat` or `01`, but not the answer beside it.
fn is_test(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut words = name.split(|sign: char| !sign.is_alphabetic());
    let is_answer = words.any(|word| ["out", "output", "ans", "answer", "ответ"].contains(&word));
    let extension = name.rsplit_once('.').map_or("in", |(_, extension)| extension);
    let is_input = ["in", "txt", "dat"].contains(&extension) || extension.parse::<u32>().is_ok();
    is_input && !is_answer
}

/// A fault comes with its line.
fn read_for(problem: &dyn Problem, file: &Path) -> Result<String, (usize, Message)> {
    let path = file.display().to_string();
    let bytes =
        fs::read(file).map_err(|why| (0, message!("cannot-read", path = &path, why = &why)))?;
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let lines = (1..).zip(text.lines().map(|line| line.split_whitespace().join(" ") + "\n"));
    let (numbers, test): (Vec<usize>, String) = lines.filter(|(_, line)| line != "\n").unzip();
    problem.validate(test.as_bytes()).map_err(|error| {
        // Blank lines are gone from the test, so its lines have other numbers than the file's.
        let line = error.line().and_then(|line| numbers.get(line - 1)).or(numbers.last());
        let (line, why) = (*line.unwrap_or(&1), error.message().clone());
        (line, message!("jury-bad-input", path, line = line.to_string(), why))
    })?;
    Ok(test)
}
