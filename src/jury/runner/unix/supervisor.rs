//! The supervisor: a fresh copy of this executable that starts and watches one run.
//!
//! ```text
//! jury ── stdin and stdout ───────────────────────────────┐
//!   └──── a socket, on stderr ── supervisor ── starts ── program ── its children
//! ```
//!
//! A process inherits its parent's peak memory, so the parent must be small whatever the jury
//! holds. And the socket closes however the jury dies, so the program never outlives it.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::process::{self, Command};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{env, thread};

use rustix::io::Errno;
use serde::{Deserialize, Serialize};

use super::family::Family;
use super::spawn::spawn;
use crate::jury::Limits;
use crate::jury::runner::watch::{State, watch};
use crate::jury::runner::{Finished, Launch};

/// The variable that makes a process a supervisor. It holds the [`Task`] as JSON.
const TASK: &str = "LOMBER_SUPERVISOR";

static INITIALISED: AtomicBool = AtomicBool::new(false);

#[derive(Serialize, Deserialize)]
struct Task {
    command: Vec<OsString>,
    time: Duration,
    memory: u64,
}

/// In a supervisor, does its work and exits.
pub(in crate::jury) fn init() {
    INITIALISED.store(true, Relaxed);
    if let Some(task) = env::var(TASK).ok().and_then(|task| serde_json::from_str(&task).ok()) {
        // A jury that has gone needs no report.
        let _ = encode(supervise(task)).and_then(|report| io::stderr().write_all(&report));
        process::exit(0);
    }
}

/// The command that starts a supervisor.
pub(super) fn command(launch: &Launch<'_>) -> io::Result<Command> {
    if !INITIALISED.load(Relaxed) {
        return Err(io::Error::other("`lomber::jury::init` has not been called"));
    }
    let Limits { time, memory } = launch.limits;
    let task = Task { command: launch.command.to_vec(), time, memory };
    let mut supervisor = launch.prepare(env::current_exe()?)?;
    supervisor.args(env::args_os().skip(1)).env(TASK, serde_json::to_string(&task)?);
    Ok(supervisor)
}

/// Runs the program on the supervisor's own stdin and stdout.
fn supervise(Task { command, time, memory }: Task) -> io::Result<Finished> {
    let mut socket = UnixStream::from(io::stderr().as_fd().try_clone_to_owned()?);
    let mut program = spawn(&command, env::vars_os().filter(|(name, _)| name != TASK), memory)?;
    let stderr = program.stderr.take().expect("stderr is piped");
    let (family, events) = Family::of(program);
    thread::spawn(move || {
        let _ = socket.read_to_end(&mut Vec::new());
        events.send(State::NotNeeded)
    });
    watch(family, stderr, Limits { time, memory })
}

/// A line of JSON with the outcome or the system's error number, then the program's stderr.
fn encode(outcome: io::Result<Finished>) -> io::Result<Vec<u8>> {
    let outcome =
        outcome.map_err(|error| error.raw_os_error().unwrap_or(Errno::INVAL.raw_os_error()));
    let stderr = outcome.as_ref().map_or(&[][..], |outcome| &outcome.stderr);
    Ok([&serde_json::to_vec(&outcome)?, &b"\n"[..], stderr].concat())
}

/// `None` if the supervisor did not live to report.
pub(super) fn decode(report: &[u8]) -> Option<io::Result<Finished>> {
    let (head, stderr) = report.split_at(report.iter().position(|&byte| byte == b'\n')? + 1);
    Some(match serde_json::from_slice(head).ok()? {
        Ok(outcome) => Ok(Finished { stderr: stderr.to_vec(), ..outcome }),
        Err(number) => Err(io::Error::from_raw_os_error(number)),
    })
}
