//! The ways in: the next deal of an input, in the judge's format or any other.

use std::str::FromStr;

use super::assembly::{self, Wanted};
use super::cards::Notation;
use super::deal::{DealError, Given, WrittenDeal};
use super::judge;
use super::markup;
use super::passage::Passage;
use crate::preferans::model::{Cards, Deal, Player};
use crate::text::{InputError, Message, Reader, message};

impl WrittenDeal {
    /// Reads the next deal, or `None` at the end of the input.
    pub fn read(
        reader: &mut Reader<'_>,
        given: &Given<'_>,
    ) -> Result<Option<WrittenDeal>, DealError> {
        read(reader, given, Wanted::Any)
    }

    /// Reads a text that has one deal and nothing else.
    pub fn parse(text: &str, given: &Given<'_>) -> Result<WrittenDeal, DealError> {
        only(text, |reader| WrittenDeal::read(reader, given))
    }
}

impl Deal {
    /// Reads the next deal, or `None` at the end of the input.
    ///
    /// It takes every layout that [`WrittenDeal`] does, and keeps only the hands and the leader.
    pub fn read(reader: &mut Reader<'_>) -> Result<Option<Deal>, InputError> {
        Notation::default().read_deal(reader)
    }
}

impl FromStr for Deal {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Deal, InputError> {
        only(text, Deal::read)
    }
}

impl Notation {
    /// As [`Deal::read`], and later [`cards`](Notation::cards) then read a `T` as this deal does.
    pub fn read_deal(&mut self, reader: &mut Reader<'_>) -> Result<Option<Deal>, InputError> {
        let written =
            read(reader, &Given::default(), Wanted::Discarded).map_err(|fault| fault.error)?;
        *self = written.map(|written| written.notation).unwrap_or_default();
        Ok(written.map(playable))
    }
}

/// The next misère of ten cards a hand, in any layout.
pub(crate) fn read_misere(reader: &mut Reader<'_>) -> Result<Option<Deal>, InputError> {
    let written = read(reader, &Given::default(), Wanted::FullMisere);
    Ok(written.map_err(|fault| fault.error)?.map(playable))
}

/// A text of three ten-card hands in any layout, clockwise from first hand.
///
/// That is the hand so named or on lead; among hands with numbers or no names, else the first.
pub(crate) fn read_three_hands(text: &str) -> Result<[Cards; 3], InputError> {
    only(text, |reader| {
        prepare(reader);
        let passage = passage(reader, &[], true)?;
        let hands = assembly::dealt_hands(&passage, |what| lacks(&passage, reader, what));
        hands.map(Some).map_err(|fault| fault.error)
    })
}

/// For a deal that was not read as `Wanted::Any`, and so has hands of one size.
fn playable(WrittenDeal { hands, leader, .. }: WrittenDeal) -> Deal {
    Deal { hands, leader }
}

fn only<T, E: From<InputError>>(
    text: &str,
    read: impl FnOnce(&mut Reader<'_>) -> Result<Option<T>, E>,
) -> Result<T, E> {
    let mut reader = Reader::from(text);
    let deal = read(&mut reader)?.ok_or_else(|| reader.ends_before(message!("notation-a-deal")))?;
    reader.end(message!("notation-the-deal"))?;
    Ok(deal)
}

#[inline(always)]
fn read(
    reader: &mut Reader<'_>,
    given: &Given<'_>,
    wanted: Wanted,
) -> Result<Option<WrittenDeal>, DealError> {
    prepare(reader);
    // Reading is a good part of a batch's time, so the judge's own format has a short cut.
    let (hands, plain) = judge::plain_hands(reader)?;
    let as_written = given.lead.is_none() && given.declarer.is_none() && given.discard.is_none();
    if plain == 3 && as_written && reader.carried.is_empty() {
        if let Some(leader) = reader.peek()?.and_then(|line| plain_leader(line.text())) {
            // A note may still follow, but not one that starts as a card does.
            if matches!(
                reader.next_byte(),
                None | Some(b'1' | b'7'..=b'9' | b'A' | b'J' | b'K' | b'Q')
            ) {
                reader.skip(1);
                let declaration = given.contract;
                return Ok(Some(WrittenDeal { declaration, ..Deal { hands, leader }.into() }));
            }
        }
    }
    read_on(reader, &hands[..plain], given, wanted)
}

fn plain_leader(line: &str) -> Option<Player> {
    match line.as_bytes() {
        [digit] => Player::from_number(digit.wrapping_sub(b'0')),
        _ => None,
    }
}

#[inline(never)]
fn read_on(
    reader: &mut Reader<'_>,
    plain: &[Cards],
    given: &Given<'_>,
    wanted: Wanted,
) -> Result<Option<WrittenDeal>, DealError> {
    if plain.is_empty() && reader.peek()?.is_none() {
        return Ok(None);
    }
    let passage = passage(reader, plain, given.lead.is_some())?;
    assembly::deal(&passage, given, wanted, |what| lacks(&passage, reader, what)).map(Some)
}

#[inline(always)]
fn prepare(reader: &mut Reader<'_>) {
    reader.revise = Some(markup::revise);
    reader.expect_no_title();
}

fn passage(
    reader: &mut Reader<'_>,
    plain: &[Cards],
    lead_given: bool,
) -> Result<Passage, InputError> {
    let mut passage = Passage::begin(reader, plain)?;
    passage.read_hands(reader, lead_given)?;
    passage.read_last_notes(reader)?;
    Ok(passage)
}

/// The refusal of a passage that stops short of `what`.
fn lacks(passage: &Passage, reader: &mut Reader<'_>, what: Message) -> InputError {
    match (&passage.last_number, reader.peek()) {
        (Some(number), _) => number.span().unexpected("missing", what),
        (_, Err(error)) => error,
        (_, Ok(Some(next))) => next.tokens().next().unwrap_or(next).unexpected("missing", what),
        (_, Ok(None)) => reader.ends_before(what),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_hands_start_with_first_hand() {
        let hands = ["♠789X ♣8 ♦789 ♥89", "♠KA ♣XJQ ♦A ♥XQKA", "♠JQ ♣79 ♦XJQK ♥7J"];
        let [a, b, c] = hands;
        let read = |text: String| read_three_hands(&text).map_err(|error| error.code());
        for text in [
            format!("{a}\n{b}\n{c}"),
            format!("{c}\n{a}\n{b}\n2"),
            format!("2nd hand: {b}\nПервая рука: {a}\n3-я рука: {c}"),
            format!("Юг: {b}\nЗапад: {c}\nВосток: {a}\nХод Востока"),
        ] {
            assert_eq!(read(text), Ok(hands.map(|hand| hand.parse().unwrap())));
        }
        assert_eq!(read(format!("Юг: {a}\nЗапад: {b}\nВосток: {c}")), Err("missing"));
        assert_eq!(read(format!("{a}\n{b}\n{c}\nМизер")), Err("extra"));
        assert_eq!(read(format!("{a} ♣KA\n{b}\n{c}")), Err("hand-size"));
    }
}
