//! A sheet as text: a title, the players, the rules, then a deal a line.

use std::str::FromStr;

use super::line::{Name, read_deal};
use super::rules::Settings;
use super::words::{Word, split, take, words};
use crate::preferans::game::{Convention, Players, Rules, Sheet};
use crate::text::{Excerpt, InputError, Reader, Span, is_separator, message, quoted};

pub(super) const RULES: &[&str] = &["rules", "правила"];
const PLAYERS: &[&str] = &["players", "игроки"];

const MOST_DEALS: usize = 1_000_000;
const MOST_TITLE_LINES: usize = 20;

/// The lines above the first deal.
#[derive(Default)]
struct Heading {
    titles: Vec<Excerpt>,
    players: Option<(Excerpt, Vec<Name>)>,
    settings: Settings,
}

impl Sheet {
    /// The `given` rules take the place of those that the text names.
    pub(crate) fn read(input: &mut Reader<'_>, given: &Settings) -> Result<Sheet, InputError> {
        let heading = Heading::read(input)?;
        let Some((line, names)) = &heading.players else {
            return Err(input.ends_before(message!("sheet-players-line")));
        };
        let rules = heading.rules(line.span(), names, given)?;
        let mut sheet = Sheet::new(names.iter().map(|name| name.text.clone()).collect(), rules);
        while let Some(line) = input.line()? {
            if sheet.deals() == MOST_DEALS {
                return Err(line.error("too-large", message!("sheet-too-long", most = MOST_DEALS)));
            }
            let words = words(line)?;
            if !words.is_empty() {
                sheet.write(&read_deal(line, &words, names, &sheet.next_rules())?);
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
    fn read(input: &mut Reader<'_>) -> Result<Heading, InputError> {
        let mut heading = Heading::default();
        while let Some(line) = input.peek()?.map(Span::excerpt) {
            let all = words(line.span())?;
            let mut rest = &all[..];
            if take(&mut rest, RULES) {
                heading.settings.read(rest)?;
            } else if heading.players.is_some() && !all.is_empty() {
                break;
            } else if take(&mut rest, PLAYERS) {
                // A `#` in a name would hide the rest of this line, and that player's deals.
                let comment = all[0].span.tail().through(input.whole_line()).text();
                if comment.split_once('#').is_some_and(|(_, rest)| !rest.starts_with(' ')) {
                    return Err(line.span().tail().error("name", message!("sheet-name-hash")));
                }
                heading.players = Some((line.clone(), names(&all[0], line.span())?));
            } else if heading.titles.len() < MOST_TITLE_LINES {
                heading.titles.push(line.clone());
            } else {
                let first = heading.titles[0].span();
                return Err(first.unexpected("players", message!("sheet-players-line")));
            }
            input.line()?;
        }
        Ok(heading)
    }

    /// Checks too that no title had a meaning.
    fn rules(&self, line: Span<'_>, names: &[Name], given: &Settings) -> Result<Rules, InputError> {
        let is_named = |flag| given.names(flag) || self.settings.names(flag);
        let named = given.over(self.settings.over(Rules::default()));
        let players = if names.len() == 4 { Players::Four } else { Players::Three };
        if is_named("players") && named.players != players {
            let cause = message!("sheet-player-count", count = names.len());
            return Err(line.error("players", cause));
        }
        let rules = Rules { players, ..named };
        for title in self.titles.iter().map(Excerpt::span) {
            let words = words(title)?;
            if read_deal(title, &words, names, &rules).is_ok() {
                return Err(title.error("players", message!("sheet-deal-before-players")));
            }
            let is_other = |word: &&Word<'_>| {
                Convention::named(&word.key).is_some_and(|it| it != rules.convention)
            };
            if let Some(word) = words.iter().find(is_other).filter(|_| !is_named("scoring")) {
                let cause = message!("sheet-title-convention", word = quoted(word.span.text()));
                return Err(word.span.error("rule", cause));
            }
        }
        Ok(rules)
    }
}

/// The names after the `label` of the players' line.
fn names(label: &Word<'_>, line: Span<'_>) -> Result<Vec<Name>, InputError> {
    let list = label.span.tail().through(line).skipping(|sign| is_separator(sign) || sign == ':');
    let has_words = |part: &Span<'_>| words(*part).is_ok_and(|words| !words.is_empty());
    let mut parts = Vec::from_iter(split(list, |sign| ",;\t|".contains(sign)).filter(has_words));
    if let [only] = parts[..] {
        parts = only.tokens().filter(has_words).collect();
    }
    if !(3..=4).contains(&parts.len()) {
        return Err(line.error("players", message!("advice-bad-players", count = parts.len())));
    }
    let mut names: Vec<Name> = Vec::new();
    for part in parts.into_iter().map(|part| part.skipping(is_separator)) {
        // A full stop may end the list, or an initial.
        let text = part.text().trim_end_matches(is_separator);
        let is_spelt_out = |name: &&str| name.ends_with(char::is_lowercase);
        let text = text.strip_suffix('.').filter(is_spelt_out).unwrap_or(text).to_string();
        let keys = words(part)?.into_iter().map(|word| word.key).collect();
        if names.iter().any(|other| other.keys == keys) {
            return Err(part.error("name", message!("sheet-name-twice", name = quoted(&text))));
        }
        names.push(Name { text, keys });
    }
    Ok(names)
}
