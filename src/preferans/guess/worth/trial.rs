//! A few discards tried together on a sample, and the best odds among them.
//!
//! A lot loses what its discards do when they are known, less what the guess *saves*. The saving
//! is slow to find but varies little, so it comes from a small sample and the rest from a large one.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::super::among::too_intricate;
use super::super::layouts::Unseen;
use super::super::lots::{Prospect, TOLERANCE, Weights, chances, declarers_lot, dot};
use super::super::plans::{Discards, members};
use super::super::position::Position;
use super::losses::{RULED_OUT, loss};
use super::sample::{Estimate, Sample};
use super::search::LossSearch;
use super::singles::{Single, Singles};
use crate::Progress;
use crate::preferans::{Card, Cards, Contract, Deal, OddsError, Play};
use crate::text::InputError;

/// The sample of a known discard is so many times larger, unless it is already within this share
/// of the allowed margin.
const KNOWN_TIMES: usize = 16;
const KNOWN_SHARE: f64 = 0.5;
/// The share of the allowed margin that may be given up for a simpler lot.
const SLACK_SHARE: f64 = 0.25;
/// The share of the layouts that may be given up.
const MOST_DOUBTFUL: f64 = 0.05;
/// A lot is drawn with a coin or dice if it can be: from at most so many equal outcomes.
const MOST_OUTCOMES: u32 = 12;

/// Some discards that all leave him the same first card.
#[derive(Clone)]
pub(super) struct Trial {
    pub first: Option<Card>,
    pub discards: Discards,
    /// For each of the first layouts of the sample.
    saved: Vec<Saved>,
}

/// What each discard saves against each plan in one layout.
#[derive(Clone, Serialize, Deserialize)]
struct Saved {
    plans: Vec<Weights>,
    /// The search was given up. The truth is then between nothing and twice as much.
    doubtful: bool,
}

impl Saved {
    fn new(known: &[f64], plans: Option<Vec<Weights>>, discards: Discards) -> Saved {
        let saved = |plan: &Weights| known.iter().zip(plan).map(|(a, b)| a - b).collect();
        // At worst the defenders play for one discard, and the others lose nothing.
        let half = |one| {
            let others = known.iter().enumerate();
            others.map(|(at, loss)| if at == one { 0.0 } else { loss / 2.0 }).collect()
        };
        match plans {
            Some(plans) => Saved { plans: plans.iter().map(saved).collect(), doubtful: false },
            None => Saved { plans: members(discards).map(half).collect(), doubtful: true },
        }
    }

    /// Against the plan that is best for these `odds`.
    fn at(&self, odds: &[f64]) -> f64 {
        self.plans.iter().map(|plan| dot(plan, odds)).reduce(f64::min).unwrap_or(0.0)
    }
}

impl Trial {
    pub fn new(first: Option<Card>, discards: Discards) -> Trial {
        Trial { first, discards, saved: Vec::new() }
    }

    pub fn size(&self) -> usize {
        self.saved.len()
    }

    /// The same in only the first layouts. A single discard needs no search: it saves nothing.
    pub fn cut_to(&self, size: usize) -> Trial {
        let nothing = |_| Saved { plans: Vec::new(), doubtful: false };
        Trial {
            saved: self.saved.iter().cloned().pad_using(size, nothing).take(size).collect(),
            ..*self
        }
    }

    /// What these `odds` save in each layout.
    pub fn savings(&self, odds: &[f64]) -> impl Iterator<Item = f64> {
        self.saved.iter().map(|saved| saved.at(odds))
    }

    /// By how much the layouts that were given up may have moved the average at these `odds`. It
    /// fails if they are more than a few.
    pub fn doubt(&self, odds: &[f64]) -> Result<f64, InputError> {
        let doubtful = self.saved.iter().filter(|saved| saved.doubtful);
        if doubtful.clone().count() as f64 > MOST_DOUBTFUL * self.size() as f64 {
            return Err(too_intricate());
        }
        Ok(doubtful.map(|saved| saved.at(odds)).sum::<f64>() / self.size() as f64)
    }
}

/// All that the trials of one hand share.
pub(super) struct Trials<'a> {
    pub game: &'a Unseen<'a>,
    pub sample: &'a Sample,
    pub singles: Singles<'a>,
    /// The widest margin allowed, as a loss.
    pub within: f64,
    pub progress: &'a Progress,
}

impl Trials<'_> {
    /// A lot must gain more than this on a simpler one.
    pub fn slack(&self) -> f64 {
        SLACK_SHARE * self.within + TOLERANCE
    }

    /// Brings each trial's sample up to this `size`.
    pub fn grow(&mut self, trials: &mut [Trial], size: usize) -> Result<(), OddsError> {
        let known = |&Single { at, first, ref tricks, estimate }: &Single| {
            let drawn = trials.iter().any(|one| one.first == first && one.discards >> at & 1 == 1);
            let enough = estimate.next_size(tricks.len(), KNOWN_SHARE * self.within);
            if drawn { enough.min(KNOWN_TIMES * size) } else { 0 }
        };
        while self.singles.grow(known)? {}
        let Unseen { hand, unseen, list, leader, .. } = *self.game;
        let saved = |search: &mut LossSearch, trial: &&Trial, left: Cards| {
            let deal = Deal { hands: [hand, left, unseen - left], leader };
            let play = trial.first.into_iter().fold(Play::new(deal, Contract::Misere), Play::after);
            let (known, plans) = search.plans(Position { play, possible: trial.discards });
            Saved::new(&known, plans, trial.discards)
        };
        let jobs = trials.iter().map(|trial| (trial, trial.size()..size)).collect_vec();
        let search = || LossSearch::new(list.to_vec(), unseen);
        let found = self.sample.map(&jobs, self.progress, search, saved)?;
        trials.iter_mut().zip(found).for_each(|(trial, more)| trial.saved.extend(more));
        Ok(())
    }

    /// The loss of a lot that has these odds in each of the `trials`, which are of one size.
    pub fn estimate(&self, trials: &[Trial], lot: &[Weights]) -> Estimate {
        let (mut saved, mut loss, mut error) = (vec![0.0; trials[0].size()], 0.0, 0.0);
        for (trial, odds) in trials.iter().zip(lot) {
            saved.iter_mut().zip(trial.savings(odds)).for_each(|(sum, more)| *sum += more);
            for (known, chance) in self.singles.with(trial.first).into_iter().zip(odds) {
                loss += chance * known.map_or(0.0, |known| known.loss);
                error += chance * known.map_or(0.0, |known| known.error);
            }
        }
        let saved = self.sample.average(&saved);
        Estimate { loss: loss - saved.loss, error: error.hypot(saved.error) }
    }

    /// The average loss at these `odds`.
    pub fn loss(&self, trial: &Trial, odds: &[f64]) -> f64 {
        self.estimate(std::slice::from_ref(trial), &[odds.to_vec()]).loss
    }

    /// The simplest odds that lose hardly more than the best.
    pub fn best_odds(&self, trial: &Trial) -> Result<Weights, OddsError> {
        let best = declarers_lot(&[&self.prospect(trial)], None).and_then(|mut lot| lot.pop());
        let best = best.ok_or_else(too_intricate)?;
        let most = self.loss(trial, &best) + self.slack();
        let rounded = |outcomes: u32| {
            let shares = best.iter().map(|chance| (chance * f64::from(outcomes)).round());
            chances(&shares.collect_vec(), !0)
        };
        let simple =
            (1..=MOST_OUTCOMES).filter_map(rounded).find(|odds| self.loss(trial, odds) <= most);
        Ok(simple.unwrap_or(best))
    }

    /// How he best shares the given `odds` among the trials' first cards.
    pub fn share(&self, trials: &[Trial], odds: &[f64]) -> Result<Vec<Weights>, OddsError> {
        if trials.len() == 1 {
            return Ok(vec![odds.to_vec()]);
        }
        let prospects = trials.iter().map(|trial| self.prospect(trial)).collect_vec();
        Ok(declarers_lot(&prospects.iter().collect_vec(), Some(odds)).ok_or_else(too_intricate)?)
    }

    /// The programme wants gains, so a known discard counts as what it is short of the worst loss.
    fn prospect(&self, trial: &Trial) -> Prospect {
        let gain = |known: Option<Estimate>| {
            known.map_or(0.0, |one| f64::from(loss(RULED_OUT)) - one.loss)
        };
        let known = self.singles.with(trial.first).into_iter().map(gain).collect();
        let layouts =
            trial.saved.iter().map(|saved| (saved.plans.clone(), 1.0 / trial.size() as f64));
        let layouts = layouts.chain([(vec![known], 1.0)]).collect();
        Prospect { discards: trial.discards, layouts, count: self.game.list.len() }
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::SliceRandom;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::preferans::Player;
    use crate::preferans::natural::pairs;

    #[test]
    fn a_layout_that_is_given_up_has_its_doubt_and_spoils_no_other() {
        let (rng, mut guesses) = (&mut ChaCha8Rng::seed_from_u64(1), 0);
        for most_nodes in (0..4).cycle().take(200) {
            let mut pack = Cards::PACK.iter().collect_vec();
            pack.shuffle(rng);
            let hands = [0..7, 7..12, 12..17].map(|at| pack[at].iter().copied().collect::<Cards>());
            let list = pairs(hands[0]).partial_shuffle(rng, 5).0.to_vec();
            let odds = (0..5).map(|_| rng.random::<f64>()).collect_vec();
            let play = Play::new(Deal { hands, leader: Player::Left }, Contract::Misere);
            let saved = |search: &mut LossSearch| {
                let (known, plans) = search.plans(Position { play, possible: 0b11111 });
                Saved::new(&known, plans, 0b11111)
            };
            let mut search = LossSearch::new(list.clone(), hands[1] | hands[2]);
            let truth = saved(&mut LossSearch::new(list, hands[1] | hands[2])).at(&odds);

            search.most_nodes = most_nodes;
            let trial = Trial { first: None, discards: 0b11111, saved: vec![saved(&mut search)] };
            if trial.saved[0].doubtful {
                guesses += usize::from(truth > TOLERANCE);
                assert!(trial.doubt(&odds).is_err(), "all of its layouts are in doubt");
            }
            let trial = trial.cut_to(40);
            let miss = (trial.saved[0].at(&odds) - truth).abs() / 40.0;
            assert!(miss <= trial.doubt(&odds).unwrap() + TOLERANCE, "{hands:?}");

            search.most_nodes = u64::MAX;
            assert!((saved(&mut search).at(&odds) - truth).abs() < TOLERANCE, "{hands:?}");
        }
        assert!(guesses >= 10, "{guesses}");
    }
}
