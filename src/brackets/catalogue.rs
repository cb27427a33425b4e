//! The completions as a numbered list that is never written out.

use std::borrow::Cow;

use num_bigint::BigUint;
use num_traits::CheckedSub;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::completions::{Completions, Holes};
use super::count::count;
use super::pattern::Pattern;
use super::table::{DelayTable, last_run};
use crate::text::{InputError, message};
use crate::{Cancelled, Progress};

/// The most signs in one batch of random completions.
const BATCH_SIGNS: usize = 1 << 22;
/// The most completions in one batch.
const BATCH_WORDS: usize = 1 << 14;

/// The completions of a pattern, numbered from 1 in dictionary order.
///
/// With `q` holes, a call takes at most about `q²` additions of `q`-bit numbers and keeps `q` of
/// them. The last run of holes costs next to nothing, and nor does a small number.
///
/// ```
/// use lomber::Progress;
/// use lomber::brackets::{BigUint, Catalogue, Pattern};
///
/// let pattern: Pattern = "?".repeat(100).parse()?;
/// let (catalogue, progress) = (Catalogue::new(&pattern)?, Progress::new());
/// let number = BigUint::from(10_u8).pow(25);
/// let word = catalogue.nth(&number, &progress)?.unwrap();
/// assert_eq!(catalogue.rank(&word, &progress)?, Some(number));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Catalogue<'p> {
    pattern: &'p Pattern,
    /// `None` if there is no completion.
    holes: Option<Holes>,
}

impl<'p> Catalogue<'p> {
    /// The most question marks in a pattern that has completions to count.
    pub const MOST_HOLES: usize = 50_000;

    /// Refuses a pattern that has completions and more than [`MOST_HOLES`](Self::MOST_HOLES) holes.
    pub fn new(pattern: &'p Pattern) -> Result<Catalogue<'p>, InputError> {
        let (holes, most) = (pattern.as_str().matches('?').count(), Self::MOST_HOLES);
        if holes > most && pattern.flaw().is_none() {
            return Err(InputError::new("too-large", message!("brackets-too-long", holes, most)));
        }
        Ok(Catalogue { pattern, holes: Holes::of(pattern) })
    }

    /// How many completions there are.
    pub fn count(&self, progress: &Progress) -> Result<BigUint, Cancelled> {
        let Some(holes) = &self.holes else { return Ok(BigUint::ZERO) };
        // The table skips the last run of holes, but is the slower way to count all the others.
        if 3 * last_run(&holes.deadlines) <= holes.deadlines.len() {
            return Ok(DelayTable::new(&holes.deadlines, progress)?.count().clone());
        }
        count(self.pattern.as_str().as_bytes(), holes, progress)
    }

    /// The completion with this number, if there is one.
    pub fn nth(&self, number: &BigUint, progress: &Progress) -> Result<Option<String>, Cancelled> {
        Ok(self.starting_at(number, progress)?.and_then(|mut completions| completions.next()))
    }

    /// The completion with this number, if there is one, and all that follow it.
    pub fn starting_at(
        &self,
        number: &BigUint,
        progress: &Progress,
    ) -> Result<Option<Completions>, Cancelled> {
        let (Some(holes), Some(index)) = (&self.holes, number.checked_sub(&1_u8.into())) else {
            return Ok(None);
        };
        if index == BigUint::ZERO {
            return Ok(Some(self.pattern.completions()));
        }
        let Some(table) = DelayTable::reaching(&holes.deadlines, &index, progress)? else {
            return Ok(None);
        };
        let openers = table.openers(vec![index], progress)?.pop();
        Ok(openers.map(|openers| Completions::starting_at(self.pattern, holes.clone(), openers)))
    }

    /// The number of `word`, or `None` if it is no completion; [`Pattern::check`] says why not.
    pub fn rank(&self, word: &str, progress: &Progress) -> Result<Option<BigUint>, Cancelled> {
        let (Some(holes), Ok(())) = (&self.holes, self.pattern.check(word)) else {
            return Ok(None);
        };
        let opened =
            (0..).zip(&holes.positions).filter(|&(_, &at)| word.as_bytes()[at as usize] == b'(');
        let openers: Vec<u32> = opened.map(|(hole, _)| hole).collect();
        Ok(Some(DelayTable::index(&holes.deadlines, &openers, progress)? + 1_u8))
    }

    /// A source of completions, each equally likely; `None` if there are none to draw.
    ///
    /// A seed gives the same completions on every machine, however the draws are split.
    ///
    /// ```
    /// use lomber::Progress;
    /// use lomber::brackets::{Catalogue, Pattern};
    ///
    /// let (pattern, progress) = ("(??????)".parse::<Pattern>()?, Progress::new());
    /// let mut sampler = Catalogue::new(&pattern)?.sampler(7, &progress)?.unwrap();
    /// for word in sampler.draw(3, &progress)? {
    ///     pattern.check(&word)?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sampler(
        &self,
        seed: u64,
        progress: &Progress,
    ) -> Result<Option<Sampler<'p>>, Cancelled> {
        let Some(holes) = self.holes.clone() else { return Ok(None) };
        let table = DelayTable::new(&holes.deadlines, progress)?;
        let random = ChaCha8Rng::seed_from_u64(seed);
        Ok(Some(Sampler { pattern: Cow::Borrowed(self.pattern), holes, table, random }))
    }
}

/// Random completions, from [`Catalogue::sampler`]. They are independent, so they may repeat.
#[derive(Clone, Debug)]
pub struct Sampler<'p> {
    pattern: Cow<'p, Pattern>,
    holes: Holes,
    table: DelayTable,
    random: ChaCha8Rng,
}

impl Sampler<'_> {
    /// The next `most` completions, or as many of them as fit in a few megabytes, and at least one.
    pub fn draw(&mut self, most: u64, progress: &Progress) -> Result<Vec<String>, Cancelled> {
        let room = (BATCH_SIGNS / self.pattern.as_str().len()).clamp(1, BATCH_WORDS);
        let indices = (0..most.min(room as u64)).map(|_| self.index()).collect();
        let openers = self.table.clone().openers(indices, progress)?;
        let words = openers.iter().map(|openers| self.holes.fill(&self.pattern, openers));
        Ok(words.map(|word| String::from_utf8_lossy(&word).into_owned()).collect())
    }

    /// How many completions there are to draw from.
    pub(crate) fn count(&self) -> &BigUint {
        self.table.count()
    }

    pub(crate) fn into_owned(self) -> Sampler<'static> {
        let Sampler { pattern, holes, table, random } = self;
        Sampler { pattern: Cow::Owned(pattern.into_owned()), holes, table, random }
    }

    /// Drawn by rejection here, so that what a seed means cannot change with a dependency.
    fn index(&mut self) -> BigUint {
        let count = self.table.count();
        let words = count.bits().div_ceil(32);
        loop {
            let digits = (0..words).map(|_| self.random.next_u32()).collect();
            let index = BigUint::new(digits) >> (words * 32 - count.bits());
            if index < *count {
                return index;
            }
        }
    }
}
