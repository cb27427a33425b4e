//! A solved game.

use std::num::NonZeroU16;

use super::board::{Board, Size, bits};
use super::game::{Game, Position, Unsolved};
use super::maze::Cell;
use super::sweep::{Sweep, zeros};
use crate::Progress;
use crate::text::InputError;

/// The fewest moves to the catch from every position of a [`Game`].
///
/// Only the Wolves' moves are counted, and `None` means that the Hare is never caught. Each call
/// refuses a position that [`Game::check`] refuses.
#[derive(Clone, Debug)]
pub struct Strategy {
    pub(super) game: Game,
    pub(super) board: Board,
    /// For each placing, for each spot of the Hare, with the Wolves to move.
    table: Vec<Option<NonZeroU16>>,
}

/// A move of the Wolves, and what it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Where each Wolf stands after it.
    pub wolves: Vec<Cell>,
    /// Whether this move itself is the catch.
    pub catches: bool,
    /// The fewest moves to the catch that start with this one; `None` if it lets the Hare go.
    pub moves: Option<u32>,
}

impl Game {
    /// Solves every position at once. The [module's page](crate::pursuit) has an example.
    ///
    /// With `n` free cells and `w` Wolves there are about `nʷ⁺¹ / w!` positions. Each takes a little
    /// over two bytes, and time grows in step with them.
    pub fn solve(&self, progress: &Progress) -> Result<Strategy, Unsolved> {
        let size = Size::of(self);
        self.afford(Sweep::memory(&size) + size.placings * size.spots * 2)?;
        let board = Board::new(self);
        let spots = board.spots.len();
        let mut table = zeros(board.placings * spots, progress)?;
        let mut sweep = Sweep::new(self, &board, progress)?;
        for moves in 1..=u16::MAX {
            let record = |placing: usize, tile: usize, cells: u64| {
                let (row, spot_of_bit) = (&mut table[placing * spots..], &board.spot_of_bit[tile]);
                for bit in bits(cells) {
                    row[spot_of_bit[bit] as usize] = NonZeroU16::new(moves);
                }
            };
            if !sweep.round(progress, record)? {
                return Ok(Strategy { game: self.clone(), board, table });
            }
        }
        Err(Unsolved::TooLong)
    }
}

impl Strategy {
    /// The game that was solved.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The fewest moves to the catch, with the Wolves to move.
    pub fn moves(&self, position: &Position) -> Result<Option<u32>, InputError> {
        self.game.check(position)?;
        Ok(self.look_up(&position.wolves, position.hare))
    }

    /// Every legal move of the Wolves with its outcome, in the order of the cells.
    pub fn wolf_moves(&self, position: &Position) -> Result<Vec<Move>, InputError> {
        self.game.check(position)?;
        Ok(self.rated_moves(&position.wolves, position.hare).collect())
    }

    /// The move that catches soonest, and of those the first by X, then Y; `None` if none catches.
    pub fn best_move(&self, position: &Position) -> Result<Option<Move>, InputError> {
        self.game.check(position)?;
        Ok(self.soonest(&position.wolves, position.hare))
    }

    pub(super) fn soonest(&self, wolves: &[Cell], hare: Cell) -> Option<Move> {
        let winning = self.rated_moves(wolves, hare).filter(|option| option.moves.is_some());
        winning.min_by_key(|option| (option.moves, !option.catches))
    }

    pub(super) fn rated_moves<'a>(
        &'a self,
        before: &'a [Cell],
        hare: Cell,
    ) -> impl Iterator<Item = Move> + 'a {
        self.game.wolf_moves(before, hare).into_iter().map(move |wolves| {
            let catches = self.game.catches(before, &wolves, hare);
            let later = if catches { Some(0) } else { self.longest_defence(&wolves, hare) };
            Move { wolves, catches, moves: later.map(|later| later + 1) }
        })
    }

    /// The moves still needed when it is the Hare's turn. A Hare with no move has won.
    fn longest_defence(&self, wolves: &[Cell], hare: Cell) -> Option<u32> {
        let mut longest = None;
        for step in self.game.hare_moves(wolves, hare) {
            longest = longest.max(Some(self.after_step(wolves, step)?));
        }
        longest
    }

    /// The moves still needed once the Hare has stepped to `hare`.
    pub(super) fn after_step(&self, wolves: &[Cell], hare: Cell) -> Option<u32> {
        if self.game.touches(wolves, hare) { Some(0) } else { self.look_up(wolves, hare) }
    }

    pub(super) fn look_up(&self, wolves: &[Cell], hare: Cell) -> Option<u32> {
        let maze = self.game.maze();
        let row = self.board.placing(maze, wolves) * self.board.spots.len();
        self.table[row + self.board.spot(maze, hare) as usize].map(|moves| moves.get().into())
    }
}
