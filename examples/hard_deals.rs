//! Searches for the deals of the misère suite that random dealing would not give.
//!
//! ```sh
//! cargo run --release --example hard_deals -- costly   # for src/problems/misere/costly.txt
//! cargo run --release --example hard_deals -- late     # for late.txt beside it
//! cargo run --release --example hard_deals -- rare     # for `RARE` in its suite.rs
//! ```

#[path = "../tests/jury/contestant/misere.rs"]
#[allow(dead_code, reason = "`shortcut_deals` uses the rest")]
mod plain;

use std::env;
use std::error::Error;

use itertools::Itertools;
use lomber::problems::{self, Problem};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The most positions in the plain search's memo that leave it well inside 1 s and 16 MB.
const MOST_POSITIONS: usize = 100_000;
/// The deals to walk from, and the swaps tried from each.
const WALKS: u64 = 20;
const STEPS: usize = 3000;
/// The mistakes of a search that hardly any deal shows.
const RARE_SLIPS: [&str; 3] = ["forgets-the-table", "defenders:lead:lowest", "defenders:any:ends"];

/// The positions in the plain search's memo, if the deal has the verdict and is not too costly.
fn cost(cards: &[&str], stands: bool) -> Option<usize> {
    let mut search = plain::Search::new("none");
    let is_wanted = search.stands(&cards.join(" ")) == stands;
    Some(search.memo.len()).filter(|&positions| is_wanted && positions <= MOST_POSITIONS)
}

/// Climbs from generated deals by swapping two cards, to five that stand and three that are caught.
fn costly(misere: &dyn Problem) {
    let mut deals = (0..).map(|seed| misere.generate(seed));
    for stands in [true, false, true, true, false, true, false, true] {
        let is_start =
            |deal: &String| cost(&deal.split_whitespace().collect_vec(), stands) > Some(5000);
        let deal = deals.find(is_start).expect("the seeds do not end");
        let mut cards = deal.split_whitespace().collect_vec();
        let mut best = cost(&cards, stands);
        for [one, other] in (0..30).array_combinations() {
            if one / 10 != other / 10 {
                cards.swap(one, other);
                match cost(&cards, stands) {
                    dearer if dearer > best => best = dearer,
                    _ => cards.swap(one, other),
                }
            }
        }
        println!("{}", text(&cards));
    }
}

/// Walks from generated deals by swapping two cards, and prints those that end with a catch no
/// sooner than the ninth trick. A step may keep the trick of the catch or put it off.
fn late(misere: &dyn Problem) {
    let is_caught = |deal: &str| misere.rule(&mut deal.into(), b";(").is_ok();
    let lasts = |deal: &str, tricks| plain::Search::new(&format!("{tricks}-tricks")).stands(deal);
    for seed in 0..WALKS {
        let (mut rng, start) = (ChaCha8Rng::seed_from_u64(seed), misere.generate(seed));
        let (mut cards, mut catch) = (start.split_whitespace().collect_vec(), 1);
        for _ in 0..STEPS {
            let mut next = cards.clone();
            next.swap(rng.random_range(0..30), rng.random_range(0..30));
            let deal = text(&next);
            if catch < 10 && is_caught(&deal) && lasts(&deal, catch - 1) {
                cards = next;
                catch = (catch..10).find(|&tricks| !lasts(&deal, tricks)).unwrap_or(10);
            }
        }
        if catch >= 9 {
            eprintln!("caught on trick {catch}:");
            println!("{}", text(&cards));
        }
    }
}

/// Thirty cards and the leader, as a test.
fn text(words: &[&str]) -> String {
    words.chunks(10).map(|line| line.join(" ") + "\n").collect()
}

/// Lists the seeds whose deal a rare slip gets wrong.
fn rare(misere: &dyn Problem) {
    for seed in 0..2000 {
        let deal = misere.generate(seed);
        let stands = |slip: &str| plain::Search::new(slip).stands(&deal);
        if !stands("none") {
            let slips = RARE_SLIPS.into_iter().filter(|slip| stands(slip));
            slips.for_each(|slip| println!("{seed} {slip}"));
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let misere = problems::named("misere").ok_or("no such problem")?;
    match env::args().nth(1).as_deref() {
        Some("costly") => costly(misere),
        Some("late") => late(misere),
        Some("rare") => rare(misere),
        _ => return Err("usage: hard_deals costly|late|rare".into()),
    }
    Ok(())
}
