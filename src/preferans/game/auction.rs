//! The auction: bids rise 6♠ … 8NT, misère, 9♠ … 10NT, and a pass is final.

use super::{Hand, Move, Rules};
use crate::preferans::Bid;
use crate::text::{Message, message};

/// The level whose bids come right after the misère.
const OVER_MISERE: u8 = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Auction {
    /// Each seat's last bid or misère.
    pub bids: [Option<Move>; 3],
    pub passed: [bool; 3],
    /// Who holds the highest bid.
    pub holder: Option<Hand>,
}

impl Auction {
    /// The highest bid or misère.
    pub fn top(&self) -> Option<Move> {
        self.bids[self.holder? as usize]
    }

    /// The lowest game that `seat` may bid.
    pub fn cheapest(&self, seat: Hand, rules: &Rules) -> Option<Bid> {
        let own = self.bids[seat as usize];
        // "Здесь": with one player out, the earlier hand holds the later one's bid by repeating it.
        let may_hold = self.passed.contains(&true) && own.is_some() && Some(seat) < self.holder;
        let is_enough = |bid: &Bid| match self.top() {
            Some(Move::Bid(top)) => *bid > top || may_hold && *bid == top,
            Some(_) => bid.level() >= OVER_MISERE,
            None => bid.level() >= rules.exit[0],
        };
        Bid::all().find(is_enough).filter(|_| own != Some(Move::Misere))
    }

    pub fn may_bid_misere(&self, seat: Hand) -> bool {
        let is_below = |top| matches!(top, Move::Bid(bid) if bid.level() < OVER_MISERE);
        self.bids[seat as usize].is_none() && self.top().is_none_or(is_below)
    }

    /// The rule that a bid or a misère breaks, if any.
    pub fn fault(&self, seat: Hand, call: Move, rules: &Rules) -> Option<Message> {
        let own = self.bids[seat as usize];
        Some(match (call, self.cheapest(seat, rules)) {
            (Move::Misere, _) if self.may_bid_misere(seat) => return None,
            (Move::Misere, _) if own.is_some() => message!("rule-misere-first"),
            (Move::Misere, _) => message!("rule-misere-outbid"),
            (_, None) if own == Some(Move::Misere) => message!("rule-after-misere"),
            (_, None) => message!("rule-no-higher-bid"),
            (Move::Bid(bid), Some(least)) if bid < least => message!("rule-bid-too-low", least),
            (Move::Bid(bid), Some(least)) if bid > least && rules.no_jumps => {
                message!("rule-no-jumps", least)
            }
            _ => return None,
        })
    }

    /// Takes a legal call, and tells who calls next if anyone does.
    pub fn call(&mut self, seat: Hand, call: Move) -> Option<Hand> {
        if call == Move::Pass {
            self.passed[seat as usize] = true;
        } else {
            (self.bids[seat as usize], self.holder) = (Some(call), Some(seat));
        }
        let is_in = |&other: &Hand| !self.passed[other as usize] && Some(other) != self.holder;
        [seat.next(), seat.next().next()].into_iter().find(is_in)
    }
}
