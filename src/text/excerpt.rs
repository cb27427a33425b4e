//! Spans for a layout that shows only over several lines.

use std::rc::Rc;

use super::span::{Excerpt, Line, Span};

impl Excerpt {
    /// A line that is in no input.
    pub(crate) fn of(text: String) -> Excerpt {
        let length = text.len();
        Excerpt { line: Rc::new(Line { text, length, ..Line::default() }), start: 0, end: length }
    }

    pub(crate) fn span(&self) -> Span<'_> {
        Span { line: &self.line, start: self.start, end: self.end }
    }
}

impl<'a> Span<'a> {
    pub(crate) fn excerpt(self) -> Excerpt {
        Excerpt { line: self.line.clone(), start: self.start, end: self.end }
    }

    /// Its line up to where it starts.
    pub(crate) fn before(self) -> &'a str {
        &self.line.text[..self.start]
    }

    /// Its line from where it ends.
    pub(crate) fn beyond(self) -> &'a str {
        &self.line.text[self.end..self.line.length]
    }

    /// This span from its byte `start` on.
    pub(crate) fn after(self, start: usize) -> Span<'a> {
        Span { start: self.start + start, ..self }
    }

    /// From the start of this span to the end of `last`, which is on the same line.
    pub(crate) fn through(self, last: Span<'a>) -> Span<'a> {
        Span { end: last.end, ..self }
    }

    /// From the start of this span to the start of `next`, which is on the same line.
    pub(crate) fn up_to(self, next: Span<'a>) -> Span<'a> {
        Span { end: next.start, ..self }
    }

    /// This span with the run of such signs that comes just before it.
    pub(crate) fn widened(self, signs: impl Fn(char) -> bool) -> Span<'a> {
        Span { start: self.before().trim_end_matches(signs).len(), ..self }
    }

    /// This span without such signs at its start.
    pub(crate) fn skipping(self, signs: impl Fn(char) -> bool) -> Span<'a> {
        Span { start: self.end - self.text().trim_start_matches(signs).len(), ..self }
    }
}
