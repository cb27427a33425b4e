//! A folder of pupils' work, marked on one problem or several.

mod folder;
mod label;
mod register;

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;
use rayon::prelude::*;

use super::compile::{CompileError, compile};
use super::cores::Cores;
use super::{Compiler, Failure, Jury, JuryError, Options, Report, SEED, Verdict, suite};
use crate::Progress;
use crate::problems::{Group, Problem, Random};
use crate::text::{Message, message};

/// What a coach's own tests are worth, out of 100.
const OWN_POINTS: u32 = 20;
/// How many pupils' games are open for each thread, so that they wait for the clock together.
const PLAYERS_A_THREAD: usize = 4;

/// The marks of a class.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Class {
    /// One for each source file that was tried, by name.
    pub pupils: Vec<Pupil>,
    /// What the folder holds besides source files, hidden files apart.
    pub skipped: Vec<PathBuf>,
    /// The folder. Every path here starts with it.
    pub folder: PathBuf,
    /// The problems' names.
    pub problems: Vec<&'static str>,
    /// One for each pupil, by name.
    pub rows: Vec<Row>,
    /// What may be somebody's work and was not tried, with the reason.
    pub unmarked: Vec<(PathBuf, Message)>,
    /// Where the rows may not be the pupils.
    pub doubts: Vec<Message>,
}

/// All of one pupil's work.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// As his folder or his files have it.
    pub name: String,
    /// For each problem, his files as places in [`Class::pupils`], the best first.
    pub attempts: Vec<Vec<usize>>,
}

/// One source file and its marks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pupil {
    /// The file's name without its extension; for a file in an inner folder, the pupil's name.
    pub name: String,
    /// The file.
    pub path: PathBuf,
    /// What it is written in, such as `C++`.
    pub language: &'static str,
    /// The problem's name.
    pub problem: &'static str,
    /// The marks, or why there are none, as when the compiler is missing.
    pub report: Result<Report, Message>,
    /// The report's failure after shrinking, if that was asked for.
    pub smallest: Option<Failure>,
}

/// How to mark a class.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marking {
    /// The terms for every program. An interactive problem among several gets no files.
    pub options: Options,
    /// What the suites are drawn from.
    pub seed: u64,
    /// If set, each failure is then shrunk for at most this long.
    pub shrink: Option<Duration>,
    /// In place of their languages' usual ones.
    pub compilers: Vec<Compiler>,
    /// Further tests. Those that are valid for a problem make a group worth 20 of its 100 points.
    pub tests: Vec<String>,
    /// Whether each file in the folder itself is a row, whatever its name, and nothing else is.
    pub flat: bool,
}

impl Default for Marking {
    fn default() -> Marking {
        let (options, shrink, compilers, tests, flat) = Default::default();
        Marking { options, seed: SEED, shrink, compilers, tests, flat }
    }
}

impl Class {
    /// Runs every source file in `folder` itself on the suite drawn from `seed`, a row for each.
    /// With `shrink`, each failure is then shrunk for at most that long. [`Marking`] can do more.
    pub fn mark(
        problem: &dyn Problem,
        folder: &Path,
        options: Options,
        seed: u64,
        shrink: Option<Duration>,
        progress: &Progress,
    ) -> Result<Class, JuryError> {
        let marking = Marking { options, seed, shrink, flat: true, ..Marking::default() };
        marking.mark(&[problem], folder, progress)
    }

    /// The file that earns a row its mark for the problem in this place, if he handed any in.
    pub fn best(&self, row: &Row, problem: usize) -> Option<&Pupil> {
        self.pupils.get(*row.attempts.get(problem)?.first()?)
    }

    /// The sum of a row's marks, if it has any.
    pub fn total(&self, row: &Row) -> Option<u32> {
        (0..self.problems.len()).filter_map(|at| self.best(row, at)?.score()).sum1()
    }
}

impl Pupil {
    /// Its points, if it could be judged.
    pub fn score(&self) -> Option<u32> {
        self.report.as_ref().ok().map(Report::score)
    }

    /// The greater is the better attempt. One that could not be judged may be worth more than a 0.
    fn merit(&self) -> (u32, bool, bool) {
        let compiles = |report: &Report| report.verdict() != Verdict::CompileError;
        (self.score().unwrap_or(0), self.report.is_err(), self.report.as_ref().is_ok_and(compiles))
    }
}

impl Marking {
    /// Finds the pupils' files at any depth in `folder`, and runs several at a time.
    pub fn mark(
        &self,
        problems: &[&dyn Problem],
        folder: &Path,
        progress: &Progress,
    ) -> Result<Class, JuryError> {
        let problems = problems.iter().copied().unique_by(|problem| problem.name()).collect_vec();
        if let [problem] = problems[..] {
            self.options.check(problem)?;
        }
        let names = problems.iter().map(|problem| problem.name()).collect();
        let mut class = folder::read(folder, names, self.flat)?;
        let cores = Cores::new();
        for problem in problems {
            let suite = self.suite(problem);
            let pupils = class.pupils.iter_mut().filter(|pupil| pupil.problem == problem.name());
            let pupils = pupils.collect_vec();
            let tests = suite::size(&suite) * pupils.len() as u64;
            progress.start(if problem.is_interactive() { 0 } else { tests });
            let at_once = if problem.is_interactive() { PLAYERS_A_THREAD } else { 1 };
            let pool =
                rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads() * at_once);
            // Pupils take very different times, so each is a task of its own.
            pool.build().map_err(io::Error::other)?.install(|| {
                pupils.into_par_iter().with_max_len(1).try_for_each(|pupil| {
                    progress.check()?;
                    let report = self.judge(problem, &suite, pupil, &cores, progress);
                    pupil.report = report.map_err(|error| error.message());
                    progress.check()
                })
            })?;
        }
        for attempts in class.rows.iter_mut().flat_map(|row| &mut row.attempts) {
            attempts.sort_by_key(|&at| Reverse(class.pupils[at].merit()));
        }
        Ok(class)
    }

    /// The problem's groups, and then the coach's own, for which the others give up points evenly.
    fn suite(&self, problem: &dyn Problem) -> Vec<Group> {
        let mut suite = problem.suite(&mut Random::new(self.seed));
        let valid = self.tests.iter().filter(|test| problem.validate(test.as_bytes()).is_ok());
        let inputs = valid.unique().cloned().collect_vec();
        if !inputs.is_empty() {
            suite
                .iter_mut()
                .for_each(|group| group.points = group.points * (100 - OWN_POINTS) / 100);
            let points = 100 - suite.iter().map(|group| group.points).sum::<u32>();
            suite.push(Group { name: "own", title: message!("jury-group-own"), points, inputs });
        }
        suite
    }

    fn judge(
        &self,
        problem: &dyn Problem,
        suite: &[Group],
        pupil: &mut Pupil,
        cores: &Cores,
        progress: &Progress,
    ) -> Result<Report, JuryError> {
        let core = cores.take();
        let compiled = compile(&pupil.path, &self.compilers, progress)?;
        drop(core);
        pupil.language = compiled.toolchain.name;
        if let Err(CompileError { is_foreign: true, hint: Some(why), .. }) = compiled.program {
            return Err(JuryError::Refused(why));
        }
        let files = self.options.files && !problem.is_interactive();
        let jury = Jury::of(problem, compiled, Options { files, ..self.options });
        let report = jury.score(suite, true, cores, progress)?;
        let mut smallest = self.shrink.and(report.failure.clone());
        if let Some((failure, time)) = smallest.as_mut().zip(self.shrink) {
            let _core = cores.take();
            jury.shrink(failure, time, progress)?;
        }
        pupil.smallest = smallest;
        Ok(report)
    }
}
