//! The engine's moves and reviews. Its strength is measured in matches, not here.

use std::time::{Duration, Instant};

use itertools::Itertools;
use lomber::Progress;
use lomber::preferans::advice::{Scoring, Whisting};
use lomber::preferans::engine::{Engine, Judgement, Level, Recommendation};
use lomber::preferans::game::{Game, Hand, Move, Phase};
use lomber::preferans::{Deal, Player};
use serde_json::Value;

use super::{cards, game, positions};
use crate::common::{answer, json};
use crate::twins::preferans::Twin;

fn advice(game: &Game, level: Level) -> Recommendation {
    let mut engine = Engine::default();
    engine.level = level;
    engine.choose(&game.view(game.table().chooser()), &Progress::new()).unwrap()
}

fn is_legal_and_heads_its_list(game: &Game, level: Level) {
    let (advice, legal) = (advice(game, level), game.legal());
    assert!(advice.choices.iter().all(|it| legal.contains(&it.made) && it.margin.is_finite()));
    assert_eq!((advice.choices[0].made, advice.choices[0].whists), (advice.best, advice.whists));
    assert!(advice.choices.is_sorted_by(|a, b| a.whists >= b.whists));
    assert!(advice.choices.iter().map(|it| it.made).all_unique());
}

#[test]
fn any_legal_history_gets_a_legal_move_that_heads_its_list() {
    let levels = [Level::Beginner, Level::Club, Level::Beginner, Level::Club, Level::Master];
    let going = (0..30).flat_map(positions).filter(|game| game.results().is_none());
    for (game, level) in going.step_by(3).zip(levels.into_iter().cycle()) {
        is_legal_and_heads_its_list(&game, level);
    }
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_thousand_moves() {
    let going = (100..).flat_map(positions).filter(|game| game.results().is_none());
    let mut slowest = Duration::ZERO;
    for (number, game) in (1..=200_000).zip(going) {
        let level = match number % 47 {
            0 => Level::Master,
            1..=6 => Level::Club,
            _ => Level::Beginner,
        };
        let start = Instant::now();
        is_legal_and_heads_its_list(&game, level);
        slowest = slowest.max(start.elapsed());
        if number % 10_000 == 0 {
            println!("{number} moves, the slowest in {slowest:.2?}");
        }
    }
}

#[test]
fn a_discard_is_worth_its_best_contract() {
    // The policy alone would declare seven here, and eight is worth several whists more.
    let hands = "First hand: ♠Q108 ♣QJ ♦J98 ♥K10\nSecond hand: ♣1098 ♦K107 ♥AQJ9\nThird hand: ♠AKJ97 ♣AK ♦AQ ♥8";
    let mut game: Game = format!("{hands}\nTalon: 7♣ 7♥\nAuction: pass, pass, 6♠").parse().unwrap();
    let discard = advice(&game, Level::Master);
    game.play(discard.best).unwrap();
    let contract = advice(&game, Level::Master);
    assert!((discard.whists - contract.whists).abs() <= discard.margin + contract.margin);
}

#[test]
fn a_declarer_in_open_play_is_exact() {
    let mut compared = 0;
    for game in (0..400).flat_map(positions) {
        let (table, rules) = (game.table(), game.table().rules());
        let (Some(declarer), Some(contract)) = (table.declarer(), table.contract()) else {
            continue;
        };
        let is_plain = !rules.talon_premium && !rules.check_ten;
        if !(is_plain
            && table.is_shown()
            && table.turn() == declarer
            && game.held(declarer).len() == 5)
        {
            continue;
        }
        let seats = [declarer, declarer.next(), declarer.next().next()];
        let Ok(ending) = Deal::new(seats.map(|seat| game.held(seat)), Player::Declarer) else {
            continue;
        };
        let mut scoring = Scoring::default();
        (scoring.convention, scoring.players) = (rules.convention, rules.players);
        scoring.whist = Whisting::Always;
        for choice in advice(&game, Level::Master).choices {
            for card in choice.equals.iter() {
                let tricks =
                    table.taken(declarer) + Twin::new(contract.contract()).tricks(&ending, &[card]);
                let whists = scoring.score(contract, tricks).unwrap().whists;
                assert!(
                    (choice.whists - whists).abs() < 1e-6 && choice.margin == 0.0,
                    "{choice:?}"
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn it_reads_the_contract_and_follows_the_rules() {
    let ask = |flags: &[&str]| json(&[&["pref", "move", "--seat", "3"], flags].concat(), "");
    // Against a ten, the ace of a side suit that is this long will be ruffed.
    let whist = |contract| {
        let hand = ["--hand", "♠7 ♣A10987 ♦87 ♥87", "--talon", "A♠ K♠", "--bids", "6♠ pass pass"];
        ask(&[&hand[..], &["--contract", contract, "--whists", "pass"]].concat())["move"].take()
    };
    assert_eq!(whist("10♠"), "pass");
    // The dearer the all-pass, the more a hand with no low card loses by it.
    let bid =
        |price| ask(&["--hand", "♠AJ109 ♣KQ ♦K10 ♥QJ", "--bids", "pass pass", "--all-pass", price]);
    assert_eq!(bid("6")["move"], "6S");
    let pass = |price| {
        bid(price)["choices"].as_array().unwrap().iter().find(|it| it["move"] == "pass").unwrap()["whists"].as_f64().unwrap()
    };
    assert!(pass("6") < 4.0 * pass("1") && pass("1") < 0.0);
}

#[test]
fn the_answer_is_the_same_on_any_number_of_threads_and_by_flags() {
    let view =
        r#"{"seat": 2, "hand": "8S 10S QS JC QC 8D 9D JD 10H KH", "bids": ["6S"], "within": 2}"#;
    let lines = |threads| {
        answer(&["pref", "move", "--json", "--threads", threads], format!("{view}\n\n{view}\n"))
    };
    let one = lines("1");
    assert_eq!(one, lines("2"));
    let flags = ["--seat", "2", "--hand", "♠Q108 ♣QJ ♦J98 ♥K10", "--bids", "6♠", "--within", "2"];
    let by_flags = json(&[&["pref", "move"], &flags[..]].concat(), "");
    assert_eq!(
        Vec::from_iter(one.lines().map(|it| it.parse::<Value>().unwrap())),
        [by_flags.clone(), by_flags.clone()]
    );
    assert!(by_flags["margin"].as_f64() <= Some(2.0));
}

#[test]
fn a_review_puts_the_dearest_mistake_first() {
    let game = game(
        "Auction: 6♠ pass pass\nDiscard: A♠ A♣\nContract: 6♠\nWhists: whist pass open\nPlay: K♠ 8♠",
    );
    let reviewed = Engine::default().review(&game, None, &Progress::new()).unwrap();
    let worst = &reviewed[0];
    assert_eq!(
        (worst.seat, worst.phase, worst.judgement),
        (Hand::First, Phase::Discard, Judgement::Mistake)
    );
    assert_eq!(worst.better, Move::Discard(cards("7♥ 8♥").into_iter().collect()));
    assert_eq!(reviewed.len(), game.moves().len());
    assert!(reviewed.iter().all(|it| it.judgement != Judgement::Mistake || it.loss > it.margin));
}

#[test]
fn the_engines_own_moves_are_never_mistakes_but_may_be_unlucky() {
    let mut judgements = Vec::new();
    for seed in 0..4 {
        let mut game = Game::dealt(Default::default(), seed);
        while game.results().is_none() {
            game.play(advice(&game, Level::Club).best).unwrap();
        }
        let mut engine = Engine::default();
        engine.level = Level::Club;
        judgements.extend(
            engine.review(&game, None, &Progress::new()).unwrap().iter().map(|it| it.judgement),
        );
    }
    assert!(!judgements.contains(&Judgement::Mistake) && judgements.contains(&Judgement::Unlucky));
}
