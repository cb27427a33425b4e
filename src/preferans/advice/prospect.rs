//! Whether ten cards are worth a thought as a misère.

use super::Query;
use super::plan::Payoff;
use super::report::MisereProspect;
use super::sample;
use crate::Progress;
use crate::preferans::natural::pairs;
use crate::preferans::{Contract, Deal, Declaration, Lead, MisereSolver, OddsError, bid_odds};

/// The misère's prospects, if at its best it is worth more than `whists` and more than nothing.
pub(super) fn misere(
    query: &Query,
    whists: f64,
    progress: &Progress,
) -> Result<Option<MisereProspect>, OddsError> {
    let payoff =
        Payoff::new(query.scoring, Declaration::Contract(Contract::Misere), 0, query.hand.len());
    let at_most = |made: f64| made * payoff.whists(0) + (1.0 - made) * payoff.whists(1);

    // Most hands are dismissed by one layout for each talon, even with the discard made to suit it.
    let (talons, mut solver) = (pairs(query.others), MisereSolver::new());
    let stands = talons.iter().map(|&talon| query.with(talon)).filter(|hand| {
        let left = sample::layouts(hand, 0).next().unwrap_or_default();
        hand.natural_plans(&[payoff]).iter().any(|plan| {
            let hands = [hand.twelve - plan.discard, left, hand.unseen - left];
            solver.stands(&Deal { hands, leader: hand.leader })
        })
    });
    // So many draws understate a chance by 0.2 less than once in a hundred million times.
    if at_most(stands.count() as f64 / talons.len() as f64 + 0.2) <= whists.max(0.0) {
        return Ok(None);
    }
    let odds = bid_odds(query.hand, Lead::of(query.leader, false), progress)?;
    let made = odds.made as f64 / odds.cases as f64;
    Ok(Some(MisereProspect { made, at_most: at_most(made) })
        .filter(|it| it.at_most > whists.max(0.0)))
}
