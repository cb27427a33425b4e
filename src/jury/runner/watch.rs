//! Holds a running program to its limits.

use std::io::Read;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::jury::Limits;

/// How often a running program is measured.
pub(super) const TICK: Duration = Duration::from_millis(10);
/// The bytes kept from the end of stderr: enough for all that a compiler has to say.
const STDERR_TAIL: usize = 256 << 10;

/// What a program and its descendants have used so far.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::jury) struct Usage {
    pub time: Duration,
    /// The peak resident memory of the largest process, in bytes.
    pub memory: u64,
}

impl Usage {
    /// The higher of two readings of each.
    pub fn max(self, other: Usage) -> Usage {
        Usage { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

/// How a process ended by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::jury) enum Exit {
    Code(i32),
    Signal(i32),
}

/// Why the jury ended a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::jury) enum Stop {
    OutOfTime,
    OutOfMemory,
    Idle,
    /// The verdict was known already, or the work was cancelled.
    NotNeeded,
}

/// All that is known of a finished run but its output.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::jury) struct Finished {
    /// Set if the jury ended the run.
    pub stop: Option<Stop>,
    /// Set if it did not.
    pub exit: Option<Exit>,
    pub usage: Usage,
    #[serde(skip)]
    pub stderr: Vec<u8>,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.exit == Some(Exit::Code(0))
    }
}

/// What a wait of one [`TICK`] finds.
pub(super) enum State {
    Running,
    Exited,
    NotNeeded,
}

/// A program and its descendants, as one system sees them.
pub(super) trait Watched {
    /// Waits one [`TICK`], or less if the run is over.
    fn wait(&mut self) -> State;

    /// What they have used, and whether any of them has work to do.
    fn sample(&mut self) -> (Usage, bool);

    /// Kills them all, and gives the program's exit and the last reading.
    fn end(self) -> std::io::Result<(Exit, Usage)>;
}

/// Measures a program until it ends or breaks a limit, and leaves no process behind.
pub(super) fn watch(
    mut program: impl Watched,
    stderr: impl Read + Send + 'static,
    limits: Limits,
) -> std::io::Result<Finished> {
    let (sender, stderr_tail) = mpsc::channel();
    thread::spawn(move || sender.send(tail(stderr)));

    let start = Instant::now();
    let (mut sampled, mut idle, mut seen) = (start, Duration::ZERO, Usage::default());
    let stop = loop {
        match program.wait() {
            State::Running => {}
            State::Exited => break None,
            State::NotNeeded => break Some(Stop::NotNeeded),
        }
        let (usage, busy) = program.sample();
        seen = usage.max(seen);
        // Waiting for a core is not idleness, so a loaded machine changes no verdict. Nor is a
        // stall of this loop, through which the program may well have been at work.
        if !busy {
            idle += sampled.elapsed().min(5 * TICK);
        }
        sampled = Instant::now();
        if seen.memory > limits.memory {
            break Some(Stop::OutOfMemory);
        } else if seen.time > limits.time || start.elapsed() > limits.wall() {
            break Some(Stop::OutOfTime);
        } else if idle > limits.idle() {
            break Some(Stop::Idle);
        }
    };
    let (exit, usage) = program.end()?;
    Ok(Finished {
        stop,
        exit: stop.is_none().then_some(exit),
        // Each reading can miss something that the other has.
        usage: usage.max(seen),
        // Where orphans cannot be found, one may still hold the pipe.
        stderr: stderr_tail.recv_timeout(Duration::from_secs(1)).unwrap_or_default(),
    })
}

/// Drains a pipe, so that its writer never blocks, and returns the end of what came.
fn tail(mut pipe: impl Read) -> Vec<u8> {
    let (mut kept, mut chunk) = (Vec::new(), vec![0; 1 << 16]);
    while let Ok(count @ 1..) = pipe.read(&mut chunk) {
        kept.extend_from_slice(&chunk[..count]);
        if kept.len() > 2 * STDERR_TAIL {
            kept.drain(..kept.len() - STDERR_TAIL);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Always asleep when it is measured. It exits after so many `waits` of this `length`.
    struct Sleeper {
        waits: u32,
        length: Duration,
    }

    impl Watched for Sleeper {
        fn wait(&mut self) -> State {
            if self.waits == 0 {
                return State::Exited;
            }
            self.waits -= 1;
            thread::sleep(self.length);
            State::Running
        }

        fn sample(&mut self) -> (Usage, bool) {
            (Usage::default(), false)
        }

        fn end(self) -> std::io::Result<(Exit, Usage)> {
            Ok((Exit::Code(0), Usage::default()))
        }
    }

    #[test]
    fn a_stall_of_the_watcher_is_not_idleness() {
        let limits = Limits::new(TICK, 1);
        let stop = |waits, length| watch(Sleeper { waits, length }, &[][..], limits).unwrap().stop;
        assert_eq!(stop(1, limits.idle() + TICK), None);
        assert_eq!(stop(1000, TICK), Some(Stop::Idle));
    }
}
