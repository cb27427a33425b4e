//! From twelve cards: the best contract and discard, and the runners-up.

use itertools::Itertools;

use super::Query;
use super::exact::{self, Record};
use super::plan::{BestPlan, Payoff, Plan, Twelve};
use super::race::Race;
use super::report::{Advice, Choice};
use super::sample::{self, ERRORS_IN_MARGIN, FIRST_ESTIMATE, REGRET_SHARE};
use crate::preferans::odds::{Counts, count_tricks};
use crate::preferans::{Bid, Cards, Contract, TrickSolver};
use crate::{Cancelled, Progress, parallel};

/// The plans shown beside the best, and how many of them may have another strain.
const RUNNERS_UP: usize = 4;
const OTHER_STRAINS: usize = 2;
/// No one would declare a bid that is made less often than this.
const LEAST_CHANCE: f64 = 0.01;

pub(super) fn advise(query: &Query, progress: &Progress) -> Result<Advice, Cancelled> {
    let (hand, payoffs, within) = (query.with(Cards::NONE), query.payoffs(), query.within);
    progress.start(0);
    // Even one item goes through `map`, so that a browser's workers do not each repeat it.
    let shown = parallel::map(progress, &[hand], TrickSolver::new, |solver, hand| {
        favourites(solver, hand, &payoffs, within, progress)
    })?;
    let mut choices = match within {
        0.0 => ranked(&hand, &payoffs, &prove(&hand, &payoffs, &shown[0], progress)?),
        _ => estimate(&hand, &payoffs, &shown[0], within, progress)?,
    };
    let best = choices[0];
    choices.retain(|choice| !is_pointless(choice, &best));
    let is_close = |next: &Choice| next.whists + next.margin >= best.whists - best.margin;
    Ok(Advice {
        whists: best.whists,
        margin: best.margin,
        pays: best.whists >= 0.0,
        tied: choices.get(1).is_some_and(is_close),
        guess_may_help: best.contract.contract() == Contract::Misere && best.made < 1.0,
        choices,
        ..Advice::default()
    })
}

/// The best of the plans `counted`, each at its best level, and the next levels of the first.
fn ranked(hand: &Twelve, payoffs: &[Payoff], counted: &[(Plan, Counts)]) -> Vec<Choice> {
    let shown = (counted.iter().filter_map(|&known| BestPlan::best(payoffs, &[known])))
        .sorted_by_key(|decision| -payoffs[decision.place].total(&decision.counts))
        .unique_by(|decision| (decision.plan.strain, decision.plan.discard))
        .take(1 + RUNNERS_UP)
        .collect_vec();
    let choice = |decision: &BestPlan, payoff: &Payoff| Choice {
        margin: ERRORS_IN_MARGIN * sample::error(hand, payoff, &decision.counts),
        ..payoff.choice(decision.plan, &decision.counts)
    };
    let level = |payoff: &Payoff| payoff.contract.bid().map_or(0, Bid::level);
    let next_levels = payoffs.iter().filter(|payoff| {
        payoff.strain() == shown[0].plan.strain
            && level(payoff).abs_diff(level(&payoffs[shown[0].place])) == 1
    });
    (shown.iter().map(|decision| choice(decision, &payoffs[decision.place])))
        .chain(next_levels.map(|payoff| choice(&shown[0], payoff)))
        .sorted_by(|a, b| b.whists.total_cmp(&a.whists))
        .collect()
}

/// Whether `choice` is a bid that is hardly ever made, unless the `best` is no likelier.
fn is_pointless(choice: &Choice, best: &Choice) -> bool {
    choice.contract.bid().is_some() && choice.made < LEAST_CHANCE.min(best.made)
}

/// The plan that a sample favours, then the best in other strains, then with other discards.
fn favourites(
    solver: &mut TrickSolver,
    hand: &Twelve,
    payoffs: &[Payoff],
    within: f64,
    progress: &Progress,
) -> Result<Vec<BestPlan>, Cancelled> {
    let mut race = Race::new(*hand, progress);
    let (natural, rough) = (hand.natural_plans(payoffs), payoffs[0].rough());
    let best = match within {
        0.0 => race.run(solver, &natural, payoffs, rough),
        _ => race.run(solver, &hand.plans(payoffs), payoffs, rough.min(REGRET_SHARE * within)),
    };
    let best = best?.expect("every contract has a plan");
    let mut shown = vec![best];
    let mut add = |payoffs, room, differs: fn(&Plan, &Plan) -> bool| {
        while shown.len() <= room {
            let fresh = |plan: &&Plan| shown.iter().all(|other| differs(plan, &other.plan));
            let plans = natural.iter().filter(fresh).copied().collect_vec();
            let Some(next) = race.run(solver, &plans, payoffs, rough)? else { break };
            shown.push(next);
        }
        Ok(())
    };
    add(payoffs, OTHER_STRAINS, |a, b| a.strain != b.strain)?;
    add(&payoffs[best.place..=best.place], RUNNERS_UP, |a, b| {
        (a.strain, a.discard) != (b.strain, b.discard)
    })?;
    // No proof follows an estimate, so the first cards that the race dropped get a second chance.
    if within > 0.0 {
        let mut others = hand.with_first_cards(best.plan);
        others.retain(|&plan| plan != best.plan);
        shown.extend(race.run(solver, &others, &payoffs[best.place..=best.place], rough)?);
    }
    Ok(shown)
}

/// The `favourites` and the plans that beat them, counted in every layout.
fn prove(
    hand: &Twelve,
    payoffs: &[Payoff],
    favourites: &[BestPlan],
    progress: &Progress,
) -> Result<Vec<(Plan, Counts)>, Cancelled> {
    let plans = favourites.iter().map(|decision| decision.plan);
    let starts = plans.clone().map(|plan| hand.start(plan)).collect_vec();
    let mut counted = plans.zip(count_tricks(&starts, progress)?).collect_vec();

    let (record, groups) =
        (Record::new(*hand, payoffs, &counted), exact::groups(hand, payoffs, &counted));
    progress.start(groups.len() as u64);
    let solver = || TrickSolver::for_layouts(hand.unseen);
    let better = parallel::map(progress, &groups, solver, |solver, group| {
        let better = record.challenge(solver, group, progress)?;
        progress.advance(1).map(|()| better)
    })?;
    counted.extend(better.into_iter().flatten());
    Ok(counted)
}

/// The `favourites`, ranked by a sample that brings the first one's margin `within` bounds.
fn estimate(
    hand: &Twelve,
    payoffs: &[Payoff],
    favourites: &[BestPlan],
    within: f64,
    progress: &Progress,
) -> Result<Vec<Choice>, Cancelled> {
    let (mut size, regret) = (6 * FIRST_ESTIMATE, favourites[0].regret);
    let mut favourites = favourites.to_vec();
    loop {
        progress.start(favourites.len() as u64);
        let solver = || TrickSolver::for_layouts(hand.unseen);
        favourites = parallel::map(progress, &favourites, solver, |solver, &favourite| {
            let counted = sample::count(solver, hand, favourite, size, progress)?;
            progress.advance(1).map(|()| counted)
        })?;
        let counted = favourites.iter().map(|it| (it.plan, it.counts)).collect_vec();
        let mut choices = ranked(hand, payoffs, &counted);
        // Any row may be the true best, so the first one's margin reaches as high as theirs do.
        let above = |choice: &Choice| choice.whists - choices[0].whists + choice.margin;
        let margin = choices.iter().map(above).fold(0.0, f64::max);
        let Some(larger) = sample::larger(size, margin / ERRORS_IN_MARGIN, within - regret) else {
            choices[0].margin = margin + regret;
            return Ok(choices);
        };
        size = larger;
    }
}
