//! Times a question on seeded ordinary hands, with each of the three leads in turn:
//!
//!     cargo run --release --example timings twelve|ten|chance|whists [HANDS]

use std::error::Error;
use std::time::Instant;

use lomber::Progress;
use lomber::preferans::advice::{Query, advise};
use lomber::preferans::guess::{Among, WorthQuery, guess_odds, guess_worth};
use lomber::preferans::{Cards, Player, Suit};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

/// Worth a thought as a game: five of the honours and of the cards beyond a suit's third.
fn may_bid(ten: &Cards) -> bool {
    let tricks = |suit| {
        let cards = ten.in_suit(suit);
        cards.iter().filter(|card| card.rank() as u8 >= 6).count() + cards.len().saturating_sub(3)
    };
    Suit::ALL.into_iter().map(tricks).sum::<usize>() >= 5
}

/// Worth a thought as a misère: at most two cards are above the safe 7, 9, J, K of their suit.
fn may_call_misere(ten: &Cards) -> bool {
    let places = Suit::ALL.into_iter().flat_map(|suit| ten.in_suit(suit).iter().enumerate());
    places.filter(|(at, card)| card.rank() as usize > 2 * at).count() <= 2
}

fn main() -> Result<(), Box<dyn Error>> {
    let question = std::env::args().nth(1).unwrap_or_default();
    let hands: usize = std::env::args().nth(2).map_or(Ok(200), |count| count.parse())?;
    let fits = if matches!(&*question, "twelve" | "ten") { may_bid } else { may_call_misere };
    let (mut times, progress) = (Vec::new(), Progress::new());
    for (seed, leader) in (0..).zip(Player::ALL.into_iter().cycle()).take(hands) {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let deal = || Cards::from_iter(Cards::PACK.iter().sample(random, 10));
        let ten = std::iter::repeat_with(deal).find(fits).unwrap_or_default();
        let twelve = ten | Cards::from_iter((!ten).iter().sample(random, 2));
        let start = Instant::now();
        match &*question {
            "twelve" => drop(advise(&Query::new(twelve, leader)?, &progress)?),
            "ten" => drop(advise(&Query::new(ten, leader)?, &progress)?),
            "chance" => drop(guess_odds(twelve, leader, &Among::Top, &progress)?),
            "whists" => drop(guess_worth(&WorthQuery::new(twelve, leader)?, None, &progress)?),
            _ => return Err("ask for twelve, ten, chance or whists".into()),
        }
        times.push(start.elapsed());
        println!("{ten:#} with {}, {leader}: {:.2?}", twelve - ten, start.elapsed());
    }
    times.sort();
    if let Some(worst) = times.last() {
        println!("median {:.2?}, worst {worst:.2?}", times[times.len() / 2]);
    }
    Ok(())
}
