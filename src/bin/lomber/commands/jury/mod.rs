//! `lomber jury`.

mod judge;
mod parts;
mod view;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use lomber::jury;
use lomber::problems::{self, Problem};

use crate::terminal;

/// Judge a solution in any language, or export a submission or a problem package
///
/// The jury is not a sandbox: run only programs that you would run yourself.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  lomber jury test dice -- python3 dice.py    Score a solution out of 100
  lomber jury stress misere -- ./misere       Find a simple input that it fails
  lomber jury bundle misere > misere.rs       Get one file to submit
  lomber jury package pursuit wolf            Write a package for a contest";

#[derive(clap::Subcommand)]
enum Command {
    Test(judge::Test),
    Stress(judge::Stress),
    Gen(parts::Gen),
    Validate(parts::Validate),
    Check(parts::Check),
    Interact(parts::Interact),
    Bundle(Bundle),
    Package(Package),
}

impl Args {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        jury::init();
        match self.command {
            Command::Test(args) => args.run(),
            Command::Stress(args) => args.run(),
            Command::Gen(args) => args.run(),
            Command::Validate(args) => Ok(args.run()),
            Command::Check(args) => Ok(args.run()),
            Command::Interact(args) => Ok(args.run()),
            Command::Bundle(args) => args.run(),
            Command::Package(args) => args.run(),
        }
    }
}

/// The PROBLEM argument.
#[derive(clap::Args)]
struct Named {
    /// The problem
    #[arg(value_parser = problem_parser())]
    problem: &'static dyn Problem,
}

fn problem_parser() -> impl TypedValueParser<Value = &'static dyn Problem> {
    PossibleValuesParser::new(problems::ALL.iter().map(|problem| problem.name()))
        .try_map(|name| problems::named(&name).ok_or("no such problem"))
}

/// Print lomber's solution as one Rust file, ready to submit
///
/// The file is under 64 KB, uses only `std`, and builds with Rust 1.75 or later.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lomber jury bundle misere > misere.rs
  rustc -O --edition 2021 misere.rs && lomber jury test misere -- ./misere")]
struct Bundle {
    #[command(flatten)]
    named: Named,
}

impl Bundle {
    fn run(self) -> anyhow::Result<ExitCode> {
        terminal::print(|out| Ok(out.write_all(jury::bundle(self.named.problem).as_bytes())?))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Write an ICPC/Kattis problem package in the legacy format
///
/// It has a statement, tests, validators and an accepted solution, and needs only `rustc`.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lomber jury package dice dice
  verifyproblem dice -p config validators data submissions")]
struct Package {
    #[command(flatten)]
    named: Named,

    /// A new or empty folder; problemtools wants its name in small Latin letters and digits
    dir: PathBuf,
}

impl Package {
    fn run(self) -> anyhow::Result<ExitCode> {
        jury::package(self.named.problem, &self.dir)?;
        terminal::print(|out| Ok(writeln!(out, "Wrote the package to {}", self.dir.display())?))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// A seed that differs from run to run, short enough to type again.
fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) % 1_000_000_000
}
