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
        if !is_headed(signs, at) {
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

/// Whether a suit that stands before the sign at `at` may still claim it.
fn is_headed(signs: &[Sign<'_>], at: usize) -> bool {
    let is_suit = |at: usize| signs.get(at).is_some_and(|sign| suit_of(sign).is_some());
    let glued = |at: usize| signs.get(at).is_some_and(|sign| !sign.opens);
    let parted = |at: usize| signs.get(at).map_or(true, |sign| sign.commas > 0);
    if at == 0 {
        return false;
    }
    // In `♠10 7♦` the seven has a suit of its own.
    let own_suit =
        !glued(at) && is_suit(at + 1) && glued(at + 1) && !glued(at + 2) && !is_suit(at - 1);
    // So have the ranks after the comma in `♠ 7 8, 9 10 треф`, and any after `треф нет,`.
    let closing = (at..signs.len()).find(|&next| is_suit(next)).filter(|&suit| !parted(suit));
    let after_void = is_suit(at - 1) || signs[at - 1].meaning == Meaning::Dash;
    !(own_suit || (parted(at) && (after_void || closing.is_some_and(|suit| parted(suit + 1)))))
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
