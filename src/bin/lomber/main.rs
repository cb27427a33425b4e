//! The `lomber` command: parses the arguments, runs one command, and maps its outcome to an exit code.

mod commands;
mod help;
mod render;
mod server;
mod terminal;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches};
use lomber::Cancelled;
use lomber::api::Refusal;
use lomber::problems::SolveError;

use crate::commands::{Cli, usage_exit_code};
use crate::terminal::language;

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    lomber::jury::init();
    let matches = language::choose().map(|()| Cli::command().try_get_matches());
    let (outcome, matches) = match matches {
        Err(refusal) => (Err(refusal.into()), None),
        Ok(Ok(matches)) => (run(&matches), Some(matches)),
        Ok(Err(usage)) => (stopped(&usage), None),
    };
    match outcome {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let text = render::error::error(&error, &Cli::command(), matches.as_ref());
            // With stderr gone too, the exit code is all that is left to say.
            let _ = writeln!(anstream::stderr(), "{text}");
            ExitCode::from(if is_interrupted(&error) { terminal::INTERRUPTED } else { BAD_INPUT })
        }
    }
}

fn run(matches: &ArgMatches) -> anyhow::Result<ExitCode> {
    Cli::from_arg_matches(matches)?.run()
}

/// After the help, the version, or a fault in the arguments.
fn stopped(stop: &clap::Error) -> anyhow::Result<ExitCode> {
    help::print(stop, Cli::command())?;
    Ok(if stop.use_stderr() { usage_exit_code().unwrap_or(BAD_INPUT) } else { 0 }.into())
}

fn is_interrupted(error: &anyhow::Error) -> bool {
    error.is::<Cancelled>() || error.downcast_ref().is_some_and(Refusal::is_cancelled)
}

/// The reader has seen enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = match error.downcast_ref() {
        Some(SolveError::Output(cause)) => Some(cause),
        _ => error.downcast_ref::<io::Error>(),
    };
    cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}
