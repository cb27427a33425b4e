//! Finds the patterns of brackets whose number of completions ends in the most zero bits, which a
//! narrow counter takes for none. They are `ROUND` in `src/problems/brackets/suite.rs`.
//!
//! ```sh
//! cargo run --release --example round_counts
//! ```
//!
//! It tries every pattern of 20 signs, as two halves. A shorter one is such a pattern less some `()`.

use std::collections::BTreeMap;

const HALF: usize = 10;

/// The ways to reach each depth.
type Ways = [u32; HALF + 2];

fn after(ways: Ways, sign: char) -> Ways {
    let mut next = [0; HALF + 2];
    for depth in 0..=HALF {
        next[depth + 1] += if sign == ')' { 0 } else { ways[depth] };
        next[depth] += if sign == '(' { 0 } else { ways[depth + 1] };
    }
    next
}

fn main() {
    let start: Ways = std::array::from_fn(|depth| u32::from(depth == 0));
    let mut halves = BTreeMap::from([(start, String::new())]);
    for _ in 0..HALF {
        let longer = |(ways, half): (Ways, String)| {
            ['(', ')', '?'].map(|sign| (after(ways, sign), format!("{half}{sign}")))
        };
        halves = halves.into_iter().flat_map(longer).collect();
    }

    let mut by_zeros = BTreeMap::new();
    for (left, first) in &halves {
        for (right, second) in &halves {
            let count: u32 = left.iter().zip(right).map(|(one, other)| one * other).sum();
            if count > 0 {
                by_zeros.entry(count.trailing_zeros()).or_insert((count, first, second));
            }
        }
    }
    for (zeros, (count, first, second)) in by_zeros {
        let mirrored = |sign| match sign {
            '(' => ')',
            ')' => '(',
            hole => hole,
        };
        let second: String = second.chars().rev().map(mirrored).collect();
        println!("{first}{second} has {count} completions, a multiple of 2^{zeros}");
    }
}
