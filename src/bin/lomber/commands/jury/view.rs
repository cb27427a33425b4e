//! A jury's findings, for a person.

use std::io::{self, Write};
use std::path::Path;

use lomber::jury::{Failure, Report, Stress, Verdict};

use crate::terminal::style::{self, counted, paint};

/// How much of a long text a terminal gets.
const LINES: usize = 14;
const WIDTH: usize = 160;

pub fn report(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let head = "group            passed  verdict   CPU time     memory   points";
    writeln!(out, "{}", paint(style::FAINT, head))?;
    for group in &report.groups {
        writeln!(
            out,
            "{:16} {:6}  {} {:8.3} s {:7.1} MB {:>8}",
            group.name,
            group.passed,
            painted(group.verdict, format!("{:7}", group.verdict)),
            group.time.as_secs_f64(),
            megabytes(group.memory),
            format!("{}/{}", group.score(), group.points),
        )?;
    }
    let failed = report.groups.iter().find(|group| group.verdict != Verdict::Accepted);
    if let (Some(group), Some(found)) = (failed, &report.failure) {
        writeln!(out, "\nThe first failure is test {} of `{}`.", group.passed + 1, group.name)?;
        failure(out, found)?;
    }
    let verdict = report.verdict();
    writeln!(out, "\n{}", painted(verdict, format!("{verdict}, score {}/100", report.score())))
}

pub fn stress(out: &mut impl Write, stress: &Stress, saved: Option<&Path>) -> io::Result<()> {
    let (passed, seed) = (counted(stress.passed, "random input"), stress.seed);
    let Some(found) = &stress.failure else {
        return writeln!(out, "{}: passed {passed}, from seed {seed}.", paint(style::GOOD, "OK"));
    };
    let shrunk = if stress.fully_shrunk { "Shrunk" } else { "Partly shrunk, in the time given" };
    writeln!(out, "Passed {passed}, then failed on seed {seed}. {shrunk}:")?;
    failure(out, found)?;
    let saved = saved.map(|path| format!("Saved as {}. ", path.display())).unwrap_or_default();
    writeln!(out, "\n{saved}To find it again, add `--seed {seed}`.")
}

fn failure(out: &mut impl Write, failure: &Failure) -> io::Result<()> {
    let Failure { verdict, reason, .. } = failure;
    block(out, "input", failure.input.as_bytes())?;
    if let Some(transcript) = &failure.transcript {
        block(out, "game", transcript.as_bytes())?;
    }
    if let Some(expected) = &failure.expected {
        block(out, "expected", expected.as_bytes())?;
    }
    block(out, "output", &failure.output)?;
    if !failure.stderr.is_empty() {
        // A traceback ends with its cause.
        let lines: Vec<_> = failure.stderr.split_inclusive(|&byte| byte == b'\n').collect();
        block(out, "stderr", &lines[lines.len().saturating_sub(LINES)..].concat())?;
    }
    writeln!(
        out,
        "\n{} {reason}",
        painted(*verdict, format!("{verdict}, {}:", verdict.meaning()))
    )?;
    failure.hint.iter().try_for_each(|hint| writeln!(out, "{} {hint}", paint(style::NOTE, "hint:")))
}

fn block(out: &mut impl Write, title: &str, text: &[u8]) -> io::Result<()> {
    writeln!(out, "\n{}", paint(style::STRONG, format!("{title}:")))?;
    if text.is_empty() {
        return writeln!(out, "  {}", paint(style::FAINT, "(nothing)"));
    }
    let text = escaped(text);
    let mut lines = text.lines();
    for line in lines.by_ref().take(LINES) {
        match line.char_indices().nth(WIDTH) {
            Some((cut, _)) => writeln!(out, "  {}…", &line[..cut])?,
            None => writeln!(out, "  {line}")?,
        }
    }
    match lines.count() {
        0 => Ok(()),
        more => {
            writeln!(out, "  {}", paint(style::FAINT, format!("… {}", counted(more, "more line"))))
        }
    }
}

/// The text with nothing in it that steers a terminal or hides from the eye.
pub fn escaped(bytes: &[u8]) -> String {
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

fn painted(verdict: Verdict, text: String) -> String {
    paint(if verdict == Verdict::Accepted { style::GOOD } else { style::BAD }, text)
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}
