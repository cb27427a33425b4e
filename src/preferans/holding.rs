//! Which suit each rank on a line belongs to.

use super::card::Suit;
use super::signs::{Meaning, Sign};
use crate::text::{InputError, quoted};

/// The sign of a rank, and its suit.
pub(super) type Written<'a> = (Sign<'a>, Suit);

/// The cards on a line, in the order written.
pub(super) fn holding<'a>(signs: &[Sign<'a>]) -> Result<Vec<Written<'a>>, InputError> {
    if signs.iter().any(|sign| suit_of(sign).is_some()) { marked(signs) } else { unmarked(signs) }
}

fn suit_of(sign: &Sign<'_>) -> Option<Suit> {
    match sign.meaning {
        Meaning::Suit(suit) => Some(suit),
        _ => None,
    }
}

/// `7♠ 8♠`, `78 пик` and `♠78`: a suit takes the ranks that wait before it, or else those after it.
fn marked<'a>(signs: &[Sign<'a>]) -> Result<Vec<Written<'a>>, InputError> {
    let (mut cards, mut waiting) = (Vec::new(), Vec::<Sign<'a>>::new());
    let mut heading = None;
    for (at, sign) in signs.iter().enumerate() {
        // In `♠10 7♦` the seven has a suit of its own.
        let glued_suit =
            signs.get(at + 1).is_some_and(|next| !next.opens && suit_of(next).is_some());
        let whole_card =
            sign.opens && glued_suit && signs.get(at + 2).map_or(true, |next| next.opens);
        if whole_card && at > 0 && suit_of(&signs[at - 1]).is_none() {
            heading = None;
        }
        match (suit_of(sign), heading) {
            (Some(suit), _) if waiting.is_empty() => heading = Some(suit),
            (Some(suit), _) => cards.extend(waiting.drain(..).map(|rank| (rank, suit))),
            (None, Some(suit)) => cards.push((*sign, suit)),
            (None, None) => waiting.push(*sign),
        }
    }
    if let Some(rank) = waiting.iter().find(|sign| sign.meaning != Meaning::Dash) {
        return Err(rank
            .span
            .error("no-suit", format!("{} has no suit", quoted(rank.span.text()))));
    }
    cards.retain(|(sign, _)| sign.meaning != Meaning::Dash);
    Ok(cards)
}

/// `789, 7 8, -, Д` and `789 78 - Д`: the four suits in order, between commas or else spaces.
fn unmarked<'a>(signs: &[Sign<'a>]) -> Result<Vec<Written<'a>>, InputError> {
    let Some(first) = signs.first() else { return Ok(Vec::new()) };
    let by_commas = signs[1..].iter().any(|sign| sign.commas > 0);
    let (mut cards, mut group) = (Vec::new(), 0);
    for (at, sign) in signs.iter().enumerate() {
        if at > 0 {
            group += if by_commas { sign.commas } else { usize::from(sign.opens) };
        }
        if sign.meaning != Meaning::Dash {
            cards.push((*sign, Suit::ALL[group % 4]));
        }
    }
    if group == 3 {
        return Ok(cards);
    }
    let cause = format!(
        "no suit is named, so expected four groups in the order ♠ ♣ ♦ ♥, with `-` for a void; found {}",
        group + 1
    );
    Err(first.span.error("no-suit", cause))
}
