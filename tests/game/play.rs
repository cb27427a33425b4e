//! The routes that the page plays through.

use lomber::Progress;
use lomber::api::{Refusal, Request};
use lomber::messages::Language;
use lomber::preferans::Cards;
use lomber::preferans::game::{Game, Hand, Move, Phase};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{game, positions};

fn ask(route: &str, fields: Value) -> Result<Value, Refusal> {
    Request::read(route, fields)?.answer(&Progress::new())
}

fn stored(game: &Game) -> Value {
    ask("pref/record", json!({ "text": game.record(Language::English) })).unwrap()
}

fn scene(deal: &Value) -> Value {
    ask("pref/play", json!({ "deal": deal })).unwrap()
}

fn after(game: &Game, made: Move) -> Game {
    let mut game = game.clone();
    game.play(made).unwrap();
    game
}

/// The results of the deal if it may be ended now.
fn claimed(game: &Game) -> Option<Vec<f64>> {
    let mut deal = stored(game);
    let rest = scene(&deal)["rest"].as_array()?.clone();
    deal["moves"].as_array_mut().unwrap().extend(rest);
    serde_json::from_value(scene(&deal)["ending"]["results"].clone()).unwrap()
}

/// Whether the declarer can bring these results about whatever the others play.
fn is_forced(game: &Game, results: &[f64]) -> bool {
    let mut next = game.legal().into_iter().map(|made| is_forced(&after(game, made), results));
    match game.results() {
        Some(end) => end == results,
        None if game.table().declarer() == Some(game.table().turn()) => next.any(|is| is),
        None => next.all(|is| is),
    }
}

/// The most that a seat gets in any line of play.
fn most(game: &Game, seat: Hand) -> f64 {
    let next = game.legal().into_iter().map(|made| most(&after(game, made), seat));
    game.results().map_or_else(|| next.fold(f64::MIN, f64::max), |end| end[seat as usize])
}

#[test]
fn a_deal_ends_early_only_if_no_play_changes_its_score() {
    let mut early = 0;
    for game in (0..300).flat_map(positions) {
        let left = game.held(game.table().turn()).len();
        if game.table().phase() != Phase::Card || !(2..=4).contains(&left) {
            continue;
        }
        let Some(results) = claimed(&game) else { continue };
        let record = game.record(Language::English);
        assert!(is_forced(&game, &results), "{record}");
        if let Some(declarer) = game.table().declarer() {
            assert_eq!(most(&game, declarer), results[declarer as usize], "{record}");
        }
        early += 1;
    }
    assert!(early > 300, "{early}");
}

#[test]
fn top_cards_and_a_clean_misere_need_not_be_played() {
    let dealt = |hands: &str, lines: &str| format!("{hands}\n{lines}").parse::<Game>().unwrap();
    let tops = "First hand: ♠AKQJ7 ♣AK ♦AK ♥A
        Second hand: ♠1098 ♣QJ ♦QJ ♥KQJ
        Third hand: ♣1098 ♦10987 ♥1098";
    let calls = "Auction: 6♠ pass pass\nContract: 10♠\nWhists: whist whist";
    assert!(claimed(&dealt(tops, &format!("{calls}\nDiscard: 7♣ 7♥"))).unwrap()[0] > 0.0);
    assert_eq!(claimed(&dealt(tops, &format!("{calls}\nDiscard: 7♣ A♥"))), None);

    let low = "First hand: ♠AKQ ♣AKQ ♦AK ♥AK
        Second hand: ♠79J ♣79J ♦79 ♥79
        Third hand: ♠108 ♣108 ♦QJ10 ♥QJ10";
    let calls = "Auction: pass misère pass";
    assert!(claimed(&dealt(low, &format!("{calls}\nDiscard: 8♦ 8♥"))).unwrap()[1] > 0.0);
    assert_eq!(claimed(&dealt(low, &format!("{calls}\nDiscard: 7♠ 7♣"))), None);
}

#[test]
fn a_scene_has_no_card_that_its_seat_cannot_see() {
    for game in (0..25).flat_map(positions).filter(|game| game.results().is_none()) {
        let mut deal = stored(&game);
        for seat in Hand::ALL {
            deal["seat"] = seat.number().into();
            let (mut scene, view) = (scene(&deal), game.view(seat));
            let legal = Vec::from_iter(view.legal().iter().map(Move::to_string));
            assert_eq!(scene["legal"].take(), json!(legal));
            // Bids are written like cards, and the last two are moves that are about to be seen.
            for field in ["calls", "contract", "hold", "forced", "rest"] {
                scene[field].take();
            }
            (0..3).for_each(|at| drop(scene["seats"][at]["call"].take()));
            let played = view.moves().iter().filter_map(|made| match *made {
                Move::Card(card) => Some(Cards::from(card)),
                Move::Discard(cards) => Some(cards),
                _ => None,
            });
            let seen = Hand::ALL.into_iter().filter_map(|seat| view.held(seat)).chain(played);
            let seen = seen.fold(Cards::from_iter(view.table().talon()), |all, cards| all | cards);
            let text = scene.to_string();
            let shown = Cards::PACK.iter().filter(|card| text.contains(&format!("\"{card:#}\"")));
            assert_eq!(Cards::from_iter(shown), seen, "{text}");
        }
    }
}

#[test]
fn a_pulka_of_random_moves_sums_its_deals_and_passes_the_deal_on() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (lang, rules) in [
        ("en", json!({ "pool": 4, "all_pass": "1-2-3", "exit": "6-7", "without_three": true })),
        ("ru", json!({ "pool": 4, "scoring": "rostov", "talon_premium": true, "aid": true })),
    ] {
        let mut pulka = json!({ "rules": rules, "seed": 7, "deals": [], "lang": lang });
        let (mut sums, mut seats) = ([0.0; 3], Vec::new());
        let score = loop {
            let sheet = ask("pref/pulka", pulka.clone()).unwrap();
            let mut deal = sheet["next"].clone();
            if deal.is_null() {
                break sheet["score"].clone();
            }
            let shown = ask("pref/play", json!({ "deal": deal, "open": true })).unwrap();
            let mut game: Game = shown["whole"]["record"].as_str().unwrap().parse().unwrap();
            while let Some(&made) =
                game.legal().chunks(2).next().and_then(|it| it.choose(&mut random))
            {
                game.play(made).unwrap();
            }
            let seat = deal["seat"].as_u64().unwrap() as usize - 1;
            (0..3).for_each(|place| sums[place] += game.results().unwrap()[(seat + place) % 3]);
            seats.push(seat);
            deal["moves"] = json!(game.moves());
            pulka["deals"].as_array_mut().unwrap().push(deal);
        };
        assert_eq!(score["pool_left"], 0);
        for (result, sum) in score["results"].as_array().unwrap().iter().zip(sums) {
            assert!((result.as_f64().unwrap() - sum).abs() < 1e-6, "{score} {sums:?}");
        }
        assert!(seats.len() > 2 && seats.windows(2).all(|two| (two[1] + 1) % 3 == two[0]));
    }
}

#[test]
fn the_code_of_a_deal_stays_and_a_damaged_deal_is_refused() {
    let deal = stored(&game("Auction: 6♠ pass pass\nDiscard: 7♥ 8♥\nContract: 7♠"));
    let moves = ["6S", "pass", "pass", "7H 8H", "7S"];
    let rules = json!({ "scoring": "sochi" });
    assert_eq!(
        deal,
        json!({ "cards": "09a63219605ab0444", "seat": 1, "rules": rules, "moves": moves })
    );
    for (field, value) in [
        ("cards", json!("9a63219605ab0444")),
        ("cards", json!("00000000000000000")),
        ("cards", json!("я")),
        ("seat", json!(4)),
        ("moves", json!(["6S", "whist"])),
    ] {
        let mut damaged = deal.clone();
        damaged[field] = value;
        let refusal = ask("pref/play", json!({ "deal": damaged })).unwrap_err();
        assert_eq!(json!(refusal)["field"], field);
    }
    let unfinished = json!({ "rules": rules, "seed": 1, "deals": [deal, deal] });
    assert_eq!(json!(ask("pref/pulka", unfinished).unwrap_err())["code"], "unfinished");
}
