//! From ten cards: what the talon is worth at each bid.

use std::ops::Range;

use itertools::Itertools;

use super::Query;
use super::exact::{self, Record};
use super::plan::{BestPlan, Payoff, Plan, Twelve};
use super::race::Race;
use super::report::{Advice, BidRow, BidWorth, CardWorth, Choice, TalonChoice};
use super::sample::{self, Average, ERRORS_IN_MARGIN, FIRST_ESTIMATE, REGRET_SHARE};
use crate::preferans::natural::pairs;
use crate::preferans::odds::Counts;
use crate::preferans::{Card, Cards, TrickSolver};
use crate::{Cancelled, Progress, parallel};

/// One talon in so many goes into the trial run that finds the bids worth working out.
const TRIAL_STEP: usize = 9;
/// The layouts in which the trial scores a plan.
const TRIAL_SAMPLE: usize = 16;
/// The whists that a plan of the trial may give away. Rougher plans make a paying bid look lost.
const TRIAL_REGRET: f64 = 10.0;

pub(super) fn advise(query: &Query, progress: &Progress) -> Result<Advice, Cancelled> {
    let payoffs = query.payoffs();
    let talons = pairs(query.others);
    let hands = talons.iter().map(|&talon| query.with(talon)).collect_vec();
    let auction = Auction { payoffs: &payoffs, others: query.others, progress };

    // For each bid, and in it for each talon.
    let mut bids: Vec<Vec<Worth>> = Vec::new();
    let loses = |bid: &Vec<Worth>| Worth::average(bid).whists < 0.0;
    while bids.len() < payoffs.len() && !bids.iter().any(loses) {
        let next = bids.len()..auction.surely_losing(&hands, bids.len())? + 1;
        bids.extend(auction.worths(&hands, next, query.within)?);
    }
    let paying = bids.iter().take_while(|bid| !loses(bid)).count();
    bids.truncate(paying + 1);

    let (first, all) = (&bids[0], Worth::average(&bids[0]));
    let card = |card: Card| {
        let with = first.iter().zip(&talons).filter(|(_, talon)| talon.contains(card));
        let Choice { whists, margin, .. } = Worth::average(with.map(|(worth, _)| worth));
        CardWorth { card, whists, margin, helps: whists - margin > all.whists + 1e-9 }
    };
    let talon = |(worth, &talon)| TalonChoice { talon, best: Worth::average([worth]) };
    let bid = |(worths, payoff): (&Vec<Worth>, &Payoff)| {
        let Choice { whists, margin, made, .. } = Worth::average(worths);
        BidWorth { bid: payoff.contract, whists, margin, made }
    };
    let bids = bids.iter().zip(&payoffs).map(bid).collect_vec();
    let row = |equal: &[BidWorth]| BidRow {
        first: equal[0],
        up_to: equal[1..].last().map(|last| last.bid),
    };
    let too_close = bids.iter().filter(|bid| bid.whists.abs() < bid.margin);
    let cards = query.others.iter().map(card).sorted_by(|a, b| b.whists.total_cmp(&a.whists));
    let talons = (first.iter().zip(&talons).map(talon))
        .sorted_by(|a, b| b.best.whists.total_cmp(&a.best.whists));
    Ok(Advice {
        whists: all.whists,
        margin: all.margin,
        pays: paying > 0,
        bid_rows: bids.chunk_by(|a, b| a.whists == b.whists).map(row).collect(),
        highest_bid: payoffs[..paying].last().and_then(|payoff| payoff.contract.bid()),
        too_close: too_close.map(|bid| bid.bid).collect(),
        talon_matters: !first.iter().map(|worth| worth.choice.whists).all_equal(),
        cards: cards.collect(),
        talons: talons.collect(),
        bids,
        ..Advice::default()
    })
}

/// What one talon is worth at one bid.
struct Worth {
    choice: Choice,
    error: f64,
    regret: f64,
}

impl Worth {
    /// The first choice, with the whists, the margin and the chance to make of them all.
    fn average<'a>(worths: impl IntoIterator<Item = &'a Worth>) -> Choice {
        let worths = worths.into_iter().collect_vec();
        let mean =
            |of: fn(&&Worth) -> f64| worths.iter().map(of).sum::<f64>() / worths.len() as f64;
        Choice {
            whists: mean(|worth| worth.choice.whists),
            margin: ERRORS_IN_MARGIN * Worth::error(worths.iter().copied())
                + mean(|worth| worth.regret),
            made: mean(|worth| worth.choice.made),
            ..worths[0].choice
        }
    }

    /// The standard error of their average: each talon has a sample of its own.
    fn error<'a>(worths: impl ExactSizeIterator<Item = &'a Worth>) -> f64 {
        let count = worths.len() as f64;
        worths.map(|worth| worth.error * worth.error).sum::<f64>().sqrt() / count
    }
}

/// The bids are places in `payoffs`: after one, he may declare it or any later contract.
struct Auction<'a> {
    payoffs: &'a [Payoff],
    /// The defenders' cards with the talon.
    others: Cards,
    progress: &'a Progress,
}

impl Auction<'_> {
    /// The first bid from `lowest` that clearly loses with a few of the talons, or else the last.
    fn surely_losing(&self, hands: &[Twelve], lowest: usize) -> Result<usize, Cancelled> {
        let (last, trial) = (self.payoffs.len() - 1, hands.iter().step_by(TRIAL_STEP));
        if lowest == last {
            return Ok(last);
        }
        let trial = trial.copied().collect_vec();
        let decisions = self.each(&trial, |solver, hand| {
            let mut decisions = self.decide(solver, hand, lowest..last, TRIAL_REGRET)?;
            self.count(solver, hand, &mut decisions, TRIAL_SAMPLE).map(|()| decisions)
        })?;
        let losing = self.by_bid(&trial, &decisions).iter().position(|worths| {
            let average = Average::of(worths.iter().map(|worth| (worth.choice.whists, 1.0)), 0.0);
            average.mean + average.error < 0.0
        });
        Ok(losing.map_or(last, |at| lowest + at))
    }

    /// For each of `bids`, the worth of each hand.
    fn worths(
        &self,
        hands: &[Twelve],
        bids: Range<usize>,
        within: f64,
    ) -> Result<Vec<Vec<Worth>>, Cancelled> {
        // A wide margin needs fewer layouts.
        let mut size = TRIAL_SAMPLE.max((FIRST_ESTIMATE as f64 / within.max(1.0)) as usize);
        let mut decisions = self.each(hands, |solver, hand| {
            let mut decisions = self.decide(solver, hand, bids.clone(), REGRET_SHARE * within)?;
            if within > 0.0 {
                self.count(solver, hand, &mut decisions, size)?;
            }
            Ok(decisions)
        })?;
        loop {
            let worths = self.by_bid(hands, &decisions);
            let larger = worths.iter().filter_map(|bid| {
                let regret = bid.iter().map(|worth| worth.regret).sum::<f64>() / bid.len() as f64;
                sample::larger(size, Worth::error(bid.iter()), within - regret)
            });
            let Some(larger) = larger.max() else { return Ok(worths) };
            size = larger;
            let decided = hands.iter().zip(decisions).collect_vec();
            decisions = self.each(&decided, |solver, (hand, decisions)| {
                let mut decisions = decisions.clone();
                self.count(solver, hand, &mut decisions, size).map(|()| decisions)
            })?;
        }
    }

    /// What to do with `hand` after each of `bids`, with a regret of at most `tolerance`. With no
    /// tolerance the decisions are proved, and come with their counts.
    fn decide(
        &self,
        solver: &mut TrickSolver,
        hand: &Twelve,
        bids: Range<usize>,
        tolerance: f64,
    ) -> Result<Vec<BestPlan>, Cancelled> {
        let (mut race, mut counted) = (Race::new(*hand, self.progress), Vec::new());
        let mut decisions: Vec<BestPlan> = Vec::new();
        for bid in bids {
            // What was best stays best for as long as it is allowed.
            if let Some(&last) = decisions.last().filter(|last| last.place >= bid) {
                decisions.push(last);
                continue;
            }
            let allowed = &self.payoffs[bid..];
            let rough = if tolerance > 0.0 { tolerance } else { allowed[0].rough() };
            let favourite = race.run(solver, &hand.natural_plans(allowed), allowed, rough)?;
            let favourite = favourite.expect("every contract has a plan");
            decisions.push(match tolerance {
                0.0 => self.prove(solver, hand, allowed, favourite.plan, &mut counted)?,
                _ => favourite,
            });
        }
        Ok(decisions)
    }

    /// The best of all plans. Those that it counts on the way go into `counted`.
    fn prove(
        &self,
        solver: &mut TrickSolver,
        hand: &Twelve,
        allowed: &[Payoff],
        favourite: Plan,
        counted: &mut Vec<(Plan, Counts)>,
    ) -> Result<BestPlan, Cancelled> {
        if counted.iter().all(|&(plan, _)| plan != favourite) {
            counted.push((favourite, exact::count(solver, &hand.start(favourite), self.progress)?));
        }
        for group in exact::groups(hand, allowed, counted) {
            let record = Record::new(*hand, allowed, counted);
            counted.extend(record.challenge(solver, &group, self.progress)?);
        }
        Ok(BestPlan::best(allowed, counted).expect("the favourite is counted"))
    }

    /// Brings the counts of `decisions` up to a sample of this `size`.
    fn count(
        &self,
        solver: &mut TrickSolver,
        hand: &Twelve,
        decisions: &mut [BestPlan],
        size: usize,
    ) -> Result<(), Cancelled> {
        for same in decisions.chunk_by_mut(|a, b| a.plan == b.plan) {
            let counts = sample::count(solver, hand, same[0], size, self.progress)?.counts;
            same.iter_mut().for_each(|decision| decision.counts = counts);
        }
        Ok(())
    }

    fn by_bid(&self, hands: &[Twelve], decisions: &[Vec<BestPlan>]) -> Vec<Vec<Worth>> {
        let worth = |hand, decision: &BestPlan| {
            let payoff = &self.payoffs[decision.place];
            Worth {
                choice: payoff.choice(decision.plan, &decision.counts),
                error: sample::error(hand, payoff, &decision.counts),
                regret: decision.regret,
            }
        };
        let bid =
            |bid| hands.iter().zip(decisions).map(|(hand, all)| worth(hand, &all[bid])).collect();
        (0..decisions[0].len()).map(|at: usize| bid(at)).collect()
    }

    /// `work` for each talon, on all threads.
    fn each<T: Sync>(
        &self,
        talons: &[T],
        work: impl Fn(&mut TrickSolver, &T) -> Result<Vec<BestPlan>, Cancelled> + Sync + Send,
    ) -> Result<Vec<Vec<BestPlan>>, Cancelled> {
        self.progress.start(talons.len() as u64);
        let solver = || TrickSolver::for_layouts(self.others);
        parallel::map(self.progress, talons, solver, |solver, talon| {
            let decisions = work(solver, talon)?;
            self.progress.advance(1).map(|()| decisions)
        })
    }
}
