//! Nets and orders of faces read back, and each net of a die is a turn of its first.
#![no_main]

use lomber::dice::{Comparison, FaceOrder, Net, Symmetry, group};
use lomber::problems::dice;
use lomber_fuzz::{accepted, round_trip, spell, texts};

const FACES: &[&str] = &["left", "right", "top", "front", "bottom", "back", "верх", ",", " "];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    accepted(spell(bytes, FACES).parse::<FaceOrder>()).inspect(round_trip);
    for text in texts(bytes, &["1 ", "2 ", "3 ", "4 ", "5 ", "6 ", "\n"]) {
        accepted(text.parse::<FaceOrder>()).inspect(round_trip);
        accepted(text.parse::<Net>()).inspect(round_trip);
        let Some(nets) = accepted(dice::read(&mut text.as_str().into(), FaceOrder::default()))
        else {
            continue;
        };
        for die in group(&nets, Symmetry::Rotations) {
            let first = nets[die[0]];
            for (at, &net) in nets.iter().enumerate() {
                match first.compare(net, Symmetry::Rotations) {
                    Comparison::Same(turn) => {
                        assert!(die.contains(&at) && turn.apply(first) == net)
                    }
                    _ => assert!(!die.contains(&at)),
                }
            }
        }
    }
});
