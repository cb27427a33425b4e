//! The lines of one deal, cut into names, notes and runs of cards.

use std::mem;

use super::cards::Scanner;
use super::cells::CardRun;
use super::layout::{self, LayoutPart};
use super::names;
use super::notes::{self, FIRST, Note, after_note};
use super::prose;
use super::seats::Name;
use super::signs::not_a_card;
use super::words::{is_dash, starts_note, word};
use crate::preferans::model::{Cards, FULL_HAND, Suit};
use crate::text::{Excerpt, InputError, Reader, Span, is_separator, message};

/// The text of one deal.
#[derive(Default)]
pub(super) struct Passage {
    pub parts: Vec<LayoutPart>,
    pub notes: Vec<(Note, Excerpt)>,
    /// A row of the four suits. It holds for the later deals of a batch too.
    pub header: Option<Excerpt>,
    /// Titles and other prose that were skipped.
    pub skipped: Vec<Excerpt>,
    /// The leader's number, if that ended it as in the judge's format.
    pub last_number: Option<Excerpt>,
    /// The last line taken.
    pub last_line: usize,
    scanner: Scanner,
}

impl Passage {
    /// Starts a deal with what the last one left, and the hands that have been read already.
    pub fn begin(reader: &mut Reader<'_>, plain: &[Cards]) -> Result<Passage, InputError> {
        let mut passage = Passage::default();
        for carried in mem::take(&mut reader.carried) {
            if Scanner::default().run(carried.span()).is_ok_and(|row| row.header().is_some()) {
                passage.header = Some(carried);
            } else {
                passage.take(carried.span())?;
            }
        }
        passage.parts.extend(plain.iter().map(|&hand| LayoutPart::Plain(hand)));
        Ok(passage)
    }

    /// Takes what `text` starts with, and says how many bytes that was.
    pub fn take(&mut self, text: Span<'_>) -> Result<usize, InputError> {
        self.last_line = text.line_number();
        let rest = if is_rule(text.text()) {
            text.tail()
        } else if let Some(rest) = self.take_header(text)? {
            rest
        } else if let Some(rest) = self.take_prose(text)? {
            rest
        } else if let Some(phrase) = notes::phrase(text)? {
            for &(note, span) in &phrase.notes {
                match note {
                    Note::Hand(name) => self.parts.push(LayoutPart::Name(name, span.excerpt())),
                    Note::Mention(name) => {
                        self.parts.push(LayoutPart::Mention(name, span.excerpt()))
                    }
                    _ => self.notes.push((note, span.excerpt())),
                }
            }
            let awaits_cards = matches!(self.parts.last(), Some(LayoutPart::Name(_, name))
                if name.span().line_number() == text.line_number());
            if awaits_cards { names::after_label(phrase.rest) } else { next_note(phrase.rest)? }
        } else if let Some((name @ Name::Number(_), rest)) = names::name(text) {
            self.take_number(name, text, rest)?
        } else {
            self.take_cards(text)?
        };
        self.find_lettered_seats();
        Ok(text.up_to(rest).text().len())
    }

    /// Skips prose before the hands or after them. Among them it may be a player's name.
    fn take_prose<'a>(&mut self, text: Span<'a>) -> Result<Option<Span<'a>>, InputError> {
        let is_before = self.parts.iter().all(|part| matches!(part, LayoutPart::Mention(..)));
        if prose::skip(text).is_none() || !(is_before || self.looks_complete()) {
            return Ok(None);
        }
        let rest = past_prose(text)?;
        self.skipped.extend(rest.map(|_| text.excerpt()));
        Ok(rest)
    }

    /// Takes a header row, if `text` is one, and returns what is left.
    fn take_header<'a>(&mut self, text: Span<'a>) -> Result<Option<Span<'a>>, InputError> {
        let Some(row) = header_row(text) else { return Ok(None) };
        let earlier = self.header.as_ref().and_then(|row| Scanner::default().run(row.span()).ok());
        let order = earlier.map_or(Suit::ALL.to_vec(), |row| row.suits().collect());
        if self.cards() > 0 && !row.suits().eq(order) {
            return Err(row.place().error("layout", message!("notation-late-header")));
        }
        self.header = Some(row.span.excerpt());
        Ok(Some(row.span.tail().through(text)))
    }

    /// A number is the leader's once the hands are there, and until then heads a hand.
    fn take_number<'a>(
        &mut self,
        name: Name,
        text: Span<'a>,
        rest: Span<'a>,
    ) -> Result<Span<'a>, InputError> {
        let number = text.up_to(rest);
        let starts_line = text.before().chars().all(|sign| is_separator(sign) || sign == '|');
        let alone = rest.text().chars().all(|sign| is_separator(sign) || sign == '.');
        let names = Vec::from_iter(self.names());
        let numbered = names.iter().any(|name| matches!(name, Name::Number(_)));
        let unnamed = names.len() < 3 && !names.contains(&name);
        let heads_hand = unnamed
            && (rest.text().starts_with([':', ')'])
                || numbered
                || (starts_line && !alone && self.parts.is_empty()));
        if heads_hand {
            self.parts.push(LayoutPart::Name(name, number.excerpt()));
        } else if starts_line || self.looks_complete() {
            self.notes.push((Note::Turn(name, FIRST), number.excerpt()));
            self.last_number = Some(number.excerpt());
        } else {
            return Err(not_a_card(text));
        }
        Ok(names::after_label(rest))
    }

    fn take_cards<'a>(&mut self, text: Span<'a>) -> Result<Span<'a>, InputError> {
        let run = self.scanner.run(text.widened(is_separator))?;
        let rest = run.span.tail().through(text);
        if !run.signs.is_empty() {
            self.parts.push(LayoutPart::Cards(run.span.excerpt(), run.cards()));
        } else if rest.text().len() >= text.text().len() {
            let token = text.tokens().next().unwrap_or(text);
            let is_number = token.text().bytes().all(|byte| byte.is_ascii_digit());
            if is_number && self.looks_complete() && !self.has_lead() {
                token.number(message!("notation-the-leader"), 1..=3)?;
            }
            return Err(not_a_card(text));
        }
        Ok(rest)
    }

    /// `S`, `С` and `В` are signs, unless they open a line where other seats go by their letters.
    fn find_lettered_seats(&mut self) {
        let is_letter = |part: &LayoutPart| match part {
            LayoutPart::Name(Name::Seat(_), name) => name.span().text().chars().count() == 1,
            _ => false,
        };
        if !self.parts.iter().any(is_letter) {
            return;
        }
        for at in (0..self.parts.len()).rev() {
            let LayoutPart::Cards(run, _) = self.parts[at].clone() else { continue };
            let text = run.span().skipping(|sign| is_separator(sign) || sign == '|');
            let Some((name, rest)) = names::name(text) else { continue };
            let rest = names::after_label(rest);
            let Ok(cards) = self.scanner.run(rest) else { continue };
            let follows_name = at > 0
                && matches!(&self.parts[at - 1], LayoutPart::Name(_, name)
                    if name.span().line_number() == text.line_number());
            let names = Vec::from_iter(self.names());
            if names.len() == 3
                || names.contains(&name)
                || (follows_name && !cards.signs.is_empty())
            {
                continue;
            }
            self.parts[at] =
                LayoutPart::Name(name, text.part(0, word(text.text()).len()).excerpt());
            if !cards.signs.is_empty() {
                self.parts.insert(at + 1, LayoutPart::Cards(rest.excerpt(), cards.cards()));
            }
        }
    }

    fn names(&self) -> impl Iterator<Item = Name> {
        self.parts.iter().filter_map(|part| match part {
            LayoutPart::Name(name, _) => Some(*name),
            _ => None,
        })
    }

    pub fn cards(&self) -> usize {
        let count = |part: &LayoutPart| match part {
            LayoutPart::Name(..) | LayoutPart::Mention(..) => 0,
            LayoutPart::Cards(_, count) => *count,
            LayoutPart::Plain(hand) => hand.len(),
        };
        self.parts.iter().map(count).sum()
    }

    pub fn has_lead(&self) -> bool {
        self.notes.iter().any(|(note, _)| matches!(note, Note::Turn(..)))
    }

    /// Whether hands are named by their turn, which says who leads.
    pub fn has_turns(&self) -> bool {
        self.names().any(|name| matches!(name, Name::Turn(_)))
    }

    pub fn is_deal(&self) -> bool {
        layout::is_deal(&self.parts, self.header.as_ref())
    }

    /// Whether the hands of a full deal are there but for a slip, or those of an endgame are.
    pub fn looks_complete(&self) -> bool {
        self.cards() >= 3 * FULL_HAND - 1 || self.is_deal()
    }
}

/// A row of the four suits, perhaps after a cell that heads the column of names.
pub(super) fn header_row(text: Span<'_>) -> Option<CardRun<'_>> {
    let runs = prose::past_corner(text).map(|it| Scanner::default().run(it.widened(is_separator)));
    runs.flatten().find(|row| row.header().is_some())
}

/// The note or the line's end that follows the prose at the start of `text`, if it is prose.
pub(super) fn past_prose(text: Span<'_>) -> Result<Option<Span<'_>>, InputError> {
    let Some(rest) = prose::skip(text) else { return Ok(None) };
    if header_row(text).is_some() || matches!(notes::phrase(text), Ok(Some(_))) {
        return Ok(None);
    }
    let may_head_hand = prose::is_corner(text, rest);
    let is_note = matches!(notes::phrase(rest), Ok(Some(it)) if may_head_hand || !it.heads_hand());
    if is_note || rest.text().is_empty() {
        return Ok(Some(rest));
    }
    // Words before a hand are a name that is not known, and are refused as such.
    let has_cards = Scanner::default().run(rest).is_ok_and(|run| run.cards() > 1);
    if has_cards || starts_note(text.text()) { Ok(None) } else { Err(notes::unclear(rest)) }
}

/// What follows a note on its line, which cannot be cards: they would belong to no one.
pub(super) fn next_note(rest: Span<'_>) -> Result<Span<'_>, InputError> {
    let rest = after_note(rest);
    let Some(token) = rest.tokens().next() else { return Ok(rest) };
    let is_number = matches!(names::name(rest), Some((Name::Number(_), _)));
    if is_number || notes::phrase(rest)?.is_some() {
        return Ok(rest);
    }
    // In `Юг играет 7 взяток` and `мизер у Васи` the note goes on.
    let goes_on = token.text().starts_with(char::is_numeric) || matches!(token.text(), "у" | "by");
    let prose = if goes_on { None } else { past_prose(rest)? };
    prose.ok_or_else(|| token.unexpected("extra", message!("notation-line-end")))
}

/// A line drawn across a table, such as `|---|---|`.
fn is_rule(text: &str) -> bool {
    let drawn = |sign| is_dash(sign) || is_separator(sign) || "|+=:_─*".contains(sign);
    let rules = ["---", "===", "___", "───", "* *", "|--|", "|:-", "-:|"];
    text.chars().all(drawn) && rules.iter().any(|rule| text.contains(rule))
}
