//! A game written as its moves.

use super::Position;
use crate::text::{InputError, Reader};

impl Position {
    /// The position after `moves`, written as `X,Y X,Y ...`.
    ///
    /// Any separators of the [reader](crate::text) may stand between the numbers.
    ///
    /// ```
    /// use lomber::mnk::{Board, Position};
    ///
    /// let start = Position::new(Board::TIC_TAC_TOE);
    /// assert_eq!(start.play_all("2,2 3,1")?.to_string(), "..O\n.X.\n...\n");
    /// assert_eq!(start.play_all("2,2 2,2").unwrap_err().column(), Some(5));
    /// # Ok::<(), lomber::text::InputError>(())
    /// ```
    pub fn play_all(mut self, moves: &str) -> Result<Position, InputError> {
        let mut input = Reader::from(moves);
        while input.peek()?.is_some() {
            self = self.read_move(&mut input)?;
        }
        Ok(self)
    }
}
