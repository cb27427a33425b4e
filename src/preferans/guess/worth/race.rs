//! Chooses the few discards that are worth drawing from.
//!
//! Each further discard makes the search several times slower, so they join one at a time. The
//! candidates race: all are tried on the same few layouts, and those that keep up get more.

use itertools::Itertools;

use super::super::layouts::Unseen;
use super::super::lots::{Weights, drawn};
use super::super::plans::{Discards, members};
use super::trial::{Trial, Trials};
use crate::preferans::OddsError;
use crate::preferans::model::bits;

/// Any discard may join the best one, but only so many of the best known may join a lot.
const SHORTLIST: usize = 4;
/// With each pair, so many first cards are tried.
const FIRST_CARDS: usize = 2;
const LARGEST_LOT: u32 = 4;
/// The layouts in each heat, and how many contenders may go on from it.
const HEATS: [(usize, usize); 5] = [(16, 8), (32, 5), (64, 3), (128, 2), (256, 1)];
/// A contender drops out once it is so many standard errors behind.
const ERRORS_BEHIND: f64 = 1.5;

/// A trial, and the odds by which it is judged.
struct Contender {
    trial: Trial,
    odds: Weights,
    loss: f64,
}

impl Trials<'_> {
    /// The trial with the likely best lot, unless no lot gains on the best known discard. The
    /// `hint` is tried too.
    pub fn choose(&mut self, hint: Option<Trial>) -> Result<Option<Trial>, OddsError> {
        let best = self.singles.best();
        if best.estimate.loss <= self.slack() {
            return Ok(None);
        }
        let mut holder = Trial::new(best.first, 1 << best.at);
        let ranked = self.singles.ranking().map(|single| 1 << single.at).collect_vec();
        let hinted = hint.as_ref().map_or(0, |hint| hint.discards);
        let shortlist = ranked.iter().take(SHORTLIST).fold(hinted, |all, one| all | one);
        let mut hint = hint.filter(|_| (2..=LARGEST_LOT).contains(&hinted.count_ones()));
        while holder.discards.count_ones() < LARGEST_LOT {
            let (joining, firsts) =
                if holder.size() == 0 { (self.game.possible, FIRST_CARDS) } else { (shortlist, 1) };
            let larger = bits(joining & !holder.discards).map(|one| holder.discards | one);
            let field = larger.flat_map(|discards| self.with_first_cards(discards).take(firsts));
            let field = field.chain(hint.take());
            let field = field.unique_by(|trial| (trial.first, trial.discards)).collect();
            match self.race(&holder, field)? {
                Some(winner) => holder = winner,
                None => break,
            }
        }
        Ok((holder.size() > 0).then_some(holder))
    }

    /// A trial for each first card that all these `discards` leave him, the likely best first.
    fn with_first_cards(&self, discards: Discards) -> impl Iterator<Item = Trial> + use<> {
        let loss = |Unseen { first, .. }| {
            let known = self.singles.with(first);
            let loss: Option<f64> = members(discards).map(|at| Some(known[at]?.loss)).sum();
            Some((loss?, Trial::new(first, discards)))
        };
        let trials = self.game.openings().into_iter().filter_map(loss);
        trials.sorted_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, trial)| trial)
    }

    /// The best of the `field`, if it needs all its discards and beats the `holder`.
    fn race(&mut self, holder: &Trial, mut field: Vec<Trial>) -> Result<Option<Trial>, OddsError> {
        let held = match holder.size() {
            0 => (0..self.game.list.len()).map(|at| f64::from(holder.discards >> at & 1)).collect(),
            _ => self.best_odds(holder)?,
        };
        for (size, places) in HEATS {
            self.grow(&mut field, size)?;
            let mut contenders: Vec<_> =
                field.into_iter().map(|trial| self.contender(trial)).try_collect()?;
            let trial = holder.cut_to(size.min(self.sample.whole()));
            let loss = self.loss(&trial, &held) - self.slack();
            contenders.push(Contender { trial, odds: held.clone(), loss });
            contenders.sort_by(|a, b| a.loss.total_cmp(&b.loss));
            let errors = if places == 1 { 0.0 } else { ERRORS_BEHIND };
            let staying = contenders.iter().filter(|one| {
                one.odds != held
                    && one.loss - errors * self.error_between(one, &contenders[0])
                        <= contenders[0].loss
            });
            field = staying.take(places).map(|one| one.trial.clone()).collect();
        }
        Ok(field.pop())
    }

    /// Odds that leave a discard out say nothing of how near it came, so they are moved half way
    /// towards even ones.
    fn contender(&self, trial: Trial) -> Result<Contender, OddsError> {
        let mut odds = self.best_odds(&trial)?;
        if drawn(&odds) != trial.discards {
            let even = 1.0 / f64::from(trial.discards.count_ones());
            members(trial.discards).for_each(|at| odds[at] = f64::midpoint(odds[at], even));
        }
        Ok(Contender { loss: self.loss(&trial, &odds), trial, odds })
    }

    fn error_between(&self, a: &Contender, b: &Contender) -> f64 {
        let gaps = a.trial.savings(&a.odds).zip(b.trial.savings(&b.odds)).map(|(a, b)| a - b);
        self.sample.average(&gaps.collect_vec()).error
    }
}
