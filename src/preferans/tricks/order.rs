//! Which card the contract search tries first. It changes the speed, never the answer.
//!
//! All four suits are scored at once, a byte each. A feature is a mask with the ace of each suit
//! that has it: `hand << 1` has the suits with a king, and `lengths << 2` those of three cards or
//! more. The points were fitted to node counts on random deals.

use super::position::{
    ACES, Position, above, aces_of, highest, lowest, run_tops, suits_of, top_runs,
};
use crate::preferans::model::Player::{self, Declarer, Left, Right};
use crate::preferans::model::bits;
/// Scores `cards` once, and then picks the best of those not yet tried.
#[inline]
pub(super) fn ranked(cards: u32, score: impl Fn(u32) -> i32) -> impl Fn(u32) -> u32 {
    let mut scores = [0_i16; 32];
    for card in bits(run_tops(cards)) {
        scores[card.trailing_zeros() as usize % 32] = score(card) as i16;
    }
    move |untried| best_by(untried, |card| scores[card.trailing_zeros() as usize % 32].into())
}

/// The card among `cards` with the best score.
#[inline]
pub(super) fn best_by(cards: u32, score: impl Fn(u32) -> i32) -> u32 {
    let best = bits(cards).map(|card| score(card) << 5 | card.trailing_zeros() as i32).max();
    1 << (best.unwrap_or(0) & 31)
}

pub(super) fn points(holds: bool, points: i32) -> i32 {
    i32::from(holds) * points
}

/// Picks the most promising of the leads not yet tried.
#[inline]
pub(super) fn leads(position: &Position, trumps: u32, leads: u32) -> impl Fn(u32) -> u32 {
    let trumps = trumps & suits_of(position.lengths.into_iter().fold(0, |all, one| all | one));
    let points = match position.leader {
        Declarer => declarer_leads(position, trumps),
        Left => defender_leads(position, trumps, Right),
        Right => defender_leads(position, trumps, Left),
    };
    move |untried| {
        let tried = aces_of(run_tops(leads) ^ untried);
        highest(best_suit(points.wrapping_add(score([(tried, -12)])), untried))
    }
}

#[inline]
fn declarer_leads(position: &Position, trumps: u32) -> u32 {
    let (hand, [own, left, right]) = (position.hand(Declarer), position.lengths);
    let (either, both, king_queen) = (left | right, left & right, !hand & hand << 1 & hand << 2);
    if trumps == 0 {
        return score([
            (hand & hand << 1, 4),
            (king_queen, 8),
            (own << 1, 17),
            (own << 2, 17),
            (both, 24),
        ]);
    }
    score([
        (hand & !ruffs(left, trumps) & !ruffs(right, trumps), 11),
        (king_queen, 10),
        (hand & !hand << 1 & hand << 2, -8),
        (trumps, -24),
        (trumps & either, 9),
        (either, 11),
        (both, 13),
        (both << 1, -8),
        (aces_of(either & !own), -8),
    ])
}

#[inline]
fn defender_leads(position: &Position, trumps: u32, partner: Player) -> u32 {
    let [his, own, partners] = [Declarer, position.leader, partner].map(|it| position.hand(it));
    let [length, partners_length] = [Declarer, partner].map(|it| position.lengths[it as usize]);
    // After left's lead he plays last, and a king or an ace-queen gains by it.
    let tenaces =
        if partner == Right { (!his & his << 1) | (his & !his << 1 & his << 2) } else { 0 };
    if trumps == 0 {
        return score([
            (own | partners, 12),
            (!length, -13),
            (length << 1, -4),
            (length << 2, -19),
            (partners_length, 5),
            (tenaces, -9),
        ]);
    }
    let partner_ruffs = ruffs(partners_length, trumps);
    score([
        ((own | partners) & !ruffs(length, trumps) & !partner_ruffs, 13),
        (partner_ruffs, 17),
        (trumps, -8),
        (trumps & his, -6),
        (!length, -10),
        (tenaces, -10),
        (own & own << 1, -6),
        (partners_length << 1, 6),
        (length << 3, -6),
    ])
}

/// The suits that a hand of these `lengths` ruffs.
#[inline]
fn ruffs(lengths: u32, trumps: u32) -> u32 {
    if lengths & trumps != 0 { !lengths } else { 0 }
}

/// Picks a reply. `other` is the third player's card, or all that he may play if he has yet to.
#[inline]
pub(super) fn replies(
    position: &Position,
    player: Player,
    strong: u32,
    led: u32,
    other: u32,
) -> impl Fn(u32) -> u32 {
    move |untried| {
        if untried & strong == 0 {
            return lowest(best_suit(discards(position, player, untried), untried));
        }
        let other = other & strong;
        let (rivals, partner) = match (player, position.leader) {
            (Declarer, _) => (led | other, 0),
            (_, Declarer) => (led, other),
            _ => (other, led),
        };
        let winners = above(untried, rivals);
        if partner > rivals {
            // Left leaves the trick to right if right wins it more cheaply. Of two equal winners
            // the higher is better: the proof then rests on fewer ranks.
            let (own, partners) = (lowest(winners), lowest(above(partner, rivals)));
            let between = (own.max(partners) - own.min(partners)) & position.hand(Declarer);
            let takes = player == Left && position.leader == Declarer && own != 0;
            return if takes && (own > partners) == (between == 0) { own } else { lowest(untried) };
        }
        // The cheapest card that wins, or else that makes a rival who plays last spend a higher one.
        let rival_is_last = player != Left && position.leader.next() == player;
        let bar = if winners == 0 && rival_is_last { led | lowest(other) } else { rivals };
        let beating = above(untried, bar);
        lowest(if beating != 0 { beating } else { untried })
    }
}

/// He throws his losers, and a defender the cards that guard nothing.
#[inline]
fn discards(position: &Position, player: Player, untried: u32) -> u32 {
    let (hand, [own, left, right]) = (position.hand(player), position.lengths);
    let tried = aces_of(run_tops(hand) ^ untried);
    if player == Declarer {
        let losers = aces_of(own & !top_runs(hand));
        return score([
            (tried, -12),
            (losers, 10),
            (own << 1, 8),
            (!hand & hand << 1, -6),
            (left | right, -4),
        ]);
    }
    let length = position.lengths[player as usize];
    let guards = aces_of(length & !top_runs(!hand));
    score([(tried, -12), (aces_of(length & !own), 12), (guards, -10)])
}

/// Each suit's sum of the points of its features. A negative sum borrows from the next byte,
/// until [`best_suit`] adds 128 to each.
#[inline(always)]
fn score<const N: usize>(features: [(u32, i32); N]) -> u32 {
    let points = |(suits, points): (u32, i32)| ((suits & ACES) >> 7).wrapping_mul(points as u32);
    features.into_iter().map(points).fold(0, u32::wrapping_add)
}

/// Those of `cards` that are in the suit with the most `points`.
#[inline]
fn best_suit(points: u32, cards: u32) -> u32 {
    let points = points.wrapping_add(ACES) & suits_of(cards);
    let suit = |shift: u32| (points >> shift & 0xff) << 5 | shift;
    cards & 0xff << (suit(0).max(suit(8)).max(suit(16).max(suit(24))) & 31)
}
