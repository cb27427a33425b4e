//! Read a maze with a Wolf and a Hare, write the verdict and the first move.

use std::io::{self, Write};

use crate::Progress;
use crate::problems::SolveError;
use crate::pursuit::{Cell, Game, Maze, Position, Rules, Strategy};
use crate::text::{InputError, Place, Reader};

/// The largest K.
pub const MOST_MOVES: u64 = 1_000_000_000_000_000_000;

/// One input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Task {
    /// The maze, with one Wolf.
    pub game: Game,
    /// Where the Wolf and the Hare start.
    pub position: Position,
    /// K, the moves that each side has.
    pub limit: u64,
}

/// The judge's program.
///
/// ```
/// let mut answer = Vec::new();
/// lomber::problems::pursuit::solve(&mut "1 1  3 1  5\n0 0 0".into(), &mut answer)?;
/// assert_eq!(answer, b"YES\n2 1\n");
/// # Ok::<(), lomber::problems::SolveError>(())
/// ```
pub fn solve(input: &mut Reader<'_>, output: &mut dyn Write) -> Result<(), SolveError> {
    let task = read(input, Rules::Statement)?;
    let strategy = task.game.solve(&Progress::new());
    let strategy = strategy.map_err(|why| InputError::new("too-large", why.to_string()))?;
    Ok(write(output, first_move(&strategy, &task.position, task.limit)?.as_deref())?)
}

/// Reads the whole input: the Wolf's X and Y, the Hare's X and Y, K, and the rows of the maze.
pub fn read(input: &mut Reader<'_>, rules: Rules) -> Result<Task, InputError> {
    let (wolf, wolf_place) = read_cell(input, "the Wolf's")?;
    let (hare, hare_place) = read_cell(input, "the Hare's")?;
    let limit = input.number("K (the moves allowed)", 0..=MOST_MOVES)?;
    let maze = Maze::read_rows(input, wolf.y.max(hare.y))?;
    let at = |place: &Place, fault: InputError| place.error(fault.code(), fault.cause());
    maze.admit("the Wolf", wolf).map_err(|fault| at(&wolf_place, fault))?;
    let (game, position) = (Game::new(maze, rules, 1)?, Position::new([wolf], hare));
    game.check(&position).map_err(|fault| at(&hare_place, fault))?;
    Ok(Task { game, position, limit })
}

/// A cell and where it is written: only the maze that comes later can show it to be wrong.
fn read_cell(input: &mut Reader<'_>, whose: &str) -> Result<(Cell, Place), InputError> {
    match input.peek()?.and_then(|rest| rest.tokens().next()).map(|x| x.place()) {
        Some(place) => Ok((Cell::read(input, whose)?, place)),
        None => Err(input.missing(&format!("{whose} cell, as X and Y"))),
    }
}

/// Where the Wolves go first, if they catch the Hare within `limit` moves.
pub fn first_move(
    strategy: &Strategy,
    position: &Position,
    limit: u64,
) -> Result<Option<Vec<Cell>>, InputError> {
    let in_time = |moves: u32| u64::from(moves) <= limit;
    let best = strategy.best_move(position)?.filter(|best| best.moves.is_some_and(in_time));
    Ok(best.map(|best| best.wolves))
}

/// Writes `NO`, or `YES` and a line for each Wolf's cell.
pub fn write(output: &mut dyn Write, wolves: Option<&[Cell]>) -> io::Result<()> {
    let Some(wolves) = wolves else { return writeln!(output, "NO") };
    writeln!(output, "YES")?;
    wolves.iter().try_for_each(|wolf| writeln!(output, "{wolf}"))
}
