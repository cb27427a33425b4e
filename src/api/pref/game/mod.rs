//! The whole game: a sheet's score, the engine's move, and the review of a record.

mod calls;
mod edit_sheet;
mod next_move;
mod play;
mod review;
mod rules;
mod sheet;

pub use next_move::{Hands, MoveAnswer, NextMove};
pub use review::{Review, Reviewed};
pub use rules::RuleFields;
pub use sheet::{ScoreSheet, SheetScore};

use crate::api::{Refusal, Route, optional};
use crate::preferans::engine::Engine;
use crate::preferans::game::Hand;
use crate::text::message;

pub(super) const ROUTES: &[Route] = &[
    Route::of::<ScoreSheet>("pref/score"),
    Route::of::<edit_sheet::EditSheet>("pref/sheet"),
    Route::of::<calls::ReadCalls>("pref/calls"),
    Route::of::<NextMove>("pref/move"),
    Route::of::<Review>("pref/review"),
    Route::of::<play::ShowDeal>("pref/play"),
    Route::of::<play::NextInDeal>("pref/next"),
    Route::of::<play::Pulka>("pref/pulka"),
    Route::of::<play::ReadRecord>("pref/record"),
];

fn engine(level: Option<&str>, seed: Option<u64>, within: Option<f64>) -> Result<Engine, Refusal> {
    if within.is_some_and(|within| within.is_nan() || within <= 0.0) {
        return Err(Refusal::of("within", "number", message!("engine-bad-within")));
    }
    let level = optional("level", level)?.unwrap_or_default();
    Ok(Engine { level, seed: seed.unwrap_or(0), within })
}

fn seat(field: &str, number: &str) -> Result<Hand, Refusal> {
    let seat = Hand::ALL.into_iter().find(|seat| seat.number().to_string() == number);
    seat.ok_or_else(|| Refusal::of(field, "number", message!("game-bad-seat")))
}
