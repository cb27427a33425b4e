//! The declarer's choices once he has the talon.

use itertools::{Itertools, iproduct};
use serde::{Deserialize, Serialize};

use super::report::Choice;
use crate::preferans::game::Scoring;
use crate::preferans::model::FULL_HAND;
use crate::preferans::natural::{is_from_end, pairs, reluctance, run_of};
use crate::preferans::odds::Counts;
use crate::preferans::tricks::Start;
use crate::preferans::{Bid, Card, Cards, Contract, Declaration, Player};

/// All that he decides but the level, which does not change the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "PlanData", into = "PlanData")]
pub(super) struct Plan {
    pub strain: Contract,
    pub discard: Cards,
    /// His first card. For a declarer on lead, `None` lets him see the layout before he chooses.
    pub first: Option<Card>,
}

/// A [`Plan`] as it passes between a browser's workers: its strain's place among the lowest bids
/// (none for a misère), and its cards as numbers.
type PlanData = (Option<usize>, u32, Option<u8>);

impl From<Plan> for PlanData {
    fn from(plan: Plan) -> PlanData {
        let strain = Bid::all().position(|bid| bid.strain() == plan.strain);
        (strain, plan.discard.0, plan.first.map(|card| card.0))
    }
}

impl From<PlanData> for Plan {
    fn from((strain, discard, first): PlanData) -> Plan {
        let strain = strain.and_then(|at| Bid::all().nth(at)).map_or(Contract::Misere, Bid::strain);
        Plan { strain, discard: Cards(discard), first: first.map(Card) }
    }
}

/// A plan and a contract that were found best.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct BestPlan {
    pub plan: Plan,
    /// The contract's [`Payoff::place`].
    pub place: usize,
    /// The whists by which it is expected to fall short of the true best.
    pub regret: f64,
    /// The plan's tricks in all the layouts or in a sample, once they are counted.
    pub counts: Counts,
}

impl BestPlan {
    /// The best of `payoffs` with the best of the plans `counted`. Of equal ones it takes the first.
    pub fn best(payoffs: &[Payoff], counted: &[(Plan, Counts)]) -> Option<BestPlan> {
        let (&(plan, counts), payoff) = iproduct!(counted, payoffs)
            .filter(|((plan, _), payoff)| payoff.strain() == plan.strain)
            .min_by_key(|((_, counts), payoff)| -payoff.total(counts))?;
        Some(BestPlan { plan, place: payoff.place, regret: 0.0, counts })
    }
}

/// A contract, and what it is worth with each number of tricks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Payoff {
    pub contract: Declaration,
    /// Its place among all the contracts that he may declare.
    pub place: usize,
    /// In the shares of [`Scoring::shares`].
    pub shares: [i64; FULL_HAND + 1],
    /// The fewest tricks that make a bid, or that break a misère.
    pub threshold: u8,
    scoring: Scoring,
}

impl Payoff {
    /// For a hand of `size` cards. In an ending, the tricks played before it have gone his way.
    pub fn new(scoring: Scoring, contract: Declaration, place: usize, size: usize) -> Payoff {
        let taken = contract.bid().map_or(0, |_| (FULL_HAND - size) as u8);
        let shares = std::array::from_fn(|tricks| {
            scoring.score(contract, taken + tricks as u8).map_or(0, |score| scoring.shares(&score))
        });
        let threshold =
            contract.bid().map(Bid::level).map_or(1, |level| level.saturating_sub(taken));
        Payoff { contract, place, shares, threshold, scoring }
    }

    pub fn strain(&self) -> Contract {
        self.contract.contract()
    }

    pub fn whists(&self, tricks: u8) -> f64 {
        self.scoring.whists(self.shares[usize::from(tricks)] as f64)
    }

    /// The whists between making the contract and going down one.
    pub fn swing(&self) -> f64 {
        let threshold = self.threshold.max(1);
        (self.whists(threshold) - self.whists(threshold - 1)).abs()
    }

    /// A regret that will do where an exact count follows.
    pub fn rough(&self) -> f64 {
        self.swing() / 20.0
    }

    /// The sum over the layouts, in shares.
    pub fn total(&self, counts: &Counts) -> i64 {
        counts.iter().zip(self.shares).map(|(&layouts, shares)| layouts as i64 * shares).sum()
    }

    /// How `plan` fares if `counts` are all the layouts.
    pub fn choice(&self, plan: Plan, counts: &Counts) -> Choice {
        let layouts = counts.iter().sum::<u64>() as f64;
        let (below, above) = counts.split_at(self.threshold.into());
        let made = if self.strain() == Contract::Misere { below } else { above };
        Choice {
            contract: self.contract,
            discard: plan.discard,
            first_card: plan.first,
            whists: self.scoring.whists(self.total(counts) as f64 / layouts),
            margin: 0.0,
            made: made.iter().sum::<u64>() as f64 / layouts,
            tricks: counts.map(|count| count as f64 / layouts),
        }
    }
}

/// The declarer with the talon in his hand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Twelve {
    pub twelve: Cards,
    pub unseen: Cards,
    pub leader: Player,
    /// The only discard to consider.
    pub discard: Option<Cards>,
}

impl Twelve {
    pub fn start(&self, plan: Plan) -> Start {
        let Plan { strain: contract, discard, first } = plan;
        let Twelve { twelve, unseen, leader, .. } = *self;
        Start { contract, hand: twelve - discard, spare: Cards::NONE, unseen, leader, first }
    }

    /// Each discard in each strain of `payoffs`, with the first card still open. The natural
    /// discards come first: low cards for a bid, and high ones for a misère.
    pub fn plans(&self, payoffs: &[Payoff]) -> Vec<Plan> {
        let strains = payoffs.iter().map(Payoff::strain).unique().collect_vec();
        let discards = self.discard.map_or_else(|| pairs(self.twelve), |discard| vec![discard]);
        let runs = |two: Cards| two.iter().map(|card| run_of(card, self.unseen)).collect_vec();
        iproduct!(strains, discards)
            .map(|(strain, discard)| Plan { strain, discard, first: None })
            .sorted_by_cached_key(|plan| reluctance(plan.strain, plan.discard))
            .unique_by(|plan| (plan.strain, runs(plan.discard)))
            .collect()
    }

    /// The plans whose discard comes from the natural end of its suits.
    pub fn natural_plans(&self, payoffs: &[Payoff]) -> Vec<Plan> {
        let natural = |plan: &Plan| is_from_end(self.twelve, plan.discard, plan.strain);
        let plans = self.plans(payoffs).into_iter();
        plans.filter(|plan| self.discard.is_some() || natural(plan)).collect()
    }

    /// `plan` with each first card that he may choose, if he leads.
    pub fn with_first_cards(&self, plan: Plan) -> Vec<Plan> {
        if self.leader != Player::Declarer {
            return vec![plan];
        }
        let cards = (self.twelve - plan.discard).iter();
        (cards.sorted_by_key(|&card| -reluctance(plan.strain, card.into())))
            .unique_by(|&card| run_of(card, self.unseen))
            .map(|card| Plan { first: Some(card), ..plan })
            .collect()
    }
}
