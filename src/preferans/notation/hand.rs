//! One hand as it is written: which suit each of its ranks belongs to.

use super::cells::{CardRun, Header};
use super::seats::Name;
use super::signs::{CardSign, Gap};
use super::words::Meaning;
use crate::preferans::model::{Cards, FULL_HAND, Suit};
use crate::text::{InputError, Message, Span, is_separator, message, quoted};

/// The declarer's cards before his discard.
pub(super) const WITH_TALON: usize = FULL_HAND + 2;

/// The sign of a rank, and its suit.
pub(super) type Written<'a> = (CardSign<'a>, Suit);

/// One hand as it is written.
#[derive(Clone, Default)]
pub(super) struct WrittenHand<'a> {
    /// The name over it, or what its place in a diagram implies.
    pub name: Option<Name>,
    /// Where that name is written.
    pub label: Option<Span<'a>>,
    /// Where a fault of the whole hand is shown.
    pub place: Option<Span<'a>>,
    pub written: Vec<Written<'a>>,
    /// Its cards once they are settled, as those in the judge's format are from the start.
    pub cards: Cards,
    /// It is the lone hand of a diagram.
    pub stands_alone: bool,
}

impl<'a> WrittenHand<'a> {
    /// A hand on these runs. Four runs that name no suit are a suit each.
    pub fn of(runs: &[CardRun<'a>], header: Option<Header>) -> Result<WrittenHand<'a>, InputError> {
        // The dash of `Юг —` may stand alone, above his cards.
        let runs = match runs {
            [dash, rest @ ..]
                if runs.len() != 4
                    && dash.signs.len() == 1
                    && dash.is_headed()
                    && is_dash(&dash.signs[0]) =>
            {
                rest
            }
            _ => runs,
        };
        let mut hand =
            WrittenHand { place: runs.first().map(CardRun::place), ..WrittenHand::default() };
        let suit_a_run = runs.len() == 4 && !runs.iter().any(CardRun::names_suits);
        for (at, run) in runs.iter().enumerate() {
            if suit_a_run {
                let suits = header.map_or(Suit::ALL, |header| header.suits);
                hand.written.extend(in_suit(run, suits[at]));
            } else {
                hand.written.extend(cards(run, header)?);
            }
        }
        Ok(hand)
    }

    pub fn named(self, label: &HandLabel<'a>) -> WrittenHand<'a> {
        WrittenHand { name: Some(label.name), label: Some(label.span), ..self }
    }

    /// A fault of the whole hand.
    pub fn error(&self, code: &'static str, cause: Message) -> InputError {
        match self.place {
            Some(place) => place.error(code, cause),
            None => InputError::new(code, cause),
        }
    }

    /// How many cards it has, but for those in brackets.
    pub fn len(&self) -> usize {
        self.written.iter().filter(|(sign, _)| !sign.bracketed).count().max(self.cards.len())
    }
}

/// A name that heads a hand.
#[derive(Clone, Copy)]
pub(super) struct HandLabel<'a> {
    pub name: Name,
    pub span: Span<'a>,
    /// The first run after it.
    pub row: usize,
}

/// The cards of a run, in the order written.
pub(super) fn cards<'a>(
    run: &CardRun<'a>,
    header: Option<Header>,
) -> Result<Vec<Written<'a>>, InputError> {
    // A dash after a name or before a note is a void only if the hand needs one there.
    let has_dash = |sign: Option<&CardSign<'_>>| run.signs.len() > 1 && sign.is_some_and(is_dash);
    let opens = has_dash(run.signs.first()) && run.is_headed();
    let closes = has_dash(run.signs.last()) && !run.span.beyond().chars().all(is_separator);
    if run.names_suits() {
        let starts_with_suit = opens && run.signs[1].suit().is_some();
        return marked(&run.signs, starts_with_suit);
    }
    unmarked(run, header).or_else(|error| {
        let inner = &run.signs[usize::from(opens)..run.signs.len() - usize::from(closes)];
        let is_plain = (opens || closes) && !inner.is_empty();
        is_plain.then(|| unmarked(&run.part(inner), header).ok()).flatten().ok_or(error)
    })
}

fn is_dash(sign: &CardSign<'_>) -> bool {
    sign.meaning == Meaning::Dash
}

/// Refuses a row of bare suits over rows that name none, unless it is a header: it was meant as one.
pub(super) fn check_headers(rows: &[CardRun<'_>]) -> Result<(), InputError> {
    let is_bare =
        |row: &&CardRun<'_>| row.names_suits() && !row.has_ranks() && row.header().is_none();
    let needs_order = |row: &CardRun<'_>| row.has_ranks() && !row.names_suits();
    match rows.iter().find(is_bare).filter(|_| rows.iter().any(needs_order)) {
        Some(row) => Err(row.place().error("layout", message!("notation-bad-header"))),
        None => Ok(()),
    }
}

/// The cards of a run that is all of one suit.
pub(super) fn in_suit<'a>(run: &CardRun<'a>, suit: Suit) -> impl Iterator<Item = Written<'a>> {
    run.signs.iter().filter(|sign| sign.is_rank()).map(move |&sign| (sign, suit))
}

/// `7♠ 8♠`, `78 пик` and `♠78`. The sides may be mixed only where each piece names its own suit.
fn marked<'a>(signs: &[CardSign<'a>], past_dash: bool) -> Result<Vec<Written<'a>>, InputError> {
    let mut readings = [Gap::Bar, Gap::Comma, Gap::Space].iter().map(|&gap| pieces(signs, gap));
    if let Some(cards) = readings.find_map(|cards| cards) {
        return Ok(cards);
    }
    match signs.last().and_then(CardSign::suit) {
        // In `Юг — ♠ 7 ♣ 8 ♦` the void may be at either end.
        Some(_) if past_dash => {
            let text = quoted(signs[1].span.text());
            Err(signs[1].span.error("which-suit", message!("notation-either-side", text)))
        }
        _ => one_sided(&signs[usize::from(past_dash)..]),
    }
}

/// The cards, if gaps this wide cut the line so that all ranks have one suit, at one end of them.
fn pieces<'a>(mut signs: &[CardSign<'a>], gap: Gap) -> Option<Vec<Written<'a>>> {
    let mut cards = Vec::new();
    while !signs.is_empty() {
        let length = 1 + signs[1..].iter().take_while(|sign| sign.gap < gap).count();
        let (piece, rest) = signs.split_at(length);
        let mut sides = piece.split(|sign| sign.suit().is_some());
        let (before, after) = (sides.next()?, sides.next().unwrap_or(&[]));
        if sides.next().is_some()
            || (before.iter().any(CardSign::is_rank) && after.iter().any(CardSign::is_rank))
        {
            return None;
        }
        for rank in piece.iter().filter(|sign| sign.is_rank()) {
            cards.push((*rank, piece.iter().find_map(CardSign::suit)?));
        }
        signs = rest;
    }
    Some(cards)
}

/// Every suit stands before its ranks if the line starts with one, and else after them.
fn one_sided<'a>(signs: &[CardSign<'a>]) -> Result<Vec<Written<'a>>, InputError> {
    let suits_first = signs[0].suit().is_some();
    let widest = signs[1..].iter().map(|sign| sign.gap).max().unwrap_or(Gap::None);
    let foreign = signs.iter().any(|sign| sign.suit().is_some() && !sign.span.text().is_ascii());
    let mut cards = Vec::new();
    for (at, sign) in signs.iter().enumerate() {
        let (span, text) = (sign.span, quoted(sign.span.text()));
        if sign.is_rank() {
            let suit = match suits_first {
                true => signs[..at].iter().rev().find_map(CardSign::suit),
                false => signs[at..].iter().find_map(CardSign::suit),
            };
            let no_suit = || span.error("no-suit", message!("notation-no-suit", text));
            cards.push((*sign, suit.ok_or_else(no_suit)?));
        } else if foreign && sign.span.text().eq_ignore_ascii_case("d") {
            return Err(span.error("which-suit", message!("notation-letter-d", text)));
        } else if at > 0 && sign.suit().is_some() {
            // A suit that is closer to the ranks on its other side may be theirs.
            let next = signs.get(at + 1);
            let after = next.map_or(widest, |next| next.gap);
            let leans = match suits_first {
                true => signs[at - 1].is_rank() && sign.gap < after,
                false => next.is_some_and(CardSign::is_rank) && after < sign.gap,
            };
            if leans {
                return Err(span.error("which-suit", message!("notation-either-side", text)));
            }
        }
    }
    Ok(cards)
}

/// `789, 7 8, -, Д` and `789 78 - Д`: the four suits in order.
fn unmarked<'a>(run: &CardRun<'a>, header: Option<Header>) -> Result<Vec<Written<'a>>, InputError> {
    let Some(first) = run.signs.first() else { return Ok(Vec::new()) };
    let suits = header.map_or(Suit::ALL, |header| header.suits);
    let cells = run.cells(4, header).map_err(|found| {
        let order = suits.map(|suit| suit.to_string()).join(" ");
        first.span.error("no-suit", message!("notation-four-groups", order, found))
    })?;
    if header.is_none() {
        run.check_one_reading(&cells)?;
    }
    Ok(cells.iter().zip(suits).flat_map(|(cell, suit)| in_suit(cell, suit)).collect())
}
