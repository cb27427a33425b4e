//! The odds of one misère, and where its danger lies.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::candidate::Candidate;
use super::counter::Counter;
use super::family::Family;
use super::outlook::Outlook;
use crate::preferans::{Card, Deal, Suit};
use crate::{Cancelled, Progress, parallel};

/// What [`misere_odds`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MisereOdds {
    /// All layouts: 184,756 for a full deal.
    pub layouts: u64,
    /// Those in which the misère stands.
    pub made: u64,
    /// For a blind lead, the first card that makes it most often.
    pub first_card: Option<Card>,
    /// The four suits, in order.
    pub suits: [SuitOdds; 4],
    /// A layout that catches it, after `first_card` if there is one.
    pub catching: Option<Deal>,
}

/// How the odds depend on one suit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SuitOdds {
    /// The suit.
    pub suit: Suit,
    /// Whether no run of the defenders' leads and discards in it catches the declarer, however it lies.
    pub clean: bool,
    /// Each way that it can split, by player 2's length.
    pub splits: Vec<SplitOdds>,
}

/// The odds when a suit splits in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SplitOdds {
    /// Player 2's cards in the suit.
    pub left: u8,
    /// Player 3's.
    pub right: u8,
    /// The layouts with this split.
    pub layouts: u64,
    /// Those of them in which the misère stands.
    pub made: u64,
}

/// Counts the layouts in which the misère stands. It takes milliseconds.
///
/// ```
/// use lomber::Progress;
/// use lomber::preferans::{Lead, Outlook, misere_odds};
///
/// let outlook = Outlook::new("♠789X ♣8 ♦789 ♥78".parse()?, "♦A ♥A".parse()?, Lead::Blind)?;
/// let odds = misere_odds(&outlook, &Progress::new())?;
/// assert_eq!(odds.first_card, Some("8♣".parse()?));
/// assert!(odds.made > odds.layouts * 99 / 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn misere_odds(outlook: &Outlook, progress: &Progress) -> Result<MisereOdds, Cancelled> {
    let firsts = outlook.first_cards();
    let candidates: Vec<Candidate> =
        firsts.iter().map(|&first| Candidate::new(outlook, first)).collect();
    let (families, splits) = (Family::covering(&candidates), candidates[0].splits());
    progress.start(splits.len() as u64);
    // It is too quick to be worth a round of a browser's workers.
    let counted = parallel::on_threads(&splits, Counter::new, |counter, split| {
        let lost = families.iter().flat_map(|it| it.members().zip(counter.losses(it, split)));
        progress.advance(1).map(|()| FxHashMap::from_iter(lost))
    })?;
    let losses = |candidate| counted.iter().map(move |split| split[&candidate]);
    let (first_card, candidate) = (firsts.into_iter().zip(candidates))
        .min_by_key(|&(_, candidate)| losses(candidate).sum::<u64>())
        .expect("a hand has a first card");
    let losses = splits.iter().zip(losses(candidate));

    let mut counter = Counter::new();
    let suits = Suit::ALL.map(|suit| {
        let (at, unseen) = (suit as usize, outlook.unseen.in_suit(suit).len() as u8);
        let mut odds: Vec<_> = (0..=unseen)
            .map(|left| SplitOdds { left, right: unseen - left, layouts: 0, made: 0 })
            .collect();
        for (split, lost) in losses.clone() {
            let odds = &mut odds[usize::from(split.left[at])];
            odds.layouts += split.layouts;
            odds.made += split.layouts - lost;
        }
        odds.retain(|split| split.layouts > 0);
        let holed = |split: &SplitOdds| counter.may_have_hole(candidate.holdings[at], split.left);
        SuitOdds { suit, clean: !odds.iter().any(holed), splits: odds }
    });
    let catching = (losses.clone().find(|&(_, lost)| lost > 0))
        .and_then(|(split, _)| counter.catching(&candidate, split));
    Ok(MisereOdds {
        layouts: suits[0].splits.iter().map(|split| split.layouts).sum(),
        made: suits[0].splits.iter().map(|split| split.made).sum(),
        first_card,
        suits,
        catching: catching.map(|left| outlook.deal(left)),
    })
}
