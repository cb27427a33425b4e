//! From a passage to a deal: its hands are checked against each other, its notes and the flags.

use itertools::Itertools;

use super::cards::{Notation, Scanner};
use super::deal::{DealError, Given, WrittenDeal};
use super::facts::Facts;
use super::hand::{WITH_TALON, Written, WrittenHand};
use super::layout;
use super::notes::Note;
use super::passage::Passage;
use super::seating::{Naming, Seating};
use super::seats::Name;
use super::signs::not_a_card;
use super::words::Meaning;
use crate::preferans::model::{Cards, Contract, FULL_HAND, Player, check_discard};
use crate::text::{InputError, Message, Span, message};

/// Which deals the caller can use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Any,
    /// Those whose hands are of one size.
    Discarded,
    /// Misères of ten cards a hand.
    FullMisere,
}

/// The deal of a passage. `lacks` refuses it where it stops short of something.
pub(super) fn deal(
    passage: &Passage,
    given: &Given<'_>,
    wanted: Wanted,
    lacks: impl FnOnce(Message) -> InputError,
) -> Result<WrittenDeal, DealError> {
    let mut scanner = Scanner::default();
    let mut hands = layout::hands(&passage.parts, passage.header.as_ref(), &mut scanner)?;
    let mut facts = Facts::of(passage, &mut scanner)?;
    let notation = scanner.notation;
    let bracketed = settle(&mut hands, notation)?;
    let latin_t = |hand: &WrittenHand<'_>| {
        hand.written.iter().any(|(sign, _)| sign.meaning == Meaning::LatinT)
    };
    // Only a deal that has a Latin `T` itself says how to read one among the cards played.
    let later = if hands.iter().any(latin_t) { notation } else { Notation::default() };
    facts.add(given, later)?;

    if let Some(what) = missing_hand(passage, &hands, wanted)? {
        return Err(lacks(what).into());
    }
    let mut seating = Seating::of(&mut hands)?;
    facts.place(&passage.notes, &hands, seating.names());
    let declarer = seating.declarer(&facts, &hands)?;
    check_sizes(&hands, Some(declarer), wanted)?;
    if let Some(brackets) = bracketed.iter().find(|it| it.outside != hands[declarer].cards) {
        return Err(brackets.span.error("bracket", message!("notation-brackets-defender")).into());
    }
    let Some(leader) = seating.leader(&facts)? else {
        return Err(lacks(message!("notation-the-leader")).into());
    };

    let mut seats = seating.seats;
    seats.rotate_left(declarer);
    hands.rotate_left(declarer);
    let mut written = WrittenDeal {
        hands: [0, 1, 2].map(|at| hands[at].cards),
        leader: Player::ALL[(leader + 3 - declarer) % 3],
        discard: None,
        talon: None,
        declaration: facts.contract()?,
        seats: match seating.naming {
            Naming::Seats => Some(seats),
            Naming::Numbers => (declarer > 0).then_some(seats),
            Naming::Turns => None,
        },
        notation: later,
    };
    facts.discard.written.extend(bracketed.iter().map(|it| (it.inside, it.span)));
    exchange(&mut written, &facts)?;

    if let (Some(place), true) = (hands[0].place, wanted != Wanted::Any && written.deal().is_none())
    {
        return Err(place.error("hand-size", message!("notation-no-discard")).into());
    }
    let other =
        facts.contract.written.iter().find(|(named, _)| named.contract() != Contract::Misere);
    if let (Some(&(contract, span)), Wanted::FullMisere) = (other, wanted) {
        return Err(span.error("contract", message!("notation-not-misere", contract)).into());
    }
    Ok(written)
}

/// The three full hands of a passage that has no other cards, clockwise from first hand.
pub(super) fn dealt_hands(
    passage: &Passage,
    lacks: impl FnOnce(Message) -> InputError,
) -> Result<[Cards; 3], DealError> {
    let mut scanner = Scanner::default();
    let mut hands = layout::hands(&passage.parts, passage.header.as_ref(), &mut scanner)?;
    let mut facts = Facts::of(passage, &mut scanner)?;
    let bracketed = settle(&mut hands, scanner.notation)?;
    let is_later = |note: &Note| matches!(note, Note::Contract(_) | Note::Discard | Note::Talon);
    let later = passage.notes.iter().filter(|(note, _)| is_later(note)).map(|(_, it)| it.span());
    if let Some(span) = later.chain(bracketed.iter().map(|it| it.span)).next() {
        return Err(span.error("extra", message!("notation-only-hands")).into());
    }
    if let Some(what) = missing_hand(passage, &hands, Wanted::FullMisere)? {
        return Err(lacks(what).into());
    }
    let mut seating = Seating::of(&mut hands)?;
    check_sizes(&hands, None, Wanted::FullMisere)?;
    facts.place(&passage.notes, &hands, seating.names());
    if facts.declarer.all().next().is_some() {
        seating.declarer(&facts, &hands)?;
    }
    let first = seating.leader(&facts)?.or((seating.naming != Naming::Seats).then_some(0));
    let first =
        first.ok_or_else(|| hands[0].error("missing", message!("notation-who-is-first")))?;
    hands.rotate_left(first);
    Ok([0, 1, 2].map(|at| hands[at].cards))
}

/// The hand that is lacking, if there are not three. A hand too many is refused.
fn missing_hand(
    passage: &Passage,
    hands: &[WrittenHand<'_>],
    wanted: Wanted,
) -> Result<Option<Message>, InputError> {
    if hands.len() == 3 {
        return Ok(None);
    }
    // Prose with no deal under it is no title.
    if let ([], [prose, ..]) = (hands, &passage.skipped[..]) {
        return Err(not_a_card(prose.span()));
    }
    check_sizes(hands, hands.iter().position(|hand| hand.len() == WITH_TALON), wanted)?;
    Ok(Some(match hands.iter().any(|hand| hand.name.is_some()) {
        true => message!("notation-third-hand"),
        false => {
            message!("notation-hand-of", whose = Name::Number(Player::ALL[hands.len()]).genitive())
        }
    }))
}

/// A hand with cards in brackets.
struct BracketedCards<'a> {
    outside: Cards,
    inside: Cards,
    span: Span<'a>,
}

/// Fills in each hand's `cards`.
fn settle<'a>(
    hands: &mut [WrittenHand<'a>],
    notation: Notation,
) -> Result<Vec<BracketedCards<'a>>, InputError> {
    let earlier = hands.iter().fold(Cards::NONE, |cards, hand| cards | hand.cards);
    // In the order of the text, so that a card is refused where it is met again.
    let (owners, written): (Vec<usize>, Vec<Written<'a>>) = (hands.iter().enumerate())
        .flat_map(|(owner, hand)| hand.written.iter().map(move |&card| (owner, card)))
        .sorted_by_key(|(_, (sign, _))| (sign.span.line_number(), sign.span.before().len()))
        .unzip();
    let cards = notation.settle(&written, earlier)?;
    let mut inside = vec![Cards::NONE; hands.len()];
    for ((owner, (sign, _)), card) in owners.into_iter().zip(written).zip(cards) {
        let set = if sign.bracketed { &mut inside[owner] } else { &mut hands[owner].cards };
        *set = *set | card;
    }
    let bracketed = hands.iter().zip(inside).filter_map(|(hand, inside)| {
        let (first, _) = hand.written.iter().find(|(sign, _)| sign.bracketed)?;
        Some(BracketedCards { outside: hand.cards, inside, span: first.span })
    });
    Ok(bracketed.collect())
}

/// Refuses the first hand that is not of the others' size, or a fourth hand.
fn check_sizes(
    hands: &[WrittenHand<'_>],
    declarer: Option<usize>,
    wanted: Wanted,
) -> Result<(), InputError> {
    let counts = Vec::from_iter(hands.iter().map(WrittenHand::len));
    let size = match counts[..] {
        _ if wanted == Wanted::FullMisere || counts.iter().any(|&count| count >= FULL_HAND) => {
            FULL_HAND
        }
        [_, second, third, ..] if second == third => second,
        _ => counts.first().copied().unwrap_or(0),
    }
    .max(1);
    for (at, (hand, count)) in hands.iter().zip(counts).enumerate() {
        let Some(place) = hand.place else { continue };
        let Some(&player) = Player::ALL.get(at) else {
            return Err(place.error("number", message!("notation-more-cards")));
        };
        if count != size && (count, Some(at)) != (WITH_TALON, declarer) {
            let whose = hand.name.unwrap_or(Name::Number(player)).genitive();
            return Err(
                place.error("hand-size", message!("notation-hand-size", whose, count, size))
            );
        }
    }
    Ok(())
}

/// Gives the declarer the talon if he has yet to take it, then takes out the discard.
fn exchange(deal: &mut WrittenDeal, facts: &Facts<'_>) -> Result<(), DealError> {
    let [mut hand, left, right] = deal.hands;
    let size = left.len();
    deal.talon = facts.talon.resolve(Ok)?;
    if let Some(talon) = deal.talon {
        if let Some(card) = (talon & (left | right)).iter().next() {
            return Err(facts
                .talon
                .blame(InputError::new("card-twice", message!("notation-talon-held", card))));
        }
        if talon.len() != 2 {
            let cause = message!("notation-talon-size", count = talon.len());
            return Err(facts.talon.blame(InputError::new("talon-size", cause)));
        }
        if size == FULL_HAND && (hand & talon).is_empty() {
            hand = hand | talon;
        }
    }
    deal.discard = facts.discard.resolve(Ok)?;
    if let Some(discard) = deal.discard {
        if hand.len() == WITH_TALON {
            hand = hand - discard;
        }
        check_discard(discard, hand | left | right).map_err(|error| facts.discard.blame(error))?;
    }
    deal.hands[0] = hand;
    Ok(())
}
