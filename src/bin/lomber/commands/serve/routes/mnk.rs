//! Tic-tac-toe on any board.

use lomber::Progress;
use lomber::mnk::{Board, Position, Prover};
use serde::Deserialize;
use serde_json::json;

use crate::commands::serve::jobs::{Outcome, Question};
use crate::commands::serve::refusal::Blame;
use crate::json;

/// Boards up to this size are proved in a moment.
const SMALL_BOARD: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prove {
    width: usize,
    height: usize,
    k: usize,
    #[serde(default)]
    played: String,
    #[serde(default)]
    each_move: bool,
}

impl Question for Prove {
    fn is_heavy(&self) -> bool {
        self.width.saturating_mul(self.height) > SMALL_BOARD
    }

    fn answer(self, progress: &Progress) -> Outcome {
        let board = Board::new(self.width, self.height, self.k).blame("width")?;
        let position = Position::new(board).play_all(&self.played).blame("played")?;
        let analysis = Prover::new().each_move(self.each_move).solve(position, progress);
        Ok(json!(json::mnk::analysis(position, &analysis)))
    }
}
