//! What each sign on a line of cards stands for.

use super::card::{Rank, Suit};
use crate::text::{InputError, Span, is_separator, latin};

/// More signs than any deal takes, however it is written.
const MOST_SIGNS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Rank(Rank),
    Suit(Suit),
    /// The ten, the ace or clubs: the rest of the deal tells.
    LatinT,
    /// The ace or clubs: the rest of the line tells.
    CyrillicT,
    /// A void, or a hyphen between ranks.
    Dash,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Sign<'a> {
    pub meaning: Meaning,
    pub span: Span<'a>,
    /// It opens a token: a space or a comma comes before it.
    pub opens: bool,
    /// The commas before it, or whatever else stands between suits.
    pub commas: usize,
    /// A colon follows it, as it may a suit.
    heads: bool,
}

/// The first letters of names; whatever letters follow are the ending.
const NAMES: [(&str, Meaning); 20] = [
    ("пик", Meaning::Suit(Suit::Spades)),
    ("треф", Meaning::Suit(Suit::Clubs)),
    ("крест", Meaning::Suit(Suit::Clubs)),
    ("буб", Meaning::Suit(Suit::Diamonds)),
    ("черв", Meaning::Suit(Suit::Hearts)),
    ("spade", Meaning::Suit(Suit::Spades)),
    ("club", Meaning::Suit(Suit::Clubs)),
    ("diamond", Meaning::Suit(Suit::Diamonds)),
    ("heart", Meaning::Suit(Suit::Hearts)),
    ("сем", Meaning::Rank(Rank::Seven)),
    ("вос", Meaning::Rank(Rank::Eight)),
    ("девя", Meaning::Rank(Rank::Nine)),
    ("деся", Meaning::Rank(Rank::Ten)),
    ("вал", Meaning::Rank(Rank::Jack)),
    ("дам", Meaning::Rank(Rank::Queen)),
    ("кор", Meaning::Rank(Rank::King)),
    ("туз", Meaning::Rank(Rank::Ace)),
    ("нет", Meaning::Dash),
    ("ренонс", Meaning::Dash),
    ("void", Meaning::Dash),
];

/// The signs of `line` and the bytes that they take. They stop before a number that is no rank,
/// which may be the leader's.
pub(super) fn signs(line: Span<'_>) -> Result<(Vec<Sign<'_>>, usize), InputError> {
    let text = line.text();
    let (mut signs, mut at) = (Vec::new(), 0);
    let (mut token, mut opens, mut commas) = (0, true, 0);
    while let Some(letter) = text[at..].chars().next() {
        let mut length = letter.len_utf8();
        if matches!(letter, ',' | ';' | '/' | '|') {
            (opens, commas) = (true, commas + 1);
        } else if is_separator(letter) || letter == ':' {
            opens = true;
        } else if !is_ornament(&text[at..]) {
            token = if opens { at } else { token };
            let whole = || line.part(token, text.len()).tokens().next().unwrap_or(line);
            let Some((meaning, bytes)) = meaning(&text[at..]) else {
                if opens && whole().text().bytes().all(|byte| byte.is_ascii_digit()) {
                    break;
                }
                return Err(whole().unexpected("card", "a card such as 7S, 10♦ or Дп"));
            };
            if signs.len() == MOST_SIGNS {
                return Err(whole().error("hand-size", "there are more cards than a pack has"));
            }
            length = bytes;
            let heads = text[at + length..].starts_with(':');
            signs.push(Sign { meaning, span: line.part(at, at + length), opens, commas, heads });
            (opens, commas) = (false, 0);
        }
        at += length;
    }
    Ok((signs, at))
}

/// The mark that makes a suit an emoji, or a full stop at the end of the line.
fn is_ornament(rest: &str) -> bool {
    rest.starts_with(['\u{fe0e}', '\u{fe0f}'])
        || rest.strip_prefix('.').is_some_and(|rest| rest.chars().all(is_separator))
}

/// The sign at the start of `text`, and its length in bytes.
fn meaning(text: &str) -> Option<(Meaning, usize)> {
    if text.starts_with("10") {
        return Some((Meaning::Rank(Rank::Ten), 2));
    }
    let lower = || text.chars().flat_map(char::to_lowercase);
    let named = |name: &str| lower().take(name.chars().count()).eq(name.chars());
    if text.chars().take(3).all(char::is_alphabetic) {
        if let Some(&(_, meaning)) = NAMES.iter().find(|(name, _)| named(name)) {
            let word = text.find(|letter: char| !letter.is_alphabetic()).unwrap_or(text.len());
            return Some((meaning, word));
        }
    }
    let letter = text.chars().next()?;
    let meaning = match latin(letter) {
        '7' => Meaning::Rank(Rank::Seven),
        '8' => Meaning::Rank(Rank::Eight),
        '9' => Meaning::Rank(Rank::Nine),
        'X' => Meaning::Rank(Rank::Ten),
        'J' | 'B' => Meaning::Rank(Rank::Jack),
        'Q' | 'Д' => Meaning::Rank(Rank::Queen),
        'K' => Meaning::Rank(Rank::King),
        'A' => Meaning::Rank(Rank::Ace),
        'T' if letter.is_ascii() => Meaning::LatinT,
        'T' => Meaning::CyrillicT,
        'S' | '♠' | '♤' | 'П' => Meaning::Suit(Suit::Spades),
        'C' | '♣' | '♧' => Meaning::Suit(Suit::Clubs),
        'D' | '♦' | '♢' | 'Б' => Meaning::Suit(Suit::Diamonds),
        'H' | '♥' | '♡' | '❤' | 'Ч' => Meaning::Suit(Suit::Hearts),
        '-' | '\u{2010}'..='\u{2015}' | '−' => Meaning::Dash,
        _ => return None,
    };
    Some((meaning, letter.len_utf8()))
}

/// Marks each `Т` that stands for clubs: the one placed as the line places `п`, `б` and `ч`.
pub(super) fn find_clubs(signs: &mut [Sign<'_>]) {
    let edges = |at: usize| (signs[at].opens, signs.get(at + 1).map_or(true, |next| next.opens));
    let is_t = |sign: &Sign<'_>| matches!(sign.meaning, Meaning::LatinT | Meaning::CyrillicT);
    let is_small = |sign: &Sign<'_>| sign.span.text().starts_with(char::is_lowercase);
    let is_letter = |sign: &Sign<'_>| matches!(sign.span.text(), "п" | "б" | "ч" | "П" | "Б" | "Ч");

    let (placed, model) = match signs.iter().position(is_letter) {
        Some(at) => (edges(at), Some(signs[at])),
        None if signs.iter().any(|sign| matches!(sign.meaning, Meaning::Suit(_))) => return,
        // With no other suit in sight, `7т 8т` is clubs, but `7Т 8Т 9Т 10Т` is a hand by suit.
        None => {
            let is_club = |card: &[Sign<'_>]| matches!(card, [_, t] if is_t(t) && !t.opens);
            let by_suit = signs.len() == 8 && !is_small(&signs[1]);
            if by_suit || !signs.chunks(2).all(is_club) {
                return;
            }
            ((false, true), None)
        }
    };
    // A letter that stands alone may be the ace just as well, so it must look the same too.
    let fits = |sign: &Sign<'_>| {
        placed != (true, true)
            || model.is_some_and(|model| {
                (is_small(&model), model.heads) == (is_small(sign), sign.heads)
            })
    };
    let clubs: Vec<usize> = (0..signs.len())
        .filter(|&at| is_t(&signs[at]) && edges(at) == placed && fits(&signs[at]))
        .collect();
    for at in clubs {
        signs[at].meaning = Meaning::Suit(Suit::Clubs);
    }
}
