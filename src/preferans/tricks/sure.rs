//! Tricks that a side can count without searching.
//!
//! Tricks are counted as sets of rounds, which are written as lengths are, for all suits at once.

use super::losers;
use super::position::{ACES, Position, TOP_SUIT, lowest, suits_of, top_runs};
use crate::preferans::model::Player::{self, Declarer, Left, Right};

/// A number of sure trump tricks, and the top cards on whose owners it rests.
#[derive(Clone, Copy, Default)]
struct Trumps {
    tricks: u8,
    ranks: u32,
}

impl Trumps {
    fn max(self, other: Trumps) -> Trumps {
        if other.tricks > self.tricks { other } else { self }
    }
}

/// If the declarer is sure of `need` tricks, the ranks that make him so.
#[inline]
pub(super) fn declarer(position: &Position, trumps: u32, need: u8) -> Option<u32> {
    let [own, left, right] = position.lengths;
    let (run, theirs) = (top_runs(position.hand(Declarer)) & own, left | right);
    let (mut sure, mut unruffed, mut ruffs) = (Trumps::default(), !trumps, 0);
    if trumps != 0 {
        // On lead he first draws trumps with his top ones. Each that is still out beats one of his.
        let drawn = if position.leader == Declarer { run & theirs & TOP_SUIT } else { 0 };
        let out = trump_count(left & !drawn) + trump_count(right & !drawn);
        sure.tricks = trump_count(own).saturating_sub(out).max(trump_count(drawn));
        sure = sure.max(unbeaten(
            position,
            Declarer,
            position.hand(Left) | position.hand(Right),
            need,
        ));
        sure.ranks |= drawn;
        if sure.tricks >= need {
            return Some(sure.ranks);
        }
        unruffed &= followed(left, !drawn & TOP_SUIT) & followed(right, !drawn & TOP_SUIT);
        ruffs = theirs & TOP_SUIT;
    }
    let cashed = enough(winners(run, own, theirs) & unruffed, need - sure.tricks)?;
    let ranks = sure.ranks | cashed & theirs;
    // With a sure trump he gets the lead before he has to discard.
    if position.leader == Declarer || sure.tricks > 0 {
        return Some(ranks);
    }
    // Else they first run the suits that he does not stop, and he keeps his stoppers and winners.
    let (stoppers, lost) = (run & theirs & ACES, theirs & !suits_of(run));
    let kept = need.max(stoppers.count_ones() as u8);
    (ruffs == 0 && lost.count_ones() as u8 + kept <= position.tricks).then_some(ranks | stoppers)
}

/// If the defenders are sure of `need` tricks, the ranks that make them so.
#[inline]
pub(super) fn defenders(position: &Position, trumps: u32, need: u8) -> Option<u32> {
    let [own, left, right] = position.lengths;
    let (mut sure, mut unruffed) = (Trumps::default(), !trumps);
    if trumps != 0 {
        // Their trumps may fall together, so only the better holding counts.
        sure.tricks = trump_count(left | right).saturating_sub(trump_count(own));
        for player in [Left, Right] {
            sure = sure.max(unbeaten(position, player, position.hand(Declarer), need));
        }
        if sure.tricks >= need {
            return Some(sure.ranks);
        }
        // A partner's ruff takes the lead away, so it ends the run as well.
        unruffed &= followed(own, TOP_SUIT) & followed(left, TOP_SUIT) & followed(right, TOP_SUIT);
    }
    if position.leader != Declarer {
        let [first, second] = if position.leader == Left { [Left, Right] } else { [Right, Left] };
        let [leaders, partners] = [first, second].map(|player| position.lengths[player as usize]);
        let cashable = |player, length, others| {
            winners(top_runs(position.hand(player)), length, others) & unruffed
        };
        let (cashed, more) =
            (cashable(first, leaders, own | partners), cashable(second, partners, own | leaders));
        // Having cashed his own winners, the leader can cross to an ace of his partner's, who has
        // kept as many of his as there are tricks left.
        let entry = lowest(more & leaders & ACES);
        let all = if entry != 0 { cashed | more } else { cashed };
        if let Some(all) = enough(all, need - sure.tricks) {
            let entry = if all & more != 0 { entry } else { 0 };
            return Some(sure.ranks | all & (own | cashed & partners | more & leaders) | entry);
        }
    }
    let hand = position.hand(Declarer);
    let lost = losers::rounds(hand) & own & !trumps;
    if let Some(lost) = enough(lost & (left | right), need) {
        return Some(losers::ranks(hand, lost));
    }
    // A sure trump could fall on one of his losers, unless both defenders follow suit to it.
    if sure.tricks == 0 {
        return None;
    }
    let lost = enough(lost & left & right, need - sure.tricks)?;
    Some(sure.ranks | losers::ranks(hand, lost))
}

/// Just `need` of `rounds`, the earlier ones of their suits, if there are so many.
#[inline]
fn enough(rounds: u32, need: u8) -> Option<u32> {
    let surplus = rounds.count_ones().checked_sub(need.into())?;
    Some((0..surplus).fold(rounds, |rest, _| rest & (rest - 1)))
}

/// The rounds that a hand of these `lengths` takes from the top, with its `run`. Once the `others`
/// are out of a suit, its small cards are as good as its top ones.
#[inline]
fn winners(run: u32, lengths: u32, others: u32) -> u32 {
    run | lengths & !suits_of(others & !run)
}

/// The rounds that a hand of these `lengths` cannot ruff. While it has one of the `trumps` it never
/// discards, so its suits last until they are led.
#[inline]
fn followed(lengths: u32, trumps: u32) -> u32 {
    if lengths & trumps != 0 { lengths } else { !0 }
}

#[inline]
fn trump_count(lengths: u32) -> u8 {
    8 - ((lengths >> 24) as u8).trailing_zeros() as u8
}

/// Each trump goes to a trick of its own and loses it only to a higher one. So the surplus of the
/// player's trumps over the `rivals` in any top part of the suit is sure: K Q J against the ace
/// make two tricks.
#[inline]
fn unbeaten(position: &Position, player: Player, rivals: u32, need: u8) -> Trumps {
    let mut own = position.hand(player) & TOP_SUIT;
    if player == Declarer {
        own = (0..position.spare >> 24).fold(own, |own, _| own & (own - 1));
    }
    let (mut cards, mut tricks) =
        SURPLUS[TERNARY[own as usize >> 24] as usize + 2 * TERNARY[rivals as usize >> 24] as usize];
    while tricks > need {
        (cards, tricks) = (cards & (cards - 1), tricks - 1);
    }
    Trumps { tricks, ranks: u32::from(cards | cards.wrapping_neg()) << 24 }
}

/// The bits of a holding, read as digits to the base 3.
static TERNARY: [u16; 256] = {
    let (mut table, mut byte) = ([0; 256], 1);
    while byte < 256 {
        table[byte] = 3 * table[byte / 2] + byte as u16 % 2;
        byte += 1;
    }
    table
};

/// By a suit with the digit 1 for an own card and 2 for a rival's: the own cards with which the
/// surplus, counted from the ace, reaches a new height, and their number.
static SURPLUS: [(u8, u8); 6561] = {
    let (mut table, mut suit) = ([(0, 0); 6561], 0);
    while suit < 6561 {
        let (mut rank, mut surplus) = (8, 0);
        while rank > 0 {
            rank -= 1;
            surplus += [0, 1, -1][suit / 3_usize.pow(rank) % 3];
            if surplus > table[suit].1 as i8 {
                table[suit] = (table[suit].0 | 1 << rank, surplus as u8);
            }
        }
        suit += 1;
    }
    table
};
