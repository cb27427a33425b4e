//! Any text is cards or a clear refusal, and a hand in any style reads as that hand.
#![no_main]

use lomber::preferans::{Card, Cards, Contract, Notation, Suit};
use lomber_fuzz::{CARD_WORDS, accepted, round_trip, texts};

const RANKS: [&str; 3] = ["7 8 9 10 J Q K A", "7 8 9 X J Q K A", "7 8 9 10 В Д К Т"];
const SUITS: [&str; 5] = ["♠ ♣ ♦ ♥", "S C D H", "пик треф бубен червей", "п тр б ч", "п т б ч"];

/// `hand` suit by suit, in the style that `choices` pick.
fn written(hand: Cards, choices: &[u8; 7]) -> String {
    let pick = |at: usize, from: &[&'static str]| from[usize::from(choices[at]) % from.len()];
    let [ranks, suits] =
        [pick(0, &RANKS), pick(1, &SUITS)].map(|names| Vec::from_iter(names.split(' ')));
    let (within, between) =
        (pick(2, &["", " ", "-", ",", ", "]), pick(3, &[" ", ", ", "; ", " / "]));
    let (void, suit_first) = (pick(4, &["", "-", "—"]), choices[5].is_multiple_of(2));
    let tie = if suits[0] == "♠" { pick(6, &["", " "]) } else { " " };
    let groups = Suit::ALL.into_iter().filter_map(|suit| {
        let cards =
            Vec::from_iter(hand.in_suit(suit).iter().map(|card| ranks[card.rank() as usize]));
        let cards = if cards.is_empty() { void.to_string() } else { cards.join(within) };
        let name = suits[suit as usize];
        // A lone `т` is clubs only beside the letter of another suit.
        (!cards.is_empty() || suits[1] == "т").then(|| match suit_first {
            true => format!("{name}{tie}{cards}"),
            false => format!("{}{tie}{name}", if cards.is_empty() { "-" } else { &cards }),
        })
    });
    Vec::from_iter(groups).join(between)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in texts(bytes, CARD_WORDS) {
        if let Some(cards) = accepted(Notation::of([text.as_str()]).cards(&text)) {
            let hand: Cards = cards.iter().copied().collect();
            assert_eq!(hand.len(), cards.len(), "a card is there twice in {text:?}");
            round_trip(&hand);
        }
        accepted(text.parse::<Card>()).inspect(round_trip);
        if let Some(contract) = accepted(text.parse::<Contract>()) {
            assert_eq!(format!("{contract:#}").parse(), Ok(contract));
        }
    }

    let Some((&bits, rest)) = bytes.split_first_chunk() else { return };
    let Some(choices) = rest.first_chunk() else { return };
    let held =
        Cards::PACK.iter().enumerate().filter(|(at, _)| u32::from_le_bytes(bits) >> at & 1 == 1);
    let hand: Cards = held.map(|(_, card)| card).collect();
    let text = written(hand, choices);
    // A doubt may be refused, but never misread.
    match text.parse::<Cards>() {
        Ok(read) => assert_eq!(read, hand, "{text}"),
        Err(error) => assert_eq!(error.code(), "which-suit", "{error}"),
    }
});
