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

use std::io::{self, Write};

use super::pattern::Pattern;

/// Bytes gathered for one write.
const CHUNK: usize = 1 << 16;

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
    pub fn write(mut self, output: &mut dyn Write, limit: u64) -> io::Result<()> {
        let mut lines = Vec::new();
        for _ in 0..limit {
            if self.word.is_empty() {
                break;
            }
            lines.extend_from_slice(&self.word);
            lines.push(b'\n');
            if lines.len() >= CHUNK {
                output.write_all(&lines)?;
                lines.clear();
            }
            self.advance();
        }
        output.write_all(&lines)
    }

    /// Moves the last opener that can wait one hole on, and those after it back to just behind it.
    #[inline]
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
