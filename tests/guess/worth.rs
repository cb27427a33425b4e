//! The guess in whists against its twins, and its estimates against exact counts.

use lomber::preferans::{Contract, Outlook, Play, Player, trick_odds};

use super::*;
use crate::twins::guess_pair;

/// As the twin counts: a made misère is 11, and is worth one price.
const TWIN_ZERO: f64 = 10.0;

/// In whists there can be a guess even where he is always caught.
fn any_ending(seed: u64, size: usize, count: usize) -> Ending {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let deal = open::random_deal(rng, size, open::LOW);
    let real = Cards::from_iter(deal.out_of_play().iter().sample(rng, 2));
    let others = pairs(deal.hand(Declarer) | real).filter(|&two| two != real);
    let list = [vec![real], others.sample(rng, count - 1)].concat();
    let odds = list.into_iter().map(|two| (two, rng.random_range(1..=4).into())).collect();
    Ending { deal, odds }
}

/// Half of them are guesses for the first trick.
fn mixed_ending(seed: u64, size: usize, count: usize) -> Ending {
    if seed.is_multiple_of(2) { ending(seed, size, count) } else { any_ending(seed, size, count) }
}

/// At the start, and after each of some random cards.
fn assert_the_whists_are_the_twins(ending: &Ending, seed: u64) {
    let (mut game, mut played) = (ending.game(0, &[]), Vec::new());
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    for _ in 0..rng.random_range(1..=6) {
        let (hands, leader) = (ending.hands(), ending.deal.leader());
        let slow = twin::in_one(twin::SCORE, hands, leader, &ending.odds, &played) - TWIN_ZERO;
        let fast = game.whists(1.0).unwrap();
        assert!((fast - slow).abs() < 1e-5, "{fast}, not {slow}, after {played:?} in {ending:?}");
        played.push(game.position().legal().iter().choose(rng).unwrap());
        game.play(played[played.len() - 1]).unwrap();
    }
}

fn assert_a_pair_is_the_twins(ending: &Ending) {
    let [hand, left, right] = ending.hands();
    let [(a, _), (b, _)] = ending.odds[..] else { panic!("not a pair") };
    let deal = |two| Deal::new([hand - two, left, right], ending.deal.leader()).unwrap();
    let worlds = [a, b].map(|two| Some(Play::new(deal(two), Contract::Misere)));
    let plans = guess_pair::plans(worlds, &mut Default::default());
    for share in [0.1, 0.3, 0.5, 0.7, 0.9] {
        let loss = plans.iter().map(|[x, y]| share * x + (1.0 - share) * y).fold(0.0, f64::max);
        let game = GuessGame::new(&deal(a), a, &[(a, share), (b, 1.0 - share)]).unwrap();
        assert!(close(game.whists(1.0).unwrap(), 1.0 - loss), "{plans:?} in {ending:?}");
    }
}

fn query(ending: &Ending, leader: Player, among: Among, within: f64) -> WorthQuery {
    let [hand, left, right] = ending.hands();
    let mut query = WorthQuery::ending(hand, left | right, leader);
    (query.among, query.price, query.within) = (among, 1.0, within);
    query
}

fn worth(query: &WorthQuery) -> GuessWorth {
    guess_worth(query, None, &Progress::new()).unwrap()
}

fn layouts(ending: &Ending) -> Vec<[Cards; 3]> {
    let [hand, left, right] = ending.hands();
    let lefts = (left | right).iter().combinations(left.len()).map(Cards::from_iter);
    lefts.map(|own| [hand, own, (left | right) - own]).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_whists_are_those_of_the_whole_tree(seed: u64, size in 2..=3_usize, count in 2..=6_usize) {
        assert_the_whists_are_the_twins(&mixed_ending(seed, size, count), seed);
    }

    #[test]
    fn two_discards_are_worth_what_every_card_shows(seed: u64, size in 4..=5_usize) {
        assert_a_pair_is_the_twins(&mixed_ending(seed, size, 2));
    }

    #[test]
    fn the_lot_is_that_of_the_whole_tree(seed: u64, count in 2..=5_usize, weighted: bool) {
        let ending = mixed_ending(seed, 2, count);
        let (list, weights): (Vec<Cards>, Vec<f64>) = ending.odds.iter().copied().unzip();
        let among =
            if weighted { Among::Weighted(ending.odds.clone()) } else { Among::These(list.clone()) };
        let (leader, layouts) = (ending.deal.leader(), layouts(&ending));
        let found = worth(&query(&ending, leader, among, 0.0));
        let slow = twin::in_all(twin::SCORE, &layouts, leader, &list, weighted.then_some(&weights));
        let slow = slow / layouts.len() as f64 - TWIN_ZERO;
        prop_assert!((found.whists - slow).abs() < 1e-5, "{found:?}, not {slow}");
        prop_assert!(close(found.draws.iter().map(|draw| draw.chance).sum(), 1.0));
        prop_assert_eq!(found.margin, 0.0);
    }
}

#[test]
#[ignore = "takes minutes"]
fn thousands_of_endings_in_whists_are_the_twins() {
    (0..3000_u64).into_par_iter().for_each(|seed| match seed % 15 {
        0 => assert_a_pair_is_the_twins(&mixed_ending(seed, 6, 2)),
        1..=7 => assert_a_pair_is_the_twins(&mixed_ending(seed, 5, 2)),
        _ => assert_the_whists_are_the_twins(&mixed_ending(seed, 3, 6), seed),
    });
}

/// One search serves all the layouts, so this also holds its tables to a fresh search of each.
#[test]
fn a_margin_holds_and_no_margin_is_the_sum_of_the_layouts() {
    let held = (0..20).filter(|&seed| {
        let ending = ending(seed, 6, 2);
        let at =
            |within| worth(&query(&ending, Left, Among::Weighted(ending.odds.clone()), within));
        let (rough, exact) = (at(0.3), at(0.0));
        if seed == 0 {
            let (real, layouts) = (ending.odds[0].0, layouts(&ending));
            let each = layouts.iter().map(|&[hand, left, right]| {
                let deal = Deal::new([hand - real, left, right], Left).unwrap();
                GuessGame::new(&deal, real, &ending.odds).unwrap().whists(1.0).unwrap()
            });
            assert!(close(each.sum::<f64>() / layouts.len() as f64, exact.whists));
        }
        assert!(rough.margin > 0.0 && rough.margin <= 0.3);
        (rough.whists - exact.whists).abs() <= rough.margin
    });
    assert!(held.count() >= 18);
}

#[test]
fn a_coin_that_doubles_the_chance_can_lose_whists() {
    let args = ["pref", "guess", "--hand", TWO_HOLES, "--lead", "2", "--within", "6", "--among"];
    let worth = |among| json(&[&args[..], &[among]].concat(), "")["worth"].clone();
    let (best, coin) = (worth("X♣ Q♥; J♥ Q♥"), worth("X♣ Q♥=1; J♥ Q♥=1"));
    assert_eq!(best["draws"][0]["chance"], 1.0);
    assert!(coin["gain"].as_f64().unwrap() < -40.0, "{coin}");
    assert!(coin["known"][1]["run"].as_f64().unwrap() > 0.7, "{coin}");

    let deal = "♠789 ♦789XJ ♥7J\n♠XJQKA ♣789JQ\n♣KA ♦QKA ♥89XKA\n2".parse().unwrap();
    let exact = trick_odds(&Outlook::of(&deal, false), Contract::Misere, &Progress::new()).unwrap();
    let made = exact.tricks[0] as f64 / exact.layouts() as f64;
    let miss = best["whists"].as_f64().unwrap() - 200.0 / 3.0 * (made - exact.average());
    assert!(miss.abs() <= best["margin"].as_f64().unwrap(), "{best}");
}

#[test]
fn a_deal_is_priced_by_the_convention() {
    let args = ["pref", "solve", "--hidden-discard", "--among", "8♣ A♥=1; 8♠ A♥=3"];
    let args = [&args[..], &["--scoring", "leningrad", "--players", "4"]].concat();
    assert_eq!(json(&args, "8♠ 7♦\n7♠ 7♣\nA♦ K♦\n2")["whists"], 150.0 * (0.25 - 0.75));
}

#[test]
fn a_sure_misere_has_no_margin() {
    let report = answer(&["pref", "guess", "--hand", "♠789X ♣789 ♦78K ♥7A", "--lead", "1"], "");
    assert!(report.starts_with("Keep to one discard: it is worth +66.67 whists,"), "{report}");
}

#[test]
fn a_bad_margin_is_refused() {
    let why = refusal(&["pref", "guess", "--hand", TWO_HOLES, "--lead", "2", "--within", "-1"], "");
    assert!(why.contains("--within"), "{why}");
}

#[test]
fn plans_with_one_card_are_told_apart_in_laskers_misere() {
    let deal = "♠789 ♣789J ♦89 ♥8\n♠Q ♣QK ♦XJQK ♥9XJ\n♠XJKA ♣XA ♦7A ♥7A\n3";
    let report = answer(&["pref", "solve", "--hidden-discard"], deal);
    assert!(report.contains("7♦  catches 9♠ K♥; Q♥ K♥"), "{report}");
    assert!(report.contains("7♦  catches 9♠ 9♦; Q♥ K♥"), "{report}");
}

#[test]
fn the_real_discard_comes_first_in_de_gaulles_misere() {
    let deal = "♠89 ♣89 ♦7XJ ♥789\n♠7J ♣7XJQ ♦8Q ♥XJ\n♠QKA ♣KA ♦9KA ♥QK\n3";
    let report = answer(&["pref", "solve", "--hidden-discard"], deal);
    let lines = report.lines().collect_vec();
    assert!(lines[1].starts_with("With the real discard, 10♠ A♥, all depends"), "{report}");
    assert!(lines[2].contains("never draw that discard"), "{report}");
}
