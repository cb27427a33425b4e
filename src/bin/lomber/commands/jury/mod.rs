//! `lomber jury`.

mod class;
mod exports;
mod inputs;
mod judge;
mod parts;
mod terms;

use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use lomber::Cancelled;
use lomber::jury::JuryError;
use lomber::problems::{self, Problem};
use lomber::text::{Message, message};

pub use parts::usage_exit_code;

use super::fresh_seed;
use crate::terminal::{self, Out};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Test(judge::Test),
    Stress(judge::Stress),
    Class(class::Args),
    #[command(flatten)]
    Part(parts::Command),
    #[command(flatten)]
    Export(exports::Command),
}

impl Args {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            Command::Test(args) => args.run(),
            Command::Stress(args) => args.run(),
            Command::Class(args) => args.run(),
            Command::Part(command) => command.run(),
            Command::Export(command) => command.run(),
        }
    }
}

// The PROBLEM argument.
#[derive(clap::Args)]
struct Named {
    #[arg(value_parser = problem_parser())]
    problem: &'static dyn Problem,
}

fn problem_parser() -> impl TypedValueParser<Value = &'static dyn Problem> {
    PossibleValuesParser::new(problems::ALL.iter().map(|problem| problem.name()))
        .map(|name| problems::named(&name).expect("the name is one of those listed"))
}

fn seconds(text: &str) -> Result<Duration, Message> {
    let range = Duration::from_millis(1)..=Duration::from_secs(86_400);
    let time = super::values::seconds(text).ok().filter(|time| range.contains(time));
    time.ok_or_else(|| message!("jury-flag-seconds"))
}

/// The error as `main` can say it in either language.
fn refusal(error: JuryError) -> anyhow::Error {
    match error {
        JuryError::Cancelled => Cancelled.into(),
        error => error.message().into(),
    }
}

fn cannot_write(path: &Path, why: &io::Error) -> Message {
    message!("jury-cannot-write", path = path.display().to_string(), why)
}

/// Prints a report. A reader that leaves early changes neither the exit code nor the files written.
fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> anyhow::Result<()> {
    match terminal::print(|out| Ok(write(out)?)) {
        Err(error) if crate::is_closed_pipe(&error) => Ok(()),
        printed => printed,
    }
}
