//! Words that say nothing of the deal, such as a title or a question, and so may be skipped.

use super::signs::{BORDERS, is_suit_sign, signs};
use super::words::{Keyword, card_word, has_stem, is_game, is_one_of, keyword, lower_word};
use crate::preferans::model::Bid;
use crate::text::{Span, is_separator};

/// More than any title has.
const MOST_WORDS: usize = 200;

/// How words start that bear on the answer, though no note is made of them.
const TELLING: &str = "распас сталинград бескозыр козыр шест ход снос снес прикуп юг запад восто \
                       север первого второго вторым третьего третьим последним second third \
                       notrump";

/// What follows the words that `text` starts with, up to the first that bears on the deal.
pub(super) fn skip(text: Span<'_>) -> Option<Span<'_>> {
    let (mut worded, mut earlier) = (false, Vec::new());
    for word in words(text).take(MOST_WORDS) {
        if is_telling(word, text, &earlier) {
            return worded.then(|| word.through(text));
        }
        worded |= is_word(word);
        earlier.push(word.text());
    }
    let is_text = !text.text().contains(['\0', char::REPLACEMENT_CHARACTER]);
    (worded && is_text && earlier.len() < MOST_WORDS).then(|| text.tail())
}

/// Where the headings of a table may start, if `text` starts a line: there, or after a corner cell.
pub(super) fn past_corner(text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let starts_line = text.before().chars().rev().all(|sign| is_separator(sign) || sign == '|');
    let is_mute =
        move |word| !is_telling(word, text, &[]) && !word.text().starts_with(char::is_numeric);
    let corner = words(text).take(3).take_while(move |&word| starts_line && is_mute(word));
    // A word that could be cards is a corner only in a cell of its own.
    let ends = corner.filter(|&word| word.text() == "#" || is_word(word) || ends_cell(word));
    let rests = ends.map(move |word| word.tail().through(text).skipping(|sign| sign == ':'));
    [text].into_iter().filter(move |_| starts_line).chain(rests)
}

fn ends_cell(word: Span<'_>) -> bool {
    word.beyond().trim_start_matches([' ', '"']).starts_with(BORDERS)
}

/// Whether the first word of `text` is a cell of a table, and `rest` is the next cell.
pub(super) fn is_corner(text: Span<'_>, rest: Span<'_>) -> bool {
    let skipped = text.up_to(rest);
    words(skipped).count() == 1 && words(skipped).all(ends_cell) && !skipped.text().ends_with(", ")
}

/// The runs of letters and digits, and each sign of a suit or of a number.
fn words(text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let first = move |rest: Span<'_>| {
        let start = rest.text().find(|sign: char| {
            sign.is_alphanumeric() || is_suit_sign(sign) || matches!(sign, '№' | '#')
        })?;
        let word = &rest.text()[start..];
        let length = word.find(|sign: char| !sign.is_alphanumeric()).unwrap_or(word.len());
        let start = text.text().len() - word.len();
        Some(text.part(start, start + length.max(word.chars().next()?.len_utf8())))
    };
    std::iter::successors(first(text), move |last| first(last.tail().through(text)))
}

/// Whether it is surely a word, and no cards with a slip in them.
fn is_word(word: Span<'_>) -> bool {
    let text = word.text();
    let is_long = text.chars().nth(2).is_some() && text.chars().all(char::is_alphabetic);
    // The letters of these two are all ranks and suits.
    let is_title = lower_word(text).is_some_and(|lower| is_one_of("сдача task", &lower));
    text == "№" || is_title || (is_long && !is_all_signs(word))
}

fn is_all_signs(word: Span<'_>) -> bool {
    signs(word).is_ok_and(|(_, length)| length == word.text().len())
}

/// Whether this word of `text` may name a player, a contract or cards, after the `earlier` ones.
fn is_telling(word: Span<'_>, text: Span<'_>, earlier: &[&str]) -> bool {
    let (own, rest) = (word.text(), word.through(text).text());
    if own.starts_with(is_suit_sign) || is_cards(word) {
        return true;
    }
    let (lower, next) = (own.to_lowercase(), rest[own.len()..].trim_start());
    let is_note = match keyword(rest) {
        // Any title may speak of a hand, a game or a whist.
        Some((Keyword::Player, _)) => {
            matches!(words(word.tail().through(text)).next().map(Span::text), Some("1" | "2" | "3"))
        }
        Some(_) => !is_one_of("игра вист", &lower),
        None => is_one_of("не not no без", &lower) && keyword(next).is_some(),
    };
    let is_bid = |text: &str| text.parse::<Bid>().is_ok();
    let ends_bid = own != "с" && earlier.last().is_some_and(|last| is_bid(&format!("{last}{own}")));
    let is_single = |word: &&str| word.chars().count() == 1;
    let is_spaced_out =
        is_single(&own) && earlier.iter().rev().take_while(|it| is_single(it)).count() > 1;
    let is_contract = is_game(&lower) || is_one_of("бк nt", &lower) || is_bid(own) || ends_bid;
    is_note || is_contract || is_spaced_out || has_stem(TELLING, &lower)
}

/// Whether a word is cards, as `пики`, `Тп`, `ТК` and `К10` are, and `как` and `10` are not.
fn is_cards(word: Span<'_>) -> bool {
    let text = word.text();
    let is_card = text.starts_with(char::is_uppercase)
        && signs(word).is_ok_and(|(signs, _)| matches!(signs[..], [_, it] if it.suit().is_some()));
    let is_ranks = text.chars().nth(1).is_some()
        && text.contains(char::is_alphabetic)
        && (text.contains(char::is_numeric) || !text.contains(char::is_lowercase));
    card_word(text).is_some() || ((is_card || is_ranks) && is_all_signs(word) && !is_word(word))
}

/// Whether `text` ends in a word, so that a `#` after it may be a number sign: `Задача #12`.
pub(super) fn ends_in_word(text: Span<'_>) -> bool {
    words(text).last().is_some_and(|word| is_word(word) && !is_telling(word, word, &[]))
}
