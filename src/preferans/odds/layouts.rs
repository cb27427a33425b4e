//! The ways in which one suit can lie, ordered by how good they are for the defenders.

use itertools::Itertools;

use super::candidate::{Holding, Opening};
use super::family::MOST_HOLDINGS;
use super::splits::subsets;
use crate::preferans::misere::{ClassId, Classes, TrickEnds};

/// A set of layouts from one run: the first `RUN` of a suit, or the next `RUN`, and so on.
pub(super) type LayoutSet = u128;
pub(super) const RUN: usize = LayoutSet::BITS as usize;

/// For each holding of a list, a number of ways to share the suit: at most C(8, 4) = 70.
pub(super) type Ways = [u8; MOST_HOLDINGS];

/// The ways to share one suit between the defenders that the search cannot tell apart.
#[derive(Clone)]
pub(super) struct SuitLayout {
    pub class: ClassId,
    /// How the declarer's first card can end, if he leads this suit and must lose the trick.
    pub opening: Option<TrickEnds>,
    pub ways: Ways,
    /// Left's cards in the first such way.
    pub left: u8,
    /// In its own run, the layouts that stand if this one stands, and those that are caught if it is.
    pub implies: [LayoutSet; 2],
    /// Of the earlier layouts, the nearest that are better for the defenders, and that are worse.
    pub nearest: [Vec<usize>; 2],
}

/// How any of `holdings` can lie when left has `length` cards of the suit.
pub(super) fn suit_layouts(
    classes: &mut Classes,
    holdings: &[Holding],
    length: u8,
) -> Vec<SuitLayout> {
    // After a certain first lead only its outcomes matter, not the class that it starts from.
    let certain = matches!(holdings[0].opening, Opening::With(_));
    let mut layouts: Vec<SuitLayout> = Vec::new();
    for (at, holding) in holdings.iter().enumerate() {
        for left in subsets(holding.unseen, length) {
            let pattern = holding.pattern(left);
            let class = classes.of(pattern);
            let opening = match holding.opening {
                Opening::Never => None,
                Opening::With(card) => classes.opening(pattern, card),
                Opening::IfBest => classes.best_opening(pattern),
            };
            let same = |it: &SuitLayout| (certain || it.class == class) && it.opening == opening;
            let place = layouts.iter().position(same).unwrap_or_else(|| {
                let (ways, implies, nearest) = Default::default();
                layouts.push(SuitLayout { class, opening, ways, left, implies, nearest });
                layouts.len() - 1
            });
            layouts[place].ways[at] += 1;
        }
    }

    let dominates = |better: &SuitLayout, worse: &SuitLayout| {
        let opening = match (better.opening, worse.opening) {
            (Some(better), Some(worse)) => classes.as_wide(&better, &worse),
            (better, _) => better.is_none(),
        };
        opening && (certain || classes.dominates(better.class, worse.class))
    };
    let beats = |better| layouts.iter().map(|worse| dominates(better, worse)).collect();
    in_order(&layouts, &layouts.iter().map(beats).collect_vec())
}

/// Orders the layouts and links them. `beats[i][j]` says that `i` is as good for the defenders as `j`.
fn in_order(layouts: &[SuitLayout], beats: &[Vec<bool>]) -> Vec<SuitLayout> {
    // The worst and the best layouts settle the most, so they come first, in turn: five that beat
    // 1, 2, 3, 4 and 5 layouts come as 1, 5, 2, 4, 3.
    let beaten = |&at: &usize| beats[at].iter().filter(|&&beats| beats).count();
    let ranked = (0..layouts.len()).sorted_by_cached_key(beaten);
    let order = ranked.clone().interleave(ranked.rev()).take(layouts.len()).collect_vec();

    // By the new places: whether that verdict on one layout is also the verdict on the other.
    let stands_too = |one: usize, other: usize| beats[order[one]][order[other]];
    let caught_too = |one: usize, other: usize| stands_too(other, one);
    let linked = |(at, &old): (usize, &usize)| SuitLayout {
        implies: [implied(at, order.len(), stands_too), implied(at, order.len(), caught_too)],
        nearest: [nearest(at, stands_too), nearest(at, caught_too)],
        ..layouts[old].clone()
    };
    order.iter().enumerate().map(linked).collect()
}

/// Of `count` layouts, those in the same run as the one `at` this place that its verdict settles.
fn implied(at: usize, count: usize, implies: impl Fn(usize, usize) -> bool) -> LayoutSet {
    let run = (at / RUN * RUN..count).take(RUN);
    run.map(|other| LayoutSet::from(implies(at, other)) << (other % RUN)).sum()
}

/// The earlier layouts whose verdict settles the one `at` this place, with none in between. If A
/// settles B and B settles this one, A is left out: B's verdict has all that A's can tell.
fn nearest(at: usize, implies: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut nearest = Vec::new();
    for earlier in (0..at).rev().filter(|&earlier| implies(earlier, at)) {
        if !nearest.iter().any(|&near| implies(earlier, near)) {
            nearest.retain(|&near| !implies(near, earlier));
            nearest.push(earlier);
        }
    }
    nearest
}
