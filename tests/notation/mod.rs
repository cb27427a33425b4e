//! Every way of writing cards and deals, and every way of getting it wrong.

mod layouts;
mod notes;
mod pasted;
mod shapes;

use lomber::preferans::{Cards, Deal, Notation};
use lomber::text::Reader;

const DEAL: &str = "7S 8S 9S 10S 8C 7D 8D 9D 8H 9H\nKS AS 10C JC QC AD 10H QH KH AH\nJS QS 7C 9C 10D JD QD KD 7H JH\n3\n";

#[test]
fn every_notation_gives_the_same_hand() {
    for text in [
        "7s 8s 10s qs 7d 9d as jh",
        "7S 8S TS QS AS 7D 9D JH",
        "7♠ 8♠ X♠ Q♠ A♠ 7♦️ 9♦️ J♥️",
        "♠7 ♠8 ♠10 ♠Q ♠A ♦7 ♦9 ♥J",
        "♠7 8♠ ♠10 Q♠ A♠ ♦7 9♦ ♥J",
        "♠78XQA ♦79 ♥J",
        "♠7810QA ♣— ♦79 ♥J",
        "♠ 7 8 10 Q A  ♣ —  ♦ 7 9  ♥ J",
        "♠78XQA♦79♥J",
        "S: AQT87, C: -, D: 97, H: J",
        "7810ДТ, -, 79, В",
        "7 8 10 Д Т,, 7 9, В,,,",
        "ТД1087 - 97 В",
        "Т-Д-10-8-7 / – / 9-7 / В",
        "7810ДТ пик, 79 бубен, В червей.",
        "7,8,10,дама,туз пик; треф нет; 7,9 буби; валет червей",
        "Пики: 7 8 10 Д Т, трефы: нет, бубны: 7 9, червы: В",
        "7п 8п 10п Дп Тп 7б 9б Вч",
        "♠ 7,8,10,Д,Т ♦ 7,9 ♥ В",
        "пики - 7 8 10 Д Т, 7 9 бубен, В червей",
        "7П 8П ХП ДП ТП 7Б 9Б ВЧ",
        "п7810ДТ т- б79 чВ",
        "7♠ 8♠ 10♠ Д♠ T♠ 7♦ 9♦ B♥",
        "78XQA spades, 79 diamonds, J hearts",
    ] {
        assert_eq!(
            text.parse::<Cards>().map(|hand| format!("{hand:#}")),
            Ok("7S 8S 10S QS AS 7D 9D JH".into()),
            "{text}"
        );
    }
}

#[test]
fn a_cyrillic_t_is_the_ace_or_clubs_by_its_place() {
    for (text, cards) in [
        ("Тт тп 78Т", "AS 7C 8C AC"),
        ("7т 8т", "7C 8C"),
        ("7т 8т 9т Тт", "7C 8C 9C AC"),
        ("7Т 8Т 9Т 10Т", "7S AS 8C AC 9D AD 10H AH"),
        ("п 7 Т т 8 Т", "7S AS 8C AC"),
        ("Т: 7Т Ч: Т", "7C AC AH"),
        ("7Т♣", "7C AC"),
    ] {
        assert_eq!(
            text.parse::<Cards>().map(|hand| format!("{hand:#}")),
            Ok(cards.into()),
            "{text}"
        );
    }
}

#[test]
fn a_latin_t_follows_the_rest_of_the_deal() {
    let read = |rest: &str| {
        Notation::of([rest])
            .cards("T♠")
            .map(|cards| cards[0].to_string())
            .map_err(|error| error.code())
    };
    for rest in ["Q♥", "7H", "A♥"] {
        assert_eq!(read(rest), Ok("10♠".into()), "{rest}");
    }
    for rest in ["10♥", "XH QH", "Д♥", "BH"] {
        assert_eq!(read(rest), Ok("A♠".into()), "{rest}");
    }
    for rest in ["7♥ K♥", "10♥ A♥", "Д♥ A♥"] {
        assert_eq!(read(rest), Err("ten-or-ace"), "{rest}");
    }
}

#[test]
fn played_cards_read_t_as_their_deal_does() {
    let mut notation = Notation::default();
    notation.read_deal(&mut Reader::from("TS\n10S\n7S\n1")).unwrap();
    assert_eq!(notation.cards("TS").unwrap()[0].to_string(), "A♠");
    notation.read_deal(&mut Reader::from(DEAL)).unwrap();
    assert_eq!(notation.cards("TS").unwrap()[0].to_string(), "10♠");
}

#[test]
fn a_full_deal_may_be_laid_out_on_any_lines() {
    let by_suit = "♠789X\n♣8\n♦789\n♥89\n\n♠KA\n♣XJQ\n♦A\n♥XQKA\n\n♠JQ\n♣79\n♦XJQK\n♥7J\n3";
    for text in [
        DEAL,
        &DEAL.replace('\n', " "),
        &DEAL.replace(' ', "\n"),
        &DEAL.replace("\n3", " 3"),
        by_suit,
    ] {
        assert_eq!(format!("{:#}", text.parse::<Deal>().unwrap()), DEAL);
    }
    let deal: Deal = DEAL.parse().unwrap();
    assert_eq!(deal.to_string().parse(), Ok(deal));
}

#[test]
fn a_fault_is_named_with_its_place() {
    let changed = |from, to| DEAL.replacen(from, to, 1);
    for (text, place, cause) in [
        (changed("KS", "7S"), (2, 1), "7♠ is there twice"),
        (changed("8S", "7S"), (1, 4), "7♠ is there twice"),
        (changed("JS", "6S"), (3, 1), "expected a card such as 7S, 10♦ or Дп, found `6S`"),
        (changed("10C", "1OC"), (2, 7), "expected a card such as 7S, 10♦ or Дп, found `1OC`"),
        (changed(" AH", ""), (2, 1), "player 2 has 9 cards: expected 10"),
        (changed("AH", "AH AC"), (2, 1), "player 2 has 11 cards: expected 10"),
        (changed("AH", "A"), (2, 30), "`A` has no suit"),
        (
            changed("\n3", "\n4"),
            (4, 1),
            "expected the player on lead, a number from 1 to 3, found `4`",
        ),
        (changed("\n3", ""), (3, 31), "expected the player on lead, found the end of the input"),
        ("7S\n8S\n1".into(), (3, 1), "expected the hand of player 3, found `1`"),
        ("7S 7C\n8S\n9S\n1".into(), (1, 1), "player 1 has 2 cards: expected 1"),
        (
            "7S\n8S\n9S\n7C\n8C\n9C\n1".into(),
            (4, 1),
            "expected the player on lead after three hands, found more cards",
        ),
        (
            "78, 9, 7\n".into(),
            (1, 1),
            "no suit is named, so expected four groups in the order ♠ ♣ ♦ ♥, with `-` for a void; found 3",
        ),
    ] {
        let error = text.parse::<Deal>().unwrap_err();
        assert_eq!(
            (error.line().zip(error.column()), error.cause()),
            (Some(place), cause),
            "{text}"
        );
    }
}

#[test]
fn each_layout_in_the_manual_is_the_same_deal() {
    let manual = include_str!("../../docs/input.md").replace('\r', "");
    let blocks = manual.split("```deal\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    assert_eq!(Vec::from_iter(blocks.map(str::parse::<Deal>)), vec![DEAL.parse(); 5]);
}
