//! The guess in whists: the defenders play for the declarer's mountain, not just for a first trick.

mod losses;
mod open;
mod query;
mod race;
mod sample;
mod search;
mod singles;
mod trial;
mod weigh;

use itertools::Itertools;

use self::losses::MOST_WEIGHED;
pub use self::query::{GuessWorth, KnownWorth, WorthQuery};
use self::sample::{Estimate, Sample};
use self::search::LossSearch;
use self::singles::{Single, Singles};
use self::trial::{Trial, Trials};
use super::among::{Among, such_that, too_intricate};
use super::game::GuessGame;
use super::layouts::Unseen;
use super::lots::{Weights, chances, dot};
use super::odds::{Draw, GuessOdds};
use super::position::Position;
use crate::Progress;
use crate::preferans::Player::{Left, Right};
use crate::preferans::{Cards, OddsError};

/// So many tricks are a run: «паровоз».
const RUN: u8 = 3;
/// With so few layouts, all the discards are searched together in every one.
const FEW_LAYOUTS: usize = 70;

/// The lot for his discard that is worth most in whists, or what the given odds are worth, against
/// defenders who know the odds but not the draw. The same question always has the same answer.
///
/// The best lot is built up one discard at a time, and is not proved the best. The lot for the best
/// `chance` is tried too, if [`guess_odds`](super::guess_odds) was asked about the same discards.
///
/// ```no_run
/// use lomber::Progress;
/// use lomber::preferans::Player;
/// use lomber::preferans::guess::{WorthQuery, guess_worth};
///
/// let query = WorthQuery::new("♠789 ♣X ♦789XJ ♥7JQ".parse()?, Player::Left)?;
/// let worth = guess_worth(&query, None, &Progress::new())?;
/// assert_eq!(worth.draws[0].discard, "X♣ Q♥".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn guess_worth(
    query: &WorthQuery,
    chance: Option<&GuessOdds>,
    progress: &Progress,
) -> Result<GuessWorth, OddsError> {
    query.check_within()?;
    let WorthQuery { ref among, price, hand, unseen, leader, .. } = *query;
    let mut list = among.list(hand)?;
    if let (Among::These(_), Some(chance)) = (among, chance) {
        let last = chance.known.iter().skip(MOST_WEIGHED).map(|known| known.discard).collect_vec();
        list.retain(|discard| !last.contains(discard));
    }
    if list.len() > MOST_WEIGHED {
        return Err(too_intricate().into());
    }
    let possible = such_that(&list, |_| true);
    let game = &Unseen { hand, unseen, list: &list, possible, leader, first: None };
    let sample = &Sample::new(unseen);
    let within = query.within / price;
    let mut trials =
        Trials { game, sample, singles: Singles::new(game, sample, progress), within, progress };
    chance.into_iter().for_each(|odds| trials.singles.learn(odds));
    trials.singles.settle(within)?;

    let given = among.weights().and_then(|weights| chances(&weights, possible));
    let every_opening =
        || game.openings().into_iter().map(|one| Trial::new(one.first, one.possible));
    let mut parts = if given.is_some() || sample.whole() <= FEW_LAYOUTS {
        every_opening().collect()
    } else {
        let hint = chance.map(|odds| {
            let drawn = such_that(&list, |two| odds.draws.iter().any(|draw| draw.discard == two));
            Trial::new(odds.draws[0].first_card, drawn)
        });
        Vec::from_iter(trials.choose(hint)?)
    };
    let lot = trials.weigh(&mut parts, given.as_deref())?;

    let best = trials.singles.best();
    let draw = |at: usize, first_card, chance| Draw { discard: list[at], first_card, chance };
    let mut draws = vec![draw(best.at, best.first, 1.0)];
    let mut estimate = best.estimate;
    let gains = |lot: &Estimate| lot.loss + trials.slack() < best.estimate.loss;
    if let Some((lot, its)) = lot.filter(|(_, its)| given.is_some() || gains(its)) {
        let each = parts.iter().zip(&lot).flat_map(|(trial, odds)| {
            odds.iter().enumerate().map(|(at, &chance)| draw(at, trial.first, chance))
        });
        let each = each.filter(|draw| draw.chance > 0.0);
        (draws, estimate) = (each.sorted_by(|a, b| b.chance.total_cmp(&a.chance)).collect(), its);
    }
    let known = |&Single { at, first, ref tricks, estimate }: &Single| KnownWorth {
        discard: list[at],
        first_card: first,
        whists: whists(estimate.loss, price),
        margin: price * estimate.margin(),
        run: tricks.iter().filter(|&&tricks| tricks >= RUN).count() as f64 / tricks.len() as f64,
    };
    Ok(GuessWorth {
        whists: whists(estimate.loss, price),
        margin: price * estimate.margin(),
        draws,
        gain: price * (best.estimate.loss - estimate.loss),
        known: trials.singles.ranking().map(known).collect(),
    })
}

impl GuessGame {
    /// What the deal is worth to the declarer by the odds of [`possible`](GuessGame::possible), if
    /// both sides play for whists from here. A made misère wins `price`, and each trick costs it.
    /// `None` if there are no such odds, or the plans in whists are too intricate.
    pub fn whists(&self, price: f64) -> Option<f64> {
        let odds = self.possible().into_iter().filter(|odds| odds.1 > 0.0);
        let (list, odds): (Vec<Cards>, Weights) = odds.unzip();
        if !(1..=MOST_WEIGHED).contains(&list.len()) {
            return None;
        }
        let play = self.position.play;
        let position = Position { play, possible: such_that(&list, |_| true) };
        let (_, plans) = LossSearch::new(list, play.hand(Left) | play.hand(Right)).plans(position);
        let loss = plans?.iter().map(|plan| dot(plan, &odds)).reduce(f64::max)?;
        Some(whists(loss, price))
    }
}

fn whists(loss: f64, price: f64) -> f64 {
    price * (1.0 - loss)
}
