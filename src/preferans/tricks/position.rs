//! The position between tricks, as both trick searches hold it.
//!
//! A hand is a `u32` with a byte a suit, as in `Cards`, but trumps are moved to the top byte and
//! played cards leave no gaps: each suit is pushed up against its ace.
//!
//! ```text
//!            AKQJX987          AKQJX987
//! declarer   .K...9..    →     1.1.....
//! left       ...J...7          .1.1....
//! ```
//!
//! So positions that differ only in the cards already played are equal, neighbouring bits in one
//! hand are cards of equal worth, and of two cards that can take a trick the greater number wins.
//!
//! A length is written in the same way, as that many top bits: a bit for each round of the suit that
//! the hand can follow. So `&` is the shorter of two lengths and `|` the longer, in all suits at once.
//!
//! The declarer may hold *spare* cards: with A Q 7 and one spare he plays any two of the three, and
//! is then void. That is at least as good for him as any discard from the suit, so one search
//! bounds them all.

use crate::preferans::model::{Cards, Player, bits};
use crate::preferans::{Contract, Suit};

pub(super) const ACES: u32 = 0x8080_8080;
const SEVENS: u32 = 0x0101_0101;
pub(super) const TOP_SUIT: u32 = 0xff00_0000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub hands: [u32; 3],
    /// Each hand's four suit lengths, without the spare cards.
    pub lengths: [u32; 3],
    /// The declarer's spare cards in each suit, a byte each.
    pub spare: u32,
    pub leader: Player,
    /// The tricks left to play.
    pub tricks: u8,
}

pub(super) struct Trick {
    pub cards: u32,
    pub best: u32,
    pub winner: Player,
    /// The spare cards that go with the declarer's last card of a suit.
    pub dropped: u32,
}

impl Position {
    /// The cards are as `trumps_on_top` leaves them. Of `spare`, only the number in each suit counts.
    pub fn new(hands: [u32; 3], spare: u32, leader: Player) -> Position {
        let gaps = !(hands[0] | hands[1] | hands[2]);
        Position {
            hands: hands.map(|hand| close_up(hand, gaps)),
            lengths: [hands[0] ^ spare, hands[1], hands[2]].map(|hand| as_lengths(counts(hand))),
            spare: counts(spare),
            leader,
            tricks: hands[1].count_ones() as u8,
        }
    }

    pub fn hand(&self, player: Player) -> u32 {
        self.hands[player as usize]
    }

    pub fn length(&self, player: Player, suit: u32) -> u8 {
        8 - ((self.lengths[player as usize] >> (8 * suit)) as u8).trailing_zeros() as u8
    }

    /// The cards that `player` may play to a lead in the suit whose bits are `suit`.
    #[inline]
    pub fn legal(&self, player: Player, suit: u32, trumps: u32) -> u32 {
        let hand = self.hand(player);
        let ruffs = if hand & trumps != 0 { hand & trumps } else { hand };
        if hand & suit != 0 { hand & suit } else { ruffs }
    }

    /// The trick of these cards, from the lead. `strong` are the bits of trumps and the suit led.
    #[inline]
    pub fn trick(&self, [led, second, third]: [u32; 3], strong: u32) -> Trick {
        let best = led.max(second & strong).max(third & strong);
        let holds = |player| usize::from(self.hand(player) & best != 0);
        let winner = Player::ALL[holds(Player::Left) + 2 * holds(Player::Right)];
        let (cards, mut dropped) = (led | second | third, 0);
        if self.spare != 0 {
            let own = cards & self.hands[0];
            if self.lengths[0] & suit_of(own) == ACES & suit_of(own) {
                dropped = self.hands[0] & suit_of(own) ^ own;
            }
        }
        Trick { cards, best, winner, dropped }
    }

    #[inline(always)]
    pub fn after(&self, trick: &Trick) -> Position {
        let mut next = Position { leader: trick.winner, tricks: self.tricks - 1, ..*self };
        for seat in 0..3 {
            let card = self.hands[seat] & trick.cards;
            next.hands[seat] ^= card;
            next.lengths[seat] ^= lowest(self.lengths[seat] & suit_of(card));
        }
        if trick.dropped != 0 {
            next.hands[0] ^= trick.dropped;
            next.spare &= !suit_of(trick.dropped);
            next.hands = next.hands.map(|hand| close_up(hand, trick.cards | trick.dropped));
            return next;
        }
        for gap in three(trick.cards) {
            next.hands = next.hands.map(|hand| close(hand, gap));
        }
        next
    }
}

/// Turns the suits round so that trumps, if any, are in the top byte.
pub(super) fn trumps_on_top(cards: Cards, contract: Contract) -> u32 {
    cards.0.rotate_left(turn(contract))
}

/// Undoes `trumps_on_top`.
pub(super) fn trumps_back(cards: u32, contract: Contract) -> Cards {
    Cards(cards.rotate_right(turn(contract)))
}

fn turn(contract: Contract) -> u32 {
    8 * (3 - contract.trumps().unwrap_or(Suit::Hearts) as u32)
}

/// The number of `cards` in each suit, a byte each.
#[inline]
pub(super) fn counts(cards: u32) -> u32 {
    let pairs = cards - (cards >> 1 & 0x5555_5555);
    let nibbles = (pairs & 0x3333_3333) + (pairs >> 2 & 0x3333_3333);
    (nibbles + (nibbles >> 4)) & 0x0f0f_0f0f
}

fn as_lengths(counts: u32) -> u32 {
    u32::from_le_bytes(counts.to_le_bytes().map(|count| (0xff00_u16 >> count) as u8))
}

/// The ace of each suit in which `cards` has any.
#[inline]
pub(super) fn aces_of(cards: u32) -> u32 {
    (((cards & !ACES) + !ACES) | cards) & ACES
}

/// All bits of the suits in which `cards` has any.
#[inline]
pub(super) fn suits_of(cards: u32) -> u32 {
    (aces_of(cards) >> 7) * 0xff
}

/// In each suit, the highest of `cards` and all below it.
#[inline]
fn downwards(cards: u32) -> u32 {
    let cards = cards | cards >> 1 & 0x7f7f_7f7f;
    let cards = cards | cards >> 2 & 0x3f3f_3f3f;
    cards | cards >> 4 & 0x0f0f_0f0f
}

/// In each suit, the run of `cards` from the ace: `11.1....` gives `11......`.
#[inline]
pub(super) fn top_runs(cards: u32) -> u32 {
    !downwards(!cards)
}

/// The lowest bit of the byte of `card`.
#[inline]
fn seven_of(card: u32) -> u32 {
    1 << (card.trailing_zeros() & 24)
}

/// All bits of the suit of `card`.
#[inline]
pub(super) fn suit_of(card: u32) -> u32 {
    0xff << (card.trailing_zeros() & 24)
}

/// The three bits of a trick, from the lowest.
#[inline]
pub(super) fn three(played: u32) -> [u32; 3] {
    let (low, rest) = (lowest(played), played & (played - 1));
    [low, lowest(rest), rest & (rest - 1)]
}

/// Moves the cards below `gap` in its suit up by one.
#[inline]
fn close(cards: u32, gap: u32) -> u32 {
    cards + (cards & (gap - seven_of(gap)))
}

pub(super) fn close_up(cards: u32, gaps: u32) -> u32 {
    bits(gaps).fold(cards, close)
}

/// Undoes `close` for the top cards of each suit. If the king was played, the top two, `11......`,
/// were the ace and the queen, so the mask grows to `111.....`.
#[inline]
pub(super) fn reopen(tops: u32, gap: u32) -> u32 {
    tops | (tops & ((gap << 1).wrapping_sub(seven_of(gap)))) >> 1 & !ACES
}

/// Undoes `close_up` for the top cards of each suit.
pub(super) fn reopen_all(mut tops: u32, mut gaps: u32) -> u32 {
    while gaps != 0 {
        tops = reopen(tops, highest(gaps));
        gaps ^= highest(gaps);
    }
    tops
}

/// The highest card of each run of neighbours in `cards`.
#[inline]
pub(super) fn run_tops(cards: u32) -> u32 {
    cards & !(cards >> 1 & !ACES)
}

/// The lowest card of the run of neighbours that `top` heads.
#[inline]
pub(super) fn run_bottom(cards: u32, top: u32) -> u32 {
    let bottoms = cards & !(cards << 1 & !SEVENS);
    highest(bottoms & (top | (top - 1)))
}

/// `card` and all above it in its suit.
#[inline]
pub(super) fn down_to(card: u32) -> u32 {
    suit_of(card) & !(card - 1)
}

#[inline]
pub(super) fn lowest(cards: u32) -> u32 {
    cards & cards.wrapping_neg()
}

/// The highest of `cards` in each suit.
#[inline]
pub(super) fn highest_of_suits(cards: u32) -> u32 {
    cards & !downwards(cards >> 1 & !ACES)
}

/// The highest of `cards`, or 0.
#[inline]
pub(super) fn highest(cards: u32) -> u32 {
    (1_u64 << 31 >> cards.leading_zeros()) as u32
}

/// Those of `cards` that are higher than all of `bar`, with which they share no card.
#[inline]
pub(super) fn above(cards: u32, bar: u32) -> u32 {
    cards & !(u64::from(u32::MAX) >> bar.leading_zeros()) as u32
}
