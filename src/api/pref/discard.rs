//! Every discard of a misère, ranked.

use serde::{Deserialize, Serialize};

use super::outlook::{HandRead, is_unfit, loses_whists};
use crate::Progress;
use crate::api::{Blame, Question, Refusal, Sealed};
use crate::preferans::{Cards, DiscardOdds, rank_discards};

/// `pref/discard`: which discard makes the misère stand most often?
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[non_exhaustive]
pub struct RankDiscards {
    /// The declarer's twelve cards.
    pub hand: String,
    /// 1, 2 or 3.
    pub lead: u8,
    /// A declarer on lead sees the defenders' hands first.
    #[serde(default)]
    pub open_lead: bool,
}

/// The answer to [`RankDiscards`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DiscardRanking {
    /// The question as read.
    #[serde(flatten)]
    pub read: HandRead,
    /// All layouts.
    pub layouts: u64,
    /// All 66, the best first.
    pub discards: Vec<DiscardOdds>,
    /// Whether the hand is no misère at all. That is to be said first, and in place of other remarks.
    pub unfit: bool,
    /// Whether the best loses whists on average.
    pub hopeless: bool,
    /// Whether several are best, and may yet differ in the tricks taken when caught.
    pub tied: bool,
    /// Whether hiding the discard might make the misère stand more often.
    pub guess_may_help: bool,
}

// Released as the conversion to `RankedDiscard`, which is this type.
impl From<&DiscardOdds> for DiscardOdds {
    fn from(odds: &DiscardOdds) -> DiscardOdds {
        *odds
    }
}

impl Sealed for RankDiscards {}

impl Question for RankDiscards {
    type Answer = DiscardRanking;

    fn answer(&self, progress: &Progress) -> Result<DiscardRanking, Refusal> {
        let read =
            HandRead::new(self.hand.parse::<Cards>().blame("hand")?, self.lead, self.open_lead)?;
        let ranking = rank_discards(read.hand, read.lead(), progress).blame("hand")?;
        let DiscardOdds { made, layouts, .. } = ranking[0];
        Ok(DiscardRanking {
            read,
            layouts,
            unfit: is_unfit(made, layouts),
            hopeless: loses_whists(made, layouts),
            tied: made < layouts && ranking[1].made == made,
            guess_may_help: made < layouts,
            discards: ranking,
        })
    }

    fn is_heavy(&self) -> bool {
        true
    }
}
