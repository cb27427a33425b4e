//! Each Preferans solver against its slow twin.

use std::cell::RefCell;

use itertools::Itertools;
use lomber::preferans::Player::{Declarer, Left, Right};
use lomber::preferans::*;
use lomber::{Cancelled, Progress};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use twin::{ANY, LOW, STRONG, Twin, random_deal};

use crate::common::seeded;
use crate::twins::preferans as twin;

fn deals(sizes: std::ops::RangeInclusive<usize>, slope: f64) -> impl Strategy<Value = Deal> {
    (sizes, any::<u64>()).prop_map(move |(size, seed)| {
        random_deal(&mut ChaCha8Rng::seed_from_u64(seed), size, slope)
    })
}

fn games(sizes: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = (Deal, Contract)> {
    let contracts = prop_oneof![
        Just(Contract::NoTrumps),
        prop::sample::select(&Suit::ALL).prop_map(Contract::Trumps)
    ];
    prop_oneof![
        (deals(sizes.clone(), LOW), Just(Contract::Misere)),
        (deals(sizes.clone(), ANY), Just(Contract::Misere)),
        (deals(sizes.clone(), ANY), contracts.clone()),
        (deals(sizes, STRONG), contracts),
    ]
}

/// Every way to share the defenders' cards.
fn layouts(deal: &Deal) -> Vec<Deal> {
    let unseen = deal.hand(Left) | deal.hand(Right);
    let lefts = unseen.iter().combinations(unseen.len() / 2).map(Cards::from_iter);
    lefts
        .map(|left| Deal::new([deal.hand(Declarer), left, unseen - left], deal.leader()).unwrap())
        .collect()
}

/// The first cards among which the declarer chooses blind, or no choice at all.
fn openings(deal: &Deal, open: bool) -> Vec<Vec<Card>> {
    if deal.leader() != Declarer || open {
        vec![vec![]]
    } else {
        deal.hand(Declarer).iter().map(|card| vec![card]).collect()
    }
}

fn replay(mut play: Play, line: &[Card]) -> Play {
    line.iter().for_each(|&card| play.play(card).unwrap());
    play
}

thread_local! {
    // Kept from case to case, since what a solver remembers must never change an answer.
    static VERDICTS: RefCell<MisereSolver> = RefCell::default();
    static TRICKS: RefCell<TrickSolver> = RefCell::default();
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn verdicts_of_endings(deal in deals(1..=7, LOW)) {
        let stands = VERDICTS.with_borrow_mut(|solver| solver.stands(&deal));
        prop_assert_eq!(stands, !Twin::new(Contract::Misere).takes(&deal, &[], 1));
    }

    #[test]
    fn tricks_of_endings((deal, contract) in games(1..=7)) {
        let tricks = TRICKS.with_borrow_mut(|solver| solver.tricks(&Play::new(deal, contract)));
        prop_assert_eq!(tricks, Twin::new(contract).tricks(&deal, &[]));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn verdicts_of_full_deals(deal in deals(10..=10, LOW)) {
        prop_assert_eq!(misere_stands(&deal), !Twin::new(Contract::Misere).takes(&deal, &[], 1));
    }

    #[test]
    fn tricks_of_full_deals((deal, contract) in games(10..=10)) {
        let tricks = TRICKS.with_borrow_mut(|solver| solver.tricks(&Play::new(deal, contract)));
        prop_assert_eq!(tricks, Twin::new(contract).tricks(&deal, &[]));
    }

    #[test]
    fn a_catching_line_is_legal_and_never_lets_him_off(deal in deals(3..=10, LOW)) {
        let line = catching_line(&deal);
        prop_assert_eq!(line.is_none(), misere_stands(&deal));
        let (mut play, mut solver) = (Play::new(deal, Contract::Misere), TrickSolver::new());
        for &card in line.iter().flatten() {
            prop_assert_eq!(play.taken(Declarer), 0);
            play.play(card).unwrap();
            prop_assert!(solver.tricks(&play) > 0);
        }
        prop_assert_eq!(play.taken(Declarer), u8::from(line.is_some()));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_analysis_holds_in_the_middle_of_a_trick((deal, contract) in games(1..=6), picks in prop::collection::vec(0..60_usize, 0..3)) {
        let start = Play::new(deal, contract);
        let (mut twin, mut played, mut costs) = (Twin::new(contract), Vec::new(), Vec::new());
        for pick in picks {
            let (legal, before) = (replay(start, &played).legal(), twin.tricks(&deal, &played));
            played.extend(legal.iter().nth(pick % legal.len()));
            costs.push(before.abs_diff(twin.tricks(&deal, &played)));
        }
        let analysis = TrickSolver::new().analyse(start, &played).unwrap();
        prop_assert_eq!(analysis.tricks, twin.tricks(&deal, &played));
        prop_assert_eq!(&analysis.played, &played.iter().copied().zip(costs).collect_vec());
        let value = |card| (card, twin.tricks(&deal, &[&played[..], &[card]].concat()));
        prop_assert_eq!(&analysis.values, &analysis.position.legal().iter().map(value).collect_vec());

        let end = replay(analysis.position, &analysis.line);
        prop_assert_eq!((end.legal(), end.taken(Declarer)), (Cards::NONE, analysis.tricks));
        let again = TrickSolver::new().analyse(analysis.position, &analysis.line).unwrap();
        prop_assert!(again.played.iter().all(|&(_, cost)| cost == 0));
    }

    #[test]
    fn a_hidden_discard_is_judged_as_by_keeping_every_possible_hand(deal in deals(1..=4, LOW), picks: [usize; 2]) {
        let rest = deal.out_of_play();
        let first = rest.iter().nth(picks[0] % rest.len()).unwrap();
        let discard = Cards::from(first) | (rest - first).iter().nth(picks[1] % (rest.len() - 1)).unwrap();
        let fate = hidden_discard(&deal, discard, &[]).unwrap();
        prop_assert_eq!(fate == HiddenDiscard::Made, !Twin::new(Contract::Misere).takes(&deal, &[], 1));
        prop_assert_eq!(matches!(fate, HiddenDiscard::Caught(_)), twin::caught_unseen(&deal, discard));
        if let HiddenDiscard::Caught(line) = fate {
            prop_assert_eq!(replay(Play::new(deal, Contract::Misere), &line).taken(Declarer), 1);
            for played in 1..=line.len() {
                let rest = HiddenDiscard::Caught(line[played..].to_vec());
                prop_assert_eq!(hidden_discard(&deal, discard, &line[..played]).unwrap(), rest);
            }
        }
    }

    #[test]
    fn misere_odds_are_the_count_deal_by_deal(deal in deals(1..=5, LOW), open: bool) {
        let (mut twin, all) = (Twin::new(Contract::Misere), layouts(&deal));
        let odds = misere_odds(&Outlook::of(&deal, open), &Progress::new()).unwrap();
        let mut made = |first: &[Card]| all.iter().filter(|deal| !twin.takes(deal, first, 1)).copied().collect_vec();
        let best = openings(&deal, open).iter().map(|first| made(first).len()).max().unwrap();
        prop_assert_eq!((odds.layouts, odds.made), (all.len() as u64, best as u64));

        let standing = made(odds.first_card.as_slice());
        for suit in &odds.suits {
            for split in &suit.splits {
                let count = |deals: &[Deal]| deals.iter().filter(|deal| deal.hand(Left).in_suit(suit.suit).len() == usize::from(split.left)).count() as u64;
                prop_assert_eq!((split.layouts, split.made), (count(&all), count(&standing)));
            }
        }
        prop_assert_eq!(odds.catching.is_some(), odds.made < odds.layouts);
        prop_assert!(odds.catching.is_none_or(|deal| all.contains(&deal) && !standing.contains(&deal)));
    }

    #[test]
    fn trick_odds_are_the_count_deal_by_deal((deal, contract) in games(1..=5), open: bool) {
        let (mut twin, all) = (Twin::new(contract), layouts(&deal));
        let odds = trick_odds(&Outlook::of(&deal, open), contract, &Progress::new()).unwrap();
        let mut counts = |first: &[Card]| all.iter().map(|deal| twin.tricks(deal, first)).collect_vec();
        let chosen = counts(odds.first_card.as_slice());
        prop_assert_eq!(odds.tricks, std::array::from_fn(|tricks| chosen.iter().filter(|&&count| count == tricks as u8).count() as u64));

        let sign = if contract == Contract::Misere { -1 } else { 1 };
        let worth = |counts: &[u8]| sign * counts.iter().map(|&count| i32::from(count)).sum::<i32>();
        prop_assert_eq!(Some(worth(&chosen)), openings(&deal, open).iter().map(|first| worth(&counts(first))).max());
    }
}

#[test]
fn a_ranking_has_the_odds_of_each_discard() {
    let (twelve, progress) = ("♠789XJQ ♣78K ♦79 ♥8".parse().unwrap(), Progress::new());
    for lead in [Lead::Blind, Lead::Right] {
        let ranking = rank_discards(twelve, lead, &progress).unwrap();
        assert_eq!(ranking.iter().map(|odds| odds.discard).unique().count(), 66);
        assert!(ranking.is_sorted_by(|a, b| a.made >= b.made));
        for odds in ranking.iter().step_by(6) {
            let alone = misere_odds(
                &Outlook::new(twelve - odds.discard, odds.discard, lead).unwrap(),
                &progress,
            )
            .unwrap();
            assert_eq!((odds.made, odds.first_card), (alone.made, alone.first_card));
        }
    }
}

#[test]
fn a_bid_finds_the_best_of_all_66_discards() {
    let (ten, progress) = ("♠789XJ ♣79J ♦8 ♥8".parse().unwrap(), Progress::new());
    let bid = bid_odds(ten, Lead::Left, &progress).unwrap();
    assert_eq!((bid.talons.len(), bid.cases), (231, 231 * 184_756));
    assert_eq!(bid.by_card().iter().map(|&(_, _, made)| made).sum::<u64>(), 2 * bid.made);
    for talon in bid.talons.iter().step_by(46) {
        assert_eq!(
            talon.best.made,
            rank_discards(ten | talon.talon, Lead::Left, &progress).unwrap()[0].made
        );
    }
}

#[test]
fn cancelled_odds_give_no_figure() {
    let (hand, discard): (Cards, Cards) =
        ("♠789X ♣8 ♦789 ♥89".parse().unwrap(), "KC AC".parse().unwrap());
    let (outlook, progress) = (Outlook::new(hand, discard, Lead::Left).unwrap(), Progress::new());
    progress.cancel();
    assert_eq!(misere_odds(&outlook, &progress), Err(Cancelled));
    assert_eq!(trick_odds(&outlook, Contract::NoTrumps, &progress), Err(Cancelled));
    assert_eq!(rank_discards(hand | discard, Lead::Left, &progress), Err(Cancelled.into()));
    assert_eq!(bid_odds(hand, Lead::Left, &progress), Err(Cancelled.into()));
}

/// A change that is not meant to alter a search leaves these counts as they are.
#[test]
fn node_counts_are_a_fingerprint() {
    let mut rng = ChaCha8Rng::seed_from_u64(1374);
    let (mut verdicts, mut tricks) = (MisereSolver::new(), TrickSolver::new());
    for _ in 0..200 {
        let (low, strong) = (random_deal(&mut rng, 10, LOW), random_deal(&mut rng, 10, STRONG));
        verdicts.stands(&low);
        tricks.tricks(&Play::new(low, Contract::Misere));
        tricks.tricks(&Play::new(strong, Contract::NoTrumps));
        tricks.tricks(&Play::new(strong, Contract::Trumps(Suit::Spades)));
    }
    assert_eq!((verdicts.nodes(), tricks.nodes()), (770, 73_123));
}
