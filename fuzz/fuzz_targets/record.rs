//! Any text is a record that reads back the same in both languages, or a clear refusal.
#![no_main]

use lomber::messages::Language;
use lomber::preferans::game::Game;
use lomber_fuzz::{CARD_WORDS, accepted, played, texts};

/// What a record has besides cards, parted by `|`.
const WORDS: &str = "пас|вист|полвиста|здесь|раз|в светлую|в тёмную|распасы|без козыря|6|\nТорговля: |\
    \nЗаказ: |\nВисты: |\nРозыгрыш: |\nПравила: |ростов|сталинград";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [language, start, length, rest @ ..] = bytes else { return };
    let mut parts = rest.splitn(2, |&byte| byte == 0xff);
    let [moves, noise] = [(); 2].map(|()| parts.next().unwrap_or_default());
    let record = played(moves).record(Language::ALL[usize::from(language % 2)]);
    let at = usize::from(*start) * 2 + usize::from(length % 2);
    let before = String::from_iter(record.chars().take(at));
    let after = String::from_iter(record.chars().skip(at + usize::from(length / 8)));
    let words = Vec::from_iter(WORDS.split('|').chain(CARD_WORDS.iter().copied()));
    let edited = texts(noise, &words).map(|noise| format!("{before}{noise}{after}"));
    for text in edited.into_iter().chain([String::from_utf8_lossy(bytes).into()]) {
        let Some(game) = accepted(text.parse::<Game>()) else { continue };
        for &language in Language::ALL {
            assert_eq!(game.record(language).parse().as_ref(), Ok(&game));
        }
    }
});
