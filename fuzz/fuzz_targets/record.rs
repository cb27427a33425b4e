//! Any text is a record that reads back the same in both languages, or a clear refusal.
#![no_main]

use lomber::messages::Language;
use lomber::preferans::game::Game;
use lomber_fuzz::{CARD_WORDS, accepted, played, texts};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [cut, rest @ ..] = bytes else { return };
    let (moves, noise) = rest.split_at(rest.len() / 2);
    let record = played(moves).record(Language::Russian);
    let at = record.char_indices().nth(usize::from(*cut) * 2).map_or(record.len(), |(at, _)| at);
    for noise in texts(&noise[..noise.len() % 4], CARD_WORDS) {
        let text = format!("{}{noise}{}", &record[..at], &record[at..]);
        let Some(game) = accepted(text.parse::<Game>()) else { continue };
        for &language in Language::ALL {
            assert_eq!(game.record(language).parse().as_ref(), Ok(&game));
        }
    }
    accepted(String::from_utf8_lossy(bytes).parse::<Game>());
});
