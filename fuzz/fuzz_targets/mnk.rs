//! Any board and moves are a position or a refusal, and the prover agrees with minimax near the end.
#![no_main]

use lomber::Progress;
use lomber::mnk::{Board, Minimax, Outcome, Position, Prover, Value};
use lomber_fuzz::{accepted, texts};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((sizes, moves)) = bytes.split_first_chunk::<3>() else { return };
    let [width, height, k] = sizes.map(|size| usize::from(size % 66));
    let Some(board) = accepted(Board::new(width, height, k)) else { return };
    for text in texts(moves, &["1,", "2,", "3,", "4,"]) {
        let Some(position) = accepted(Position::new(board).play_all(&text)) else { continue };
        if position.moves().count() > 7 {
            continue;
        }
        let Some(&(_, best)) = Minimax::new().moves(position).unwrap().first() else { continue };
        let value = match best {
            Outcome::Win(_) => Value::Win(position.turn()),
            Outcome::Draw => Value::Draw,
            Outcome::Loss(_) => Value::Win(position.turn().opponent()),
        };
        assert_eq!(Prover::new().solve(position, &Progress::new()).value, value);
    }
});
