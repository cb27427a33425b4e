//! The `lomber` command: parses the arguments, runs one command, and maps its outcome to an exit code.

mod commands;
mod json;
mod terminal;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;
use lomber::Cancelled;
use lomber::problems::SolveError;

use crate::terminal::style;

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    match commands::Cli::parse().run() {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With stderr gone too, the exit code is all that is left to say.
            let _ =
                writeln!(anstream::stderr(), "{} {error:#}", style::paint(style::BAD, "error:"));
            ExitCode::from(if error.is::<Cancelled>() { terminal::INTERRUPTED } else { BAD_INPUT })
        }
    }
}

/// The reader has seen enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = match error.downcast_ref() {
        Some(SolveError::Output(cause)) => Some(cause),
        _ => error.downcast_ref::<io::Error>(),
    };
    cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}
