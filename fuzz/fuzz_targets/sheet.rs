//! Any text is a sheet whose settlement sums to zero, or a clear refusal.
#![no_main]

use lomber::preferans::game::Sheet;
use lomber_fuzz::{accepted, texts};

const WORDS: &[&str] = &[
    "Петя ",
    "Вася ",
    "Оля ",
    "Дядя Коля ",
    "6♠ ",
    "7 червей ",
    "8ч ",
    "10 БК ",
    "мизер ",
    "вист ",
    "пас ",
    "полвиста ",
    "распасы ",
    "без ",
    "трёх ",
    "прикуп ",
    "0 ",
    "1 ",
    "2 ",
    "3 ",
    "5 ",
    "7 ",
    "10 ",
    ", ",
    "-",
    "\n",
    "Правила: ",
    "ростов ",
    "помощь ",
    "пуля ",
    "выход ",
    "late-half ",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in texts(bytes, WORDS) {
        for players in ["", "Игроки: Петя, Вася, Оля\n", "Игроки: Петя, Вася, Оля, Дядя Коля\n"]
        {
            let Some(sheet) = accepted(format!("{players}{text}").parse::<Sheet>()) else {
                continue;
            };
            let standings = sheet.standings();
            assert_eq!(standings.iter().map(|player| player.settled).sum::<i64>(), 0);
            assert!(
                standings.iter().all(|player| (player.result - player.settled as f64).abs() < 1.0)
            );
        }
    }
});
