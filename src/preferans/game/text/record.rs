//! A deal as text: the three hands, then a line each for the talon, the calls and the play.

use std::str::FromStr;

use itertools::Itertools;

use super::rules::Settings;
use super::sheet::RULES;
use super::words::{read_calls, take, words};
use crate::messages::Language;
use crate::preferans::game::{Game, Hand, Move, Phase, Rules};
use crate::preferans::notation::{is_dash, read_three_hands};
use crate::preferans::{Card, Cards, Notation, Suit};
use crate::text::{Excerpt, InputError, Reader, Span, is_separator, message};

const MOST_LINES: usize = 200;

/// What a line is about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Hands,
    Rules,
    Talon,
    Moves(Phase),
}

/// In the order of a deal. The first two names are the English and the Russian that are printed.
const LABELS: [(Section, &[&str]); 7] = [
    (Section::Rules, RULES),
    (Section::Talon, &["talon", "прикуп", "widow"]),
    (Section::Moves(Phase::Bid), &["auction", "торговля", "bids", "bidding", "торг"]),
    (Section::Moves(Phase::Discard), &["discard", "снос"]),
    (Section::Moves(Phase::Contract), &["contract", "заказ", "контракт"]),
    (Section::Moves(Phase::Whist), &["whists", "висты", "whisting"]),
    (Section::Moves(Phase::Card), &["play", "розыгрыш", "played", "ходы"]),
];

/// A lone whister's choice of open or closed play stands with the whists.
fn section_of(phase: Phase) -> Section {
    Section::Moves(if phase == Phase::Open { Phase::Whist } else { phase })
}

/// The lines of a record without their labels.
struct Record(Vec<(Section, Excerpt)>);

impl Game {
    /// The deal as a record, which reads back the same.
    pub fn record(&self, language: Language) -> String {
        let (mut sections, mut game) = (Vec::new(), self.restarted());
        let rules = self.table().rules;
        sections
            .extend((rules != Rules::default()).then(|| (Section::Rules, rules.text(language))));
        sections.extend(self.start.talon.map(|card| (Section::Talon, language.show(card))));
        for &made in self.moves() {
            sections.push((section_of(game.table().phase()), language.show(made)));
            game.now.apply(made);
        }
        let line = |&(section, names): &(Section, &[&str])| {
            let items = sections.iter().filter(|item| item.0 == section).map(|item| &item.1);
            let size = match section {
                Section::Moves(Phase::Card) => 3,
                Section::Talon => 2,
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
        record.lines(Section::Rules).try_for_each(|line| settings.read(&words(line)?))?;
        let hands = read_three_hands(&in_place(record.lines(Section::Hands)))?;
        let notation = Notation::of(record.0.iter().map(|(_, line)| line.span().text()));
        let cards = |line| notation.cards(&in_place([line]));

        let (rules, talon) =
            (given.over(settings.over(Rules::default())), record.lines(Section::Talon).next());
        let rest = !(hands[0] | hands[1] | hands[2]);
        let written = talon.map(cards).transpose()?.unwrap_or_else(|| rest.iter().collect());
        let game = <[Card; 2]>::try_from(written)
            .map_err(|_| InputError::new("talon", message!("game-talon-is", cards = rest)))
            .and_then(|talon| Game::new(rules, hands, talon));
        let mut game =
            game.map_err(|error| talon.iter().fold(error, |it, line| it.at(&line.place())))?;

        for (section, _) in LABELS {
            let (Section::Moves(phase), mut moves) = (section, Vec::new()) else { continue };
            for line in record.lines(section) {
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
                game.play_written(section, made).map_err(|error| error.at(&span.place()))?;
                if talon.is_none() && game.table().is_all_pass() && game.table().talon().count() > 0
                {
                    return Err(span.error("talon", message!("record-talon-order")));
                }
            }
        }
        Ok(game)
    }

    /// A move from the line of `section`. A pass in the wrong line would otherwise be taken.
    fn play_written(&mut self, section: Section, made: Move) -> Result<(), InputError> {
        match self.table().phase() {
            phase if section_of(phase) == section => self.play(made),
            _ if section == Section::Moves(Phase::Contract)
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
        let mut lines: Vec<(Section, Excerpt)> = Vec::new();
        while let Some(line) = input.line()? {
            if lines.len() == MOST_LINES {
                return Err(line.error("too-large", message!("record-too-long", most = MOST_LINES)));
            }
            let all = words(line)?;
            let labelled = LABELS.iter().find(|(_, names)| take(&mut &all[..], names));
            lines.push(match (labelled, lines.last()) {
                (Some(&(section, _)), _)
                    if lines.iter().any(|(earlier, _)| *earlier == section) =>
                {
                    return Err(all[0].span.error("record", message!("record-line-twice")));
                }
                (Some(&(section, _)), _) => {
                    let rest = all[0].span.tail().through(line);
                    (
                        section,
                        rest.skipping(|sign| is_separator(sign) || is_dash(sign) || sign == ':')
                            .excerpt(),
                    )
                }
                // The auction and the play may run on over several lines.
                (None, Some(&(section @ Section::Moves(Phase::Bid | Phase::Card), _))) => {
                    (section, line.excerpt())
                }
                (None, _) => (Section::Hands, line.widened(is_separator).excerpt()),
            });
        }
        Ok(Record(lines))
    }

    fn lines(&self, section: Section) -> impl Iterator<Item = Span<'_>> {
        self.0.iter().filter(move |line| line.0 == section).map(|line| line.1.span())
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
