//! The declarer's cards in a side suit that cannot take a trick.
//!
//! With A 8 7 against K Q 9 he has two *losers*: the defenders put one of their three cards on each
//! round, and he wins at most one. To discard a loser is to lose that trick instead, so the losers of
//! all side suits add up, whoever leads.
//!
//! Nor can the defenders be squeezed out of those cards. Each keeps at most one for every card that
//! the declarer has to play to those rounds, so he has a spare one whenever the declarer does. And
//! a defender on lead can start such a round, or else leads a suit that costs his partner nothing.

use super::position::counts;

/// By the declarer's holding, which is pushed up against the ace: the rounds that each cost him one
/// more trick, and for each number of losers the top cards that show it.
static LOSERS: [(u8, [u8; 9]); 256] = {
    let (mut all, mut holding) = ([(0, [0; 9]); 256], 0);
    while holding < 256 {
        // From the ace down, each card of theirs is one more round, and each of his saves one.
        let (mut place, mut rounds, mut losers) = (0, 0, 0);
        while place < 8 {
            if holding & 0x80 >> place == 0 {
                let saved = place - rounds;
                if rounds >= saved + losers {
                    losers += 1;
                    all[holding].0 |= 0x80 >> rounds;
                    all[holding].1[losers] = !(0x7f >> place);
                }
                rounds += 1;
            }
            place += 1;
        }
        holding += 1;
    }
    all
};

/// The rounds that each cost his `hand` one more trick, if he and a defender both follow to them.
#[inline]
pub(super) fn rounds(hand: u32) -> u32 {
    u32::from_le_bytes(hand.to_le_bytes().map(|holding| LOSERS[usize::from(holding)].0))
}

/// The top cards that show that he loses these `rounds`.
#[inline]
pub(super) fn ranks(hand: u32, rounds: u32) -> u32 {
    let (holdings, losers) = (hand.to_le_bytes(), counts(rounds).to_le_bytes());
    let ranks = |suit: usize| LOSERS[usize::from(holdings[suit])].1[usize::from(losers[suit])];
    u32::from_le_bytes([ranks(0), ranks(1), ranks(2), ranks(3)])
}
