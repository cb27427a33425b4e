//! What every answer about unseen layouts says of its question, and of the next one to ask.

use serde::Serialize;

use super::fields::leader;
use crate::api::Refusal;
use crate::preferans::{Cards, Lead, Player};

/// The hand and the lead, as they were read.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct HandRead {
    /// The declarer's cards.
    pub hand: Cards,
    /// Who leads.
    pub lead: Player,
    /// Whether a declarer on lead sees the defenders' hands first.
    pub open_lead: bool,
}

impl HandRead {
    pub(super) fn new(hand: Cards, lead: u8, open_lead: bool) -> Result<HandRead, Refusal> {
        Ok(HandRead { hand, lead: leader(lead)?, open_lead })
    }

    pub(super) fn lead(&self) -> Lead {
        Lead::of(self.lead, self.open_lead)
    }
}

/// A misère that is caught more often than not loses whists, since a trick costs what making it earns.
pub(super) fn loses_whists(made: u64, cases: u64) -> bool {
    2 * made < cases
}

/// A hand whose misère stands less than one time in twenty is no misère at all.
pub(super) fn is_unfit(made: u64, cases: u64) -> bool {
    20 * made < cases
}
