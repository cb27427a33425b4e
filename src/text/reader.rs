//! Lines and tokens from a stream, read no further than the caller asks.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::error::{InputError, Place};
use super::message::{Message, message};
use super::span::{Excerpt, Hint, Line, Span, is_separator};

/// The longest line in bytes: room for ten million brackets with spaces between them.
const LONGEST_LINE: usize = 64 << 20;

/// The input of any problem.
///
/// It holds one line at a time and never reads ahead, so it serves endless batches and
/// interactive protocols alike.
pub struct Reader<'a> {
    pub(super) source: BufReader<Box<dyn Read + 'a>>,
    /// Decodes a line that is not UTF-8, and gives the hint for its refusals.
    pub(super) legacy: fn(&[u8]) -> (String, Option<Hint>),
    /// The hint for the first line that is not blank.
    pub(super) first_hint: Option<Hint>,
    /// Rewrites each line before it is read, given its comment.
    pub(crate) revise: Option<fn(&mut String, &str)>,
    /// What was read with one problem of a batch and bears on the next, such as a header row.
    pub(crate) carried: Vec<Excerpt>,
    typed: bool,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_return: bool,
    ended: bool,
    /// The current line, and the bytes of it already taken.
    line: Rc<Line>,
    taken: usize,
}

impl<'a> Reader<'a> {
    /// Reads UTF-8 alone, which is all that a judge sends.
    pub(crate) fn utf8(source: impl Read + 'a) -> Reader<'a> {
        Reader {
            source: BufReader::with_capacity(1 << 16, Box::new(source)),
            legacy: |bytes| (String::from_utf8_lossy(bytes).into_owned(), None),
            first_hint: None,
            revise: None,
            carried: Vec::new(),
            typed: false,
            after_return: false,
            ended: false,
            line: Rc::default(),
            taken: 0,
        }
    }

    /// Says that a person is typing: a complete input is then answered without waiting for its end.
    #[must_use]
    pub fn typed(self, typed: bool) -> Reader<'a> {
        Reader { typed, ..self }
    }

    /// Whether a person is typing.
    pub fn is_typed(&self) -> bool {
        self.typed
    }

    /// Takes the next token, from this line or a later one.
    pub(crate) fn token(&mut self) -> Result<Option<Span<'_>>, InputError> {
        let Some(end) = self.peek()?.and_then(Span::first_token).map(|token| token.end) else {
            return Ok(None);
        };
        let start = mem::replace(&mut self.taken, end);
        Ok(Some(self.span(start, end)))
    }

    /// Takes the next token, which must be there; `what` names it in a refusal.
    pub(crate) fn expect(&mut self, what: impl Into<Message>) -> Result<Span<'_>, InputError> {
        match self.token()?.map(|token| (token.start, token.end)) {
            Some((start, end)) => Ok(self.span(start, end)),
            None => Err(self.ends_before(what)),
        }
    }

    /// Takes the next token as a whole number in `range`.
    pub(crate) fn number(
        &mut self,
        what: impl Into<Message>,
        range: RangeInclusive<u64>,
    ) -> Result<u64, InputError> {
        let what = what.into();
        self.expect(&what)?.number(what, range)
    }

    /// Takes the rest of this line or, if that is blank, the next line that is not.
    pub(crate) fn line(&mut self) -> Result<Option<Span<'_>>, InputError> {
        if self.peek()?.is_none() {
            return Ok(None);
        }
        let start = mem::replace(&mut self.taken, self.line.length);
        Ok(Some(self.span(start, self.line.length)))
    }

    /// What `line` would return, left unread.
    #[inline]
    pub(crate) fn peek(&mut self) -> Result<Option<Span<'_>>, InputError> {
        loop {
            match self.line.text.as_bytes()[self.taken..self.line.length].first() {
                // Most lines start so, and then nothing needs decoding.
                Some(b'0'..=b'9' | b'A'..=b'Z') => return Ok(Some(self.rest())),
                Some(_) => {
                    if let Some(gap) = self.rest().text().find(|sign| !is_separator(sign)) {
                        self.taken += gap;
                        return Ok(Some(self.rest()));
                    }
                }
                None => {}
            }
            if !self.next_line()? {
                return Ok(None);
            }
        }
    }

    /// Takes `bytes` of what `peek` returned.
    pub(crate) fn skip(&mut self, bytes: usize) {
        self.taken += bytes;
    }

    /// The current line with its comment, whatever has been taken of it.
    pub(crate) fn whole_line(&self) -> Span<'_> {
        self.span(0, self.line.text.len())
    }

    /// Whether the current line has nothing left to read.
    pub(crate) fn is_line_spent(&self) -> bool {
        self.rest().text().chars().all(is_separator)
    }

    /// Refuses anything that follows a complete input; `after` names what came last.
    pub(crate) fn end(&mut self, after: impl Into<Message>) -> Result<(), InputError> {
        if self.typed && self.is_line_spent() {
            return Ok(());
        }
        match self.token()? {
            Some(token) => {
                Err(token.unexpected("extra", message!("nothing-after", after = after.into())))
            }
            None => Ok(()),
        }
    }

    /// The refusal of an input that ends where `what` should stand.
    pub fn missing(&self, what: &str) -> InputError {
        self.ends_before(message!("verbatim", text = what))
    }

    /// As `missing`, in any language.
    pub(crate) fn ends_before(&self, what: impl Into<Message>) -> InputError {
        let text = self.span(0, self.line.length).text().trim_end();
        let place = Place::new(self.line.number.max(1), text, text.len(), text.len());
        place.error("missing", message!("input-ends", what = what.into()))
    }

    /// Moves to the next line, even a blank one. False at the end of the input.
    pub(crate) fn next_line(&mut self) -> Result<bool, InputError> {
        self.taken = self.line.length;
        let number = self.line.number + 1;
        let fault = |code, cause| Place::new(number, "", 0, 0).error(code, cause);
        let unreadable = |error: io::Error| {
            fault("unreadable", message!("input-unreadable", why = error.to_string()))
        };
        if !self.fill().map_err(unreadable)? {
            return Ok(false);
        }
        // The last line's memory is used again, unless an excerpt holds it.
        let mut bytes = Vec::new();
        if let Some(last) = Rc::get_mut(&mut self.line) {
            bytes = mem::take(&mut last.text).into_bytes();
            bytes.clear();
            (last.length, self.taken) = (0, 0);
        }
        let mut commented = false;
        loop {
            let arrived = self.source.buffer();
            let end = line_end(arrived, &mut commented);
            let length = end.unwrap_or(arrived.len());
            if bytes.len() + length > LONGEST_LINE || bytes.try_reserve(length).is_err() {
                let cause = message!("line-too-long", megabytes = LONGEST_LINE >> 20);
                return Err(fault("too-large", cause));
            }
            bytes.extend_from_slice(&arrived[..length]);
            self.after_return = arrived.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            if end.is_some() || !self.fill().map_err(unreadable)? {
                break;
            }
        }
        // A comment is decoded apart: its encoding says nothing about the data.
        let hash = if commented { bytes.iter().position(|&byte| byte == b'#') } else { None };
        let decode = |bytes| match String::from_utf8(bytes) {
            Ok(text) => (text, None),
            Err(raw) => (self.legacy)(raw.as_bytes()),
        };
        let comment = hash.map(|at| decode(bytes.split_off(at)).0);
        let (mut text, mut hint) = decode(bytes);
        if let Some(revise) = self.revise {
            revise(&mut text, comment.as_deref().unwrap_or(""));
        }
        if self.first_hint.is_some() && !text.chars().all(is_separator) {
            hint = hint.or(self.first_hint.take());
        }
        let length = text.len();
        if let Some(comment) = comment {
            text += &comment;
        }
        let line = Line { number, text, length, hint };
        match Rc::get_mut(&mut self.line) {
            Some(last) => *last = line,
            None => self.line = Rc::new(line),
        }
        self.taken = 0;
        Ok(true)
    }

    /// Waits for more bytes. False at the end of the input.
    #[inline]
    fn fill(&mut self) -> io::Result<bool> {
        while !self.ended {
            match self.source.fill_buf() {
                // A terminal would wait again after Ctrl-D, so the end is remembered.
                Ok([]) => self.ended = true,
                Ok([b'\n', ..]) if mem::take(&mut self.after_return) => self.source.consume(1),
                Ok(_) => return Ok(true),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(false)
    }

    fn span(&self, start: usize, end: usize) -> Span<'_> {
        Span { line: &self.line, start, end }
    }

    fn rest(&self) -> Span<'_> {
        self.span(self.taken, self.line.length)
    }
}

/// Finds the first CR or LF, and notes whether a `#` may stand before it.
fn line_end(bytes: &[u8], commented: &mut bool) -> Option<usize> {
    const ONES: u64 = u64::MAX / 0xff;
    let has = |word: u64, byte: u8| {
        let other = word ^ (ONES * u64::from(byte));
        other.wrapping_sub(ONES) & !other & ONES << 7
    };
    // Eight bytes at a time: finding line ends was a quarter of the time of a misère batch.
    let mut at = 0;
    while let Some(&[a, b, c, d, e, f, g, h]) = bytes.get(at..at + 8) {
        let word = u64::from_le_bytes([a, b, c, d, e, f, g, h]);
        let ends = has(word, b'\n') | has(word, b'\r');
        *commented |= has(word, b'#') != 0;
        if ends != 0 {
            return Some(at + ends.trailing_zeros() as usize / 8);
        }
        at += 8;
    }
    *commented |= bytes[at..].contains(&b'#');
    bytes[at..].iter().position(|&byte| byte == b'\n' || byte == b'\r').map(|end| at + end)
}
