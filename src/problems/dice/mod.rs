//! Dice: which nets fold into the same die.

#[clippy::msrv = "1.75"]
mod referee;
#[clippy::msrv = "1.75"]
mod solution;
mod suite;

use std::io::Write;

pub use solution::*;

use super::{Chance, Contestant, Fault, Group, Paper, Problem, SolveError, sources};
use crate::text::{InputError, Reader};

pub(super) struct Dice;

impl Problem for Dice {
    fn name(&self) -> &'static str {
        "dice"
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
            title: "Dice",
            uuid: "485aec2d-771d-4307-b674-fe3642af8c3e",
            origin: "IX St Petersburg School Olympiad in Informatics, 1994",
            statement: include_str!("statement.tex"),
            examples: suite::EXAMPLES,
            files: sources::DICE,
        }
    }
}
