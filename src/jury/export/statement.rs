//! A statement to hand out.

use itertools::{EitherOrBoth, Itertools};
use pulldown_cmark::{Parser, html};

use crate::jury::Limits;
use crate::jury::trial::solved;
use crate::messages::Language;
use crate::problems::{Problem, Speaker};
use crate::text::{Message, message};

/// The statement of `problem` with its limits and examples, as Markdown that reads as plain text.
///
/// ```
/// use lomber::{jury, messages::Language, problems};
///
/// let statement = jury::statement(problems::named("dice").unwrap(), Language::Russian);
/// assert!(statement.starts_with("# Кубики\n"));
/// ```
pub fn statement(problem: &dyn Problem, language: Language) -> String {
    markdown(problem, language, Limits::default())
}

/// The same as a web page that needs no other file, laid out to be printed.
pub fn statement_html(problem: &dyn Problem, language: Language) -> String {
    // Only ASCII survives `>` in Windows PowerShell.
    let ascii =
        |sign: char| if sign.is_ascii() { sign.into() } else { format!("&#{};", sign as u32) };
    page(problem, &[language], Limits::default()).chars().map(ascii).collect()
}

/// The statement in each of the `languages`, on a sheet of its own.
pub(super) fn page(problem: &dyn Problem, languages: &[Language], limits: Limits) -> String {
    let (title, style) = (problem.metadata().title(languages[0]), include_str!("statement.css"));
    let mut page = format!(
        "<!DOCTYPE html>\n\
         <html lang=\"{}\">\n\
         <meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n\
         <style>\n{style}</style>\n",
        languages[0].code(),
    );
    for &language in languages {
        page += &format!("<article lang=\"{}\">\n", language.code());
        html::push_html(&mut page, Parser::new(&markdown(problem, language, limits)));
        page += "</article>\n";
    }
    page + "</html>\n"
}

fn markdown(problem: &dyn Problem, language: Language, Limits { time, memory }: Limits) -> String {
    let metadata = problem.metadata();
    let (title, rest) = metadata.statement(language).split_once("\n\n").expect("it has a title");
    let (body, source) = rest.rsplit_once("\n## ").expect("its last section is the source");

    let limits = message!("contest-limits", seconds = time.as_secs(), megabytes = memory >> 20);
    let mut text = format!("{title}\n\n{}\n\n{body}", language.say(&limits));
    for (number, input) in (1_usize..).zip(metadata.examples) {
        let heading = message!("contest-example", number, count = metadata.examples.len());
        text += &format!("\n## {}\n", language.say(&heading));
        text += &example(problem, input, language);
    }
    format!("{text}\n## {source}")
}

fn example(problem: &dyn Problem, input: &str, language: Language) -> String {
    let indented =
        |lines: &str| lines.lines().map(|line| format!("\n    {line}")).collect::<String>();
    let output = solved(problem, input);
    let Some(game) = problem.replay(input, output.as_bytes()) else {
        let block =
            |label: Message, lines| format!("\n{}:\n{}\n", language.say(&label), indented(lines));
        return block(message!("contest-input"), input)
            + &block(message!("contest-output"), &output);
    };
    let [reads, prints, board] =
        [message!("contest-reads"), message!("contest-prints"), message!("contest-last-board")]
            .map(|heading| language.say(&heading));
    let lines = game.moves.protocol().map(|(speaker, line)| match speaker {
        Speaker::Jury => [line, ""],
        Speaker::Program => ["", line],
    });
    let [left, middle] = [&reads, &prints].map(|heading| heading.chars().count() + 4);
    let lines = [[&*reads, &*prints]].into_iter().chain(lines);
    let rows = lines.zip_longest([&*board].into_iter().chain(game.moves.last_board().lines()));
    let mut rows = rows.map(EitherOrBoth::or_default).map(|([reads, prints], board)| {
        format!("{reads:left$}{prints:middle$}{board}").trim_end().to_owned()
    });
    indented(&rows.join("\n")) + "\n"
}
