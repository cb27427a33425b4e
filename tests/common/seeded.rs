//! Property tests that try the same cases on every run.

use proptest::test_runner::{Config, RngSeed};

/// `cases` cases from a fixed seed. `PROPTEST_CASES` asks for another number.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|n| n.parse().ok()).unwrap_or(cases);
    Config { cases, rng_seed: RngSeed::Fixed(1374), failure_persistence: None, ..Config::default() }
}
