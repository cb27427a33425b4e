//! The whole game by seat: its rules, what each seat knows, and the score. No strategy is here.
//!
//! A [`Game`] is one deal with every card known, and a [`View`] is one seat's part of it. A
//! [`Sheet`] is an evening's score.
//!
//! ```
//! use lomber::preferans::game::{Game, Hand, Move, Rules};
//!
//! let mut game = Game::dealt(Rules::default(), 1);
//! for call in ["6S", "pass", "pass"] {
//!     game.play(call.parse()?)?;
//! }
//! assert_eq!(game.table().declarer(), Some(Hand::First));
//! assert!(game.play(Move::Whist).is_err()); // he has yet to discard
//! assert_eq!(game.view(Hand::Second).held(Hand::First), None);
//! # Ok::<(), lomber::text::InputError>(())
//! ```

mod auction;
mod claim;
mod convention;
mod deal;
mod entry;
mod moves;
mod outcome;
mod points;
mod rules;
mod score;
mod sheet;
mod state;
mod table;
mod text;
mod tricks;
mod unseen;
mod view;
mod whisting;

pub use convention::{Convention, Players, Stakes};
pub use deal::Game;
pub(crate) use entry::{Step, enter};
pub use moves::{Defence, Hand, Move, Phase};
pub(crate) use outcome::Outcome;
pub use rules::Rules;
pub use score::{Score, Scoring, Whisting};
pub use sheet::{Debt, Figures, Sheet, Standing};
pub(crate) use state::State;
pub use table::Table;
pub(crate) use text::{Editor, Settings, calls};
pub(crate) use unseen::{ASIDE, Places, Unseen};
pub(crate) use view::Seen;
pub use view::View;
