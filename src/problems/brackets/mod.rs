//! Restoring brackets: every balanced word that fits a pattern.

#[clippy::msrv = "1.75"]
mod referee;
#[clippy::msrv = "1.75"]
mod solution;
mod suite;

use std::io::Write;

pub use solution::*;

use super::{Chance, Contestant, Fault, Group, Paper, Problem, SolveError, sources};
use crate::text::{InputError, Reader};

pub(super) struct Brackets;

impl Problem for Brackets {
    fn name(&self) -> &'static str {
        "brackets"
    }

    fn solve(&self, input: &mut Reader<'_>, output: &mut dyn Write) -> Result<(), SolveError> {
        solution::solve(input, output)
    }

    fn validate(&self, input: &[u8]) -> Result<(), InputError> {
        referee::validate(input)
    }

    fn judge(&self, input: &mut Reader<'_>, program: &mut Contestant<'_>) -> Result<(), Fault> {
        referee::judge(input, program)
    }

    fn random(&self, chance: &mut Chance) -> String {
        suite::random(chance)
    }

    fn suite(&self, chance: &mut Chance) -> Vec<Group> {
        suite::groups(chance)
    }

    fn simpler(&self, input: &str) -> Vec<String> {
        suite::simpler(input)
    }

    fn paper(&self) -> Paper {
        Paper {
            title: "Restoring Brackets",
            uuid: "2d7cefda-faca-407f-8314-8ab454da3912",
            origin: "IX St Petersburg School Olympiad in Informatics, 1994",
            statement: include_str!("statement.tex"),
            examples: suite::EXAMPLES,
            files: sources::BRACKETS,
        }
    }
}
