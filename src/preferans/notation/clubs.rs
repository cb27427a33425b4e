//! A `Т` is the ace or the letter of clubs (трефы); how the other suits are written tells which.

use super::cells::CardRun;
use super::signs::{CardSign, Gap};
use super::words::Meaning;
use crate::preferans::model::Suit;

/// How a suit's letter is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Look {
    /// Whether a gap comes before it, and whether one comes after.
    edges: (bool, bool),
    small: bool,
    heads: bool,
}

fn look(signs: &[CardSign<'_>], at: usize) -> Look {
    let opens = |at: usize| signs.get(at).map_or(true, |sign| sign.gap > Gap::None);
    let small = signs[at].span.text().starts_with(char::is_lowercase);
    Look { edges: (opens(at), opens(at + 1)), small, heads: signs[at].heads }
}

/// Marks each `Т` that stands for clubs: the one written as `п`, `б` and `ч` are.
///
/// `model` keeps how they look from line to line, since clubs may have a line to themselves.
pub(super) fn find_clubs(signs: &mut [CardSign<'_>], model: &mut Option<Look>) {
    let is_t = |sign: &CardSign<'_>| matches!(sign.meaning, Meaning::LatinT | Meaning::CyrillicT);
    let is_letter =
        |sign: &CardSign<'_>| matches!(sign.span.text(), "п" | "б" | "ч" | "П" | "Б" | "Ч");
    let is_modelled = |at: usize| is_t(&signs[at]) && Some(look(signs, at)) == *model;
    // `7т 8т` is clubs, but `7Т 8Т 9Т 10Т` is a hand by suit.
    let is_club = |card: &[CardSign<'_>]| matches!(card, [_, t] if is_t(t) && t.gap == Gap::None);
    let all_clubs = || signs.chunks(2).all(is_club) && (signs.len() != 8 || look(signs, 1).small);

    let example = match signs.iter().position(is_letter) {
        Some(at) => *model.insert(look(signs, at)),
        None if signs.is_empty()
            || signs.iter().any(|sign| matches!(sign.meaning, Meaning::Suit(_))) =>
        {
            return;
        }
        None if all_clubs() => look(signs, 1),
        None if is_modelled(0)
            || (is_t(&signs[0]) && signs[0].heads && !signs[1..].iter().any(|sign| sign.heads)) =>
        {
            look(signs, 0)
        }
        None if is_modelled(signs.len() - 1) => look(signs, signs.len() - 1),
        None => return,
    };
    for at in 0..signs.len() {
        // A letter that stands alone may be the ace just as well, so it must look the same too.
        let own = look(signs, at);
        if is_t(&signs[at])
            && own.edges == example.edges
            && (own.edges != (true, true) || own == example)
        {
            signs[at].meaning = Meaning::Suit(Suit::Clubs);
        }
    }
}

/// Where no other suit is named, the rows are a suit each, and the `Т` of `7Т` is the ace after all.
pub(super) fn undo_if_alone(rows: &mut [CardRun<'_>]) {
    let is_t = |sign: &CardSign<'_>| matches!(sign.span.text(), "T" | "t" | "Т" | "т");
    let signs = rows.iter_mut().flat_map(|row| &mut row.signs);
    let suits = Vec::from_iter(signs.filter(|sign| sign.suit().is_some()));
    if suits.iter().all(|sign| is_t(sign)) {
        for sign in suits {
            let latin = sign.span.text().is_ascii();
            sign.meaning = if latin { Meaning::LatinT } else { Meaning::CyrillicT };
        }
    }
}
