//! The reports of `lomber jury test` and `stress`.

pub mod class;
pub mod json;
pub mod sheet;
pub mod shell;

use std::collections::BTreeSet;
use std::io::{self, Write};

use itertools::Itertools;
use lomber::jury::{Failure, Report, Stress, Verdict};
use lomber::messages::decimal;
use lomber::problems::Lapse;

use super::table;
use crate::terminal::style::{self, paint};
use crate::terminal::{say, shown};

/// How much of a long text a terminal gets.
const LINES: usize = 14;
const WIDTH: usize = 160;

/// How to look further into a failure.
pub struct FollowUp {
    /// Where its input is, or where it could be saved.
    pub file: String,
    pub is_saved: bool,
    /// The command that runs the program on it.
    pub again: String,
    /// The command that explains the right answer.
    pub explain: String,
}

pub fn report(
    out: &mut impl Write,
    report: &Report,
    follow_up: Option<&FollowUp>,
) -> io::Result<()> {
    groups(out, report)?;
    if let Some(found) = &report.failure {
        let failed = report.groups.iter().find(|group| group.verdict != Verdict::Accepted);
        if let Some(group) = failed.filter(|_| report.groups.len() > 1 && follow_up.is_some()) {
            let (number, group) = (group.passed + 1, group.title.clone());
            writeln!(out, "\n{}", say!("jury-first-failure", number, group))?;
        }
        failure(out, found)?;
        next_steps(out, found, follow_up)?;
    }
    writeln!(out, "\n{}", score(report))
}

/// The table of groups, and what it was measured against. A program that never ran has none.
fn groups(out: &mut impl Write, report: &Report) -> io::Result<()> {
    if report.verdict() == Verdict::CompileError {
        return Ok(());
    }
    let head = [
        say!("jury-column-group"),
        say!("jury-column-passed"),
        say!("jury-column-verdict"),
        say!("jury-column-time"),
        say!("jury-column-memory"),
        say!("jury-column-points"),
    ];
    let rows = report.groups.iter().map(|group| {
        [
            shown(group.title.clone()),
            shown(group.passed),
            painted(group.verdict, group.verdict),
            say!("jury-seconds", seconds = decimal(group.time.as_secs_f64(), 3)),
            say!("jury-megabytes", megabytes = decimal(megabytes(group.memory), 1)),
            format!("{}/{}", group.score(), group.points),
        ]
    });
    let rows = [head.map(|cell| paint(style::FAINT, cell))].into_iter().chain(rows).collect_vec();
    writeln!(out, "{}", table::lines("<><>>>", &rows).join("\n"))?;
    writeln!(
        out,
        "{}",
        paint(style::FAINT, say!("jury-limits", limits = report.limits.message()))
    )?;
    if report.varies {
        writeln!(out, "{}", say!("jury-varies"))?;
    }
    forgiven(out, &report.forgiven)
}

fn score(report: &Report) -> String {
    let verdict = report.verdict();
    painted(verdict, say!("jury-score", verdict = verdict.to_string(), score = report.score()))
}

/// `seed` is `None` if the user gave the input, and `runs` is how many tests were asked for.
pub fn stress(
    out: &mut impl Write,
    stress: &Stress,
    seed: Option<u64>,
    runs: u64,
    follow_up: Option<&FollowUp>,
) -> io::Result<()> {
    let (passed, seed) = (stress.passed, seed.map(|seed| seed.to_string()));
    let Some(found) = &stress.failure else {
        let summary = match seed {
            Some(seed) => say!("jury-stress-passed", passed, seed),
            None => say!("jury-stress-input-passed"),
        };
        writeln!(out, "{}: {summary}", paint(style::GOOD, "OK"))?;
        if stress.out_of_time {
            writeln!(out, "{}", paint(style::NOTE, say!("jury-stress-out-of-time", passed, runs)))?;
        }
        return forgiven(out, &stress.forgiven);
    };
    if found.verdict == Verdict::CompileError {
        return failure(out, found);
    }
    if let Some(seed) = seed {
        writeln!(out, "{}", say!("jury-stress-failed", passed, seed))?;
    }
    forgiven(out, &stress.forgiven)?;
    let shrunk = if stress.fully_shrunk { say!("jury-shrunk") } else { say!("jury-partly-shrunk") };
    writeln!(out, "{shrunk}")?;
    failure(out, found)?;
    next_steps(out, found, follow_up)
}

fn forgiven(out: &mut impl Write, lapses: &BTreeSet<Lapse>) -> io::Result<()> {
    if lapses.is_empty() {
        return Ok(());
    }
    writeln!(out, "{}", paint(style::NOTE, say!("jury-forgiven", lapses = listed(lapses))))
}

fn listed(lapses: &BTreeSet<Lapse>) -> String {
    lapses.iter().map(|lapse| shown(lapse.message())).join(", ")
}

fn next_steps(
    out: &mut impl Write,
    failure: &Failure,
    follow_up: Option<&FollowUp>,
) -> io::Result<()> {
    let Some(FollowUp { file, is_saved, again, explain }) = follow_up else { return Ok(()) };
    let file = shell::quoted(file);
    let saved = if *is_saved { say!("jury-saved", file) } else { say!("jury-not-saved", file) };
    let explained =
        if failure.position.is_some() { say!("jury-explain-game") } else { say!("jury-explain") };
    writeln!(out, "\n{saved}\n  {again}\n{explained}\n  {explain}")
}

fn failure(out: &mut impl Write, failure: &Failure) -> io::Result<()> {
    let Failure { verdict, reason, .. } = failure;
    let stderr = stderr(failure);
    if *verdict == Verdict::CompileError {
        block(out, say!("jury-block-compiler"), &stderr)?;
    } else {
        block(out, say!("jury-block-input"), &failure.input)?;
        if let Some(transcript) = &failure.transcript {
            block(out, say!("jury-block-game"), transcript)?;
        }
        if let Some(expected) = &failure.expected {
            block(out, say!("jury-block-expected"), expected)?;
        }
        block(out, say!("jury-block-output"), &escaped(&failure.output))?;
        if !stderr.is_empty() {
            // A traceback ends with its cause.
            block(out, "stderr".into(), &stderr.lines().tail(LINES).join("\n"))?;
        }
    }
    let heading = painted(*verdict, format!("{verdict}, {}:", shown(verdict.message())));
    writeln!(out, "\n{heading} {reason}")?;
    let label = paint(style::NOTE, say!("jury-hint"));
    failure.hint.iter().try_for_each(|hint| writeln!(out, "{label} {hint}"))
}

/// Tabs there are only layout.
fn stderr(failure: &Failure) -> String {
    escaped(&failure.stderr.split(|&byte| byte == b'\t').collect_vec().join(&b' '))
}

fn block(out: &mut impl Write, title: String, text: &str) -> io::Result<()> {
    writeln!(out, "\n{}", paint(style::STRONG, title + ":"))?;
    if text.is_empty() {
        return writeln!(out, "  {}", paint(style::FAINT, say!("jury-nothing")));
    }
    let mut lines = text.lines();
    for line in lines.by_ref().take(LINES) {
        writeln!(out, "  {}", cut(line, WIDTH))?;
    }
    match lines.count() {
        0 => Ok(()),
        count => writeln!(out, "  {}", paint(style::FAINT, say!("jury-more-lines", count))),
    }
}

fn cut(line: &str, width: usize) -> String {
    line.char_indices().nth(width).map_or(line.into(), |(at, _)| format!("{}…", &line[..at]))
}

/// A program's text with nothing in it that steers a terminal or hides from the eye.
fn escaped(bytes: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        for sign in chunk.valid().replace("\r\n", "\n").chars() {
            match sign {
                '\n' | '\\' | '\'' | '"' => shown.push(sign),
                _ => shown.extend(sign.escape_debug()),
            }
        }
        shown += &chunk.invalid().escape_ascii().to_string();
    }
    shown
}

fn painted(verdict: Verdict, text: impl std::fmt::Display) -> String {
    paint(if verdict == Verdict::Accepted { style::GOOD } else { style::BAD }, text)
}

fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}
