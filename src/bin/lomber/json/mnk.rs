//! The analysis of an m,n,k position.

use lomber::mnk::{Analysis, Cell, Player, Position, Value};
use serde::Serialize;

#[derive(Serialize)]
struct AnalysisView {
    #[serde(flatten)]
    value: ValueView,
    best: Option<CellView>,
    /// Left out unless each move's value was asked for and the game goes on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    moves: Vec<MoveView>,
    nodes: u64,
    width: usize,
    height: usize,
    k: usize,
    /// Rows of `X`, `O` and `.`.
    board: Vec<String>,
    /// Null once the game is over.
    turn: Option<&'static str>,
    winning_cells: Vec<CellView>,
}

#[derive(Serialize)]
struct ValueView {
    value: &'static str,
    /// The players proved unable to force a win: all that is known when the value is not.
    cannot_win: Vec<&'static str>,
}

#[derive(Serialize)]
struct MoveView {
    #[serde(flatten)]
    cell: CellView,
    #[serde(flatten)]
    value: ValueView,
}

#[derive(Serialize)]
struct CellView {
    x: usize,
    y: usize,
}

/// What the prover found in `position`.
pub fn analysis(position: Position, analysis: &Analysis) -> impl Serialize + use<> {
    let board = position.board();
    let move_view = |&(at, after)| MoveView { cell: cell(at), value: value(after) };
    AnalysisView {
        value: value(analysis.value),
        best: analysis.best.map(cell),
        moves: analysis.moves.iter().map(move_view).collect(),
        nodes: analysis.nodes,
        width: board.width(),
        height: board.height(),
        k: board.k(),
        board: position.to_string().lines().map(str::to_string).collect(),
        turn: (!position.is_over()).then(|| player_name(position.turn())),
        winning_cells: position.winning_cells().map(cell).collect(),
    }
}

/// `first`, `second`, `draw` or `unknown`.
pub fn value_name(value: Value) -> &'static str {
    match value {
        Value::Win(winner) => player_name(winner),
        Value::Draw => "draw",
        Value::Unknown { .. } => "unknown",
    }
}

/// `first` or `second`.
pub fn player_name(player: Player) -> &'static str {
    match player {
        Player::First => "first",
        Player::Second => "second",
    }
}

fn value(value: Value) -> ValueView {
    let denied = [Player::First, Player::Second].into_iter().filter(|&player| value.denies(player));
    ValueView { value: value_name(value), cannot_win: denied.map(player_name).collect() }
}

fn cell(Cell { x, y }: Cell) -> CellView {
    CellView { x, y }
}
