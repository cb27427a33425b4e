//! Which cards make each hand. The shape of the text decides, never whether the cards then fit.

use itertools::Itertools;

use super::cards::Scanner;
use super::cells::{Header, Run};
use super::clubs;
use super::diagram;
use super::hand::{self, Hand, Label, WITH_TALON};
use super::seats::Name;
use super::signs::Sign;
use crate::preferans::model::{Cards, FULL_HAND, Suit};
use crate::text::{Excerpt, InputError, Span, message};

/// The orders in which books list the suits.
const SUIT_ORDERS: [[Suit; 4]; 3] = {
    use Suit::*;
    [Suit::ALL, [Spades, Hearts, Diamonds, Clubs], [Hearts, Diamonds, Clubs, Spades]]
};

/// A piece of the layout.
#[derive(Clone, Debug)]
pub(super) enum Part {
    Name(Name, Excerpt),
    /// A name that heads a hand only if the layout lacks one there.
    Mention(Name, Excerpt),
    /// A run, and how many cards it has.
    Cards(Excerpt, usize),
    /// A line in the judge's format, which has been read already.
    Plain(Cards),
}

/// The hands that these parts make, in the order written. There may be too few or too many.
pub(super) fn hands<'a>(
    parts: &'a [Part],
    header: Option<&Excerpt>,
    scanner: &mut Scanner,
) -> Result<Vec<Hand<'a>>, InputError> {
    let header = header.map(|row| scanner.run(row.span())).transpose()?;
    let header = header.and_then(|row| row.header());
    let (mut plain, mut runs) = (Vec::new(), Vec::new());
    let (mut labels, mut mentions) = (Vec::new(), Vec::new());
    for part in parts {
        let label = |name: &Name, span: &'a Excerpt| Label {
            name: *name,
            span: span.span(),
            row: runs.len(),
        };
        match part {
            Part::Plain(cards) => {
                scanner.notation.note_plain(*cards);
                plain.push(Hand { cards: *cards, ..Hand::default() });
            }
            Part::Cards(run, _) => runs.push(scanner.run(run.span())?),
            Part::Name(name, span) => labels.push(label(name, span)),
            Part::Mention(name, span) => mentions.push(label(name, span)),
        }
    }
    if runs.len() > 3 {
        clubs::undo_if_alone(&mut runs);
    }
    hand::check_headers(&runs)?;
    let arrange = |labels: &[Label<'a>]| {
        let side_by_side =
            if plain.is_empty() { diagram::hands(&runs, labels, header)? } else { None };
        let rest = match side_by_side {
            Some(all) => all,
            None if labels.is_empty() => unnamed(&runs, 3 - plain.len(), header)?,
            None => named(&runs, labels, header)?,
        };
        Ok([plain.clone(), rest].concat())
    };
    match with_mentions(&labels, &mentions, runs.len()) {
        Some(all) if labels.is_empty() => {
            arrange(&all).or_else(|error| arrange(&[]).or(Err(error)))
        }
        Some(all) => arrange(&all),
        None => arrange(&labels),
    }
}

/// The labels with the mentions that stand right over cards, if those make up the names.
fn with_mentions<'a>(
    labels: &[Label<'a>],
    mentions: &[Label<'a>],
    runs: usize,
) -> Option<Vec<Label<'a>>> {
    let line = |label: &Label<'_>| label.span.line_number();
    let heads_cards = |mention: &&Label<'_>| {
        let is_nearer = |other: &Label<'_>| other.row == mention.row && line(other) > line(mention);
        mention.row < runs
            && !labels.iter().chain(mentions).any(is_nearer)
            && labels.iter().all(|label| label.name != mention.name)
    };
    let added = Vec::from_iter(mentions.iter().filter(heads_cards));
    let abreast = added.iter().cartesian_product(labels).any(|(a, b)| line(a) == line(b));
    let all = labels.iter().chain(added).copied();
    let all = Vec::from_iter(all.sorted_by_key(|label| (line(label), label.span.before().len())));
    (all.len() > labels.len() && (all.len() == 3 || (all.len() == 2 && abreast))).then_some(all)
}

/// Whether these parts make three hands that could be played.
pub(super) fn is_deal(parts: &[Part], header: Option<&Excerpt>) -> bool {
    let sizes = hands(parts, header, &mut Scanner::default()).map(|hands| {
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
    let hand = |(label, end): (&Label<'a>, usize)| {
        let hand = Hand::of(&runs[label.row..end], header)?.named(label);
        Ok(Hand { place: hand.place.or(hand.label), ..hand })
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
