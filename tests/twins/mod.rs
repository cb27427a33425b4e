//! The plain, slow solvers that the fast ones are held to.

pub mod brackets;
pub mod dice;
pub mod guess;
pub mod guess_pair;
pub mod mnk;
pub mod preferans;
pub mod pursuit;
