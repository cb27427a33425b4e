//! A deal's cards as a code that gives nothing away to the eye. Links and stored games keep it.

use crate::preferans::game::{Game, Rules};
use crate::preferans::{Card, Cards};
use crate::text::{InputError, message};

const DIGITS: usize = 17;
/// The owner after the three hands.
const TALON: usize = 3;

impl Game {
    /// In hexadecimal: each card's owner in two bits, with 7♠ in the lowest, and above them
    /// a bit that is set if the talon's later card in the pack is turned first.
    pub(crate) fn code(&self) -> String {
        let owner = |card| self.start.hands.iter().position(|hand| hand.contains(card));
        let owners = Cards::PACK.iter().map(|card| owner(card).unwrap_or(TALON) as u128);
        let code: u128 = owners.enumerate().map(|(at, owner)| owner << (2 * at)).sum();
        let [first, second] = self.talon();
        format!("{:0DIGITS$x}", code | u128::from(first > second) << 64)
    }

    /// The deal of a [`code`](Game::code), before its first call.
    pub(crate) fn from_code(rules: Rules, text: &str) -> Result<Game, InputError> {
        let damaged = || InputError::new("cards", message!("game-bad-code"));
        let code = u128::from_str_radix(text, 16).map_err(|_| damaged())?;
        let owned = |owner: usize| {
            let cards = Cards::PACK.iter().enumerate();
            cards.filter(move |(at, _)| (code >> (2 * at) & 3) as usize == owner).map(|it| it.1)
        };
        let mut talon =
            <[Card; 2]>::try_from(Vec::from_iter(owned(TALON))).map_err(|_| damaged())?;
        if code >> 64 == 1 {
            talon.reverse();
        }
        let game = Game::new(rules, [0, 1, 2].map(|seat| owned(seat).collect()), talon);
        game.ok().filter(|game| game.code() == text).ok_or_else(damaged)
    }
}
