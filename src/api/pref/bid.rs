//! The chance of a misère from ten cards, over all talons.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::outlook::{HandRead, is_unfit, loses_whists};
use crate::Progress;
use crate::api::{Blame, Question, Refusal, Sealed};
use crate::preferans::{CardOdds, Cards, TalonOdds, bid_odds};

/// `pref/bid`: how often does a misère stand, with the best discard for each talon?
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[non_exhaustive]
pub struct BidMisere {
    /// The ten cards as dealt.
    pub hand: String,
    /// 1, 2 or 3.
    pub lead: u8,
    /// A declarer on lead sees the defenders' hands first.
    #[serde(default)]
    pub open_lead: bool,
}

/// The answer to [`BidMisere`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BidAnswer {
    /// The question as read.
    #[serde(flatten)]
    pub read: HandRead,
    /// Talons times layouts.
    pub cases: u64,
    /// Those in which the misère stands.
    pub made: u64,
    /// The layouts for one talon.
    pub layouts: u64,
    /// How many talons make the misère certain.
    pub certain: usize,
    /// Whether the hand is no misère at all. That is to be said first, and in place of other remarks.
    pub unfit: bool,
    /// Whether the misère loses whists on average.
    pub hopeless: bool,
    /// Whether some talons are better than others.
    pub talon_matters: bool,
    /// Each card that the talon may hold, the most welcome first.
    pub cards: Vec<CardOdds>,
    /// All 231, the best first.
    pub talons: Vec<TalonOdds>,
}

impl Sealed for BidMisere {}

impl Question for BidMisere {
    type Answer = BidAnswer;

    fn answer(&self, progress: &Progress) -> Result<BidAnswer, Refusal> {
        let read =
            HandRead::new(self.hand.parse::<Cards>().blame("hand")?, self.lead, self.open_lead)?;
        let odds = bid_odds(read.hand, read.lead(), progress).blame("hand")?;
        let layouts = odds.talons[0].best.layouts;
        let by_talon = odds.talons.iter().map(|talon| talon.best.made);
        Ok(BidAnswer {
            read,
            cases: odds.cases,
            made: odds.made,
            layouts,
            certain: by_talon.clone().filter(|&made| made == layouts).count(),
            unfit: is_unfit(odds.made, odds.cases),
            talon_matters: !by_talon.clone().all_equal(),
            hopeless: loses_whists(odds.made, odds.cases),
            cards: odds.cards(),
            talons: odds.talons,
        })
    }

    fn is_heavy(&self) -> bool {
        true
    }
}
