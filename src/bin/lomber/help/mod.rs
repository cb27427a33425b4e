//! Help from the catalogue. It is attached only when asked for, so that a plain run reads no text.
//!
//! `lomber pref odds` has the entry `help-pref-odds`, with an attribute for each argument and one
//! for its `examples`. An argument that several commands share may stand in `help-common`.

mod usage;

use std::io::Write;

use clap::error::ErrorKind;
use clap::{Arg, Command};
use itertools::Itertools;
use lomber::messages::Language;
use lomber::problems::SolveError;
use lomber::text::message;

use crate::terminal::language;

/// Prints what clap stopped for in `root`: the help, the version, or a fault in the arguments.
pub fn print(stop: &clap::Error, root: Command) -> anyhow::Result<()> {
    use ErrorKind::{DisplayHelp, DisplayHelpOnMissingArgumentOrSubcommand, DisplayVersion};
    let language = if stop.use_stderr() { language::stderr() } else { language::stdout() };
    let in_language = described(root, language).try_get_matches().err();
    let stop = in_language.as_ref().unwrap_or(stop);
    if let DisplayHelp | DisplayHelpOnMissingArgumentOrSubcommand | DisplayVersion = stop.kind() {
        Ok(stop.print().map_err(SolveError::Output)?)
    } else {
        Ok(writeln!(anstream::stderr(), "{}", usage::explain(stop))?)
    }
}

/// The root command with all its help in `language`.
pub fn described(mut root: Command, language: Language) -> Command {
    // This adds `--help` and the global flags to every command.
    root.build();
    describe(root, "help", language)
}

fn describe(mut command: Command, id: &str, language: Language) -> Command {
    let heading = *command.get_styles().get_header();
    let headed = |message| format!("{heading}{}{heading:#}", language.say(&message));
    if let Some(about) = language.look_up(id, None) {
        command = command.about(first_paragraph(&about)).long_about(long(&about));
    }
    if let Some(examples) = language.look_up(id, Some("examples")) {
        let lines: String = examples.lines().map(|line| format!("\n  {line}")).collect();
        command = command.after_help(headed(message!("heading-examples")) + &lines);
    }
    // clap's own line starts with its heading, and has `[OPTIONS]` in English.
    if let Some((_, line)) = command.render_usage().ansi().to_string().split_once(' ') {
        command = command.override_usage(with_values_in(language, line));
    }
    let usage = headed(message!("heading-usage"));
    command
        .help_template(format!(
            "{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(language.say(&message!("heading-commands")))
        .mut_args(|arg| describe_argument(arg, id, language))
        .mut_subcommands(|inner| match inner.get_name().to_string().as_str() {
            "help" => inner.about(language.say(&message!("help-for-a-command"))),
            name => describe(inner, &format!("{id}-{name}"), language),
        })
}

fn describe_argument(arg: Arg, id: &str, language: Language) -> Arg {
    let heading = if arg.is_positional() {
        message!("heading-arguments")
    } else {
        message!("heading-options")
    };
    let (name, takes_values) =
        (arg.get_id().as_str().replace('_', "-"), arg.get_action().takes_values());
    // Under a heading of ours clap would sort positionals by name.
    let order = arg.get_index().unwrap_or(arg.get_display_order());
    let values = arg.get_value_names().unwrap_or_default().iter();
    let values = values.map(|name| with_values_in(language, name)).collect_vec();
    let arg = arg.help_heading(language.say(&heading)).display_order(order).value_names(values);
    match [id, "help-common", "help-rules"].iter().find_map(|id| language.look_up(id, Some(&name)))
    {
        // clap would add these two in English; the texts have them.
        Some(text) => arg
            .help(first_paragraph(&text))
            .long_help(long(&text))
            .hide_default_value(takes_values)
            .hide_possible_values(takes_values),
        None => arg,
    }
}

/// `text` with each word in capitals, such as `FILE`, as `language` names that value.
fn with_values_in(language: Language, text: &str) -> String {
    let runs = text.chars().chunk_by(char::is_ascii_uppercase);
    let word = |(is_name, run)| match String::from_iter(run) {
        name if is_name => language.say(&message!("help-value", name)),
        other => other,
    };
    runs.into_iter().map(word).collect()
}

/// A line break within a paragraph is only the catalogue's; clap wraps to the terminal's width.
fn paragraphs(text: &str) -> impl Iterator<Item = String> {
    text.split("\n\n").map(|paragraph| paragraph.replace('\n', " "))
}

fn first_paragraph(text: &str) -> String {
    paragraphs(text).next().unwrap_or_default()
}

fn long(text: &str) -> clap::builder::Resettable<clap::builder::StyledStr> {
    let whole = paragraphs(text).collect::<Vec<_>>().join("\n\n");
    text.contains("\n\n").then(|| whole.into()).into()
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::commands::Cli;

    fn assert_described(command: &Command) {
        let name = command.get_name();
        assert!(command.get_about().is_some() && command.get_after_help().is_some(), "{name}");
        let is_english = |text: String| {
            text.chars()
                .tuple_windows()
                .any(|(a, b): (char, char)| a.is_ascii_uppercase() && b.is_ascii_uppercase())
        };
        assert!(!is_english(command.clone().render_usage().to_string()), "{name}: see help-value");
        for arg in command.get_arguments().filter(|arg| !arg.is_hide_set()) {
            assert!(!is_english(arg.to_string()), "{name} {arg}: see help-value");
            let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
            assert!(help.contains(|sign| ('а'..='я').contains(&sign)), "{name}: {}", arg.get_id());
        }
        command
            .get_subcommands()
            .filter(|inner| inner.get_name() != "help")
            .for_each(assert_described);
    }

    /// Another test holds the two languages to the same entries.
    #[test]
    fn every_command_and_argument_has_russian_help() {
        assert_described(&described(Cli::command(), Language::Russian));
    }
}
