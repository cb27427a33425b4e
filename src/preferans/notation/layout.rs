//! Which cards make each hand. The shape of the text decides, never whether the cards then fit.

use itertools::Itertools;

use super::cards::Scanner;
use super::cells::{Header, Run};
use super::clubs;
use super::diagram;
use super::hand::{self, Written};
use super::passage::{Part, Passage};
use super::seats::Name;
use super::signs::Sign;
use crate::preferans::model::{Cards, FULL_HAND, Suit};
use crate::text::{InputError, Span, message};

/// The declarer's cards before his discard.
pub(super) const WITH_TALON: usize = FULL_HAND + 2;

/// The orders in which books list the suits.
const SUIT_ORDERS: [[Suit; 4]; 3] = {
    use Suit::*;
    [Suit::ALL, [Spades, Hearts, Diamonds, Clubs], [Hearts, Diamonds, Clubs, Spades]]
};

/// One hand as it is written.
#[derive(Clone, Default)]
pub(super) struct Hand<'a> {
    /// The name over it, or what its place in a diagram implies.
    pub name: Option<Name>,
    /// Where a fault of the whole hand is shown.
    pub place: Option<Span<'a>>,
    pub written: Vec<Written<'a>>,
    /// Its cards once they are settled, as those in the judge's format are from the start.
    pub cards: Cards,
    /// It is the lone hand of a diagram.
    pub stands_alone: bool,
}

impl<'a> Hand<'a> {
    /// A hand on these runs. Four runs that name no suit are a suit each.
    pub fn of(runs: &[Run<'a>], header: Option<Header>) -> Result<Hand<'a>, InputError> {
        let mut hand = Hand { place: runs.first().map(Run::place), ..Hand::default() };
        let suit_a_run = runs.len() == 4 && !runs.iter().any(Run::names_suits);
        for (at, run) in runs.iter().enumerate() {
            if suit_a_run {
                let suits = header.map_or(Suit::ALL, |header| header.suits);
                hand.written.extend(hand::in_suit(run, suits[at]));
            } else {
                hand.written.extend(hand::cards(run, header)?);
            }
        }
        Ok(hand)
    }

    /// How many cards it has, but for those in brackets.
    pub fn len(&self) -> usize {
        self.written.iter().filter(|(sign, _)| !sign.bracketed).count().max(self.cards.len())
    }
}

/// A name that heads a hand.
#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    pub name: Name,
    pub span: Span<'a>,
    /// The first run after it.
    pub row: usize,
}

/// The hands of a passage, in the order written. There may be too few or too many.
pub(super) fn hands<'a>(
    passage: &'a Passage,
    scanner: &mut Scanner,
) -> Result<Vec<Hand<'a>>, InputError> {
    let header = passage.header.as_ref().map(|row| scanner.run(row.span())).transpose()?;
    let header = header.and_then(|row| row.header());
    let (mut hands, mut runs, mut labels) = (Vec::new(), Vec::new(), Vec::new());
    for part in &passage.parts {
        match part {
            Part::Plain(cards) => {
                scanner.notation.note_plain(*cards);
                hands.push(Hand { cards: *cards, ..Hand::default() });
            }
            Part::Cards(run, _) => runs.push(scanner.run(run.span())?),
            Part::Name(name, span) => {
                labels.push(Label { name: *name, span: span.span(), row: runs.len() })
            }
        }
    }
    if runs.len() > 3 {
        clubs::undo_if_alone(&mut runs);
    }
    hand::check_headers(&runs)?;
    let side_by_side =
        if hands.is_empty() { diagram::hands(&runs, &labels, header)? } else { None };
    match side_by_side {
        Some(all) => hands = all,
        None if labels.is_empty() => hands.extend(unnamed(&runs, 3 - hands.len(), header)?),
        None => hands.extend(named(&runs, &labels, header)?),
    }
    Ok(hands)
}

/// Whether the passage has three hands that could be played.
pub(super) fn is_deal(passage: &Passage) -> bool {
    let sizes = hands(passage, &mut Scanner::default()).map(|hands| {
        let mut sizes = Vec::from_iter(hands.iter().map(Hand::len));
        sizes.sort_unstable();
        sizes
    });
    match sizes.as_deref() {
        Ok([FULL_HAND, FULL_HAND, WITH_TALON]) => true,
        Ok(&[least, _, most]) => least == most && least > 0,
        _ => false,
    }
}

/// Each name has the cards up to the next one.
fn named<'a>(
    runs: &[Run<'a>],
    labels: &[Label<'a>],
    header: Option<Header>,
) -> Result<Vec<Hand<'a>>, InputError> {
    if labels[0].row > 0 {
        return Err(runs[0].place().error("seat", message!("notation-unnamed-hand")));
    }
    let ends = labels[1..].iter().map(|label| label.row).chain([runs.len()]);
    let hand = |(&Label { name, span, row }, end): (&Label<'a>, usize)| {
        let hand = Hand::of(&runs[row..end], header)?;
        Ok(Hand { name: Some(name), place: hand.place.or(Some(span)), ..hand })
    };
    labels.iter().zip(ends).map(hand).collect()
}

/// `wanted` hands, one after another.
fn unnamed<'a>(
    runs: &[Run<'a>],
    wanted: usize,
    header: Option<Header>,
) -> Result<Vec<Hand<'a>>, InputError> {
    let filled = Vec::from_iter(runs.iter().filter(|run| run.has_ranks()));
    let blocks = match filled[..] {
        [run] if wanted == 3 && run.cards() > 2 * FULL_HAND => return one_line(run, header),
        _ if runs.len() <= wanted => Vec::from_iter(runs.chunks(1)),
        _ => by_shape(runs, wanted).unwrap_or_else(|| by_count(runs, wanted)),
    };
    blocks.into_iter().map(|runs| Hand::of(runs, header)).collect()
}

/// Hands of several lines, if blank lines or the suits starting over show where each one ends.
fn by_shape<'r, 'a>(runs: &'r [Run<'a>], wanted: usize) -> Option<Vec<&'r [Run<'a>]>> {
    if runs.len() == 4 * wanted && !runs.iter().any(Run::names_suits) {
        return Some(runs.chunks(4).collect());
    }
    let by_suits = SUIT_ORDERS.iter().filter(|_| runs.iter().all(|run| run.only_suit().is_some()));
    let by_suits = by_suits.map(|order| {
        let rank = |run: &Run<'_>| order.iter().position(|&suit| Some(suit) == run.only_suit());
        Vec::from_iter(runs.chunk_by(|above, below| rank(above) < rank(below)))
    });
    let adjoin =
        |above: &Run<'_>, below: &Run<'_>| below.span.line_number() <= above.span.line_number() + 1;
    let by_blank_lines = Vec::from_iter(runs.chunk_by(adjoin));
    [by_blank_lines].into_iter().chain(by_suits).find(|blocks| blocks.len() == wanted)
}

/// Hands that end with the line of their tenth card; in an endgame, with every line.
fn by_count<'r, 'a>(mut runs: &'r [Run<'a>], wanted: usize) -> Vec<&'r [Run<'a>]> {
    let total: usize = runs.iter().map(Run::cards).sum();
    let is_endgame =
        total + 2 < wanted * FULL_HAND && runs.iter().all(|run| run.cards() < FULL_HAND);
    let sizes = Vec::from_iter(runs.iter().map(Run::cards).filter(|&cards| cards > 0).take(3));
    let mut size = match sizes[..] {
        [first, second, third] if is_endgame && first == second && second == third => 1,
        _ if wanted == 3 && total == 2 * FULL_HAND + WITH_TALON => WITH_TALON,
        _ => FULL_HAND,
    };
    let mut blocks = Vec::new();
    while !runs.is_empty() {
        let mut cards = 0;
        // A line of a whole hand, give or take a card, is never joined to another.
        let whole = |run: &Run<'_>| run.cards() + 1 >= FULL_HAND;
        let length = runs.iter().take_while(|run| {
            let goes_in =
                run.cards() == 0 || cards == 0 || (cards < size && !(whole(run) && cards > 1));
            cards += run.cards();
            goes_in
        });
        let (block, rest) = runs.split_at(length.count());
        blocks.push(block);
        (runs, size) = (rest, size.min(FULL_HAND));
    }
    blocks
}

/// A full deal on one line, cut after the tenth and the twentieth card.
fn one_line<'a>(run: &Run<'a>, header: Option<Header>) -> Result<Vec<Hand<'a>>, InputError> {
    let (place, count) = (run.place(), run.cards());
    let mut written = hand::cards(run, header)?.into_iter().peekable();
    if count != 3 * FULL_HAND {
        return Err(place.error("hand-size", message!("notation-one-line", count)));
    }
    let mut hands = vec![Hand { place: Some(place), ..Hand::default() }; 3];
    for hand in &mut hands {
        while let Some(card) = written.next_if(|(sign, _)| sign.bracketed || hand.len() < FULL_HAND)
        {
            hand.written.push(card);
        }
    }
    match stray_card(run, &hands) {
        Some(card) => Err(card.error("layout", message!("notation-joined-lines"))),
        None => Ok(hands),
    }
}

/// In a line written by suit, a card whose suit sign also serves another hand, or is its own hand's
/// second for that suit. Such a line is a diagram that has lost its line ends, or has a slip in it.
fn stray_card<'a>(run: &Run<'a>, hands: &[Hand<'a>]) -> Option<Span<'a>> {
    let signs_before = |card: &Sign<'_>| {
        let earlier =
            run.signs.iter().take_while(|sign| sign.span.before().len() < card.span.before().len());
        earlier.filter(|sign| sign.suit().is_some()).count()
    };
    struct Held<'a> {
        owner: usize,
        suit: Suit,
        signs_before: usize,
        span: Span<'a>,
    }
    let cards = hands.iter().enumerate().flat_map(|(owner, hand)| {
        let held = hand.written.iter().filter(|(sign, _)| !sign.bracketed);
        held.map(move |&(sign, suit)| Held {
            owner,
            suit,
            signs_before: signs_before(&sign),
            span: sign.span,
        })
    });
    let cards = Vec::from_iter(cards);
    let mut pairs = cards.iter().array_combinations().filter(|[a, b]| a.suit == b.suit);
    let by_suit = pairs.clone().any(|[a, b]| a.signs_before == b.signs_before);
    let stray = pairs.find(|[a, b]| (a.owner == b.owner) != (a.signs_before == b.signs_before));
    stray.filter(|_| by_suit).map(|[_, card]| card.span)
}
