//! The advice itself. A figure in whists is an average over the layouts; its `margin` is 0 if it
//! is exact, and otherwise holds the exact figure 95 times in 100.

use serde::Serialize;

use crate::preferans::{Bid, Card, Cards, Declaration};

/// What to declare and discard from twelve cards, or how high to bid from ten.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Advice {
    /// From twelve cards, the best choice's average. From ten, what winning the talon is worth.
    pub whists: f64,
    /// Its margin.
    pub margin: f64,
    /// Whether it does not lose. A pass may lose more.
    pub pays: bool,
    /// From twelve cards: the best choice, then the runners-up.
    pub choices: Vec<Choice>,
    /// Whether the second choice is as good as the first, or within the margins of it.
    pub tied: bool,
    /// From twelve cards: whether the best misère can be caught, so that a hidden discard may help.
    pub guess_may_help: bool,
    /// From ten cards: each bid from the lowest allowed, up to the first that loses on average.
    pub bids: Vec<BidWorth>,
    /// Those bids, with neighbours of equal worth in one row.
    pub bid_rows: Vec<BidRow>,
    /// The highest of those bids that does not lose on average.
    pub highest_bid: Option<Bid>,
    /// Those that are closer to zero than their margin, and so could go either way.
    pub too_close: Vec<Declaration>,
    /// From ten cards: whether some talons are worth more than others.
    pub talon_matters: bool,
    /// From ten cards: each card that the talon may hold, the best first.
    pub cards: Vec<CardWorth>,
    /// From ten cards: each talon, the best first.
    pub talons: Vec<TalonChoice>,
    /// From ten cards: a misère that was not asked about, if it could pay.
    pub misere: Option<MisereProspect>,
}

/// A contract with its discard, and how it fares.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "AdviceChoice"))]
#[non_exhaustive]
pub struct Choice {
    /// A bid, or the misère.
    pub contract: Declaration,
    /// The two cards put away.
    pub discard: Cards,
    /// The declarer's first card, if he leads.
    pub first_card: Option<Card>,
    /// The average.
    pub whists: f64,
    /// Its margin.
    pub margin: f64,
    /// The chance to make it, from 0 to 1.
    pub made: f64,
    /// The chance of 0, 1, ... 10 tricks.
    pub tricks: [f64; 11],
}

/// What the talon is worth to a player who has won it with this bid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BidWorth {
    /// A bid, or the misère.
    pub bid: Declaration,
    /// The average, with the best contract and discard for each talon.
    pub whists: f64,
    /// Its margin.
    pub margin: f64,
    /// The chance to make the contract that he then declares.
    pub made: f64,
}

/// Bids in a row that are worth the same.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BidRow {
    /// The lowest of them. In JSON its fields stand beside `up_to`.
    #[serde(flatten)]
    pub first: BidWorth,
    /// The highest, if there are several.
    pub up_to: Option<Declaration>,
}

/// What the talon is worth when it holds this card.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CardWorth {
    /// The card.
    pub card: Card,
    /// The average over the talons with it.
    pub whists: f64,
    /// Its margin.
    pub margin: f64,
    /// Whether that is above the average over all talons, by more than the margin.
    pub helps: bool,
}

/// One talon, and what to do after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TalonChoice {
    /// The two cards taken.
    pub talon: Cards,
    /// The best choice with them.
    pub best: Choice,
}

/// How good a misère could be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MisereProspect {
    /// The exact chance of no trick, from 0 to 1.
    pub made: f64,
    /// Its average if he never took more than one trick.
    pub at_most: f64,
}
