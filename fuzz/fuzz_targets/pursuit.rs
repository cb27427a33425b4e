//! Mazes and MovingAI maps read back, and a game that is read can be solved and played out.
#![no_main]

use lomber::Progress;
use lomber::problems::pursuit;
use lomber::pursuit::{Cell, Maze, Rules};
use lomber_fuzz::{accepted, round_trip, texts};

const WORDS: &[&str] = &[
    "0",
    "0",
    "1",
    "1 ",
    "2 ",
    "3 ",
    "\n",
    ".",
    "@",
    "T",
    "type octile\n",
    "height ",
    "width ",
    "map\n",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in texts(bytes, WORDS) {
        accepted(text.parse::<Maze>()).inspect(round_trip);
        accepted(text.parse::<Cell>()).inspect(round_trip);
        accepted(text.parse::<Rules>()).inspect(round_trip);
        for rules in [Rules::Statement, Rules::Touch, Rules::Classic] {
            let Some(task) = accepted(pursuit::read(&mut text.as_str().into(), rules)) else {
                break;
            };
            let strategy = task.game.solve(&Progress::new()).unwrap();
            let first = pursuit::first_move(&strategy, &task.position, task.limit).unwrap();
            let safety = strategy.safety(&task.position, task.limit).unwrap();
            assert_eq!(first.is_some(), safety.is_none());
            let chase = strategy.chase(&task.position).unwrap();
            if let Some(moves) = strategy.moves(&task.position).unwrap() {
                assert_eq!(chase.turns.len(), moves as usize);
            }
        }
    }
});
