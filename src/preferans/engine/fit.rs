//! Fits the policy's networks to its own deals.
//!
//! At each decision of a deal every natural move is played out on the real cards, and the scores
//! are moved towards the results. The policy sees only one seat's cards, so it learns each move's
//! average over what that seat cannot see. Playouts use the policy as it stands, so it improves on
//! itself.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::network::{HEADS, Network, ROWS, Row, WIDTH};
use super::playout::Playout;
use super::policy::{Decision, FITTED, Job, Moves, Policy, by_length, exposed, honours};
use crate::preferans::game::{Convention, Game, Hand, Move, Phase, Players, Rules, State};
use crate::preferans::{Bid, Cards, Contract, natural};

/// Networks that are fitted together, given those of the stages before.
pub struct Stage {
    /// Its name on the command line.
    pub name: &'static str,
    /// The deals that the released weights were fitted to.
    pub deals: u32,
    networks: &'static [(Job, &'static str)],
    /// A deal at the first decision that is learnt from, unless it is of no use.
    deal: fn(&mut ChaCha8Rng) -> Option<State>,
}

/// In the order in which they are fitted.
pub const STAGES: [Stage; 3] = [
    Stage {
        name: "all-pass",
        deals: 900_000,
        networks: &[(Job::AllPass, "all-pass")],
        deal: all_pass,
    },
    Stage { name: "game", deals: 300_000, networks: &[(Job::Game, "game")], deal: closed_game },
    Stage {
        name: "calls",
        deals: 600_000,
        networks: &[
            (Job::Bid, "bid"),
            (Job::Discard, "discard"),
            (Job::Contract, "contract"),
            (Job::Whist, "whist"),
        ],
        deal: auction,
    },
];

/// The first step of a weight.
const RATE: f32 = 0.05;
/// A move that is further behind than this is played out only now and then.
const HOPELESS: f32 = 2.5;
/// A hand this strong would be bid.
const BIDDABLE: usize = 18;

/// The name and the bytes of each file of a stage, fitted from scratch.
pub fn fit(stage: &Stage, deals: u32) -> Vec<(&'static str, Vec<u8>)> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut policy = FITTED.clone();
    for &(job, _) in stage.networks {
        for (at, row) in policy.networks[job as usize].rows.iter_mut().enumerate() {
            let most = if at < HEADS { 0.3 } else { 0.05 };
            *row = row.map(|_| random.random_range(-most..most));
        }
    }
    let squares = vec![vec![[0.0; WIDTH]; ROWS]; policy.networks.len()];
    let mut learner = Learner { policy, squares, playout: Playout::new(true), random };
    for number in 0..deals {
        let done = number as f32 / deals as f32;
        let mut state = std::iter::repeat_with(|| (stage.deal)(&mut learner.random))
            .flatten()
            .next()
            .expect("it is endless");
        let is_fitted =
            |state: &State| stage.networks.iter().any(|it| it.0 == Decision::of(state).job());
        while state.table.phase() != Phase::Over && is_fitted(&state) {
            state.apply(learner.learn(&state, done));
        }
    }
    let file = |&(job, name): &(Job, &'static str)| {
        let rows =
            learner.policy.networks[job as usize].rows.iter().zip(&learner.squares[job as usize]);
        let used =
            rows.map(|(&row, squares)| if *squares == [0.0; WIDTH] { *squares } else { row });
        (name, Network { rows: used.collect() }.to_bytes())
    };
    stage.networks.iter().map(file).collect()
}

struct Learner {
    policy: Policy,
    /// The sum of each weight's squared gradients, by which AdaGrad scales its steps.
    squares: Vec<Vec<Row>>,
    playout: Playout,
    random: ChaCha8Rng,
}

impl Learner {
    /// Learns from one decision, when a share of the deals is `done`, and chooses a move.
    fn learn(&mut self, state: &State, done: f32) -> Move {
        let decision = Decision::of(state);
        let (job, moves) = (decision.job(), decision.moves());
        if moves.len() == 1 {
            return moves[0];
        }
        let scored =
            Vec::from_iter(moves.iter().copied().zip(self.policy.behind(&decision, &moves)));
        let is_tried =
            |&&(_, behind): &&(Move, f32)| behind < HOPELESS || self.random.random_bool(0.1);
        let tried = Vec::from_iter(scored.iter().filter(is_tried));
        if tried.len() > 1 {
            let errors = Vec::from_iter(
                tried.iter().map(|&&(made, behind)| self.result(state, made) + behind),
            );
            let moves: Moves = tried.iter().map(|it| it.0).collect();
            self.step(&decision, &moves, &errors, RATE * (1.05 - done));
        }
        // At first it bids at random too, or it would give up bidding before it could declare.
        let is_random = job == Job::Bid && done < 0.1 && self.random.random_bool(0.2);
        // Squared, since the engine strays less than the players whom it reads.
        let weight = |&(_, behind): &(Move, f32)| {
            if is_random { 1.0 } else { job.frequency(behind) * job.frequency(behind) }
        };
        scored.choose_weighted(&mut self.random, weight).expect("the best move has a weight").0
    }

    /// What the seat on turn gets by a move: his side's tricks in a game, else tens of whists.
    fn result(&mut self, state: &State, made: Move) -> f32 {
        let (table, seat, after) = (&state.table, state.table.turn(), state.after(made));
        if let (Phase::Card, Some(declarer)) = (table.phase(), table.declarer()) {
            let tricks = f32::from(self.playout.declarers_tricks(&after, declarer));
            return if seat == declarer { tricks } else { -tricks };
        }
        let (outcome, rules) = (self.playout.finish(&self.policy, after), &table.rules);
        let whists = outcome.points(rules).result(seat as usize, rules) as f32;
        whists / 10.0 / f32::from(rules.convention.pool_weight)
    }

    /// One step down the squares of the `errors`, less their mean: only differences are learnt.
    fn step(&mut self, decision: &Decision<'_>, moves: &[Move], errors: &[f32], rate: f32) {
        let (job, shared) = (decision.job() as usize, decision.facts());
        let (network, squares) = (&mut self.policy.networks[job], &mut self.squares[job]);
        let mean = errors.iter().sum::<f32>() / errors.len() as f32;
        let start = network.add([0.0; WIDTH], &shared);
        let (mut gradients, mut of_shared) = (Vec::new(), [0.0; WIDTH]);
        for (&made, error) in moves.iter().zip(errors) {
            let (facts, head) = decision.move_facts(&shared, made);
            let (sum, error) = (network.add(start, &facts), error - mean);
            let gradient: Row = std::array::from_fn(|at| {
                if sum[at] > 0.0 { error * network.rows[head][at] } else { 0.0 }
            });
            gradients.push((head as u16, sum.map(|sum| error * sum.max(0.0))));
            gradients.extend(facts.rows.iter().map(|&row| (row, gradient)));
            of_shared.iter_mut().zip(gradient).for_each(|(sum, part)| *sum += part);
        }
        gradients.extend(shared.rows.iter().map(|&row| (row, of_shared)));
        // A fact that all the moves have cancels out, so its parts are added before they are squared.
        gradients.sort_by_key(|gradient| gradient.0);
        for parts in gradients.chunk_by(|a, b| a.0 == b.0) {
            let row = usize::from(parts[0].0);
            let gradient = parts.iter().fold([0.0; WIDTH], |sum: Row, part| {
                std::array::from_fn(|at| sum[at] + part.1[at])
            });
            for ((weight, square), gradient) in
                network.rows[row].iter_mut().zip(&mut squares[row]).zip(gradient)
            {
                *square += gradient * gradient;
                *weight += rate * gradient / (*square + 0.1).sqrt();
            }
        }
    }
}

/// Sochi for three in about half the deals, and other rules in the rest.
fn any_deal(random: &mut ChaCha8Rng) -> Option<State> {
    let mut rules = Rules::default();
    if random.random_bool(0.5) {
        rules.convention =
            *[Convention::SOCHI, Convention::LENINGRAD, Convention::ROSTOV].choose(random)?;
        rules.players = *[Players::Three, Players::Four].choose(random)?;
        rules.all_pass = [*[1, 1, 2, 3, 4].choose(random)?; 3];
        rules.stalingrad = random.random_bool(0.2);
        rules.without_three = random.random_bool(0.2);
    }
    Some(Game::dealt(rules, random.random()).start)
}

/// Misères and high contracts are too rare to learn, so a fifth of the deals are picked for them.
fn auction(random: &mut ChaCha8Rng) -> Option<State> {
    let is_wanted: fn(Cards) -> bool = match random.random_range(0..10) {
        0 => |hand| exposed(hand) <= 2,
        1 => |hand| strength(hand) >= BIDDABLE + 6,
        _ => |_| true,
    };
    std::iter::from_fn(|| any_deal(random)).find(|state| state.hands.into_iter().any(is_wanted))
}

/// A rough count, which only sorts deals into all-passes and games.
fn strength(hand: Cards) -> usize {
    honours(hand).0 + 2 * hand.in_suit(by_length(hand)[0]).len()
}

fn all_pass(random: &mut ChaCha8Rng) -> Option<State> {
    let mut state =
        any_deal(random).filter(|it| it.hands.iter().all(|&hand| strength(hand) < BIDDABLE))?;
    state.table.rules.all_pass = [1; 3];
    Some([Move::Pass; 3].into_iter().fold(state, State::after))
}

/// The strongest hand plays in its longest suit, or now and then in no trumps, against two whisters.
fn closed_game(random: &mut ChaCha8Rng) -> Option<State> {
    let mut state = Game::dealt(Rules::default(), random.random()).start;
    let strongest = Hand::ALL.into_iter().max_by_key(|&seat| strength(state.hands[seat as usize]));
    let declarer =
        strongest.filter(|&seat| strength(state.hands[seat as usize]) >= BIDDABLE - 1)?;
    for seat in Hand::ALL {
        state.apply(if seat == declarer { Move::Bid(Bid::LOWEST) } else { Move::Pass });
    }
    let trumps = Contract::Trumps(by_length(state.held())[0]);
    let strain = if random.random_bool(0.1) { Contract::NoTrumps } else { trumps };
    let discard = natural::discards(state.held(), strain)[0];
    let calls = [Move::Discard(discard), Move::Bid(Bid::new(6, strain)?), Move::Whist, Move::Whist];
    Some(calls.into_iter().fold(state, State::after))
}
