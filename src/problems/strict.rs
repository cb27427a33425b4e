//! The validator's reader: a test must be laid out so that any way of reading it works.

use std::ops::RangeInclusive;

use crate::text::{InputError, Reader, Span};

/// The largest test in bytes; the statements' own are under 300.
const LARGEST: usize = 1 << 16;

/// A test in ASCII, with one space between words and a line feed after every line.
pub(crate) struct Strict<'a>(Reader<'a>);

impl<'a> Strict<'a> {
    pub(crate) fn new(input: &'a [u8]) -> Result<Strict<'a>, InputError> {
        if input.len() > LARGEST {
            return Err(InputError::new("too-large", format!("a test is at most {LARGEST} bytes")));
        }
        for (number, line) in input.split_inclusive(|&byte| byte == b'\n').enumerate() {
            if let Some((at, cause)) = layout_fault(line) {
                let cause = format!("line {}, column {}: {cause}", number + 1, at + 1);
                return Err(InputError::new("layout", cause));
            }
        }
        Ok(Strict(Reader::utf8(input)))
    }

    /// The words of the next line, which must be `count`; `what` names them.
    pub(crate) fn words(&mut self, count: usize, what: &str) -> Result<Vec<Span<'_>>, InputError> {
        let missing = self.0.missing(what);
        let line = self.0.line()?.ok_or(missing)?;
        let words: Vec<_> = line.tokens().collect();
        if words.len() == count { Ok(words) } else { Err(line.unexpected("layout", what)) }
    }

    /// The next line as `count` numbers in `range`.
    pub(crate) fn numbers(
        &mut self,
        count: usize,
        what: &str,
        range: RangeInclusive<u64>,
    ) -> Result<Vec<u64>, InputError> {
        let plain = |word: Span<'_>| match word.number(what, range.clone())? {
            number if number.to_string() == word.text() => Ok(number),
            _ => Err(word.unexpected("number", "a number with no sign or leading zero")),
        };
        self.words(count, what)?.into_iter().map(plain).collect()
    }

    pub(crate) fn is_at_end(&mut self) -> Result<bool, InputError> {
        Ok(self.0.peek()?.is_none())
    }

    /// Refuses anything that follows; `after` names what came last.
    pub(crate) fn end(mut self, after: &str) -> Result<(), InputError> {
        self.0.end(after)
    }
}

fn layout_fault(line: &[u8]) -> Option<(usize, String)> {
    let mut last = None;
    for (at, &byte) in line.iter().enumerate() {
        let cause = match (last.replace(byte), byte) {
            (None, b'\n') => "a blank line".to_string(),
            (Some(b' '), b'\n') => return Some((at - 1, "a space at the end".to_string())),
            (_, b'\n') => return None,
            (None | Some(b' '), b' ') => "a space too many".to_string(),
            (_, b'\r') => "a carriage return; lines end in a line feed alone".to_string(),
            // The shared reader would pass over these.
            (_, b'#' | b',' | b';' | b'"') => format!("a stray `{}`", char::from(byte)),
            (_, b' '..=b'~') => continue,
            _ => format!("byte {byte:#04x}, which is not printable ASCII"),
        };
        return Some((at, cause));
    }
    Some((line.len(), "no line feed ends the last line".to_string()))
}
