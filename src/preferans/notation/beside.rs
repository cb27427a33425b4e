//! Whose a note is that names no one: the hand's that it is written beside.

use itertools::Itertools;

use super::hand::WrittenHand;
use super::notes::Note;
use super::seats::Name;
use super::signs::{BORDERS, ends_in_wide_gap};
use crate::text::{Excerpt, Span};

/// The hand beside a note, by its place among the three.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Neighbour {
    Sure(usize),
    /// The note may be about the whole deal just as well.
    Doubtful(usize),
}

/// A name or a card of a hand.
#[derive(Clone, Copy)]
struct Anchor {
    line: usize,
    offset: usize,
    hand: usize,
    is_name: bool,
}

fn anchors(hands: &[WrittenHand<'_>]) -> Vec<Anchor> {
    let anchors =
        hands.iter().enumerate().flat_map(|(hand, WrittenHand { label, written, .. })| {
            let cards = written.iter().map(|(sign, _)| (sign.span, false));
            label.map(|span| (span, true)).into_iter().chain(cards).map(move |(span, is_name)| {
                Anchor { line: span.line_number(), offset: span.before().len(), hand, is_name }
            })
        });
    anchors.sorted_by_key(|anchor| (anchor.line, anchor.offset)).collect()
}

/// The hand beside `note`, which stands at `place` and is one of the deal's `notes`.
pub(super) fn neighbour(
    note: Note,
    place: Span<'_>,
    hands: &[WrittenHand<'_>],
    notes: &[(Note, Excerpt)],
) -> Option<Neighbour> {
    let (anchors, line, offset) = (anchors(hands), place.line_number(), place.before().len());
    let (before, after) =
        anchors.split_at(anchors.partition_point(|it| (it.line, it.offset) < (line, offset)));
    let (last, next) = (before.last(), after.first());
    let is_shared = |line| {
        !anchors.iter().filter(|anchor| anchor.line == line).map(|anchor| anchor.hand).all_equal()
    };
    let choose = |anchor: &Anchor, is_sure| match is_sure {
        true => Some(Neighbour::Sure(anchor.hand)),
        // With no names, the order or the diagram says who declares.
        false => hands[anchor.hand].label.map(|_| Neighbour::Doubtful(anchor.hand)),
    };
    let next_on_line = next.filter(|next| next.line == line);

    if let Some(last) = last.filter(|last| last.line == line) {
        let in_margin = ends_in_wide_gap(lead_in(note, place));
        if is_shared(line) {
            return choose(last, last.is_name || next_on_line.is_some()).filter(|_| !in_margin);
        }
        // In `Восток: … ход Юга, мизер` the text has gone on to the whole deal.
        let gone_on = notes.iter().any(|(note, other)| {
            let (other, is_named) =
                (other.span(), matches!(note, Note::Turn(who, _) if *who != Name::Beside));
            is_named
                && other.line_number() == line
                && (last.offset + 1..offset).contains(&other.before().len())
        });
        let in_diagram = hands.iter().any(|hand| hand.stands_alone);
        return choose(last, !((gone_on && next.is_none()) || (in_margin && in_diagram)));
    }
    if let Some(next) = next_on_line {
        return choose(next, false).filter(|_| !is_shared(line));
    }
    if let Some(hand) = column(note, place, hands) {
        return Some(Neighbour::Doubtful(hand));
    }
    // On a line of its own it may be a part of a named hand, but the talon is often printed there.
    let last = last.filter(|last| hands[last.hand].label.is_some() && note != Note::Talon)?;
    let Some(next) = next else {
        // Under the last hand stand the whole deal's notes, unless a blank line sets those off.
        let lines = Vec::from_iter(notes.iter().map(|(_, other)| other.span().line_number()));
        let is_set_off = !lines.contains(&(line + 1)) && lines.iter().any(|&other| other > line);
        let in_blocks = anchors.iter().tuple_windows().any(|(a, b)| b.line > a.line + 1);
        let is_his = in_blocks && is_set_off && line == last.line + 1 && !is_shared(last.line);
        return choose(last, false).filter(|_| is_his);
    };
    let (above, below) = (line - last.line, next.line - line);
    match note {
        _ if is_shared(last.line) => choose(last, false).filter(|_| last.is_name),
        _ if last.hand == next.hand || above < below => choose(last, true),
        _ if above > below => choose(next, false).filter(|_| !is_shared(next.line)),
        _ => choose(last, note == Note::Discard),
    }
}

/// The hand in whose column of a table the note's value stands: `Заказ,,мизер,`.
fn column(note: Note, place: Span<'_>, hands: &[WrittenHand<'_>]) -> Option<usize> {
    let cell = |span: Span<'_>| span.before().replace(", ", "").matches(BORDERS).count();
    let own = cell(if matches!(note, Note::Contract(_)) { place.tail() } else { place });
    let labels: Vec<_> = hands.iter().map(|hand| hand.label).collect::<Option<_>>()?;
    let is_table = labels.iter().map(|label| label.line_number()).all_equal();
    labels.into_iter().position(|label| is_table && own > 0 && cell(label) == own)
}

/// The line before a note. The place of a discard or a talon is its cards, which follow a word.
fn lead_in(note: Note, place: Span<'_>) -> &str {
    let before = match note {
        Note::Discard | Note::Talon => (place.before())
            .trim_end_matches(|sign: char| !sign.is_alphabetic())
            .trim_end_matches(char::is_alphabetic),
        _ => place.before(),
    };
    before.trim_end_matches('(')
}
