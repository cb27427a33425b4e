//! What the targets share.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use lomber::messages::Language;
use lomber::preferans::game::{Game, Rules};
use lomber::text::InputError;

/// The value, if there is one. A refusal must have a code and a cause, and be safe to print.
pub fn accepted<T>(result: Result<T, InputError>) -> Option<T> {
    let error = match result {
        Ok(value) => return Some(value),
        Err(error) => error,
    };
    let code = error.code();
    assert!(!code.is_empty() && code.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'-')));
    for message in Language::ALL.iter().map(|language| language.explain(&error)) {
        assert!(!message.is_empty() && message.len() < 4000, "{message}");
        assert!(message.chars().all(|sign| sign == '\n' || !sign.is_control()), "{message:?}");
    }
    assert!(error.line() != Some(0) && error.column() != Some(0));
    None
}

/// What is printed reads back as the same value.
pub fn round_trip<T: Display + Debug + PartialEq + FromStr<Err = InputError>>(value: &T) {
    assert_eq!(value.to_string().parse().as_ref(), Ok(value));
}

/// A text with one of `words` for each byte, which gets past a parser far more often than bytes do.
pub fn spell(bytes: &[u8], words: &[&str]) -> String {
    bytes.iter().map(|&byte| words[usize::from(byte) % words.len()]).collect()
}

/// The input both as it is and spelt in `words`.
pub fn texts(bytes: &[u8], words: &[&str]) -> [String; 2] {
    [String::from_utf8_lossy(bytes).into_owned(), spell(bytes, words)]
}

/// The pieces that cards are written with.
pub const CARD_WORDS: &[&str] = &[
    "7",
    "8",
    "9",
    "10",
    "X",
    "x",
    "J",
    "Q",
    "K",
    "A",
    "T",
    "В",
    "в",
    "Д",
    "К",
    "Т",
    "т",
    "туз",
    "S",
    "C",
    "D",
    "H",
    "♠",
    "♣",
    "♦",
    "♥",
    "п",
    "б",
    "Ч",
    "тр",
    "пике",
    "треф",
    "нет",
    " ",
    " ",
    " ",
    ",",
    ", ",
    ";",
    "/",
    ":",
    "-",
    ".",
    "\n",
    "\n1\n",
    "\n3",
    "0",
    "(",
    ")",
    "|",
    "\t",
    "      ",
    "Юг",
    "Запад",
    "Восток",
    "N",
    "E",
    "Ход ",
    "Снос: ",
    "Прикуп ",
    "мизер",
    "играет ",
];

/// One of a few deals, with a legal move for each further byte. Most calls are passes.
pub fn played(bytes: &[u8]) -> Game {
    let mut game = Game::dealt(Rules::default(), bytes.first().map_or(0, |seed| seed % 4).into());
    for &byte in bytes.iter().skip(1) {
        let legal = game.legal();
        let Some(at) = usize::from(byte.saturating_sub(128)).checked_rem(legal.len()) else {
            break;
        };
        game.play(legal[at]).unwrap();
    }
    game
}
