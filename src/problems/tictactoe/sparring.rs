//! Games against a program that varies its play, steered to where a slip may still hide.
//!
//! Say the program has made k different moves in n visits to a position that has a losing move. If
//! it picks evenly and a losing move is among its picks, that move has stayed hidden with a chance
//! of (k/(k+1))^n, and the next visit shows it with 1/(k+1) of that. After 10 visits with one move
//! this *doubt* is 1/2048; with four moves it is still 1/47. The jury plays the line with the most
//! doubt along it, until none has much.

use rustc_hash::FxHashMap;

use super::referee::{Script, best_moves};
use crate::mnk::{Board, Cell, Position};
use crate::problems::{Contestant, Rejection};

/// The doubt along a line below which it is not worth a game.
const ENOUGH: f64 = 0.01;

/// All that one test's games have shown of a program.
pub struct Sparring {
    script: Script,
    /// The positions with the program to move.
    seen: FxHashMap<Position, Habit>,
    /// Whether its play may hang on `srand(time(0))`. Then only one visit a second tells anything.
    by_clock: bool,
    second: Option<u64>,
    /// In that second: the moves that last led to each position, and then the program's own.
    lately: FxHashMap<Position, Vec<Cell>>,
}

/// What the program does in one position.
struct Habit {
    can_lose: bool,
    visits: u32,
    picks: Vec<Pick>,
}

struct Pick {
    cell: Cell,
    times: u32,
    /// The positions that the jury can then make.
    replies: Vec<Position>,
}

impl Sparring {
    pub(super) fn new(input: &str) -> Option<Sparring> {
        let script = Script::read(&mut input.into()).ok()?;
        let (seen, lately) = Default::default();
        Some(Sparring { script, seen, by_clock: true, second: None, lately })
    }

    /// Whether no game is worth playing, now or later.
    pub(crate) fn is_over(&self) -> bool {
        self.most_doubt(false) < ENOUGH
    }

    /// Whether no game is worth playing before the clock's next second.
    pub(crate) fn must_wait(&self) -> bool {
        self.by_clock && self.most_doubt(true) < ENOUGH
    }

    /// Plays one game, and leaves in `test` the test that repeats it.
    pub(crate) fn play(
        &self,
        program: &mut Contestant<'_>,
        test: &mut String,
    ) -> Result<(), Rejection> {
        let mut wishes = Vec::new();
        let ruling = self.script.play_choosing(program, &mut Vec::new(), |position, cells| {
            let doubt =
                |cell| position.play(cell).map_or(0.0, |next| self.doubt(next, self.by_clock));
            let doubts = cells.iter().map(|&cell| (cell, doubt(cell)));
            let cell = doubts.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(cells[0], |best| best.0);
            wishes.push(cell);
            cell
        });
        *test = Script { side: self.script.side, wishes }.to_string();
        ruling
    }

    /// Learns from the `moves` of a drawn game, played within one `second` of the clock or else not.
    pub(crate) fn record(&mut self, moves: &[Cell], second: Option<u64>) {
        if second.is_none() || second != self.second {
            self.lately.clear();
            self.second = second;
        }
        let mut position = Position::new(Board::TIC_TAC_TOE);
        for (number, &cell) in moves.iter().enumerate() {
            let Ok(next) = position.play(cell) else { return };
            if position.turn() == self.script.side {
                let before = self.lately.insert(position, moves[..=number].to_vec());
                let differs =
                    |old: &Vec<Cell>| old[..number] == moves[..number] && old[number] != cell;
                self.by_clock &= !before.as_ref().is_some_and(differs);
                if !self.by_clock || before.is_none() {
                    self.count(position, cell, self.replies(next, number + 1));
                }
            }
            position = next;
        }
    }

    fn count(&mut self, position: Position, cell: Cell, replies: Vec<Position>) {
        let habit = self.seen.entry(position).or_insert_with(|| Habit {
            can_lose: best_moves(position).len() < position.moves().count(),
            visits: 0,
            picks: Vec::new(),
        });
        habit.visits += 1;
        match habit.picks.iter_mut().find(|pick| pick.cell == cell) {
            Some(pick) => pick.times += 1,
            None => habit.picks.push(Pick { cell, times: 1, replies }),
        }
    }

    /// The unfinished positions that the jury can make after so many `moves`.
    fn replies(&self, position: Position, moves: usize) -> Vec<Position> {
        if position.is_over() {
            return Vec::new();
        }
        let cells = self.script.choices(best_moves(position), moves / 2).into_iter();
        cells.filter_map(|cell| position.play(cell).ok()).filter(|next| !next.is_over()).collect()
    }

    fn most_doubt(&self, in_this_second: bool) -> f64 {
        let start = Position::new(Board::TIC_TAC_TOE);
        let starts =
            if start.turn() == self.script.side { vec![start] } else { self.replies(start, 0) };
        self.most_among(&starts, in_this_second)
    }

    fn most_among(&self, positions: &[Position], in_this_second: bool) -> f64 {
        positions.iter().map(|&next| self.doubt(next, in_this_second)).fold(0.0, f64::max)
    }

    /// The doubt to be met from this position on, if the program plays as it has so far.
    fn doubt(&self, position: Position, in_this_second: bool) -> f64 {
        let Some(Habit { can_lose, visits, picks }) = self.seen.get(&position) else { return 1.0 };
        let after = |pick: &Pick| self.most_among(&pick.replies, in_this_second);
        if let Some(moves) = in_this_second.then(|| self.lately.get(&position)).flatten() {
            return picks.iter().find(|pick| moves.last() == Some(&pick.cell)).map_or(0.0, after);
        }
        let slip = 1.0 / (picks.len() + 1) as f64;
        let here = if *can_lose { slip * (1.0 - slip).powi(*visits as i32) } else { 0.0 };
        let later: f64 = picks.iter().map(|pick| f64::from(pick.times) * after(pick)).sum();
        here + later / f64::from(*visits)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::io::{self, BufReader, Read, Write};

    use super::*;
    use crate::problems::Random;

    /// A player at both ends of the jury's pipes.
    struct Player<'a> {
        moves: &'a RefCell<Vec<Cell>>,
        pick: &'a mut dyn FnMut(Position) -> Cell,
    }

    struct Ear<'a>(&'a RefCell<Vec<Cell>>);

    impl Read for Player<'_> {
        fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
            let cell = (self.pick)(after(&self.moves.borrow()));
            self.moves.borrow_mut().push(cell);
            buffer.write(format!("{} {}\n", cell.x, cell.y).as_bytes())
        }
    }

    impl Write for Ear<'_> {
        fn write(&mut self, line: &[u8]) -> io::Result<usize> {
            if let [x, b' ', y, b'\n'] = *line {
                self.0.borrow_mut().push(Cell { x: (x - b'0').into(), y: (y - b'0').into() });
            }
            Ok(line.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    fn after(moves: &[Cell]) -> Position {
        moves.iter().fold(Position::new(Board::TIC_TAC_TOE), |it, &cell| it.play(cell).unwrap())
    }

    /// The games that noughts draw before the jury stops, and whether it then found a slip. `pick`
    /// is told the second, which passes only while the jury waits.
    fn spar(mut pick: impl FnMut(Position, u64) -> Cell) -> (u32, bool) {
        let (mut sparring, mut games, mut second) = (Sparring::new("2\n").unwrap(), 0, 0);
        while !sparring.is_over() {
            second += u64::from(sparring.must_wait());
            let moves = RefCell::default();
            let mut pick = |position| pick(position, second);
            let mut from = BufReader::new(Player { moves: &moves, pick: &mut pick });
            let ruling = sparring
                .play(&mut Contestant::new(&mut from, &mut Ear(&moves)), &mut String::new());
            if ruling.is_err() {
                return (games, true);
            }
            sparring.record(&moves.borrow(), Some(second));
            games += 1;
        }
        (games, false)
    }

    /// Any move that draws, or in the position after `slip.0` the losing `slip.1` too.
    fn picks(position: Position, slip: (&[Cell], Cell)) -> Vec<Cell> {
        let slips = (position == after(slip.0)).then_some(slip.1);
        best_moves(position).into_iter().chain(slips).collect()
    }

    const fn cell(x: usize, y: usize) -> Cell {
        Cell { x, y }
    }

    const FORK: (&[Cell], Cell) = (&[cell(1, 1), cell(2, 2), cell(3, 3)], cell(3, 1));

    #[test]
    fn a_right_player_is_let_go_once_a_fork_is_well_tried() {
        let (mut rng, mut forks) = (Random::new(1), 0);
        let (games, slipped) = spar(|position, _| {
            forks += u32::from(position == after(FORK.0));
            rng.pick(&best_moves(position))
        });
        // One losing pick in five stays hidden through 24 visits once in 200 runs.
        assert!(!slipped && games < 2000 && forks >= 24, "{games} games, {forks} forks");
    }

    #[test]
    fn a_slip_in_one_position_is_found() {
        let late = [cell(1, 1), cell(2, 2), cell(3, 3), cell(2, 1), cell(2, 3)];
        for (seed, slip) in [FORK, (&late, cell(1, 2))].into_iter().cycle().take(4).enumerate() {
            let mut rng = Random::new(seed as u64);
            assert!(spar(|position, _| rng.pick(&picks(position, slip))).1, "{seed}");
        }
    }

    #[test]
    fn games_within_one_second_do_not_clear_a_player_seeded_by_the_clock() {
        // It takes its five picks in turn, so the slip comes only in the fifth second.
        let (_, slipped) = spar(|position, second| {
            let picks = picks(position, FORK);
            picks[second as usize % picks.len()]
        });
        assert!(slipped);
    }
}
