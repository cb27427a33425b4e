//! The lines for the lead, the declarer, the contract, the discard and the talon, and the flags.

use lomber::messages::Language;
use lomber::preferans::{Cards, Deal, Given, Notation, Player, WrittenDeal};
use lomber::text::Reader;

const SOUTH: &str = "♠789X ♣8 ♦789 ♥89";
const WEST: &str = "♠KA ♣XJQ ♦A ♥XQKA";
const EAST: &str = "♠JQ ♣79 ♦XJQK ♥7J";

/// `text` with `{S}`, `{W}` and `{E}` for the hands; `{}` is the three, a line each, and
/// `{SWE}` the same with their seats.
pub fn filled(text: &str) -> String {
    let text = text.replace("{SWE}", "Юг: {S}\nЗапад: {W}\nВосток: {E}");
    let text = text.replace("{}", "{S}\n{W}\n{E}");
    text.replace("{S}", SOUTH).replace("{W}", WEST).replace("{E}", EAST)
}

/// The declarer's hand, the leader, and whatever else was read.
fn summary(deal: WrittenDeal) -> String {
    let names = [(SOUTH, "S"), (WEST, "W"), (EAST, "E")];
    let name = |hand: Cards| {
        let known = names.iter().find(|(text, _)| text.parse() == Ok(hand));
        known.map_or(hand.len().to_string(), |(_, name)| name.to_string())
    };
    let mut said = format!("{} {}", deal.hands.map(name).concat(), deal.leader.number());
    said.extend(deal.declaration.map(|contract| format!(" {contract:#}")));
    said.extend(deal.talon.map(|talon| format!(" +{talon:#}")));
    said.extend(deal.discard.map(|discard| format!(" -{discard:#}")));
    said
}

/// The summary, or the refusal's code with its flag or its line.
fn read(text: &str, given: Given) -> String {
    match WrittenDeal::parse(&filled(text), &given) {
        Ok(deal) => {
            let again = WrittenDeal::parse(&deal.diagram(Language::Russian), &Given::default());
            assert_eq!(again.map(summary), Ok(summary(deal)), "{text}");
            summary(deal)
        }
        Err(fault) => {
            let line = fault.error.line().unwrap_or(0).to_string();
            format!("{} at {}", fault.error.code(), fault.field.unwrap_or(&line))
        }
    }
}

pub fn check(cases: &[(&str, &str)], given: Given) {
    let read = Vec::from_iter(cases.iter().map(|&(text, _)| (text, read(text, given))));
    let wrong = read.iter().zip(cases).filter(|((_, read), (_, right))| read != right);
    assert_eq!(Vec::from_iter(wrong), []);
}

#[test]
fn notes_are_read_wherever_they_stand() {
    let cases = [
        ("{}\nХод Востока", "SWE 3"),
        ("Первый ход: З\n{}", "SWE 2"),
        ("{}\nходит игрок 2.", "SWE 2"),
        ("{}\nEast on lead", "SWE 3"),
        ("{}\nLead: declarer", "SWE 1"),
        ("Мизер, ход Востока\n{}", "SWE 3 misere"),
        ("{}\nЮг играет 7♥, Запад ходит", "SWE 2 7H"),
        ("{}\nЗаказ: 6 без козыря\nХод — Юг", "SWE 1 6NT"),
        ("{}\n2\nКонтракт: 8 червей", "SWE 2 8H"),
        ("{}\nХод: 1\n\nКозырь: пики\nСнос: К♣ и Т♣", "SWE 1 S -KC AC"),
        ("Запад: {W}\nВосток (ход): {E}\nЮг (мизер): {S} (снос: ТК треф)", "SWE 3 misere -KC AC"),
        ("Юг: {S} Запад: {W} Восток: {E} ход Юга", "SWE 1"),
        ("Юг: {S}\nЗапад: {W}\nВосток: {E}\nИграет Запад\nХод Юга", "WES 3"),
        ("Север: {S}\nЗапад: {E}\nВосток: {W}\nDeclarer: N\n2", "SWE 2"),
        ("С: {S}\nЮ: {E}\nВ: {W}\nХод С", "ESW 2"),
        ("```\n{}\n```\n3", "SWE 3"),
        ("{}\nИграет 2\n3", "WES 2"),
        ("♠789X ♣8(KA) ♦789 ♥89\n{W}\n{E}\n3", "SWE 3 -KC AC"),
        ("♠789X ♣8KA ♦789 ♥89\n{W}\n{E}\n3", "12WE 3"),
        ("♠789X ♣8KA ♦789 ♥89\n{W}\n{E}\nDiscard: KC AC\n3", "SWE 3 -KC AC"),
        ("{}\nПрикуп: К♣ Т♣\n3", "12WE 3 +KC AC"),
        ("{}\nПрикуп: 7♠ Т♣\nСнос: К♣ Т♣\n3", "SWE 3 +7S AC -KC AC"),
    ];
    check(&cases, Given::default());
}

#[test]
fn a_note_that_is_unclear_or_contradicts_is_refused() {
    let cases = [
        ("{}\nХод Востока\nХод Запада", "contradiction at 5"),
        ("{}\nХод Севера", "seat at 4"),
        ("{}\nХод: 7♥", "seat at 4"),
        ("{}\nХод: В ♠", "extra at 4"),
        ("{}\nСнос: К♣ 7♠\n1", "card-twice at 4"),
        ("{}\nСнос: К♣\n1", "discard-size at 4"),
        ("{}\nПрикуп: К♣ К♠\n1", "card-twice at 4"),
        ("{}\nКонтракт: 5♥\n1", "contract at 4"),
        ("{}\n1\nСпасибо Югу", "note at 5"),
        ("{S}\n♠KA ♣XJQ(KA) ♦A ♥XQKA\n{E}\n1", "bracket at 2"),
        ("{S}\n♠KA ♣XJQKA ♦A ♥XQKA\n{E}\n1", "hand-size at 2"),
        ("♠789X ♣8(KA ♦789 ♥89\n{W}\n{E}\n3", "bracket at 1"),
        ("{S}\nЗапад: {W}\nВосток: {E}\n1", "seat at 1"),
        ("Юг: {S}\nЗапад: {W}\nЗапад: {E}\n1", "seat at 3"),
        ("Юг: {S}\n2: {W}\nВосток: {E}\n1", "seat at 2"),
        ("Север: {S}\nЗапад: {W}\nВосток: {E}\n1", "seat at 2"),
        ("Валерий: {S}\nДамир: {W}\nСемён: {E}\n1", "card at 1"),
        ("789X,8,789,89\n♠,♥,♦,♣\nKA,XQKA,A,XJQ\nJQ,7J,XJQK,79\n1", "layout at 2"),
        ("♠,♥,♦\n789X,89,789,8\nKA,XQKA,A,XJQ\nJQ,7J,XJQK,79\n1", "layout at 1"),
        ("♠ Т К\n♠ Д В\n♠ 9 х\n1", "small-x at 3"),
    ];
    check(&cases, Given::default());
}

#[test]
fn a_flag_fills_in_and_never_overrules() {
    let given = |set: fn(&mut Given)| {
        let mut given = Given::default();
        set(&mut given);
        given
    };
    let lead = given(|given| given.lead = Some(Player::Right));
    check(&[("{}", "SWE 3"), ("{}\n3", "SWE 3"), ("{}\nХод Юга", "contradiction at lead")], lead);
    let west = given(|given| given.declarer = Some("W"));
    let named = "Юг: {S}\nЗапад: {W}\nВосток: {E}\n1";
    check(&[(named, "WES 1"), ("{}\nИграет Юг\n1", "contradiction at declarer")], west);
    let hearts = given(|given| given.contract = "H".parse().ok());
    check(
        &[("{}\nИгра: 7♥\n1", "SWE 1 7H"), ("Мизер\n{}\n1", "contradiction at contract")],
        hearts,
    );
    let discard = given(|given| given.discard = Some("7♠ 8♠"));
    let twelve = "♠789X ♣8KA ♦789 ♥89\n{W}\n{E}\n3";
    check(&[(twelve, "10WE 3 -7S 8S"), ("{}\n1", "card-twice at discard")], discard);
}

/// The summary of each deal, or the first refusal's code.
pub fn batch(text: &str, given: Given) -> String {
    let text = filled(text);
    let mut reader = Reader::from(text.as_str());
    let deals = std::iter::from_fn(|| WrittenDeal::read(&mut reader, &given).transpose());
    let deals: Result<Vec<_>, _> = deals.map(|deal| deal.map(summary)).collect();
    deals.map_or_else(|fault| fault.error.code().to_string(), |deals| deals.join(", "))
}

#[test]
fn each_deal_of_a_batch_keeps_its_own_notes() {
    let batch = |text: &str| batch(text, Given::default());
    assert_eq!(batch("Мизер\n{}\n1\nИгра: 6♠\n{}\n2"), "SWE 1 misere, SWE 2 6S");
    assert_eq!(batch("{}\n1\n\nИгра: 6♠\n{}\n2"), "SWE 1, SWE 2 6S");
    assert_eq!(batch("{}\n1\nИгра: 6♠\n\n{}\n2"), "SWE 1 6S, SWE 2");
    assert_eq!(batch("Ход Юга\n{}\nХод Запада\n{}"), "SWE 1, SWE 2");
    assert_eq!(batch("{}\n1\nИгра: 6♠\n{}\n2"), "which-deal");
    let rows = "789X,89,789,8\nKA,XQKA,A,XJQ\nJQ,7J,XJQK,79";
    assert_eq!(batch(&format!("♠,♥,♦,♣\n{rows}\n1\n{rows}\n2")), "SWE 1, SWE 2");
}

#[test]
fn a_hand_may_carry_its_discard_in_brackets() {
    let read = Notation::default().hand("♠789X ♣8(KA) ♦789 ♥89");
    assert_eq!(read, Ok((SOUTH.parse().unwrap(), "KC AC".parse().ok())));
    assert_eq!("♣8(KA)".parse::<Cards>().unwrap_err().code(), "bracket");
}

#[test]
fn only_a_foreign_encoding_gets_a_cure() {
    let refusal =
        |bytes: &[u8]| Deal::read(&mut Reader::new(bytes)).unwrap_err().cause().to_string();
    for first in ["Валерий: {S}", "South holds {S}", "Может ли Запад сыграть?"]
    {
        let text = filled(&format!("{first}\n{{W}}\n{{E}}\n3"));
        assert!(!refusal(text.as_bytes()).contains('#'), "{text}");
    }
    assert!(refusal("Пики: 7 6\n".as_bytes()).ends_with("found `6`"));
    // `Тп` in KOI8-R.
    assert!(refusal(b"7S\n\xf4\xd0\n8S\n1").ends_with("save it as UTF-8"));
}
