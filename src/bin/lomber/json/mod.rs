//! Results as JSON: the same objects for `--json` and for the page.

pub mod brackets;
pub mod dice;
pub mod mnk;
pub mod preferans;
pub mod pursuit;

use std::io::{self, Write};

/// Writes one object on a line of its own.
pub fn line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
