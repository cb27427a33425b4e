//! Players' names in a text.

use super::prose;
use super::seats::{Name, Seat};
use super::signs::mark;
use super::words::{Keyword, keyword, word};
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
    if let Some((Keyword::Name(name), length)) = keyword(text.text()) {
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
    rest.text().chars().next().is_none_or(ends_token).then_some((name, rest))
}

fn is_letter(text: Span<'_>) -> bool {
    Seat::of_letter(word(text.text())).is_some() && keyword(text.text()).is_none()
}

/// Whether this letter of a seat is also a sign: `S` and `С` are suits, and `В` is the jack.
pub(super) fn is_also_sign(letter: &str) -> bool {
    matches!(letter, "S" | "s" | "С" | "с" | "В" | "в")
}

/// A line of three names that head columns, perhaps after a corner cell: `Масть,Запад,Восток,Юг`.
pub(super) fn heading(text: Span<'_>) -> Option<[(Name, Span<'_>); 3]> {
    prose::past_corner(text).find_map(|mut rest| {
        let is_border = |sign| is_separator(sign) || sign == '|';
        let mut next = || {
            let start = rest.skipping(is_border);
            let (name, after) = name(start)?;
            rest = after;
            Some((name, start.up_to(after)))
        };
        let names @ [(a, _), (b, _), (c, _)] = [next()?, next()?, next()?];
        (a != b && b != c && a != c && rest.text().chars().all(is_border)).then_some(names)
    })
}

/// What follows a hand's name and its `:`, `.` or `)`.
pub(super) fn after_label(rest: Span<'_>) -> Span<'_> {
    rest.after(usize::from(rest.text().starts_with([':', '.', ')'])))
}
