//! The calls of a deal up to the first lead: whose each was, and what may follow. No card is needed.

use serde::{Deserialize, Serialize};

use super::RuleFields;
use crate::Progress;
use crate::api::{Blame, Question, Refusal, Sealed};
use crate::preferans::Cards;
use crate::preferans::game::{Hand, Move, Phase, Table, calls};

/// The route `pref/calls`.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(super) struct ReadCalls {
    /// The auction, the contract, the whists, and `open` or `closed`, as far as they have gone.
    calls: Vec<String>,
    /// Sochi for three by default.
    #[serde(flatten)]
    rules: RuleFields,
}

/// Where the calls have led.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CallsRead {
    /// In order.
    calls: Vec<SeatCall>,
    /// What is to be decided next. The discard counts as made.
    phase: Phase,
    /// Who decides it.
    chooser: Hand,
    /// The calls open to him.
    legal: Vec<Move>,
    /// Who has won the auction.
    declarer: Option<Hand>,
    /// How many of the talon's cards are face up.
    face_up: usize,
    /// The hands that lie open.
    shown: Vec<Hand>,
}

/// What one seat said.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SeatCall {
    pub seat: Hand,
    pub phase: Phase,
    pub call: Move,
}

impl Sealed for ReadCalls {}

impl Question for ReadCalls {
    type Answer = CallsRead;

    fn answer(&self, _: &Progress) -> Result<CallsRead, Refusal> {
        let mut table = Table::new(self.rules.read()?);
        let mut made = Vec::new();
        for call in calls(&self.calls.join(", ")).blame("calls")? {
            table.check(call, Cards::NONE).blame("calls")?;
            made.push(SeatCall { seat: table.turn(), phase: table.phase(), call });
            table.apply(call, &[]);
            if table.phase() == Phase::Discard {
                table.apply(Move::Discard(Cards::NONE), &[]);
            }
        }
        let is_shown = |&seat: &Hand| table.is_shown() && table.declarer() != Some(seat);
        Ok(CallsRead {
            calls: made,
            phase: table.phase(),
            chooser: table.chooser(),
            legal: table.legal(Cards::NONE),
            declarer: table.declarer(),
            face_up: table.face_up(),
            shown: Hand::ALL.into_iter().filter(is_shown).collect(),
        })
    }
}
