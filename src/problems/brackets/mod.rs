//! Restoring brackets: every balanced word that fits a pattern.

mod referee;
mod solution;
mod suite;

pub use solution::*;

use super::{Metadata, Problem, forward, sources};

pub(super) struct Brackets;

impl Problem for Brackets {
    forward!();

    fn name(&self) -> &'static str {
        "brackets"
    }

    fn answer_signs(&self) -> &'static str {
        "()"
    }

    fn metadata(&self) -> Metadata {
        Metadata {
            uuid: "2d7cefda-faca-407f-8314-8ab454da3912",
            origin: "IX St Petersburg School Olympiad in Informatics, 1994",
            english: include_str!("statement.en.md"),
            russian: include_str!("statement.ru.md"),
            examples: suite::EXAMPLES,
            phrases: &[IMPOSSIBLE],
            files: sources::BRACKETS,
        }
    }
}
