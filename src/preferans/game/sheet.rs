//! An evening's score, and who owes whom.

use serde::Serialize;

use super::points::Points;
use super::{Outcome, Rules};

/// As many as a cell of the paper has room for.
const MOST_FIGURES: usize = 6;

/// The players of a pulka and all that is written for them. It is read from text, a deal a line.
///
/// ```
/// use lomber::preferans::game::Sheet;
///
/// let sheet: Sheet = "Players: Ann, Ben, Tom
///                     Ann 7H 7, Ben whist, Tom pass
///                     all-pass 3 5 2".parse()?;
/// let ann = &sheet.standings()[0];
/// assert_eq!((ann.pool, ann.mountain, ann.settled), (4, 3, 18));
/// # Ok::<(), lomber::text::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub(super) names: Vec<String>,
    pub(super) rules: Rules,
    points: Points,
    figures: Vec<Figures>,
    deals: usize,
    /// The all-passes since the last contract that was made.
    run: usize,
}

/// One player's part of a sheet.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Standing {
    /// As it was written.
    pub name: String,
    /// His pool.
    pub pool: i64,
    /// His mountain.
    pub mountain: i64,
    /// His whists on each player, in the sheet's order.
    pub whists: Vec<f64>,
    /// His result in whists if the pulka ends now.
    pub result: f64,
    /// The same in whole whists, which sum to zero.
    pub settled: i64,
    /// What stands on the paper.
    pub figures: Figures,
}

/// On paper each new total is written after the last. These are a player's latest six.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Figures {
    /// In his pool.
    pub pool: Vec<f64>,
    /// On his mountain.
    pub mountain: Vec<f64>,
    /// In his whists on each player.
    pub whists: Vec<Vec<f64>>,
}

impl Figures {
    fn write(&mut self, points: &Points, player: usize) {
        let cells = [&mut self.pool, &mut self.mountain].into_iter().chain(&mut self.whists);
        let totals = [points.pool[player] as f64, points.mountain[player] as f64];
        for (cell, total) in cells.zip(totals.into_iter().chain(points.whists[player])) {
            if total != cell.last().copied().unwrap_or(0.0) {
                cell.push(total);
                cell.drain(..cell.len().saturating_sub(MOST_FIGURES));
            }
        }
    }
}

/// One payment of the settlement. Players are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Debt {
    pub from: usize,
    pub to: usize,
    pub whists: i64,
}

impl Sheet {
    /// There are as many names as the rules have players.
    pub(super) fn new(names: Vec<String>, rules: Rules) -> Sheet {
        let blank = Figures { whists: vec![Vec::new(); names.len()], ..Figures::default() };
        let figures = vec![blank; names.len()];
        Sheet { names, rules, points: Points::default(), figures, deals: 0, run: 0 }
    }

    /// The rules of the next deal, which depend on the all-passes before it.
    pub(crate) fn next_rules(&self) -> Rules {
        self.rules.after_all_passes(self.run)
    }

    pub(super) fn write(&mut self, outcome: &Outcome) {
        self.points.add(&outcome.points(&self.next_rules()), &self.rules);
        for (player, figures) in self.figures.iter_mut().enumerate() {
            figures.write(&self.points, player);
        }
        self.deals += 1;
        match outcome.contract {
            None => self.run += 1,
            Some(_) if outcome.down() == 0 => self.run = 0,
            Some(_) => {}
        }
    }

    /// How it is scored.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many deals are written.
    pub fn deals(&self) -> usize {
        self.deals
    }

    /// The points that all the pools together still lack.
    pub fn pool_left(&self) -> i64 {
        let length = i64::from(self.rules.pool) * self.rules.players as i64;
        (length - self.points.pool.iter().sum::<i64>()).max(0)
    }

    /// Each player, clockwise.
    pub fn standings(&self) -> Vec<Standing> {
        let (points, players) = (&self.points, self.names.len());
        let results = Vec::from_iter((0..players).map(|at| points.result(at, &self.rules)));
        let standing = |(at, settled): (usize, i64)| Standing {
            name: self.names[at].clone(),
            pool: points.pool[at],
            mountain: points.mountain[at],
            whists: points.whists[at][..players].to_vec(),
            result: results[at],
            settled,
            figures: self.figures[at].clone(),
        };
        whole(&results).into_iter().enumerate().map(standing).collect()
    }

    /// Who owes whom: each time the one who owes most pays the one who is owed most.
    pub fn settlement(&self) -> Vec<Debt> {
        let mut left = Vec::from_iter(self.standings().iter().map(|player| player.settled));
        let debts = std::iter::from_fn(|| {
            let from = (0..left.len()).min_by_key(|&at| left[at])?;
            let to = (0..left.len()).min_by_key(|&at| -left[at])?;
            let whists = left[to].min(-left[from]);
            left[from] += whists;
            left[to] -= whists;
            (whists > 0).then_some(Debt { from, to, whists })
        });
        debts.collect()
    }
}

/// Rounds results that sum to zero so that they still do: the largest fractions go up.
fn whole(results: &[f64]) -> Vec<i64> {
    // Results are whole in 24ths, so equal fractions compare equal, and the earlier player goes up.
    const PARTS: i64 = 24;
    let parts = Vec::from_iter(results.iter().map(|result| (result * PARTS as f64).round() as i64));
    let mut whole = Vec::from_iter(parts.iter().map(|parts| parts.div_euclid(PARTS)));
    let mut order = Vec::from_iter(0..whole.len());
    order.sort_by_key(|&at| -parts[at].rem_euclid(PARTS));
    for at in order.into_iter().take(-whole.iter().sum::<i64>() as usize) {
        whole[at] += 1;
    }
    whole
}
