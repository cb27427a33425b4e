//! The marks of a class: a table, a spreadsheet, and a report for each pupil.

use std::io::{self, Write};
use std::path::Path;

use itertools::Itertools;
use lomber::jury::{Class, GroupReport, Pupil, Report, Verdict};

use super::{cut, failure, groups, listed, painted, score, stderr};
use crate::render::spreadsheet::{self, as_text, one_line};
use crate::render::table;
use crate::terminal::style::{self, paint};
use crate::terminal::{say, shown};

/// How much of a cause the table shows.
const CAUSE_WIDTH: usize = 100;

pub fn table(out: &mut impl Write, class: &Class) -> io::Result<()> {
    let head = [
        say!("jury-column-pupil"),
        say!("jury-column-language"),
        say!("jury-column-verdict"),
        say!("jury-column-points"),
        spaced((1..=all_groups(class).len()).map(|number| format!("#{number}"))),
        say!("jury-column-cause"),
    ];
    let rows = class.pupils.iter().map(|pupil| {
        let [verdict, score, by_group] = match &pupil.report {
            Ok(report) => [
                painted(report.verdict(), report.verdict()),
                report.score().to_string(),
                spaced(report.groups.iter().map(|group| group.score().to_string())),
            ],
            Err(_) => ["—", "—", ""].map(String::from),
        };
        let cause = cut(&one_line(&cause(pupil)), CAUSE_WIDTH);
        [one_line(&pupil.name), pupil.language.into(), verdict, score, by_group, cause]
    });
    let rows = [head.map(|cell| paint(style::FAINT, cell))].into_iter().chain(rows).collect_vec();
    writeln!(out, "{}\n", table::lines("<<<><<", &rows).join("\n"))?;
    legend(out, class)?;
    hints(out, class)?;
    if !class.skipped.is_empty() {
        let files = class.skipped.iter().map(|path| one_line(&file_name(path))).join(", ");
        writeln!(out, "{}", paint(style::NOTE, say!("jury-class-skipped", files)))?;
    }
    let solved = marked(class).filter(|(_, report)| report.failure.is_none()).count();
    writeln!(out, "{}", say!("jury-class-solved", solved, count = class.pupils.len()))
}

fn spaced(cells: impl Iterator<Item = String>) -> String {
    cells.map(|cell| format!("{cell:>2}")).join(" ")
}

/// What the groups' numbers stand for, and each language's limits.
fn legend(out: &mut impl Write, class: &Class) -> io::Result<()> {
    if marked(class).next().is_none() {
        return Ok(());
    }
    let mut groups =
        (1..).zip(all_groups(class)).map(|(at, group)| format!("#{at} {}", titled(group)));
    writeln!(out, "{}", say!("jury-class-groups", groups = groups.join(", ")))?;
    let limits =
        marked(class).map(|(pupil, report)| (shown(report.limits.message()), pupil.language));
    let mut limits = grouped(limits.sorted_by_key(|&(_, language)| language).dedup())
        .map(|(limits, languages)| format!("{languages} — {limits}"));
    writeln!(out, "{}", say!("jury-limits", limits = limits.join("; ")))
}

/// Each hint once, after the names of all whom it concerns.
fn hints(out: &mut impl Write, class: &Class) -> io::Result<()> {
    let hints = class.pupils.iter().filter_map(|pupil| Some((hint(pupil)?.into(), &*pupil.name)));
    grouped(hints).try_for_each(|(hint, names)| {
        writeln!(out, "{} {hint}", paint(style::NOTE, one_line(&names) + ":"))
    })
}

/// Each text once, in order, with a list of the names that go with it.
fn grouped<'a>(
    pairs: impl Iterator<Item = (String, &'a str)>,
) -> impl Iterator<Item = (String, String)> {
    let mut lists: Vec<(String, String)> = Vec::new();
    for (text, name) in pairs {
        match lists.iter_mut().find(|(known, _)| *known == text) {
            Some((_, names)) => *names += &format!(", {name}"),
            None => lists.push((text, name.into())),
        }
    }
    lists.into_iter()
}

/// The table for a spreadsheet.
pub fn csv(class: &Class) -> io::Result<Vec<u8>> {
    let groups = all_groups(class);
    let head = [
        say!("jury-column-pupil"),
        say!("jury-column-language"),
        say!("jury-column-verdict"),
        say!("jury-column-points"),
    ];
    let tail = [say!("jury-column-cause"), say!("jury-column-hint")];
    let mut rows = vec![head.into_iter().chain(groups.iter().map(titled)).chain(tail).collect()];
    for pupil in &class.pupils {
        let mut row = vec![as_text(&pupil.name), pupil.language.into()];
        if let Ok(report) = &pupil.report {
            row.extend([report.verdict().to_string(), report.score().to_string()]);
            row.extend(report.groups.iter().map(|group| group.score().to_string()));
        }
        row.resize(4 + groups.len(), String::new());
        row.extend([&cause(pupil), hint(pupil).unwrap_or_default()].map(as_text));
        rows.push(row);
    }
    spreadsheet::csv(rows)
}

/// All that one pupil is told, but for the explanation.
pub fn report(out: &mut impl Write, pupil: &Pupil) -> io::Result<()> {
    let file = one_line(&file_name(&pupil.path));
    let Ok(report) = &pupil.report else { return writeln!(out, "{file}: {}", cause(pupil)) };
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
fn cause(pupil: &Pupil) -> String {
    let report = match &pupil.report {
        Ok(report) => report,
        Err(why) => return shown(why.clone()),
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

fn hint(pupil: &Pupil) -> Option<&str> {
    pupil.report.as_ref().ok()?.failure.as_ref()?.hint.as_deref()
}

fn marked(class: &Class) -> impl Iterator<Item = (&Pupil, &Report)> {
    class.pupils.iter().filter_map(|pupil| Some((pupil, pupil.report.as_ref().ok()?)))
}

/// Every report has the same groups.
fn all_groups(class: &Class) -> &[GroupReport] {
    marked(class).next().map_or(&[], |(_, report)| &report.groups)
}

/// `examples (10)`.
fn titled(group: &GroupReport) -> String {
    format!("{} ({})", shown(group.title.clone()), group.points)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
