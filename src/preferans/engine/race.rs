//! Each move's average over the layouts, with the work spent on those that may still be best.

use std::ops::AddAssign;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::playout::Playout;
use super::policy::{Decision, FITTED, Job};
use super::sampler::Sampler;
use super::{Engine, Level, Recommendation, report};
use crate::preferans::game::{Defence, Move, Outcome, Phase, State, Table, View};
use crate::{Cancelled, Progress, parallel};

/// The layouts drawn from one chain. Its neighbours are alike, so margins are taken between chains.
const CHAIN: usize = 16;
/// The chains in a round, after which moves may drop out.
const ROUND: usize = 6;
/// However narrow a margin is asked for.
const MOST_CHAINS: usize = 4096;
/// A move stays in the race while it may be better than the best by this many whists.
const TRIFLE: f64 = 0.1;
/// A whister's mountain pays his partner, who could gain by giving tricks away. No table allows
/// that, and with this share of the whister's result counted as his own it never pays.
const PARTNERS_SHARE: f64 = 0.5;
/// Of discards and contracts, only so many are played out.
const MOST_PLANS: usize = 6;
/// A discard is played out with each of so many contracts, and is worth the best of them.
const CONTRACTS_AFTER: usize = 2;

/// What became of a move: sums over layouts, each by its weight.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Tally {
    pub weight: f64,
    pub whists: f64,
    /// What the move is chosen by: his whists, and a share of a whisting partner's.
    pub aim: f64,
    /// The declarer's tricks; in an all-pass, the seat's own.
    pub tricks: f64,
    pub down: f64,
    /// The whisters are short of their duty.
    pub short: f64,
    pub declares: f64,
    pub all_pass: f64,
}

impl Tally {
    fn of(outcome: &Outcome, table: &Table, weight: f64) -> Tally {
        let (seat, rules) = (table.chooser(), table.rules());
        let (declarer, points) = (outcome.contract.map(|it| it.0), outcome.points(rules));
        let share = |holds: bool| if holds { weight } else { 0.0 };
        let whists = weight * points.result(seat as usize, rules);
        let is_partner = |&other: &usize| {
            table.phase() == Phase::Card
                && declarer != Some(seat as usize)
                && other != seat as usize
                && outcome.calls[other] == Some(Defence::Whist)
        };
        let partners = (0..3).find(is_partner).map_or(0.0, |other| points.result(other, rules));
        Tally {
            weight,
            whists,
            aim: whists + weight * PARTNERS_SHARE * partners,
            tricks: weight * f64::from(outcome.tricks[declarer.unwrap_or(seat as usize)]),
            down: share(outcome.down() > 0),
            short: share(outcome.shortfall(rules) > 0),
            declares: share(declarer == Some(seat as usize)),
            all_pass: share(declarer.is_none()),
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.weight += other.weight;
        self.whists += other.whists;
        self.aim += other.aim;
        self.tricks += other.tricks;
        self.down += other.down;
        self.short += other.short;
        self.declares += other.declares;
        self.all_pass += other.all_pass;
    }
}

/// What an [`Entrant`] has `made`, and what `then`.
type Moves = (Move, Option<Move>);

/// A move, and its tally in each chain that it has been in.
pub(super) struct Entrant {
    pub made: Move,
    /// After a discard, the contract.
    then: Option<Move>,
    pub chains: Vec<Tally>,
    pub is_running: bool,
}

impl Entrant {
    /// Its average in whists, with a 95% margin.
    pub fn worth(&self) -> (f64, f64) {
        estimate(self.chains.iter().map(|chain| chain.whists / chain.weight))
    }

    /// How far it is behind `best` in the layouts that both were tried in, with a 95% margin.
    pub fn loss(&self, best: &Entrant) -> (f64, f64) {
        estimate(
            best.chains
                .iter()
                .zip(&self.chains)
                .map(|(best, own)| (best.aim - own.aim) / own.weight),
        )
    }
}

/// One value alone is a count over all layouts, and has no margin.
fn estimate(values: impl ExactSizeIterator<Item = f64> + Clone) -> (f64, f64) {
    let (count, freedom) = (values.len() as f64, values.len().max(2) as f64 - 1.0);
    let mean = values.clone().sum::<f64>() / count;
    let variance = values.map(|value| (value - mean) * (value - mean)).sum::<f64>() / freedom;
    // Student's t, to within 2% from three values up.
    let t = 1.96 + 2.37 / freedom + 2.8 / (freedom * freedom) + 3.5 / (freedom * freedom * freedom);
    (mean, t * (variance / count).sqrt())
}

/// The swaps between two layouts, and the most chains for a decision.
fn budget(level: Level, job: Job) -> (usize, usize) {
    let (swaps, chains) = match job {
        Job::AllPass => (16, 108),
        Job::Game => (30, 30),
        Job::Bid | Job::Contract | Job::Whist => (40, 36),
        Job::Discard => (40, 18),
    };
    (swaps, if level == Level::Master { chains } else { 3 })
}

/// Races the natural moves of a seat that is to move, and in a review `also` his own, whatever its merit.
pub(super) fn run(
    engine: &Engine,
    view: &View,
    also: Option<Move>,
    progress: &Progress,
) -> Result<Recommendation, Cancelled> {
    let table = view.table();
    let held = view.held(table.turn()).expect("he sees the hand that he plays");
    let decision = Decision { table, held, discard: view.discard };
    let mut entrants = entrants(&decision, also);
    let sampler = Sampler::new(view, engine.level > Level::Beginner);
    let new_playout = || Playout::new(engine.level == Level::Master);
    let tally = |playout: &mut Playout,
                 moves: &[Moves],
                 layouts: &mut dyn Iterator<Item = (State, f64)>| {
        let mut tallies = vec![Tally::default(); moves.len()];
        for (state, weight) in layouts {
            for (tally, &(made, then)) in tallies.iter_mut().zip(moves) {
                let outcome =
                    playout.finish(&FITTED, then.into_iter().fold(state.after(made), State::after));
                *tally += Tally::of(&outcome, table, weight);
            }
        }
        tallies
    };
    if let Some(all) = sampler.all() {
        let tallies = tally(&mut new_playout(), &running(&entrants), &mut all.iter().copied());
        add_chain(&mut entrants, tallies);
        return Ok(report::recommend(&decision, &entrants, leader(&entrants), all.len()));
    }

    let (swaps, usual) = budget(engine.level, decision.job());
    let mut drawn = 0;
    loop {
        // Rounds grow, since in a browser each one is a message to every worker.
        let chains = Vec::from_iter(drawn..drawn + ROUND.min(usual).max(drawn / 4));
        let moves = running(&entrants);
        let round = parallel::map(progress, &chains, new_playout, |playout, &number| {
            progress.check()?;
            let layouts = sampler.chain(engine.seed, number as u64, swaps).take(CHAIN);
            Ok(tally(playout, &moves, &mut layouts.map(|state| (state, 1.0))))
        })?;
        round.into_iter().for_each(|tallies| add_chain(&mut entrants, tallies));
        drawn += chains.len();

        let best = leader(&entrants);
        let mut is_settled = true;
        for at in (0..entrants.len()).filter(|&at| at != best) {
            let (loss, margin) = entrants[at].loss(&entrants[best]);
            let may_lead = margin - loss > TRIFLE;
            let is_vague = engine.within.is_some_and(|within| margin > within.max(loss / 4.0));
            entrants[at].is_running &= may_lead || is_vague;
            let is_open = is_vague || may_lead && drawn < usual;
            is_settled &= !(entrants[at].is_running && is_open);
        }
        // A review asks only what a move cost, which takes far fewer layouts than its worth.
        let within = engine.within.filter(|_| also.is_none());
        is_settled &= within.is_none_or(|within| entrants[best].worth().1 <= within);
        if is_settled || drawn >= MOST_CHAINS {
            return Ok(report::recommend(&decision, &entrants, best, drawn * CHAIN));
        }
    }
}

/// The most natural move comes first, and so wins a tie.
fn entrants(decision: &Decision<'_>, also: Option<Move>) -> Vec<Entrant> {
    let is_plan = matches!(decision.job(), Job::Discard | Job::Contract);
    let also = also.filter(|made| !matches!(made, Move::Card(_)));
    let moves = ranked(decision).take(if is_plan { MOST_PLANS } else { usize::MAX });
    let with_contracts = |made: Move| match made {
        Move::Discard(discard) if !decision.table.is_misere() => {
            let mut table = *decision.table;
            table.apply(made, &[]);
            let next = Decision { table: &table, held: decision.held - discard, discard };
            ranked(&next).take(CONTRACTS_AFTER).map(|then| (made, Some(then))).collect()
        }
        _ => vec![(made, None)],
    };
    let entrant = |(made, then)| Entrant { made, then, chains: Vec::new(), is_running: true };
    moves.chain(also).unique().flat_map(with_contracts).map(entrant).collect()
}

/// The natural moves, from the policy's best.
fn ranked(decision: &Decision<'_>) -> impl Iterator<Item = Move> + use<> {
    let natural = decision.moves();
    let scored = FITTED.behind(decision, &natural).into_iter().zip(natural);
    scored.sorted_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, made)| made)
}

fn running(entrants: &[Entrant]) -> Vec<Moves> {
    entrants.iter().filter(|entrant| entrant.is_running).map(|it| (it.made, it.then)).collect()
}

fn add_chain(entrants: &mut [Entrant], tallies: Vec<Tally>) {
    let running = entrants.iter_mut().filter(|entrant| entrant.is_running);
    running.zip(tallies).for_each(|(entrant, tally)| entrant.chains.push(tally));
}

/// The place of the best move that is still running.
fn leader(entrants: &[Entrant]) -> usize {
    let running = (0..entrants.len()).filter(|&at| entrants[at].is_running);
    let first = entrants.iter().find(|entrant| entrant.is_running).expect("the best runs on");
    // Sums of thirds differ in their last digits, which must not break a tie.
    running.min_by_key(|&at| (entrants[at].loss(first).0 * 1e6).round() as i64).unwrap_or(0)
}
