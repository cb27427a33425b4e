//! Each rule's name, which is its flag, its JSON field and its words in a record or a sheet.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::words::{Word, is_gap, take};
use crate::messages::Language;
use crate::preferans::game::{Convention, Players, Rules};
use crate::text::{InputError, Message, message};

/// The English name, the Russian one, then others.
const CONVENTIONS: [(Convention, &[&str]); 3] = [
    (Convention::SOCHI, &["sochi", "сочи", "сочинка"]),
    (Convention::LENINGRAD, &["leningrad", "ленинград", "ленинградка", "питер"]),
    (Convention::ROSTOV, &["rostov", "ростов"]),
];

#[derive(Clone, Debug)]
enum Kind {
    Convention,
    Players,
    Pool,
    /// One number, or up to three for all-passes in a row.
    Steps(fn(&mut Rules) -> &mut [u8; 3], RangeInclusive<u16>),
    Gentleman(bool),
    Switch(fn(&mut Rules) -> &mut bool),
}

/// The English name, the Russian one, and what it sets.
type Rule = (&'static str, &'static str, Kind);

static RULES: [Rule; 15] = [
    ("scoring", "конвенция", Kind::Convention),
    ("players", "игроков", Kind::Players),
    ("pool", "пуля", Kind::Pool),
    ("aid", "помощь", Kind::Switch(|rules| &mut rules.aid)),
    ("all-pass", "распасы", Kind::Steps(|rules| &mut rules.all_pass, 1..=20)),
    ("exit", "выход", Kind::Steps(|rules| &mut rules.exit, 6..=8)),
    ("stalingrad", "сталинград", Kind::Switch(|rules| &mut rules.stalingrad)),
    ("greedy", "жлобский", Kind::Gentleman(false)),
    ("gentleman", "джентльменский", Kind::Gentleman(true)),
    ("talon-premium", "премия за прикуп", Kind::Switch(|rules| &mut rules.talon_premium)),
    ("without-three", "без трёх", Kind::Switch(|rules| &mut rules.without_three)),
    ("no-jumps", "без скачков", Kind::Switch(|rules| &mut rules.no_jumps)),
    ("late-half", "вист-пас-полвиста", Kind::Switch(|rules| &mut rules.late_half)),
    ("check-ten", "десятерная проверяется", Kind::Switch(|rules| &mut rules.check_ten)),
    ("open-lead", "вскрытие до хода", Kind::Switch(|rules| &mut rules.open_lead)),
];

impl Convention {
    /// The convention of this name, in either language.
    pub(crate) fn named(name: &str) -> Option<Convention> {
        let name = name.trim().to_lowercase();
        CONVENTIONS.iter().find(|(_, names)| names.contains(&name.as_str())).map(|named| named.0)
    }

    fn names(&self) -> Option<&'static [&'static str]> {
        CONVENTIONS.iter().find(|named| named.0 == *self).map(|named| named.1)
    }
}

impl Kind {
    fn set(&self, rules: &mut Rules, value: &str) -> Result<(), Message> {
        let numbers = |range: RangeInclusive<u16>, most: usize| {
            let parts = value.split(is_gap).filter(|part| !part.is_empty());
            let numbers = parts.map(|part| part.parse().ok().filter(|it| range.contains(it)));
            let numbers: Option<Vec<u16>> = numbers.collect();
            let (low, high) = range.into_inner();
            numbers.filter(|numbers| (1..=most).contains(&numbers.len())).ok_or(match most {
                1 => message!("rules-number", low, high),
                _ => message!("rules-steps", low, high),
            })
        };
        let is_on = || value.parse::<bool>().map_err(|_| message!("rules-switch"));
        match self {
            Kind::Convention => {
                rules.convention = Convention::named(value).ok_or(message!("advice-bad-scoring"))?
            }
            Kind::Players if numbers(3..=4, 1)? == [4] => rules.players = Players::Four,
            Kind::Players => rules.players = Players::Three,
            Kind::Pool => rules.pool = numbers(1..=1000, 1)?[0],
            Kind::Steps(field, range) => {
                let steps = numbers(range.clone(), 3)?;
                *field(rules) = [0, 1, 2].map(|at| steps[at.min(steps.len() - 1)] as u8);
            }
            Kind::Gentleman(shares) => {
                rules.gentleman = is_on()?.then_some(*shares).or(rules.gentleman)
            }
            Kind::Switch(field) => *field(rules) = is_on()?,
        }
        Ok(())
    }

    /// The value that `set` takes, unless the rule is as by default.
    fn value(&self, mut rules: Rules) -> Option<String> {
        let mut usual = Rules::default();
        match self {
            Kind::Convention => Some(rules.convention.names()?[0].into()),
            Kind::Players => (rules.players == Players::Four).then(|| "4".into()),
            Kind::Pool => (rules.pool != usual.pool).then(|| rules.pool.to_string()),
            Kind::Steps(field, _) => match *field(&mut rules) {
                steps if steps == *field(&mut usual) => None,
                steps if steps.iter().all_equal() => Some(steps[0].to_string()),
                steps => Some(steps.iter().join("-")),
            },
            Kind::Gentleman(shares) => (rules.gentleman == Some(*shares)).then(|| "true".into()),
            Kind::Switch(field) => field(&mut rules).then(|| "true".into()),
        }
    }
}

impl Rules {
    /// As a record or a sheet has them: `leningrad, all-pass 1-2-3, stalingrad`. A club's own
    /// convention has no name, and is left out.
    pub fn text(&self, language: Language) -> String {
        let at = usize::from(language == Language::Russian);
        let words = RULES.iter().filter_map(|(english, russian, kind)| {
            let (name, value) = ([english, russian][at], kind.value(*self)?);
            Some(match kind {
                Kind::Convention => self.convention.names()?[at].to_string(),
                Kind::Gentleman(_) | Kind::Switch(_) => name.to_string(),
                _ => format!("{name} {value}"),
            })
        });
        words.format(", ").to_string()
    }

    /// The convention and each rule that is not as by default, by flag.
    pub(crate) fn flags(&self) -> impl Iterator<Item = (&'static str, String)> {
        RULES.iter().filter_map(|(flag, _, kind)| Some((*flag, kind.value(*self)?)))
    }
}

/// Moves past a rule's name, if one comes next.
fn take_rule(words: &mut &[Word<'_>]) -> Option<&'static Rule> {
    RULES.iter().find(|rule| take(words, &[rule.0, rule.1]))
}

/// Rules that someone has named, each with a value that is known to be sound.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings(Vec<(&'static Rule, String)>);

impl Settings {
    /// Each rule's flag, and the name of its value unless it is a switch.
    #[cfg(any(feature = "cli", test))]
    pub fn flags() -> impl Iterator<Item = (&'static str, Option<&'static str>)> {
        RULES.iter().map(|(name, _, kind)| match kind {
            Kind::Convention => (*name, Some("sochi|leningrad|rostov")),
            Kind::Players => (*name, Some("3|4")),
            Kind::Pool => (*name, Some("N")),
            Kind::Steps(..) => (*name, Some("N[-N-N]")),
            Kind::Gentleman(_) | Kind::Switch(_) => (*name, None),
        })
    }

    /// Adds a rule by its flag; `None` if there is no such rule.
    pub fn add(&mut self, flag: &str, value: &str) -> Option<Result<(), Message>> {
        Some(self.push(RULES.iter().find(|rule| rule.0 == flag)?, value))
    }

    fn push(&mut self, rule: &'static Rule, value: &str) -> Result<(), Message> {
        let mut rules = self.over(Rules::default());
        let before = rules;
        rule.2.set(&mut rules, value)?;
        let was_set =
            self.names(rule.0) || before.gentleman.is_some() && before.gentleman != rules.gentleman;
        if was_set && rules != before {
            return Err(message!("rules-contradict"));
        }
        // A rule may be repeated without end, but is kept once.
        if rules != before || !self.names(rule.0) {
            self.0.push((rule, value.into()));
        }
        Ok(())
    }

    /// Whether the rule with this flag is among them.
    pub fn names(&self, flag: &str) -> bool {
        self.0.iter().any(|(rule, _)| rule.0 == flag)
    }

    /// `rules` with these in place of their own.
    pub fn over(&self, mut rules: Rules) -> Rules {
        for ((_, _, kind), value) in &self.0 {
            kind.set(&mut rules, value).expect("the value was checked when it was added");
        }
        rules
    }

    /// Adds the rules that a line names: `ленинград, пуля до 10, распасы 1-2-3`.
    pub(super) fn read(&mut self, mut words: &[Word<'_>]) -> Result<(), InputError> {
        while let Some(first) = words.first() {
            let named = take_rule(&mut words);
            let rule = named.unwrap_or(&RULES[0]);
            let value = match rule.2 {
                Kind::Convention => {
                    let name = words.split_off_first().map_or("", |word| &word.key);
                    if named.is_none() && Convention::named(name).is_none() {
                        return Err(first.span.unexpected("rule", message!("rules-a-rule")));
                    }
                    name.into()
                }
                Kind::Gentleman(_) | Kind::Switch(_) => "true".into(),
                _ => {
                    take(&mut words, &["до", "по", "to"]);
                    let count = words.iter().take_while(|word| word.number().is_some()).count();
                    words.split_off(..count).into_iter().flatten().map(|word| &word.key).join("-")
                }
            };
            self.push(rule, &value).map_err(|why| first.span.error("rule", why))?;
            // `Жлобский вист`, unless that word starts `вист-пас-полвиста`.
            if matches!(rule.2, Kind::Gentleman(_)) && take_rule(&mut { words }).is_none() {
                take(&mut words, &["whist", "вист"]);
            }
        }
        Ok(())
    }
}
