//! The convention and the house rules as fields of a request, and so as flags.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value};

use crate::api::Refusal;
use crate::preferans::game::{Rules, Settings};
use crate::text::{message, visible};

/// The most characters of an unknown field's name that a refusal repeats.
const MOST_QUOTED: usize = 40;

/// `scoring`, `players` and the house rules. docs/game.md lists them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RuleFields(Map<String, Value>);

impl RuleFields {
    /// Every field that a request does not know ends up here, and is refused here.
    pub(super) fn settings(&self) -> Result<Settings, Refusal> {
        let mut settings = Settings::default();
        for (field, value) in &self.0 {
            let text = value.as_str().map_or_else(|| value.to_string(), String::from);
            match settings.add(&field.replace('_', "-"), &text) {
                Some(Err(why)) if !value.is_null() => return Err(Refusal::of(field, "rule", why)),
                Some(_) => {}
                None => {
                    let (field, cause) =
                        (visible(field, MOST_QUOTED), message!("api-field-unknown"));
                    return Err(Refusal::new("bad-request", message!("api-field", field, cause)));
                }
            }
        }
        Ok(settings)
    }

    /// Sochi for three, but for what these fields say.
    pub(super) fn read(&self) -> Result<Rules, Refusal> {
        Ok(self.settings()?.over(Rules::default()))
    }

    /// Adds those of `defaults` that it lacks.
    pub(super) fn fill_in(&mut self, defaults: &RuleFields) {
        for (field, value) in &defaults.0 {
            self.0.entry(field).or_insert_with(|| value.clone());
        }
    }
}

/// The convention, and each rule that is not as by default.
impl From<&Rules> for RuleFields {
    fn from(rules: &Rules) -> RuleFields {
        let field = |(flag, text): (&str, String)| {
            (flag.replace('-', "_"), text.parse().unwrap_or(Value::String(text)))
        };
        RuleFields(rules.flags().map(field).collect())
    }
}

/// As the fields of a request.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RuleFields::from(self).serialize(serializer)
    }
}

#[cfg(feature = "cli")]
impl clap::Args for RuleFields {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(Settings::flags().map(|(flag, value)| {
            let arg = clap::Arg::new(flag).long(flag);
            match value {
                Some(name) => arg.value_name(name),
                None => arg.action(clap::ArgAction::Set).num_args(0).default_missing_value("true"),
            }
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        RuleFields::augment_args(command)
    }
}

#[cfg(feature = "cli")]
impl clap::FromArgMatches for RuleFields {
    fn from_arg_matches(matches: &clap::ArgMatches) -> Result<RuleFields, clap::Error> {
        let field = |(flag, _): (&str, _)| {
            Some((flag.replace('-', "_"), matches.get_one::<String>(flag)?.as_str().into()))
        };
        Ok(RuleFields(Settings::flags().filter_map(field).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &clap::ArgMatches) -> Result<(), clap::Error> {
        self.0.extend(RuleFields::from_arg_matches(matches)?.0);
        Ok(())
    }
}

#[cfg(test)]
impl ts_rs::TS for RuleFields {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(_: &ts_rs::Config) -> String {
        let field = |(flag, value): (&str, Option<&str>)| {
            let kind = if value.is_some() { "string | number" } else { "boolean" };
            format!("{}?: {kind}, ", flag.replace('-', "_"))
        };
        format!("{{ {}}}", String::from_iter(Settings::flags().map(field)))
    }

    fn inline(config: &ts_rs::Config) -> String {
        Self::name(config)
    }

    fn inline_flattened(config: &ts_rs::Config) -> String {
        Self::name(config)
    }
}
