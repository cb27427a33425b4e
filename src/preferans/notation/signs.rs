//! What each sign in a run of cards stands for.

use super::words::{Meaning, card_word, closing_bid, is_dash, starts_note};
use crate::preferans::model::{Rank, Suit};
use crate::text::{InputError, Span, is_separator, latin, message};

/// More signs than any deal takes, however it is written.
const MOST_SIGNS: usize = 400;

/// Stands in for a sign of markup. It takes no room, and parts no cards.
pub(super) const UNSEEN: char = '\u{2060}';

/// What stands between two signs, from the narrowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    Comma,
    /// `;`, `/` or `|`.
    Bar,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct CardSign<'a> {
    pub meaning: Meaning,
    pub span: Span<'a>,
    /// The widest thing before it.
    pub gap: Gap,
    /// All that stands between the last sign and this one.
    pub between: &'a str,
    /// A colon follows it, as it may a suit.
    pub heads: bool,
    /// It is in brackets, as a discard is.
    pub bracketed: bool,
}

impl CardSign<'_> {
    pub fn suit(&self) -> Option<Suit> {
        match self.meaning {
            Meaning::Suit(suit) => Some(suit),
            _ => None,
        }
    }

    pub fn is_rank(&self) -> bool {
        !matches!(self.meaning, Meaning::Suit(_) | Meaning::Dash)
    }

    /// Whether more than one space comes before it, as between columns.
    pub fn stands_apart(&self) -> bool {
        self.gap == Gap::Bar || is_wide(self.between)
    }
}

fn is_wide(gap: &str) -> bool {
    gap.contains(['\t', '|']) || gap.chars().filter(|sign| sign.is_whitespace()).count() > 1
}

/// Whether `text` ends in more than one space, as a column does.
pub(super) fn ends_in_wide_gap(text: &str) -> bool {
    is_wide(&text[text.trim_end_matches(|sign| is_separator(sign) || sign == '|').len()..])
}

/// What a spreadsheet or Markdown puts between cells.
pub(super) const BORDERS: [char; 4] = [',', ';', '\t', '|'];

pub(super) fn is_suit_sign(sign: char) -> bool {
    matches!(sign, '♠'..='♧' | '❤')
}

/// The signs at the start of `text`, and the bytes that they take. They stop before a token that
/// starts as no card does, such as a seat's name or the leader's number.
pub(super) fn signs(text: Span<'_>) -> Result<(Vec<CardSign<'_>>, usize), InputError> {
    let mut signs = Vec::<CardSign<'_>>::new();
    let (mut at, mut last_end, mut token, mut gap) = (0, 0, text, Gap::Space);
    let mut bracket: Option<Span<'_>> = None;
    let (mut in_quotes, in_cells) = quotes(text);
    while let Some(letter) = text.text()[at..].chars().next() {
        let (rest, opens) = (&text.text()[at..], gap > Gap::None);
        let mut length = letter.len_utf8();
        in_quotes ^= letter == '"';
        if let Some(mark) = mark(letter) {
            gap = gap.max(if in_quotes && in_cells { Gap::Space } else { mark });
        } else if opens && (starts_note(rest) || is_bid_after(rest, &signs)) {
            break;
        } else if letter == UNSEEN || (!opens && matches!(letter, '!' | '?')) {
            // Markup, or a commentator's mark on a card.
        } else if is_separator(letter) || letter == ':' || (opens && is_link_word(rest)) {
            gap = gap.max(Gap::Space);
        } else if letter == '(' && bracket.is_none() {
            bracket = Some(text.part(at, at + 1));
        } else if letter == ')' && bracket.is_some() {
            bracket = None;
        } else if !is_ornament(rest, signs.last()) {
            token = if opens { text.after(at) } else { token };
            let Some((meaning, bytes)) = meaning(rest) else {
                if opens && bracket.is_none() {
                    break;
                }
                return Err(not_a_card(token));
            };
            length = bytes;
            let span = text.part(at, at + length);
            let heads = rest[length..].starts_with(':');
            // `Дамир:` heads a hand, and is no queen.
            if heads && matches!(meaning, Meaning::Rank(_)) && span.text().chars().count() > 2 {
                return Err(not_a_card(token));
            }
            if signs.len() == MOST_SIGNS {
                return Err(span.error("hand-size", message!("notation-too-many")));
            }
            let (between, bracketed) = (&text.text()[last_end..at], bracket.is_some());
            signs.push(CardSign { meaning, span, gap, between, heads, bracketed });
            (gap, last_end) = (Gap::None, at + length);
        }
        at += length;
    }
    match bracket {
        Some(bracket) => Err(bracket.error("bracket", message!("notation-open-bracket"))),
        None => Ok((signs, at)),
    }
}

/// The refusal of the token that `text` starts with.
pub(super) fn not_a_card(text: Span<'_>) -> InputError {
    text.tokens().next().unwrap_or(text).unexpected("card", message!("notation-a-card"))
}

/// The gap that a comma or a bar makes.
pub(super) fn mark(sign: char) -> Option<Gap> {
    match sign {
        ',' => Some(Gap::Comma),
        ';' | '/' | '|' | '│' => Some(Gap::Bar),
        _ => None,
    }
}

/// Whether `text` starts inside quotes, and whether they hold single cells, as in `"7,8",9,Т,-`.
fn quotes(text: Span<'_>) -> (bool, bool) {
    // A batch may stand on one line, which must not be searched anew for each deal.
    let before = text.before().bytes().rev().take(MOST_SIGNS);
    let near = text.text().char_indices().nth(MOST_SIGNS).map_or(text.text().len(), |(at, _)| at);
    let inner = text.text()[..near].trim_matches(is_separator);
    (before.filter(|&byte| byte == b'"').count() % 2 == 1, inner.contains('"'))
}

/// Whether `rest` is a bid after a hand. It can be no card where suits stand before their ranks.
fn is_bid_after(rest: &str, hand: &[CardSign<'_>]) -> bool {
    matches!(hand, [first, _, _, .., last] if first.suit().is_some() && last.is_rank())
        && closing_bid(rest).is_some()
}

/// The `и` of `7♠ и 8♠`, or the `в` of `78 в пике`, which is no jack.
fn is_link_word(rest: &str) -> bool {
    let Some(rest) = rest.strip_prefix("в ") else { return rest.starts_with("и ") };
    matches!(meaning(rest), Some((Meaning::Suit(_), length)) if rest[..length].ends_with(['е', 'х']))
}

/// The mark that makes a suit an emoji, or a full stop that parts no two ranks.
fn is_ornament(rest: &str, last: Option<&CardSign<'_>>) -> bool {
    let after_suit = last.is_some_and(|sign| sign.suit().is_some() || sign.span.text() == "т");
    let ends_suit = |rest: &str| {
        let next = rest.trim_start_matches(is_separator);
        let starts_anew =
            starts_note(next) || matches!(meaning(next), None | Some((Meaning::Suit(_), _)));
        next.is_empty() || (last.is_some() && next.len() < rest.len() && starts_anew)
    };
    rest.starts_with(['\u{fe0e}', '\u{fe0f}'])
        || rest.strip_prefix('.').is_some_and(|rest| after_suit || ends_suit(rest))
}

/// The sign at the start of `text`, and its length in bytes.
fn meaning(text: &str) -> Option<(Meaning, usize)> {
    if text.starts_with("10") {
        return Some((Meaning::Rank(Rank::Ten), 2));
    }
    if let Some(name) = card_word(text) {
        return Some(name);
    }
    for (name, suit) in [("тр", Suit::Clubs), ("бб", Suit::Diamonds), ("чр", Suit::Hearts)] {
        if text.chars().flat_map(char::to_lowercase).take(2).eq(name.chars()) {
            return Some((Meaning::Suit(suit), name.len()));
        }
    }
    let letter = text.chars().next()?;
    let meaning = match latin(letter) {
        '7' => Meaning::Rank(Rank::Seven),
        '8' => Meaning::Rank(Rank::Eight),
        '9' => Meaning::Rank(Rank::Nine),
        'X' | '0' => Meaning::Rank(Rank::Ten),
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
        _ if is_dash(letter) => Meaning::Dash,
        _ => return None,
    };
    Some((meaning, letter.len_utf8()))
}
