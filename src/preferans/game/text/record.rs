//! A deal as text: the three hands, then a line each for the talon, the calls and the play.

use std::str::FromStr;

use itertools::Itertools;

use super::rules::Settings;
use super::sheet::RULES;
use super::words::{read_calls, take, words};
use crate::messages::Language;
use crate::preferans::game::{Game, Hand, Move, Phase, Rules};
use crate::preferans::notation::read_three_hands;
use crate::preferans::{Card, Cards, Notation, Suit};
use crate::text::{Excerpt, InputError, Reader, Span, is_separator, message};

const MOST_LINES: usize = 200;

/// What a line is about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Hands,
    Rules,
    Talon,
    Moves(Phase),
}

/// In the order of a deal. The first two names are the English and the Russian that are printed.
const LABELS: [(Part, &[&str]); 7] = [
    (Part::Rules, RULES),
    (Part::Talon, &["talon", "прикуп", "widow"]),
    (Part::Moves(Phase::Bid), &["auction", "торговля", "bids", "bidding", "торг"]),
    (Part::Moves(Phase::Discard), &["discard", "снос"]),
    (Part::Moves(Phase::Contract), &["contract", "заказ", "контракт"]),
    (Part::Moves(Phase::Whist), &["whists", "висты", "whisting"]),
    (Part::Moves(Phase::Card), &["play", "розыгрыш", "played", "ходы"]),
];

/// A lone whister's choice of open or closed play stands with the whists.
fn part_of(phase: Phase) -> Part {
    Part::Moves(if phase == Phase::Open { Phase::Whist } else { phase })
}

/// The lines of a record without their labels.
struct Record(Vec<(Part, Excerpt)>);

impl Game {
    /// The deal as a record, which reads back the same.
    pub fn record(&self, language: Language) -> String {
        let (mut parts, mut game) = (Vec::new(), self.restarted());
        let rules = self.table().rules;
        parts.extend((rules != Rules::default()).then(|| (Part::Rules, rules.text(language))));
        parts.extend(self.start.talon.map(|card| (Part::Talon, language.show(card))));
        for &made in self.moves() {
            parts.push((part_of(game.table().phase()), language.show(made)));
            game.now.apply(made);
        }
        let line = |&(part, names): &(Part, &[&str])| {
            let items = parts.iter().filter(|item| item.0 == part).map(|item| &item.1);
            let size = match part {
                Part::Moves(Phase::Card) => 3,
                Part::Talon => 2,
                _ => 1,
            };
            let text = items.chunks(size).into_iter().map(|mut group| group.join(" ")).join(", ");
            let label = names[usize::from(language == Language::Russian)];
            (!text.is_empty()).then(|| format!("{}: {text}\n", capital(label)))
        };
        let hands = Hand::ALL.map(|seat| {
            let suits =
                Suit::ALL.map(|suit| self.start.hands[seat as usize].holding(suit, language));
            format!("{}: {}\n", capital(&language.show(seat)), suits.join("  "))
        });
        let (rules, rest) = (line(&LABELS[0]), LABELS[1..].iter().filter_map(line));
        rules.into_iter().chain(hands).chain(rest).collect()
    }

    /// The `given` rules take the place of those that the text names.
    pub(crate) fn read(input: &mut Reader<'_>, given: &Settings) -> Result<Game, InputError> {
        let (record, mut settings) = (Record::read(input)?, Settings::default());
        record.lines(Part::Rules).try_for_each(|line| settings.read(&words(line)?))?;
        let hands = read_three_hands(&in_place(record.lines(Part::Hands)))?;
        let notation = Notation::of(record.0.iter().map(|(_, line)| line.span().text()));
        let cards = |line| notation.cards(&in_place([line]));

        let (rules, talon) =
            (given.over(settings.over(Rules::default())), record.lines(Part::Talon).next());
        let rest = !(hands[0] | hands[1] | hands[2]);
        let written = talon.map(cards).transpose()?.unwrap_or_else(|| rest.iter().collect());
        let game = <[Card; 2]>::try_from(written)
            .map_err(|_| InputError::new("talon", message!("game-talon-is", cards = rest)))
            .and_then(|talon| Game::new(rules, hands, talon));
        let mut game =
            game.map_err(|error| talon.iter().fold(error, |it, line| it.at(&line.place())))?;

        for (part, _) in LABELS {
            let (Part::Moves(phase), mut moves) = (part, Vec::new()) else { continue };
            for line in record.lines(part) {
                match phase {
                    Phase::Card => {
                        moves.extend(cards(line)?.into_iter().map(|it| (Move::Card(it), line)))
                    }
                    Phase::Discard => {
                        moves.push((Move::Discard(Cards::from_iter(cards(line)?)), line))
                    }
                    _ => read_calls(line, &mut moves)?,
                }
            }
            for (made, span) in moves {
                game.play_written(part, made).map_err(|error| error.at(&span.place()))?;
                if talon.is_none() && game.table().is_all_pass() && game.table().talon().count() > 0
                {
                    return Err(span.error("talon", message!("record-talon-order")));
                }
            }
        }
        Ok(game)
    }

    /// A move from the line of `part`. A pass in the wrong line would otherwise be taken.
    fn play_written(&mut self, part: Part, made: Move) -> Result<(), InputError> {
        match self.table().phase() {
            phase if part_of(phase) == part => self.play(made),
            _ if part == Part::Moves(Phase::Contract)
                && made == Move::Misere
                && self.table().is_misere() =>
            {
                Ok(())
            }
            phase => Err(self.table().refusal(made, message!("rule-phase", phase))),
        }
    }
}

impl FromStr for Game {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Game, InputError> {
        Game::read(&mut text.into(), &Settings::default())
    }
}

impl Record {
    fn read(input: &mut Reader<'_>) -> Result<Record, InputError> {
        let mut lines: Vec<(Part, Excerpt)> = Vec::new();
        while let Some(line) = input.line()? {
            if lines.len() == MOST_LINES {
                return Err(line.error("too-large", message!("record-too-long", most = MOST_LINES)));
            }
            let all = words(line)?;
            let labelled = LABELS.iter().find(|(_, names)| take(&mut &all[..], names));
            lines.push(match (labelled, lines.last()) {
                (Some(&(part, _)), _) if lines.iter().any(|(earlier, _)| *earlier == part) => {
                    return Err(all[0].span.error("record", message!("record-line-twice")));
                }
                (Some(&(part, _)), _) => {
                    let rest = all[0].span.tail().through(line);
                    (
                        part,
                        rest.skipping(|sign| is_separator(sign) || ":-—–".contains(sign)).excerpt(),
                    )
                }
                // The auction and the play may run on over several lines.
                (None, Some(&(part @ Part::Moves(Phase::Bid | Phase::Card), _))) => {
                    (part, line.excerpt())
                }
                (None, _) => (Part::Hands, line.widened(is_separator).excerpt()),
            });
        }
        Ok(Record(lines))
    }

    fn lines(&self, part: Part) -> impl Iterator<Item = Span<'_>> {
        self.0.iter().filter(move |line| line.0 == part).map(|line| line.1.span())
    }
}

/// A text with only these `lines`, each where it stood, so that a refusal has the true place.
fn in_place<'a>(lines: impl IntoIterator<Item = Span<'a>>) -> String {
    let (mut text, mut number) = (String::new(), 1);
    for line in lines {
        text += &"\n".repeat(line.line_number() - number);
        text += &" ".repeat(line.before().chars().count());
        text += line.text();
        number = line.line_number();
    }
    text
}

fn capital(text: &str) -> String {
    let mut signs = text.chars();
    signs.next().into_iter().flat_map(char::to_uppercase).chain(signs).collect()
}
