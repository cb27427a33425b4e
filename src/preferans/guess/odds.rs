//! The chance of a misère over all layouts, when the declarer draws his discard by lot.

use itertools::Itertools;
use serde::Serialize;

use super::among::{Among, such_that};
use super::known::{KnownDiscard, known_discards};
use super::layouts::Unseen;
use super::lots::{chances, drawn};
use super::mix::{Part, best_odds, given_odds};
use crate::Progress;
use crate::preferans::model::{FULL_HAND, check_discard};
use crate::preferans::odds::expect_size;
use crate::preferans::{Card, Cards, Deal, OddsError, Player};

/// What [`guess_odds`] finds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GuessOdds {
    /// All layouts: 184,756.
    pub layouts: u64,
    /// In how many of them the misère stands, on average over the lot.
    pub made: f64,
    /// No odds among these discards give more. It equals `made` unless the proof was given up.
    pub at_most: f64,
    /// The lot, with the likeliest draw first.
    pub draws: Vec<Draw>,
    /// Each discard that was considered, as if the defenders knew it; the best first.
    pub known: Vec<KnownDiscard>,
    /// `None` if the draws have different first cards.
    pub division: Option<Division>,
}

/// One outcome of the declarer's lot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Draw {
    /// The two cards put away.
    pub discard: Cards,
    /// His blind lead, if he is on lead.
    pub first_card: Option<Card>,
    /// How often, from 0 to 1.
    pub chance: f64,
}

/// How the layouts divide for the discards of a lot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Division {
    /// The misère stands whatever he drew.
    pub stands: u64,
    /// Some draws stand, and one plan catches all the others.
    pub draw: u64,
    /// The defenders must choose which draws to catch.
    pub guess: u64,
    /// One plan catches every draw.
    pub caught: u64,
}

/// The best odds for the discards from `twelve` cards, or the given ones, and the chance that they
/// guarantee against defenders who know the odds but not the draw. On lead he plays blind.
///
/// ```no_run
/// use lomber::Progress;
/// use lomber::preferans::Player;
/// use lomber::preferans::guess::{Among, guess_odds};
///
/// let among = Among::These(vec!["X♣ Q♥".parse()?, "J♥ Q♥".parse()?]);
/// let odds = guess_odds("♠789 ♣X ♦789XJ ♥7JQ".parse()?, Player::Left, &among, &Progress::new())?;
/// assert_eq!((odds.made, odds.draws[0].chance), (96_232.5, 0.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn guess_odds(
    twelve: Cards,
    leader: Player,
    among: &Among,
    progress: &Progress,
) -> Result<GuessOdds, OddsError> {
    expect_size(twelve, FULL_HAND + 2)?;
    odds(twelve, !twelve, leader, among, progress)
}

/// As [`guess_odds`], for a deal or an ending with the defenders' hands shuffled together. The
/// declarer's cards are his hand and his `discard`.
pub fn guess_odds_in(
    deal: &Deal,
    discard: Cards,
    among: &Among,
    progress: &Progress,
) -> Result<GuessOdds, OddsError> {
    check_discard(discard, !deal.out_of_play())?;
    let [hand, left, right] = deal.hands;
    odds(hand | discard, left | right, deal.leader, among, progress)
}

fn odds(
    hand: Cards,
    unseen: Cards,
    leader: Player,
    among: &Among,
    progress: &Progress,
) -> Result<GuessOdds, OddsError> {
    let list = among.list(hand)?;
    let possible = such_that(&list, |_| true);
    let game = Unseen { hand, unseen, list: &list, possible, leader, first: None };
    let (layouts, known) = known_discards(&game, progress)?;
    let (parts, at_most) = match among.weights().and_then(|weights| chances(&weights, possible)) {
        Some(odds) => (given_odds(&game, &odds, progress)?, 0.0),
        None => best_odds(&game, &known, layouts, progress)?,
    };

    let mut draws = Vec::new();
    for Part { first, odds, .. } in &parts {
        let drawn = list.iter().zip(odds).filter(|(_, chance)| **chance > 0.0);
        draws.extend(drawn.map(|(&discard, &chance)| Draw { discard, first_card: *first, chance }));
    }
    draws.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    let [made, at_most] = [parts.iter().map(|part| part.made).sum(), at_most]
        .map(|made: f64| (made * 1e6).round() / 1e6);
    let division = parts.iter().exactly_one().ok().map(|part| divide(part, layouts));
    Ok(GuessOdds { layouts, made, at_most: at_most.max(made), draws, known, division })
}

fn divide(part: &Part, layouts: u64) -> Division {
    let Some(tally) = &part.tally else {
        let stands = part.made.round() as u64;
        return Division { stands, caught: layouts - stands, ..Division::default() };
    };
    let mut division = Division::default();
    let drawn = drawn(&part.odds);
    for (plans, ways) in tally {
        let count = match plans.catchable() & drawn {
            0 => &mut division.stands,
            catchable if !plans.catch(catchable) => &mut division.guess,
            catchable if catchable != drawn => &mut division.draw,
            _ => &mut division.caught,
        };
        *count += ways;
    }
    division
}
