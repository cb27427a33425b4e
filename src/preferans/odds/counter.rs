//! Counts the layouts of one split that catch each misère of a family, searching few of them.
//!
//! Layouts whose suits fall into the same classes are one *case*, whichever member they belong to.
//! If a case is caught, so is every case that dominates it suit by suit; if it stands, so does
//! every case that it dominates. So only the cases near the border between the two are searched.

use std::array::from_fn;

use itertools::iproduct;
use rustc_hash::FxHashMap;

use super::candidate::{Candidate, Holding};
use super::family::{Family, MOST_HOLDINGS};
use super::layouts::{LayoutSet, RUN, SuitLayout, Ways, suit_layouts};
use super::splits::{Split, subsets};
use crate::preferans::Player::Declarer;
use crate::preferans::misere::{Classes, Suits, VerdictSearch, VerdictTable};
use crate::preferans::{Cards, Player};

/// One thread's search, and how each list of holdings can lie for each length of left's.
pub(super) struct Counter {
    classes: Classes,
    table: VerdictTable,
    layouts: FxHashMap<(Vec<Holding>, u8), Vec<SuitLayout>>,
}

impl Counter {
    pub fn new() -> Counter {
        Counter {
            classes: Classes::new(),
            table: VerdictTable::new(),
            layouts: FxHashMap::default(),
        }
    }

    /// For each member of `family`, the layouts of `split` that catch it.
    pub fn losses(&mut self, family: &Family, split: &Split) -> Vec<u64> {
        let (mut search, layouts) = self.prepare(family, split);
        // The suit with the most layouts comes last, since its cases are settled a word at a time.
        let mut suits = [0, 1, 2, 3];
        suits.sort_by_key(|&suit| layouts[suit].len());
        let [a, b, c, d] = suits.map(|suit| layouts[suit]);
        let rows = caught_ways(&mut search, [a, b, c, d], family.leader);

        // A member's place is a number with a digit for each suit's holding: with lists of 2, 3, 1
        // and 4 holdings, the digits are worth 12, 4, 4 and 1.
        let sizes = family.holdings.each_ref().map(Vec::len);
        let worth = suits.map(|suit| sizes[suit + 1..].iter().product::<usize>());
        let mut losses = vec![0; sizes.iter().product()];
        let [in_a, in_b, in_c, in_d] = suits.map(|suit| 0..sizes[suit]);
        for (of_a, of_b, of_c) in iproduct!(in_a, in_b, in_c) {
            let lost = caught_layouts(&rows, [(a, of_a), (b, of_b), (c, of_c)]);
            let place = of_a * worth[0] + of_b * worth[1] + of_c * worth[2];
            for of_d in in_d.clone() {
                losses[place + of_d * worth[3]] = u64::from(lost[of_d]);
            }
        }
        losses
    }

    /// Left's hand in some layout of `split` that catches `candidate`.
    pub fn catching(&mut self, candidate: &Candidate, split: &Split) -> Option<Cards> {
        let Candidate { holdings, leader } = *candidate;
        let family = Family { holdings: holdings.map(|holding| vec![holding]), leader };
        let (mut search, [a, b, c, d]) = self.prepare(&family, split);
        let mut cases = iproduct!(a, b, c, d).map(<[_; 4]>::from);
        let case = cases.find(|&case| is_caught(&mut search, case, leader))?;
        Some(Cards(u32::from_le_bytes(case.map(|layout| layout.left))))
    }

    /// Whether the suit can lie with a hole when left has `length` of it.
    pub fn may_have_hole(&mut self, holding: Holding, length: u8) -> bool {
        subsets(holding.unseen, length)
            .any(|left| self.classes.of(holding.pattern(left)).has_hole())
    }

    fn prepare(
        &mut self,
        family: &Family,
        split: &Split,
    ) -> (VerdictSearch<'_>, [&[SuitLayout]; 4]) {
        let keys = [0, 1, 2, 3].map(|suit| (family.holdings[suit].clone(), split.left[suit]));
        for key @ (holdings, length) in &keys {
            if !self.layouts.contains_key(key) {
                self.layouts
                    .insert(key.clone(), suit_layouts(&mut self.classes, holdings, *length));
            }
        }
        (
            VerdictSearch::new(&self.classes, &mut self.table),
            keys.map(|key| &self.layouts[&key][..]),
        )
    }
}

/// For each *row*, a layout of each of the first three suits: in how many ways each holding of the
/// last suit is caught.
fn caught_ways(
    search: &mut VerdictSearch,
    [a, b, c, d]: [&[SuitLayout]; 4],
    leader: Player,
) -> Vec<Ways> {
    let mut rows = vec![Ways::default(); a.len() * b.len() * c.len()];
    for run in d.chunks(RUN) {
        // Neighbouring rows are mostly caught alike, so only the difference is added up.
        let (mut before, mut ways) = (0, Ways::default());
        for (row, caught) in rows.iter_mut().zip(sweep(search, [a, b, c, run], leader)) {
            for freed in members(before & !caught) {
                ways = from_fn(|holding| ways[holding] - run[freed].ways[holding]);
            }
            for added in members(caught & !before) {
                ways = from_fn(|holding| ways[holding] + run[added].ways[holding]);
            }
            *row = from_fn(|holding| row[holding] + ways[holding]);
            before = caught;
        }
    }
    rows
}

/// Given a holding in each of the first three suits, the layouts that catch each one of the last.
///
/// If the three lie as a row has them in 2, 3 and 1 ways, and the last is then caught in 4 ways,
/// that row adds 2 × 3 × 1 × 4 layouts.
fn caught_layouts(rows: &[Ways], suits: [(&[SuitLayout], usize); 3]) -> [u32; MOST_HOLDINGS] {
    let [(a, of_a), (b, of_b), (c, of_c)] = suits;
    let mut lost = [0; MOST_HOLDINGS];
    for (i, ways) in weighted(a, of_a, 1) {
        for (j, ways) in weighted(b, of_b, ways) {
            for (k, ways) in weighted(c, of_c, ways) {
                let row = rows[(i * b.len() + j) * c.len() + k];
                lost = from_fn(|holding| lost[holding] + ways * u32::from(row[holding]));
            }
        }
    }
    lost
}

/// For each row, the layouts of the last suit that are caught.
fn sweep(
    search: &mut VerdictSearch,
    [a, b, c, d]: [&[SuitLayout]; 4],
    leader: Player,
) -> Vec<LayoutSet> {
    let all = LayoutSet::MAX >> (RUN - d.len());
    let mut rows: Vec<LayoutSet> = Vec::with_capacity(a.len() * b.len() * c.len());
    for (i, j, k) in iproduct!(0..a.len(), 0..b.len(), 0..c.len()) {
        // Earlier rows are complete, so those that differ in one suit tell all that any could.
        let mut settled = [0; 2];
        for (layout, at, stride) in
            [(&a[i], i, b.len() * c.len()), (&b[j], j, c.len()), (&c[k], k, 1)]
        {
            let neighbour = |&earlier: &usize| rows[rows.len() - (at - earlier) * stride];
            let [better, worse] = layout.nearest.each_ref().map(|near| near.iter().map(neighbour));
            settled[0] |= better.fold(0, |stands, row| stands | !row);
            settled[1] |= worse.fold(0, |caught, row| caught | row);
        }
        while let Some(l) = members(all & !(settled[0] | settled[1])).next() {
            let caught = usize::from(is_caught(search, [&a[i], &b[j], &c[k], &d[l]], leader));
            settled[caught] |= d[l].implies[caught];
        }
        rows.push(settled[1]);
    }
    rows
}

#[inline(always)]
fn is_caught(search: &mut VerdictSearch, case: [&SuitLayout; 4], leader: Player) -> bool {
    let classes = Suits::new(case.map(|layout| layout.class));
    match leader {
        Declarer => (0..4).all(|suit| {
            case[suit].opening.is_none_or(|ends| search.caught_after_opening(classes, suit, &ends))
        }),
        defender => search.caught(classes, defender),
    }
}

/// The layouts that one holding can have, each with its ways `times` those of the other suits.
fn weighted(
    layouts: &[SuitLayout],
    holding: usize,
    times: u32,
) -> impl Iterator<Item = (usize, u32)> {
    let ways = layouts.iter().map(move |layout| times * u32::from(layout.ways[holding]));
    ways.enumerate().filter(|&(_, ways)| ways > 0)
}

fn members(mut set: LayoutSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}
