//! Every mistake against a hidden discard is refuted in one deal that could have been.

use lomber::Progress;
use lomber::api::Request;
use lomber::preferans::practice::{Grade, Kind, Problem};
use lomber::preferans::{Card, Cards, Contract, Deal, Play, Player, TrickSolver};
use serde_json::{Value, json};

fn table(problem: &str, played: &[Card]) -> Value {
    let played = Vec::from_iter(played.iter().map(Card::to_string)).join(" ");
    let request = Request::read("pref/practice", json!({ "problem": problem, "played": played }));
    request.unwrap().answer(&Progress::new()).unwrap()
}

fn card(name: &Value) -> Card {
    name.as_str().unwrap().parse().unwrap()
}

fn cards(list: &Value) -> Cards {
    list.as_array().unwrap().iter().map(card).collect()
}

/// Replays the deal of the refutation from its start, and tells whether it holds a guess.
fn check(failed: &Value, solver: &mut TrickSolver) -> bool {
    let mistake = &failed["mistake"];
    let discard = cards(&mistake["discard"]);
    assert!(failed["possible"].as_array().unwrap().iter().any(|two| cards(two) == discard));
    let hands = [0, 1, 2].map(|at| cards(&failed["dealt"][at]) - discard);
    let leader = Player::ALL[failed["leader"].as_u64().unwrap() as usize - 1];
    let mut play = Play::new(Deal::new(hands, leader).unwrap(), Contract::Misere);
    for step in failed["steps"].as_array().unwrap() {
        assert!(solver.tricks(&play) > 0, "he was safe before the mistake: {failed}");
        play.play(card(&step["card"])).unwrap();
    }
    let shown = [0, 1, 2].map(|at| cards(&mistake["hands"][at]));
    assert_eq!(shown, Player::ALL.map(|player| play.hand(player)), "{failed}");

    let guess = &mistake["wrong_guess"];
    let mut safe = guess.is_null();
    for step in mistake["refutation"].as_array().unwrap() {
        assert_eq!(solver.tricks(&play) == 0, safe, "{failed}");
        if step["card"] == *guess {
            assert_ne!(play.turn(), Player::Declarer, "{failed}");
            safe = true;
        }
        play.play(card(&step["card"])).unwrap();
    }
    assert!(play.legal().is_empty() && play.taken(Player::Declarer) == 0, "{failed}");
    !guess.is_null()
}

/// Makes every mistake along one right line, and tells for each whether it left a guess.
fn refute_all(problem: &str, solver: &mut TrickSolver) -> Vec<bool> {
    let (mut played, mut guesses) = (Vec::new(), Vec::new());
    loop {
        let now = table(problem, &played);
        let right = cards(&now["hint"]);
        for wrong in (cards(&now["legal"]) - right).iter() {
            guesses.push(check(&table(problem, &[&played[..], &[wrong]].concat()), solver));
        }
        let Some(next) = right.iter().next() else { return guesses };
        played.push(next);
    }
}

#[test]
fn a_refutation_is_one_legal_deal_played_until_the_misere_is_made() {
    let seeded = (0..12).zip(Grade::ALL.into_iter().cycle()).map(|(seed, grade)| {
        Problem::generate(Kind::Hidden, grade, seed, &Progress::new()).unwrap().to_string()
    });
    let named = [
        "hidden-misere-3-8de7f3b5aab77a55-JHKH-QDKH-8CKH",
        "hidden-misere-2-afd69e65a3d92ff5-ASQC-8H9H",
    ];
    let mut solver = TrickSolver::new();
    let problems = named.map(String::from).into_iter().chain(seeded);
    let guesses = Vec::from_iter(problems.flat_map(|problem| refute_all(&problem, &mut solver)));
    assert!(guesses.len() > 100 && guesses.contains(&true) && guesses.contains(&false));
}
