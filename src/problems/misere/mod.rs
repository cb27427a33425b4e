//! Misère: whether the declarer of a Preferans deal can avoid every trick.

#[clippy::msrv = "1.75"]
mod referee;
#[clippy::msrv = "1.75"]
mod solution;
mod suite;

use std::io::Write;

pub use solution::*;

use super::{Chance, Contestant, Fault, Group, Paper, Problem, SolveError, sources};
use crate::text::{InputError, Reader};

pub(super) struct Misere;

impl Problem for Misere {
    fn name(&self) -> &'static str {
        "misere"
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
            title: "Misere",
            uuid: "08f760ae-02ba-401b-9ae4-e42c751dd3e9",
            origin: "IX Urals Programming Championship, 2005",
            statement: include_str!("statement.tex"),
            examples: suite::EXAMPLES,
            files: sources::MISERE,
        }
    }
}
