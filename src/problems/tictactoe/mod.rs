//! Tic-tac-toe: an interactive game that must not be lost.

mod referee;
mod replay;
mod solution;
mod sparring;
mod suite;

pub use solution::*;
pub(crate) use sparring::Sparring;

use super::{Game, Group, Metadata, Problem, Random, forward, sources};

pub(super) struct TicTacToe;

impl Problem for TicTacToe {
    forward!();

    fn name(&self) -> &'static str {
        "tictactoe"
    }

    fn is_interactive(&self) -> bool {
        true
    }

    fn fixed_suite(&self, rng: &mut Random) -> Vec<Group> {
        suite::fixed_groups(rng)
    }

    fn replay(&self, input: &str, output: &[u8]) -> Option<Game> {
        replay::replay(input, output)
    }

    fn sparring(&self, input: &str) -> Option<Sparring> {
        Sparring::new(input)
    }

    fn answer_signs(&self) -> &'static str {
        "-0123456789"
    }

    fn metadata(&self) -> Metadata {
        Metadata {
            uuid: "12ff4bce-754f-44d1-856d-373d0cd91728",
            origin: "acmp.ru",
            english: include_str!("statement.en.md"),
            russian: include_str!("statement.ru.md"),
            examples: suite::EXAMPLES,
            phrases: &[],
            files: sources::TICTACTOE,
        }
    }
}
