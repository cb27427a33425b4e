//! What the defenders can make a misère cost, for several discards at once.
//!
//! A made misère wins what each trick costs, so his *loss* against a made one is a whole number of
//! that price: 0 with no trick, 2 with one, 3 with two. A plan has a loss for each discard. As with
//! the [chance](super::super::plans), the plans and the lots between them fill a convex set.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::super::polytope::{self, Point};

/// The longest list of discards that is weighed in whists.
pub(super) const MOST_WEIGHED: usize = 16;

/// A count of the declarer's tricks for each discard in the list.
pub(super) type Tricks = [u8; MOST_WEIGHED];

/// The count for a discard that the play has ruled out: more than any other, so it limits nothing.
pub(super) const RULED_OUT: u8 = 11;

pub(super) fn loss(tricks: u8) -> u8 {
    tricks + u8::from(tricks > 0)
}

/// A set of plans in [`LossSets`]. Equal sets have equal ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct SetId(u32);

/// Keeps each set once, by its highest corners, and the result of each operation on them.
#[derive(Default)]
pub(super) struct LossSets {
    /// The length of the list.
    count: usize,
    corners: Vec<Vec<Point>>,
    /// For each corner, the fewest tricks that cost as much.
    needs: Vec<Rc<[Tricks]>>,
    ids: FxHashMap<Vec<Point>, SetId>,
    singles: FxHashMap<Tricks, SetId>,
    unions: FxHashMap<[SetId; 2], SetId>,
    intersections: FxHashMap<[SetId; 2], SetId>,
    /// The corners of a hull, or of the intersection of two, once they are moved to the origin.
    shapes: FxHashMap<Vec<Vec<Point>>, Option<Vec<Point>>>,
    /// Some set was too intricate, so no result may be used.
    pub overflowed: bool,
}

impl LossSets {
    pub fn new(count: usize) -> LossSets {
        LossSets { count, ..LossSets::default() }
    }

    /// Each plan's loss for each discard.
    pub fn plans(&self, set: SetId) -> impl Iterator<Item = Vec<f64>> {
        self.corners[set.0 as usize].iter().map(|point| {
            point[..self.count].iter().map(|&loss| loss as f64 / point[self.count] as f64).collect()
        })
    }

    /// Defenders who can force each of these counts can achieve the whole set.
    pub fn needs(&self, set: SetId) -> Rc<[Tricks]> {
        Rc::clone(&self.needs[set.0 as usize])
    }

    /// One plan, which gives him these `tricks`.
    pub fn single(&mut self, tricks: Tricks) -> SetId {
        if let Some(&id) = self.singles.get(&tricks) {
            return id;
        }
        let losses = tricks[..self.count].iter().map(|&tricks| loss(tricks).into());
        let id = self.keep(vec![losses.chain([1]).collect()]);
        *self.singles.entry(tricks).or_insert(id)
    }

    pub fn union(&mut self, a: SetId, b: SetId) -> SetId {
        let pair = [a.min(b), a.max(b)];
        if let Some(&id) = self.unions.get(&pair) {
            return id;
        }
        let id = self.nested(a, b).map(|[_, whole]| whole).unwrap_or_else(|| {
            let points = pair.iter().flat_map(|id| &self.corners[id.0 as usize]);
            self.by_geometry(&[points.cloned().collect()]).unwrap_or(a)
        });
        *self.unions.entry(pair).or_insert(id)
    }

    pub fn intersection(&mut self, a: SetId, b: SetId) -> SetId {
        let pair = [a.min(b), a.max(b)];
        if let Some(&id) = self.intersections.get(&pair) {
            return id;
        }
        let id = self.nested(a, b).map(|[part, _]| part).unwrap_or_else(|| {
            self.by_geometry(&pair.map(|id| self.corners[id.0 as usize].clone())).unwrap_or(a)
        });
        *self.intersections.entry(pair).or_insert(id)
    }

    /// The part and the whole, if each corner of one set lies under a corner of the other.
    fn nested(&self, a: SetId, b: SetId) -> Option<[SetId; 2]> {
        let under = |low: &Point, high: &Point| {
            let times = |x: i64, y: i64| i128::from(x) * i128::from(y);
            (0..self.count)
                .all(|at| times(low[at], high[self.count]) <= times(high[at], low[self.count]))
        };
        [[a, b], [b, a]].into_iter().find(|pair| {
            let [part, whole] = pair.map(|id| &self.corners[id.0 as usize]);
            part.iter().all(|low| whole.iter().any(|high| under(low, high)))
        })
    }

    /// What the hulls of one or two `sets` of points have in common.
    ///
    /// The geometry sees only what a loss has above the least one of its discard, and only the
    /// discards for which each set has some: (2, 5, 3) and (4, 5, 0) become (0, 3) and (2, 0).
    fn by_geometry(&mut self, sets: &[Vec<Point>]) -> Option<SetId> {
        if self.overflowed {
            return None;
        }
        let whole = self.count;
        let least = |at| sets.iter().flatten().map(|point| point[at] / point[whole]).min();
        let least: Vec<i64> = (0..whole).map(least).collect::<Option<_>>()?;
        let excess = |point: &Point, at: usize| point[at] - least[at] * point[whole];
        let varies = |&at: &usize| sets.iter().all(|set| set.iter().any(|x| excess(x, at) > 0));
        let axes = (0..whole).filter(varies).collect_vec();
        let moved =
            |point| axes.iter().map(|&at| excess(point, at)).chain([point[whole]]).collect();
        let shape = sets.iter().map(|set| set.iter().map(moved).collect()).collect();
        let corners = self.shapes.entry(shape).or_insert_with_key(|shape| match &shape[..] {
            _ if axes.is_empty() => Some(vec![vec![1]]),
            [a, b] => polytope::intersection(a, b),
            _ => polytope::hull(&shape[0]),
        });
        let moved_back = |corner: &Point| {
            let times = |part: &i64| part.checked_mul(corner[axes.len()]);
            let mut point: Point = least.iter().chain([&1]).map(times).collect::<Option<_>>()?;
            for (&at, &excess) in axes.iter().zip(corner) {
                point[at] = point[at].checked_add(excess)?;
            }
            Some(point)
        };
        let corners = corners.as_ref().and_then(|all| all.iter().map(moved_back).collect());
        self.overflowed |= corners.is_none();
        Some(self.keep(corners?))
    }

    fn keep(&mut self, mut corners: Vec<Point>) -> SetId {
        corners.sort();
        let need = |point: &Point| {
            let mut need = [0; MOST_WEIGHED];
            for (need, &part) in need.iter_mut().zip(&point[..self.count]) {
                let loss = (part as u64).div_ceil(point[self.count] as u64) as u8;
                *need = loss - u8::from(loss > 1);
            }
            need
        };
        *self.ids.entry(corners).or_insert_with_key(|corners| {
            self.needs.push(corners.iter().map(need).collect());
            self.corners.push(corners.clone());
            SetId(self.corners.len() as u32 - 1)
        })
    }
}
