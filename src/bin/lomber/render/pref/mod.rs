//! Preferans reports.

pub mod advise;
pub mod engine;
pub mod guess;
pub mod odds;
pub mod play;
pub mod score;
pub mod sheet;
pub mod show;
pub mod solve;
