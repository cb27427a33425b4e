//! Tricks that a side can count without searching.

use super::losers::Losers;
use super::position::Position;
use crate::preferans::model::Player::{self, Declarer, Left, Right};

const TRUMPS: u32 = 3;

/// A number of sure tricks, and the top cards on whose owners it rests.
#[derive(Clone, Copy, Default)]
struct Count {
    tricks: u8,
    ranks: u32,
}

impl Count {
    fn new(tricks: u8, suit: u32, top_cards: u8) -> Count {
        Count { tricks, ranks: (0xff00 >> top_cards & 0xff) << (8 * suit) }
    }

    fn max(self, other: Count) -> Count {
        if other.tricks > self.tricks { other } else { self }
    }
}

/// If the declarer is sure of `need` tricks, the ranks that make him so.
#[inline]
pub(super) fn declarer(position: &Position, trumps: bool, need: u8) -> Option<u32> {
    let mut count = Count::default();
    let mut ruffers = [false; 3];
    let mut gets_lead = position.leader == Declarer;
    if trumps {
        let [own, left, right] = Player::ALL.map(|player| position.length(player, TRUMPS));
        let rivals = position.holding(Left, TRUMPS) | position.holding(Right, TRUMPS);
        count = unbeaten(position.holding(Declarer, TRUMPS), own, rivals, left + right, need);
        if count.tricks >= need {
            return Some(count.ranks);
        }
        if position.leader == Declarer {
            // He first draws trumps with his top ones. Each that is then still out beats one of his.
            let rounds = top_run(position, Declarer, TRUMPS).min(left.max(right));
            let out = left.saturating_sub(rounds) + right.saturating_sub(rounds);
            let drawn = Count::new(own.saturating_sub(out).max(rounds), TRUMPS, rounds);
            count = Count { ranks: drawn.ranks | drawn.max(count).ranks, ..drawn.max(count) };
            ruffers = [false, left > rounds, right > rounds];
        }
        // With the only trumps he gets the lead before he has to discard.
        gets_lead |= own > 0 && left + right == 0;
    }
    gets_lead.then(|| cash(position, Declarer, trumps, ruffers, count, need))?
}

/// If the defenders are sure of `need` tricks, the ranks that make them so.
#[inline]
pub(super) fn defenders(position: &Position, trumps: bool, need: u8) -> Option<u32> {
    let mut count = Count::default();
    let mut ruffers = [false; 3];
    if trumps {
        // Their trumps may fall together, so only the better holding counts.
        let (rival, length) =
            (position.holding(Declarer, TRUMPS), position.length(Declarer, TRUMPS));
        for player in [Left, Right] {
            let own = position.holding(player, TRUMPS);
            count = count.max(unbeaten(own, position.length(player, TRUMPS), rival, length, need));
        }
        if count.tricks >= need {
            return Some(count.ranks);
        }
        // A partner's ruff takes the lead away, so it ends the run as well.
        ruffers = Player::ALL.map(|player| position.length(player, TRUMPS) > 0);
    }
    if position.leader != Declarer
        && let Some(ranks) = cash(position, position.leader, trumps, ruffers, count, need)
    {
        return Some(ranks);
    }
    // A sure trump could fall on one of his losers, unless both defenders follow suit to it.
    losers(position, trumps, u8::max, Count::default(), need)
        .or_else(|| (count.tricks > 0).then(|| losers(position, trumps, u8::min, count, need))?)
}

/// Adds the declarer's [`Losers`] in the side suits, over as many `rounds` as the defenders' two
/// lengths allow.
#[inline]
fn losers(
    position: &Position,
    trumps: bool,
    rounds: impl Fn(u8, u8) -> u8,
    mut count: Count,
    need: u8,
) -> Option<u32> {
    let suit_losers = |suit| Losers::of(position.holding(Declarer, suit));
    let tricks = [0, 1, 2, 3].map(|suit| {
        let [own, left, right] = Player::ALL.map(|player| position.length(player, suit));
        let is_side = !(trumps && suit == TRUMPS);
        suit_losers(suit).within(u8::from(is_side) * own.min(rounds(left, right)))
    });
    if count.tricks + tricks.iter().sum::<u8>() < need {
        return None;
    }
    for (suit, tricks) in (0..).zip(tricks) {
        let tricks = tricks.min(need - count.tricks);
        count.tricks += tricks;
        count.ranks |= Count::new(tricks, suit, suit_losers(suit).top_cards(tricks)).ranks;
    }
    Some(count.ranks)
}

/// Each trump goes to a trick of its own and loses it only to a higher one. So the surplus of own
/// trumps over the rivals', in the whole suit or in any top part of it, is sure: K Q J against the
/// ace make two tricks.
#[inline]
fn unbeaten(own: u8, length: u8, rivals: u8, rival_length: u8, need: u8) -> Count {
    let mut best = Count::new(length.saturating_sub(rival_length), TRUMPS, 0);
    let mut rest = own;
    let mut seen = 0;
    while seen < length && best.tricks < need {
        let place = rest.leading_zeros() as u8;
        rest ^= 0x80 >> place;
        seen += 1_u8;
        let higher = POPULATION[usize::from(rivals) >> (8 - place)];
        best = best.max(Count::new(seen.saturating_sub(higher), TRUMPS, place + 1));
    }
    best
}

static POPULATION: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < 256 {
        table[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    table
};

/// Adds the side-suit tricks that `leader` can take from the top while every ruffer must follow.
/// They cost no trump, so they come on top of the sure trumps in `count`.
#[inline]
fn cash(
    position: &Position,
    leader: Player,
    trumps: bool,
    ruffers: [bool; 3],
    mut count: Count,
    need: u8,
) -> Option<u32> {
    let others = [leader.next(), leader.next().next()];
    for suit in 0..4 - u32::from(trumps) {
        if count.tricks >= need {
            break;
        }
        let [a, b] = others.map(|player| position.length(player, suit));
        let followed = others
            .map(|player| if ruffers[player as usize] { position.length(player, suit) } else { 8 });
        let run = top_run(position, leader, suit);
        // Once the others are out of the suit, his small cards are as good as his top ones.
        let winners = if run >= a.max(b) { position.length(leader, suit) } else { run };
        let tricks = winners.min(followed[0]).min(followed[1]).min(need - count.tricks);
        count.tricks += tricks;
        count.ranks |= Count::new(tricks, suit, tricks.min(a.max(b))).ranks;
    }
    (count.tricks >= need).then_some(count.ranks)
}

#[inline]
fn top_run(position: &Position, player: Player, suit: u32) -> u8 {
    (position.holding(player, suit).leading_ones() as u8).min(position.length(player, suit))
}
