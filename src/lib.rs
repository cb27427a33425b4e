//! Exact solvers and a jury for five olympiad problems, and a Preferans analyser.

pub mod brackets;
pub mod dice;
pub mod jury;
pub mod mnk;
pub mod preferans;
pub mod problems;
pub mod pursuit;
pub mod text;

#[clippy::msrv = "1.75"]
mod progress;

pub use progress::{Cancelled, Progress};

#[cfg(test)]
#[path = "../tests/common/seeded.rs"]
mod testing;
