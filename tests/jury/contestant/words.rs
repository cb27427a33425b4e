pub fn numbers(text: &str) -> Vec<usize> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// A slip's name and its number, such as the 8 of `count-bits:8`.
pub fn sized(slip: &str) -> (&str, usize) {
    slip.split_once(':').map_or((slip, 0), |(name, size)| (name, size.parse().unwrap()))
}
