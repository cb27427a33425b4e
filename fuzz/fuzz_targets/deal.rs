//! A deal that is read is a legal one, and prints and reads back the same. The short cut for the
//! judge's format changes nothing.
#![no_main]

use lomber::messages::Language;
use lomber::preferans::{Deal, Given, WrittenDeal};
use lomber::text::Reader;
use lomber_fuzz::{CARD_WORDS, accepted, round_trip, spell, texts};

/// One ending in each layout. Few random texts are deals, so these are edited too.
const LAYOUTS: [&str; 7] = [
    "7S 8C 9D\n8S 7C AD\n9S AH KD\n2\n",
    "Запад     Восток\n♠ 8       ♠ 9\n♣ 7       ♣ —\n♦ Т       ♦ К\n♥ —       ♥ Т\n     Юг\n     ♠ 7\n     ♣ 8\n     ♦ 9\n     ♥ —\nХод Запада\n",
    "Юг: ♠7 ♣8 ♦9(87)\nВосток: ♠9 ♦K ♥A\nЗапад: ♠8 ♣7 ♦A\nход Востока\n",
    "7 | 8 | 9\n8 | 7 | -\n9 | Т | К\n- | - | Т\n3\n",
    "♠,♥,♦,♣\n7,,9,8\n8,,A,7\n9,A,K,\n1\n",
    "Задача #3\n[code]\n> 1-я рука — ♠7 ♣8\n> 2-я рука (мизер): ♠9 ♦K\n> 3-я рука: ♠8 ♣7.\n[/code]\n",
    "| # | Запад, 7♥ | Восток | Юг |\n|---|---|---|---|\n| ♠ | 8 9 | | 7 |\n| ♥ | | 7 8 | 9 |\nХод у Юга\n",
];

/// A layout with one run of its signs replaced.
fn edited(bytes: &[u8]) -> Option<String> {
    let [layout, start, length, rest @ ..] = bytes else { return None };
    let signs = Vec::from_iter(LAYOUTS[usize::from(*layout) % LAYOUTS.len()].chars());
    let (before, after) = signs.split_at(usize::from(*start) % signs.len());
    let after = String::from_iter(after.iter().skip(usize::from(*length) % 8));
    Some(String::from_iter(before) + &spell(rest, CARD_WORDS) + &after)
}

fn check(written: &WrittenDeal) {
    if let Some(deal) = written.deal() {
        assert_eq!(Deal::new(written.hands, written.leader), Ok(deal));
        assert_eq!(format!("{deal:#}").parse(), Ok(deal));
        round_trip(&deal);
    }
    let meaning = |it: &WrittenDeal| (it.hands, it.leader, it.talon, it.declaration);
    for diagram in Language::ALL.iter().map(|&language| written.diagram(language)) {
        let again = WrittenDeal::parse(&diagram, &Given::default());
        let again = again.unwrap_or_else(|fault| panic!("{diagram}{}", fault.error));
        assert_eq!(meaning(&again), meaning(written), "{diagram}");
        assert!(written.discard.is_none() || again.discard == written.discard, "{diagram}");
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in texts(bytes, CARD_WORDS).into_iter().chain(edited(bytes)) {
        let mut reader = Reader::from(text.as_str());
        let mut next = || WrittenDeal::read(&mut reader, &Given::default()).map_err(|it| it.error);
        while let Some(written) = accepted(next()).flatten() {
            check(&written);
        }
        // The short cut takes no line that ends in a space.
        assert_eq!(text.parse::<Deal>().ok(), text.replace('\n', " \n").parse().ok());
    }
});
