//! Groups of tests, and their score.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::cores::{Core, Cores};
use super::trial::Trial;
use super::{Failure, Jury, JuryError, Limits, Verdict};
use crate::Progress;
use crate::problems::{Group, Lapse, Random, Rejection};
use crate::text::{Message, message};

/// The games of a group that are played again, to learn whether a program varies its play.
const RECHECKS: usize = 50;
const RECHECK_TIME: Duration = Duration::from_secs(2);
/// For one that does, the most CPU time that it gets on a test, and the most waits for the clock.
const SPARRING_TIME: Duration = Duration::from_secs(30);
const SPARRING_WAITS: u32 = 30;
/// `time` may lag the precise clock by a tick.
const CLOCK_LAG: Duration = Duration::from_millis(20);

/// How a program did on a suite.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Every group, in the order in which they ran.
    pub groups: Vec<GroupReport>,
    /// The failure of the first group that has one.
    pub failure: Option<Failure>,
    /// What the program was allowed on each test.
    pub limits: Limits,
    /// What lenient checking let pass.
    pub forgiven: BTreeSet<Lapse>,
    /// Whether an interactive program played the same test in different ways.
    pub varies: bool,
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
    /// What its tests have in common, in English.
    pub name: &'static str,
    /// The same, to be said in any language.
    pub title: Message,
    /// What it is worth.
    pub points: u32,
    /// The number of tests passed. A repeated game counts only if the program varies.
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
    /// Runs the suite drawn from `seed`. In an interactive problem it follows every optimal
    /// line of the jury against this program, and many times if the program varies.
    pub fn test(&self, seed: u64, progress: &Progress) -> Result<Report, JuryError> {
        let suite = self.problem.suite(&mut Random::new(seed));
        progress.start(if self.problem.is_interactive() { 0 } else { size(&suite) });
        self.score(&suite, true, &Cores::new(), progress)
    }

    /// Runs one test, as a group worth 100. It must be [valid](crate::problems::Problem::validate).
    pub fn test_input(&self, input: &str, progress: &Progress) -> Result<Report, JuryError> {
        let refusal = |error| JuryError::Refused(Rejection::Input(error).message());
        self.problem.validate(input.as_bytes()).map_err(refusal)?;
        let (title, inputs) = (message!("jury-group-input"), vec![input.to_string()]);
        let suite = [Group { name: "input", title, points: 100, inputs }];
        self.score(&suite, false, &Cores::new(), progress)
    }

    /// With `branch`, a game is followed by those in which the jury chooses otherwise.
    pub(super) fn score(
        &self,
        suite: &[Group],
        branch: bool,
        cores: &Cores,
        progress: &Progress,
    ) -> Result<Report, JuryError> {
        let mut rows: Vec<_> = suite.iter().map(|group| Row::new(self, group, progress)).collect();
        let mut core = cores.take();
        rows.iter_mut().try_for_each(|row| row.run(branch))?;
        if self.problem.is_interactive() && rows.iter().any(|row| row.failed.is_none()) {
            core = core.rest(wait_for_the_next_second);
            rows.iter_mut().try_for_each(|row| row.recheck(branch))?;
        }
        drop(core);
        let varies = rows.iter().any(|row| row.varies);
        if varies {
            // Side by side, so that the groups wait for the clock together.
            thread::scope(|scope| {
                let games = rows.iter_mut().map(|row| scope.spawn(|| row.spar(cores.take())));
                let games: Vec<_> = games.collect();
                games.into_iter().try_for_each(|game| game.join().expect("a game does not panic"))
            })?;
        }
        let _core = cores.take();
        let failed = rows.iter_mut().find_map(|row| row.failed.take());
        Ok(Report {
            forgiven: rows.iter().flat_map(|row| &row.forgiven).copied().collect(),
            groups: rows.into_iter().map(|row| row.report).collect(),
            failure: failed.and_then(|trial| self.failure(trial, progress)),
            limits: self.limits,
            varies,
        })
    }
}

/// The number of tests in a suite.
pub(super) fn size(suite: &[Group]) -> u64 {
    suite.iter().map(|group| group.inputs.len() as u64).sum()
}

/// A group being run, up to its first failure.
struct Row<'a> {
    jury: &'a Jury<'a>,
    progress: &'a Progress,
    inputs: &'a [String],
    report: GroupReport,
    failed: Option<Trial>,
    forgiven: BTreeSet<Lapse>,
    /// The program's moves in each game so far, by its test.
    games: HashMap<String, Vec<u8>>,
    varies: bool,
}

impl<'a> Row<'a> {
    fn new(jury: &'a Jury<'a>, group: &'a Group, progress: &'a Progress) -> Row<'a> {
        let report = GroupReport {
            name: group.name,
            title: group.title.clone(),
            points: group.points,
            passed: 0,
            verdict: Verdict::Accepted,
            time: Duration::ZERO,
            memory: 0,
        };
        let (failed, forgiven, games, varies) = Default::default();
        Row { jury, progress, inputs: &group.inputs, report, failed, forgiven, games, varies }
    }

    /// Runs every test once, or until the program is seen to vary.
    fn run(&mut self, branch: bool) -> Result<(), JuryError> {
        let mut pending = VecDeque::from(self.inputs.to_vec());
        while self.failed.is_none()
            && !self.varies
            && let Some(input) = pending.pop_front()
        {
            let trial = self.jury.trial(input, self.progress)?;
            let mut is_new = true;
            if let Some(game) = self.jury.game(&trial) {
                pending.extend(game.branches.into_iter().filter(|_| branch));
                let before = self.games.insert(trial.input.clone(), trial.run.output.clone());
                self.varies = before.as_ref().is_some_and(|before| *before != trial.run.output);
                is_new = before.is_none() || self.varies;
            }
            self.note(trial, is_new)?;
        }
        Ok(self.progress.advance(pending.len() as u64)?)
    }

    fn recheck(&mut self, branch: bool) -> Result<(), JuryError> {
        let (start, rounds) = (Instant::now(), RECHECKS.div_ceil(self.games.len().max(1)));
        (0..rounds)
            .take_while(|_| start.elapsed() < RECHECK_TIME)
            .try_for_each(|_| self.run(branch))
    }

    /// Plays on against a program that varies, until a slip can hardly be left.
    fn spar(&mut self, mut core: Core<'_>) -> Result<(), JuryError> {
        for input in self.inputs {
            let Some(mut sparring) = self.jury.problem.sparring(input) else { continue };
            let (mut time, mut waits) = (Duration::ZERO, 0);
            while self.failed.is_none() && time < SPARRING_TIME && !sparring.is_over() {
                if sparring.must_wait() {
                    if waits == SPARRING_WAITS {
                        break;
                    }
                    waits += 1;
                    core = core.rest(wait_for_the_next_second);
                }
                let second = clock().saturating_sub(CLOCK_LAG).as_secs();
                let trial = self.jury.trial_with(input.clone(), Some(&sparring), self.progress)?;
                let second = Some(second).filter(|&second| second == clock().as_secs());
                self.jury.game(&trial).inspect(|game| sparring.record(&game.position, second));
                time += trial.run.outcome.usage.time;
                self.note(trial, true)?;
            }
        }
        Ok(())
    }

    fn note(&mut self, trial: Trial, is_new: bool) -> Result<(), JuryError> {
        let (report, usage) = (&mut self.report, trial.run.outcome.usage);
        self.forgiven.extend(&trial.forgiven);
        report.verdict = trial.verdict();
        report.time = report.time.max(usage.time);
        report.memory = report.memory.max(usage.memory);
        match report.verdict {
            Verdict::Accepted => report.passed += usize::from(is_new),
            _ => self.failed = Some(trial),
        }
        Ok(self.progress.advance(1)?)
    }
}

fn clock() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// After this, `srand(time(0))` gives a program other numbers than before.
fn wait_for_the_next_second() {
    let past = Duration::from_nanos(clock().subsec_nanos().into());
    thread::sleep(Duration::from_secs(1) + CLOCK_LAG - past);
}
