//! Counts the layouts that catch each of many misères, on all threads.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::candidate::{Candidate, Holding};
use super::counter::Counter;
use super::family::Family;
use super::splits::Split;
use crate::{Cancelled, Progress, parallel};

/// One thread takes so many splits together.
const SPLITS_AT_ONCE: usize = 32;

/// The layouts that catch each of the `candidates`, by its sorted form.
pub(super) fn losses(
    candidates: &[Candidate],
    progress: &Progress,
) -> Result<FxHashMap<Candidate, u64>, Cancelled> {
    let groups = by_lengths(Family::covering(candidates));
    let parts = groups.iter().enumerate().flat_map(|(at, group)| {
        let splits = group[0].first().splits();
        splits.chunks(SPLITS_AT_ONCE).map(|splits| (at, splits.to_vec())).collect_vec()
    });
    let parts = parts.collect_vec();
    progress.start(parts.len() as u64);
    let counted = parallel::map(progress, &parts, Counter::new, |counter, (at, splits)| {
        let lost = |split: &Split| {
            groups[*at].iter().flat_map(|family| counter.losses(family, split)).collect()
        };
        let lost = splits.iter().map(lost).reduce(add).unwrap_or_default();
        progress.advance(1).map(|()| (*at, lost))
    })?;
    let totals = counted.into_iter().into_grouping_map().reduce(|sum, _, part| add(sum, part));
    let members = |at: usize| groups[at].iter().flat_map(Family::members).map(Candidate::sorted);
    Ok(totals.into_iter().flat_map(|(at, lost)| members(at).zip(lost)).collect())
}

/// Groups of families whose suits have the same lengths. In one split they meet many of the same
/// positions, so they are counted one after another.
fn by_lengths(mut families: Vec<Family>) -> Vec<Vec<Family>> {
    for family in &mut families {
        family.holdings.sort_by_cached_key(|list| (list[0].lengths(), list.clone()));
    }
    let lengths = |family: &Family| family.first().holdings.map(Holding::lengths);
    let families = families.into_iter().unique().sorted_by_key(lengths).collect_vec();
    families.chunk_by(|one, next| lengths(one) == lengths(next)).map(<[_]>::to_vec).collect()
}

fn add(sum: Vec<u64>, part: Vec<u64>) -> Vec<u64> {
    sum.iter().zip(part).map(|(sum, part)| sum + part).collect()
}
