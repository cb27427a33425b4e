//! How a deal ended, and what that writes on the score sheet.

use super::points::Points;
use super::{Defence, Rules};
use crate::preferans::model::FULL_HAND;
use crate::preferans::{Bid, Cards, Declaration, Rank};

/// The tricks that a declarer who gives up is short.
pub(super) const GIVEN_UP: u8 = 3;
/// Two aces.
pub(super) const MOST_TALON_TRICKS: u8 = 3;
/// The whists for a trick of an all-pass in Rostov, at a price of one.
const ALL_PASS_WHISTS: f64 = 5.0;

/// Players are numbered clockwise from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outcome {
    /// The declarer and his contract; none in an all-pass.
    pub contract: Option<(usize, Declaration)>,
    /// What stood for each defender. A misère, a checked ten and a game given up have no calls.
    pub calls: [Option<Defence>; 4],
    pub tricks: [u8; 4],
    /// A fourth player, where it matters who he is.
    pub dealer: Option<usize>,
    pub talon_tricks: u8,
}

/// The sure tricks in a talon: an ace or a marriage is one, a suited ace and king two, two aces three.
pub(super) fn talon_tricks(talon: Cards) -> u8 {
    let (Some(low), Some(high)) = (talon.iter().next(), talon.iter().last()) else { return 0 };
    match (low.rank(), high.rank(), low.suit() == high.suit()) {
        (Rank::Ace, Rank::Ace, _) => 3,
        (Rank::King, Rank::Ace, true) => 2,
        (Rank::Ace, _, _) | (_, Rank::Ace, _) | (Rank::Queen, Rank::King, true) => 1,
        _ => 0,
    }
}

impl Outcome {
    /// Whether the tricks count: a game that nobody whists is made.
    pub fn is_played(&self) -> bool {
        self.calls == [None; 4] || self.calls.contains(&Some(Defence::Whist))
    }

    pub fn whisters(&self) -> usize {
        self.calls.iter().filter(|&&call| call == Some(Defence::Whist)).count()
    }

    /// Whether the declarer gave up: his game has no calls, though it is not a checked ten.
    pub fn is_given_up(&self, rules: &Rules) -> bool {
        let bid = self.contract.and_then(|(_, declared)| declared.bid());
        self.calls == [None; 4]
            && bid.is_some_and(|bid| !rules.checks(bid))
            && self.down() == GIVEN_UP
    }

    /// The talon's tricks that are paid for: under that rule, in a game with calls.
    pub fn premium(&self, rules: &Rules) -> u8 {
        if rules.talon_premium && self.calls != [None; 4] { self.talon_tricks } else { 0 }
    }

    /// The tricks that the declarer is short, or takes in a misère.
    pub fn down(&self) -> u8 {
        match self.contract.filter(|_| self.is_played()) {
            Some((at, Declaration::Bid(bid))) => bid.level().saturating_sub(self.tricks[at]),
            Some((at, _)) => self.tricks[at],
            None => 0,
        }
    }

    /// The tricks that whisting defenders are short of their duty.
    pub fn shortfall(&self, rules: &Rules) -> u8 {
        match self.contract.filter(|_| self.calls.contains(&Some(Defence::Whist))) {
            Some((at, Declaration::Bid(bid))) => {
                rules.convention.stakes(bid).duty.saturating_sub(FULL_HAND as u8 - self.tricks[at])
            }
            _ => 0,
        }
    }

    pub fn points(&self, rules: &Rules) -> Points {
        let mut points = Points::default();
        let Some((declarer, declared)) = self.contract else {
            self.all_pass(rules, &mut points);
            return points;
        };
        let convention = &rules.convention;
        let (pool, mountain) = match declared.bid().map(|bid| convention.stakes(bid)) {
            Some(stakes) => (stakes.pool, stakes.mountain),
            None => (convention.misere_pool, convention.misere_mountain),
        };
        points.pool[declarer] = if self.down() == 0 { pool.into() } else { 0 };
        points.mountain[declarer] = i64::from(mountain) * i64::from(self.down());
        if let Some(bid) = declared.bid().filter(|_| self.calls != [None; 4]) {
            self.defence(declarer, bid, rules, &mut points);
        }
        points
    }

    fn defence(&self, declarer: usize, bid: Bid, rules: &Rules, points: &mut Points) {
        let (stakes, players) = (rules.convention.stakes(bid), rules.players as usize);
        let whisters = self.whisters();
        let (down, short) = (self.down(), self.shortfall(rules));
        let taken = f64::from(FULL_HAND as u8 - self.tricks[declarer]);
        let is_shared = down > 0 && rules.gentleman.unwrap_or(rules.convention.gentleman);
        let premium = f64::from(self.premium(rules));
        let mut is_second = false;
        for player in (1..players).map(|step| (declarer + step) % players) {
            let (call, own) = (self.calls[player], self.tricks[player]);
            let tricks = match call {
                Some(Defence::Whist) if whisters == 2 => own.into(),
                Some(_) if is_shared => taken / 2.0,
                Some(Defence::Whist) => taken,
                Some(Defence::Half) => stakes.half_whist.unwrap_or(0).into(),
                Some(Defence::Pass) | None => 0.0,
            };
            // The premium is the dealer's; with three players the defenders share it.
            let premium = match call {
                None => premium,
                Some(_) if players == 3 => premium / 2.0,
                Some(_) => 0.0,
            };
            points.whists[player][declarer] = f64::from(stakes.whists) * (tricks + premium)
                + f64::from(stakes.consolation) * f64::from(down);
            let borne = match call {
                Some(Defence::Whist) if whisters == 1 => short,
                // A duty of one trick cannot be halved, and falls on the second whister.
                Some(Defence::Whist) if stakes.duty < 2 => short * u8::from(is_second),
                Some(Defence::Whist) => short.min((stakes.duty / 2).saturating_sub(own)),
                _ => 0,
            };
            points.mountain[player] = i64::from(stakes.shortfall) * i64::from(borne);
            is_second |= call.is_some();
        }
    }

    fn all_pass(&self, rules: &Rules, points: &mut Points) {
        let price = i64::from(rules.all_pass[0]) * i64::from(rules.convention.pool_weight);
        let plays = |&player: &usize| rules.dealer_plays() || Some(player) != self.dealer;
        let players = (0..rules.players as usize).filter(plays);
        let fewest = players.clone().map(|player| self.tricks[player]).min();
        let winners = players.clone().filter(|&player| Some(self.tricks[player]) == fewest);
        for player in players {
            let tricks = self.tricks[player];
            points.pool[player] = if tricks == 0 { price } else { 0 };
            if !rules.convention.all_pass_in_whists {
                points.mountain[player] = price * i64::from(tricks);
            } else if Some(tricks) != fewest {
                let whists = ALL_PASS_WHISTS * price as f64 * f64::from(tricks);
                for winner in winners.clone() {
                    points.whists[winner][player] = whists / winners.clone().count() as f64;
                }
            }
        }
    }
}
