//! The maze in the solver's numbers: spots, tiles and placings.
//!
//! A *spot* is a free cell's number. A *tile* is a block of 8 by 8 cells that has a free one, and a
//! set of its cells is one word, so a step of every cell in it at once is a shift:
//!
//! ```text
//!  0  1  2 ..  7      right: << 1     left: >> 1
//!  8  9 10 .. 15      down:  << 8     up:   >> 8
//! ..
//! 56 57 58 .. 63
//! ```
//!
//! A *placing* is the Wolves' spots with their order forgotten, since the Wolves are alike. Spots
//! `a ≤ b ≤ c` have the number `a + C(b + 1, 2) + C(c + 2, 3)`, which leaves no gaps.

use super::game::{Game, Rules};
use super::maze::{Cell, Maze};

const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;
const TOP_EDGE: u64 = 0xff;
const BOTTOM_EDGE: u64 = TOP_EDGE << 56;

/// The Wolves' spots, rising. In a game with fewer Wolves the last are [`Board::nowhere`].
pub(super) type Pack = [u32; Game::MOST_WOLVES];

/// The placings of so many `wolves` from `pack` on, without end.
pub(super) fn packs(mut pack: Pack, wolves: usize) -> impl Iterator<Item = Pack> {
    std::iter::repeat_with(move || {
        let current = pack;
        // Count up from the first spot, which goes back to 0 once it equals the next.
        let mut wolf = 0;
        while wolf + 1 < wolves && pack[wolf] == pack[wolf + 1] {
            pack[wolf] = 0;
            wolf += 1;
        }
        pack[wolf] += 1;
        current
    })
}

/// How large a game is, known before anything is built for it.
pub(super) struct Size {
    pub(super) spots: u128,
    pub(super) tiles: u128,
    pub(super) placings: u128,
    /// Bytes for the board itself, with room to spare.
    pub(super) bytes: u128,
}

impl Size {
    pub(super) fn of(game: &Game) -> Size {
        let maze = game.maze();
        let (spots, tiles) = (maze.cells().count() as u128, corners(maze).count() as u128);
        let placings = multisets(spots, game.wolves() as u128);
        Size {
            spots,
            tiles,
            placings,
            bytes: maze.free.len() as u128 * 8 + spots * 128 + tiles * 1024,
        }
    }
}

/// The ways to choose `count` of `kinds` things, with repeats.
fn multisets(kinds: u128, count: u128) -> u128 {
    (0..count).fold(1, |ways, chosen| ways * (kinds + chosen) / (chosen + 1))
}

/// The top left cell of each tile, in order.
fn corners(maze: &Maze) -> impl Iterator<Item = Cell> + '_ {
    let column = move |x| (1..=maze.height()).step_by(8).map(move |y| Cell::new(x, y));
    let blocks = (1..=maze.width()).step_by(8).flat_map(column);
    blocks.filter(move |&corner| (0..64).any(|bit| maze.is_free(cell_at(corner, bit))))
}

fn cell_at(corner: Cell, bit: u32) -> Cell {
    Cell::new(corner.x + bit % 8, corner.y + bit / 8)
}

/// The numbers of the bits that are set.
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

#[derive(Clone, Debug)]
pub(super) struct Tile {
    pub(super) free: u64,
    /// The free cells that have a free neighbour.
    pub(super) mobile: u64,
    /// Left, right, above and below: the tile there, and the cells here that border on it. Where
    /// there is none, this tile itself and no cells.
    pub(super) sides: [(usize, u64); 4],
}

impl Tile {
    /// The cells of this tile, number `index`, that lie beside a cell of `set`, a word a tile.
    #[inline]
    pub(super) fn beside(&self, index: usize, set: &[u64]) -> u64 {
        let [left, right, above, below] = self.sides;
        let own = set[index];
        (own << 1 & !LEFT_EDGE | set[left.0] >> 7 & left.1)
            | (own >> 1 & !RIGHT_EDGE | set[right.0] << 7 & right.1)
            | (own << 8 | set[above.0] >> 56 & above.1)
            | (own >> 8 | set[below.0] << 56 & below.1)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Spot {
    pub(super) cell: Cell,
    pub(super) tile: usize,
    pub(super) bit: u64,
    pub(super) neighbours: Vec<u32>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Board {
    pub(super) spots: Vec<Spot>,
    pub(super) tiles: Vec<Tile>,
    pub(super) placings: usize,
    /// The spot of each bit of each tile.
    pub(super) spot_of_bit: Vec<[u32; 64]>,
    /// The spot of each cell, row by row.
    spot_of_cell: Vec<u32>,
    /// Where a Wolf may go from each spot when the Hare is not in its way.
    pub(super) steps: Vec<Vec<u32>>,
    /// What each spot adds to a placing's number as the first, second and third of a pack.
    weights: Vec<[usize; Game::MOST_WOLVES]>,
}

impl Board {
    /// The game must be one that fits in memory.
    pub(super) fn new(game: &Game) -> Board {
        let maze = game.maze();
        let mut board = Board { spot_of_cell: vec![0; maze.free.len()], ..Board::default() };
        let corners: Vec<Cell> = corners(maze).collect();
        for &corner in &corners {
            board.add_tile(maze, corner, &corners);
        }
        for spot in 0..board.spots.len() {
            let beside = maze.neighbours(board.spots[spot].cell);
            let mut steps: Vec<u32> = beside.map(|cell| board.spot(maze, cell)).collect();
            board.spots[spot].neighbours = steps.clone();
            if steps.is_empty() || game.rules() == Rules::Classic {
                steps.push(spot as u32);
            }
            board.steps.push(steps);
            board.weights.push([1, 2, 3].map(|rank| multisets(spot as u128, rank) as usize));
        }
        board.steps.push(vec![board.nowhere()]);
        board.weights.push([0; Game::MOST_WOLVES]);
        board.placings = multisets(board.spots.len() as u128, game.wolves() as u128) as usize;
        board
    }

    fn add_tile(&mut self, maze: &Maze, corner: Cell, corners: &[Cell]) {
        let index = self.tiles.len();
        let side = |dx: i32, dy: i32, edge: u64| {
            let there =
                Cell::new(corner.x.wrapping_add_signed(dx), corner.y.wrapping_add_signed(dy));
            corners.binary_search(&there).map_or((index, 0), |tile| (tile, edge))
        };
        let sides = [
            side(-8, 0, LEFT_EDGE),
            side(8, 0, RIGHT_EDGE),
            side(0, -8, TOP_EDGE),
            side(0, 8, BOTTOM_EDGE),
        ];
        let (mut tile, mut spots) = (Tile { free: 0, mobile: 0, sides }, [0; 64]);
        for number in (0..64).filter(|&number| maze.is_free(cell_at(corner, number))) {
            let (cell, bit) = (cell_at(corner, number), 1 << number);
            tile.free |= bit;
            tile.mobile |= maze.neighbours(cell).next().map_or(0, |_| bit);
            spots[number as usize] = self.spots.len() as u32;
            self.spot_of_cell[maze.offset(cell)] = self.spots.len() as u32;
            self.spots.push(Spot { cell, tile: index, bit, neighbours: Vec::new() });
        }
        self.tiles.push(tile);
        self.spot_of_bit.push(spots);
    }

    /// The spot of a missing Wolf, in a game with fewer than three. It sorts last, never moves, and
    /// adds nothing to a placing's number.
    pub(super) fn nowhere(&self) -> u32 {
        self.spots.len() as u32
    }

    pub(super) fn spot(&self, maze: &Maze, cell: Cell) -> u32 {
        self.spot_of_cell[maze.offset(cell)]
    }

    /// The spots of the Wolves that there are.
    pub(super) fn wolves<'a>(&'a self, pack: &'a Pack) -> impl Iterator<Item = &'a Spot> {
        pack.iter().map_while(move |&spot| self.spots.get(spot as usize))
    }

    pub(super) fn neighbours<'a>(&'a self, spot: &'a Spot) -> impl Iterator<Item = &'a Spot> {
        spot.neighbours.iter().map(move |&spot| &self.spots[spot as usize])
    }

    /// The words in a set of tiles.
    pub(super) fn marks(&self) -> usize {
        self.tiles.len().div_ceil(64)
    }

    /// The placing whose number is 0.
    pub(super) fn first_pack(&self, wolves: usize) -> Pack {
        std::array::from_fn(|wolf| if wolf < wolves { 0 } else { self.nowhere() })
    }

    /// Every placing of `wolves` Wolves, in the order of their numbers.
    pub(super) fn packs(&self, wolves: usize) -> impl Iterator<Item = Pack> {
        packs(self.first_pack(wolves), wolves).take(self.placings)
    }

    pub(super) fn placing(&self, maze: &Maze, wolves: &[Cell]) -> usize {
        let spot =
            |wolf: usize| wolves.get(wolf).map_or(self.nowhere(), |&cell| self.spot(maze, cell));
        self.number(spot(0), spot(1), spot(2))
    }

    /// The placings one move from `pack` when the Hare is in no one's way. Moves can be undone, so
    /// these are also the placings one move before it.
    pub(super) fn adjacent(&self, pack: &Pack, placings: &mut Vec<usize>) {
        let [first, second, third] = pack.map(|spot| &self.steps[spot as usize]);
        placings.clear();
        for &c in third {
            for &b in second {
                for &a in first {
                    placings.push(self.number(a, b, c));
                }
            }
        }
    }

    /// The number of the placing on these spots, in any order.
    #[inline]
    pub(super) fn number(&self, a: u32, b: u32, c: u32) -> usize {
        let (low, high) = (b.min(c), b.max(c));
        let weight = |spot: u32, rank: usize| self.weights[spot as usize][rank];
        weight(a.min(low), 0) + weight(a.max(low).min(high), 1) + weight(a.max(high), 2)
    }
}
