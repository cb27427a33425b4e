//! One run of a program within limits.
//!
//! Each system has a `Process` with the same calls: `spawn`, `read`, `kill`, and `finish`, which
//! tells what the program used. All above them is shared.
#![cfg_attr(not(any(unix, windows)), allow(dead_code, reason = "nothing runs there"))]

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(not(any(unix, windows)), path = "unsupported.rs")]
mod system;
mod watch;

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};

pub(super) use system::{crash, init};
pub(super) use watch::{Exit, Finished, Stop, Usage};

use super::{JuryError, Limits};
use crate::Progress;

/// The most output in bytes: ten times the longest right answer.
pub(super) const OUTPUT_LIMIT: usize = 4 << 20;

/// What to start, and how.
pub(super) struct Launch<'a> {
    /// The program and its arguments.
    pub command: &'a [OsString],
    /// All its variables.
    pub environment: &'a [(OsString, OsString)],
    /// Where it runs, if not in the current folder.
    pub folder: Option<&'a Path>,
    /// Its stdin: a file with this text, as judges give it, or else a pipe.
    pub input: Option<&'a str>,
    pub limits: Limits,
}

impl Launch<'_> {
    /// A command that starts `program` with these variables, folder and stdin, and stdout piped.
    fn prepare(&self, program: impl AsRef<Path>) -> io::Result<Command> {
        let mut command = Command::new(program.as_ref());
        command.env_clear().envs(self.environment.iter().cloned());
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        if let Some(folder) = self.folder {
            command.current_dir(folder);
        }
        if let Some(input) = self.input {
            let mut file = tempfile::tempfile()?;
            file.write_all(input.as_bytes())?;
            file.rewind()?;
            command.stdin(file);
        }
        Ok(command)
    }
}

/// A program at work. Reading gives its output, and never waits longer than its limits allow.
pub(super) struct Running<'a> {
    process: system::Process,
    progress: &'a Progress,
    output: Vec<u8>,
}

/// A program that has ended, with all its descendants.
#[derive(Default)]
pub(super) struct Run {
    pub output: Vec<u8>,
    pub outcome: Finished,
}

impl<'a> Running<'a> {
    pub fn start(launch: &Launch<'_>, progress: &'a Progress) -> Result<Running<'a>, JuryError> {
        let process = system::Process::spawn(launch, progress)?;
        Ok(Running { process, progress, output: Vec::new() })
    }

    /// The pipe to the program, if it has one. A game's few bytes never fill it.
    pub fn stdin(&mut self) -> Option<ChildStdin> {
        self.process.stdin()
    }

    /// Ends the program now.
    pub fn kill(&self) {
        self.process.kill();
    }

    /// Takes the rest of the output and waits for the end.
    pub fn finish(mut self) -> Result<Run, JuryError> {
        io::copy(&mut self, &mut io::sink())?;
        if self.output.len() > OUTPUT_LIMIT {
            self.kill();
        }
        let outcome = self.process.finish();
        self.progress.check()?;
        Ok(Run { output: self.output, outcome: outcome? })
    }
}

impl Read for Running<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.output.len() > OUTPUT_LIMIT {
            return Ok(0);
        }
        let count = self.process.read(buffer)?;
        self.output.extend_from_slice(&buffer[..count]);
        Ok(count)
    }
}

impl Run {
    /// Whether it ended in Python's or Java's complaint that there was no more input.
    pub fn read_past_the_end(&self) -> bool {
        let stderr = String::from_utf8_lossy(&self.outcome.stderr);
        let in_python = stderr.lines().last().is_some_and(|line| line.starts_with("EOFError"));
        let in_java = stderr.contains("NoSuchElementException") && stderr.contains("Scanner.next");
        self.outcome.exit == Some(Exit::Code(1)) && (in_python || in_java)
    }

    /// The output, less a last line that was cut off by the program's end.
    pub fn said(&self) -> &[u8] {
        if self.outcome.succeeded() || self.read_past_the_end() {
            return &self.output;
        }
        let last = self.output.iter().rposition(|&byte| byte == b'\n');
        &self.output[..last.map_or(0, |at| at + 1)]
    }
}
