//! Advice in whists: what a deal scores, what to declare and discard, and how high to bid.
//!
//! All layouts are equally likely. Play is open: everyone sees all the cards and knows the discard,
//! and no one errs. The number of threads never changes an answer.

mod exact;
mod plan;
mod prospect;
mod query;
mod race;
mod report;
mod sample;
mod ten;
mod twelve;

pub use query::Query;
pub use report::{Advice, BidRow, BidWorth, CardWorth, Choice, MisereProspect, TalonChoice};

use super::OddsError;
#[doc(no_inline)]
pub use super::game::{Convention, Defence, Players, Score, Scoring, Stakes, Whisting};
use crate::Progress;

/// The best contract and discard from twelve cards, or what the talon is worth to ten.
///
/// ```
/// use lomber::Progress;
/// use lomber::preferans::Player;
/// use lomber::preferans::advice::{Query, advise};
///
/// let query = Query::new("♠AKJ97 ♣AK7 ♦AQ ♥87".parse()?, Player::Left)?;
/// let best = advise(&query, &Progress::new())?.choices[0];
/// assert_eq!((best.contract, best.discard), ("8♠".parse()?, "7♥ 8♥".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advise(query: &Query, progress: &Progress) -> Result<Advice, OddsError> {
    if let Some((_, error)) = query.fault() {
        return Err(error.into());
    }
    if query.has_talon() {
        return Ok(twelve::advise(query, progress)?);
    }
    let mut advice = ten::advise(query, progress)?;
    if query.contract.is_none() && query.others == !query.hand {
        advice.misere = prospect::misere(query, advice.whists, progress)?;
    }
    Ok(advice)
}
