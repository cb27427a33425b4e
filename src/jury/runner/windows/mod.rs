//! Runs a program on Windows, in a Job Object that a thread of the jury watches.

mod job;

use std::io::{self, Read};
use std::os::windows::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use job::Job;
use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_DLL_NOT_FOUND, STATUS_ILLEGAL_INSTRUCTION,
    STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::watch::{State, TICK, Watched, watch};
use super::{Exit, Finished, Launch, Usage};
use crate::Progress;
use crate::jury::JuryError;
use crate::text::{Message, message};

/// A job does not say whether its threads wait or only lack a core. So a program counts as busy for
/// this long after its CPU time last grew, which is many of the scheduler's turns.
const BUSY_FOR: Duration = Duration::from_millis(250);

/// The jury's side of a run.
pub(super) struct Process {
    stdin: Option<ChildStdin>,
    stdout: ChildStdout,
    watcher: JoinHandle<io::Result<Finished>>,
    kill_switch: KillSwitch,
}

/// Asks the watcher to end the program, at the latest when it is dropped.
struct KillSwitch(Arc<AtomicBool>);

impl Drop for KillSwitch {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Process {
    pub fn spawn(launch: &Launch<'_>, progress: &Progress) -> Result<Process, JuryError> {
        let (name, job) = (&launch.command[0], Job::new()?);
        // Suspended, it can start no child before it is in the job. In a group of its own it does
        // not get the console's Ctrl-C.
        let mut program = launch
            .prepare(name)?
            .args(&launch.command[1..])
            .stderr(Stdio::piped())
            .creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP)
            .spawn()
            .map_err(|cause| JuryError::cannot_start(name, &cause))?;
        job.admit(&program).inspect_err(|_| _ = program.kill())?;

        let stdin = program.stdin.take();
        let stdout = program.stdout.take().expect("stdout is piped");
        let stderr = program.stderr.take().expect("stderr is piped");
        let killed = Arc::new(AtomicBool::new(false));
        let kill_switch = KillSwitch(Arc::clone(&killed));
        let (progress, limits) = (progress.clone(), launch.limits);
        let worked = (Duration::ZERO, Instant::now());
        let family = Family { program, job, killed, progress, worked };
        let watcher = thread::spawn(move || watch(family, stderr, limits));
        Ok(Process { stdin, stdout, watcher, kill_switch })
    }

    pub fn stdin(&mut self) -> Option<ChildStdin> {
        self.stdin.take()
    }

    /// It cannot wait for ever: the watcher ends every process that holds the pipe.
    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stdout.read(buffer)
    }

    pub fn kill(&self) {
        self.kill_switch.0.store(true, Relaxed);
    }

    pub fn finish(self) -> Result<Finished, JuryError> {
        Ok(self.watcher.join().expect("the watcher does not panic")?)
    }
}

/// The program and all its descendants.
struct Family {
    program: Child,
    job: Job,
    killed: Arc<AtomicBool>,
    progress: Progress,
    /// Their CPU time, and when it last grew.
    worked: (Duration, Instant),
}

impl Watched for Family {
    fn wait(&mut self) -> State {
        if job::exits_within(&self.program, TICK) {
            State::Exited
        } else if self.killed.load(Relaxed) || self.progress.check().is_err() {
            State::NotNeeded
        } else {
            State::Running
        }
    }

    fn sample(&mut self) -> (Usage, bool) {
        let usage = self.job.usage(&self.program);
        if usage.time > self.worked.0 {
            self.worked = (usage.time, Instant::now());
        }
        (usage, self.worked.1.elapsed() < BUSY_FOR)
    }

    fn end(mut self) -> io::Result<(Exit, Usage)> {
        self.job.terminate()?;
        let code = self.program.wait()?.code().unwrap_or(1);
        Ok((Exit::Code(code), self.job.usage(&self.program)))
    }
}

/// Windows needs no supervisor.
pub(in crate::jury) fn init() {}

/// The name of a crash, and what it usually means to the author of a solution.
pub(in crate::jury) fn crash(exit: Exit) -> Option<(&'static str, Message)> {
    let Exit::Code(status) = exit else { return None };
    Some(match status {
        STATUS_ACCESS_VIOLATION => ("0xC0000005", message!("jury-crash-address")),
        STATUS_ILLEGAL_INSTRUCTION => ("0xC000001D", message!("jury-crash-instruction")),
        STATUS_INTEGER_DIVIDE_BY_ZERO => ("0xC0000094", message!("jury-crash-division")),
        STATUS_STACK_OVERFLOW => ("0xC00000FD", message!("jury-crash-stack")),
        STATUS_DLL_NOT_FOUND => ("0xC0000135", message!("jury-crash-library")),
        STATUS_STACK_BUFFER_OVERRUN => ("0xC0000409", message!("jury-crash-abort")),
        _ => return None,
    })
}
