//! Cards, hands and deals as people write them.
//!
//! A deal is read in steps, each of which refuses at the true place:
//!
//! 1. `markup` hides what a forum or a chat has put around it.
//! 2. `passage` cuts its lines into `names`, `notes`, `prose` and runs of `signs`, up to its `boundary`.
//! 3. `layout` tells from their shape which cards make each hand; `diagram` has those side by side.
//! 4. `hand` gives each rank its suit, and `cards` settles what only the whole deal can.
//! 5. `assembly` finds the `seating`, and checks the notes and the flags (`facts`) against the hands.
//!
//! The judge's own format skips all that: see `judge`.

mod assembly;
mod beside;
mod boundary;
mod cards;
mod cells;
mod clubs;
mod deal;
mod diagram;
mod facts;
mod hand;
mod judge;
mod layout;
mod markup;
mod names;
mod notes;
mod passage;
mod print;
mod prose;
mod reading;
mod seating;
mod seats;
mod signs;
mod tricks;
mod words;

pub use cards::Notation;
pub use deal::{DealError, Given, WrittenDeal};
pub(crate) use reading::{read_misere, read_three_hands};
pub use seats::Seat;
pub(crate) use words::is_dash;
