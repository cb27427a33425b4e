//! A sheet as text: a title, the players, the rules, then a deal a line.

use std::str::FromStr;

use super::line::{PlayerName, read_deal, starts_clause};
use super::rules::Settings;
use super::words::{Word, split, take, words};
use crate::preferans::game::{Outcome, Players, Rules, Sheet};
use crate::text::{Excerpt, InputError, Message, Reader, Span, is_separator, message, quoted};

pub(super) const RULES: &[&str] = &["rules", "правила"];
const PLAYERS: &[&str] = &["players", "игроки"];

const MOST_DEALS: usize = 1_000_000;
const MOST_HEADING_LINES: usize = 40;
/// In characters. Four such names fit a line.
const LONGEST_NAME: usize = 100;
/// In words: `вист пас полвиста`.
const LONGEST_RULE: usize = 3;

/// What a line with a meaning holds.
pub(super) enum SheetLine {
    /// The players or the rules.
    Heading,
    Deal(Outcome),
}

/// Is told of each such line, with its number.
type Note<'a> = &'a mut dyn FnMut(usize, SheetLine);

/// The lines above the first deal.
#[derive(Default)]
struct Heading {
    titles: Vec<Excerpt>,
    players: Option<(Excerpt, Vec<PlayerName>)>,
    settings: Settings,
}

impl Sheet {
    /// The `given` rules take the place of those that the text names.
    pub(crate) fn read(input: &mut Reader<'_>, given: &Settings) -> Result<Sheet, InputError> {
        Sheet::read_noting(input, given, &mut |_, _| {})
    }

    pub(super) fn read_noting(
        input: &mut Reader<'_>,
        given: &Settings,
        note: Note<'_>,
    ) -> Result<Sheet, InputError> {
        let heading = Heading::read(input, note)?;
        let Some((line, names)) = &heading.players else {
            return Err(heading.no_players(input));
        };
        let rules = heading.rules(line.span(), names, given)?;
        let mut sheet = Sheet::new(names.iter().map(|name| name.text.clone()).collect(), rules);
        while let Some(line) = input.line()? {
            if sheet.deals() == MOST_DEALS {
                return Err(line.error("too-large", message!("sheet-too-long", most = MOST_DEALS)));
            }
            let words = words(line)?;
            if !words.is_empty() {
                let outcome = read_deal(line, &words, names, &sheet.next_rules())?;
                sheet.write(&outcome);
                note(line.line_number(), SheetLine::Deal(outcome));
            }
        }
        Ok(sheet)
    }
}

impl FromStr for Sheet {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Sheet, InputError> {
        Sheet::read(&mut text.into(), &Settings::default())
    }
}

impl Heading {
    fn read(input: &mut Reader<'_>, note: Note<'_>) -> Result<Heading, InputError> {
        let mut heading = Heading::default();
        for count in 0.. {
            let Some(line) = input.peek()?.map(Span::excerpt) else { break };
            let all = words(line.span())?;
            let mut rest = &all[..];
            let is_rules = take(&mut rest, RULES);
            let is_deal = heading.players.as_ref().is_some_and(|(_, names)| {
                !all.is_empty() && (!is_rules || starts_clause(&all, names))
            });
            if is_deal {
                break;
            } else if heading.titles.len() == MOST_HEADING_LINES {
                return Err(heading.no_players(input));
            } else if count == MOST_HEADING_LINES {
                let cause = message!("sheet-heading-too-long", most = MOST_HEADING_LINES);
                return Err(refusal(line.span(), "too-large", cause));
            } else if is_rules {
                heading.settings.read(rest)?;
                note(line.span().line_number(), SheetLine::Heading);
            } else if take(&mut rest, PLAYERS) {
                // A `#` in a name would hide the rest of this line, and that player's deals.
                let comment = all[0].span.tail().through(input.whole_line()).text();
                if comment.split_once('#').is_some_and(|(_, rest)| !rest.starts_with(' ')) {
                    return Err(refusal(line.span().tail(), "name", message!("sheet-name-hash")));
                }
                heading.players = Some((line.clone(), names(&all[0], line.span())?));
                note(line.span().line_number(), SheetLine::Heading);
            } else {
                heading.titles.push(line.clone());
            }
            input.line()?;
        }
        Ok(heading)
    }

    fn no_players(&self, input: &Reader<'_>) -> InputError {
        let expected = message!("sheet-players-line");
        let Some(first) = self.titles.first().map(Excerpt::span) else {
            return input.ends_before(expected);
        };
        refusal(first, "players", message!("unexpected", expected, found = quoted(first.text())))
    }

    /// Checks too that no title had a meaning.
    fn rules(
        &self,
        line: Span<'_>,
        names: &[PlayerName],
        given: &Settings,
    ) -> Result<Rules, InputError> {
        let is_named = |flag| given.names(flag) || self.settings.names(flag);
        let named = given.over(self.settings.over(Rules::default()));
        let players = if names.len() == 4 { Players::Four } else { Players::Three };
        if is_named("players") && named.players != players {
            let cause = message!("sheet-player-count", count = names.len());
            return Err(refusal(line, "players", cause));
        }
        let rules = Rules { players, ..named };
        for title in self.titles.iter().map(Excerpt::span) {
            let words = words(title)?;
            if read_deal(title, &words, names, &rules).is_ok() {
                return Err(refusal(title, "players", message!("sheet-deal-before-players")));
            }
            let ends =
                |start| (start + 1..=words.len()).take(LONGEST_RULE).map(move |end| (start, end));
            for (start, end) in (0..words.len()).flat_map(ends) {
                let mut implied = Settings::default();
                // `Пуля 12 марта` is a date.
                let is_rule = implied.read(&words[start..end]).is_ok()
                    && (end == words.len() || !implied.names("pool"));
                if is_rule && given.over(self.settings.over(implied.over(rules))) != rules {
                    let span = words[start].span.through(words[end - 1].span);
                    let cause = message!("sheet-title-rule", words = quoted(span.text()));
                    return Err(refusal(span, "rule", cause));
                }
            }
        }
        Ok(rules)
    }
}

/// Unlike `Span::error`, it never advises to comment the first line out: that has a meaning here.
fn refusal(span: Span<'_>, code: &'static str, cause: Message) -> InputError {
    span.place().error(code, cause)
}

/// The names after the `label` of the players' line.
fn names(label: &Word<'_>, line: Span<'_>) -> Result<Vec<PlayerName>, InputError> {
    let list = label.span.tail().through(line).skipping(|sign| is_separator(sign) || sign == ':');
    let has_words = |part: &Span<'_>| words(*part).is_ok_and(|words| !words.is_empty());
    let is_and = |word: &Span<'_>| matches!(word.text(), "и" | "and");
    let mut parts = Vec::from_iter(split(list, |sign| ",;\t|".contains(sign)).filter(has_words));
    if let [only] = parts[..] {
        parts = only.tokens().filter(|word| has_words(word) && !is_and(word)).collect();
    }
    if let [.., last] = parts[..] {
        let and = last.tokens().find(is_and);
        if let Some(and) = and.filter(|_| parts.len() < 4) {
            parts.pop();
            parts.extend([last.up_to(and), and.tail().through(last)].into_iter().filter(has_words));
        }
    }
    if !(3..=4).contains(&parts.len()) {
        return Err(refusal(line, "players", message!("advice-bad-players", count = parts.len())));
    }
    let mut names: Vec<PlayerName> = Vec::new();
    for part in parts.into_iter().map(|part| part.skipping(is_separator)) {
        // A full stop may end the list, or an initial.
        let text = part.text().trim_end_matches(is_separator);
        let is_spelt_out = |name: &&str| name.ends_with(char::is_lowercase);
        let text = text.strip_suffix('.').filter(is_spelt_out).unwrap_or(text).to_string();
        if text.chars().count() > LONGEST_NAME {
            return Err(refusal(
                part,
                "name",
                message!("sheet-name-too-long", most = LONGEST_NAME),
            ));
        }
        let keys = words(part)?.into_iter().map(|word| word.key).collect();
        if names.iter().any(|other| other.keys == keys) {
            return Err(refusal(part, "name", message!("sheet-name-twice", name = quoted(&text))));
        }
        names.push(PlayerName { text, keys });
    }
    Ok(names)
}
