//! Keeps the programs that run at once to the number of threads that the user allows.
//!
//! A game's jury spends seconds waiting for the clock, so more games than that are open at a time.

use std::sync::{Condvar, Mutex};

const UNPOISONED: &str = "nothing panics while it counts";

pub(super) struct Cores {
    free: Mutex<usize>,
    freed: Condvar,
}

/// The right to run programs, one at a time, until it is dropped. Its holder must not wait on
/// rayon, which could hand the thread another pupil who needs one.
pub(super) struct Core<'a>(&'a Cores);

impl Cores {
    pub fn new() -> Cores {
        Cores { free: Mutex::new(rayon::current_num_threads()), freed: Condvar::new() }
    }

    /// Waits until one is free.
    pub fn take(&self) -> Core<'_> {
        let free = self.free.lock().expect(UNPOISONED);
        *self.freed.wait_while(free, |free| *free == 0).expect(UNPOISONED) -= 1;
        Core(self)
    }
}

impl Core<'_> {
    /// Leaves the core to others during a `wait`.
    pub fn rest(self, wait: fn()) -> Self {
        let cores = self.0;
        drop(self);
        wait();
        cores.take()
    }
}

impl Drop for Core<'_> {
    fn drop(&mut self) {
        *self.0.free.lock().expect(UNPOISONED) += 1;
        self.0.freed.notify_one();
    }
}
