//! The jury's side of the game.
//!
//! A test is P and then, if it likes, the cells that the jury wishes to take, one a turn. So what a
//! program reads in a game is also the test that repeats that game.

use std::cell::RefCell;

use super::solution::read_side;
use crate::mnk::{Board, Cell, Minimax, Outcome, Player, Position};
use crate::problems::{Contestant, Rejection, StrictReader};
use crate::text::{InputError, Reader, message};

thread_local! {
    /// One search serves the hundreds of games of a suite.
    static SEARCH: RefCell<Minimax> = RefCell::new(Minimax::new());
}

/// One test.
#[derive(Clone)]
pub(super) struct Script {
    /// The program's side.
    pub(super) side: Player,
    pub(super) wishes: Vec<Cell>,
}

impl Script {
    pub(super) fn read(input: &mut Reader<'_>) -> Result<Script, InputError> {
        let mut script = Script { side: read_side(input)?, wishes: Vec::new() };
        while script.wishes.len() < script.turns() && input.peek()?.is_some() {
            let x = input.number(message!("problem-move-column"), 1..=3)? as usize;
            let y = input.number(message!("problem-move-row"), 1..=3)? as usize;
            script.wishes.push(Cell { x, y });
        }
        input.end(message!("problem-after-moves"))?;
        Ok(script)
    }

    /// The statement's P.
    pub(super) fn number(&self) -> usize {
        if self.side == Player::First { 1 } else { 2 }
    }

    /// How many moves the jury makes in a full game.
    pub(super) fn turns(&self) -> usize {
        3 + self.number()
    }

    /// Those of its `best` moves that the jury may make on its `turn`.
    pub(super) fn choices(&self, best: Vec<Cell>, turn: usize) -> Vec<Cell> {
        self.wishes.get(turn).map(|&wish| vec![nearest(&best, wish)]).unwrap_or(best)
    }

    /// Plays one game, and records both sides' `moves` as far as it gets.
    pub(super) fn play(
        &self,
        program: &mut Contestant<'_>,
        moves: &mut Vec<Cell>,
    ) -> Result<(), Rejection> {
        self.play_choosing(program, moves, |_, cells| cells[0])
    }

    /// The same, with a way to `choose` each of the jury's moves from those that it may make.
    pub(super) fn play_choosing(
        &self,
        program: &mut Contestant<'_>,
        moves: &mut Vec<Cell>,
        mut choose: impl FnMut(Position, &[Cell]) -> Cell,
    ) -> Result<(), Rejection> {
        program.send(&self.number().to_string());
        let mut position = Position::new(Board::TIC_TAC_TOE);
        // A lost game goes on, to show how it is lost, but nothing after it changes the ruling.
        let mut blunder = None;
        while !position.is_over() {
            let (best, turn) = (best_moves(position), moves.len() / 2);
            let cell = if position.turn() == self.side {
                let cell = read_move(program, position, turn)
                    .map_err(|fault| blunder.take().unwrap_or(fault))?;
                // The jury never errs, so a move that is not among the best turns a draw into a loss.
                if blunder.is_none() && !best.contains(&cell) {
                    let (cell, best) = (words(cell), words(best[0]));
                    let why = message!("ruling-move-loses", turn = turn + 1, cell, best);
                    blunder = Some(Rejection::Wrong(why));
                }
                cell
            } else {
                let cell = choose(position, &self.choices(best, turn));
                program.send(&words(cell));
                cell
            };
            position = position.play(cell)?;
            moves.push(cell);
        }
        blunder.map_or(Ok(()), Err)
    }
}

pub(crate) fn validate(input: &[u8]) -> Result<(), InputError> {
    let mut test = StrictReader::new(input)?;
    test.numbers(1, message!("problem-side"), 1..=2)?;
    while !test.is_at_end()? {
        test.numbers(2, message!("problem-move"), 1..=3)?;
    }
    Script::read(&mut Reader::utf8(input)).map(drop)
}

pub(crate) fn judge(input: &mut Reader<'_>, program: &mut Contestant<'_>) -> Result<(), Rejection> {
    Script::read(input)?.play(program, &mut Vec::new())
}

fn read_move(
    program: &mut Contestant<'_>,
    position: Position,
    turn: usize,
) -> Result<Cell, Rejection> {
    let (x, y) = program.expect(message!("ruling-move", turn = turn + 1))?.cell(1..=3)?;
    match position.owner(Cell { x, y }) {
        Some(owner) => {
            let owner = owner.to_string();
            Err(Rejection::Wrong(message!("ruling-cell-taken", turn = turn + 1, x, y, owner)))
        }
        None => Ok(Cell { x, y }),
    }
}

/// The optimal moves of an unfinished game: those that win soonest, or else those that draw.
pub(super) fn best_moves(position: Position) -> Vec<Cell> {
    let moves = SEARCH.with(|search| search.borrow_mut().moves(position));
    let moves: Vec<(Cell, Outcome)> = moves.expect("nine cells are few enough");
    moves.iter().filter(|(_, outcome)| *outcome == moves[0].1).map(|&(cell, _)| cell).collect()
}

/// The wish itself if it is among the `best`, else the next that is, row by row and round again.
fn nearest(best: &[Cell], wish: Cell) -> Cell {
    let steps = |cell: &Cell| (9 + 3 * cell.y + cell.x - 3 * wish.y - wish.x) % 9;
    best.iter().copied().min_by_key(steps).unwrap_or(wish)
}

/// A move as the protocol writes it.
pub(super) fn words(cell: Cell) -> String {
    format!("{} {}", cell.x, cell.y)
}
