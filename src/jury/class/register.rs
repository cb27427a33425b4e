//! Whose each file is, and for which problem, as far as its path tells.
//!
//! The pupil is the first name along the path that is not a group's, and the problem is the last
//! one named. Files share a row only if their paths say that they are one pupil's.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::label::{Kind, Label, folded};
use crate::jury::toolchain::Toolchain;
use crate::text::{Message, message};

/// A source file, or a folder with none.
pub(super) struct Entry {
    /// From the class's folder.
    pub path: PathBuf,
    pub is_folder: bool,
    /// The parts of the path that are not blank, each with its place in the path.
    labels: Vec<(usize, Label)>,
    problems: Vec<&'static str>,
}

/// A pupil, as one path shows him.
pub(super) struct Owner {
    /// The same for all his files, and in the order of a register.
    pub key: Vec<String>,
    pub name: String,
    /// With the groups that he is in, to tell him from a namesake.
    pub full_name: String,
    /// His own folder, if the entry is in one.
    pub folder: Option<PathBuf>,
    pub kind: Kind,
    /// A folder that was taken for a group, though it may be one pupil's.
    pub doubt: Option<String>,
}

impl Entry {
    pub fn new(path: PathBuf, is_folder: bool, expected: &[&str]) -> Entry {
        let mut bare = path.clone();
        // With extensions hidden, Notepad saves `dice.py.py`.
        while !is_folder && Toolchain::of(&bare).is_ok() {
            bare.set_extension("");
        }
        let (mut labels, mut problems) = (Vec::new(), Vec::new());
        for (at, part) in bare.iter().collect_vec().into_iter().enumerate().rev() {
            let part = part.to_string_lossy();
            let mut label = Label::new(&part, Some(expected));
            if problems.is_empty() {
                problems = label.problems.clone();
            } else if label.problems.iter().all(|problem| !problems.contains(problem)) {
                // `Заяц/dice.py` is a pupil's, whatever his name.
                label = Label::new(&part, None);
            }
            labels.extend((label.kind != Kind::Blank).then_some((at, label)));
        }
        labels.reverse();
        Entry { path, is_folder, labels, problems }
    }

    /// Its problem's place among the `expected`, or why it has none.
    pub fn problem(&self, expected: &[&str]) -> Result<usize, Message> {
        let named = expected.iter().positions(|problem| self.problems.contains(problem));
        match (named.exactly_one(), &self.problems[..]) {
            (Ok(at), _) => Ok(at),
            (_, []) if expected.len() == 1 => Ok(0),
            (_, [_]) => Err(message!("jury-class-other-problem")),
            _ => Err(message!("jury-class-which-problem")),
        }
    }

    /// `None` if the path has no name in it.
    pub fn owner(&self, all: &[Entry]) -> Option<Owner> {
        let (mut last, mut doubt) = (self.labels.len().checked_sub(1)?, None);
        for (at, (_, label)) in self.labels[..last].iter().enumerate() {
            if label.kind == Kind::Group {
                continue;
            }
            let members = self.members(at, all);
            let surnames = members.iter().filter(|member| member.kind == Kind::Surname).count();
            let has_surname = label.kind == Kind::Surname;
            if surnames < 2 && (has_surname || surnames == 0 && members.len() < 2) {
                last = at;
                break;
            }
            doubt = doubt.or((surnames == 0).then(|| label.name.clone()));
        }
        let labels = self.labels[..=last].iter().map(|(_, label)| label);
        let (place, own) = &self.labels[last];
        let full_name = labels.clone().map(|label| &label.name).join("/");
        let is_in_folder = self.is_folder || place + 1 < self.path.iter().count();
        Some(Owner {
            key: labels.map(|label| label.words.join(" ")).collect(),
            name: if own.kind == Kind::Group { full_name.clone() } else { own.name.clone() },
            full_name,
            folder: is_in_folder.then(|| self.path.iter().take(place + 1).collect()),
            kind: own.kind,
            doubt,
        })
    }

    /// The different names, within the folder of label `at`, that may be other people's.
    fn members<'a>(&self, at: usize, all: &'a [Entry]) -> Vec<&'a Label> {
        let own = &self.labels[at].1.words;
        let members = all.iter().filter_map(|other| {
            let (outer, inner) = other.labels.split_at_checked(at + 1)?;
            let is_within = outer.iter().zip(&self.labels).all(|(a, b)| a.1.words == b.1.words);
            let (place, label) = inner.iter().find(|(_, label)| label.kind != Kind::Group)?;
            let is_folder = place + 1 < other.path.iter().count();
            let is_name = is_folder || label.kind >= Kind::Capitalised;
            let is_own = own.iter().any(|word| label.words.first() == Some(word));
            (is_within && is_name && !is_own).then_some(label)
        });
        members.unique_by(|label| &label.words).collect()
    }
}

impl Owner {
    /// The owner of one file and no other, named by its path.
    pub fn of_file(path: &Path) -> Owner {
        let name = path.with_extension("").iter().map(|part| part.to_string_lossy()).join("/");
        let key = vec![folded(&name), path.to_string_lossy().into()];
        Owner { key, full_name: name.clone(), name, folder: None, kind: Kind::Blank, doubt: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each path, as `pupil: problem`, with `?` for what is not known and `!` for a doubt.
    fn read(problems: &[&str], paths: &[&str]) -> Vec<String> {
        let all = paths.iter().map(|path| Entry::new(path.into(), false, problems)).collect_vec();
        let owners = all.iter().map(|entry| entry.owner(&all)).collect_vec();
        let shown = all.iter().zip(&owners).map(|(entry, owner)| {
            // One key is one row, which has the first file's name.
            let first = |owner: &Owner| owners.iter().flatten().find(|it| it.key == owner.key);
            let owner = owner.as_ref().and_then(first);
            let doubt = if owner.is_some_and(|owner| owner.doubt.is_some()) { "!" } else { "" };
            let name = owner.map_or("?", |owner| &owner.full_name);
            format!("{name}{doubt}: {}", entry.problem(problems).map_or("?", |at| problems[at]))
        });
        shown.collect()
    }

    #[test]
    fn copies_and_projects_are_one_pupils() {
        let paths = [
            "Морозов.py",
            "Морозов (2).py",
            "морозов(1).PY",
            "Морозов - копия.py",
            "Морозов — копия (3).cpp",
            "Морозов - Copy - Copy.py",
            "Морозов copy 2.py",
            "Копия (2) Морозов.pas",
            "Copy of Морозов.py",
            "Морозов.py.py",
            "Морозов_v2.py",
            "Морозов попытка 2.py",
            "Морозов_кубики_final.py",
            "МорозовDice.java",
            "Морозов/a.py",
            "Морозов/Быстрый.py",
            "Морозов/Петров.py",
            "Морозов/Морозов Иван.py",
            "Морозов - копия/ConsoleApplication1/ConsoleApplication1/Source.cpp",
            "Кубики/Морозов/1.py",
            "Новая папка (2)/Морозов/src/main/java/ru/school/Main.java",
        ];
        assert_eq!(read(&["dice"], &paths), vec!["Морозов: dice"; paths.len()]);
        assert_eq!(
            read(&["dice"], &["Ёжик Май.py", "Е\u{308}жик_Маи\u{306}.c"]),
            ["Ёжик Май: dice"; 2]
        );
    }

    #[test]
    fn different_pupils_never_share_a_row() {
        for paths in [
            ["Морозов.py", "Морозова.py"],
            ["Иванов И.py", "Иванов А.py"],
            ["user1.py", "user2.py"],
            ["9А/Иванов.py", "9Б/Иванов.py"],
            ["9Б/ann.py", "9Б/bob.py"],
            ["9Б/01/dice.py", "9Б/02/dice.py"],
            ["Кружок/Иванов.py", "Кружок/Ли.py"],
            ["Работы учеников/Маша/dice.py", "Работы учеников/Петя/dice.py"],
            ["Смирнова/9Б/Иванов/dice.py", "Смирнова/9Б/Петров/dice.py"],
            ["spring/ann/dice.py", "spring/bob/dice.py"],
            ["Волк.py", "Заяц.py"],
        ] {
            let rows = read(&["dice"], &paths);
            assert!(rows[0] != rows[1] && !rows.concat().contains('?'), "{rows:?}");
        }
        let rows = read(&["dice"], &["Club/Ann.py", "Club/Bob.py", "Eve/fast.py", "Eve/slow.py"]);
        assert_eq!(rows, ["Club/Ann!: dice", "Club/Bob!: dice", "Eve: dice", "Eve: dice"]);
    }

    #[test]
    fn a_problem_is_named_in_either_language_or_not_at_all() {
        let (paths, rows): (Vec<_>, Vec<_>) = [
            ("Волков/Волк и Заяц.pas", "Волков: pursuit"),
            ("Волков/the_wolf_and_the_hare2.py", "Волков: pursuit"),
            ("Волков/Крестики-нолики/main.cpp", "Волков: tictactoe"),
            ("Волков/TicTacToe.java", "Волков: tictactoe"),
            ("dice/Кубиков.py", "Кубиков: dice"),
            ("Иванов И. кубики.py", "Иванов И: dice"),
            ("Заяц/kubiki.py", "Заяц: dice"),
            ("Заяц/скобки.py", "Заяц: ?"),
            ("Волков/main.py", "Волков: ?"),
            ("Заяц_кубики.py", "?: ?"),
            ("dice (2).py", "?: dice"),
        ]
        .into_iter()
        .unzip();
        assert_eq!(read(&["dice", "pursuit", "tictactoe"], &paths), rows);
    }
}
