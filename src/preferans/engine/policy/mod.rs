//! The quick policy: which moves are natural, and a score for each, in under a microsecond.
//!
//! Only the differences between the scores of one decision mean anything. They are in tricks for a
//! card, and in tens of whists for a call.

mod calls;
mod cards;

use std::sync::LazyLock;

use arrayvec::ArrayVec;
pub(super) use calls::{by_length, exposed, honours};

use super::network::{Facts, Network, WIDTH};
use crate::preferans::Cards;
use crate::preferans::game::{Move, Phase, State, Table};

/// The kinds of decision, each with a network of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Job {
    /// A card when tricks are to be avoided: in an all-pass, or a misère.
    AllPass,
    /// A card in a game.
    Game,
    Bid,
    Discard,
    Contract,
    /// A defender's call, or the choice of open play.
    Whist,
}

/// How far players stray from the move with the best score.
struct Straying {
    /// A move that is this far behind is made half as often, and so on, but ever more slowly.
    step: f64,
    /// The higher, the rarer a blunder is.
    squarings: u32,
    /// How often a move that is not natural is made, beside the best.
    odd: f64,
}

impl Job {
    fn straying(self) -> Straying {
        let (step, squarings, odd) = match self {
            Job::AllPass | Job::Game => (0.08, 1, 0.0),
            Job::Bid => (0.1, 3, 1e-9),
            Job::Discard => (0.06, 2, 1e-4),
            Job::Contract => (0.08, 3, 1e-9),
            Job::Whist => (0.3, 1, 0.0),
        };
        Straying { step, squarings, odd }
    }

    /// How often a move that is so far `behind` is made, beside the best. It falls as a power, not
    /// exponentially: every legal history keeps some weight.
    pub fn frequency(self, behind: f32) -> f64 {
        let Straying { step, squarings, .. } = self.straying();
        let base = 1.0 + 0.7 * f64::from(behind) / (step * f64::from(1 << squarings));
        1.0 / (0..squarings).fold(base, |power, _| power * power)
    }
}

/// Five levels in four strains, and giving up.
const MOST_MOVES: usize = 21;

pub(super) type Moves = ArrayVec<Move, MOST_MOVES>;
type Scores = ArrayVec<f32, MOST_MOVES>;

/// All that the policy knows: the table, and the cards of the seat on turn.
#[derive(Clone, Copy)]
pub(super) struct Decision<'a> {
    pub table: &'a Table,
    pub held: Cards,
    /// His own discard.
    pub discard: Cards,
}

impl<'a> Decision<'a> {
    pub fn of(state: &'a State) -> Decision<'a> {
        let discard = state.discard_known_to(state.table.turn());
        Decision { table: &state.table, held: state.held(), discard }
    }

    pub fn job(&self) -> Job {
        match self.table.phase() {
            Phase::Bid => Job::Bid,
            Phase::Discard => Job::Discard,
            Phase::Contract => Job::Contract,
            Phase::Whist | Phase::Open => Job::Whist,
            _ if self.table.is_all_pass() || self.table.is_misere() => Job::AllPass,
            _ => Job::Game,
        }
    }

    /// The legal moves that are worth a thought. There is at least one.
    pub fn moves(&self) -> Moves {
        match self.job() {
            Job::AllPass | Job::Game => self.cards(),
            Job::Bid => self.bids(),
            Job::Discard => self.discards(),
            Job::Contract => self.contracts(),
            Job::Whist => self.whists(),
        }
    }

    /// The facts that all its moves share.
    pub fn facts(&self) -> Facts {
        let mut facts = Facts::new();
        match self.job() {
            Job::AllPass | Job::Game => self.trick_facts(&mut facts),
            Job::Bid => self.auction_facts(&mut facts),
            Job::Discard | Job::Contract => self.table_facts(&mut facts),
            Job::Whist => self.defence_facts(&mut facts),
        }
        facts
    }

    /// The facts of one move, and its head.
    pub fn move_facts(&self, shared: &Facts, made: Move) -> (Facts, usize) {
        let mut facts = shared.further();
        let head = match (made, self.job()) {
            (Move::Card(card), _) => self.card_facts(&mut facts, card),
            (Move::Discard(cards), _) => self.discard_facts(&mut facts, cards),
            (_, Job::Bid) => self.bid_facts(&mut facts, made),
            (_, Job::Contract) => self.contract_facts(&mut facts, made),
            _ => self.whist_head(made),
        };
        (facts, head)
    }
}

#[derive(Clone)]
pub(super) struct Policy {
    /// One for each [`Job`].
    pub networks: [Network; 6],
}

pub(super) static FITTED: LazyLock<Policy> = LazyLock::new(|| {
    let files: [&[u8]; 6] = [
        include_bytes!("../weights/all-pass.bin"),
        include_bytes!("../weights/game.bin"),
        include_bytes!("../weights/bid.bin"),
        include_bytes!("../weights/discard.bin"),
        include_bytes!("../weights/contract.bin"),
        include_bytes!("../weights/whist.bin"),
    ];
    Policy { networks: files.map(Network::from_bytes) }
});

impl Policy {
    /// How far each of `moves` is behind the best of them.
    pub fn behind(&self, decision: &Decision<'_>, moves: &[Move]) -> Scores {
        let (network, shared) = (&self.networks[decision.job() as usize], decision.facts());
        let sum = network.add([0.0; WIDTH], &shared);
        let score = |&made: &Move| {
            let (facts, head) = decision.move_facts(&shared, made);
            network.score(&network.add(sum, &facts), head)
        };
        let scores: Scores = moves.iter().map(score).collect();
        let best = scores.iter().fold(f32::MIN, |best, &score| best.max(score));
        scores.iter().map(|score| best - score).collect()
    }

    pub fn best(&self, decision: &Decision<'_>) -> Move {
        let moves = decision.moves();
        if moves.len() == 1 {
            return moves[0];
        }
        moves[self.behind(decision, &moves).iter().position(|&by| by == 0.0).unwrap_or(0)]
    }

    /// The chance of each of `moves`, for a player who makes one of them.
    pub fn chances(&self, decision: &Decision<'_>, moves: &[Move]) -> ArrayVec<f64, MOST_MOVES> {
        let frequency = |&behind: &f32| decision.job().frequency(behind);
        let frequencies: ArrayVec<f64, MOST_MOVES> =
            self.behind(decision, moves).iter().map(frequency).collect();
        let all: f64 = frequencies.iter().sum();
        frequencies.iter().map(|frequency| frequency / all).collect()
    }

    /// The chance that a player makes this legal move.
    pub fn chance(&self, decision: &Decision<'_>, made: Move) -> f64 {
        let (job, mut moves) = (decision.job(), decision.moves());
        let (made, equals) = match made {
            Move::Card(card) => {
                let equals = decision.equals(card);
                (equals.iter().next().map_or(made, Move::Card), equals.len())
            }
            _ => (made, 1),
        };
        // A jump is weighed in place of the cheapest bid.
        if let (Job::Bid, Move::Bid(_), Some(cheapest)) = (job, made, moves.get_mut(1)) {
            *cheapest = made;
        }
        let chance = match moves.iter().position(|&natural| natural == made) {
            None => job.straying().odd,
            Some(_) if moves.len() == 1 => 1.0,
            Some(at) => self.chances(decision, &moves)[at],
        };
        // Restricted choice: with equal cards he might as well have played another.
        chance / equals as f64
    }
}
