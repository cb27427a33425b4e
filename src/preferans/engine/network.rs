//! A small network that scores a move from a few facts about it.
//!
//! Each fact picks a row of weights. The rows are added up, what is negative is dropped, and the
//! *head* for that kind of move weighs the rest. It uses only `+` and `×` in a fixed order, so a
//! score is the same on every machine.

use arrayvec::ArrayVec;

pub(super) const WIDTH: usize = 32;
pub(super) const ROWS: usize = 4096;
/// The first rows are the heads.
pub(super) const HEADS: usize = 12;

/// A row in a file: its number, its scale, and a byte for each weight.
const STORED: usize = 2 + 4 + WIDTH;

pub(super) type Row = [f32; WIDTH];

/// The rows that some facts pick. Each call takes the next block of rows for its own.
#[derive(Clone)]
pub(super) struct Facts {
    pub rows: ArrayVec<u16, 24>,
    next: usize,
}

impl Facts {
    pub fn new() -> Facts {
        Facts { rows: ArrayVec::new(), next: HEADS }
    }

    /// No facts yet, in the blocks after these.
    pub fn further(&self) -> Facts {
        Facts { rows: ArrayVec::new(), next: self.next }
    }

    /// One fact made of several values, each with the count of those that it can have; a larger
    /// one counts as the last. `[(2, 3), (1, 4)]` picks row 2 × 4 + 1 of a block of 12.
    #[inline(always)]
    pub fn add<const N: usize>(&mut self, parts: [(usize, usize); N]) {
        self.add_each([parts]);
    }

    /// Several facts of one kind, such as one for each suit. They share a block.
    #[inline(always)]
    pub fn add_each<const N: usize, const M: usize>(&mut self, facts: [[(usize, usize); N]; M]) {
        for parts in facts {
            let row =
                parts.iter().fold(0, |row, &(value, count)| row * count + value.min(count - 1));
            self.rows.push((self.next + row) as u16);
        }
        self.next += facts[0].iter().map(|part| part.1).product::<usize>();
        debug_assert!(self.next <= ROWS);
    }
}

#[derive(Clone)]
pub(super) struct Network {
    pub rows: Vec<Row>,
}

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let mut rows = vec![[0.0; WIDTH]; ROWS];
        for &[low, high, a, b, c, d, ref weights @ ..] in bytes.as_chunks::<STORED>().0 {
            let scale = f32::from_le_bytes([a, b, c, d]);
            rows[usize::from(u16::from_le_bytes([low, high]))] =
                weights.map(|weight| f32::from(weight as i8) * scale);
        }
        Network { rows }
    }

    /// Rows of zeros are left out.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (number, row) in (0_u16..).zip(&self.rows) {
            let scale = row.iter().fold(0.0, |most, weight| weight.abs().max(most)) / 127.0;
            if scale > 0.0 {
                bytes.extend(number.to_le_bytes());
                bytes.extend(scale.to_le_bytes());
                bytes.extend(row.map(|weight| (weight / scale).round() as i8 as u8));
            }
        }
        bytes
    }

    /// `sum` with the rows of `facts` added.
    #[inline]
    pub fn add(&self, mut sum: Row, facts: &Facts) -> Row {
        for &row in &facts.rows {
            sum.iter_mut()
                .zip(&self.rows[usize::from(row)])
                .for_each(|(sum, weight)| *sum += weight);
        }
        sum
    }

    #[inline]
    pub fn score(&self, sum: &Row, head: usize) -> f32 {
        // Four running totals, so that the compiler may add four products at once.
        let mut totals = [0.0; 4];
        for (at, (&sum, weight)) in sum.iter().zip(&self.rows[head]).enumerate() {
            totals[at % 4] += if sum > 0.0 { sum } else { 0.0 } * weight;
        }
        totals.iter().sum()
    }
}
