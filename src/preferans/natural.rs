//! What a player does who looks no further than this trick: his card, and his discard.
//!
//! The searches take the natural one of equal choices, and a good problem is one where it fails.

use itertools::Itertools;

use crate::preferans::Player::{Declarer, Left, Right};
use crate::preferans::{Card, Cards, Contract, Play, Suit};

/// The natural one of `cards`, which are legal; `None` if there are none.
pub(crate) fn card(play: Play, cards: Cards) -> Option<Card> {
    cards.iter().max_by_key(|&card| appeal(play, card))
}

/// How natural a legal card is, compared with the others.
pub(crate) fn appeal(play: Play, card: Card) -> (i32, i32) {
    match (play.contract(), play.turn()) {
        (Contract::Misere, Declarer) => to_escape(play, card),
        (Contract::Misere, _) => to_catch(play, card),
        _ => to_take_tricks(play, card),
    }
}

/// He leads his safest card, ducks as high as he can, and throws his most dangerous card.
fn to_escape(play: Play, card: Card) -> (i32, i32) {
    let (hand, theirs) = (play.hand(Declarer), play.hand(Left) | play.hand(Right));
    let rank = card.rank() as i32;
    match play.table().next() {
        None if theirs.above(card).is_empty() => (i32::MIN, 0),
        None => (-(theirs.below(card).len() as i32), danger(hand.in_suit(card.suit()), theirs)),
        Some(led) if led.suit() != card.suit() => (exposure(hand, theirs, card), rank),
        Some(_) if takes_over(play, card) => (0, -rank),
        Some(_) => (1, rank),
    }
}

/// They lead low through his hole, stay under him when that catches him, and else shed high cards.
fn to_catch(play: Play, card: Card) -> (i32, i32) {
    let (his, theirs) = (play.hand(Declarer), play.hand(Left) | play.hand(Right));
    let (rank, hole) = (card.rank() as i32, danger(his.in_suit(card.suit()), theirs));
    let follows = play.table().next().is_none_or(|led| led.suit() == card.suit());
    match play.table().next() {
        _ if follows && after_trick(play.after(card)) > play.taken(Declarer) => (i32::MAX, -rank),
        None => (hole, -rank),
        Some(_) => (hole, rank),
    }
}

/// He draws trumps and cashes winners, takes a trick as cheaply as he can, and else plays low.
fn to_take_tricks(play: Play, card: Card) -> (i32, i32) {
    let declares = play.turn() == Declarer;
    let wins = (after_trick(play.after(card)) > play.taken(Declarer)) == declares;
    let is_trump = Some(card.suit()) == play.contract().trumps();
    let (rank, length) =
        (card.rank() as i32, play.hand(play.turn()).in_suit(card.suit()).len() as i32);
    if play.table().next().is_some() {
        return (i32::from(wins), -rank);
    }
    let they_have_it = !(play.hand(Left) | play.hand(Right)).in_suit(card.suit()).is_empty();
    let draws_trumps = declares && is_trump && they_have_it;
    let wastes_trump = is_trump && !draws_trumps;
    let plan = 4 * i32::from(wins && !wastes_trump) + 2 * i32::from(draws_trumps)
        - i32::from(wastes_trump);
    (plan, 8 * length + rank)
}

/// The discards from twelve cards, the most natural first. He does not look at the defenders' hands.
pub(crate) fn discards(twelve: Cards, contract: Contract) -> Vec<Cards> {
    let worth = |card: Card| {
        let length = twelve.in_suit(card.suit()).len() as i32;
        let is_trump = Some(card.suit()) == contract.trumps();
        // A small card is worth keeping in a long suit, or as the guard of an honour.
        let guards = twelve
            .in_suit(card.suit())
            .iter()
            .any(|high| (!twelve).above(high).len() as i32 == length - 1 && high > card);
        100 * i32::from(is_trump)
            + 3 * length
            + 6 * i32::from(guards)
            + 4 * (3 - (!twelve).above(card).len() as i32).max(0)
    };
    let loss = |&discard: &Cards| match contract {
        Contract::Misere => danger(twelve - discard, !twelve),
        _ => discard.iter().map(worth).sum(),
    };
    let mut all = pairs(twelve);
    all.sort_by_cached_key(|discard| (loss(discard), rank_order(contract, *discard)));
    all
}

/// Every two of `cards`.
pub(crate) fn pairs(cards: Cards) -> Vec<Cards> {
    cards.iter().array_combinations::<2>().map(Cards::from_iter).collect()
}

/// Cards of his that none of `theirs` separates are worth the same. This names the run of `card`.
pub(crate) fn run_of(card: Card, theirs: Cards) -> (Suit, i32) {
    (card.suit(), theirs.below(card).len() as i32)
}

/// Sorts low cards first for a bid, and high ones for a misère: those are what he puts away.
pub(crate) fn rank_order(contract: Contract, cards: Cards) -> i32 {
    let ranks = cards.iter().map(|card| card.rank() as i32).sum::<i32>();
    if contract == Contract::Misere { -ranks } else { ranks }
}

/// As [`rank_order`], with a trump after any other card.
pub(crate) fn reluctance(contract: Contract, cards: Cards) -> i32 {
    let trumps = contract.trumps().map_or(0, |suit| cards.in_suit(suit).len());
    rank_order(contract, cards) + 8 * trumps as i32
}

/// Whether `discard` is the lowest of its suits for a bid, or the highest for a misère.
pub(crate) fn is_from_end(twelve: Cards, discard: Cards, contract: Contract) -> bool {
    let beyond = if contract == Contract::Misere { Cards::above } else { Cards::below };
    discard.iter().all(|card| beyond(twelve - discard, card).is_empty())
}

/// With open cards a lower card never hurts a misère, so one of these is its best discard.
pub(crate) fn top_discards(twelve: Cards) -> Vec<Cards> {
    let is_top = |&discard: &Cards| is_from_end(twelve, discard, Contract::Misere);
    pairs(twelve).into_iter().filter(is_top).collect()
}

/// How far a misère hand is from clean. In a clean suit such as 7 9 J, the defenders have no more
/// cards under each of his than he has himself.
pub(crate) fn danger(hand: Cards, theirs: Cards) -> i32 {
    hand.iter().map(|card| exposure(hand, theirs, card).max(0)).sum()
}

pub(crate) fn exposure(hand: Cards, theirs: Cards, card: Card) -> i32 {
    theirs.below(card).len() as i32 - hand.below(card).len() as i32
}

/// Whether `card`, which follows suit, is higher than those on the table.
fn takes_over(play: Play, card: Card) -> bool {
    Cards::from_iter(play.table()).above(card).is_empty()
}

/// The declarer's tricks once this one is over, if each player does his best within it.
fn after_trick(play: Play) -> u8 {
    if play.ending().is_some() {
        return play.taken(Declarer);
    }
    play.choice(play.legal().iter().map(|card| after_trick(play.after(card))))
}
