//! Listing, with no dead ends.
//!
//! Every completion opens the same number of holes, so it is told by where those *openers* stand.
//! The word is balanced exactly when no opener comes too late, and each has its own deadline:
//!
//! ```text
//! pattern     ? ? ( ? ? ) ? ?
//! hole        0 1   2 3   4 5
//! first       ( ( ( ( ) ) ) )     openers at holes 0, 1, 2
//! last        ( ) ( ( ) ) ( )     openers at holes 0, 2, 4: the deadlines
//! ```
//!
//! So the completions are the rising sequences that keep within the deadlines, in the same order.

use std::io::{self, BufWriter, Write};

use super::pattern::Pattern;

/// Bytes gathered for one write.
const CHUNK: usize = 1 << 16;
/// The holes at the end whose fillings are listed once and then reused: under a thousand lines.
const TAIL_HOLES: usize = 12;
/// Longer lines cost more to copy than to find, so nothing is gained by keeping them.
const WIDEST_REUSED: usize = 256;

/// The freedom that a pattern leaves. A line is at most 64 MB, so positions fit in `u32`.
#[derive(Clone, Debug, Default)]
pub(super) struct Holes {
    /// Where each hole stands in the pattern.
    pub(super) positions: Vec<u32>,
    /// The last hole that each opener may take; strictly rising.
    pub(super) deadlines: Vec<u32>,
}

impl Holes {
    /// `None` if the pattern has no completion.
    pub(super) fn of(pattern: &Pattern) -> Option<Holes> {
        if pattern.flaw().is_some() {
            return None;
        }
        let mut holes = Holes::default();
        let mut depth = 0;
        // Close every hole, and call for an opener only when the depth would go below zero.
        for (at, sign) in (0..).zip(pattern.as_str().bytes()) {
            if sign == b'?' {
                holes.positions.push(at);
            }
            depth += if sign == b'(' { 1 } else { -1 };
            if depth < 0 {
                holes.deadlines.push(holes.positions.len() as u32 - 1);
                depth += 2;
            }
        }
        // Two openers cannot share a hole.
        for opener in (1..holes.deadlines.len()).rev() {
            holes.deadlines[opener - 1] =
                holes.deadlines[opener - 1].min(holes.deadlines[opener] - 1);
        }
        Some(holes)
    }

    /// The completion that has its openers in these holes.
    pub(super) fn fill(&self, pattern: &Pattern, openers: &[u32]) -> Vec<u8> {
        let closed = pattern.as_str().bytes().map(|sign| if sign == b'?' { b')' } else { sign });
        let mut word: Vec<u8> = closed.collect();
        for &hole in openers {
            word[self.positions[hole as usize] as usize] = b'(';
        }
        word
    }
}

/// The completions of a pattern in order, from [`Pattern::completions`].
#[derive(Clone, Debug, Default)]
pub struct Completions {
    holes: Holes,
    openers: Vec<u32>,
    /// The completion that comes next; empty after the last.
    word: Vec<u8>,
}

impl Pattern {
    /// Every completion in dictionary order, `(` before `)`.
    ///
    /// The first takes linear time, each of the others at most that, and memory stays linear.
    ///
    /// ```
    /// let pattern: lomber::brackets::Pattern = "????".parse()?;
    /// assert_eq!(pattern.completions().collect::<Vec<_>>(), ["(())", "()()"]);
    /// # Ok::<(), lomber::text::InputError>(())
    /// ```
    pub fn completions(&self) -> Completions {
        let Some(holes) = Holes::of(self) else { return Completions::default() };
        let earliest = (0..holes.deadlines.len() as u32).collect();
        Completions::starting_at(self, holes, earliest)
    }
}

impl Completions {
    pub(super) fn starting_at(pattern: &Pattern, holes: Holes, openers: Vec<u32>) -> Completions {
        Completions { word: holes.fill(pattern, &openers), holes, openers }
    }

    /// Writes at most `limit` completions, one a line. Much faster than iterating.
    pub fn write(mut self, output: &mut dyn Write, mut limit: u64) -> io::Result<()> {
        // The *tail* is the last few holes, and the *head* is all before them. The tails that can
        // follow a head depend only on how many openers it leaves, so the lines of one head serve
        // for the next such head, once the few signs in which the heads differ are changed.
        let width = self.word.len() + 1;
        let tail = if width <= WIDEST_REUSED { TAIL_HOLES } else { 0 };
        let cut = self.holes.positions.len().saturating_sub(tail);
        let head = self.holes.positions.get(cut).map_or(width - 1, |&at| at as usize);
        let mut blocks = vec![Vec::new(); tail + 1];
        let mut output = BufWriter::with_capacity(CHUNK, output);
        // The listing may start in the middle of its first block.
        let mut whole = false;
        while limit > 0 && !self.word.is_empty() {
            let in_head = self.openers.partition_point(|&hole| (hole as usize) < cut);
            let block = &mut blocks[self.openers.len() - in_head];
            if block.is_empty() {
                self.list_block(block, head);
            } else {
                change_head(block, width, &self.word[..head]);
                self.skip_block(in_head);
            }
            let lines = limit.min((block.len() / width) as u64);
            output.write_all(&block[..lines as usize * width])?;
            limit -= lines;
            if !whole || tail == 0 {
                block.clear();
            }
            whole = true;
        }
        output.flush()
    }

    /// Lists the completions from here on that keep the first `head` signs.
    fn list_block(&mut self, block: &mut Vec<u8>, head: usize) {
        while block.is_empty() || (!self.word.is_empty() && self.word[..head] == block[..head]) {
            block.extend_from_slice(&self.word);
            block.push(b'\n');
            self.advance();
        }
    }

    /// Passes over the completions that keep the first `kept` openers.
    fn skip_block(&mut self, kept: usize) {
        for (hole, &deadline) in self.openers.iter_mut().zip(&self.holes.deadlines).skip(kept) {
            self.word[self.holes.positions[*hole as usize] as usize] = b')';
            *hole = deadline;
        }
        self.advance();
    }

    /// Moves the last opener that can wait one hole on, and those after it back to just behind it.
    fn advance(&mut self) {
        let Holes { positions, deadlines } = &self.holes;
        for (opener, (&hole, &deadline)) in self.openers.iter().zip(deadlines).enumerate().rev() {
            self.word[positions[hole as usize] as usize] = b')';
            if hole < deadline {
                for (later, hole) in self.openers[opener..].iter_mut().zip(hole + 1..) {
                    *later = hole;
                    self.word[positions[hole as usize] as usize] = b'(';
                }
                return;
            }
        }
        self.word.clear();
    }
}

/// Makes each line of `block` start with `head`.
fn change_head(block: &mut [u8], width: usize, head: &[u8]) {
    for (at, &sign) in head.iter().enumerate() {
        if block[at] != sign {
            block.chunks_exact_mut(width).for_each(|line| line[at] = sign);
        }
    }
}

impl Iterator for Completions {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        if self.word.is_empty() {
            return None;
        }
        let word = String::from_utf8_lossy(&self.word).into_owned();
        self.advance();
        Some(word)
    }
}
