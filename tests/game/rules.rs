//! The legal moves of each phase, and the score.

use itertools::Itertools;
use lomber::preferans::game::{Game, Hand, Move, Phase};
use lomber::preferans::{Bid, Cards};

use super::{HANDS, cards, game, positions};

fn legal(game: &Game) -> String {
    game.legal().iter().join(" ")
}

fn refusal(lines: &str, call: &str) -> String {
    game(lines).play(call.parse().unwrap()).unwrap_err().to_string()
}

const DECLARED: &str = "Auction: 6♠ pass pass\nDiscard: 7♥ 8♥\n";

#[test]
fn results_sum_to_zero_and_only_legal_moves_are_taken() {
    let calls =
        "pass whist half open closed misere give-up".split(' ').map(|it| it.parse().unwrap());
    let all = Vec::from_iter(
        calls.chain(Bid::all().map(Move::Bid)).chain(Cards::PACK.iter().map(Move::Card)),
    );
    for seed in 0..300 {
        let positions = positions(seed);
        let results = positions.last().unwrap().results().unwrap();
        assert!(results.iter().sum::<f64>().abs() < 1e-9, "{seed}: {results:?}");
        for game in positions.iter().filter(|_| seed < 20) {
            let legal = game.legal();
            for made in &all {
                assert_eq!(
                    game.clone().play(*made).is_ok(),
                    legal.contains(made),
                    "{seed}: {made}"
                );
            }
        }
    }
}

#[test]
fn the_earlier_hand_holds_a_bid_only_once_the_third_is_out() {
    assert!(legal(&game("Auction: 6♠ 6♣ pass")).starts_with("pass 6C 6D"));
    assert!(legal(&game("Auction: 6♠ 6♣ 6♦")).starts_with("pass 6H"));
    assert!(legal(&game("Auction: 6♠ 6♣ pass здесь")).starts_with("pass 6D"));
    assert_eq!(game("Auction: 6♠ 6♣ pass here pass").table().declarer(), Some(Hand::First));
    assert!(legal(&game("Auction: misère")).starts_with("pass 9S"));
    assert_eq!(legal(&game("Auction: misère 9♠ pass")), "pass");
    assert_eq!(legal(&game("Rules: no-jumps, exit 7")), "pass 7S misere");
}

#[test]
fn a_refusal_names_the_rule() {
    let whists =
        |contract: &str, said: &str| format!("{DECLARED}Contract: {contract}\nWhists: {said}");
    for (lines, call, rule) in [
        ("Auction: 7♠".into(), "6H", "at least 7♣"),
        ("Auction: 6♠ 6♣ pass".into(), "misere", "first call"),
        ("Rules: no-jumps".into(), "7S", "may not jump"),
        ("Auction: 7♠ pass pass\nDiscard: 7♥ 8♥".into(), "6NT", "nothing lower"),
        (DECLARED.into(), "give up", "without three"),
        (DECLARED.into(), "whist", "the contract"),
        (whists("8♠", "pass"), "half", "a six or a seven"),
        (whists("6♠", "whist"), "half", "partner's pass"),
        (whists("6♠", "") + "\nRules: stalingrad", "pass", "must whist"),
        (whists("6♠", "pass pass"), "whist", "over"),
    ] {
        let refusal = refusal(&lines, call);
        assert!(refusal.contains(rule), "{lines}: {refusal}");
    }
    let mut game = game(&(whists("6♠", "whist whist") + "\nPlay: A♠"));
    let refusal = game.play(Move::Card(cards("Q♣")[0])).unwrap_err();
    assert!(refusal.cause().contains("follow suit with one of 8♠ 10♠ Q♠"), "{refusal}");
}

#[test]
fn half_a_whist_can_be_returned() {
    let whists =
        |said: &str| game(&format!("Rules: late-half\n{DECLARED}Contract: 6♠\nWhists: {said}"));
    let rounded =
        |said| Vec::from_iter(whists(said).results().unwrap().iter().map(|it| it.round() as i32));
    assert_eq!(rounded("pass half pass"), [9, -7, -3]);
    let returned = whists("pass half whist");
    assert_eq!((returned.table().phase(), returned.table().turn()), (Phase::Open, Hand::Second));
    assert_eq!(legal(&whists("whist pass")), "whist half");
    assert_eq!(rounded("whist pass half pass"), [9, -3, -7]);
    assert_eq!(whists("whist pass half whist").table().turn(), Hand::Third);
}

#[test]
fn open_cards_are_shown_after_the_declarers_lead() {
    let open = format!("{DECLARED}Contract: 6♠\nWhists: pass whist open\n");
    assert!(!game(&open).table().is_shown());
    assert!(game(&format!("{open}Rules: open-lead")).table().is_shown());
    let table = *game(&format!("{open}Play: A♠")).table();
    assert_eq!(
        (table.is_shown(), table.turn(), table.chooser()),
        (true, Hand::Second, Hand::Third)
    );
    let checked = game(&format!("Rules: check-ten\n{DECLARED}Contract: 10♠\nPlay: A♠"));
    assert_eq!((checked.table().is_shown(), checked.table().chooser()), (true, Hand::Second));
}

#[test]
fn a_declarer_who_gives_up_writes_three_tricks() {
    let given_up = game(&format!("Rules: without-three\n{DECLARED}Contract: без трёх"));
    assert_eq!(given_up.results().unwrap(), [-40.0, 20.0, 20.0]);
}

#[test]
fn the_talon_leads_to_an_all_pass() {
    let passed = |rules: &str, play: &str| {
        game(&format!("Rules: {rules}\nAuction: pass pass pass\nPlay: {play}"))
    };
    assert_eq!(legal(&passed("sochi", "")), "KC AC");
    assert_eq!(passed("sochi", "").table().talon().count(), 1);
    let third = passed("sochi", "A♣ Q♣ 10♣ 8♥ K♥ A♥");
    assert_eq!(Hand::ALL.map(|seat| third.table().taken(seat)), [1, 0, 1]);
    assert_eq!((third.table().turn(), third.legal().len()), (Hand::First, 8));
    let rostov = passed("rostov", "8♥ K♥ A♥");
    assert_eq!((rostov.table().talon().count(), rostov.table().turn()), (0, Hand::Third));

    // The ace of hearts is the dealer's trick, if there is a dealer.
    let hands = HANDS.replace("♥AQJ9", "♥QJ97");
    for (players, taken) in [(3, [0, 1, 0]), (4, [0, 0, 0])] {
        let text = format!(
            "Rules: players {players}\n{hands}Talon: A♥ 7♣\nAuction: pass pass pass\nPlay: 8♥ K♥ 7♥"
        );
        let game: Game = text.parse().unwrap();
        assert_eq!(Hand::ALL.map(|seat| game.table().taken(seat)), taken);
    }
}
