//! The hidden discard against the linear programme of the whole tree.

mod survey;
mod worth;

use itertools::Itertools;
use lomber::Progress;
use lomber::preferans::Player::{Declarer, Left, Right};
use lomber::preferans::guess::*;
use lomber::preferans::{Card, Cards, Deal};
use proptest::prelude::*;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::common::{answer, json, refusal, seeded};
use crate::twins::guess as twin;
use crate::twins::preferans as open;

const TWO_HOLES: &str = "♠789 ♣X ♦789XJ ♥7JQ";

/// A deal and the declarer's odds. The first discard is the real one.
#[derive(Clone, Debug)]
struct Ending {
    deal: Deal,
    odds: Vec<(Cards, f64)>,
}

impl Ending {
    fn hands(&self) -> [Cards; 3] {
        [self.deal.hand(Declarer) | self.odds[0].0, self.deal.hand(Left), self.deal.hand(Right)]
    }

    /// The game after `played`, if he drew the discard `at`.
    fn game(&self, at: usize, played: &[Card]) -> GuessGame {
        let ([hand, left, right], discard) = (self.hands(), self.odds[at].0);
        let deal = Deal::new([hand - discard, left, right], self.deal.leader()).unwrap();
        let mut game = GuessGame::new(&deal, discard, &self.odds).unwrap();
        played.iter().try_for_each(|&card| game.play(card).map(drop)).unwrap();
        game
    }
}

fn pairs(cards: Cards) -> impl Iterator<Item = Cards> {
    cards.iter().combinations(2).map(Cards::from_iter)
}

/// An ending in which the defenders have several plans, as few random ones do.
fn ending(seed: u64, size: usize, most: usize) -> Ending {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    loop {
        let deal = open::random_deal(rng, size, open::LOW);
        let real = Cards::from_iter(deal.out_of_play().iter().sample(rng, 2));
        let others = pairs(deal.hand(Declarer) | real).filter(|&two| two != real);
        let count = rng.random_range(1..most);
        let list = [vec![real], others.sample(rng, count)].concat();
        let odds = list.into_iter().map(|two| (two, rng.random_range(1..=4).into())).collect();
        let ending = Ending { deal, odds };
        if hidden_discard(&deal, real, &[]).unwrap() == HiddenDiscard::Guess
            && ending.game(0, &[]).choice().unwrap().plans.len() > 1
        {
            return ending;
        }
    }
}

fn endings(sizes: std::ops::RangeInclusive<usize>, most: usize) -> impl Strategy<Value = Ending> {
    (any::<u64>().no_shrink(), sizes).prop_map(move |(seed, size)| ending(seed, size, most))
}

fn close(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-7
}

/// The chance that it stands with the discard `at`, if he knows how the defenders draw their lots.
fn against_the_defenders(ending: &Ending, at: usize, played: &[Card]) -> f64 {
    let mut game = ending.game(at, played);
    let (cards, play) = (game.cards().unwrap(), game.position());
    let after = |card: Card| against_the_defenders(ending, at, &[played, &[card]].concat());
    match play.turn() {
        _ if cards.is_empty() => f64::from(play.taken(Declarer) == 0),
        Declarer => cards.iter().map(|one| after(one.card)).fold(0.0, f64::max),
        _ => cards
            .iter()
            .filter(|one| one.chance > 0.0)
            .map(|one| one.chance * after(one.card))
            .sum(),
    }
}

/// The weight of the `drawn` discards that stands, if the defenders know how he draws his lots.
fn against_the_declarer(ending: &Ending, drawn: &[(usize, f64)], played: &[Card]) -> f64 {
    let mut game = ending.game(drawn[0].0, played);
    let (cards, play) = (game.cards().unwrap(), game.position());
    let after =
        |card, drawn: &[_]| against_the_declarer(ending, drawn, &[played, &[card]].concat());
    if cards.is_empty() {
        return f64::from(play.taken(Declarer) == 0) * drawn.iter().map(|one| one.1).sum::<f64>();
    }
    if play.turn() != Declarer {
        return cards.iter().map(|one| after(one.card, drawn)).fold(f64::INFINITY, f64::min);
    }
    let by_card = drawn.iter().flat_map(|&(at, weight)| {
        let cards = ending.game(at, played).cards().unwrap().into_iter();
        cards.filter(|one| one.chance > 0.0).map(move |one| (one.card, (at, weight * one.chance)))
    });
    by_card.into_group_map().into_iter().map(|(card, drawn)| after(card, &drawn)).sum()
}

fn assert_both_sides_get_the_value(ending: &Ending) {
    let total: f64 = ending.odds.iter().map(|odds| odds.1).sum();
    let drawn = ending.odds.iter().map(|odds| odds.1 / total).enumerate().collect_vec();
    let most = drawn.iter().map(|&(at, chance)| chance * against_the_defenders(ending, at, &[]));
    let (least, most) = (against_the_declarer(ending, &drawn, &[]), most.sum());
    let stands = ending.game(0, &[]).stands().unwrap();
    assert!(close(least, stands) && close(most, stands), "{least} {stands} {most}");
}

/// At the start, and after each of some random cards.
fn assert_the_chance_is_the_twins(ending: &Ending, seed: u64) {
    let (mut game, mut played) = (ending.game(0, &[]), Vec::new());
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    for _ in 0..rng.random_range(1..=6) {
        let slow =
            twin::in_one(twin::CHANCE, ending.hands(), ending.deal.leader(), &ending.odds, &played);
        assert!(close(game.stands().unwrap(), slow), "{slow} after {played:?}");
        played.push(game.position().legal().iter().choose(rng).unwrap());
        game.play(played[played.len() - 1]).unwrap();
    }
}

fn assert_the_odds_are_the_twins(ending: &Ending, weighted: bool) {
    let [hand, left, right] = ending.hands();
    let lefts = (left | right).iter().combinations(left.len()).map(Cards::from_iter);
    let layouts = lefts.map(|own| [hand, own, (left | right) - own]).collect_vec();
    let (list, weights): (Vec<Cards>, Vec<f64>) = ending.odds.iter().copied().unzip();
    let among =
        if weighted { Among::Weighted(ending.odds.clone()) } else { Among::These(list.clone()) };
    let odds = guess_odds_in(&ending.deal, list[0], &among, &Progress::new()).unwrap();

    let slow = twin::in_all(
        twin::CHANCE,
        &layouts,
        ending.deal.leader(),
        &list,
        weighted.then_some(&weights),
    );
    assert!((odds.made - slow).abs() < 1e-5, "{odds:?}, not {slow}");
    assert_eq!(odds.at_most, odds.made);
    assert!(close(odds.draws.iter().map(|draw| draw.chance).sum(), 1.0));
    assert!(weighted || odds.made >= odds.known[0].made as f64);
    if let Some(Division { stands, draw, guess, caught, .. }) = odds.division {
        assert_eq!(stands + draw + guess + caught, odds.layouts);
        assert!((stands as f64..=(odds.layouts - caught) as f64).contains(&odds.made));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_chance_is_that_of_the_whole_tree(ending in endings(2..=3, 10), seed: u64) {
        assert_the_chance_is_the_twins(&ending, seed);
    }

    #[test]
    fn the_odds_are_those_of_the_whole_tree(ending in endings(2..=2, 6), weighted: bool) {
        assert_the_odds_are_the_twins(&ending, weighted);
    }
}

/// The twin's programme grows so fast that few of the endings can be of four tricks.
#[test]
#[ignore = "takes minutes"]
fn ten_thousand_endings_are_those_of_the_whole_tree() {
    (0..10_000_u64).into_par_iter().for_each(|seed| match seed % 40 {
        0 => assert_the_chance_is_the_twins(&ending(seed, 4, 4), seed),
        1..=10 => assert_the_odds_are_the_twins(&ending(seed, 2, 6), seed % 2 == 0),
        _ => assert_the_chance_is_the_twins(&ending(seed, 3, 10), seed),
    });
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_single_discard_makes_what_it_does_when_known(ending in endings(4..=6, 2)) {
        let among = Among::Weighted(vec![ending.odds[0]]);
        let odds = guess_odds_in(&ending.deal, ending.odds[0].0, &among, &Progress::new()).unwrap();
        prop_assert_eq!(odds.made, odds.known[0].made as f64);
    }

    /// Too long for the twin, so the count with its bounds is held to the search of each layout.
    #[test]
    fn the_best_odds_make_what_their_layouts_add_up_to(ending in endings(4..=4, 12)) {
        let [hand, left, right] = ending.hands();
        let (real, leader) = (ending.odds[0].0, [Left, Right][ending.odds.len() % 2]);
        let deal = |own| Deal::new([hand - real, own, (left | right) - own], leader).unwrap();
        let count = |among| guess_odds_in(&deal(left), real, &among, &Progress::new()).unwrap();
        let best = count(Among::These(ending.odds.iter().map(|odds| odds.0).collect()));
        let odds = best.draws.iter().map(|draw| (draw.discard, draw.chance)).collect_vec();
        let lefts = (left | right).iter().combinations(left.len()).map(Cards::from_iter);
        let each = lefts.map(|own| GuessGame::new(&deal(own), real, &odds).unwrap().stands().unwrap());
        prop_assert!((each.sum::<f64>() - best.made).abs() < 1e-5);
        prop_assert!(count(Among::Weighted(ending.odds.clone())).made <= best.made);
    }

    #[test]
    fn each_side_plays_so_as_to_get_the_value(ending in endings(2..=3, 5)) {
        assert_both_sides_get_the_value(&ending);
    }

    #[test]
    fn the_choice_comes_where_no_card_keeps_every_plan(ending in endings(3..=6, 8)) {
        let choice = ending.game(0, &[]).choice().unwrap();
        let Some(before) = choice.before else { return Ok(()) };
        prop_assert_ne!(ending.game(0, &before).position().turn(), Declarer);
        let kept_by_all = choice.plans.iter().fold(Cards::PACK, |all, plan| all & plan.cards);
        prop_assert_eq!(kept_by_all, Cards::NONE);
        prop_assert!(choice.plans[0].best);
    }
}

fn cards(text: &str) -> Cards {
    text.parse().unwrap()
}

#[test]
fn a_bad_guess_is_not_a_mistake() {
    let odds = vec![(cards("8♣ A♥"), 1.0), (cards("8♠ A♥"), 1.0)];
    let deal = "8♠ 7♦ 7♥\n7♠ 7♣ 9♦\nA♦ K♦ Q♦\n2".parse().unwrap();
    let judged = Ending { deal, odds }.game(0, &[]).cards().unwrap();
    assert_eq!(
        judged.iter().map(|one| (one.chance, one.judgement)).collect_vec(),
        [(0.5, Judgement::GoodGuess), (0.5, Judgement::BadGuess), (0.0, Judgement::Mistake)]
    );
}

#[test]
fn a_coin_between_two_discards_more_than_doubles_the_chance() {
    let args = [
        "pref",
        "guess",
        "--chance",
        "--hand",
        TWO_HOLES,
        "--lead",
        "2",
        "--among",
        "X♣ Q♥; J♥ Q♥",
    ];
    let odds = json(&args, "");
    assert_eq!((odds["layouts"].as_u64(), odds["made"].as_f64()), (Some(184_756), Some(96_232.5)));
    assert_eq!(odds["draws"][0]["chance"], 0.5);
}

#[test]
fn weights_are_read_as_people_write_them() {
    let sure = "♠789X ♣789A ♦78 ♥7K";
    for among in ["A♣ K♥=1; X♠ K♥=3;", "Тт Кч = 0,25\n10п Кч = 3/4", "AC KH=25%; 10S KH=75 %"]
    {
        let report = answer(
            &["pref", "guess", "--chance", "--hand", sure, "--lead", "2", "--among", among],
            "",
        );
        assert!(report.contains("3 times in 4 put away 10♠ K♥."), "{report}");
    }
}

#[test]
fn a_doubtful_list_is_refused_with_its_cause() {
    for (among, cause) in [
        ("", "expected 1 to 32 discards"),
        ("X♣ Q♥ J♥", "has 3; put `;`"),
        ("X♣ A♥", "A♥ is not the declarer's"),
        ("X♣ Q♥; Q♥ X♣", "listed twice"),
        ("X♣ Q♥=1; J♥ Q♥", "J♥ Q♥ has no weight"),
        ("X♣ Q♥=1, J♥ Q♥=3", "expected a weight"),
        ("X♣ Q♥=25%; J♥ Q♥=0.75", "percentages"),
        ("X♣ Q♥=0", "positive"),
        ("X♣ Q♥=1/0", "positive"),
        ("X♣ Q♥=NaN", "positive"),
    ] {
        let why =
            refusal(&["pref", "guess", "--hand", TWO_HOLES, "--lead", "2", "--among", among], "");
        assert!(why.contains("--among") && why.contains(cause), "{why}");
    }
    assert!(refusal(&["pref", "guess", "--hand", "7♠", "--lead", "2"], "").contains("--hand"));
}

#[test]
fn a_cancelled_count_stops() {
    let progress = Progress::new();
    progress.cancel();
    let stopped = guess_odds(cards(TWO_HOLES), Left, &Among::Top, &progress);
    assert_eq!(stopped, Err(lomber::Cancelled.into()));
}

/// The real discard and the others of top cards, at even odds.
#[test]
fn a_full_deal_can_have_a_plan_that_draws_lots() {
    let deal = "♠78 ♣79Q ♦78 ♥78X\n♠XJQ ♣8JKA ♦9 ♥JQ\n♠9KA ♣X ♦XJQK ♥KA\n1".parse().unwrap();
    let (real, hand) = (cards("A♦ 9♥"), cards("♠78 ♣79Q ♦78A ♥789X"));
    let is_top = |two: &Cards| {
        two.iter().all(|card| (hand - *two).in_suit(card.suit()).iter().all(|kept| kept < card))
    };
    let odds = pairs(hand).filter(is_top).map(|two| (two, 1.0)).collect_vec();
    let plans = GuessGame::new(&deal, real, &odds).unwrap().choice().unwrap().plans;
    assert!(plans.iter().any(|plan| plan.catches.iter().any(|chance| chance.fract() != 0.0)));
}

/// One draw in six throws 8♠ and keeps the queen.
#[test]
fn a_lower_discard_can_raise_the_chance() {
    let (deal, real) = ("♠8 ♣89 ♥7\n♠J ♣7 ♦7 ♥Q\n♠7 ♥XJA\n3".parse().unwrap(), cards("Q♠ 8♦"));
    let every = Among::These(pairs(cards("♠8Q ♣89 ♦8 ♥7")).collect());
    let made = |among| guess_odds_in(&deal, real, &among, &Progress::new()).unwrap().made;
    assert_eq!([Among::Top, every].map(made), [5.666667, 5.833333]);
}
