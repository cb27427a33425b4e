//! Where one deal ends and the next begins.

use std::mem;

use super::cards::Scanner;
use super::hand::WITH_TALON;
use super::names;
use super::notes::{self, Note, Phrase};
use super::passage::{Passage, header_row, next_note, past_prose};
use super::seats::Name;
use crate::preferans::model::{FULL_HAND, Suit};
use crate::text::{Excerpt, InputError, Reader, Span, message};

/// More names, runs and notes than any deal has, so that an endless input ends in a refusal.
const MOST_PARTS: usize = 200;

impl Passage {
    /// Reads the hands, and the notes before and among them.
    pub fn read_hands(
        &mut self,
        reader: &mut Reader<'_>,
        lead_given: bool,
    ) -> Result<(), InputError> {
        while self.last_number.is_none()
            && self.cards() <= 4 * FULL_HAND
            && self.parts.len() + self.notes.len() + self.skipped.len() <= MOST_PARTS
        {
            let had_lead = self.has_lead();
            let lead_known = lead_given || had_lead || self.has_turns();
            // Who types a hand a line, named or not, has nothing to add and need not wait.
            let typed = reader.is_typed() && reader.is_line_spent() && self.parts.len() <= 6;
            if typed && lead_known && self.is_full() {
                break;
            }
            let Some(text) = reader.peek()? else { break };
            if self.cards() >= 3 * FULL_HAND
                && self.is_past_hands(text, lead_known)
                && self.is_full()
            {
                break;
            }
            let length = self.take(text)?;
            reader.skip(length);
            if !had_lead && self.has_lead() && self.looks_complete() {
                break;
            }
        }
        Ok(())
    }

    /// Reads the notes that follow the hands and the lead. Those that head the next deal of a
    /// batch are left to it: any that come after a blank line, or repeat one of this deal's.
    pub fn read_last_notes(&mut self, reader: &mut Reader<'_>) -> Result<(), InputError> {
        let (mut ours, mut theirs) = (Vec::<(Note, Excerpt)>::new(), Vec::new());
        let next_deal = loop {
            // A program that sends a deal down a pipe waits for the answer after its number.
            let waits = (self.last_number.is_some() || reader.is_typed()) && reader.is_drained();
            if waits || ours.len() + theirs.len() + self.skipped.len() > MOST_PARTS {
                break None;
            }
            let Some(text) = reader.peek()? else { break None };
            let is_ours = theirs.is_empty() && self.adjoins(text.line_number());
            let rest = if let Some(rest) = past_prose(text).ok().flatten() {
                self.skipped.push(text.excerpt());
                self.last_line = if is_ours { text.line_number() } else { self.last_line };
                rest
            } else if let Some(phrase) = loose_notes(text)? {
                if is_ours && self.is_new(&phrase, &ours) {
                    ours.extend(phrase.notes.iter().map(|(note, span)| (*note, span.excerpt())));
                    self.last_line = text.line_number();
                } else {
                    theirs.push(text.up_to(phrase.rest).excerpt());
                }
                next_note(phrase.rest)?
            } else if !self.has_lead() && matches!(text.text().trim_end(), "1" | "2" | "3") {
                // A flag has named the leader, and the text names him too.
                theirs.push(text.excerpt());
                reader.skip(1);
                break None;
            } else {
                // What is not understood right under a deal may be about it, so it has no answer.
                if is_ours {
                    past_prose(text)?;
                }
                break Some(text.line_number());
            };
            let length = text.up_to(rest).text().len();
            reader.skip(length);
        };
        // A discard or a talon shows whose it is by its cards; a contract does not.
        let touches_both = theirs.is_empty() && next_deal.is_some_and(|line| self.adjoins(line));
        let in_doubt = |(note, _): &&(Note, Excerpt)| {
            touches_both && matches!(note, Note::Contract(_) | Note::Declarer(_))
        };
        if let Some((_, note)) = ours.iter().find(in_doubt) {
            return Err(note.span().error("which-deal", message!("notation-which-deal")));
        }
        self.notes.append(&mut ours);
        reader.carried.extend(self.header.clone());
        if next_deal.is_some() {
            reader.carried.append(&mut theirs);
        }
        theirs.iter().try_for_each(|note| self.take(note.span()).map(drop))
    }

    /// Whether a phrase says something, and nothing of a kind that this deal has said.
    fn is_new(&self, phrase: &Phrase<'_>, ours: &[(Note, Excerpt)]) -> bool {
        let is_new = |note: &Note| {
            let mut earlier = self.notes.iter().chain(ours);
            matches!(note, Note::Mention(_) | Note::Defender(_))
                || earlier.all(|(other, _)| mem::discriminant(other) != mem::discriminant(note))
        };
        !phrase.only_mentions() && phrase.notes.iter().all(|(note, _)| is_new(note))
    }

    /// Whether `text`, which follows thirty cards, is the next deal's or one of the last notes.
    fn is_past_hands(&self, text: Span<'_>, lead_known: bool) -> bool {
        if header_row(text).is_some() {
            return true;
        }
        let stands_off = lead_known && !self.adjoins(text.line_number());
        match (notes::phrase(text), names::name(text)) {
            (Ok(Some(phrase)), _) => {
                let heads_next = stands_off || (lead_known && phrase.only_mentions());
                self.has_lead() || heads_next || phrase.heads_hand()
            }
            _ if matches!(past_prose(text), Ok(Some(_))) => self.has_lead() || stands_off,
            (Ok(None), Some((Name::Number(_), rest))) => rest.text().starts_with([':', ')']),
            (Ok(None), _) => Scanner::default().run(text).is_ok_and(|run| {
                // A last suit may bring the declarer's hand to twelve, but spades start a deal.
                let fits = self.cards() + run.cards() <= 2 * FULL_HAND + WITH_TALON;
                let restarts = lead_known && run.only_suit() == Some(Suit::Spades);
                run.cards() > 0 && (!fits || restarts)
            }),
            (Err(_), _) => false,
        }
    }

    fn is_full(&self) -> bool {
        self.cards() >= 3 * FULL_HAND && self.is_deal()
    }

    /// Whether no blank line comes between the passage and this line.
    fn adjoins(&self, line: usize) -> bool {
        line <= self.last_line + 1
    }
}

/// The notes that `text` starts with, unless it starts a deal.
fn loose_notes(text: Span<'_>) -> Result<Option<Phrase<'_>>, InputError> {
    if header_row(text).is_some() {
        return Ok(None);
    }
    Ok(notes::phrase(text)?.filter(|phrase| !phrase.heads_hand()))
}
