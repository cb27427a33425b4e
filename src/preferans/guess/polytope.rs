//! Convex sets of chances, in exact integers.
//!
//! Every set here is closed downwards, so its highest corners describe it. Its *antiblocker* is
//! `{y ≥ 0 : y·x ≤ 1 for all x in the set}`: a set of the same kind, whose corners are the first
//! one's faces, and the other way round (Fulkerson). So one routine gives hulls and intersections.

use itertools::{Itertools, iproduct};

/// Numerators, then their common denominator: `[1, 1, 0, 2]` is (½, ½, 0).
pub(super) type Point = Vec<i64>;

/// Beyond this many corners the work is given up.
const MOST_CORNERS: usize = 1 << 13;

/// The highest corners of the hull of `points`, or `None` if the set is too intricate.
pub(super) fn hull(points: &[Point]) -> Option<Vec<Point>> {
    antiblocker(&antiblocker(points)?)
}

/// The highest corners of what two hulls have in common, or `None` as for `hull`.
pub(super) fn intersection(a: &[Point], b: &[Point]) -> Option<Vec<Point>> {
    antiblocker(&[antiblocker(a)?, antiblocker(b)?].concat())
}

fn in_lowest_terms(mut point: Point) -> Point {
    let divisor = point.iter().fold(0, |a, &b| gcd(a, b));
    point.iter_mut().for_each(|number| *number /= divisor);
    point
}

pub(super) fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// A set of up to 512 constraints, a bit each.
#[derive(Clone, Copy, Default)]
struct Constraints([u128; 4]);

impl Constraints {
    fn with(mut self, at: usize) -> Option<Constraints> {
        *self.0.get_mut(at / 128)? |= 1 << (at % 128);
        Some(self)
    }

    fn and(self, other: Constraints) -> Constraints {
        Constraints(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    fn includes(&self, other: &Constraints) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| other & !own == 0)
    }
}

/// A corner, and the constraints that it meets with equality.
struct Corner {
    point: Point,
    tight: Constraints,
}

/// Motzkin's double description: cut the positive cone by one constraint at a time. Each
/// coordinate must be positive in some point, or the set would have no bound.
fn antiblocker(points: &[Point]) -> Option<Vec<Point>> {
    let width = points[0].len();
    let axis = |at: usize| {
        let mut others = (0..width).filter(|&other| other != at);
        let tight = others.try_fold(Constraints::default(), Constraints::with)?;
        Some(Corner { point: (0..width).map(|other| i64::from(other == at)).collect(), tight })
    };
    let mut corners: Vec<Corner> = (0..width).map(axis).collect::<Option<_>>()?;
    // For each coordinate, the constraints that can stop it from rising.
    let mut stops = vec![Constraints::default(); width - 1];
    let mut number = width;
    for limit in points {
        let slacks = corners.iter().map(|corner| slack(&corner.point, limit));
        let slacks: Vec<i64> = slacks.collect::<Option<_>>()?;
        if slacks.iter().all(|&slack| slack >= 0) {
            continue;
        }
        corners = cut(corners, &slacks, number)?;
        for (stops, _) in stops.iter_mut().zip(limit).filter(|(_, part)| **part > 0) {
            *stops = stops.with(number)?;
        }
        number += 1;
    }
    corners.retain(|corner| stops.iter().all(|stops| stops.and(corner.tight).len() > 0));
    Some(corners.into_iter().map(|corner| corner.point).collect())
}

/// How far `point·limit` is below 1, times both denominators.
fn slack(point: &Point, limit: &Point) -> Option<i64> {
    let mut products = point.iter().zip(limit).map(|(y, &x)| y.checked_mul(x));
    let whole = products.next_back()??;
    products.try_fold(whole, |slack, product| slack.checked_sub(product?))
}

/// Keeps what meets the constraint of this `number`. New corners lie where edges cross its plane.
fn cut(corners: Vec<Corner>, slacks: &[i64], number: usize) -> Option<Vec<Corner>> {
    let inside = slacks.iter().positions(|&slack| slack > 0).collect_vec();
    let outside = slacks.iter().positions(|&slack| slack < 0).collect_vec();
    let mut kept = Vec::new();
    for (&a, &b) in iproduct!(&inside, &outside) {
        // Two corners share an edge unless a third meets every constraint that both do.
        let tight = corners[a].tight.and(corners[b].tight);
        if tight.len() + 2 < corners[a].point.len()
            || corners.iter().filter(|other| other.tight.includes(&tight)).nth(2).is_some()
        {
            continue;
        }
        let between = corners[a].point.iter().zip(&corners[b].point).map(|(near, far)| {
            far.checked_mul(slacks[a])?.checked_sub(near.checked_mul(slacks[b])?)
        });
        let point = in_lowest_terms(between.collect::<Option<_>>()?);
        kept.push(Corner { point, tight: tight.with(number)? });
        if inside.len() + kept.len() > MOST_CORNERS {
            return None;
        }
    }
    for (corner, &slack) in corners.into_iter().zip(slacks).filter(|(_, slack)| **slack >= 0) {
        let tight = if slack == 0 { corner.tight.with(number)? } else { corner.tight };
        kept.push(Corner { tight, ..corner });
    }
    Some(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_sets_with_whole_corners_can_meet_in_a_fractional_one() {
        let a = [vec![1, 1, 0, 1], vec![0, 0, 1, 1]];
        let b = [vec![1, 0, 1, 1], vec![0, 1, 0, 1]];
        let corners = intersection(&a, &b).unwrap().into_iter().sorted().collect_vec();
        assert_eq!(corners, [[0, 0, 1, 1], [0, 1, 0, 1], [1, 0, 0, 1], [1, 1, 1, 2]]);
    }

    #[test]
    fn a_hull_drops_what_lies_under_a_mix_of_other_points() {
        let points = [vec![1, 0, 1], vec![1, 1, 2], vec![0, 1, 1], vec![1, 1, 3]];
        assert_eq!(
            hull(&points).unwrap().into_iter().sorted().collect_vec(),
            [[0, 1, 1], [1, 0, 1]]
        );
    }
}
