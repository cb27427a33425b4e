//! A refusal as the terminal shows it.

use std::error::Error;
use std::io;

use clap::{ArgMatches, Command};
use lomber::Cancelled;
use lomber::api::Refusal;
use lomber::problems::SolveError;
use lomber::text::{InputError, Message, message};

use crate::terminal::language;
use crate::terminal::style::BAD;

/// `error: --hand: line 1, column 3: ...`. `matches` tells which command of `root` was run.
pub fn error(error: &anyhow::Error, root: &Command, matches: Option<&ArgMatches>) -> String {
    let field = error.downcast_ref().and_then(Refusal::field);
    let flag = field.zip(matches).and_then(|(field, matches)| flag(field, root, matches));
    let causes: Vec<String> = flag.into_iter().chain(error.chain().map(cause)).collect();
    headed(&causes.join(": "))
}

pub fn headed(text: &str) -> String {
    format!("{BAD}{}{BAD:#} {text}", language::stderr().say(&message!("error-heading")))
}

/// Any error of the library, in the language of stderr.
pub fn cause(error: &(dyn Error + 'static)) -> String {
    let language = language::stderr();
    let input = match error.downcast_ref() {
        Some(SolveError::Input(input)) => Some(input),
        Some(SolveError::Output(why)) => return language.say(&message!("cannot-write", why)),
        _ => error.downcast_ref().map(Refusal::error).or(error.downcast_ref::<InputError>()),
    };
    if let Some(input) = input {
        language.explain(input)
    } else if let Some(message) = error.downcast_ref::<Message>() {
        language.say(message)
    } else if error.is::<Cancelled>() {
        language.say(&message!("cancelled"))
    } else if let Some(error) = error.downcast_ref::<io::Error>() {
        language.show(error)
    } else {
        error.to_string()
    }
}

/// The flag that fills `field` of the request, if the command has one.
fn flag(field: &str, mut command: &Command, mut matches: &ArgMatches) -> Option<String> {
    while let Some((name, inner)) = matches.subcommand() {
        (command, matches) = (command.find_subcommand(name)?, inner);
    }
    let long = field.replace('_', "-");
    command.get_arguments().any(|arg| arg.get_long() == Some(&long)).then(|| format!("--{long}"))
}
