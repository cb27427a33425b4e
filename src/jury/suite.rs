//! The fixed suite and its score.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Failure, Jury, JuryError, Verdict};
use crate::Progress;
use crate::problems::Chance;

/// How a program did on a suite.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Every group, in the order in which they ran.
    pub groups: Vec<GroupReport>,
    /// The first test that failed.
    pub failure: Option<Failure>,
}

impl Report {
    /// The verdict of the first failure, if there is one.
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.verdict)
    }

    /// The points of the groups passed, out of 100.
    pub fn score(&self) -> u32 {
        self.groups.iter().map(GroupReport::score).sum()
    }
}

/// How a program did on one group of tests, which stops at its first failure.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GroupReport {
    /// What its tests have in common.
    pub name: &'static str,
    /// What it is worth.
    pub points: u32,
    /// The number of tests passed.
    pub passed: usize,
    /// The verdict of the last test run.
    pub verdict: Verdict,
    /// The most CPU time on one test.
    pub time: Duration,
    /// The most memory on one test, in bytes.
    pub memory: u64,
}

impl GroupReport {
    /// All its points, or none.
    pub fn score(&self) -> u32 {
        if self.verdict == Verdict::Accepted { self.points } else { 0 }
    }
}

impl Jury<'_> {
    /// Runs the suite drawn from `seed`, one test at a time. In an interactive problem it follows
    /// every optimal line of the jury against this program.
    pub fn test(&self, seed: u64, progress: &Progress) -> Result<Report, JuryError> {
        let suite = self.problem.suite(&mut Chance::new(seed));
        let tests: usize = suite.iter().map(|group| group.inputs.len()).sum();
        progress.start(if self.problem.is_interactive() { 0 } else { tests as u64 });

        let mut report = Report { groups: Vec::new(), failure: None };
        for group in suite {
            let mut row = GroupReport {
                name: group.name,
                points: group.points,
                passed: 0,
                verdict: Verdict::Accepted,
                time: Duration::ZERO,
                memory: 0,
            };
            let mut pending = VecDeque::from(group.inputs);
            while let Some(input) = pending.pop_front() {
                let trial = self.trial(input, progress)?;
                progress.advance(1)?;
                row.verdict = trial.verdict;
                row.time = row.time.max(trial.run.ending.usage.time);
                row.memory = row.memory.max(trial.run.ending.usage.memory);
                if trial.verdict != Verdict::Accepted {
                    report.failure.get_or_insert_with(|| self.failure(trial, progress));
                    break;
                }
                row.passed += 1;
                pending.extend(self.game(&trial).into_iter().flat_map(|game| game.branches));
            }
            progress.advance(pending.len() as u64)?;
            report.groups.push(row);
        }
        Ok(report)
    }
}
