//! Misère: whether the declarer of a Preferans deal can avoid every trick.

mod referee;
mod solution;
mod suite;

pub use solution::*;

use super::{Metadata, Problem, forward, sources};

pub(super) struct Misere;

impl Problem for Misere {
    forward!();

    fn name(&self) -> &'static str {
        "misere"
    }

    fn metadata(&self) -> Metadata {
        Metadata {
            uuid: "08f760ae-02ba-401b-9ae4-e42c751dd3e9",
            origin: "IX Urals Programming Championship, 2005",
            english: include_str!("statement.en.md"),
            russian: include_str!("statement.ru.md"),
            examples: suite::EXAMPLES,
            phrases: &[";)", ";("],
            files: sources::MISERE,
        }
    }
}
