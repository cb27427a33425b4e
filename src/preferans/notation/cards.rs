//! From signs to cards: what only the whole text can settle.

use std::str::FromStr;

use super::cells::CardRun;
use super::clubs::{Look, find_clubs};
use super::hand::{self, Written};
use super::signs::{CardSign, not_a_card, signs};
use super::tricks::{self, Piece};
use super::words::Meaning;
use crate::preferans::model::{Card, Cards, Rank};
use crate::text::{Excerpt, InputError, Message, Reader, Span, is_separator, latin, message};

/// Reads cards in any notation: `10S`, `♠789X ♣8`, `Д-В-10, 9, -, Т`, `78 пик`.
///
/// A Latin `T` is the ten to some and the ace to others, so a `Notation` keeps what the rest of
/// the deal has shown. For a single text, [`str::parse`] is shorter.
///
/// ```
/// use lomber::preferans::Notation;
///
/// let notation = Notation::of(["7♠ 10♠ Д♥", "T♦"]);
/// assert_eq!(notation.cards("T♦")?[0].to_string(), "A♦");
/// # Ok::<(), lomber::text::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Notation {
    english: bool,
    russian: bool,
    ten: bool,
    letter_a: bool,
}

impl Notation {
    /// The notation of one deal that is written in several texts.
    pub fn of<'a>(texts: impl IntoIterator<Item = &'a str>) -> Notation {
        let mut scanner = Scanner::default();
        for line in texts.into_iter().flat_map(|text| lines(text).unwrap_or_default()) {
            // A fault is reported when its own text is read.
            let _ = scanner.run(line.span());
        }
        scanner.notation
    }

    /// The cards in `text`, in the order written. A card that is there twice is refused.
    ///
    /// Tricks may have their numbers: `1. K♦ 9♦ A♦ 2. 10♥`.
    pub fn cards(self, text: &str) -> Result<Vec<Card>, InputError> {
        let lines = lines(text)?;
        let (written, cards) = self.read(&lines)?;
        match written.iter().find(|(sign, _)| sign.bracketed) {
            Some((sign, _)) => Err(sign.span.error("bracket", message!("notation-no-brackets"))),
            None => Ok(cards),
        }
    }

    /// A declarer's hand, and his discard if it stands there in brackets: `♠789 ♦9(87)`.
    pub fn hand(self, text: &str) -> Result<(Cards, Option<Cards>), InputError> {
        let lines = lines(text)?;
        let (written, cards) = self.read(&lines)?;
        let inside = written.iter().zip(&cards).filter(|((sign, _), _)| sign.bracketed);
        let discard: Cards = inside.map(|(_, &card)| card).collect();
        Ok((Cards::from_iter(cards) - discard, Some(discard).filter(|cards| !cards.is_empty())))
    }

    fn read(self, lines: &[Excerpt]) -> Result<(Vec<Written<'_>>, Vec<Card>), InputError> {
        let mut scanner = Scanner { notation: self, suit_letter: None };
        let (mut rows, mut written, mut header) = (Vec::new(), Vec::new(), None);
        let mut numbers = Vec::new();
        for piece in tricks::pieces(lines) {
            let line = match piece {
                Piece::Cards(line) => line,
                Piece::Number(number, place) => {
                    numbers.push(number);
                    tricks::check(&numbers, place, &rows)?;
                    continue;
                }
            };
            let run = scanner.run(line)?;
            if let Some(rest) = run.span.tail().through(line).tokens().next() {
                return Err(not_a_card(rest));
            }
            header = run.header().or(header);
            written.extend(hand::cards(&run, header)?);
            rows.push(run);
        }
        hand::check_headers(&rows)?;
        let cards = scanner.notation.settle(&written, Cards::NONE)?;
        Ok((written, cards))
    }

    /// Learns from a hand that was written as the judge writes it.
    pub(super) fn note_plain(&mut self, hand: Cards) {
        self.english = true;
        self.ten |= hand.iter().any(|card| card.rank() == Rank::Ten);
        self.letter_a |= hand.iter().any(|card| card.rank() == Rank::Ace);
    }

    fn note(&mut self, sign: &CardSign<'_>) {
        let text = sign.span.text();
        let letter = text.chars().next().filter(|letter| letter.len_utf8() == text.len());
        match (sign.meaning, letter.map(latin)) {
            (Meaning::Rank(Rank::Ten), _) => self.ten = true,
            (_, Some('A')) => (self.english, self.letter_a) = (true, true),
            (_, Some('Q' | 'J' | 'S' | 'C' | 'D' | 'H')) => self.english = true,
            (Meaning::CyrillicT, _) | (Meaning::Rank(_), Some('B' | 'Д') | None) => {
                self.russian = true
            }
            _ => {}
        }
    }

    /// The card that each sign stands for. A card that is there twice is refused the second time.
    pub(super) fn settle(
        self,
        written: &[Written<'_>],
        earlier: Cards,
    ) -> Result<Vec<Card>, InputError> {
        let is_capital = |(sign, _): &Written<'_>| sign.span.text().starts_with(char::is_uppercase);
        let small_x = written.iter().find(|(sign, _)| matches!(sign.span.text(), "x" | "х"));
        if let Some((sign, _)) = small_x.filter(|_| written.iter().any(is_capital)) {
            return Err(sign.span.error("small-x", message!("notation-small-x")));
        }
        let mut cards = Vec::new();
        for &(CardSign { meaning, span, .. }, suit) in written {
            let rank = match meaning {
                Meaning::Rank(rank) => rank,
                Meaning::LatinT => self.latin_t().map_err(|why| span.error("ten-or-ace", why))?,
                _ => Rank::Ace,
            };
            let card = Card::new(rank, suit);
            if cards.contains(&card) || earlier.contains(card) {
                return Err(span.error("card-twice", message!("notation-twice", card)));
            }
            cards.push(card);
        }
        Ok(cards)
    }

    /// What a Latin `T` stands for, or the doubt.
    fn latin_t(self) -> Result<Rank, Message> {
        let doubt = match self {
            Notation { english: true, russian: false, ten: false, .. } => return Ok(Rank::Ten),
            Notation { letter_a: false, .. } if self.ten || self.russian => return Ok(Rank::Ace),
            Notation { ten: true, .. } => "both",
            Notation { russian: true, .. } => "mixed",
            _ => "nothing",
        };
        Err(message!("notation-ten-or-ace", doubt))
    }
}

/// Reads the runs of one text in turn, and learns from them how it is written.
#[derive(Default)]
pub(super) struct Scanner {
    pub notation: Notation,
    suit_letter: Option<Look>,
}

impl Scanner {
    /// The run of cards that `text` starts with.
    pub fn run<'a>(&mut self, text: Span<'a>) -> Result<CardRun<'a>, InputError> {
        let (mut signs, length) = signs(text)?;
        find_clubs(&mut signs, &mut self.suit_letter);
        signs.iter().for_each(|sign| self.notation.note(sign));
        Ok(CardRun { span: text.part(0, length), signs })
    }
}

fn lines(text: &str) -> Result<Vec<Excerpt>, InputError> {
    let (mut reader, mut lines) = (Reader::from(text), Vec::new());
    reader.expect_no_title();
    while let Some(line) = reader.line()? {
        lines.push(line.widened(is_separator).excerpt());
    }
    Ok(lines)
}

impl FromStr for Cards {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Cards, InputError> {
        Ok(Notation::default().cards(text)?.into_iter().collect())
    }
}

impl FromStr for Card {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Card, InputError> {
        match Notation::default().cards(text)?[..] {
            [card] => Ok(card),
            ref cards => {
                Err(InputError::new("card", message!("notation-one-card", count = cards.len())))
            }
        }
    }
}
