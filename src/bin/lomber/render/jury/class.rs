//! The marks of a class in the terminal, and a report for each pupil.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use itertools::Itertools;
use lomber::jury::{Class, GroupReport, Pupil, Report, Row, Verdict};

use super::{cut, failure, groups, listed, painted, score, stderr};
use crate::render::spreadsheet::one_line;
use crate::render::table;
use crate::terminal::style::{self, paint};
use crate::terminal::{say, shown};

/// How much of a cause the table shows.
const CAUSE_WIDTH: usize = 100;
/// How many of the files that are not source files it names.
const SKIPPED: usize = 10;
/// In place of the mark of a program that could not be judged, or is not there.
const DASH: &str = "—";

/// A table for each problem, what was left out, and the totals if there are several problems.
pub fn tables(out: &mut impl Write, class: &Class) -> io::Result<()> {
    if let [_] = class.problems[..] {
        table(out, class, 0)?;
        left_out(out, class)?;
        return solved(out, class, 0);
    }
    for (at, problem) in class.problems.iter().enumerate() {
        writeln!(out, "{}", paint(style::STRONG, problem))?;
        table(out, class, at)?;
        solved(out, class, at)?;
        writeln!(out)?;
    }
    totals(out, class)?;
    left_out(out, class)
}

fn table(out: &mut impl Write, class: &Class, problem: usize) -> io::Result<()> {
    let head = [
        say!("jury-column-pupil"),
        say!("jury-column-language"),
        say!("jury-column-verdict"),
        say!("jury-column-points"),
        spaced((1..=all_groups(class, problem).len()).map(|number| format!("#{number}"))),
        say!("jury-column-file"),
        say!("jury-column-cause"),
    ];
    let rows = class.rows.iter().map(|row| {
        let pupil = class.best(row, problem);
        let [verdict, score, by_group] = match pupil.map(|pupil| &pupil.report) {
            Some(Ok(report)) => [
                painted(report.verdict(), report.verdict()),
                report.score().to_string(),
                spaced(report.groups.iter().map(|group| group.score().to_string())),
            ],
            _ => [DASH, DASH, ""].map(String::from),
        };
        let language = pupil.map_or("", |pupil| pupil.language).into();
        let file = one_line(&best_file(class, row, problem));
        let cause = cut(&one_line(&cause(pupil)), CAUSE_WIDTH);
        [one_line(&row.name), language, verdict, score, by_group, file, cause]
    });
    let rows = [head.map(|cell| paint(style::FAINT, cell))].into_iter().chain(rows);
    let lines = match needs_files(class) {
        true => table::lines("<<<><<<", &rows.collect_vec()),
        false => table::lines(
            "<<<><<",
            &rows.map(|[a, b, c, d, e, _, g]| [a, b, c, d, e, g]).collect_vec(),
        ),
    };
    writeln!(out, "{}\n", lines.join("\n"))?;
    legend(out, class, problem)?;
    hints(out, class, problem)
}

fn spaced(cells: impl Iterator<Item = String>) -> String {
    cells.map(|cell| format!("{cell:>2}")).join(" ")
}

fn solved(out: &mut impl Write, class: &Class, problem: usize) -> io::Result<()> {
    let solved = marked(class, problem).filter(|(_, report)| report.failure.is_none()).count();
    writeln!(out, "{}", say!("jury-class-solved", solved, count = class.rows.len()))
}

fn totals(out: &mut impl Write, class: &Class) -> io::Result<()> {
    let head = [say!("jury-column-pupil"), class.problems.join("  "), say!("jury-column-total")];
    let rows = class.rows.iter().map(|row| {
        let mut marks = class.problems.iter().enumerate().map(|(at, problem)| {
            format!("{:>1$}", mark(class.best(row, at).and_then(Pupil::score)), problem.len())
        });
        [one_line(&row.name), marks.join("  "), mark(class.total(row))]
    });
    let rows = [head.map(|cell| paint(style::FAINT, cell))].into_iter().chain(rows).collect_vec();
    writeln!(out, "{}", table::lines("<<>", &rows).join("\n"))
}

pub(super) fn mark(score: Option<u32>) -> String {
    score.map_or(DASH.into(), |score| score.to_string())
}

/// What the groups' numbers stand for, and each language's limits.
fn legend(out: &mut impl Write, class: &Class, problem: usize) -> io::Result<()> {
    if marked(class, problem).next().is_none() {
        return Ok(());
    }
    let groups = (1..).zip(all_groups(class, problem));
    let groups = groups.map(|(at, group)| format!("#{at} {}", titled(group))).join(", ");
    writeln!(out, "{}", say!("jury-class-groups", groups))?;
    let limits = marked(class, problem);
    let limits = limits.map(|(pupil, report)| (shown(report.limits.message()), pupil.language));
    let mut limits = grouped(limits.sorted_by_key(|&(_, language)| language).dedup())
        .map(|(limits, languages)| format!("{languages} — {limits}"));
    writeln!(out, "{}", say!("jury-limits", limits = limits.join("; ")))
}

/// Each hint once, after the names of all whom it concerns.
fn hints(out: &mut impl Write, class: &Class, problem: usize) -> io::Result<()> {
    let hints = class.rows.iter().filter_map(|row| Some((hint(class, row, problem)?, &*row.name)));
    grouped(hints).try_for_each(|(hint, names)| {
        writeln!(out, "{} {}", paint(style::NOTE, one_line(&names) + ":"), one_line(&hint))
    })
}

/// The files that were not marked and why, and the doubts about the rows.
fn left_out(out: &mut impl Write, class: &Class) -> io::Result<()> {
    let mut notes = class.doubts.iter().cloned().map(shown).collect_vec();
    let unmarked =
        class.unmarked.iter().map(|(path, why)| (shown(why.clone()), file_name(class, path)));
    notes.extend(grouped(unmarked).map(|(why, files)| say!("jury-class-unmarked", why, files)));
    let skipped =
        class.skipped.iter().filter(|&path| class.unmarked.iter().all(|it| it.0 != *path));
    let skipped = skipped.map(|path| file_name(class, path)).collect_vec();
    if !skipped.is_empty() {
        let more = skipped.len().saturating_sub(SKIPPED);
        notes.push(say!(
            "jury-class-skipped",
            files = skipped.iter().take(SKIPPED).join(", "),
            more
        ));
    }
    notes.iter().try_for_each(|note| writeln!(out, "{}", paint(style::NOTE, one_line(note))))
}

/// Each text once, in order, with a list of the names that go with it.
fn grouped(
    pairs: impl Iterator<Item = (String, impl Display)>,
) -> impl Iterator<Item = (String, String)> {
    let mut lists: Vec<(String, String)> = Vec::new();
    for (text, name) in pairs {
        match lists.iter_mut().find(|(known, _)| *known == text) {
            Some((_, names)) => *names += &format!(", {name}"),
            None => lists.push((text, name.to_string())),
        }
    }
    lists.into_iter()
}

/// All that one pupil is told, but for the explanation.
pub fn report(out: &mut impl Write, class: &Class, pupil: &Pupil) -> io::Result<()> {
    let file = one_line(&file_name(class, &pupil.path));
    let Ok(report) = &pupil.report else { return writeln!(out, "{file}: {}", cause(Some(pupil))) };
    writeln!(out, "{file}: {}", score(report))?;
    if report.verdict() != Verdict::CompileError {
        writeln!(out)?;
        groups(out, report)?;
        if pupil.smallest.is_some() {
            writeln!(out, "\n{}", say!("jury-class-smallest"))?;
        }
    }
    pupil.smallest.iter().try_for_each(|smallest| failure(out, smallest))
}

/// What `command` has `printed`.
pub fn explanation(out: &mut impl Write, command: &str, printed: &[u8]) -> io::Result<()> {
    writeln!(out, "\n{}\n", say!("jury-class-explanation", command))?;
    out.write_all(printed)
}

/// In a line: why a pupil has no marks, or failed, or what was forgiven.
pub(super) fn cause(pupil: Option<&Pupil>) -> String {
    let report = match pupil.map(|pupil| &pupil.report) {
        Some(Ok(report)) => report,
        Some(Err(why)) => return shown(why.clone()),
        None => return say!("jury-class-no-file"),
    };
    match &report.failure {
        None if report.forgiven.is_empty() => String::new(),
        None => say!("jury-class-forgiven", lapses = listed(&report.forgiven)),
        Some(failure)
            if matches!(failure.verdict, Verdict::CompileError | Verdict::RuntimeError) =>
        {
            // The compiler's or the interpreter's own line says more than an exit code.
            let names_error = |line: &&str| {
                ["error:", "fatal:", "exception"]
                    .iter()
                    .any(|word| line.to_lowercase().contains(word))
            };
            stderr(failure).lines().find(names_error).unwrap_or(&failure.reason).trim().into()
        }
        Some(failure) => failure.reason.clone(),
    }
}

/// For a pupil who has failed: an attempt of his that could not be judged, or else the jury's hint.
pub(super) fn hint(class: &Class, row: &Row, problem: usize) -> Option<String> {
    let failure = class.best(row, problem)?.report.as_ref().ok()?.failure.as_ref()?;
    let unjudged = row.attempts[problem].iter().map(|&at| &class.pupils[at]).find_map(|pupil| {
        let why = pupil.report.as_ref().err()?.clone();
        Some(say!("jury-class-unjudged", file = file_name(class, &pupil.path), why))
    });
    unjudged.or_else(|| failure.hint.clone())
}

/// The best attempts that have marks.
fn marked(class: &Class, problem: usize) -> impl Iterator<Item = (&Pupil, &Report)> {
    let best = class.rows.iter().filter_map(move |row| class.best(row, problem));
    best.filter_map(|pupil| Some((pupil, pupil.report.as_ref().ok()?)))
}

/// Every report on a problem has the same groups.
pub(super) fn all_groups(class: &Class, problem: usize) -> &[GroupReport] {
    marked(class, problem).next().map_or(&[], |(_, report)| &report.groups)
}

/// `examples (10)`.
pub(super) fn titled(group: &GroupReport) -> String {
    format!("{} ({})", shown(group.title.clone()), group.points)
}

/// Whether the rows' names alone would not tell which files earned the marks.
pub(super) fn needs_files(class: &Class) -> bool {
    let is_plain = |row: &Row| match row.attempts.concat()[..] {
        [at] => class.pupils[at].path.with_extension("") == class.folder.join(&row.name),
        _ => false,
    };
    !class.rows.iter().all(is_plain)
}

/// `Морозов (2).py, the best of 3`.
pub(super) fn best_file(class: &Class, row: &Row, problem: usize) -> String {
    let Some(pupil) = class.best(row, problem) else { return String::new() };
    let (file, count) = (file_name(class, &pupil.path), row.attempts[problem].len());
    if count == 1 { file } else { say!("jury-class-best-of", file, count) }
}

/// A path from the class's folder, with `/` on every system.
pub fn file_name(class: &Class, path: &Path) -> String {
    let path = path.strip_prefix(&class.folder).unwrap_or(path);
    path.iter().map(|part| part.to_string_lossy()).join("/")
}
