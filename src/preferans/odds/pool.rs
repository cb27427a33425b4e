//! Solvers that threads borrow in turn, so that their tables stay warm.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::{current_num_threads, current_thread_index};

/// One `T` for each of rayon's threads, made when that thread first asks.
pub(super) struct Pool<T>(Vec<Mutex<Option<T>>>);

impl<T: Default> Pool<T> {
    pub fn new() -> Pool<T> {
        Pool((0..current_num_threads()).map(|_| Mutex::new(None)).collect())
    }

    /// `work` must not call rayon, which could hand this thread another job meanwhile.
    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        work(lock(&self.0[current_thread_index().unwrap_or(0)]).get_or_insert_default())
    }
}

/// A panic in another thread reaches the caller through rayon, so poison adds nothing.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
