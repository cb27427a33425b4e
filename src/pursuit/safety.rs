//! Why a Hare is safe.

use super::game::{Position, Rules};
use super::strategy::Strategy;
use crate::text::InputError;

/// Why the Wolves do not win. Where several reasons hold, the first listed here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    /// They could, but need this many moves, and have fewer.
    TooFewMoves(u32),
    /// Walls part every Wolf from the Hare.
    Unreachable,
    /// The Wolves have no legal first move.
    WolvesStuck,
    /// Under [`Rules::Statement`] a lone Wolf is this odd number of steps away. Every step of either
    /// side changes the distance by one, so the Wolf's own steps all end at an even distance.
    OddDistance(u32),
    /// Whatever the Wolves do, the Hare has a safe answer. [`Strategy::chase`] shows how it goes.
    Evades,
}

impl Strategy {
    /// Why the Hare is not caught within `limit` moves, or `None` if it is.
    ///
    /// ```
    /// use lomber::Progress;
    /// use lomber::pursuit::{Cell, Game, Position, Rules, Safety};
    ///
    /// let strategy = Game::new("0000".parse()?, Rules::Statement, 1)?.solve(&Progress::new())?;
    /// let position = Position::new([Cell::new(1, 1)], Cell::new(4, 1));
    /// assert_eq!(strategy.safety(&position, 100)?, Some(Safety::OddDistance(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn safety(&self, position: &Position, limit: u64) -> Result<Option<Safety>, InputError> {
        if let Some(needed) = self.moves(position)? {
            return Ok((u64::from(needed) > limit).then_some(Safety::TooFewMoves(needed)));
        }
        let Position { wolves, hare } = position;
        let alone = self.game.rules() == Rules::Statement && wolves.len() == 1;
        Ok(Some(match self.distances(wolves)(*hare) {
            None => Safety::Unreachable,
            Some(_) if self.game.wolf_moves(wolves, *hare).is_empty() => Safety::WolvesStuck,
            Some(distance) if alone && distance % 2 == 1 => Safety::OddDistance(distance),
            Some(_) => Safety::Evades,
        }))
    }
}
