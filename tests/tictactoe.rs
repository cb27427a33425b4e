//! `lomber tictactoe`, over real pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use lomber::mnk::{Board, Cell, Minimax, Outcome, Player, Position};

use crate::common::{answer, refusal};

/// Plays the program with its stdin held open, so that a missed flush or a read too many shows.
fn play(side: Player, mut opponent: impl FnMut(Position) -> Cell) -> Position {
    let mut command = Command::new(crate::common::BINARY);
    command.arg("tictactoe").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut program = command.spawn().unwrap();
    let (mut stdin, stdout) = (program.stdin.take().unwrap(), program.stdout.take().unwrap());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || BufReader::new(stdout).lines().try_for_each(|line| sender.send(line)));
    let next_line = || lines.recv_timeout(Duration::from_secs(60)).map(Result::unwrap);

    writeln!(stdin, "{}", side as usize + 1).unwrap();
    let mut position = Position::new(Board::TIC_TAC_TOE);
    while position.moves().count() > side as usize {
        let cell = if position.turn() == side {
            let line = next_line().expect("a move");
            let (x, y) = line.split_once(' ').unwrap();
            Cell { x: x.parse().unwrap(), y: y.parse().unwrap() }
        } else {
            let cell = opponent(position);
            writeln!(stdin, "{} {}", cell.x, cell.y).unwrap();
            cell
        };
        position = position.play(cell).unwrap();
    }
    assert_eq!(next_line(), Err(mpsc::RecvTimeoutError::Disconnected));
    assert!(program.wait().unwrap().success());
    position
}

#[test]
fn gives_both_transcripts_of_the_statement() {
    let crosses = include_str!("../examples/tictactoe.txt");
    assert_eq!(answer(&["tictactoe"], crosses), "2 2\n1 2\n3 3\n2 1\n1 3\n");
    assert_eq!(answer(&["tictactoe"], "2\n2 2\n2 3\n3 1\n1 2\n3 3\n"), "1 1\n2 1\n1 3\n3 2\n");
}

#[test]
fn draws_with_a_perfect_opponent_and_beats_a_careless_one() {
    let mut search = Minimax::new();
    for side in [Player::First, Player::Second] {
        assert_eq!(play(side, |position| search.moves(position).unwrap()[0].0).winner(), None);
        let careless = |position| search.moves(position).unwrap().last().unwrap().0;
        assert_eq!(play(side, careless).winner(), Some(side));
    }
}

#[test]
fn best_moves_lose_to_no_opponent() {
    fn walk(position: Position, side: Player, search: &mut Minimax) {
        assert_ne!(position.winner(), Some(side.opponent()), "\n{position}");
        let tried = if position.turn() == side { 1 } else { usize::MAX };
        for (cell, _) in search.moves(position).unwrap().into_iter().take(tried) {
            walk(position.play(cell).unwrap(), side, search);
        }
    }
    for side in [Player::First, Player::Second] {
        walk(Position::new(Board::TIC_TAC_TOE), side, &mut Minimax::new());
    }
}

#[test]
fn wins_soonest() {
    let cells = [(1, 1), (2, 1), (1, 2), (3, 2)].map(|(x, y)| Cell { x, y });
    let position = cells.into_iter().try_fold(Position::new(Board::TIC_TAC_TOE), Position::play);
    let moves = Minimax::new().moves(position.unwrap()).unwrap();
    assert_eq!(moves[0], (Cell { x: 1, y: 3 }, Outcome::Win(1)));
    assert_eq!(moves[1], (Cell { x: 2, y: 2 }, Outcome::Win(3)));
}

#[test]
fn refuses_a_broken_protocol() {
    assert!(refusal(&["tictactoe"], "3\n").contains("line 1, column 1: expected your side P"));
    assert!(refusal(&["tictactoe"], "2\n1 4\n").contains("line 2, column 3: expected the row"));
    assert!(refusal(&["tictactoe"], "2\n").contains("found the end of the input"));
    let taken = crate::common::lomber(&["tictactoe"]).write_stdin("1\n2 2\n").assert().code(2);
    let message = String::from_utf8(taken.stdout("2 2\n").get_output().stderr.clone()).unwrap();
    assert!(message.contains("line 2, column 1: cell 2,2 is already taken by X"), "{message}");
}
