//! Problems to practise on: made from a seed, named by their deal, and played against the solver.
//!
//! ```
//! use lomber::Progress;
//! use lomber::preferans::practice::{Grade, Kind, Outcome, Problem};
//!
//! let problem = Problem::generate(Kind::Escape, Grade::Easy, 7, &Progress::new())?;
//! let mut played = Vec::new();
//! while let Some(card) = problem.attempt(&played)?.right.iter().next() {
//!     played.push(card);
//! }
//! assert_eq!(problem.attempt(&played)?.outcome, Outcome::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod discard;
mod generate;
mod hidden;
mod open;
mod play;
mod problem;
mod refutation;

pub use attempt::{Attempt, Mistake, Outcome};
pub use problem::{Grade, Kind, Problem};
