//! Runs a program on Unix, through a supervisor.

mod family;
mod spawn;
mod supervisor;

use std::ffi::OsString;
use std::io::{self, Read};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
pub(in crate::jury) use supervisor::init;

use super::watch::TICK;
use super::{Exit, Finished, Launch};
use crate::Progress;
use crate::jury::JuryError;
use crate::text::{Message, message};

/// The jury's side of a run.
pub(super) struct Process {
    name: OsString,
    progress: Progress,
    supervisor: Child,
    /// The supervisor's stderr. It reports here, and kills the program when the jury hangs up.
    socket: UnixStream,
    stdout: ChildStdout,
}

impl Process {
    pub fn spawn(launch: &Launch<'_>, progress: &Progress) -> Result<Process, JuryError> {
        let (socket, theirs) = UnixStream::pair()?;
        // In a group of its own it is out of reach of the terminal's Ctrl-C.
        let mut supervisor =
            supervisor::command(launch)?.stderr(OwnedFd::from(theirs)).process_group(0).spawn()?;
        let stdout = supervisor.stdout.take().expect("stdout is piped");
        let (name, progress) = (launch.command[0].clone(), progress.clone());
        Ok(Process { name, progress, supervisor, socket, stdout })
    }

    pub fn stdin(&mut self) -> Option<ChildStdin> {
        self.supervisor.stdin.take()
    }

    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.progress.check().is_ok() {
            match readable([&self.stdout, &self.socket], TICK)? {
                [true, _] => return self.stdout.read(buffer),
                // A pipe found empty after the report has nothing more to give, whoever holds it.
                [_, true] if readable([&self.stdout], Duration::ZERO)? == [false] => break,
                _ => {}
            }
        }
        Ok(0)
    }

    pub fn kill(&self) {
        // It fails only if the supervisor has gone already.
        let _ = self.socket.shutdown(Shutdown::Write);
    }

    pub fn finish(mut self) -> Result<Finished, JuryError> {
        while readable([&self.socket], TICK)? == [false] {
            self.progress.check()?;
        }
        let mut report = Vec::new();
        self.socket.read_to_end(&mut report)?;
        match supervisor::decode(&report) {
            Some(outcome) => outcome.map_err(|cause| JuryError::cannot_start(&self.name, &cause)),
            None => Err(io::Error::other(message!("jury-supervisor-killed")).into()),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both ways, so that a long report cannot block the supervisor.
        let _ = self.socket.shutdown(Shutdown::Both);
        let _ = self.supervisor.wait();
    }
}

/// Waits at most `time` to learn which of the `ends` can be read at once.
fn readable<const N: usize>(ends: [&dyn AsFd; N], time: Duration) -> io::Result<[bool; N]> {
    let mut ends = ends.map(|end| PollFd::from_borrowed_fd(end.as_fd(), PollFlags::IN));
    let time = Timespec::try_from(time).map_err(io::Error::other)?;
    match poll(&mut ends, Some(&time)) {
        Ok(_) | Err(Errno::INTR) => Ok(ends.map(|end| !end.revents().is_empty())),
        Err(error) => Err(error.into()),
    }
}

/// The name of a crash, and what it usually means to the author of a solution.
pub(in crate::jury) fn crash(exit: Exit) -> Option<(&'static str, Message)> {
    Some(match exit {
        Exit::Signal(libc::SIGSEGV) => ("SIGSEGV", message!("jury-crash-address-or-stack")),
        Exit::Signal(libc::SIGBUS) => ("SIGBUS", message!("jury-crash-address")),
        Exit::Signal(libc::SIGABRT) => ("SIGABRT", message!("jury-crash-abort")),
        Exit::Signal(libc::SIGFPE) => ("SIGFPE", message!("jury-crash-division")),
        Exit::Signal(libc::SIGILL) => ("SIGILL", message!("jury-crash-instruction")),
        Exit::Signal(libc::SIGKILL) => ("SIGKILL", message!("jury-crash-killed")),
        Exit::Signal(libc::SIGTERM) => ("SIGTERM", message!("jury-crash-killed")),
        _ => return None,
    })
}
