//! What to discard in a misère.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::candidate::Candidate;
use super::losses::losses;
use super::outlook::{Lead, OddsError, Outlook, expect_size};
use super::splits::choose;
use crate::preferans::model::FULL_HAND;
use crate::preferans::natural::pairs;
use crate::preferans::{Card, Cards};
use crate::{Cancelled, Progress};

pub(super) const LAYOUTS: u64 = choose(20, 10);

/// The odds of the misère after one discard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DiscardOdds {
    /// The two cards put away.
    pub discard: Cards,
    /// For a blind lead, the first card that makes it most often.
    pub first_card: Option<Card>,
    /// All layouts: 184,756.
    #[serde(skip)]
    pub layouts: u64,
    /// Those in which the misère stands.
    pub made: u64,
}

/// All 66 discards from twelve cards, the best first.
///
/// ```
/// use lomber::Progress;
/// use lomber::preferans::{Lead, rank_discards};
///
/// let ranking = rank_discards("♠789X ♣789A ♦78 ♥7K".parse()?, Lead::Left, &Progress::new())?;
/// assert_eq!(ranking[0].made, ranking[0].layouts);
/// assert!(ranking[0].discard.contains("K♥".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rank_discards(
    twelve: Cards,
    lead: Lead,
    progress: &Progress,
) -> Result<Vec<DiscardOdds>, OddsError> {
    expect_size(twelve, FULL_HAND + 2)?;
    let mut ranking = best_of_each(
        pairs(twelve).into_iter().map(|discard| (twelve, vec![discard])),
        lead,
        progress,
    )?;
    ranking.sort_by_key(|odds| Reverse(odds.made));
    Ok(ranking)
}

/// For each hand of twelve cards, the best of its discards with the best first card.
pub(super) fn best_of_each(
    hands: impl Iterator<Item = (Cards, Vec<Cards>)>,
    lead: Lead,
    progress: &Progress,
) -> Result<Vec<DiscardOdds>, Cancelled> {
    let choices = |(twelve, discards): (Cards, Vec<Cards>)| {
        let choices = discards.into_iter().flat_map(|discard| {
            let outlook = Outlook { hand: twelve - discard, unseen: !twelve, lead };
            let firsts = outlook.first_cards().into_iter();
            firsts.map(move |first| (discard, first, Candidate::new(&outlook, first).closed_up()))
        });
        choices.collect_vec()
    };
    let choices = hands.map(choices).collect_vec();
    let candidates = choices.iter().flatten().map(|&(.., candidate)| candidate).collect_vec();
    let losses = losses(&candidates, progress)?;
    let odds = |&(discard, first_card, candidate): &(_, _, Candidate)| {
        let made = LAYOUTS - losses[&candidate.sorted()];
        DiscardOdds { discard, first_card, layouts: LAYOUTS, made }
    };
    let best = |choices: &Vec<_>| choices.iter().map(odds).min_by_key(|odds| Reverse(odds.made));
    Ok(choices.iter().filter_map(best).collect())
}
