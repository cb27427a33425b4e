//! A jury's findings as JSON.

use std::path::Path;

use lomber::jury::{Failure, Report, Stress, Verdict};
use lomber::problems::Problem;
use serde_json::{Value, json};

use super::view::{escaped, megabytes};

/// How many bytes of a program's output are given.
const OUTPUT: usize = 1 << 20;

pub fn report(problem: &dyn Problem, seed: u64, report: &Report) -> Value {
    let groups = report.groups.iter().map(|group| {
        json!({
            "name": group.name,
            "verdict": group.verdict.to_string(),
            "passed": group.passed,
            "score": group.score(),
            "points": group.points,
            "seconds": group.time.as_secs_f64(),
            "megabytes": megabytes(group.memory),
        })
    });
    let mut object = outcome(problem, seed, report.score(), report.failure.as_ref());
    object["groups"] = groups.collect();
    object
}

pub fn stress(problem: &dyn Problem, stress: &Stress, saved: Option<&Path>) -> Value {
    let score = if stress.failure.is_some() { 0 } else { 100 };
    let mut object = outcome(problem, stress.seed, score, stress.failure.as_ref());
    object["passed"] = stress.passed.into();
    object["fully_shrunk"] = stress.failure.as_ref().map(|_| stress.fully_shrunk).into();
    object["saved"] = saved.map(Path::to_string_lossy).into();
    object
}

fn outcome(problem: &dyn Problem, seed: u64, score: u32, failure: Option<&Failure>) -> Value {
    json!({
        "problem": problem.name(),
        "verdict": failure.map_or(Verdict::Accepted, |failure| failure.verdict).to_string(),
        "score": score,
        "seed": seed,
        "input": failure.map(|failure| &failure.input),
        "expected": failure.map(|failure| &failure.expected),
        "output": failure.map(|f| escaped(&f.output[..f.output.len().min(OUTPUT)])),
        "stderr": failure.map(|failure| escaped(&failure.stderr)),
        "transcript": failure.map(|failure| &failure.transcript),
        "reason": failure.map(|failure| &failure.reason),
        "hint": failure.map(|failure| &failure.hint),
    })
}
