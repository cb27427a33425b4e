//! Changing the text of a sheet: its players, its rules or any deal. Titles and comments stay.

use super::sheet::SheetLine;
use super::words::is_gap;
use crate::messages::Language;
use crate::preferans::game::{Outcome, Rules, Settings, Sheet};
use crate::text::{InputError, message, quoted};

#[derive(Default)]
pub(crate) struct Editor {
    /// Titles and comments above the first deal.
    titles: String,
    pub names: Vec<String>,
    pub rules: Rules,
    /// Each with the comments that follow it.
    pub deals: Vec<(Outcome, String)>,
}

impl Editor {
    pub fn read(text: &str) -> Result<Editor, InputError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (sheet, known) = read_lines(&text);
        let (sheet, mut known) = (sheet?, known.into_iter().peekable());
        let mut editor = Editor { names: sheet.names, rules: sheet.rules, ..Editor::default() };
        for (number, line) in (1..).zip(text.lines()) {
            let comment = line.find('#').map_or("", |at| &line[at..]);
            let note = match known.next_if(|known| known.0 == number) {
                Some((_, SheetLine::Deal(outcome))) => {
                    editor.deals.push((outcome, format!(" {comment}").trim_end().into()));
                    continue;
                }
                Some((_, SheetLine::Heading)) => comment,
                None => line.trim(),
            };
            match editor.deals.last_mut() {
                _ if note.is_empty() => {}
                Some((_, comments)) => *comments += &format!("\n{note}"),
                None => editor.titles += &format!("{note}\n"),
            }
        }
        Ok(editor)
    }

    /// The sheet as it stood after so many deals.
    pub fn after(&self, deals: usize) -> Sheet {
        let mut sheet = Sheet::new(self.names.clone(), self.rules);
        self.deals[..deals].iter().for_each(|(outcome, _)| sheet.write(outcome));
        sheet
    }

    pub fn lines(&self, language: Language) -> impl Iterator<Item = String> {
        self.deals.iter().map(move |(outcome, _)| outcome.line(&self.names, &self.rules, language))
    }

    /// Who dealt deal number `at` at a table of four, if any deal up to it tells.
    pub fn dealer(&self, at: usize) -> Option<usize> {
        let mut earlier = self.deals.iter().enumerate().take(at + 1).rev();
        earlier.find_map(|(number, (outcome, _))| Some((outcome.dealer? + at - number) % 4))
    }

    /// The text, if it reads back as it is meant. A change may have made a later deal impossible.
    pub fn text(&self, language: Language) -> Result<String, InputError> {
        let mut text = self.heading(language)?;
        for (line, (_, comments)) in self.lines(language).zip(&self.deals) {
            text += &format!("{line}{comments}\n");
        }
        let (sheet, lines) = read_lines(&text);
        let mut read = lines.into_iter().filter_map(|(_, line)| match line {
            SheetLine::Deal(outcome) => Some(outcome),
            SheetLine::Heading => None,
        });
        for (number, &(meant, _)) in (1_usize..).zip(&self.deals) {
            let talon_tricks = meant.premium(&self.rules);
            let cause = match (read.next(), &sheet) {
                (Some(outcome), _) if outcome == Outcome { talon_tricks, ..meant } => continue,
                (None, Err(error)) => error.message().clone(),
                _ => message!("sheet-misread"),
            };
            return Err(InputError::new("sheet", message!("sheet-spoilt", number, cause)));
        }
        Ok(text)
    }

    fn heading(&self, language: Language) -> Result<String, InputError> {
        let unfit = |name| InputError::new("name", message!("sheet-bad-name", name = quoted(name)));
        let is_cut = |sign: char| sign.is_control() || ",;|#".contains(sign);
        let is_unfit = |name: &&String| name.contains(is_cut) || name.chars().all(is_gap);
        if let Some(name) = self.names.iter().find(is_unfit) {
            return Err(unfit(name));
        }
        let text = self.titles.clone() + &Sheet::heading(&self.names, &self.rules, language);
        // The user has not seen this text, so a refusal has no place.
        let sheet: Sheet = text
            .parse()
            .map_err(|it: InputError| InputError::new(it.code(), it.message().clone()))?;
        // `and` ends a list.
        match self.names.last() {
            Some(last) if sheet.names.len() != self.names.len() => Err(unfit(last)),
            _ => Ok(text),
        }
    }
}

/// The sheet, and each line of it that was understood, by number.
fn read_lines(text: &str) -> (Result<Sheet, InputError>, Vec<(usize, SheetLine)>) {
    let mut lines = Vec::new();
    let mut note = |number, line| lines.push((number, line));
    (Sheet::read_noting(&mut text.into(), &Settings::default(), &mut note), lines)
}
