//! One suit, as it is played against defenders who are stronger than the rules allow.
//!
//! These defenders may take any trick in which one of them follows suit, whatever the ranks, and if
//! both follow, either may lead next. So a high card is never of use to them: they spend their
//! highest card that does the job, and it does not matter which of them has the higher of two cards
//! that no card of the declarer's separates. That leaves far fewer suits and moves than the real game.

use std::ops::Index;

use super::classes::Classes;
use super::pattern::{Pattern, highest};
use super::reach::Reach;
use crate::preferans::Player::{self, Declarer, Left, Right};

/// The number of a [`StrongSuit`], below 2¹³.
pub(super) type SuitId = u16;

/// A card of the declarer's, and what the defenders can then leave of the suit.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Reply {
    /// If they can leave him the trick.
    pub taken: Option<SuitId>,
    /// If they take it.
    pub lost: Option<SuitId>,
}

/// His answers to one lead: his highest card that must lose, and his top card if it can win.
pub(super) type Replies = [Option<Reply>; 2];

pub(super) struct StrongSuit {
    pub reach: Reach,
    pub holds: [bool; 3],
    /// The discards that the defenders need to take away his exit: a card that one of them must beat.
    pub covers: u8,
    /// How many tricks in a row they can leave him if he leads it. Ten or more if it is all of them.
    pub stuck: u8,
    /// What each player's discard of his top card leaves.
    pub discards: [Option<SuitId>; 3],
    /// Left's leads and right's.
    pub leads: [Vec<Replies>; 2],
    /// The declarer's own leads, each with how promising it is.
    pub openings: Vec<(i32, Reply)>,
    /// How promising it is for him to discard from it, and for the defenders to lead it.
    pub discard_promise: i32,
    pub lead_promise: i32,
}

/// The suits met so far.
pub(super) struct StrongSuits {
    /// By `Pattern::index`: the id plus one, or 0 while it is unknown.
    known: Vec<SuitId>,
    suits: Vec<StrongSuit>,
}

impl Index<SuitId> for StrongSuits {
    type Output = StrongSuit;
    fn index(&self, id: SuitId) -> &StrongSuit {
        &self.suits[usize::from(id)]
    }
}

impl StrongSuits {
    pub fn new() -> StrongSuits {
        StrongSuits { known: vec![0; Pattern::INDICES], suits: Vec::new() }
    }

    #[inline]
    pub fn of(&mut self, classes: &mut Classes, pattern: Pattern) -> SuitId {
        self.known[pattern.index()].checked_sub(1).unwrap_or_else(|| self.learn(classes, pattern))
    }

    fn learn(&mut self, classes: &mut Classes, pattern: Pattern) -> SuitId {
        let plain = left_lowest(pattern.closed_up());
        let id = if plain == pattern {
            let suit = self.describe(classes, pattern);
            self.suits.push(suit);
            self.suits.len() as SuitId - 1
        } else {
            self.of(classes, plain)
        };
        self.known[pattern.index()] = id + 1;
        id
    }

    fn describe(&mut self, classes: &mut Classes, pattern: Pattern) -> StrongSuit {
        let Pattern([own, left, right]) = pattern;
        let mut rest = |played: u8| self.of(classes, pattern.without(played));
        let under = |cards: u8, bar: u8| highest(cards & bar.saturating_sub(1));
        let (top, cover) = (highest(own), pattern.lowest(Left).max(pattern.lowest(Right)));
        // His replies when they have played `spent` and he must stay under `bar`. Left then plays
        // one of `last`, if his turn is still to come.
        let mut replies = |spent: u8, bar: u8, last: u8| {
            let duck = pattern.duck(bar);
            let mut lost = |card| Some(rest(spent | card | highest(last)));
            let duck = (duck != 0 || own == 0).then(|| Reply { taken: None, lost: lost(duck) });
            let win = (top > bar).then(|| lost(top));
            [
                duck,
                win.map(|lost| Reply { taken: Some(rest(spent | top | under(last, top))), lost }),
            ]
        };

        // All that they choose is which of his cards to stay under; below it they play high.
        let bars = (0..8).rev().map(|rank| 1_u8 << rank).filter(|&card| card & (left | right) != 0);
        let bars = bars.filter(|&card| card << 1 & (left | right) == 0 && card >= cover);
        let up_to = |cards: u8, bar: u8| highest(cards & (bar | (bar - 1)));
        let mut leads = [Vec::new(), Vec::new()];
        for bar in bars {
            if left != 0 {
                leads[0].push(replies(up_to(left, bar) | up_to(right, bar), bar, 0));
            }
            let led = up_to(right, bar);
            if led != 0 {
                leads[1].push(replies(led, led.max(pattern.lowest(Left)), left));
            }
        }
        leads.iter_mut().for_each(Vec::dedup);

        let above = |card: u8| ((own | left | right) & !(card | (card - 1))).count_ones() as i32;
        let voids = [0, 28, 56][usize::from(left == 0) + usize::from(right == 0)];
        let is_lowest = own & 1 == 1;
        let openings = pattern.plays(Declarer).filter(|&card| card != 0).map(|card| {
            let taken = (card > cover).then(|| rest(card | under(left, card) | under(right, card)));
            let lost = (cover != 0).then(|| rest(card | highest(left) | highest(right)));
            // Tricks that he must take anyway are best taken while he still has an exit.
            let promise = if card < cover { -8 - above(card) } else { 14 - 2 * above(card) };
            (promise - voids - 10 * i32::from(is_lowest), Reply { taken, lost })
        });
        let openings: Vec<(i32, Reply)> = openings.collect();
        let discards = pattern.0.map(|cards| (cards != 0).then(|| rest(highest(cards))));

        let stuck = |reply: Reply| reply.taken.map_or(0, |rest| self[rest].stuck + 1);
        let covers = |cards: &u8| own != 0 && cards.trailing_zeros() > own.trailing_zeros();
        let class = classes.of(pattern);
        let length = own.count_ones() as i32;
        StrongSuit {
            reach: classes[class].reach,
            holds: Player::ALL.map(|player| pattern.held(player) != 0),
            covers: [left, right].into_iter().filter(covers).map(u8::count_ones).sum::<u32>() as u8,
            stuck: openings.iter().map(|&(_, reply)| stuck(reply)).min().unwrap_or(10),
            discards,
            leads,
            openings,
            discard_promise: match top {
                0 => 0,
                _ => {
                    20 * i32::from(class.has_hole()) - 2 * above(top) - 5 * length
                        + 3 * (left | right).count_ones() as i32
                        - 30 * i32::from(cover == 0)
                }
            },
            lead_promise: match length {
                0 => -40,
                1 => 18,
                _ => -3 * length,
            } - 28 * i32::from(left == 0 || right == 0),
        }
    }
}

/// The same pattern with left's cards below right's wherever the two are neighbours.
fn left_lowest(Pattern([own, mut left, mut right]): Pattern) -> Pattern {
    while left >> 1 & right != 0 {
        let pairs = 3 * (left >> 1 & right);
        (left, right) = (left ^ pairs, right ^ pairs);
    }
    Pattern([own, left, right])
}
