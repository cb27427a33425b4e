//! Whatever the other side sends, the program's moves are legal and it does not lose.
#![no_main]

use lomber::mnk::{Board, Position};
use lomber::problems::{SolveError, tictactoe};
use lomber::text::Reader;
use lomber_fuzz::{accepted, spell};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Err(SolveError::Input(error)) =
        tictactoe::solve(&mut Reader::new(bytes), &mut Vec::new())
    {
        accepted::<()>(Err(error));
    }

    let (sent, mut printed) = (spell(bytes, &["1 ", "2 ", "3 "]), Vec::new());
    let Ok(side) = tictactoe::read_side(&mut sent.as_str().into()) else { return };
    let outcome = tictactoe::solve(&mut sent.as_str().into(), &mut printed);
    // A move takes four bytes on either side.
    let mut theirs = sent.as_bytes()[2..].chunks(4);
    let mut position = Position::new(Board::TIC_TAC_TOE);
    for ours in printed.chunks(4) {
        if position.turn() != side {
            position = played(position, theirs.next().unwrap());
        }
        position = played(position, ours);
    }
    if outcome.is_ok() {
        let last = position.moves().next().map_or(position, |cell| position.play(cell).unwrap());
        assert!(last.is_over());
        assert_ne!(last.winner(), Some(side.opponent()));
    }
});

fn played(position: Position, cell: &[u8]) -> Position {
    position.play_all(str::from_utf8(cell).unwrap()).unwrap()
}
