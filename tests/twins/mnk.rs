//! The slow twin of the m,n,k prover: minimax that knows only the rules.

use std::collections::HashMap;

use lomber::mnk::{Position, Value};

/// The values of the positions met so far.
#[derive(Default)]
pub struct Twin(HashMap<Position, Value>);

impl Twin {
    pub fn value(&mut self, position: Position) -> Value {
        if position.is_over() {
            return position.winner().map_or(Value::Draw, Value::Win);
        }
        if let Some(&value) = self.0.get(&position) {
            return value;
        }
        let mover = position.turn();
        let mut best = Value::Win(mover.opponent());
        for cell in position.moves() {
            match self.value(position.play(cell).unwrap()) {
                Value::Win(winner) if winner != mover => {}
                value => best = value,
            }
            if best == Value::Win(mover) {
                break;
            }
        }
        self.0.insert(position, best);
        best
    }
}
