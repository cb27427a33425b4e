//! What the notes and the flags say of a deal. Two that disagree are refused.

use super::beside::{Neighbour, neighbour};
use super::cards::{Notation, Scanner};
use super::deal::{DealError, Given};
use super::hand::{self, WrittenHand};
use super::names;
use super::notes::{FIRST, Note};
use super::passage::Passage;
use super::seats::Name;
use crate::preferans::model::{Cards, Declaration, FULL_HAND, Player};
use crate::text::{Excerpt, InputError, Message, Reader, Span, message, quoted};

/// All that is said of one thing.
pub(super) struct Fact<'a, T> {
    /// Its name in [`Given`].
    field: &'static str,
    pub written: Vec<(T, Span<'a>)>,
    given: Option<T>,
}

impl<'a, T: Copy> Fact<'a, T> {
    fn new(field: &'static str) -> Fact<'a, T> {
        Fact { field, written: Vec::new(), given: None }
    }

    pub fn all(&self) -> impl Iterator<Item = T> {
        self.written.iter().map(|&(value, _)| value).chain(self.given)
    }

    /// What they all come to, once `meaning` has made them comparable.
    pub fn resolve<U: PartialEq>(
        &self,
        meaning: impl Fn(T) -> Result<U, Message>,
    ) -> Result<Option<U>, DealError> {
        let mut first: Option<(U, Span<'a>)> = None;
        let written = self.written.iter().map(|&(value, span)| (value, Some(span)));
        for (value, place) in written.chain(self.given.map(|value| (value, None))) {
            let fault = |code, cause| match place {
                Some(span) => span.error(code, cause).into(),
                None => DealError { field: Some(self.field), error: InputError::new(code, cause) },
            };
            let value = meaning(value).map_err(|cause| fault("seat", cause))?;
            match (&first, place) {
                (Some((earlier, span)), _) if *earlier != value => {
                    let (line, text) = (span.line_number().to_string(), quoted(span.text().trim()));
                    return Err(fault(
                        "contradiction",
                        message!("notation-contradicts", line, text),
                    ));
                }
                (Some(_), _) => {}
                (None, Some(span)) => first = Some((value, span)),
                (None, None) => return Ok(Some(value)),
            }
        }
        Ok(first.map(|(value, _)| value))
    }

    /// Lays a fault on the text if that says it, and else on the flag.
    pub fn blame(&self, error: InputError) -> DealError {
        match self.written.first() {
            Some((_, span)) => error.at(&span.place()).into(),
            None => DealError { field: Some(self.field), error },
        }
    }
}

pub(super) struct Facts<'a> {
    /// Who plays first, second or third. Each says who leads.
    pub turns: Fact<'a, (Name, Player)>,
    pub declarer: Fact<'a, Name>,
    pub defenders: Vec<(Name, Span<'a>)>,
    /// Notes that may mean that the hand with this place declares.
    pub doubtful: Vec<(usize, Span<'a>)>,
    pub contract: Fact<'a, Declaration>,
    pub discard: Fact<'a, Cards>,
    pub talon: Fact<'a, Cards>,
}

impl<'a> Facts<'a> {
    /// What the notes say. The scanner has been through the hands, and knows their notation.
    pub fn of(passage: &'a Passage, scanner: &mut Scanner) -> Result<Facts<'a>, InputError> {
        let mut facts = Facts {
            turns: Fact::new("lead"),
            declarer: Fact::new("declarer"),
            defenders: Vec::new(),
            doubtful: Vec::new(),
            contract: Fact::new("contract"),
            discard: Fact::new("discard"),
            talon: Fact::new("talon"),
        };
        for (note, text) in &passage.notes {
            let span = text.span();
            let mut cards = || -> Result<Cards, InputError> {
                let written = hand::cards(&scanner.run(span)?, None)?;
                Ok(Cards::from_iter(scanner.notation.settle(&written, Cards::NONE)?))
            };
            match *note {
                Note::Turn(name, turn) => facts.turns.written.push(((name, turn), span)),
                Note::Defender(name) => facts.defenders.push((name, span)),
                Note::Declarer(name) => facts.declarer.written.push((name, span)),
                Note::Contract(declared) => facts.contract.written.push((declared, span)),
                Note::Discard => facts.discard.written.push((cards()?, span)),
                Note::Talon => facts.talon.written.push((cards()?, span)),
                Note::Hand(_) | Note::Mention(_) => {}
            }
        }
        Ok(facts)
    }

    /// Adds what the flags say.
    pub fn add(&mut self, given: &Given<'_>, notation: Notation) -> Result<(), DealError> {
        let blame = |field| move |error| DealError { field: Some(field), error };
        let cards = |text| notation.cards(text).map(Cards::from_iter);
        self.turns.given = given.lead.map(|player| (Name::Number(player), FIRST));
        self.declarer.given = given.declarer.map(name).transpose().map_err(blame("declarer"))?;
        self.contract.given = given.contract;
        self.discard.given = given.discard.map(cards).transpose().map_err(blame("discard"))?;
        Ok(())
    }

    /// Adds what follows from where the `notes` stand among the hands, which go by these `names`.
    pub fn place(
        &mut self,
        notes: &'a [(Note, Excerpt)],
        hands: &[WrittenHand<'a>],
        names: [Name; 3],
    ) {
        let turns = self.turns.written.iter_mut().map(|((name, _), span)| (name, *span));
        let others = self.declarer.written.iter_mut().chain(&mut self.defenders);
        for (name, span) in turns.chain(others.map(|(name, span)| (name, *span))) {
            if *name == Name::Beside
                && let Some(Neighbour::Sure(at)) = neighbour(Note::Hand(*name), span, hands, notes)
            {
                *name = names[at];
            }
        }

        // Only the declarer has a contract, a discard or a talon.
        let settled = Vec::from_iter(self.declarer.written.iter().map(|(_, it)| it.line_number()));
        for (note, text) in
            notes.iter().filter(|(_, it)| !settled.contains(&it.span().line_number()))
        {
            if matches!(note, Note::Contract(_) | Note::Discard | Note::Talon) {
                match neighbour(*note, text.span(), hands, notes) {
                    Some(Neighbour::Sure(at)) => {
                        self.declarer.written.push((names[at], text.span()))
                    }
                    Some(Neighbour::Doubtful(at)) => self.doubtful.push((at, text.span())),
                    None => {}
                }
            }
        }
        for (hand, name) in
            hands.iter().zip(names).filter(|(it, _)| it.name == Some(Name::Declarer))
        {
            self.declarer.written.extend(hand.label.map(|label| (name, label)));
        }

        match names[0] {
            // In an ending the lead may have passed on.
            Name::Turn(_) if hands[0].len() >= FULL_HAND || self.turns.all().next().is_none() => {
                self.turns.written.splice(..0, hands[0].label.map(|it| ((names[0], FIRST), it)));
            }
            // Among seats, `мизер на второй руке` says where the declarer sits.
            Name::Seat(_) => self.declarer.written.retain(|&(name, span)| {
                let Name::Turn(turn) = name else { return true };
                self.turns.written.push(((Name::Declarer, turn), span));
                false
            }),
            _ => {}
        }
    }

    /// The contract. `♥` and `7♥` agree, and come to the latter.
    pub fn contract(&self) -> Result<Option<Declaration>, DealError> {
        let bid = self.contract.all().find_map(Declaration::bid);
        self.contract.resolve(|declared| match (declared, bid) {
            (Declaration::Contract(strain), Some(bid)) if bid.strain() == strain => {
                Ok(Declaration::Bid(bid))
            }
            _ => Ok(declared),
        })
    }
}

/// A text that is a player's name and nothing else.
fn name(text: &str) -> Result<Name, InputError> {
    let mut reader = Reader::from(text);
    let name =
        reader.line()?.and_then(names::name).filter(|(_, rest)| rest.tokens().next().is_none());
    name.map(|(name, _)| name)
        .ok_or_else(|| InputError::new("seat", message!("notation-not-a-name")))
}
