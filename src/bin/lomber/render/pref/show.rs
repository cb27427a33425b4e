//! Cards, hands, chances and whists on a terminal.

use std::mem;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use lomber::messages::decimal;
use lomber::preferans::{Card, Cards, Contract, Player, Suit};
use lomber::text::Argument;

use crate::terminal::style::paint;
use crate::terminal::{say, shown};

/// Equal discards on one row of a ranking.
const DISCARDS_IN_A_ROW: usize = 5;

fn colour(suit: Suit) -> Style {
    match suit {
        Suit::Spades | Suit::Clubs => Style::new(),
        Suit::Diamonds | Suit::Hearts => AnsiColor::Red.on_default(),
    }
}

pub fn suit(suit: Suit) -> String {
    paint(colour(suit), suit)
}

pub fn card(card: Card) -> String {
    paint(colour(card.suit()), shown(card))
}

pub fn cards(cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(card).join(" ")
}

/// `♠ A J 7`, or `♠ —` for a void. Players read a misère from the seven up.
pub fn holding(hand: Cards, of: Suit, contract: Contract) -> String {
    let mut ranks = hand.in_suit(of).iter().map(Card::rank).collect_vec();
    if contract != Contract::Misere {
        ranks.reverse();
    }
    let ranks = if ranks.is_empty() { "—".into() } else { ranks.iter().join(" ") };
    format!("{} {}", suit(of), shown(Argument::Cards(ranks)))
}

/// A hand on one line, in a form that every command reads.
pub fn hand_for(hand: Cards, contract: Contract) -> String {
    Suit::ALL.map(|suit| holding(hand, suit, contract)).join("  ")
}

/// The same for a misère.
pub fn hand(hand: Cards) -> String {
    hand_for(hand, Contract::Misere)
}

/// "player 2 leads". `open` matters only for the declarer.
pub fn lead(leader: Player, open: bool) -> String {
    match (leader, open) {
        (Player::Declarer, false) => say!("pref-leads-blind"),
        (Player::Declarer, true) => say!("pref-leads-open"),
        (defender, _) => say!("pref-leads-defender", player = defender.number()),
    }
}

/// The rows of a ranking for discards that are `equal`. Only the first has their `figures`.
pub fn equal_discards<T>(
    mut figures: [String; 2],
    equal: &[T],
    name: impl Fn(&T) -> String,
) -> impl Iterator<Item = [String; 3]> {
    equal.chunks(DISCARDS_IN_A_ROW).map(move |row| {
        let [first, second] = mem::take(&mut figures);
        [first, second, row.iter().map(&name).join(",  ")]
    })
}

/// A share that is not exactly none or all never rounds to it.
pub fn percent(part: u64, whole: u64) -> String {
    shown(lomber::messages::percent(part as f64 / whole as f64))
}

/// A share as a bar of up to twenty blocks.
pub fn bar(part: u64, whole: u64) -> String {
    "█".repeat(((20 * part + whole / 2) / whole) as usize)
}

/// `+5.33` or `-27.33`.
pub fn signed(whists: f64) -> String {
    with_sign(whists, 2)
}

pub fn with_sign(whists: f64, places: u8) -> String {
    let rounded = decimal(whists, places);
    let plus = if matches!(rounded, Argument::Decimal(1.., _)) { "+" } else { "" };
    format!("{plus}{}", shown(rounded))
}

/// `+5.33`, or `+5.3 ± 0.8` for an estimate.
pub fn average(whists: f64, margin: f64) -> String {
    if margin == 0.0 {
        return signed(whists);
    }
    let places = if margin < 0.1 { 2 } else { 1 };
    let scale = 10_f64.powi(places.into());
    format!(
        "{} ± {}",
        with_sign(whists, places),
        shown(decimal((margin * scale).ceil() / scale, places))
    )
}
