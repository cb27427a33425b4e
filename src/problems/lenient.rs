//! Lenient checking: an output is respelt as the statement has it, then checked as any other.
//!
//! It never looks at the input, and drops no text that could be a piece of an answer. So it cannot
//! pick the right one from several answers, and a wrong answer stays wrong.

use std::borrow::Cow;
use std::collections::BTreeSet;

use encoding_rs::{IBM866, WINDOWS_1251};

use crate::text::{Message, message};

/// The signs that end a prompt.
const PROMPT_ENDS: [char; 3] = [':', '=', '>'];
/// How the verbs that ask for input begin.
const ASKING: [&str; 5] = ["введи", "ввест", "задай", "укажи", "enter"];
/// How a prompt with no verb begins. These may begin a complaint too, as in `Input error`.
const NOUNS: [&str; 7] = ["ввод", "количеств", "шаблон", "строка", "input", "number", "pattern"];
/// How a request for a last key begins.
const PAUSES: [&str; 5] = ["нажми", "для продолжения", "для выхода", "для завершения", "press "];

/// A habit that a judge rejects and lenient checking forgives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Lapse {
    /// The output starts with a byte order mark.
    ByteOrderMark,
    /// Russian words are in Windows-1251.
    Windows1251,
    /// Russian words are in CP866.
    Cp866,
    /// A word has `ё` for `е`.
    Yo,
    /// A word has a capital letter for a small one, or the reverse.
    LetterCase,
    /// The answer has `№` for `N`.
    NumberSign,
    /// A prompt such as `Enter N:` comes before the answer.
    Prompt,
    /// The program waits for a key after its answer, or asks for one.
    Pause,
    /// The program opens input.txt by a name such as `Input.txt`.
    FileName,
}

impl Lapse {
    /// A short fixed name, for programs to match on.
    pub fn code(self) -> &'static str {
        match self {
            Lapse::ByteOrderMark => "bom",
            Lapse::Windows1251 => "windows-1251",
            Lapse::Cp866 => "cp866",
            Lapse::Yo => "yo",
            Lapse::LetterCase => "case",
            Lapse::NumberSign => "number-sign",
            Lapse::Prompt => "prompt",
            Lapse::Pause => "pause",
            Lapse::FileName => "file-name",
        }
    }

    /// Its name in a list, such as "letter case".
    pub fn message(self) -> Message {
        match self {
            Lapse::ByteOrderMark => message!("ruling-lapse-bom"),
            Lapse::Windows1251 => message!("ruling-lapse-code-page", page = "Windows-1251"),
            Lapse::Cp866 => message!("ruling-lapse-code-page", page = "CP866"),
            Lapse::Yo => message!("ruling-lapse-yo"),
            Lapse::LetterCase => message!("ruling-lapse-case"),
            Lapse::NumberSign => message!("ruling-lapse-number-sign"),
            Lapse::Prompt => message!("ruling-lapse-prompt"),
            Lapse::Pause => message!("ruling-lapse-pause"),
            Lapse::FileName => message!("ruling-lapse-file-name"),
        }
    }
}

/// An output with its lapses put right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forgiven {
    /// The output to check.
    pub output: Vec<u8>,
    /// What was put right. If this is empty, the output is unchanged.
    pub lapses: BTreeSet<Lapse>,
}

/// Puts right the lapses of one output, a line at a time.
pub struct Forgiver {
    /// The fixed texts of the problem's answers. Each starts a line.
    phrases: &'static [&'static str],
    /// What its other lines are made of, if such a line can come first.
    signs: &'static str,
    /// In a dialogue a prompt may come before every move.
    is_dialogue: bool,
    has_answered: bool,
    pub(crate) lapses: BTreeSet<Lapse>,
}

impl Forgiver {
    pub(super) fn new(
        phrases: &'static [&'static str],
        signs: &'static str,
        is_dialogue: bool,
    ) -> Forgiver {
        Forgiver { phrases, signs, is_dialogue, has_answered: false, lapses: BTreeSet::new() }
    }

    pub(super) fn output(mut self, output: &[u8]) -> Forgiven {
        let mut mended = Vec::with_capacity(output.len());
        for line in output.split_inclusive(|&byte| byte == b'\n') {
            let (text, end) = line.split_at(line.trim_ascii_end().len());
            mended.extend(self.line(text).as_ref().map_or(text, String::as_bytes));
            mended.extend(end);
        }
        Forgiven { output: mended, lapses: self.lapses }
    }

    /// The line as it should be, if it has a lapse.
    pub(super) fn line(&mut self, bytes: &[u8]) -> Option<String> {
        let (text, page) = decoded(bytes);
        let (mut rest, mut lapses) = (text.trim_ascii(), Vec::new());
        if let Some(unmarked) = rest.strip_prefix('\u{feff}').filter(|_| !self.has_answered) {
            rest = unmarked.trim_ascii();
            lapses.push(Lapse::ByteOrderMark);
        }
        let pause = pause_at(rest).filter(|&at| !self.has_answer(&rest[at..]));
        rest = &rest[..pause.unwrap_or(rest.len())];
        if self.is_dialogue || !self.has_answered {
            let (before, answer) = rest.split_at(self.answer_at(rest));
            if self.is_prompt(before.trim_end(), answer) {
                rest = answer;
                lapses.push(Lapse::Prompt);
            }
        }
        // `Type N and press Enter` is all a prompt.
        lapses.extend(pause.filter(|&at| at == 0 || !rest.is_empty()).map(|_| Lapse::Pause));
        self.has_answered |= !rest.is_empty();
        let respelt = self.phrases.iter().find_map(|phrase| {
            let (said, tail) = rest.split_at(length_of(phrase, rest)?);
            lapses.extend(misspellings(said, phrase));
            Some(format!("{} {}", phrase.trim_end(), tail.trim_ascii()).trim_ascii().to_string())
        });
        if lapses.is_empty() && (respelt.is_none() || page.is_none()) {
            return None;
        }
        self.lapses.extend(lapses.into_iter().chain(page));
        Some(respelt.unwrap_or_else(|| rest.into()))
    }

    /// Where an answer starts in a line: at the first phrase, or else at the signs that end it.
    fn answer_at(&self, line: &str) -> usize {
        self.phrase_at(line).unwrap_or_else(|| {
            let words = line.trim_end_matches(|sign| sign == ' ' || self.signs.contains(sign));
            // The last bracket of `Enter a pattern (up to 20 signs)` is the prompt's own.
            let is_open = words.rfind('(') > words.rfind(')');
            let closes =
                words.ends_with(char::is_alphanumeric) && line[words.len()..].starts_with(')');
            words.len() + usize::from(is_open && closes)
        })
    }

    fn phrase_at(&self, line: &str) -> Option<usize> {
        line.char_indices().map(|(at, _)| at).find(|&at| {
            let (before, rest) = line.split_at(at);
            // `input("Enter K")` leaves no gap before `NO`, but `piano` has no answer in it.
            let may_start =
                |phrase| !before.ends_with(char::is_alphabetic) || rest.starts_with(phrase);
            self.phrases
                .iter()
                .any(|&phrase| may_start(phrase) && length_of(phrase, rest).is_some())
        })
    }

    /// Whether a text has a phrase or two signs in a row, and so may be an answer of its own.
    fn has_answer(&self, text: &str) -> bool {
        let signs = text.chars().filter(|&sign| sign != ' ').map(|sign| self.signs.contains(sign));
        self.phrase_at(text).is_some()
            || signs.collect::<Vec<_>>().windows(2).any(|two| two == [true; 2])
    }

    /// A prompt ends as one does, or else it asks for input and has nothing after such an end.
    fn is_prompt(&self, text: &str, after: &str) -> bool {
        let lower = text.to_lowercase();
        let starts = |text: &str, stems: &[&str]| stems.iter().any(|stem| text.starts_with(stem));
        let asks = lower.split_whitespace().any(|word| starts(word, &ASKING))
            || starts(&lower, &NOUNS) && !after.is_empty();
        let is_question =
            text.strip_suffix('?').is_some_and(|it| it.ends_with(char::is_alphabetic));
        let ends = text.ends_with(PROMPT_ENDS) || is_question;
        (ends || asks && !text.contains(PROMPT_ENDS)) && !self.has_answer(text)
    }
}

/// A line's text: its UTF-8 if it is that, else in the code page that makes more of it Russian.
pub(super) fn decoded(bytes: &[u8]) -> (Cow<'_, str>, Option<Lapse>) {
    if let Ok(text) = str::from_utf8(bytes) {
        return (text.into(), None);
    }
    let readings = [(IBM866, Lapse::Cp866), (WINDOWS_1251, Lapse::Windows1251)]
        .map(|(page, lapse)| (page.decode_without_bom_handling(bytes).0, Some(lapse)));
    let letters = |text: &str| text.chars().filter(|sign| ('А'..='я').contains(sign)).count();
    readings.into_iter().max_by_key(|(text, _)| letters(text)).expect("there are two")
}

/// Where a line asks for a last key, as `Press Enter` does, with no number after that.
fn pause_at(line: &str) -> Option<usize> {
    let starts = |rest: &str, pause: &str| {
        rest.chars().flat_map(char::to_lowercase).take(pause.chars().count()).eq(pause.chars())
    };
    let mut places = line.char_indices().map(|(at, _)| at);
    let at = places.find(|&at| PAUSES.iter().any(|pause| starts(&line[at..], pause)))?;
    (!line[at..].contains(char::is_numeric)).then_some(at)
}

/// The length of `phrase` at the start of `text`, however it is spelt there.
fn length_of(phrase: &str, text: &str) -> Option<usize> {
    let mut rest = text;
    for wanted in phrase.trim_end().chars() {
        rest = match wanted {
            ' ' => rest.strip_prefix([' ', '\t'])?.trim_ascii_start(),
            _ => rest.strip_prefix(|sign| folded(sign) == folded(wanted))?,
        };
    }
    let said = &text[..text.len() - rest.len()];
    // `№1` is written with no gap.
    let ends = rest.is_empty() || rest.starts_with([' ', '\t']) || said.ends_with('№');
    ends.then_some(said.len())
}

/// How `said`, which is `phrase` by [`length_of`], differs from it.
fn misspellings(said: &str, phrase: &str) -> Vec<Lapse> {
    let plain = said.replace('ё', "е").replace('Ё', "Е").replace('№', "N");
    let lapses = [
        said.contains(['ё', 'Ё']).then_some(Lapse::Yo),
        said.contains('№').then_some(Lapse::NumberSign),
        plain.split_whitespace().ne(phrase.split_whitespace()).then_some(Lapse::LetterCase),
    ];
    lapses.into_iter().flatten().collect()
}

fn folded(sign: char) -> char {
    match sign {
        'ё' | 'Ё' => 'е',
        '№' => 'n',
        _ => sign.to_lowercase().next().unwrap_or(sign),
    }
}
