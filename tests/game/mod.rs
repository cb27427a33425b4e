//! The whole game: its rules, views, records, sheets and engine.

mod engine;
mod entry;
mod limits;
mod play;
mod records;
mod rules;
mod sheets;
mod views;

use lomber::preferans::game::{Convention, Game, Move, Phase, Players, Rules};
use lomber::preferans::{Card, Notation};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const HANDS: &str = "First hand: ♠AKJ97 ♣AK ♦AQ ♥8
Second hand: ♠Q108 ♣QJ ♦J98 ♥K10
Third hand: ♣1098 ♦K107 ♥AQJ9
";

/// The deal of `HANDS` with the sevens of clubs and hearts in the talon, and these lines.
fn game(lines: &str) -> Game {
    format!("{HANDS}Talon: 7♣ 7♥\n{lines}").parse().unwrap_or_else(|error| panic!("{error}"))
}

fn cards(text: &str) -> Vec<Card> {
    Notation::default().cards(text).unwrap()
}

fn random_rules(random: &mut ChaCha8Rng) -> Rules {
    let mut rules = Rules::default();
    rules.convention =
        *[Convention::SOCHI, Convention::LENINGRAD, Convention::ROSTOV].choose(random).unwrap();
    rules.players = *[Players::Three, Players::Four].choose(random).unwrap();
    rules.all_pass = *[[1; 3], [1, 2, 3], [2, 4, 6]].choose(random).unwrap();
    rules.exit = *[[6; 3], [6, 7, 8], [7; 3]].choose(random).unwrap();
    rules.gentleman = *[None, Some(true), Some(false)].choose(random).unwrap();
    for switch in [
        &mut rules.stalingrad,
        &mut rules.talon_premium,
        &mut rules.without_three,
        &mut rules.no_jumps,
        &mut rules.late_half,
        &mut rules.check_ten,
        &mut rules.open_lead,
    ] {
        *switch = random.random_bool(0.3);
    }
    rules
}

/// Every position of a random deal under random rules, with random legal moves.
fn positions(seed: u64) -> Vec<Game> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let start = Game::dealt(random_rules(&mut random), seed);
    let next = |game: &Game| {
        let (mut game, legal) = (game.clone(), game.legal());
        // Else nearly every auction would end in a ten.
        let is_modest = matches!(game.table().phase(), Phase::Bid | Phase::Contract);
        let made: Move = match random.random_range(0..10) {
            0..=5 if is_modest => legal[0],
            6 | 7 if is_modest => legal[1.min(legal.len() - 1)],
            8 if is_modest => legal[legal.len() - 1],
            _ => *legal.choose(&mut random)?,
        };
        game.play(made).unwrap();
        Some(game)
    };
    std::iter::successors(Some(start), next).collect()
}
