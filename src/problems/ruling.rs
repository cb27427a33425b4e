//! The checker's side of a test: the program's lines, and what is wrong with them.

use std::fmt;
use std::io::{self, BufRead, Read, Write};
use std::ops::RangeInclusive;

use super::lenient::{Forgiver, decoded};
use crate::text::{InputError, Message, message, quoted};

/// The longest line of output in bytes.
const LONGEST_LINE: u64 = 16 << 20;

/// The byte order mark of UTF-8.
pub(crate) const BOM: &[u8] = b"\xef\xbb\xbf";

/// Why a checker does not accept an output. It prints in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rejection {
    /// The output has the right form and says something false.
    Wrong(Message),
    /// The output does not have the statement's form.
    Format(Message),
    /// The output ends too soon.
    Unfinished(Message),
    /// The test's input is at fault, not the program.
    Input(InputError),
}

impl Rejection {
    /// The reason, to be said in any language.
    pub fn message(&self) -> Message {
        match self {
            Rejection::Wrong(why) | Rejection::Format(why) | Rejection::Unfinished(why) => {
                why.clone()
            }
            Rejection::Input(error) => {
                let why = error.message().clone();
                let why = error.line().map_or(why.clone(), |line| on_line(line, why));
                message!("ruling-bad-input", why)
            }
        }
    }
}

impl From<InputError> for Rejection {
    fn from(error: InputError) -> Rejection {
        Rejection::Input(error)
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Rejection {}

pub(crate) fn on_line(number: usize, why: Message) -> Message {
    message!("ruling-on-line", line = number.to_string(), why)
}

/// The program under test, as a checker sees it. Line ends, blank lines, the width of the spaces
/// between words and a byte order mark at the start do not count; everything else does.
pub struct Contestant<'a> {
    from: &'a mut dyn BufRead,
    to: &'a mut dyn Write,
    lines: usize,
    /// Set for lenient checking.
    pub(crate) forgiver: Option<Forgiver>,
}

impl<'a> Contestant<'a> {
    pub(crate) fn new(from: &'a mut dyn BufRead, to: &'a mut dyn Write) -> Contestant<'a> {
        Contestant { from, to, lines: 0, forgiver: None }
    }

    /// Sends one line. A program that no longer listens is judged by what it has said.
    pub(crate) fn send(&mut self, line: &str) {
        let _ = self.to.write_all(format!("{line}\n").as_bytes()).and_then(|()| self.to.flush());
    }

    /// The next line that is not blank.
    pub(crate) fn line(&mut self) -> Result<Option<OutputLine>, Rejection> {
        loop {
            let mut bytes = Vec::new();
            let read = (&mut *self.from).take(LONGEST_LINE).read_until(b'\n', &mut bytes);
            if read.map_err(broken_off)? == 0 {
                return Ok(None);
            }
            self.lines += 1;
            let malformed = |why| Rejection::Format(on_line(self.lines, why));
            if bytes.len() as u64 == LONGEST_LINE {
                return Err(malformed(message!("ruling-long-line")));
            }
            let mended = self.forgiver.as_mut().and_then(|forgiver| forgiver.line(&bytes));
            let bytes = bytes.strip_prefix(BOM).filter(|_| self.lines == 1).unwrap_or(&bytes);
            let (text, page) = decoded(bytes);
            // Lenient checking takes either code page, so it names the line's other fault.
            if page.is_some() && self.forgiver.is_none() {
                return Err(malformed(not_utf8(bytes)));
            }
            let spaced = |text: &str| text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
            let (text, printed) = match mended {
                Some(mended) => (spaced(&mended), Some(spaced(&text))),
                None => (spaced(&text), None),
            };
            if !text.is_empty() {
                return Ok(Some(OutputLine { number: self.lines, text, printed }));
            }
        }
    }

    /// The next line, which must be there; `what` names it.
    pub(crate) fn expect(&mut self, what: Message) -> Result<OutputLine, Rejection> {
        self.line()?.ok_or_else(|| Rejection::Unfinished(message!("ruling-output-ends", what)))
    }

    /// Refuses anything after a complete answer.
    pub(crate) fn end(&mut self) -> Result<(), Rejection> {
        self.line()?.map_or(Ok(()), |line| Err(line.unexpected(message!("ruling-the-end"))))
    }
}

/// A source that gives up on a program may say why, with a `Message` as its error.
fn broken_off(error: io::Error) -> Rejection {
    let own = error.get_ref().and_then(|cause| cause.downcast_ref::<Message>()).cloned();
    Rejection::Unfinished(own.unwrap_or(message!("ruling-unreadable", why = error.to_string())))
}

/// Names the Russian code page that `bytes` seem to be in, by where their letters lie.
fn not_utf8(bytes: &[u8]) -> Message {
    let letters: Vec<u8> = bytes.iter().copied().filter(|byte| !byte.is_ascii()).collect();
    let all = |test: fn(&u8) -> bool| letters.len() >= 4 && letters.iter().all(test);
    if all(|byte| matches!(byte, 0xa8 | 0xb8 | 0xc0..=0xff)) {
        message!("ruling-code-page", page = "Windows-1251")
    } else if all(|byte| matches!(byte, 0x80..=0xaf | 0xe0..=0xf1)) {
        message!("ruling-code-page", page = "CP866")
    } else {
        message!("ruling-not-utf8")
    }
}

/// A line of output, with single spaces between its words.
pub(crate) struct OutputLine {
    number: usize,
    pub(crate) text: String,
    /// What the program printed, if lenient checking has changed that.
    printed: Option<String>,
}

impl OutputLine {
    pub(crate) fn wrong(&self, why: Message) -> Rejection {
        Rejection::Wrong(on_line(self.number, why))
    }

    pub(crate) fn unexpected(&self, expected: Message) -> Rejection {
        self.quoting(self.printed.as_ref().unwrap_or(&self.text), expected)
    }

    fn quoting(&self, found: &str, expected: Message) -> Rejection {
        let why = message!("ruling-unexpected", expected, found = quoted(found));
        Rejection::Format(on_line(self.number, why))
    }

    /// As `unexpected`, for a line that had to start with `words`. If it nearly does, this names
    /// the first wrong sign, since a Latin `c` or a long dash is not to be found by eye.
    pub(crate) fn misspelt(&self, words: &str, expected: Message) -> Rejection {
        if let (Some(_), Some(rest)) = (&self.printed, self.text.strip_prefix(words)) {
            // The `words` may have been spelt otherwise.
            return self.quoting(&format!("… {rest}"), expected);
        } else if self.printed.is_some() {
            return self.unexpected(expected);
        } else if self.text.starts_with(words) {
            // A quotation is cut short, so it starts near the fault: at the last of the `words`.
            let last = words.trim_end().rfind(' ').map_or(0, |gap| gap + 1);
            return self.quoting(&format!("… {}", &self.text[last..]), expected);
        }
        let rejection = self.unexpected(expected);
        let pairs = (1_usize..).zip(self.text.chars().zip(words.chars()));
        let typos: Vec<_> = pairs.filter(|(_, (found, wanted))| found != wanted).take(4).collect();
        let is_near = typos.len() < 4 && self.text.len() >= words.len() / 2;
        let named = |sign: char| format!("{} (U+{:04X})", quoted(&sign.to_string()), sign as u32);
        match typos.first() {
            Some(&(at, (found, wanted))) if is_near => {
                let (why, found, wanted) = (rejection.message(), named(found), named(wanted));
                Rejection::Format(message!("ruling-misspelt", why, at, found, wanted))
            }
            _ => rejection,
        }
    }

    /// The line as a cell `X Y`, with both numbers in `range`.
    pub(crate) fn cell(&self, range: RangeInclusive<usize>) -> Result<(usize, usize), Rejection> {
        match numbers(&self.text).as_deref() {
            Some(&[x, y]) if range.contains(&x) && range.contains(&y) => Ok((x, y)),
            Some(&[_, _]) => {
                let (least, most) = range.into_inner();
                Err(self.wrong(message!("ruling-no-such-cell", cell = &self.text, least, most)))
            }
            _ => Err(self.unexpected(message!("ruling-a-cell"))),
        }
    }
}

/// The words of `text` as numbers, if each is written the one plain way: no sign, no leading zero.
pub(crate) fn numbers(text: &str) -> Option<Vec<usize>> {
    let number = |word: &str| word.parse().ok().filter(|number: &usize| number.to_string() == word);
    text.split(' ').map(number).collect()
}
