//! The declarer's part of what a deal writes on the score sheet, and its worth in whists.
//!
//! At the end of a game each point of mountain costs its owner ten whists, shared among all the
//! players, and the pool cancels mountain. So with three players a made six in Sochi is worth
//! 2 × 10 × ⅔ = 13.33 whists, less the 8 that the defence writes for its four tricks.

use serde::Serialize;

use super::points::WHISTS_A_POINT;
use super::{Convention, Defence, Outcome, Players, Rules};
use crate::preferans::model::FULL_HAND;
use crate::preferans::{Contract, Declaration};

/// When the defenders whist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Whisting {
    /// They whist, take half or pass, whichever is worst for the declarer in that layout.
    #[default]
    Best,
    /// Whatever the layout.
    Always,
}

/// All that decides what a deal is worth. The default is Sochi for three.
///
/// ```
/// use lomber::preferans::advice::Scoring;
///
/// let score = Scoring::default().score("6♠".parse()?, 5).expect("a level is named");
/// assert_eq!((score.down, score.mountain, score.defence_whists), (1, 2, 14));
/// assert_eq!(format!("{:.2}", score.whists), "-27.33");
/// # Ok::<(), lomber::text::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scoring {
    /// How the score is kept.
    pub convention: Convention,
    /// How many share it.
    pub players: Players,
    /// When the defenders whist.
    pub whist: Whisting,
}

impl Default for Scoring {
    fn default() -> Scoring {
        Scoring { convention: Convention::SOCHI, players: Players::Three, whist: Whisting::Best }
    }
}

/// One deal on the score sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "DealScore"))]
#[non_exhaustive]
pub struct Score {
    /// The tricks that the declarer is short, or takes in a misère; 0 if the contract is made.
    pub down: u8,
    /// What the defenders said; nothing in a misère.
    pub defence: Option<Defence>,
    /// The declarer's pool.
    pub pool: u32,
    /// The declarer's mountain.
    pub mountain: u32,
    /// All the whists written on him, consolation included.
    pub defence_whists: u32,
    /// The whisters' mountain, for tricks short of their duty.
    pub defence_mountain: u32,
    /// The change in his final result once all this is settled.
    pub whists: f64,
}

impl Scoring {
    /// The score when the declarer takes `tricks`. A strain with no level has none.
    pub fn score(&self, declared: Declaration, tricks: u8) -> Option<Score> {
        let tricks = tricks.min(FULL_HAND as u8);
        let after = |defence| self.after(declared, tricks, defence);
        match declared {
            Declaration::Contract(contract) => (contract == Contract::Misere).then(|| after(None)),
            Declaration::Bid(_) if self.whist == Whisting::Always => {
                Some(after(Some(Defence::Whist)))
            }
            Declaration::Bid(bid) => {
                let half = self.convention.stakes(bid).half_whist.and(Some(Defence::Half));
                let calls = [Some(Defence::Whist), half, Some(Defence::Pass)];
                calls.into_iter().flatten().map(Some).map(after).min_by_key(|it| self.shares(it))
            }
        }
    }

    /// A score's worth in *shares*: whists times the number of players. It is a whole number, so
    /// sums over layouts are exact.
    pub(crate) fn shares(&self, score: &Score) -> i64 {
        let players = self.players as i64;
        let pool = i64::from(score.pool) * i64::from(self.convention.pool_weight);
        let points = (pool - i64::from(score.mountain)) * (players - 1);
        i64::from(WHISTS_A_POINT) * (points + i64::from(score.defence_mountain))
            - players * i64::from(score.defence_whists)
    }

    pub(crate) fn whists(&self, shares: f64) -> f64 {
        shares / f64::from(self.players as u8)
    }

    /// The score when one defender passes and the other says `defence`.
    fn after(&self, declared: Declaration, tricks: u8, defence: Option<Defence>) -> Score {
        let rules =
            Rules { convention: self.convention, players: self.players, ..Rules::default() };
        let outcome = Outcome {
            contract: Some((0, declared)),
            calls: [None, defence.and(Some(Defence::Pass)), defence, None],
            tricks: [tricks, 0, FULL_HAND as u8 - tricks, 0],
            ..Outcome::default()
        };
        let points = outcome.points(&rules);
        let score = Score {
            down: outcome.down(),
            defence,
            pool: points.pool[0] as u32,
            mountain: points.mountain[0] as u32,
            defence_whists: points.whists.iter().map(|on| on[0]).sum::<f64>() as u32,
            defence_mountain: points.mountain[2] as u32,
            whists: 0.0,
        };
        Score { whists: self.whists(self.shares(&score) as f64), ..score }
    }
}
