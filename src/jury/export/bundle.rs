//! Pastes the library's own files into one Rust file that needs only `std`.

use itertools::Itertools;

use super::english;
use crate::problems::{Problem, Source, sources};

/// What edition 2021 added to the prelude, for judges that compile under 2018.
const PRELUDE: &str =
    "\nmod prelude {\npub use std::{convert::{TryFrom, TryInto}, iter::FromIterator};\n}\n";

/// One Rust file that solves `problem`, ready to submit.
///
/// It is ASCII and under 64 KB, and builds with Rust 1.75 or later under any edition from 2018.
///
/// ```
/// let source = lomber::jury::bundle(lomber::problems::named("misere").unwrap());
/// assert!(source.contains("fn main()") && source.len() < 64_000);
/// ```
pub fn bundle(problem: &dyn Problem) -> String {
    let main = concat!(include_str!("mains/solution.rs"), include_str!("mains/messages.rs"));
    assemble(problem, "A solution", main, &[])
}

/// A program with the problem's referee in it, under the given `main`.
pub(super) fn validator(problem: &dyn Problem, main: &str) -> String {
    let strict = Source { path: "problems/lenient", code: include_str!("mains/lenient.rs") };
    let referee = [sources::REFEREE, &[strict], problem.metadata().files.referee].concat();
    let main = [main, include_str!("mains/english.rs")].concat();
    let mut text = assemble(problem, "A validator", &main, &referee);
    paste(&english::function(&text), &mut text);
    text
}

fn assemble(problem: &dyn Problem, role: &str, main: &str, more: &[Source]) -> String {
    let (name, metadata) = (problem.name(), problem.metadata());
    let mut text = format!(
        "// {role} for \"{name}\", assembled from lomber {} (MIT OR Apache-2.0).\n\
         #![allow(dead_code, unused_imports, ambiguous_glob_reexports)]\n\n\
         use crate::problems::{name} as problem;\n",
        env!("CARGO_PKG_VERSION"),
    );
    paste(main, &mut text);
    text += PRELUDE;
    nest([sources::COMMON, metadata.files.solution, more].concat(), &mut text);
    text
}

/// Rebuilds the module tree. Each file is also re-exported whole by its folder, which stands in
/// for the `pub use` lines of the real `mod.rs`.
fn nest(mut files: Vec<Source>, text: &mut String) {
    files.sort_by_key(|file| file.path);
    let folder = |file: &Source| file.path.split_once('/').map(|(folder, _)| folder);
    for (folder, files) in &files.into_iter().chunk_by(folder) {
        if let Some(folder) = folder {
            let inside = |file: Source| Source { path: &file.path[folder.len() + 1..], ..file };
            *text += &format!("\npub mod {folder} {{\n");
            nest(files.map(inside).collect(), text);
            *text += &format!("}}\npub use self::{folder}::*;\n");
            continue;
        }
        for Source { path: name, code } in files {
            *text += &format!("\npub mod {name} {{\n");
            paste(code, text);
            *text += &format!("use crate::prelude::*;\n}}\npub use self::{name}::*;\n");
        }
    }
}

/// Drops blank lines and whole-line comments, and indents with tabs, for size. Escapes what is not
/// ASCII, since a judge's form may recode it; such signs stand only in literals, where the escape
/// means the same.
fn paste(code: &str, text: &mut String) {
    for line in code.lines() {
        let rest = line.trim_start();
        if rest.is_empty() || rest.starts_with("//") {
            continue;
        }
        text.extend(std::iter::repeat_n('\t', (line.len() - rest.len()) / 4));
        for sign in rest.chars() {
            if sign.is_ascii() { text.push(sign) } else { text.extend(sign.escape_unicode()) }
        }
        text.push('\n');
    }
}
