//! `lomber jury test` and `lomber jury stress`.

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use lomber::jury::{self, Budget, Jury, JuryError, Limits, Verdict};
use lomber::{Cancelled, Progress};

use super::{Named, fresh_seed, json, seconds, view};
use crate::terminal::{self, Out};

/// What both commands are told about the program.
#[derive(clap::Args)]
struct Entry {
    #[command(flatten)]
    named: Named,

    /// The CPU time allowed on one test
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    time: Duration,

    /// The peak memory allowed on one test
    #[arg(long, value_name = "MB", default_value_t = 16)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory: u64,

    /// Print one JSON object
    #[arg(long, display_order = 90)]
    json: bool,

    /// The program and its arguments; no shell reads them
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Entry {
    fn judge<T>(
        &self,
        work: impl FnOnce(&Jury, &Progress) -> Result<T, JuryError>,
    ) -> anyhow::Result<T> {
        let limits = Limits::new(self.time, self.memory << 20);
        let jury = Jury::new(self.named.problem, &self.command, limits)?;
        terminal::watch("testing", |progress| work(&jury, progress)).map_err(|error| match error {
            JuryError::Cancelled => Cancelled.into(),
            error => error.into(),
        })
    }
}

/// Prints the outcome. A reader that leaves early does not turn a failure into a success.
fn conclude(
    verdict: Verdict,
    write: impl FnOnce(&mut Out) -> io::Result<()>,
) -> anyhow::Result<ExitCode> {
    let is_closed = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
    match terminal::print(|out| Ok(write(out)?)) {
        Err(error) if !error.downcast_ref().is_some_and(is_closed) => Err(error),
        _ => Ok(ExitCode::from(u8::from(verdict != Verdict::Accepted))),
    }
}

/// Run a program on the problem's suite, and score it out of 100
///
/// Prints a row for each group of tests, then the first failure. Exits 1 if a test fails.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lomber jury test misere -- ./misere
  lomber jury test tictactoe -- python3 player.py
  lomber jury test pursuit --time 2 --memory 128 -- java Main")]
pub struct Test {
    #[command(flatten)]
    entry: Entry,

    /// Draw the suite's random tests from another seed
    #[arg(long, value_name = "S", default_value_t = jury::SEED)]
    seed: u64,
}

impl Test {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let Test { entry, seed } = self;
        let report = entry.judge(|jury, progress| jury.test(seed, progress))?;
        conclude(report.verdict(), |out| match entry.json {
            true => crate::json::line(out, &json::report(entry.named.problem, seed, &report)),
            false => view::report(out, &report),
        })
    }
}

/// Try random inputs until one fails, then shrink it to the simplest that still does
///
/// Saves that input and prints the seed that finds it again. Exits 1 if an input fails.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lomber jury stress brackets -- ./brackets
  lomber jury stress dice --runs 100000 --budget 300 -- python3 dice.py
  lomber jury stress pursuit --seed 7 --save bad.txt -- ./pursuit")]
pub struct Stress {
    #[command(flatten)]
    entry: Entry,

    /// The seed of the first input; each next one adds 1 [default: a new one every time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Try at most N inputs
    #[arg(long, value_name = "N", default_value_t = 2000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,

    /// Search for at most this long, and shrink for at most as long again
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    budget: Duration,

    /// Where to save the failing input [default: PROBLEM-SEED.in]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Stress {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let Stress { entry, seed, runs, budget, save } = self;
        let (seed, problem) = (seed.unwrap_or_else(fresh_seed), entry.named.problem);
        let found =
            entry.judge(|jury, progress| jury.stress(seed, Budget::new(runs, budget), progress))?;

        let path = save.unwrap_or_else(|| format!("{}-{}.in", problem.name(), found.seed).into());
        let saving = found.failure.as_ref().map(|failure| fs::write(&path, &failure.input));
        let saved = matches!(saving, Some(Ok(()))).then_some(path.as_path());
        // What was found is shown even if it cannot be saved.
        let code = conclude(found.verdict(), |out| match entry.json {
            true => crate::json::line(out, &json::stress(problem, &found, saved)),
            false => view::stress(out, &found, saved),
        })?;
        saving.transpose().with_context(|| format!("cannot save {}", path.display()))?;
        Ok(code)
    }
}
