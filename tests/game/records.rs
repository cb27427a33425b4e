//! A deal as text.

use lomber::messages::Language;
use lomber::preferans::game::Game;

use super::{HANDS, game, positions};

#[test]
fn a_record_reads_back_the_same_in_both_languages() {
    for game in (0..40).flat_map(positions) {
        for record in Language::ALL.iter().map(|&language| game.record(language)) {
            assert_eq!(record.parse().as_ref(), Ok(&game), "{record}");
        }
    }
}

#[test]
fn a_record_is_read_as_people_type_it() {
    let clean = game(
        "Rules: leningrad, all-pass 1-2-3\nAuction: 6S 6C pass 6C pass\nDiscard: 7H 8H\nContract: 7S
         Whists: pass whist open\nPlay: AS 8S 7D KS",
    );
    let typed = "Сдача из вчерашней пули\r
Правила: Ленинград; распасы 1-2-3\r
Первая рука: ♠ТКВ97 ♣ТК ♦ТД ♥8\r
Вторая рука: ♠Д108 ♣ДВ ♦В98 ♥К10\r
Третья рука: ♣1098 ♦К107 ♥ТДВ9\r
\r
ТОРГОВЛЯ: 6 пик - 6 треф - пас\r
здесь - ПАС.\r
прикуп — 7♣, 7♥\r
Снос: 78 червей\r
Заказ: 7п\r
Висты: пас, вист в светлую\r
Розыгрыш:\r
1. Т♠ 8♠ 7♦\r
2. К♠\r
";
    assert_eq!(typed.parse(), Ok(clean));
}

#[test]
fn a_fault_is_refused_at_its_line() {
    for (lines, line, cause) in [
        ("Talon: 7♣ A♠", 4, "7♣ 7♥"),
        ("Auction: 6♠ pas", 4, "`pas`"),
        ("Auction: 6♠ pass\nWhists: pass", 5, "the auction"),
        ("Auction: 6♠ pass pass pass", 4, "the discard"),
        ("Auction: pass pass pass", 4, "order"),
        ("Auction: 6♠\nAuction: pass", 5, "already"),
        ("Rules: paris", 4, "`paris`"),
        ("Auction: misère pass pass\nDiscard: A♠ K♠\nPlay: 7♠\nK♥", 7, "follow suit"),
    ] {
        let error = format!("{HANDS}{lines}").parse::<Game>().unwrap_err();
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{lines}: {error}");
    }
}

#[test]
fn half_a_whist_is_told_from_its_return() {
    let calls = |said: &str| {
        game(&format!("Auction: 6♠ pass pass\nDiscard: 7♥ 8♥\nContract: 6♠\nWhists: {said}"))
            .moves()
            .len()
            - 5
    };
    assert_eq!(["pass, half whist", "pass half-whist", "pass half a whist"].map(calls), [2; 3]);
    assert_eq!(["pass, half, whist", "pass half whist", "pass-half-whist"].map(calls), [3; 3]);
}
