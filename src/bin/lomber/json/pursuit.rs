//! Positions, chases and whole maps. A cell is `[x, y]`, and `moves` is null where there is no catch.

use lomber::pursuit::{Cell, Chase, Ending, Game, Move, Position, Safety, Start, Step, Strategy};
use lomber::text::InputError;
use serde_json::{Value, json};

/// All there is to say of a position with the Wolves to move, who have `limit` moves.
pub fn position(strategy: &Strategy, position: &Position, limit: u64) -> Result<Value, InputError> {
    let safety = strategy.safety(position, limit)?;
    let best = strategy.best_move(position)?.filter(|_| safety.is_none());
    Ok(json!({
        "wins": best.is_some(),
        "moves": best.as_ref().and_then(|best| best.moves),
        "first_move": best.map(|best| cells(&best.wolves)),
        "safe": safety.map(self::safety),
        "rules": strategy.game().rules().to_string(),
        "wolves": cells(&position.wolves),
        "hare": cell(position.hare),
        "options": Value::from_iter(strategy.wolf_moves(position)?.iter().map(wolf_move)),
        "chase": chase(&strategy.chase(position)?),
    }))
}

/// The best start on a whole map, for Wolves who have `limit` moves.
pub fn start(game: &Game, start: Option<&Start>, limit: u64) -> Value {
    let winning = start.filter(|start| u64::from(start.moves) <= limit);
    json!({
        "wins": winning.is_some(),
        "moves": winning.map(|start| start.moves),
        "rules": game.rules().to_string(),
        "wolves": start.map(|start| cells(&start.wolves)),
        "capture_time": start.map(|start| start.moves),
    })
}

/// The moves to the catch from each cell of the Hare, as rows: 0 where it cannot stand.
pub fn heat_map(strategy: &Strategy, wolves: &[Cell]) -> Result<Value, InputError> {
    let maze = strategy.game().maze();
    let mut rows = vec![vec![Some(0); maze.width() as usize]; maze.height() as usize];
    for (cell, moves) in strategy.heat_map(wolves)? {
        rows[cell.y as usize - 1][cell.x as usize - 1] = moves;
    }
    Ok(json!(rows))
}

pub fn wolf_move(option: &Move) -> Value {
    json!({ "wolves": cells(&option.wolves), "catches": option.catches, "moves": option.moves })
}

/// `moves` is 0 if the step itself is a catch.
pub fn hare_step(step: &Step) -> Value {
    json!({ "hare": cell(step.hare), "moves": step.moves })
}

pub fn chase(chase: &Chase) -> Value {
    let turns = chase.turns.iter();
    let turns =
        turns.map(|turn| json!({ "wolves": cells(&turn.wolves), "hare": turn.hare.map(cell) }));
    let ending = match chase.ending {
        Ending::Caught => json!({ "kind": "caught" }),
        Ending::Touched => json!({ "kind": "touched" }),
        Ending::WolvesStuck => json!({ "kind": "wolves-stuck" }),
        Ending::HareStuck => json!({ "kind": "hare-stuck" }),
        Ending::Repeats(after) => json!({ "kind": "repeats", "after": after }),
        Ending::GoesOn => json!({ "kind": "goes-on" }),
    };
    json!({ "turns": Value::from_iter(turns), "ending": ending })
}

pub fn safety(safety: Safety) -> Value {
    match safety {
        Safety::TooFewMoves(needed) => json!({ "kind": "too-few-moves", "needed": needed }),
        Safety::Unreachable => json!({ "kind": "unreachable" }),
        Safety::WolvesStuck => json!({ "kind": "wolves-stuck" }),
        Safety::OddDistance(distance) => json!({ "kind": "odd-distance", "distance": distance }),
        Safety::Evades => json!({ "kind": "evades" }),
    }
}

fn cell(cell: Cell) -> Value {
    json!([cell.x, cell.y])
}

fn cells(cells: &[Cell]) -> Value {
    cells.iter().copied().map(cell).collect()
}
