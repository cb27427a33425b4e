//! What a test and an answer must be.

use super::solution::{Task, read};
use crate::Progress;
use crate::problems::{Contestant, Fault, Strict};
use crate::pursuit::Rules;
use crate::text::{InputError, Reader};

/// The statement's maze is this many cells each way.
pub(super) const SIDE: usize = 10;
/// The statement sets no bound on K. This one leaves room for the longest chases, and keeps a table
/// of every position at every move within a million entries.
pub(super) const LONGEST: u64 = 100;

pub(crate) fn validate(input: &[u8]) -> Result<(), InputError> {
    let mut test = Strict::new(input)?;
    test.numbers(2, "the Wolf's `X Y`", 1..=SIDE as u64)?;
    test.numbers(2, "the Hare's `X Y`", 1..=SIDE as u64)?;
    test.numbers(1, "K", 0..=LONGEST)?;
    for _ in 0..SIDE {
        test.numbers(SIDE, "a row of ten cells", 0..=1)?;
    }
    test.end("the tenth row")?;
    read(&mut Reader::utf8(input), Rules::Statement).map(drop)
}

/// Accepts any first move that wins within K.
pub(crate) fn judge(input: &mut Reader<'_>, program: &mut Contestant<'_>) -> Result<(), Fault> {
    let task = read(input, Rules::Statement)?;
    let strategy = task.game.solve(&Progress::new());
    let strategy = strategy.map_err(|why| InputError::new("too-large", why.to_string()))?;
    let in_time = |moves: u32| u64::from(moves) <= task.limit;
    let too_late = |moves: Option<u32>| match moves {
        Some(moves) => format!("the catch comes on move {moves} at best, and K is {}", task.limit),
        None => "the Hare is never caught".to_string(),
    };

    let line = program.expect("`YES` or `NO`")?;
    match (line.text.as_str(), strategy.moves(&task.position)?) {
        ("YES", Some(moves)) if in_time(moves) => {}
        ("YES", None) => return Err(line.wrong(escape(&task))),
        ("YES", moves) => return Err(line.wrong(&too_late(moves))),
        ("NO", Some(moves)) if in_time(moves) => {
            return Err(line.wrong(&format!("the Wolf can catch the Hare by move {moves}")));
        }
        ("NO", _) => return Ok(()),
        _ => return Err(line.unexpected("`YES` or `NO` on a line of its own")),
    }

    let line = program.expect("the Wolf's first move")?;
    let maze = task.game.maze();
    line.cell(1..=maze.width().max(maze.height()) as usize)?;
    let options = strategy.wolf_moves(&task.position)?;
    match options.iter().find(|option| option.wolves[0].to_string() == line.text) {
        Some(option) if option.moves.is_some_and(in_time) => Ok(()),
        Some(option) => {
            Err(line.wrong(&format!("after `{}` {}", line.text, too_late(option.moves))))
        }
        None => Err(line.wrong(&format!(
            "the Wolf cannot step from `{}` to `{}`; a cell is the column, then the row",
            task.position.wolves[0], line.text
        ))),
    }
}

/// Why there is no catch. Where a rule that is easy to miss decides it, this names the rule.
fn escape(task: &Task) -> &'static str {
    let (wolf, hare) = (task.position.wolves[0], task.position.hare);
    if (wolf.x + wolf.y + hare.x + hare.y) % 2 == 1 {
        "the Hare is never caught from an odd distance, since only the Wolf's own step is a catch"
    } else if task.game.maze().neighbours(hare).next().is_none() {
        "the Hare has no move, which ends the game in his favour"
    } else {
        "the Hare is never caught"
    }
}
