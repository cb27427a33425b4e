//! The outermost loop of a long count, spread over all cores.

#[cfg(any(target_family = "wasm", test))]
pub(crate) mod share;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Cancelled, Progress};

/// As [`on_threads`], but in a browser the workers share the items.
///
/// They have no common memory, so the results travel as data and the code around this call runs
/// again in each worker after each such call. Keep that code cheap, and let it give the same items
/// in the same order every time.
pub(crate) fn map<Item: Sync, State, Out: Send + Serialize + DeserializeOwned>(
    progress: &Progress,
    items: &[Item],
    state: impl Fn() -> State + Sync + Send,
    work: impl Fn(&mut State, &Item) -> Result<Out, Cancelled> + Sync + Send,
) -> Result<Vec<Out>, Cancelled> {
    progress.check()?;
    #[cfg(any(target_family = "wasm", test))]
    if let Some(shared) = share::map(progress, items, &state, &work) {
        return shared;
    }
    on_threads(items, state, work)
}

/// `work` on each of `items`, in their order. Each thread makes one `state` and takes the next
/// item when it is free, so a result must not depend on the state.
pub(crate) fn on_threads<Item: Sync, State, Out: Send>(
    items: &[Item],
    state: impl Fn() -> State + Sync + Send,
    work: impl Fn(&mut State, &Item) -> Result<Out, Cancelled> + Sync + Send,
) -> Result<Vec<Out>, Cancelled> {
    // Rayon's own `map_init` would make a state for each of its many splits.
    let next = AtomicUsize::new(0);
    let take_items = |_| {
        let (mut kept, mut results) = (None, Vec::new());
        loop {
            let at = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(at) else { return Ok(results) };
            let result = work(kept.get_or_insert_with(&state), item);
            results.push((at, result.inspect_err(|_| next.store(items.len(), Relaxed))?));
        }
    };
    let threads = (0..rayon::current_num_threads().min(items.len())).into_par_iter();
    let results: Vec<_> = threads.with_max_len(1).map(take_items).collect::<Result<_, _>>()?;
    let in_order = results.into_iter().kmerge_by(|first, second| first.0 < second.0);
    Ok(in_order.map(|(_, result)| result).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_a_thread_makes_one_state() {
        let (items, states) = (Vec::from_iter(0..5000_u32), AtomicUsize::new(0));
        let state = || states.fetch_add(1, Relaxed);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
        let results = pool.install(|| map(&Progress::new(), &items, state, |_, &item| Ok(item)));
        assert_eq!(results, Ok(items));
        assert!(states.into_inner() <= 3);
    }
}
