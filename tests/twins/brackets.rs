//! Brackets the plain way: fill the holes in every way, and keep the balanced words.

use lomber::brackets::BigUint;

pub fn completions(pattern: &str) -> Vec<String> {
    if pattern.contains('?') {
        return ["(", ")"]
            .iter()
            .flat_map(|sign| completions(&pattern.replacen('?', sign, 1)))
            .collect();
    }
    let depth = pattern
        .chars()
        .try_fold(0_u32, |depth, sign| depth.checked_add_signed(if sign == '(' { 1 } else { -1 }));
    if depth == Some(0) { vec![pattern.to_string()] } else { Vec::new() }
}

/// The textbook table of ways to reach each depth.
pub fn count(pattern: &str) -> BigUint {
    let mut ways = vec![BigUint::from(1_u8)];
    for sign in pattern.chars() {
        let mut next = vec![BigUint::ZERO; ways.len() + 1];
        for (depth, ways) in ways.iter().enumerate() {
            if sign != ')' {
                next[depth + 1] += ways;
            }
            if sign != '(' && depth > 0 {
                next[depth - 1] += ways;
            }
        }
        ways = next;
    }
    ways.swap_remove(0)
}
