//! Finds a deal that defeats each shortcut of a misère search, and names those that it cannot defeat.
//!
//! ```sh
//! cargo run --release --example shortcut_deals > src/problems/misere/shortcuts.txt
//! ```
//!
//! Hardly any whole deal shows such a mistake, but endings of a few cards are quick to try. So it
//! finds endings that the shortcut gets wrong, and adds cards to them for as long as that stays so.

#[path = "../tests/jury/contestant/misere.rs"]
#[allow(dead_code, reason = "no deal is read from text here")]
mod plain;

use std::collections::HashSet;
use std::iter::repeat_with;

use itertools::Itertools;
use plain::{Hands, Search};
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The random endings that a shortcut is tried on.
const ENDINGS: usize = 30_000;
/// The walks for one shortcut, and the changes that each tries. Most walks meet a dead end.
const STARTS: usize = 150;
const STEPS: usize = 3000;
/// The walks for each other rule of the role, if no random ending defeats a shortcut.
const OTHER_STARTS: usize = 10;
/// The most positions in the plain search's memo. These deals try the answer, not the speed.
const MOST_POSITIONS: usize = 10_000;

/// The cards of each suit are its lowest, since only their order counts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Ending {
    hands: Hands,
    leader: usize,
}

impl Ending {
    /// Hands of two to six cards from a few suits; the declarer's are lower than the rest.
    fn random(rng: &mut ChaCha8Rng) -> Ending {
        let size = rng.random_range(2..=6_usize);
        let suits = rng.random_range((3 * size).div_ceil(8).max(2)..=4);
        let mut pack = (0..8 * suits as u32).sample(rng, 3 * size);
        pack.sort_by_cached_key(|card| card % 8 + rng.random_range(0..10));
        pack[size..].shuffle(rng);
        let hand = |player| pack[player * size..][..size].iter().map(|card| 1 << card).sum();
        Ending { hands: plain::packed([0, 1, 2].map(hand)), leader: rng.random_range(0..3) }
    }

    fn size(self) -> usize {
        self.hands[0].count_ones() as usize
    }

    /// A shortcut can only harm the side that takes it.
    fn defeats(self, shortcut: &str) -> bool {
        let (is_caught, mut right) = (harms_defence(shortcut), Search::new("none"));
        right.caught(self.hands, self.leader) == is_caught
            && right.memo.len() <= MOST_POSITIONS
            && Search::new(shortcut).caught(self.hands, self.leader) != is_caught
    }

    /// A player gets a card at any place in a suit that has room.
    fn with_card(mut self, player: usize, rng: &mut ChaCha8Rng) -> Ending {
        let used: u32 = self.hands.iter().sum();
        let top = plain::cards(!used & (used << 1 | 0x0101_0101)).choose(rng).expect("32 cards");
        let card = rng.random_range(top / 8 * 8..=top);
        let above = (1 << top) - (1 << card);
        self.hands = self.hands.map(|hand| hand & !above | (hand & above) << 1);
        self.hands[player] |= 1 << card;
        self
    }

    /// A player has another card for one of his.
    fn changed(mut self, rng: &mut ChaCha8Rng) -> Ending {
        let player = rng.random_range(0..3);
        self.hands[player] ^= 1 << plain::cards(self.hands[player]).choose(rng).expect("a card");
        Ending { hands: plain::packed(self.hands), ..self }.with_card(player, rng)
    }

    /// One more card in each hand, and any leader.
    fn longer(self, rng: &mut ChaCha8Rng) -> Ending {
        let ending = Ending { leader: rng.random_range(0..3), ..self };
        (0..3).fold(ending, |ending, player| ending.with_card(player, rng))
    }

    fn text(self) -> String {
        let ranks = ["7", "8", "9", "10", "J", "Q", "K", "A"];
        let name = |card| {
            format!("{}{}", ranks[card as usize % 8], ['S', 'C', 'D', 'H'][card as usize / 8])
        };
        let hands = self.hands.map(|hand| plain::cards(hand).map(name).join(" "));
        format!("{}\n{}\n", hands.join("\n"), self.leader + 1)
    }
}

fn harms_defence(shortcut: &str) -> bool {
    !shortcut.starts_with("declarer")
}

/// An ending that stands and one that is caught, a card apart: there the choice of a card matters.
fn close_pair(rng: &mut ChaCha8Rng) -> Option<[Ending; 2]> {
    let is_caught = |ending: &Ending| Search::new("none").caught(ending.hands, ending.leader);
    let stands = Some(Ending::random(rng)).filter(|ending| !is_caught(ending))?;
    Some([stands, repeat_with(|| stands.changed(rng)).take(20).find(is_caught)?])
}

/// More endings that defeat the `shortcut`, each a step from an earlier one, of at `most` cards
/// a hand. The two longest sizes so far share the steps equally, so that the few long endings
/// are not crowded out.
fn walk(start: Ending, most: usize, shortcut: &str) -> impl Iterator<Item = Ending> {
    let (mut rng, mut seen) = (ChaCha8Rng::seed_from_u64(1), HashSet::new());
    let mut by_size = vec![Vec::new(); 11];
    by_size[start.size()].push(start);
    (0..STEPS).filter_map(move |_| {
        let rng = &mut rng;
        let longest = by_size.iter().rev().filter(|endings| !endings.is_empty()).take(2);
        let from = *longest.choose(rng)?.choose(rng)?;
        let grows = from.size() < most && rng.random();
        let next = if grows { from.longer(rng) } else { from.changed(rng) };
        (seen.insert(next) && next.defeats(shortcut)).then(|| {
            by_size[next.size()].push(next);
            next
        })
    })
}

/// A whole deal that defeats the `shortcut`, or else the size of the longest ending that does.
fn grow(starts: &[Ending], shortcut: &str) -> Result<Ending, usize> {
    let mut longest = 0;
    for ending in starts.iter().flat_map(|&start| walk(start, 10, shortcut)) {
        longest = longest.max(ending.size());
        if longest == 10 {
            return Ok(ending);
        }
    }
    Err(longest)
}

fn main() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let pairs = repeat_with(|| close_pair(rng)).flatten().take(ENDINGS).collect_vec();
    let starts = |shortcut: &str| {
        let endings = pairs.iter().map(|pair| pair[usize::from(harms_defence(shortcut))]);
        endings.filter(|ending| ending.defeats(shortcut)).take(STARTS).collect_vec()
    };
    let shortcuts = plain::shortcuts().into_iter().filter(|name| !plain::is_sound(name));
    let mut all = shortcuts.map(|name| (starts(&name), name)).collect_vec();
    // The rarest first, since their deals often defeat the others too.
    all.sort_by_key(|(starts, _)| starts.len());

    let mut deals: Vec<Ending> = Vec::new();
    for (starts, shortcut) in &all {
        if deals.iter().any(|deal| deal.defeats(shortcut)) {
            continue;
        }
        let mut starts = starts.clone();
        if starts.is_empty() {
            // Where another rule for the same role fails, the choice in that role matters.
            let role = |name: &str| name.rsplit_once(':').map(|(role, _)| role.to_owned());
            let kin = all.iter().filter(|(_, other)| role(other) == role(shortcut));
            let endings = kin.flat_map(|(starts, other)| {
                starts.iter().take(OTHER_STARTS).flat_map(|&start| walk(start, 5, other))
            });
            starts.extend(endings.filter(|ending| ending.defeats(shortcut)).take(STARTS));
        }
        match grow(&starts, shortcut) {
            Ok(deal) => {
                println!("# {shortcut}\n{}", deal.text());
                deals.push(deal);
            }
            Err(longest) => {
                eprintln!("{shortcut}: no deal; the longest ending has {longest} cards a hand")
            }
        }
    }
}
