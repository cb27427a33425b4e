//! Which cards make each hand. The shape of the text decides, never whether the cards then fit.

use itertools::Itertools;

use super::cards::Scanner;
use super::cells::{CardRun, Header};
use super::clubs;
use super::diagram;
use super::hand::{self, HandLabel, WITH_TALON, WrittenHand};
use super::seats::{Name, Seat};
use super::signs::CardSign;
use crate::preferans::model::{Cards, FULL_HAND, Suit};
use crate::text::{Excerpt, InputError, Span, message};

/// The orders in which books list the suits.
const SUIT_ORDERS: [[Suit; 4]; 3] = {
    use Suit::*;
    [Suit::ALL, [Spades, Hearts, Diamonds, Clubs], [Hearts, Diamonds, Clubs, Spades]]
};

/// A piece of the layout.
#[derive(Clone, Debug)]
pub(super) enum LayoutPart {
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
    parts: &'a [LayoutPart],
    header: Option<&Excerpt>,
    scanner: &mut Scanner,
) -> Result<Vec<WrittenHand<'a>>, InputError> {
    let header = header.map(|row| scanner.run(row.span())).transpose()?;
    let header = header.and_then(|row| row.header());
    let (mut plain, mut runs) = (Vec::new(), Vec::new());
    let (mut labels, mut mentions) = (Vec::new(), Vec::new());
    for part in parts {
        let label = |name: &Name, span: &'a Excerpt| HandLabel {
            name: *name,
            span: span.span(),
            row: runs.len(),
        };
        match part {
            LayoutPart::Plain(cards) => {
                scanner.notation.note_plain(*cards);
                plain.push(WrittenHand { cards: *cards, ..WrittenHand::default() });
            }
            LayoutPart::Cards(run, _) => runs.push(scanner.run(run.span())?),
            LayoutPart::Name(name, span) => labels.push(label(name, span)),
            LayoutPart::Mention(name, span) => mentions.push(label(name, span)),
        }
    }
    if runs.len() > 3 {
        clubs::undo_if_alone(&mut runs);
    }
    hand::check_headers(&runs)?;
    let arrange = |labels: &[HandLabel<'a>]| {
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
        None => arrange(&labels).and_then(|hands| check_mentions(hands, &mentions, &runs)),
    }
}

/// Refuses unnamed hands if two have seats over them that are not theirs by place.
fn check_mentions<'a>(
    hands: Vec<WrittenHand<'a>>,
    mentions: &[HandLabel<'a>],
    runs: &[CardRun<'a>],
) -> Result<Vec<WrittenHand<'a>>, InputError> {
    let is_misnamed = |(hand, seat): &(&WrittenHand<'_>, Seat)| {
        let line = hand.place.map(Span::line_number);
        let mut over =
            mentions.iter().filter(|it| runs.get(it.row).map(|run| run.span.line_number()) == line);
        hand.name.is_none() && over.any(|it| matches!(it.name, Name::Seat(other) if other != *seat))
    };
    let second = hands.iter().zip(Seat::USUAL).filter(is_misnamed).nth(1);
    match second {
        Some((hand, _)) => Err(hand.error("seat", message!("notation-unnamed-hand"))),
        None => Ok(hands),
    }
}

/// The labels with the mentions that stand right over cards, if those make up the names.
fn with_mentions<'a>(
    labels: &[HandLabel<'a>],
    mentions: &[HandLabel<'a>],
    runs: usize,
) -> Option<Vec<HandLabel<'a>>> {
    let line = |label: &HandLabel<'_>| label.span.line_number();
    let heads_cards = |mention: &&HandLabel<'_>| {
        let is_nearer =
            |other: &HandLabel<'_>| other.row == mention.row && line(other) > line(mention);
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
pub(super) fn is_deal(parts: &[LayoutPart], header: Option<&Excerpt>) -> bool {
    let sizes = hands(parts, header, &mut Scanner::default()).map(|hands| {
        let mut sizes = Vec::from_iter(hands.iter().map(WrittenHand::len));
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
    runs: &[CardRun<'a>],
    labels: &[HandLabel<'a>],
    header: Option<Header>,
) -> Result<Vec<WrittenHand<'a>>, InputError> {
    if labels[0].row > 0 {
        return Err(runs[0].place().error("seat", message!("notation-unnamed-hand")));
    }
    let ends = labels[1..].iter().map(|label| label.row).chain([runs.len()]);
    let hand = |(label, end): (&HandLabel<'a>, usize)| {
        let hand = WrittenHand::of(&runs[label.row..end], header)?.named(label);
        Ok(WrittenHand { place: hand.place.or(hand.label), ..hand })
    };
    labels.iter().zip(ends).map(hand).collect()
}

/// `wanted` hands, one after another.
fn unnamed<'a>(
    runs: &[CardRun<'a>],
    wanted: usize,
    header: Option<Header>,
) -> Result<Vec<WrittenHand<'a>>, InputError> {
    let filled = Vec::from_iter(runs.iter().filter(|run| run.has_ranks()));
    let blocks = match filled[..] {
        [run] if wanted == 3 && run.cards() > 2 * FULL_HAND => return one_line(run, header),
        _ if runs.len() <= wanted => Vec::from_iter(runs.chunks(1)),
        _ => by_shape(runs, wanted).unwrap_or_else(|| by_count(runs, wanted)),
    };
    blocks.into_iter().map(|runs| WrittenHand::of(runs, header)).collect()
}

/// Hands of several lines, if blank lines or the suits starting over show where each one ends.
fn by_shape<'r, 'a>(runs: &'r [CardRun<'a>], wanted: usize) -> Option<Vec<&'r [CardRun<'a>]>> {
    if runs.len() == 4 * wanted && !runs.iter().any(CardRun::names_suits) {
        return Some(runs.chunks(4).collect());
    }
    let by_suits = SUIT_ORDERS.iter().filter(|_| runs.iter().all(|run| run.only_suit().is_some()));
    let by_suits = by_suits.map(|order| {
        let rank = |run: &CardRun<'_>| order.iter().position(|&suit| Some(suit) == run.only_suit());
        Vec::from_iter(runs.chunk_by(|above, below| rank(above) < rank(below)))
    });
    let adjoin = |above: &CardRun<'_>, below: &CardRun<'_>| {
        below.span.line_number() <= above.span.line_number() + 1
    };
    let by_blank_lines = Vec::from_iter(runs.chunk_by(adjoin));
    [by_blank_lines].into_iter().chain(by_suits).find(|blocks| blocks.len() == wanted)
}

/// Hands that end with the line of their tenth card; in an endgame, with every line.
fn by_count<'r, 'a>(mut runs: &'r [CardRun<'a>], wanted: usize) -> Vec<&'r [CardRun<'a>]> {
    let total: usize = runs.iter().map(CardRun::cards).sum();
    let is_endgame =
        total + 2 < wanted * FULL_HAND && runs.iter().all(|run| run.cards() < FULL_HAND);
    let sizes = Vec::from_iter(runs.iter().map(CardRun::cards).filter(|&cards| cards > 0).take(3));
    let mut size = match sizes[..] {
        [first, second, third] if is_endgame && first == second && second == third => 1,
        _ if wanted == 3 && total == 2 * FULL_HAND + WITH_TALON => WITH_TALON,
        _ => FULL_HAND,
    };
    let mut blocks = Vec::new();
    while !runs.is_empty() {
        let mut cards = 0;
        // A line of a whole hand, give or take a card, is never joined to another.
        let whole = |run: &CardRun<'_>| run.cards() + 1 >= FULL_HAND;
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
fn one_line<'a>(
    run: &CardRun<'a>,
    header: Option<Header>,
) -> Result<Vec<WrittenHand<'a>>, InputError> {
    let (place, count) = (run.place(), run.cards());
    let mut written = hand::cards(run, header)?.into_iter().peekable();
    if count != 3 * FULL_HAND {
        return Err(place.error("hand-size", message!("notation-one-line", count)));
    }
    let mut hands = vec![WrittenHand { place: Some(place), ..WrittenHand::default() }; 3];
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
fn stray_card<'a>(run: &CardRun<'a>, hands: &[WrittenHand<'a>]) -> Option<Span<'a>> {
    let signs_before = |card: &CardSign<'_>| {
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
