//! The figures of docs/guess.md: `cargo test --release --test main survey -- --ignored --nocapture`.
//! `HANDS` asks for another sample size.

use itertools::Itertools;
use lomber::Progress;
use lomber::preferans::guess::{Among, guess_odds, guess_odds_in};
use lomber::preferans::{Cards, Player, Suit};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{open, pairs};

fn sample_size(usual: u64) -> u64 {
    std::env::var("HANDS").map_or(usual, |count| count.parse().unwrap())
}

/// Ten cards of which at most two are above the safe 7, 9, J, K of their suit, counted from the
/// lowest; with a random talon and a random lead.
fn plausible(seed: u64) -> (Cards, Player) {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let high = |ten: &Cards, suit| {
        ten.in_suit(suit)
            .iter()
            .enumerate()
            .filter(|(at, card)| card.rank() as usize > 2 * at)
            .count()
    };
    let mut tens = std::iter::repeat_with(|| Cards::from_iter(Cards::PACK.iter().sample(rng, 10)));
    let ten = tens.find(|ten| Suit::ALL.iter().map(|&suit| high(ten, suit)).sum::<usize>() <= 2);
    let ten = ten.unwrap();
    (ten | Cards::from_iter((!ten).iter().sample(rng, 2)), Player::ALL[rng.random_range(0..3)])
}

#[test]
#[ignore = "takes minutes"]
fn how_often_a_lot_helps() {
    let (mut gains, mut certain, mut unproved) = (Vec::new(), 0, 0);
    for (hand, leader) in (0..sample_size(200)).map(plausible) {
        let odds = guess_odds(hand, leader, &Among::Top, &Progress::new()).unwrap();
        let [known, made, most] = [odds.known[0].made as f64, odds.made, odds.at_most]
            .map(|made| 100.0 * made / odds.layouts as f64);
        println!("{hand:#}, {leader}: {known:.2} {made:.2} {most:.2}, {} draws", odds.draws.len());
        assert!(made >= known);
        gains.extend((made > known).then_some(made - known));
        certain += usize::from(known == 100.0);
        unproved += usize::from(most > made);
    }
    gains.sort_by(f64::total_cmp);
    println!("{certain} certain, {unproved} unproved");
    println!("a lot helps {}, by these points: {gains:.2?}", gains.len());
}

/// Endings are short enough to try every discard.
#[test]
#[ignore = "takes minutes"]
fn whether_lower_discards_help_in_endings() {
    let (mut mixed, mut lower) = (0, 0);
    for seed in 0..sample_size(4000) {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let deal = open::random_deal(rng, 3 + seed as usize % 4, open::LOW);
        let discard = Cards::from_iter(deal.out_of_play().iter().sample(rng, 2));
        let every = Among::These(pairs(deal.hand(Player::Declarer) | discard).collect_vec());
        let [top, all] = [Among::Top, every]
            .map(|among| guess_odds_in(&deal, discard, &among, &Progress::new()).unwrap());
        assert!(all.at_most >= top.made);
        mixed += usize::from(top.draws.len() > 1);
        if all.at_most > top.made {
            lower += usize::from(all.made > top.at_most);
            let (made, most, draws) = (all.made, all.at_most, all.draws);
            println!(
                "{deal:?} {discard}: {} with top cards, {made} to {most} with {draws:?}",
                top.made
            );
        }
    }
    println!("a lot helps in {mixed} endings, and a lower discard in {lower}");
}
