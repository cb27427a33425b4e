//! The words of a line, whatever their letter case and the signs between them.

use std::str::FromStr;

use crate::preferans::Bid;
use crate::preferans::game::Move;
use crate::preferans::notation::is_dash;
use crate::text::{InputError, Reader, Span, is_separator, message};

/// The longest line in bytes. The longest auction takes under 400.
const LONGEST_LINE: usize = 2000;

const CALLS: [(Move, &[&str]); 7] = [
    (Move::Pass, &["pass", "passes", "пас"]),
    (Move::Misere, &["misere", "мизер"]),
    (Move::Whist, &["whist", "whists", "вист"]),
    (Move::Half, &["half a whist", "half", "полвиста", "пол виста"]),
    (Move::Open, &["open", "в светлую", "всветлую", "лежа"]),
    (Move::Closed, &["closed", "в темную", "втемную", "стоя"]),
    (Move::GiveUp, &["give up", "without three", "без трех"]),
];
const NO_TRUMPS: &[&str] = &["no trumps", "no trump", "без козыря", "без козырей", "б/к"];

pub(super) struct Word<'a> {
    pub span: Span<'a>,
    /// In small letters, with `е` for `ё`.
    pub key: String,
}

impl Word<'_> {
    pub fn number(&self) -> Option<u64> {
        self.key.parse().ok().filter(|_| !self.key.starts_with('+'))
    }

    /// Whether a comma or a semicolon parts it from the word before.
    pub fn follows_comma(&self) -> bool {
        self.span
            .before()
            .chars()
            .rev()
            .take_while(|&sign| is_gap(sign))
            .any(|it| ",;".contains(it))
    }
}

pub(super) fn is_gap(sign: char) -> bool {
    is_separator(sign) || is_dash(sign) || ":.!()[]|«»*".contains(sign)
}

/// The parts of `line` between signs that `splits`, but for the empty ones.
pub(super) fn split(line: Span<'_>, splits: fn(char) -> bool) -> impl Iterator<Item = Span<'_>> {
    let mut start = 0;
    let parts = line.text().split_inclusive(splits).map(move |part| {
        start += part.len();
        line.part(start - part.len(), start - part.len() + part.trim_end_matches(splits).len())
    });
    parts.filter(|part| !part.text().is_empty())
}

pub(super) fn words<'a>(line: Span<'a>) -> Result<Vec<Word<'a>>, InputError> {
    if line.text().len() > LONGEST_LINE {
        return Err(line.error("too-large", message!("game-line-too-long", most = LONGEST_LINE)));
    }
    let word = |span: Span<'a>| Word { span, key: plain(&span.text().to_lowercase()).collect() };
    Ok(split(line, is_gap).map(word).collect())
}

/// The letters of `text` without the marks that people leave out.
fn plain(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&sign| sign != '\u{fe0f}').map(|sign| match sign {
        'ё' => 'е',
        'è' => 'e',
        _ => sign,
    })
}

/// Moves past the first of `phrases` that `words` start with, if there is one.
pub(super) fn take(words: &mut &[Word<'_>], phrases: &[&str]) -> bool {
    let length = phrases.iter().find_map(|phrase| {
        phrase
            .split([' ', '-'])
            .try_fold(0, |at, part| plain(part).eq(words.get(at)?.key.chars()).then_some(at + 1))
    });
    *words = &words[length.unwrap_or(0)..];
    length.is_some()
}

/// Moves past a call or a bid: `пас`, `7ч`, `7 червей`, `6 без козыря`.
pub(super) fn take_call(words: &mut &[Word<'_>]) -> Option<Move> {
    if let Some(&(call, _)) = CALLS.iter().find(|(_, phrases)| take(words, phrases)) {
        return Some(call);
    }
    let (first, mut rest) = words.split_first()?;
    let bid: Bid = match first.number() {
        None if !first.key.starts_with(|sign: char| sign.is_ascii_digit()) => return None,
        None => first.key.replace("б/к", "nt").parse().ok()?,
        Some(level) if take(&mut rest, NO_TRUMPS) => format!("{level}NT").parse().ok()?,
        Some(level) => {
            let strain = rest.split_off_first().filter(|word| word.number().is_none())?;
            format!("{level}{}", strain.key).parse().ok()?
        }
    };
    *words = rest;
    Some(Move::Bid(bid))
}

/// Adds the calls on a line to `calls`, each with its place. "Здесь" repeats the last bid.
pub(super) fn read_calls<'a>(
    line: Span<'a>,
    calls: &mut Vec<(Move, Span<'a>)>,
) -> Result<(), InputError> {
    let all = words(line)?;
    let mut rest = &all[..];
    while let Some(word) = rest.first() {
        let last_bid = calls.iter().rev().map(|call| call.0).find(|&call| call != Move::Pass);
        let is_here = take(&mut rest, &["здесь", "here"]);
        let call = if is_here { last_bid } else { take_call(&mut rest) };
        let call = call.ok_or_else(|| word.span.unexpected("call", message!("game-a-call")))?;
        // `pass half whist` is three calls, but `pass, half whist` and `pass half-whist` are two.
        let gap = |word: &Word<'_>| {
            word.span.before().rsplit(|sign| !is_gap(sign)).next().map(String::from)
        };
        let is_joined = |next: &Word<'_>| {
            matches!(gap(next).as_deref(), Some(" " | "-")) && gap(next) != gap(word)
        };
        if call == Move::Half && rest.first().is_some_and(is_joined) {
            take(&mut rest, &["whist"]);
        }
        calls.push((call, word.span));
    }
    Ok(())
}

/// The calls in a text: `6♠, пас, 6♣, здесь`.
pub(crate) fn calls(text: &str) -> Result<Vec<Move>, InputError> {
    let (text, mut calls) = (text.replace(['\n', '\r'], " "), Vec::new());
    let mut input = Reader::from(text.as_str());
    if let Some(line) = input.line()? {
        read_calls(line, &mut calls)?;
    }
    Ok(calls.into_iter().map(|(call, _)| call).collect())
}

/// Reads one call. `7H` is the bid, never the card.
impl FromStr for Move {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Move, InputError> {
        match calls(text)?[..] {
            [call] => Ok(call),
            _ => Err(InputError::new("call", message!("game-one-call"))),
        }
    }
}
