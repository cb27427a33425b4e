//! Whose a note is that names no one: the hand's that it is written beside.

use itertools::Itertools;

use super::hand::Hand;
use super::notes::Note;
use super::seats::Name;
use super::signs::ends_in_wide_gap;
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
struct Mark {
    line: usize,
    offset: usize,
    hand: usize,
    is_name: bool,
}

fn marks(hands: &[Hand<'_>]) -> Vec<Mark> {
    let marks =
        hands.iter().enumerate().flat_map(|(hand, Hand { label, written, .. })| {
            let cards = written.iter().map(|(sign, _)| (sign.span, false));
            label.map(|span| (span, true)).into_iter().chain(cards).map(move |(span, is_name)| {
                Mark { line: span.line_number(), offset: span.before().len(), hand, is_name }
            })
        });
    marks.sorted_by_key(|mark| (mark.line, mark.offset)).collect()
}

/// The hand beside `note`, which stands at `place` and is one of the deal's `notes`.
pub(super) fn neighbour(
    note: Note,
    place: Span<'_>,
    hands: &[Hand<'_>],
    notes: &[(Note, Excerpt)],
) -> Option<Neighbour> {
    let (marks, line, offset) = (marks(hands), place.line_number(), place.before().len());
    let (before, after) =
        marks.split_at(marks.partition_point(|it| (it.line, it.offset) < (line, offset)));
    let (last, next) = (before.last(), after.first());
    let is_shared =
        |line| !marks.iter().filter(|mark| mark.line == line).map(|mark| mark.hand).all_equal();
    let choose = |mark: &Mark, is_sure| match is_sure {
        true => Some(Neighbour::Sure(mark.hand)),
        // With no names, the order or the diagram says who declares.
        false => hands[mark.hand].label.map(|_| Neighbour::Doubtful(mark.hand)),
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
    // On a line of its own it may be a part of a named hand, but the talon is often printed there.
    let (last, next) = last.zip(next).filter(|(last, _)| hands[last.hand].label.is_some())?;
    let (above, below) = (line - last.line, next.line - line);
    match note {
        Note::Talon => None,
        _ if is_shared(last.line) => choose(last, false).filter(|_| last.is_name),
        _ if last.hand == next.hand || above < below => choose(last, true),
        _ if above > below => choose(next, false).filter(|_| !is_shared(next.line)),
        _ => choose(last, note == Note::Discard),
    }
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
