//! The checker's side of a test: the program's lines, and what is wrong with them.

use std::fmt;
use std::io::{BufRead, Read, Write};
use std::ops::RangeInclusive;

use crate::text::{InputError, quoted};

/// The longest line of output in bytes.
const LONGEST_LINE: u64 = 16 << 20;

/// Why a checker does not accept an output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The output has the right form and says something false.
    Wrong(String),
    /// The output does not have the statement's form.
    Format(String),
    /// The output ends too soon.
    Unfinished(String),
    /// The test's input is at fault, not the program.
    Input(InputError),
}

impl From<InputError> for Fault {
    fn from(error: InputError) -> Fault {
        Fault::Input(error)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::Wrong(why) | Fault::Format(why) | Fault::Unfinished(why) => f.write_str(why),
            Fault::Input(error) => write!(f, "the test's input is bad: {error}"),
        }
    }
}

impl std::error::Error for Fault {}

/// The program under test, as a checker sees it. Line ends, blank lines and the width of the
/// spaces between words do not count; everything else does.
pub struct Contestant<'a> {
    from: &'a mut dyn BufRead,
    to: &'a mut dyn Write,
    lines: usize,
}

impl<'a> Contestant<'a> {
    pub(crate) fn new(from: &'a mut dyn BufRead, to: &'a mut dyn Write) -> Contestant<'a> {
        Contestant { from, to, lines: 0 }
    }

    /// Sends one line. A program that no longer listens is judged by what it has said.
    pub(crate) fn send(&mut self, line: &str) {
        let _ = self.to.write_all(format!("{line}\n").as_bytes()).and_then(|()| self.to.flush());
    }

    /// The next line that is not blank.
    pub(crate) fn line(&mut self) -> Result<Option<Line>, Fault> {
        loop {
            let mut bytes = Vec::new();
            let read = (&mut *self.from).take(LONGEST_LINE).read_until(b'\n', &mut bytes);
            if read.map_err(|error| Fault::Unfinished(error.to_string()))? == 0 {
                return Ok(None);
            }
            self.lines += 1;
            let fault = |why: &str| Fault::Format(format!("line {}: {why}", self.lines));
            if bytes.len() as u64 == LONGEST_LINE {
                return Err(fault("the line is too long"));
            }
            if bytes.starts_with("\u{feff}".as_bytes()) {
                return Err(fault("the output starts with a byte order mark; print none"));
            }
            let text = std::str::from_utf8(&bytes).map_err(|_| fault(encoding_fault(&bytes)))?;
            let text = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
            if !text.is_empty() {
                return Ok(Some(Line { number: self.lines, text }));
            }
        }
    }

    /// The next line, which must be there; `what` names it.
    pub(crate) fn expect(&mut self, what: &str) -> Result<Line, Fault> {
        let missing = || Fault::Unfinished(format!("expected {what}, found the end of the output"));
        self.line()?.ok_or_else(missing)
    }

    /// Refuses anything after a complete answer.
    pub(crate) fn end(&mut self) -> Result<(), Fault> {
        self.line()?.map_or(Ok(()), |line| Err(line.unexpected("the end of the output")))
    }
}

/// Names the Russian code page that `bytes` seem to be in, by where their letters lie.
fn encoding_fault(bytes: &[u8]) -> &'static str {
    let letters = || bytes.iter().filter(|byte| !byte.is_ascii());
    if letters().count() >= 4 && letters().all(|&byte| byte >= 0xc0) {
        "the text is in Windows-1251; print it in UTF-8, for which the source must be saved so too"
    } else if letters().count() >= 4 && letters().all(|b| matches!(b, 0x80..=0xaf | 0xe0..=0xef)) {
        "the text is in CP866; print it in UTF-8, for which the source must be saved so too"
    } else {
        "the text is not UTF-8"
    }
}

/// A line of output, with single spaces between its words.
pub(crate) struct Line {
    number: usize,
    pub(crate) text: String,
}

impl Line {
    pub(crate) fn wrong(&self, why: &str) -> Fault {
        Fault::Wrong(format!("line {}: {why}", self.number))
    }

    pub(crate) fn unexpected(&self, expected: &str) -> Fault {
        let found = quoted(&self.text);
        Fault::Format(format!("line {}: expected {expected}, found {found}", self.number))
    }

    /// As `unexpected`, for a line that had to start with `words`. If it nearly does, this names
    /// the first wrong sign, since a Latin `c` or a long dash is not to be found by eye.
    pub(crate) fn misspelt(&self, words: &str, expected: &str) -> Fault {
        let fault = self.unexpected(expected);
        let pairs = (1..).zip(self.text.chars().zip(words.chars()));
        let slips: Vec<_> = pairs.filter(|(_, (found, wanted))| found != wanted).take(4).collect();
        let named = |sign: char| format!("{} (U+{:04X})", quoted(&sign.to_string()), sign as u32);
        match slips[..] {
            [(at, (found, wanted)), ..]
                if slips.len() < 4 && self.text.len() >= words.len() / 2 =>
            {
                Fault::Format(format!(
                    "{fault}: sign {at} is {}, not {}",
                    named(found),
                    named(wanted)
                ))
            }
            _ => fault,
        }
    }

    /// The line as a cell `X Y`, with both numbers in `range`.
    pub(crate) fn cell(&self, range: RangeInclusive<usize>) -> Result<(usize, usize), Fault> {
        match numbers(&self.text).as_deref() {
            Some(&[x, y]) if range.contains(&x) && range.contains(&y) => Ok((x, y)),
            Some(&[_, _]) => {
                let (least, most) = range.into_inner();
                let cell = &self.text;
                Err(self
                    .wrong(&format!("there is no cell {cell}: X and Y run from {least} to {most}")))
            }
            _ => Err(self.unexpected("a cell `X Y`")),
        }
    }
}

/// The words of `text` as numbers, if each is written the one plain way: no sign, no leading zero.
pub(crate) fn numbers(text: &str) -> Option<Vec<usize>> {
    let number = |word: &str| word.parse().ok().filter(|number: &usize| number.to_string() == word);
    text.split(' ').map(number).collect()
}
