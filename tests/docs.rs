//! The README and the docs show what the program really prints.
//!
//! In a `console` block, a line that starts with `$ ` is run by `sh`, and the lines after it are its
//! output. A line `...` stands for any lines. A page named `*.ru.md` runs with `LOMBER_LANG=ru`,
//! which stands for a Russian system.
#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::common::{BINARY, answer};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain(["README.md", "README.ru.md"].map(|name| root().join(name)))
        .collect()
}

/// Each command on a page, with the lines shown after it.
fn transcripts(page: &str) -> Vec<(&str, Vec<&str>)> {
    let mut transcripts: Vec<(&str, Vec<&str>)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.split("```").next().unwrap().lines() {
            match line.strip_prefix("$ ") {
                Some(command) => transcripts.push((command, Vec::new())),
                None => transcripts.last_mut().unwrap().1.push(line),
            }
        }
    }
    transcripts
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["...", rest @ ..], _) => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        ([line, shown @ ..], [same, printed @ ..]) => {
            *line == same.trim_end() && matches(shown, printed)
        }
        _ => shown.is_empty() && printed.is_empty(),
    }
}

/// Runs `command` in `folder`, with this build of lomber on the path.
fn run(folder: &Path, command: &str, language: &str) -> String {
    let path =
        format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1\n{command}")]).current_dir(folder).env("PATH", path);
    shell.env("LOMBER_LANG", language);
    let output = shell.env_remove("CLICOLOR_FORCE").stdin(Stdio::null()).output().unwrap();
    String::from_utf8(output.stdout).unwrap().replace('\u{a0}', " ")
}

#[test]
fn every_shown_command_prints_what_is_shown() {
    let mut commands = 0;
    for page in pages() {
        // A page may write files, so it gets a folder of its own.
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(root().join("examples"), folder.path().join("examples"))
            .unwrap();
        for (command, shown) in
            transcripts(&fs::read_to_string(&page).unwrap().replace('\u{a0}', " "))
        {
            let is_russian = page.to_string_lossy().ends_with(".ru.md");
            let printed = run(folder.path(), command, if is_russian { "ru" } else { "en" });
            let lines: Vec<&str> = printed.lines().collect();
            assert!(matches(&shown, &lines), "{}: `{command}` prints\n{printed}", page.display());
            commands += 1;
        }
    }
    assert!(commands > 20);
}

fn has_heading(page: &Path, anchor: &str) -> bool {
    let is_dropped = |sign: char| !sign.is_alphanumeric() && sign != '-';
    fs::read_to_string(page).unwrap().lines().filter(|line| line.starts_with('#')).any(|line| {
        let words = line.trim_start_matches(['#', ' ']).to_lowercase();
        words.replace(' ', "-").replace(is_dropped, "") == anchor
    })
}

#[test]
fn every_link_leads_to_a_file_or_a_heading() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let found = target.exists() && (anchor.is_empty() || has_heading(&target, anchor));
            assert!(found, "{}: {link}", page.display());
        }
    }
}

#[test]
fn every_command_has_an_example_and_a_man_page() {
    let mut pending = vec![Vec::<String>::new()];
    while let Some(command) = pending.pop() {
        let words: Vec<&str> = command.iter().map(String::as_str).collect();
        let help = answer(&[&words[..], &["--help"]].concat(), "");
        let examples = help.split_once("\nExample").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("lomber {}", words.join(" "))), "{command:?}");
        assert!(answer(&[&["man"], &words[..]].concat(), "").contains(".SH SYNOPSIS"));

        let listed = help.split_once("Commands:\n").map_or("", |(_, listed)| listed);
        let names = listed
            .lines()
            .take_while(|line| !line.is_empty())
            .filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        pending.extend(
            names
                .filter(|name| !["", "help"].contains(name))
                .map(|name| [&command[..], &[name.into()]].concat()),
        );
    }
    assert!(answer(&["completions", "bash"], "").contains("--hidden-discard"));
}
