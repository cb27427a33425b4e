//! Runs of cards, and their cutting into cells: the suits of a hand, or the hands of a row.

use super::signs::{BORDERS, CardSign, Gap, mark};
use crate::preferans::model::Suit;
use crate::text::{InputError, Span, is_separator, message};

/// Signs that stand together on one line.
#[derive(Clone, Debug)]
pub(super) struct CardRun<'a> {
    /// With the commas and bars at its ends, which may close blank cells.
    pub span: Span<'a>,
    pub signs: Vec<CardSign<'a>>,
}

/// A header row: the order of the suits, and how many blank cells come before them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub suits: [Suit; 4],
    indent: usize,
}

impl<'a> CardRun<'a> {
    /// The part of this run that has these signs.
    pub fn part(&self, signs: &[CardSign<'a>]) -> CardRun<'a> {
        let ends = signs.first().zip(signs.last());
        let span = ends.map_or(self.span, |(first, last)| first.span.through(last.span));
        CardRun { span, signs: signs.to_vec() }
    }

    /// From its first sign to its last.
    pub fn place(&self) -> Span<'a> {
        self.part(&self.signs).span
    }

    /// Its suit signs, in order.
    pub fn suits(&self) -> impl Iterator<Item = Suit> {
        self.signs.iter().filter_map(CardSign::suit)
    }

    pub fn names_suits(&self) -> bool {
        self.suits().next().is_some()
    }

    pub fn has_ranks(&self) -> bool {
        self.signs.iter().any(CardSign::is_rank)
    }

    /// The suit that all its suit signs name.
    pub fn only_suit(&self) -> Option<Suit> {
        self.suits().next().filter(|&first| self.suits().all(|suit| suit == first))
    }

    /// How many cards it has, but for those in brackets.
    pub fn cards(&self) -> usize {
        self.signs.iter().filter(|sign| sign.is_rank() && !sign.bracketed).count()
    }

    /// Whether a suit sign serves several cards or none, unlike those of `7♠ 8♠`.
    pub fn is_by_suit(&self) -> bool {
        self.signs.iter().filter(|sign| sign.is_rank()).count() != self.suits().count()
    }

    /// This run as a header, if it is the four suits and nothing else.
    pub fn header(&self) -> Option<Header> {
        let suits: [Suit; 4] = Vec::from_iter(self.suits()).try_into().ok()?;
        let whole = self.signs.len() == 4 && Suit::ALL.iter().all(|suit| suits.contains(suit));
        let delimiter = self.delimiter().unwrap_or(Delimiter::Tab);
        whole.then(|| Header { suits, indent: self.margins(delimiter).0 })
    }

    /// Cuts the run into `count` cells, some of them blank perhaps. `Err` has how many it makes.
    ///
    /// Commas or bars cut it if it has any. Else tabs may, or wide gaps, or every space.
    pub fn cells(&self, count: usize, header: Option<Header>) -> Result<Vec<CardRun<'a>>, usize> {
        let cut = |delimiter| self.cut(delimiter, count, header);
        match self.delimiter() {
            Some(Delimiter::Tab) => cut(Delimiter::Tab).or_else(|_| self.cut_at_spaces(count)),
            // The marks may only frame the run: `789 78 - Д;;`.
            Some(marks) if self.signs[1..].iter().all(|sign| sign.gap <= Gap::Space) => {
                self.cut_at_spaces(count).or_else(|found| cut(marks).map_err(|_| found))
            }
            Some(marks) => cut(marks),
            None => self.cut_at_spaces(count),
        }
    }

    /// The cells that follow the run's first sign, which heads its row: `♠,Т К,,7`.
    pub fn cells_after_first(&self, count: usize) -> Result<Vec<CardRun<'a>>, usize> {
        let rest = self.without_first();
        let border = rest.ends().0;
        let delimiter = (border.chars().find_map(mark).map(Delimiter::Mark))
            .or(border.contains('\t').then_some(Delimiter::Tab));
        match (delimiter, rest.signs.is_empty()) {
            (_, true) if self.ends().1.contains(BORDERS) => Ok(vec![rest; count]),
            (_, true) => Err(1),
            (Some(it), _) => rest.cut(it, count, None).or_else(|_| rest.cells(count, None)),
            (None, _) => rest.cells(count, None),
        }
    }

    fn without_first(&self) -> CardRun<'a> {
        CardRun {
            span: self.signs[0].span.tail().through(self.span),
            signs: self.signs[1..].to_vec(),
        }
    }

    /// Whether a name or a suit stands before it on its line.
    pub fn is_headed(&self) -> bool {
        !self.span.before().chars().rev().all(is_separator)
    }

    /// Refuses a run that its spaces cut into the four suits too, but otherwise: `7,8,9 7,8 Т 9`.
    pub fn check_one_reading(&self, cells: &[CardRun<'a>]) -> Result<(), InputError> {
        let inner = || self.signs[1..].iter();
        let spaces = inner().filter(|sign| sign.gap == Gap::Space).count();
        let doubt = match self.delimiter() {
            Some(Delimiter::Mark(Gap::Comma)) => {
                let mut commas = inner().filter(|sign| sign.gap == Gap::Comma).peekable();
                commas.peek().is_some()
                    && commas.all(|sign| !sign.between.ends_with(char::is_whitespace))
            }
            // Two tabs may close a blank cell, or only line the columns up.
            Some(Delimiter::Tab) => cells.iter().any(|cell| cell.signs.is_empty()),
            _ => false,
        };
        if doubt && spaces == 3 {
            return Err(self.signs[0].span.error("which-suit", message!("notation-which-gaps")));
        }
        Ok(())
    }

    /// The widest thing between its signs or, failing that, at its ends.
    fn delimiter(&self) -> Option<Delimiter> {
        let inner = self.signs.iter().skip(1).map(|sign| sign.gap).max();
        let tabs = || self.signs.iter().skip(1).any(|sign| sign.between.contains('\t'));
        let (before, after) = self.ends();
        match inner {
            Some(gap @ (Gap::Comma | Gap::Bar)) => Some(Delimiter::Mark(gap)),
            _ if tabs() => Some(Delimiter::Tab),
            _ => before.chars().chain(after.chars()).filter_map(mark).max().map(Delimiter::Mark),
        }
    }

    fn ends(&self) -> (&'a str, &'a str) {
        if self.signs.is_empty() {
            return ("", "");
        }
        let place = self.place();
        let after = place.tail().through(self.span.tail());
        (self.span.up_to(place).text(), after.text())
    }

    /// How many blank cells come before its signs, and how many after.
    fn margins(&self, delimiter: Delimiter) -> (usize, usize) {
        let (before, after) = self.ends();
        (delimiter.count(before), delimiter.count(after))
    }

    fn cut_at_spaces(&self, count: usize) -> Result<Vec<CardRun<'a>>, usize> {
        let cut = |ends_cell: fn(&CardSign<'_>) -> bool| {
            let cells = self.signs.chunk_by(|_, next| !ends_cell(next));
            let cells = Vec::from_iter(cells.map(|signs| self.part(signs)));
            if cells.len() == count { Ok(cells) } else { Err(cells.len()) }
        };
        cut(|sign| sign.stands_apart()).or_else(|_| cut(|sign| sign.gap > Gap::None))
    }

    fn cut(
        &self,
        delimiter: Delimiter,
        count: usize,
        header: Option<Header>,
    ) -> Result<Vec<CardRun<'a>>, usize> {
        let closed = |sign: &CardSign<'_>| match delimiter {
            Delimiter::Mark(gap) if sign.gap != gap => 0,
            _ => delimiter.count(sign.between),
        };
        let mut cells = Vec::new();
        for signs in self.signs.chunk_by(|_, next| closed(next) == 0) {
            let blanks = if cells.is_empty() { 0 } else { closed(&signs[0]) - 1 };
            cells.extend(std::iter::repeat_n(self.part(&[]), blanks.min(count)));
            cells.push(self.part(signs));
        }
        let found = cells.len();
        let Some(lacking) = count.checked_sub(found) else { return Err(found) };
        if lacking == 0 {
            return Ok(cells);
        }
        // Blank cells at the ends make up the count only if it is plain which end they are at.
        let (before, mut after) = self.margins(delimiter);
        let headed = self.is_headed();
        let mut indent = if headed { 1 } else { header.map_or(0, |header| header.indent) };
        // The bars that frame a row of Markdown close no cells.
        let (left, right) = self.ends();
        let row = if headed { self.span.before() } else { left };
        if row.trim_start_matches(is_separator).starts_with('|')
            && right.contains('|')
            && before + after == lacking + 2
        {
            (indent, after) = (indent.max(1), after.saturating_sub(1));
        }
        let before = before.checked_sub(indent).ok_or(found)?;
        if before + after != lacking && !(header.is_some() && before <= lacking) {
            return Err(found);
        }
        cells.splice(..0, std::iter::repeat_n(self.part(&[]), before));
        cells.resize(count, self.part(&[]));
        Ok(cells)
    }
}

#[derive(Clone, Copy)]
enum Delimiter {
    Mark(Gap),
    Tab,
}

impl Delimiter {
    fn count(self, text: &str) -> usize {
        let is_it = |&sign: &char| match self {
            Delimiter::Mark(gap) => mark(sign) == Some(gap),
            Delimiter::Tab => sign == '\t',
        };
        text.chars().filter(is_it).count()
    }
}
