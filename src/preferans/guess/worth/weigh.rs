//! Samples a lot until its margin is narrow enough.

use itertools::Itertools;

use super::super::lots::{Weights, drawn};
use super::sample::Estimate;
use super::trial::{Trial, Trials};
use crate::preferans::OddsError;

/// The layouts in which the given odds are tried with every first card.
const FIRST_SIZE: usize = 128;

impl Trials<'_> {
    /// The odds in each of the `parts`, `given` or the best, and their loss to within a margin. A
    /// part or a discard that is not drawn is dropped. `None` if no lot is left.
    pub fn weigh(
        &mut self,
        parts: &mut Vec<Trial>,
        given: Option<&[f64]>,
    ) -> Result<Option<(Vec<Weights>, Estimate)>, OddsError> {
        let (mut size, within) = (FIRST_SIZE, self.within);
        loop {
            self.grow(parts, size)?;
            self.singles.settle(within)?;
            let mut lot = match given {
                Some(odds) => self.share(parts, odds)?,
                None => self.keep_best(parts)?,
            };
            if lot.is_empty() {
                return Ok(None);
            }
            parts.iter_mut().zip(&lot).for_each(|(part, odds)| part.discards = drawn(odds));
            parts.retain(|part| part.discards != 0);
            lot.retain(|odds| drawn(odds) != 0);
            let estimate = self.estimate(parts, &lot);
            let doubts = parts.iter().zip(&lot).map(|(part, odds)| part.doubt(odds));
            let doubt = doubts.sum::<Result<f64, _>>()?;
            if estimate.margin() <= within {
                return Ok(Some((lot, estimate.widened(doubt))));
            }
            size = estimate.next_size(parts[0].size(), within);
        }
    }

    /// Keeps only the part with the best lot, and gives its odds; none if that is a single discard.
    fn keep_best(&self, parts: &mut Vec<Trial>) -> Result<Vec<Weights>, OddsError> {
        let with_odds =
            |part| self.best_odds(&part).map(|odds| (self.loss(&part, &odds), part, odds));
        let lots: Vec<_> = parts.drain(..).map(with_odds).try_collect()?;
        let best = lots.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, part, odds)) = best.filter(|best| drawn(&best.2).count_ones() > 1) else {
            return Ok(Vec::new());
        };
        parts.push(part);
        Ok(vec![odds])
    }
}
