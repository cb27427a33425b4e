//! The hidden discard: one ending beside its slow twin, and the odds over all layouts.

#[path = "../../tests/twins/guess.rs"]
mod twin;

use lomber::Progress;
use lomber::preferans::guess::{Among, GuessGame, WorthQuery, guess_odds, guess_worth};
use lomber::preferans::{Cards, Deal, Player};

const TWO_HOLES: &str = "♠789 ♣X ♦789XJ ♥7JQ";

fn cards(text: &str) -> Cards {
    text.parse().unwrap()
}

/// An ending, and odds with the real discard first.
fn four_cards() -> (Deal, [(Cards, f64); 3]) {
    let odds = [(cards("J♦ 8♥"), 4.0), (cards("7♠ 8♥"), 3.0), (cards("7♥ 8♥"), 1.0)];
    ("♠7J ♥7Q\n♠X ♣7A ♦A\n♠K ♣JK ♥J\n2".parse().unwrap(), odds)
}

#[divan::bench]
fn ending() -> Option<f64> {
    let (deal, odds) = four_cards();
    GuessGame::new(&deal, odds[0].0, &odds).unwrap().stands()
}

#[divan::bench(sample_count = 5)]
fn ending_twin() -> f64 {
    let (deal, odds) = four_cards();
    let [hand, left, right] = Player::ALL.map(|player| deal.hand(player));
    twin::in_one(twin::CHANCE, [hand | odds[0].0, left, right], deal.leader(), &odds, &[])
}

#[divan::bench(sample_count = 5)]
fn two_discards() -> f64 {
    let among = Among::These(vec![cards("X♣ Q♥"), cards("J♥ Q♥")]);
    guess_odds(cards(TWO_HOLES), Player::Left, &among, &Progress::new()).unwrap().made
}

#[divan::bench(sample_count = 3)]
fn top_discards() -> f64 {
    guess_odds(cards(TWO_HOLES), Player::Left, &Among::Top, &Progress::new()).unwrap().made
}

#[divan::bench(sample_count = 3)]
fn coin_in_whists() -> f64 {
    let mut query = WorthQuery::new(cards(TWO_HOLES), Player::Left).unwrap();
    query.among = Among::Weighted(vec![(cards("X♣ Q♥"), 1.0), (cards("J♥ Q♥"), 1.0)]);
    guess_worth(&query, None, &Progress::new()).unwrap().whists
}
