//! A family's counts against the verdict on each layout, one by one.

use itertools::{Itertools, iproduct};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashSet;

use super::candidate::{Candidate, Holding, Opening};
use super::counter::Counter;
use super::family::Family;
use super::layouts::{RUN, suit_layouts};
use super::{Lead, Outlook, Split, subsets};
use crate::preferans::misere::Classes;
use crate::preferans::natural::{pairs, top_discards};
use crate::preferans::tricks::Start;
use crate::preferans::{Cards, Contract, TrickSolver};

fn one_by_one(solver: &mut TrickSolver, candidate: &Candidate, split: &Split) -> u64 {
    let cards = |part: fn(Holding) -> u8| Cards(u32::from_le_bytes(candidate.holdings.map(part)));
    let first = cards(|holding| if let Opening::With(card) = holding.opening { card } else { 0 });
    let start = Start {
        contract: Contract::Misere,
        hand: cards(|holding| holding.own),
        spare: Cards::NONE,
        unseen: cards(|holding| holding.unseen),
        leader: candidate.leader,
        first: first.iter().next(),
    };
    let [a, b, c, d] =
        [0, 1, 2, 3].map(|suit| subsets(candidate.holdings[suit].unseen, split.left[suit]));
    let lefts = iproduct!(a, b, c, d).map(|left| Cards(u32::from_le_bytes(left.into())));
    lefts.filter(|&left| solver.takes(&start, left, 1).0).count() as u64
}

fn assert_exact(rng: &mut ChaCha8Rng, family: &Family, split: &Split) {
    let (losses, mut solver) = (Counter::new().losses(family, split), TrickSolver::new());
    for (member, lost) in family.members().zip_eq(losses).sample(rng, 3) {
        assert_eq!(lost, one_by_one(&mut solver, &member, split), "{member:?} {split:?}");
    }
}

#[test]
fn each_member_is_counted_as_if_it_were_alone() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1374);
    for lead in [Lead::Left, Lead::Right, Lead::Blind, Lead::Open].repeat(4) {
        let low = Cards::PACK.iter().filter(|card| (card.rank() as u8) < 5);
        let ten = Cards::from_iter(low.sample(rng, 10));
        let mut candidates = Vec::new();
        for twelve in pairs(!ten).into_iter().map(|talon| ten | talon) {
            for discard in top_discards(twelve) {
                let outlook = Outlook { hand: twelve - discard, unseen: !twelve, lead };
                let firsts = outlook.first_cards().into_iter();
                candidates.extend(firsts.map(|first| Candidate::new(&outlook, first).closed_up()));
            }
        }
        let families = Family::covering(&candidates);
        let members = families.iter().flat_map(Family::members).collect::<FxHashSet<_>>();
        assert!(candidates.iter().all(|candidate| members.contains(candidate)));
        for family in families.sample(rng, 3) {
            let splits = family.first().splits();
            let split = splits[rng.random_range(5..25)];
            assert_exact(rng, family, &split);
        }
    }
}

#[test]
fn a_suit_may_have_more_layouts_than_a_word_has_bits() {
    let holding = |own: u8| Holding { own, unseen: !own, opening: Opening::IfBest };
    let long = subsets(0xff, 1).map(holding).collect_vec();
    assert!(suit_layouts(&mut Classes::new(), &long, 3).len() > RUN);
    // The discard was the two top hearts.
    let hearts = Holding { unseen: 0b11_1100, ..holding(0b11) };
    let holdings = [long, vec![holding(0b10_1101)], vec![holding(0b1101)], vec![hearts]];
    let family = Family { holdings, leader: Lead::Open.player() };
    let split = Split { left: [3, 1, 5, 1], layouts: 560 };
    let rng = &mut ChaCha8Rng::seed_from_u64(1374);
    (0..5).for_each(|_| assert_exact(rng, &family, &split));
}
