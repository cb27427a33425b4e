//! A view has what its seat knows and no more, and reading one checks it.

use lomber::api::pref::game::{Hands, NextMove};
use lomber::preferans::game::{Game, Hand, Move, Phase, Rules};
use lomber::preferans::{Card, Cards};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::positions;
use crate::common::refusal;

/// The same deal with two cards exchanged, if its moves are still legal.
fn exchanged(game: &Game, rules: Rules, talon: [Card; 2], [a, b]: [Card; 2]) -> Option<Game> {
    let swap = |card| {
        if card == a {
            b
        } else if card == b {
            a
        } else {
            card
        }
    };
    let start = game.restarted();
    let hands = Hand::ALL.map(|seat| start.held(seat).iter().map(swap).collect());
    let mut other = Game::new(rules, hands, talon.map(swap)).unwrap();
    for &made in game.moves() {
        let Move::Discard(cards) = made else {
            other.play(made).ok()?;
            continue;
        };
        other.play(Move::Discard(cards.iter().map(swap).collect())).ok()?;
    }
    Some(other)
}

#[test]
fn changing_unseen_cards_never_changes_a_view() {
    let (mut random, mut compared) = (ChaCha8Rng::seed_from_u64(1), 0);
    for game in (0..60).flat_map(positions) {
        for seat in Hand::ALL {
            let (view, table) = (game.view(seat), game.table());
            let played = game.moves().iter().filter_map(|made| match made {
                Move::Card(card) => Some(*card),
                _ => None,
            });
            let is_open = |other| table.is_shown() && table.declarer() != Some(other);
            let seen = Hand::ALL.into_iter().filter(|&other| other == seat || is_open(other));
            let seen = seen.flat_map(|other| game.restarted().held(other).iter());
            let unseen = !Cards::from_iter(seen.chain(played).chain(table.talon()));
            let pair =
                Vec::from_iter(Vec::from_iter(unseen.iter()).sample(&mut random, 2).copied());
            let Ok(pair) = pair.try_into() else { continue };
            if let Some(other) = exchanged(&game, *table.rules(), game.talon(), pair) {
                assert_eq!(other.view(seat), view);
                compared += usize::from(other != game);
            }
        }
    }
    assert!(compared > 1000, "{compared}");
}

#[test]
fn every_view_reads_back_the_same() {
    for game in (0..60).flat_map(positions) {
        // A defender does not see the discard, so his view has no moment before it.
        let is_told =
            |seat: &Hand| game.table().phase() != Phase::Discard || game.table().turn() == *seat;
        for view in Hand::ALL.into_iter().filter(is_told).map(|seat| game.view(seat)) {
            let json = json!(NextMove::from(&view));
            let read = serde_json::from_value::<NextMove>(json.clone()).unwrap().view();
            assert_eq!(read.as_ref(), Ok(&view), "{json}");
            let is_his = view.seat() == game.table().chooser();
            assert_eq!(view.legal(), if is_his { game.legal() } else { Vec::new() });
        }
    }
}

#[test]
fn an_impossible_view_is_refused_with_its_field() {
    let view = json!({
        "seat": 3, "hand": "8C 9C 10C 7D 10D KD 9H JH QH AH", "bids": ["6S", "pass", "pass"],
        "talon": "7C 7H", "contract": "6S", "whists": ["whist", "whist"], "played": "AS 8S",
    });
    for (change, field, cause) in [
        (json!({ "seat": 4 }), "seat", "1, 2 or 3"),
        (json!({ "seat": null }), "seat", "missing"),
        (json!({ "played": "AS" }), "seat", "for second hand"),
        (json!({ "hand": "8C 9C" }), "hand", "not 2"),
        (json!({ "bids": ["6S", "6S"] }), "bids", "at least 6♣"),
        (json!({ "bids": ["6S", "pass", "pass", "pass"] }), "bids", "the discard"),
        (json!({ "talon": "7C" }), "talon", "2 of its cards"),
        (json!({ "talon": "7C 8C" }), "talon", "8♣"),
        (json!({ "discard": "7C 7H" }), "discard", "only the declarer"),
        (json!({ "contract": null }), "whists", "the contract"),
        (json!({ "open": true }), "open", "the play"),
        (json!({ "whists": ["pass", "whist"], "open": true }), "shown", "second hand lie open"),
        (
            json!({ "shown": { "2": "8S 10S QS JC QC 8D 9D JD 10H KH" } }),
            "shown",
            "do not lie open",
        ),
        (json!({ "played": "AH" }), "played", "cannot have A♥"),
        (json!({ "played": "AS 7C" }), "played", "cannot have 7♣"),
        (json!({ "played": "AS KH 8C KS 8S" }), "played", "cannot have 8♠"),
        (json!({ "played": "AC KH 8C KC 10H 9C AD 8H" }), "played", "no layout"),
        (
            json!({ "bids": ["pass", "pass", "pass"], "contract": null, "whists": [], "played": "7H AC 8C 8H KH" }),
            "played",
            "cannot have 7♥",
        ),
        (json!({ "all_pass": 0 }), "all-pass", "from 1 to 20"),
        (json!({ "greedy": true, "gentleman": true }), "gentleman", "contradicts"),
        (json!({ "level": "genius" }), "level", "master"),
        (json!({ "colour": "red" }), "colour", "unknown"),
    ] {
        let mut view: Value = view.clone();
        view.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        let message = refusal(&["pref", "move", "--json"], view.to_string());
        assert!(message.contains(field) && message.contains(cause), "{change}: {message}");
    }
}

#[test]
fn open_hands_are_one_flag() {
    let read = |text: &str| text.parse::<Hands>().ok().map(|hands| json!(hands));
    let both = json!({ "1": "♠789 ♥10", "3": "7C 8C" });
    assert_eq!(read("1=♠789 ♥10 3 = 7C 8C"), Some(both));
    for text in ["", "7S", "=7S", "4=7S", "7S 1=8S", "1=7S 1=8S"] {
        assert_eq!(read(text), None, "{text}");
    }
}
