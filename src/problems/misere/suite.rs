//! Deals to test with.
//!
//! A random deal is nearly always caught, and by almost any play. So these are drawn with a low
//! hand for the declarer, and kept only if the solver shows that a given slip changes the verdict.

use std::fmt;
use std::iter::repeat_with;

use itertools::Itertools;

use crate::preferans::{Card, Cards, Deal, MisereSolver, Player};
use crate::problems::{Group, Random, tests_in};
use crate::text::message;

pub(super) const EXAMPLES: &[&str] = &["\
7S 8S 9S 10S JS QS KS AS 7C 8C
9C 10C JC QC KC AC 7D 8D 9D 10D
JD QD KD AD 7H 8H 9H 10H JH QH
1
"];

// `examples/hard_deals.rs` finds these three sets, which takes too long to do for every run.

/// Deals that cost a plain search most.
const COSTLY: &str = include_str!("costly.txt");

/// Deals that are caught only at the very end, which a search cut short misses.
const LATE: &str = include_str!("late.txt");

/// Seeds of deals that only an odd defence catches: overtaking a partner by one rank, leading
/// from above the lowest of a suit, or playing a middle card. About one [`random`] deal in 200
/// needs any of these.
const RARE: [u64; 9] = [241, 692, 865, 895, 1004, 1122, 1171, 1322, 1901];

/// Deals that defeat a search which tries only some cards in some role. `examples/shortcut_deals.rs`
/// finds them, and names over each the shortcut that it was made for.
const SHORTCUTS: &str = include_str!("shortcuts.txt");

pub(super) fn groups(rng: &mut Random) -> Vec<Group> {
    let mut dealer = Dealer { rng, solver: MisereSolver::new() };
    let mut drawn = |times, draw: fn(&mut Dealer) -> [Layout; 2]| {
        repeat_with(|| draw(&mut dealer)).take(times).flatten().collect_vec()
    };
    vec![
        Group::new("examples", message!("problem-group-examples"), 5, EXAMPLES),
        Group::new(
            "who leads",
            message!("problem-group-who-leads"),
            15,
            drawn(8, |dealer| dealer.leaders()),
        ),
        Group::new(
            "order of play",
            message!("problem-group-order-of-play"),
            15,
            drawn(6, |dealer| dealer.directions()),
        ),
        Group::new(
            "first lead",
            message!("problem-group-first-lead"),
            15,
            drawn(8, |dealer| dealer.neighbours(Some(Player::Declarer))),
        ),
        Group::new(
            "one card apart",
            message!("problem-group-one-card-apart"),
            20,
            drawn(24, |dealer| dealer.neighbours(None)),
        ),
        Group::new("rare plays", message!("problem-group-rare-plays"), 5, rare_plays()),
        Group::new("costly", message!("problem-group-costly"), 20, tests_in(COSTLY)),
        Group::new("shortcuts", message!("problem-group-shortcuts"), 5, tests_in(SHORTCUTS)),
    ]
}

fn rare_plays() -> Vec<String> {
    let odd = RARE.into_iter().flat_map(|seed| pair(&mut Random::new(seed)));
    odd.map(|layout| layout.to_string()).chain(tests_in(LATE)).collect()
}

pub(super) fn random(rng: &mut Random) -> String {
    let pair = pair(rng);
    rng.pick(&pair).to_string()
}

/// A rare play, a costly deal, a late catch, hands of long suits and voids, or most often a deal
/// against a shortcut.
pub(super) fn edge_case(rng: &mut Random) -> String {
    match rng.below(6) {
        0 => {
            let pair = pair(&mut Random::new(rng.pick(&RARE)));
            rng.pick(&pair).to_string()
        }
        1 => rng.take([tests_in(COSTLY), tests_in(LATE)].concat()),
        2 => {
            let mut pack: [Card; 32] = Cards::PACK.iter().collect_array().expect("32 cards");
            pack.rotate_left(rng.below(32));
            let layout = Layout { pack, leader: rng.pick(&Player::ALL) };
            let swap = |layout: Layout, _| layout.swapped(rng.below(32), rng.below(32));
            (0..3).fold(layout, swap).to_string()
        }
        _ => rng.take(tests_in(SHORTCUTS)),
    }
}

/// Two deals that are nearly the same, most often with opposite verdicts.
fn pair(rng: &mut Random) -> [Layout; 2] {
    let mut dealer = Dealer { rng, solver: MisereSolver::new() };
    match dealer.rng.below(8) {
        0 => [dealer.plausible(); 2],
        1 => dealer.leaders(),
        2 => dealer.directions(),
        _ => dealer.neighbours(None),
    }
}

/// The pack as dealt: three hands of ten, then the discard.
#[derive(Clone, Copy)]
struct Layout {
    pack: [Card; 32],
    leader: Player,
}

impl Layout {
    fn new(cards: impl IntoIterator<Item = Card>, leader: Player) -> Option<Layout> {
        Some(Layout { pack: cards.into_iter().collect_array()?, leader })
    }

    fn swapped(mut self, one: usize, other: usize) -> Layout {
        self.pack.swap(one, other);
        self
    }

    fn sorted(mut self) -> Layout {
        self.pack.chunks_mut(10).for_each(<[Card]>::sort);
        self
    }

    /// The deal as it is to a program that plays anticlockwise.
    fn reversed(self) -> Layout {
        let leader = [Player::Declarer, Player::Right, Player::Left][self.leader as usize];
        (10..20).fold(Layout { leader, ..self }, |layout, at| layout.swapped(at, at + 10))
    }

    /// How far the deal is from whole suits dealt in order: the changes of hand along each suit
    /// first, since long runs of cards are what makes a deal easy to follow.
    fn disorder(self) -> (usize, [Card; 32], usize) {
        let hands = (0..32).sorted_by_key(|&at| self.pack[at]).map(|at| at / 10).collect_vec();
        let runs = hands.chunks(8).map(|suit| suit.iter().dedup().count()).sum();
        (runs, self.pack, self.leader as usize)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for hand in self.pack.chunks_exact(10) {
            writeln!(f, "{:#}", hand.iter().format(" "))?;
        }
        writeln!(f, "{}", self.leader.number())
    }
}

struct Dealer<'a> {
    rng: &'a mut Random,
    solver: MisereSolver,
}

impl Dealer<'_> {
    /// A deal on which one might bid misère. The statement promises no order within a hand.
    fn plausible(&mut self) -> Layout {
        let mut pack = Cards::PACK.iter().map(|card| (0, card)).collect_vec();
        self.rng.shuffle(&mut pack);
        let blur = self.rng.within(5..=12);
        for (height, card) in &mut pack {
            *height = card.rank() as usize + self.rng.below(blur);
        }
        pack.sort_by_key(|&(height, _)| height);
        self.rng.shuffle(&mut pack[..10]);
        self.rng.shuffle(&mut pack[10..]);
        let (pack, leader) = (std::array::from_fn(|at| pack[at].1), self.rng.pick(&Player::ALL));
        let layout = Layout { pack, leader };
        if self.rng.percent(70) { layout.sorted() } else { layout }
    }

    fn stands(&mut self, layout: Layout) -> bool {
        let hands =
            [0, 10, 20].map(|first| layout.pack[first..first + 10].iter().copied().collect());
        Deal::new(hands, layout.leader).is_ok_and(|deal| self.solver.stands(&deal))
    }

    /// Draws pairs until the verdicts of one differ.
    fn opposed(&mut self, pair: impl Fn(Layout, &mut Random) -> [Layout; 2]) -> [Layout; 2] {
        loop {
            let [one, other] = pair(self.plausible(), self.rng);
            if self.stands(one) != self.stands(other) {
                return [one, other];
            }
        }
    }

    fn leaders(&mut self) -> [Layout; 2] {
        let first = self.rng.pick(&Player::ALL);
        self.opposed(|layout, _| [first, first.next()].map(|leader| Layout { leader, ..layout }))
    }

    fn directions(&mut self) -> [Layout; 2] {
        self.opposed(|layout, _| [layout, layout.reversed()])
    }

    /// One hand for the declarer, which stands or falls by where one other card lies.
    fn neighbours(&mut self, leader: Option<Player>) -> [Layout; 2] {
        self.opposed(|layout, rng| {
            let layout = Layout { leader: leader.unwrap_or(layout.leader), ..layout };
            [layout, layout.swapped(rng.within(10..=19), rng.within(20..=31))]
        })
    }
}

/// A deal always has thirty cards, so simpler means less [`disorder`](Layout::disorder).
pub(super) fn simpler(input: &str) -> Vec<String> {
    let Some(layout) = read_layout(input) else { return Vec::new() };
    let leaders = Player::ALL.map(|leader| Layout { leader, ..layout });
    let plain = Player::ALL.into_iter().flat_map(|leader| Layout::new(Cards::PACK.iter(), leader));
    let swaps =
        (0..32).array_combinations().map(|[one, other]| layout.swapped(one, other).sorted());
    let near = leaders.into_iter().chain(plain).chain(swaps);
    let simpler = near.filter(|near| near.disorder() < layout.disorder());
    simpler.sorted_by_cached_key(|near| near.disorder()).map(|near| near.to_string()).collect()
}

/// Unlike a `Deal`, this keeps the order of the cards in each hand.
fn read_layout(input: &str) -> Option<Layout> {
    let deal = super::read(&mut input.into()).ok()?;
    let card = |word| Cards::PACK.iter().find(|card| format!("{card:#}") == word);
    let dealt = input.split_whitespace().filter_map(card);
    Layout::new(dealt.chain(deal.out_of_play().iter()), deal.leader())
}
