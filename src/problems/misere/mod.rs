//! The statement.

#[clippy::msrv = "1.75"]
mod solution;

pub use solution::*;
