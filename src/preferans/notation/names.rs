//! Players' names in a text.

use super::prose;
use super::seats::{Name, Seat};
use super::signs::mark;
use super::words::{Keyword, keyword, starts_note, word};
use crate::preferans::model::Player;
use crate::text::{Span, is_separator};

/// The seat, letter, number or turn that `text` starts with, and what is left.
pub(super) fn name(text: Span<'_>) -> Option<(Name, Span<'_>)> {
    match keyword(text.text()) {
        Some((Keyword::Player, length)) => {
            let rest = text.after(length).skipping(|sign| is_separator(sign) || sign == '№');
            bare_name(rest).filter(|_| !is_letter(rest))
        }
        _ => bare_name(text),
    }
}

fn bare_name(text: Span<'_>) -> Option<(Name, Span<'_>)> {
    if let Some((keyword, length)) = keyword(text.text()) {
        let Keyword::Name(name) = keyword else { return None };
        let rest = text.after(length);
        let possessive = ["'s", "’s"].into_iter().find(|ending| rest.text().starts_with(ending));
        return Some((name, rest.after(possessive.map_or(0, str::len))));
    }
    let letter = word(text.text());
    let (name, rest) = match text.text().as_bytes().first()? {
        digit @ b'1'..=b'3' => (Name::Number(Player::from_number(digit - b'0')?), text.after(1)),
        _ => (Name::Seat(Seat::of_letter(letter)?), text.after(letter.len())),
    };
    let ends_token = |sign| is_separator(sign) || mark(sign).is_some() || ":.)".contains(sign);
    // The `в` of `играет в светлую` is not East.
    let next = rest.text().trim_start();
    let is_preposition =
        matches!(letter, "в" | "с") && !starts_note(next) && word(next).chars().count() > 2;
    (rest.text().chars().next().is_none_or(ends_token) && !is_preposition).then_some((name, rest))
}

fn is_letter(text: Span<'_>) -> bool {
    Seat::of_letter(word(text.text())).is_some() && keyword(text.text()).is_none()
}

/// Whether this letter of a seat is also a sign: `S` and `С` are suits, and `В` is the jack.
pub(super) fn is_also_sign(letter: &str) -> bool {
    matches!(letter, "S" | "s" | "С" | "с" | "В" | "в")
}

/// The names in `text`, if it has up to three different ones and nothing else.
pub(super) fn row(text: Span<'_>) -> Option<Vec<(Name, Span<'_>)>> {
    let is_border = |sign| is_separator(sign) || matches!(sign, '|' | ':');
    let (mut names, mut next) = (Vec::new(), text.skipping(is_border));
    while !next.text().is_empty() {
        let (name, rest) = name(next)?;
        if names.len() == 3 || names.iter().any(|&(other, _)| other == name) {
            return None;
        }
        names.push((name, next.up_to(rest)));
        next = rest.skipping(is_border);
    }
    Some(names)
}

/// A line of three names that head columns, perhaps after a corner cell: `Масть,Запад,Восток,Юг`.
pub(super) fn heading(text: Span<'_>) -> Option<Vec<(Name, Span<'_>)>> {
    prose::past_corner(text).filter_map(row).find(|names| names.len() == 3)
}

/// What follows a hand's name and its `:`, `.` or `)`.
pub(super) fn after_label(rest: Span<'_>) -> Span<'_> {
    rest.after(usize::from(rest.text().starts_with([':', '.', ')'])))
}
