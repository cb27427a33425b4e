//! The thread pool, started only by work that needs it.

use std::num::NonZeroUsize;
use std::sync::{Once, OnceLock};
use std::thread;

static CAP: OnceLock<NonZeroUsize> = OnceLock::new();

pub fn cap_threads(most: NonZeroUsize) {
    CAP.get_or_init(|| most);
}

/// Starts rayon's pool within `--threads`. Call it before any parallel work.
pub fn start_threads() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        if let Some(&cap) = CAP.get() {
            let threads = thread::available_parallelism().map_or(cap, |cores| cores.min(cap));
            // It fails only if the pool is running already.
            let _ = rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build_global();
        }
    });
}
