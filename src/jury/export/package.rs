//! Writes a problem package in the legacy ICPC/Kattis format, which DOMjudge reads too.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;

use super::bundle::{bundle, validator};
use super::{Rights, ejudge, latex, statement};
use crate::jury::trial::{answer, solved};
use crate::jury::{JuryError, Limits, SEED};
use crate::messages::Language;
use crate::problems::{Problem, Random, Speaker};
use crate::text::message;

// The format wants both scripts or neither, and some judges build Rust only by a script.
const BUILD: &str = "#!/bin/sh\nexec rustc -O --edition 2021 validator.rs -o validator\n";
const RUN: &str = "#!/bin/sh\nexec \"$(dirname \"$0\")/validator\" \"$@\"\n";

/// What may differ between two packages of one problem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackageOptions {
    /// The seed of the random tests; [`SEED`] by default.
    pub seed: u64,
    /// The time limit, for a judge that does not work out its own; the statements' 1 by default.
    pub seconds: u64,
    /// The memory limit; the statements' 16 by default.
    pub megabytes: u64,
    /// The licence and its owner.
    pub rights: Rights,
    /// Whether to write a problem's folder for ejudge instead. It names no rights.
    pub ejudge: bool,
}

impl Default for PackageOptions {
    fn default() -> PackageOptions {
        let Limits { time, memory } = Limits::default();
        let (seconds, megabytes) = (time.as_secs(), memory >> 20);
        PackageOptions { seed: SEED, seconds, megabytes, rights: Rights::default(), ejudge: false }
    }
}

/// Writes `problem` into `folder` as an ICPC/Kattis package in the legacy format: statements,
/// tests, validators and an accepted solution. Building them takes `rustc` and nothing else.
///
/// The folder is created if need be, and refused if it has anything in it.
pub fn package(problem: &dyn Problem, folder: &Path) -> Result<(), JuryError> {
    package_with(problem, folder, &PackageOptions::default())
}

/// As [`package`], with other tests, other limits or a licence, or for ejudge.
pub fn package_with(
    problem: &dyn Problem,
    folder: &Path,
    options: &PackageOptions,
) -> Result<(), JuryError> {
    let refusal = |cause| JuryError::Write { path: folder.into(), cause };
    fs::create_dir_all(folder).map_err(refusal)?;
    if fs::read_dir(folder).map_err(refusal)?.next().is_some() {
        let cause = message!("contest-folder-in-use");
        return Err(refusal(io::Error::new(ErrorKind::DirectoryNotEmpty, cause)));
    }
    let files = if options.ejudge { ejudge::files } else { files };
    for (name, text) in files(problem, options) {
        let path = folder.join(name);
        write(&path, &text).map_err(|cause| JuryError::Write { path, cause })?;
    }
    Ok(())
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = File::options();
    #[cfg(unix)]
    if text.starts_with("#!") {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
    }
    options.write(true).create_new(true).open(path)?.write_all(text.as_bytes())
}

/// Each file's path within the package, and its text.
pub(super) type Files = Vec<(String, String)>;

fn files(problem: &dyn Problem, options: &PackageOptions) -> Files {
    let single = vec![
        ("problem.yaml".into(), config(problem, options)),
        // The format itself has no time limit, and DOMjudge reads no LaTeX.
        ("domjudge-problem.ini".into(), format!("timelimit = {}\n", options.seconds)),
        ("problem_statement/problem.html".into(), page(problem, options)),
    ];
    let tests = [samples(problem), secret_tests(problem, options.seed)].concat();
    [single, statements(problem), programs(problem), tests].concat()
}

/// A judge shows one statement, so this has both languages.
pub(super) fn page(problem: &dyn Problem, options: &PackageOptions) -> String {
    let time = Duration::from_secs(options.seconds);
    let limits = Limits { time, memory: options.megabytes.saturating_mul(1 << 20) };
    statement::page(problem, &[Language::Russian, Language::English], limits)
}

fn config(problem: &dyn Problem, options: &PackageOptions) -> String {
    let metadata = problem.metadata();
    let validation = if problem.is_interactive() { "custom interactive" } else { "custom" };
    format!(
        "name: {}\n\
         uuid: {}\n\
         source: {}\n\
         # lomber's retelling, tests and code are under MIT OR Apache-2.0; the problem is not lomber's.\n\
         {}\
         validation: {validation}\n\
         limits:\n  memory: {}\n",
        metadata.title(Language::English),
        metadata.uuid,
        metadata.origin,
        options.rights.yaml(),
        options.megabytes,
    )
}

fn statements(problem: &dyn Problem) -> Files {
    let file = |&language: &Language| {
        let text = latex::from_markdown(problem.metadata().statement(language));
        let text = text + "\n" + &latex::sample_headings(language);
        (format!("problem_statement/problem.{}.tex", language.code()), text)
    };
    Language::ALL.iter().map(file).collect()
}

fn programs(problem: &dyn Problem) -> Files {
    let name = problem.name();
    let mut files = vec![(format!("submissions/accepted/{name}.rs"), bundle(problem))];
    for (kind, main) in [
        ("input", include_str!("mains/input_validator.rs")),
        ("output", include_str!("mains/output_validator.rs")),
    ] {
        let code = validator(problem, main);
        for (file, text) in [("validator.rs", &*code), ("build", BUILD), ("run", RUN)] {
            files.push((format!("{kind}_validators/{name}/{file}"), text.into()));
        }
    }
    files
}

fn samples(problem: &dyn Problem) -> Files {
    let mut files = Files::new();
    for (number, input) in (1..).zip(problem.metadata().examples) {
        let path = |extension| format!("data/sample/{number}.{extension}");
        let output = solved(problem, input);
        if let Some(game) = problem.replay(input, output.as_bytes()) {
            let marked = |(speaker, line)| match speaker {
                Speaker::Jury => format!("<{line}\n"),
                Speaker::Program => format!(">{line}\n"),
            };
            files.push((path("interaction"), game.moves.protocol().map(marked).collect()));
        }
        files.extend([(path("in"), input.to_string()), (path("ans"), output)]);
    }
    files
}

/// The suite less its examples and repeats, each test with the name of its group.
pub(super) fn secret_inputs(problem: &dyn Problem, seed: u64) -> Vec<(&'static str, String)> {
    let suite = problem.fixed_suite(&mut Random::new(seed));
    let inputs = suite.iter().flat_map(|group| group.inputs.iter().map(|test| (group.name, test)));
    let secret = inputs.filter(|(_, input)| !problem.metadata().examples.contains(&input.as_str()));
    secret.unique_by(|&(_, input)| input).map(|(group, input)| (group, input.clone())).collect()
}

fn secret_tests(problem: &dyn Problem, seed: u64) -> Files {
    let mut files = Files::new();
    for (number, (group, input)) in (1..).zip(secret_inputs(problem, seed)) {
        let group = group.to_lowercase().replace(' ', "-").replace('=', "");
        let path = |extension| format!("data/secret/{number:03}-{group}.{extension}");
        let output = answer(problem, &input).unwrap_or_default();
        files.extend([(path("in"), input), (path("ans"), output)]);
    }
    files
}
