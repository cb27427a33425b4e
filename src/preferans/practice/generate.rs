//! Deals at random until one makes a problem of the kind and the grade.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::open::Solvers;
use super::problem::{Grade, Kind, Problem};
use crate::preferans::{Bid, Cards, Contract, Deal, Declaration, Player, Suit, natural};
use crate::{Cancelled, Progress};

/// The most `natural::danger` with which a player might still declare a misère.
const MOST_DANGER: i32 = 4;

impl Problem {
    /// The problem of this seed. A later release may give another, so keep the problem's name.
    ///
    /// A *trap* is a turn at which the natural card fails and at most half of the cards succeed.
    /// The grades have one trap, two, and three or more. A discard is graded by how many of the 66
    /// succeed: up to 15, up to 5, or just one; the natural one never does.
    pub fn generate(
        kind: Kind,
        grade: Grade,
        seed: u64,
        progress: &Progress,
    ) -> Result<Problem, Cancelled> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(3 * kind as u64 + grade as u64);
        let is_misere = kind != Kind::Make && (kind != Kind::Discard || random.random());
        let mut solvers = Solvers::default();
        progress.start(0);
        loop {
            progress.advance(1)?;
            let problem = if is_misere {
                misere(kind, &mut random)
            } else {
                contract(kind, &mut random, &mut solvers)
            };
            if let Some(problem) =
                problem.filter(|problem| problem.grade(&mut solvers) == Some(grade))
            {
                return Ok(problem);
            }
        }
    }

    fn grade(&self, solvers: &mut Solvers) -> Option<Grade> {
        if self.kind == Kind::Discard {
            let discards = natural::discards(self.twelve(), self.declared.contract());
            let mut made =
                discards.iter().map(|&two| self.is_made(solvers.tricks(self.start_with(two))));
            if made.next()? {
                return None;
            }
            return match made.filter(|&made| made).take(16).count() {
                1 => Some(Grade::Hard),
                2..=5 => Some(Grade::Medium),
                6..=15 => Some(Grade::Easy),
                _ => None,
            };
        }
        let mut traps: usize = 0;
        let attempt = self.play(solvers, |play, right| {
            let fails = !right.contains(natural::card(play, play.legal())?);
            traps += usize::from(fails && 2 * right.len() <= play.legal().len());
            natural::card(play, right)
        });
        attempt.ok()?;
        Some(Grade::ALL[traps.checked_sub(1)?.min(2)])
    }
}

/// A misère that a player might declare, with a hole in it.
fn misere(kind: Kind, random: &mut ChaCha8Rng) -> Option<Problem> {
    // Low cards are dealt to him more often, or few hands in a hundred would do.
    let mut pack = Vec::from_iter(Cards::PACK.iter());
    pack.sort_by_cached_key(|card| random.random_range(0..160) + 16 * card.rank() as u32);
    let twelve = Cards::from_iter(pack.drain(..12));
    let discards = natural::discards(twelve, Contract::Misere);
    let danger = |discard: Cards| natural::danger(twelve - discard, !twelve);
    if !(1..=MOST_DANGER).contains(&danger(discards[0])) {
        return None;
    }
    let mut candidates = Vec::new();
    if kind == Kind::Hidden {
        // Each must leave him another hole, or the defenders would have nothing to guess.
        let holes = |discard: Cards| {
            Suit::ALL.map(|suit| natural::danger((twelve - discard).in_suit(suit), !twelve) > 0)
        };
        for &discard in discards.iter().take_while(|&&discard| danger(discard) <= MOST_DANGER + 1) {
            let covers = |other: &Cards| {
                holes(*other).iter().zip(holes(discard)).all(|(&theirs, ours)| ours || !theirs)
            };
            if candidates.len() < 3 && !candidates.iter().any(covers) {
                candidates.push(discard);
            }
        }
        candidates.get(1)?;
    }
    let discard = *candidates.choose(random).unwrap_or(&discards[0]);
    let deal = deal(twelve - discard, !twelve, random);
    Some(Problem { kind, deal, declared: Declaration::Contract(Contract::Misere), candidates })
}

/// A hand with a trump suit, and the highest contract that it can make in this layout.
fn contract(kind: Kind, random: &mut ChaCha8Rng, solvers: &mut Solvers) -> Option<Problem> {
    let mut pack = Vec::from_iter(Cards::PACK.iter());
    pack.sort_by_cached_key(|card| random.random_range(0..160) + 8 * (7 - card.rank() as u32));
    let twelve = Cards::from_iter(pack.drain(..12));
    let longest = Suit::ALL.into_iter().max_by_key(|&suit| {
        (twelve.in_suit(suit).len(), twelve.in_suit(suit).0 >> (8 * suit as u32))
    })?;
    let strain = if twelve.in_suit(longest).len() < 4 {
        Contract::NoTrumps
    } else {
        Contract::Trumps(longest)
    };
    let discards = natural::discards(twelve, strain);
    let deal = deal(twelve - discards[0], !twelve, random);
    let mut problem =
        Problem { kind, deal, declared: Declaration::Contract(strain), candidates: Vec::new() };
    // A better discard than the natural one is to bring one more trick.
    let level = solvers.tricks(problem.start()) + u8::from(kind == Kind::Discard);
    problem.declared = Declaration::Bid(Bid::new(level, strain)?);
    Some(problem)
}

fn deal(hand: Cards, theirs: Cards, random: &mut ChaCha8Rng) -> Deal {
    let mut cards = Vec::from_iter(theirs.iter());
    cards.shuffle(random);
    let left = Cards::from_iter(cards.drain(..10));
    Deal {
        hands: [hand, left, theirs - left],
        leader: Player::ALL[random.random_range(0..3u8) as usize],
    }
}
