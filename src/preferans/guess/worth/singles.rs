//! What each discard costs on average when the defenders know it.

use itertools::Itertools;

use super::super::known::KnownDiscard;
use super::super::layouts::Unseen;
use super::super::odds::GuessOdds;
use super::super::plans::members;
use super::losses::loss;
use super::sample::{Estimate, Sample};
use crate::preferans::tricks::Start;
use crate::preferans::{Card, Cards, Contract, TrickSolver};
use crate::{Cancelled, Progress};

/// The layouts in which every discard is tried with each first card, and then with its best.
const FIRST_SIZE: usize = 64;
const LEAST_SIZE: usize = 512;

/// A discard, by its place in the list, with a first card.
pub(super) struct Single {
    pub at: usize,
    pub first: Option<Card>,
    /// His tricks in the first so many layouts of the sample.
    pub tricks: Vec<u8>,
    pub estimate: Estimate,
}

pub(super) struct Singles<'a> {
    game: &'a Unseen<'a>,
    sample: &'a Sample,
    progress: &'a Progress,
    /// The best first.
    all: Vec<Single>,
}

impl<'a> Singles<'a> {
    pub fn new(game: &'a Unseen<'a>, sample: &'a Sample, progress: &'a Progress) -> Singles<'a> {
        let estimate = Estimate { loss: 0.0, error: 0.0 };
        let all = game.openings().into_iter().flat_map(|Unseen { first, possible, .. }| {
            members(possible).map(move |at| Single { at, first, tricks: Vec::new(), estimate })
        });
        Singles { game, sample, progress, all: all.collect() }
    }

    /// Takes a discard that stands in every layout from the exact count, which no sample can show.
    pub fn learn(&mut self, odds: &GuessOdds) {
        let KnownDiscard { discard, first_card, made } = odds.known[0];
        let same = |one: &Single| self.game.list[one.at] == discard && one.first == first_card;
        if let Some(at) = self.all.iter().position(same).filter(|_| made == odds.layouts) {
            self.all[at].tricks = vec![0; self.sample.whole()];
            self.all.swap(0, at);
        }
    }

    /// Each discard with its best first card, the best first.
    pub fn ranking(&self) -> impl Iterator<Item = &Single> {
        self.all.iter().unique_by(|single| single.at)
    }

    pub fn best(&self) -> &Single {
        &self.all[0]
    }

    /// The loss of each discard in the list with this `first` card, if it leaves him the card.
    pub fn with(&self, first: Option<Card>) -> Vec<Option<Estimate>> {
        let find = |at| self.all.iter().find(|single| (single.at, single.first) == (at, first));
        (0..self.game.list.len()).map(|at| Some(find(at)?.estimate)).collect()
    }

    /// Samples until each one that may be the best has a margin of at most `within`.
    pub fn settle(&mut self, within: f64) -> Result<(), Cancelled> {
        self.grow(|_| FIRST_SIZE)?;
        loop {
            let bar = self.best().estimate.loss + self.best().estimate.margin();
            let ranked = self.ranking().map(|single| (single.at, single.first)).collect_vec();
            let size = |Single { at, first, tricks, estimate }: &Single| {
                let doubtful = estimate.loss - estimate.margin() < bar;
                let least = if ranked.contains(&(*at, *first)) { LEAST_SIZE } else { 0 };
                if doubtful { estimate.next_size(tricks.len(), within).max(least) } else { least }
            };
            if !self.grow(size)? {
                return Ok(());
            }
        }
    }

    /// Brings each one's sample up to its `size`, and says whether any has grown.
    pub fn grow(&mut self, size: impl Fn(&Single) -> usize) -> Result<bool, Cancelled> {
        let Unseen { hand, unseen, list, leader, .. } = *self.game;
        let job = |single: &Single| {
            let (contract, hand) = (Contract::Misere, hand - list[single.at]);
            let start =
                Start { contract, hand, spare: Cards::NONE, unseen, leader, first: single.first };
            (start, single.tricks.len()..size(single))
        };
        let jobs = self.all.iter().map(job).collect_vec();
        let state = || (TrickSolver::for_layouts(unseen), 0);
        let found =
            self.sample.map(&jobs, self.progress, state, |(solver, last), start, left| {
                *last = solver.count(start, left, Some(*last));
                *last
            })?;
        let mut grown = false;
        for (single, more) in self.all.iter_mut().zip(found).filter(|(_, more)| !more.is_empty()) {
            single.tricks.extend(more);
            let losses = single.tricks.iter().map(|&tricks| loss(tricks).into()).collect_vec();
            (single.estimate, grown) = (self.sample.average(&losses), true);
        }
        self.all.sort_by(|a, b| a.estimate.loss.total_cmp(&b.estimate.loss));
        Ok(grown)
    }
}
