//! What the engine answers, and its reason.

use itertools::Itertools;
use serde::Serialize;

use super::policy::Decision;
use super::race::{Entrant, Tally};
use crate::messages::decimal;
use crate::preferans::Cards;
use crate::preferans::game::{Move, Phase, Table};
use crate::text::{Message, message};

/// The engine's move. Each figure is the seat's expected result of the whole deal, in whists.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Recommendation {
    /// In open play a card may be the partner's.
    #[serde(rename = "move")]
    pub best: Move,
    /// What it is worth.
    pub whists: f64,
    /// The 95% margin of the sampling; 0 if every layout was counted.
    pub margin: f64,
    /// What comes of it, in a line.
    pub reason: Message,
    /// What was to be decided.
    pub phase: Phase,
    /// The layouts of the unseen cards that it was tried in.
    pub layouts: usize,
    /// The moves that were worth a thought, from the best.
    pub choices: Vec<MoveWorth>,
}

/// One choice beside the best.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MoveWorth {
    /// The choice.
    #[serde(rename = "move")]
    pub made: Move,
    /// For a card, it and those that are just the same.
    pub equals: Cards,
    /// What it is worth.
    pub whists: f64,
    /// The 95% margin of that.
    pub margin: f64,
    /// How far it is behind the best.
    pub loss: f64,
    /// The 95% margin of that. It is the narrower, since both were tried in the same layouts.
    pub loss_margin: f64,
    /// Whether the loss is within its margin, so that it may be as good as the best.
    pub close: bool,
}

pub(super) fn recommend(
    decision: &Decision<'_>,
    entrants: &[Entrant],
    best: usize,
    layouts: usize,
) -> Recommendation {
    let (best, (whists, margin)) = (&entrants[best], entrants[best].worth());
    let worth = |entrant: &Entrant| {
        let (loss, loss_margin) = entrant.loss(best);
        // A move that dropped out is placed by its loss, so the list agrees with its head.
        let loss = if loss > 1e-6 { loss } else { 0.0 };
        let is_whole = entrant.chains.len() == best.chains.len();
        MoveWorth {
            made: entrant.made,
            equals: if let Move::Card(card) = entrant.made {
                decision.equals(card)
            } else {
                Cards::NONE
            },
            whists: whists - loss,
            margin: if is_whole {
                entrant.worth().1
            } else {
                (margin * margin + loss_margin * loss_margin).sqrt()
            },
            loss,
            loss_margin,
            close: loss <= loss_margin,
        }
    };
    let mut choices = Vec::from_iter(entrants.iter().map(worth));
    choices.sort_by(|a, b| {
        a.loss.total_cmp(&b.loss).then((b.made == best.made).cmp(&(a.made == best.made)))
    });
    // A discard was tried with several contracts.
    let choices = choices.into_iter().unique_by(|choice| choice.made).collect();
    let (reason, phase) = (reason(decision.table, best), decision.table.phase());
    Recommendation { best: best.made, whists, margin, reason, phase, layouts, choices }
}

fn reason(table: &Table, best: &Entrant) -> Message {
    let mut all = Tally::default();
    best.chains.iter().for_each(|&chain| all += chain);
    let percent = |part: f64| decimal(100.0 * part / all.weight, 0);
    let (tricks, down) = (decimal(all.tricks / all.weight, 1), percent(all.down));
    let declares = table.declarer() == Some(table.chooser());
    match (table.phase(), best.made) {
        (Phase::Bid, Move::Pass) => message!("reason-pass", all_pass = percent(all.all_pass)),
        (Phase::Bid, _) => message!("reason-bid", declares = percent(all.declares), down),
        (_, Move::GiveUp) => message!("reason-give-up"),
        (Phase::Whist, Move::Pass | Move::Half) => message!("reason-no-whist"),
        _ if table.is_all_pass() => message!("reason-all-pass", tricks),
        _ if table.is_misere() => message!("reason-misere", tricks, down),
        (Phase::Discard | Phase::Contract, _) => message!("reason-contract", down),
        _ if declares => message!("reason-declarer", tricks, down),
        _ => {
            let tricks = decimal(10.0 - all.tricks / all.weight, 1);
            message!("reason-defence", tricks, down, short = percent(all.short))
        }
    }
}
