//! What the name of one file or folder says: `Морозов_кубики - копия` is Морозов, on `dice`.

use std::ops::Range;

use itertools::Itertools;

/// The words by which pupils name each problem, and those that are surnames too.
const PROBLEMS: [(&str, &str, &str); 5] = [
    ("misere", "misere misère mizer мизер preferans преферанс", ""),
    ("tictactoe", "tictactoe tictac tic tac toe ttt xo krestiki noliki крестики нолики", ""),
    ("brackets", "brackets bracket restoring skobki скобки скобок восстановление", ""),
    ("dice", "dice dices cubes cube kubiki кубики развертки", "kubik кубик"),
    ("pursuit", "pursuit pogonya погоня преследование", "wolf hare volk zayac zayats волк заяц"),
];

/// The words that Windows, editors and pupils give to copies, attempts and projects.
const FILLERS: &str = "copy копия final финал итог new новый новая новое old старый старая старое \
    fix fixed исправлено исправленный исправленная исправленное version версия attempt try \
    попытка backup main source src solution solutions решение решения program программа project \
    проект console application app unit pch stdafx untitled безымянный folder папка task problem \
    задача задачи задание homework hw дз lesson урок работа работы test tests тест тесты reports \
    разбор debug release bin obj out";

const GROUPS: &str = "class group school grade класс группа школа лицей";

const SURNAME_ENDS: &str = "ов ев ин ын ова ева ина ына ский цкий ская цкая ко ук юк ян ых их ич \
    дзе швили ov ev ova eva kin kina sky skiy skaya enko";

/// How much a name is like a person's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// Nothing is left of it, as of `main` or `dice (2)`.
    Blank,
    /// `9Б`, a date or a number.
    Group,
    Word,
    Capitalised,
    Surname,
}

pub(super) struct Label {
    /// The name without its problems and fillers.
    pub name: String,
    /// The words of that, [`folded`].
    pub words: Vec<String>,
    pub kind: Kind,
    pub problems: Vec<&'static str>,
}

impl Label {
    /// `Волк` alone names a problem only if that is among the `expected`. With `None`, no word does.
    pub fn new(text: &str, expected: Option<&[&str]>) -> Label {
        let spans = spans(text);
        let words = spans.iter().map(|span| folded(&text[span.clone()])).collect_vec();
        let problem_of = |word: &String| {
            let expected = expected?;
            let named = PROBLEMS.iter().find(|(problem, own, shared)| {
                let is_meant = expected.contains(problem)
                    || words.iter().filter(|word| has(shared, word)).count() > 1;
                has(own, word) || has(shared, word) && is_meant
            });
            named.map(|&(problem, ..)| problem)
        };
        let problems = words.iter().map(problem_of).collect_vec();

        let mut is_dropped: Vec<bool> = Vec::new();
        for (at, (word, span)) in words.iter().zip(&spans).enumerate() {
            let (before, after) = (&text[..span.start], &text[span.end..]);
            let follows_dropped = is_dropped.last() == Some(&true);
            let leads_problem = problems.get(at + 1).is_some_and(Option::is_some);
            is_dropped.push(match word.as_str() {
                "and" | "the" | "и" | "i" => leads_problem && (follows_dropped || word == "the"),
                "of" => follows_dropped,
                "v" => after.starts_with(char::is_numeric),
                // `(2)` and `попытка 2` count attempts, but `user2` and `9Б` may be somebody else.
                _ if word.starts_with(char::is_numeric) => {
                    before.ends_with('(') && after.starts_with(')')
                        || follows_dropped && !after.starts_with(char::is_alphabetic)
                }
                _ => problems[at].is_some() || has(FILLERS, word),
            });
        }

        let runs = spans.iter().zip(&is_dropped).chunk_by(|&(_, &is_dropped)| is_dropped);
        let mut kept =
            runs.into_iter().filter(|(is_dropped, _)| !is_dropped).filter_map(|(_, run)| {
                let run =
                    run.map(|(span, _)| span.clone()).reduce(|all, next| all.start..next.end)?;
                Some(&text[run])
            });
        let name = if is_dropped.contains(&true) { kept.join(" ") } else { text.into() };
        let words = words.iter().zip(&is_dropped).filter(|&(_, is_dropped)| !is_dropped);
        let words = words.map(|(word, _)| word.clone()).collect_vec();
        let problems = problems.into_iter().flatten().unique().collect();
        Label {
            kind: kind(&name, &words, is_dropped.first() == Some(&false)),
            name,
            words,
            problems,
        }
    }
}

/// `leads` if the name is how the whole text starts.
fn kind(name: &str, words: &[String], leads: bool) -> Kind {
    let length = |word: &str| word.chars().count();
    let is_number = |word: &String| word.starts_with(char::is_numeric);
    let is_capitalised = |word: &str| {
        word.chars().next_tuple().is_some_and(|(a, b)| a.is_uppercase() && b.is_lowercase())
    };
    let is_surname = |(at, span): (usize, Range<usize>)| {
        let word = folded(&name[span.clone()]);
        let ends = SURNAME_ENDS.split_whitespace().any(|end| word.ends_with(end));
        // Not the last word of `Работы учеников`.
        ends && length(&word) > 4 && (at == 0 && leads || is_capitalised(&name[span]))
    };
    if words.is_empty() {
        Kind::Blank
    } else if spans(name).into_iter().enumerate().any(is_surname) {
        Kind::Surname
    } else if words.iter().any(|word| has(GROUPS, word))
        || words.iter().any(is_number) && words.iter().all(|it| is_number(it) || length(it) < 3)
    {
        Kind::Group
    } else if is_capitalised(name) {
        Kind::Capitalised
    } else {
        Kind::Word
    }
}

/// Where the words and the numbers are. `TicTac2` has three.
fn spans(text: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    let mut last = ' ';
    for (at, sign) in text.char_indices() {
        let end = at + sign.len_utf8();
        // A Mac writes й and ё as a letter and an accent.
        let is_accent = ('\u{300}'..='\u{36f}').contains(&sign);
        let goes_on = last.is_numeric() && sign.is_numeric()
            || last.is_alphabetic()
                && sign.is_alphabetic()
                && !(last.is_lowercase() && sign.is_uppercase());
        match spans.last_mut() {
            Some(span) if goes_on || is_accent => span.end = end,
            _ if sign.is_alphanumeric() => spans.push(at..end),
            _ => {}
        }
        last = if is_accent { last } else { sign };
    }
    spans
}

/// A name as a class register compares it. Unicode has ё after я.
pub(super) fn folded(name: &str) -> String {
    let name = name.to_lowercase().replace("и\u{306}", "й").replace("e\u{300}", "è");
    name.replace('ё', "е").replace('\u{308}', "")
}

fn has(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}
