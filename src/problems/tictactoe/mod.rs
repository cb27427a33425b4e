//! Tic-tac-toe: an interactive game that must not be lost.

#[clippy::msrv = "1.75"]
mod referee;
mod replay;
#[clippy::msrv = "1.75"]
mod solution;
mod suite;

use std::io::Write;

pub use solution::*;

use super::{Chance, Contestant, Fault, Game, Group, Paper, Problem, SolveError, sources};
use crate::text::{InputError, Reader};

pub(super) struct TicTacToe;

impl Problem for TicTacToe {
    fn name(&self) -> &'static str {
        "tictactoe"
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

    fn is_interactive(&self) -> bool {
        true
    }

    fn fixed_suite(&self, chance: &mut Chance) -> Vec<Group> {
        suite::fixed_groups(chance)
    }

    fn replay(&self, input: &str, output: &[u8]) -> Option<Game> {
        replay::replay(input, output)
    }

    fn paper(&self) -> Paper {
        Paper {
            title: "Tic-tac-toe",
            uuid: "12ff4bce-754f-44d1-856d-373d0cd91728",
            origin: "A Russian school programming archive",
            statement: include_str!("statement.tex"),
            examples: suite::EXAMPLES,
            files: sources::TICTACTOE,
        }
    }
}
