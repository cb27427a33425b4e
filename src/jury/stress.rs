//! Random tests until one fails, then the simplest test that fails the same way.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::trial::Trial;
use super::{Failure, Jury, JuryError, Verdict};
use crate::Progress;

/// How long a stress test looks for a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Budget {
    /// The most random tests.
    pub runs: u64,
    /// The time after which no new test starts. Shrinking may take as long again.
    pub time: Duration,
}

impl Budget {
    /// At most `runs` tests, started within `time`.
    pub fn new(runs: u64, time: Duration) -> Budget {
        Budget { runs, time }
    }
}

/// What a stress test found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stress {
    /// The number of random tests passed.
    pub passed: u64,
    /// The seed that generates the failing test before shrinking; with no failure, the first seed.
    pub seed: u64,
    /// The simplest failure found.
    pub failure: Option<Failure>,
    /// False if shrinking ran out of time, or was cancelled, with simpler inputs still untried.
    pub fully_shrunk: bool,
}

impl Stress {
    /// The verdict of the failure, if there is one.
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.verdict)
    }
}

impl Jury<'_> {
    /// Tries the tests generated from `seed`, `seed + 1` and so on, and shrinks the first failure.
    /// Cancelling while it shrinks keeps the simplest failure so far.
    pub fn stress(
        &self,
        seed: u64,
        budget: Budget,
        progress: &Progress,
    ) -> Result<Stress, JuryError> {
        let start = Instant::now();
        progress.start(budget.runs);
        let mut passed = 0;
        while passed < budget.runs && (passed == 0 || start.elapsed() < budget.time) {
            let seed = seed.wrapping_add(passed);
            let mut trial = self.trial(self.problem.generate(seed), progress)?;
            if trial.verdict != Verdict::Accepted {
                let fully_shrunk = match self.shrink(&mut trial, &progress.within(budget.time)) {
                    Ok(()) => true,
                    Err(JuryError::Cancelled) => false,
                    Err(error) => return Err(error),
                };
                let failure = Some(self.failure(trial, progress));
                return Ok(Stress { passed, seed, failure, fully_shrunk });
            }
            passed += 1;
            progress.advance(1)?;
        }
        Ok(Stress { passed, seed, failure: None, fully_shrunk: true })
    }

    /// Steps to a simpler valid input with the same verdict, until there is none.
    fn shrink(&self, simplest: &mut Trial, progress: &Progress) -> Result<(), JuryError> {
        progress.start(0);
        let mut tried = HashSet::new();
        'steps: loop {
            for input in self.problem.simpler(&simplest.input) {
                if self.problem.validate(input.as_bytes()).is_ok() && tried.insert(input.clone()) {
                    progress.advance(1)?;
                    let trial = self.trial(input, progress)?;
                    if trial.verdict == simplest.verdict {
                        *simplest = trial;
                        continue 'steps;
                    }
                }
            }
            return Ok(());
        }
    }
}
