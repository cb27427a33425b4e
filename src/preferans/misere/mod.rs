//! Whether a misère stands with all cards open, and how soon it is caught.

mod catch;
mod ceiling;
mod class;
mod classes;
mod pattern;
mod reach;
mod search;
mod strong;
mod verdict;

pub(crate) use catch::CatchSearch;
pub use catch::catching_line;
pub(crate) use ceiling::Ceiling;
pub(crate) use class::{ClassId, TrickEnds};
pub(crate) use classes::Classes;
pub(crate) use pattern::Pattern;
pub(crate) use search::{Suits, VerdictSearch, VerdictTable};
pub use verdict::{MisereSolver, misere_stands};

#[cfg(test)]
mod tests;
