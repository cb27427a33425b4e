//! A jury's findings as JSON.

use std::collections::BTreeSet;

use lomber::jury::{self, Failure, GroupReport, Report};
use lomber::problems::{Lapse, Problem};
use serde::Serialize;

use super::class::file_name;
use super::{FollowUp, escaped, megabytes};
use crate::terminal::shown;

/// How many bytes of a program's output are given.
const OUTPUT: usize = 1 << 20;

#[derive(Serialize)]
pub struct Test<'a> {
    problem: &'static str,
    #[serde(flatten)]
    marks: Marks<'a>,
    seed: Option<u64>,
    #[serde(flatten)]
    saved: Saved<'a>,
}

impl<'a> Test<'a> {
    pub fn new(
        problem: &dyn Problem,
        seed: Option<u64>,
        report: &'a Report,
        follow_up: Option<&'a FollowUp>,
    ) -> Test<'a> {
        let marks = Marks::new(report, report.failure.as_ref());
        Test { problem: problem.name(), marks, seed, saved: Saved::new(follow_up) }
    }
}

#[derive(Serialize)]
pub struct Stress<'a> {
    problem: &'static str,
    verdict: String,
    score: u32,
    seed: Option<u64>,
    #[serde(flatten)]
    failure: FailedTest<'a>,
    passed: u64,
    out_of_time: bool,
    fully_shrunk: Option<bool>,
    forgiven: Vec<&'static str>,
    #[serde(flatten)]
    saved: Saved<'a>,
}

impl<'a> Stress<'a> {
    pub fn new(
        problem: &dyn Problem,
        seed: Option<u64>,
        stress: &'a jury::Stress,
        follow_up: Option<&'a FollowUp>,
    ) -> Stress<'a> {
        Stress {
            problem: problem.name(),
            verdict: stress.verdict().to_string(),
            score: if stress.failure.is_some() { 0 } else { 100 },
            seed,
            failure: FailedTest::new(stress.failure.as_ref()),
            passed: stress.passed,
            out_of_time: stress.out_of_time,
            fully_shrunk: stress.failure.as_ref().map(|_| stress.fully_shrunk),
            forgiven: codes(&stress.forgiven),
            saved: Saved::new(follow_up),
        }
    }
}

#[derive(Serialize)]
pub struct Class<'a> {
    problem: String,
    seed: u64,
    pupils: Vec<Pupil<'a>>,
    skipped: Vec<String>,
    rows: Vec<Row<'a>>,
    unmarked: Vec<Unmarked>,
    doubts: Vec<String>,
}

impl Class<'_> {
    pub fn new(seed: u64, class: &jury::Class) -> Class<'_> {
        let unmarked = class.unmarked.iter().map(|(path, why)| Unmarked {
            file: file_name(class, path),
            reason: shown(why.clone()),
        });
        Class {
            problem: class.problems.join(","),
            seed,
            pupils: class.pupils.iter().map(|pupil| Pupil::new(class, pupil)).collect(),
            skipped: class.skipped.iter().map(|path| file_name(class, path)).collect(),
            rows: class.rows.iter().map(|row| Row::new(class, row)).collect(),
            unmarked: unmarked.collect(),
            doubts: class.doubts.iter().cloned().map(shown).collect(),
        }
    }
}

#[derive(Serialize)]
struct Unmarked {
    file: String,
    reason: String,
}

#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    total: Option<u32>,
    best: Vec<Best>,
}

#[derive(Serialize)]
struct Best {
    problem: &'static str,
    score: Option<u32>,
    file: Option<String>,
    attempts: usize,
}

impl<'a> Row<'a> {
    fn new(class: &jury::Class, row: &'a jury::Row) -> Row<'a> {
        let best = class.problems.iter().enumerate().map(|(at, problem)| Best {
            problem,
            score: class.best(row, at).and_then(jury::Pupil::score),
            file: class.best(row, at).map(|pupil| file_name(class, &pupil.path)),
            attempts: row.attempts[at].len(),
        });
        Row { name: &row.name, total: class.total(row), best: best.collect() }
    }
}

#[derive(Serialize)]
struct Pupil<'a> {
    name: &'a str,
    file: String,
    language: &'static str,
    #[serde(flatten)]
    marks: Marks<'a>,
    problem: &'static str,
}

impl<'a> Pupil<'a> {
    fn new(class: &jury::Class, pupil: &'a jury::Pupil) -> Pupil<'a> {
        let marks = match &pupil.report {
            Ok(report) => Marks::new(report, pupil.smallest.as_ref().or(report.failure.as_ref())),
            Err(why) => {
                let failure = FailedTest { reason: Some(shown(why.clone())), ..Default::default() };
                Marks { failure, ..Default::default() }
            }
        };
        let jury::Pupil { name, path, language, problem, .. } = pupil;
        Pupil { name, file: file_name(class, path), language, marks, problem }
    }
}

/// The default is for a program that could not be judged.
#[derive(Default, Serialize)]
struct Marks<'a> {
    verdict: Option<String>,
    score: Option<u32>,
    #[serde(flatten)]
    failure: FailedTest<'a>,
    groups: Vec<Group>,
    limits: Option<Usage>,
    forgiven: Vec<&'static str>,
    varies: bool,
}

impl<'a> Marks<'a> {
    fn new(report: &Report, failure: Option<&'a Failure>) -> Marks<'a> {
        let (time, memory) = (report.limits.time, report.limits.memory);
        Marks {
            verdict: Some(report.verdict().to_string()),
            score: Some(report.score()),
            failure: FailedTest::new(failure),
            groups: report.groups.iter().map(Group::new).collect(),
            limits: Some(Usage { seconds: time.as_secs_f64(), megabytes: megabytes(memory) }),
            forgiven: codes(&report.forgiven),
            varies: report.varies,
        }
    }
}

#[derive(Serialize)]
struct Group {
    name: &'static str,
    verdict: String,
    passed: usize,
    score: u32,
    points: u32,
    #[serde(flatten)]
    usage: Usage,
}

impl Group {
    fn new(group: &GroupReport) -> Group {
        let GroupReport { name, passed, points, time, memory, .. } = *group;
        let usage = Usage { seconds: time.as_secs_f64(), megabytes: megabytes(memory) };
        Group {
            name,
            verdict: group.verdict.to_string(),
            passed,
            score: group.score(),
            points,
            usage,
        }
    }
}

#[derive(Serialize)]
struct Usage {
    seconds: f64,
    megabytes: f64,
}

/// All null if nothing failed.
#[derive(Default, Serialize)]
struct FailedTest<'a> {
    input: Option<&'a str>,
    expected: Option<&'a str>,
    output: Option<String>,
    stderr: Option<String>,
    transcript: Option<&'a str>,
    reason: Option<String>,
    hint: Option<&'a str>,
}

impl FailedTest<'_> {
    fn new(failure: Option<&Failure>) -> FailedTest<'_> {
        failure.map_or_else(FailedTest::default, |failure| FailedTest {
            input: Some(&*failure.input).filter(|input| !input.is_empty()),
            expected: failure.expected.as_deref(),
            output: Some(escaped(&failure.output[..failure.output.len().min(OUTPUT)])),
            stderr: Some(escaped(&failure.stderr)),
            transcript: failure.transcript.as_deref(),
            reason: Some(failure.reason.clone()),
            hint: failure.hint.as_deref(),
        })
    }
}

#[derive(Serialize)]
struct Saved<'a> {
    saved: Option<&'a str>,
    explain: Option<&'a str>,
}

impl Saved<'_> {
    fn new(follow_up: Option<&FollowUp>) -> Saved<'_> {
        let saved =
            follow_up.filter(|follow_up| follow_up.is_saved).map(|follow_up| &*follow_up.file);
        Saved { saved, explain: follow_up.map(|follow_up| &*follow_up.explain) }
    }
}

fn codes(lapses: &BTreeSet<Lapse>) -> Vec<&'static str> {
    lapses.iter().map(|lapse| lapse.code()).collect()
}
