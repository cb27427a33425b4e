//! Hands side by side: three in columns, or two with the third above or below them.

use itertools::Itertools;

use super::cells::{CardRun, Header};
use super::hand::{self, HandLabel, WrittenHand};
use super::seats::{Name, Seat};
use super::signs::{CardSign, UNSEEN};
use crate::preferans::model::Suit;
use crate::text::{InputError, Span, message};

/// The hands, if some of them stand side by side.
pub(super) fn hands<'a>(
    rows: &[CardRun<'a>],
    labels: &[HandLabel<'a>],
    header: Option<Header>,
) -> Result<Option<Vec<WrittenHand<'a>>>, InputError> {
    // Names with no cards between them head columns.
    let same_row = |a: &HandLabel<'_>, b: &HandLabel<'_>| {
        a.row == b.row && a.span.line_number() == b.span.line_number()
    };
    let headings = Vec::from_iter(labels.chunk_by(same_row));
    let abreast = headings.iter().map(|names| names.len()).max().unwrap_or(0);
    let one_after_another = abreast == 1 && labels.len() == 3;
    if rows.is_empty() || one_after_another || (abreast < 2 && rows.len() < 4) {
        return Ok(None);
    }
    let has_three = |row: &&CardRun<'_>| column_cells(row).is_ok();
    if abreast == 3
        || (abreast == 0 && is_suit_a_row(rows) && rows.iter().filter(has_three).count() > 1)
    {
        return columns(rows, labels, header).map(Some);
    }
    if abreast == 2 || is_diagram(rows) {
        return diagram(rows, &headings).map(Some);
    }
    Ok(None)
}

/// Whether there are four rows, each of its own suit or none naming any.
fn is_suit_a_row(rows: &[CardRun<'_>]) -> bool {
    let suits = rows.iter().filter_map(CardRun::only_suit).unique().count();
    rows.len() == 4 && (suits == 4 || !rows.iter().any(CardRun::names_suits))
}

/// A row for each suit and a column for each hand.
fn columns<'a>(
    rows: &[CardRun<'a>],
    labels: &[HandLabel<'a>],
    header: Option<Header>,
) -> Result<Vec<WrittenHand<'a>>, InputError> {
    let mut hands = vec![WrittenHand::default(); 3];
    hands
        .iter_mut()
        .zip(labels)
        .for_each(|(hand, label)| *hand = WrittenHand::default().named(label));
    if let Some(fourth) = labels.get(3) {
        return Err(fourth.span.error("seat", message!("notation-fourth-hand")));
    }
    let order = header.map_or(Suit::ALL, |header| header.suits);
    for (at, row) in rows.iter().enumerate() {
        let suit = match row.names_suits() {
            true => row.only_suit(),
            false => order.get(at).copied().filter(|_| rows.len() == 4),
        };
        let suit =
            suit.ok_or_else(|| row.place().error("layout", message!("notation-suit-a-row")))?;
        let cells = column_cells(row).map_err(|found| {
            row.place().error("layout", message!("notation-columns", wanted = 3, found))
        })?;
        for (hand, cell) in hands.iter_mut().zip(cells) {
            hand.place = hand.place.or(Some(cell.place()));
            hand.written.extend(hand::in_suit(&cell, suit));
        }
    }
    Ok(hands)
}

/// The three cells of `ТК | ДВ | 9`, of `♠ ТК | ДВ | 9` or of `♠ Т К  ♠ Д В  ♠ 9`.
fn column_cells<'a>(row: &CardRun<'a>) -> Result<Vec<CardRun<'a>>, usize> {
    match (row.suits().count(), row.signs[0].suit()) {
        (0, _) => row.cells(3, None),
        (1, Some(_)) => row.cells_after_first(3),
        (3, _) => Ok(at_suits(row)),
        (found, _) => Err(found),
    }
}

/// Cuts a row before each suit sign or, if the suits follow their ranks, after each.
fn at_suits<'a>(row: &CardRun<'a>) -> Vec<CardRun<'a>> {
    let suits_first = row.signs[0].suit().is_some();
    let together = |left: &CardSign<'_>, right: &CardSign<'_>| {
        if suits_first { right.suit().is_none() } else { left.suit().is_none() }
    };
    row.signs.chunk_by(together).map(|signs| row.part(signs)).collect()
}

/// The two cells of a row that runs through two hands.
fn pair<'a>(row: &CardRun<'a>) -> Option<[CardRun<'a>; 2]> {
    let apart = row.signs.chunk_by(|_, next| !next.stands_apart()).map(|signs| row.part(signs));
    let apart = Vec::from_iter(apart);
    let cells = match row.suits().count() {
        2 if row.only_suit().is_some() => at_suits(row),
        // Different suits share a row when a hand leaves out the row of its void.
        2 if apart.iter().all(CardRun::names_suits) => apart,
        0 => apart,
        _ => return None,
    };
    cells.try_into().ok()
}

/// Whether some rows run through two hands. Those of a list such as `7♠ 8♠` do not.
fn is_diagram(rows: &[CardRun<'_>]) -> bool {
    let pairs = Vec::from_iter(rows.iter().filter(|row| pair(row).is_some()));
    let repeats_suit = |row: &&CardRun<'_>| row.only_suit().is_some() && row.is_by_suit();
    let right = pairs.iter().filter_map(|row| Some(pair(row)?[1].signs[0]));
    let right = Vec::from_iter(right.filter(CardSign::stands_apart));
    // Rows of two suits may also be hands that run on, but those do not line up.
    let two_suits = pairs.iter().any(|row| row.names_suits() && row.only_suit().is_none());
    let in_line = !two_suits || right.iter().map(|sign| column(sign.span)).all_equal();
    let has_lone_hand = pairs.len() < rows.len() && rows.len() <= 8;
    pairs.iter().any(repeats_suit) || (right.len() > 1 && in_line && has_lone_hand)
}

/// Two hands side by side, and the lone hand above or below them.
fn diagram<'a>(
    rows: &[CardRun<'a>],
    headings: &[&[HandLabel<'a>]],
) -> Result<Vec<WrittenHand<'a>>, InputError> {
    let pairs = Vec::from_iter(rows.iter().map(pair));
    let paired = Vec::from_iter(pairs.iter().positions(Option::is_some));
    let (Some(&first), Some(&last)) = (paired.first(), paired.last()) else {
        let headed = headings.iter().find(|names| names.len() == 2).map_or(0, |names| names[0].row);
        let row = &rows[headed.min(rows.len() - 1)];
        return Err(row
            .place()
            .error("layout", message!("notation-columns", wanted = 2, found = 1)));
    };
    let edges = pairs[first]
        .as_ref()
        .map_or([0; 2], |cells| cells.each_ref().map(|cell| column(cell.span)));

    // A row next to them is theirs too if it is in line with a hand that lacks its suit.
    let joins = |at: usize, border: usize| {
        let side = edges.iter().position(|&edge| edge == column(rows[at].place()));
        let lacks = |(side, suit): (usize, Suit)| {
            pairs.iter().flatten().all(|cells| !cells[side].suits().contains(&suit))
        };
        let headed = headings.iter().any(|names| names[0].row == border);
        !headed && side.zip(rows[at].only_suit()).is_some_and(lacks)
    };
    let start = first - (0..first).rev().take_while(|&at| joins(at, at + 1)).count();
    let end = last + 1 + (last + 1..rows.len()).take_while(|&at| joins(at, at)).count();
    if start > 0 && end < rows.len() {
        return Err(rows[end].place().error("layout", message!("notation-fourth-hand")));
    }

    let mut sides = [Vec::new(), Vec::new()];
    for (row, cells) in rows[start..end].iter().zip(&pairs[start..end]) {
        match (cells, row.suits().count()) {
            (Some(cells), _) => {
                sides.iter_mut().zip(cells).for_each(|(side, cell)| side.push(cell.clone()))
            }
            (None, 1) => {
                let is_right = 2 * column(row.place()) > edges[0] + edges[1];
                sides[usize::from(is_right)].push(row.clone());
            }
            (None, found) => {
                let cause = message!("notation-columns", wanted = 2, found = found.max(1));
                return Err(row.place().error("layout", cause));
            }
        }
    }
    let above = start > 0;
    let lone = if above { &rows[..start] } else { &rows[end..] };
    let mut hands = vec![WrittenHand::of(&sides[0], None)?, WrittenHand::of(&sides[1], None)?];
    if !lone.is_empty() {
        hands.push(WrittenHand { stands_alone: true, ..WrittenHand::of(lone, None)? });
    }
    name(&mut hands, headings, if above { Seat::North } else { Seat::South })?;
    Ok(hands)
}

/// Names the left hand, the right and the lone one: by the headings, else by the compass.
fn name<'a>(
    hands: &mut [WrittenHand<'a>],
    headings: &[&[HandLabel<'a>]],
    lone: Seat,
) -> Result<(), InputError> {
    let compass = [Seat::West, Seat::East, lone].map(Name::Seat);
    let mut written = [None; 3];
    for names in headings {
        for (at, &HandLabel { name, span, .. }) in
            (if names.len() == 2 { 0 } else { 2 }..).zip(*names)
        {
            if written.get_mut(at).is_none_or(|slot| slot.replace((name, span)).is_some()) {
                return Err(span.error("seat", message!("notation-fourth-hand")));
            }
        }
    }
    let all_named = written.iter().all(Option::is_some);
    for ((hand, written), by_place) in hands.iter_mut().zip(written).zip(compass) {
        hand.label = written.map(|(_, span)| span);
        hand.name = Some(match written {
            Some((name, _)) if all_named => name,
            Some((name, span))
                if name != by_place && (name, by_place) != (Name::Declarer, compass[2]) =>
            {
                return Err(span.error("seat", message!("notation-unnamed-hand")));
            }
            _ => by_place,
        });
    }
    Ok(())
}

/// Where a span starts on the screen.
fn column(span: Span<'_>) -> usize {
    span.before().chars().fold(0, |column, sign| match sign {
        '\t' => (column / 8 + 1) * 8,
        '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | UNSEEN => column,
        _ => column + 1,
    })
}
