//! The marks of a class for a spreadsheet.

use std::io;

use itertools::{Itertools, chain};
use lomber::jury::{Class, Pupil};

use super::class::{all_groups, best_file, cause, hint, mark, needs_files, titled};
use crate::render::spreadsheet::{self, as_text};
use crate::terminal::say;

pub fn csv(class: &Class) -> io::Result<Vec<u8>> {
    spreadsheet::csv(if class.problems.len() == 1 { by_group(class) } else { by_problem(class) })
}

fn by_group(class: &Class) -> Vec<Vec<String>> {
    let (groups, has_files) = (all_groups(class, 0), needs_files(class));
    let head = [
        say!("jury-column-pupil"),
        say!("jury-column-language"),
        say!("jury-column-verdict"),
        say!("jury-column-points"),
    ];
    let tail = [say!("jury-column-cause"), say!("jury-column-hint")];
    let file = has_files.then(|| say!("jury-column-file"));
    let mut lines = vec![chain!(head, groups.iter().map(titled), tail, file).collect()];
    for row in &class.rows {
        let pupil = class.best(row, 0);
        let mut line = vec![as_text(&row.name), pupil.map_or("", |pupil| pupil.language).into()];
        if let Some(Ok(report)) = pupil.map(|pupil| &pupil.report) {
            line.extend([report.verdict().to_string(), report.score().to_string()]);
            line.extend(report.groups.iter().map(|group| group.score().to_string()));
        }
        line.resize(4 + groups.len(), String::new());
        let notes = [cause(pupil), hint(class, row, 0).unwrap_or_default()];
        line.extend(
            chain!(notes, has_files.then(|| best_file(class, row, 0))).map(|it| as_text(&it)),
        );
        lines.push(line);
    }
    lines
}

/// The marks and the total, and then each problem's file and cause.
fn by_problem(class: &Class) -> Vec<Vec<String>> {
    let notes = [say!("jury-column-file"), say!("jury-column-cause")];
    let head = chain!(
        [say!("jury-column-pupil")],
        class.problems.iter().map(|problem| problem.to_string()),
        [say!("jury-column-total")],
        class
            .problems
            .iter()
            .cartesian_product(&notes)
            .map(|(name, note)| format!("{name}: {note}")),
    );
    let lines = class.rows.iter().map(|row| {
        let problems = 0..class.problems.len();
        let marks = problems.clone().map(|at| mark(class.best(row, at).and_then(Pupil::score)));
        let notes = problems.flat_map(|at| [best_file(class, row, at), cause(class.best(row, at))]);
        let notes = notes.map(|note| as_text(&note));
        chain!([as_text(&row.name)], marks, [mark(class.total(row))], notes).collect()
    });
    chain!([head.collect()], lines).collect()
}
