//! A hidden discard as the sequence-form linear programme of the whole tree: every card of every
//! player, with no pruning and no sets of plans.
#![allow(dead_code, reason = "the tests and the benchmarks each use their own part")]

use lomber::preferans::Player::Declarer;
use lomber::preferans::{Card, Cards, Contract, Deal, Play, Player};
use microlp::ComparisonOp::{Eq, Le};
use microlp::OptimizationDirection::Maximize;
use microlp::{Problem, Variable};

/// The play after one discard, and the chance that he drew it and has played so.
type World = (Play, Variable);

/// What the declarer gains with so many tricks; never below 0.
pub type Gain = fn(u8) -> f64;
pub const CHANCE: Gain = |tricks| f64::from(tricks == 0);
/// In prices of the misère, counted from ten tricks.
pub const SCORE: Gain = |tricks| if tricks == 0 { 11.0 } else { f64::from(10 - tricks) };

/// A sum of variables, each with its factor.
type Sum = Vec<(Variable, f64)>;

/// His average `gain` after `played`, with the weights of the discards that allow
/// those cards. `hands[0]` has the discard in it.
pub fn in_one(
    gain: Gain,
    hands: [Cards; 3],
    leader: Player,
    odds: &[(Cards, f64)],
    played: &[Card],
) -> f64 {
    let mut problem = Problem::new(Maximize);
    let (mut worlds, mut total) = (Vec::new(), 0.0);
    for &(discard, weight) in odds {
        let mut play = start(hands, leader, discard);
        if played.iter().all(|&card| play.play(card).is_ok()) {
            worlds.push((play, problem.add_var(0.0, (weight, weight))));
            total += weight;
        }
    }
    let value = value(gain, &mut problem, &worlds);
    maximum(problem, &value) / total
}

/// His `gain` in all the `layouts`, if he draws at the best odds or the given `weights` and leads,
/// if it is his lead, before he knows which layout it is.
pub fn in_all(
    gain: Gain,
    layouts: &[[Cards; 3]],
    leader: Player,
    list: &[Cards],
    weights: Option<&[f64]>,
) -> f64 {
    let mut problem = Problem::new(Maximize);
    let total: f64 = weights.map_or(1.0, |weights| weights.iter().sum());
    let range = |at: usize| weights.map_or((0.0, 1.0), |all| (all[at] / total, all[at] / total));
    let draws: Vec<_> = (0..list.len()).map(|at| problem.add_var(0.0, range(at))).collect();
    problem.add_constraint(draws.iter().map(|&draw| (draw, 1.0)), Eq, 1.0);
    let worlds = |hands| -> Vec<World> {
        list.iter().zip(&draws).map(|(&two, &draw)| (start(hands, leader, two), draw)).collect()
    };
    let mut terms = Vec::new();
    if leader == Declarer {
        for (card, chances) in share(&mut problem, &worlds(layouts[0])) {
            for &hands in layouts {
                terms.extend(value(gain, &mut problem, &after(&worlds(hands), card, &chances)));
            }
        }
    } else {
        layouts.iter().for_each(|&hands| terms.extend(value(gain, &mut problem, &worlds(hands))));
    }
    maximum(problem, &terms)
}

fn start([hand, left, right]: [Cards; 3], leader: Player, discard: Cards) -> Play {
    Play::new(Deal::new([hand - discard, left, right], leader).unwrap(), Contract::Misere)
}

fn maximum(mut problem: Problem, terms: &Sum) -> f64 {
    let sum = problem.add_var(1.0, (0.0, f64::INFINITY));
    at_most(&mut problem, sum, terms);
    problem.solve().unwrap().into_solution().unwrap().objective()
}

fn at_most(problem: &mut Problem, value: Variable, terms: &Sum) {
    let mut row = std::collections::BTreeMap::from([(value, 1.0)]);
    terms.iter().for_each(|&(term, factor)| *row.entry(term).or_default() -= factor);
    problem.add_constraint(row, Le, 0.0);
}

/// The chance of getting here, times the gain from here.
fn value(gain: Gain, problem: &mut Problem, worlds: &[World]) -> Sum {
    let play = worlds[0].0;
    let so_far = gain(play.taken(Declarer));
    if so_far == 0.0 {
        return Vec::new();
    }
    if play.legal().is_empty() {
        return worlds.iter().map(|world| (world.1, so_far)).collect();
    }
    if play.turn() == Declarer {
        let cards = share(problem, worlds).into_iter();
        return cards
            .flat_map(|(card, own)| value(gain, problem, &after(worlds, card, &own)))
            .collect();
    }
    let same: Vec<_> = worlds.iter().map(|world| Some(world.1)).collect();
    let cards = play.legal().iter();
    let mut values: Vec<_> =
        cards.map(|card| value(gain, problem, &after(worlds, card, &same))).collect();
    if values.len() == 1 {
        return values.remove(0);
    }
    let least = problem.add_var(0.0, (0.0, f64::INFINITY));
    values.iter().for_each(|terms| at_most(problem, least, terms));
    vec![(least, 1.0)]
}

/// Each card of the declarer's, with the part of each world's chance that goes to it.
fn share(problem: &mut Problem, worlds: &[World]) -> Vec<(Card, Vec<Option<Variable>>)> {
    let all = worlds.iter().fold(Cards::NONE, |all, world| all | world.0.legal());
    let mut cards: Vec<_> = all.iter().map(|card| (card, vec![None; worlds.len()])).collect();
    for (at, &(play, chance)) in worlds.iter().enumerate() {
        let (legal, mut row) = (play.legal(), vec![(chance, -1.0)]);
        for (_, parts) in cards.iter_mut().filter(|(card, _)| legal.contains(*card)) {
            let part =
                if legal.len() == 1 { chance } else { problem.add_var(0.0, (0.0, f64::INFINITY)) };
            parts[at] = Some(part);
            row.push((part, 1.0));
        }
        if legal.len() > 1 {
            problem.add_constraint(row, Eq, 0.0);
        }
    }
    cards
}

fn after(worlds: &[World], card: Card, chances: &[Option<Variable>]) -> Vec<World> {
    let next = |(&(mut play, _), chance): (&World, &Option<Variable>)| {
        chance.map(|chance| (play.play(card).map(|()| play).unwrap(), chance))
    };
    worlds.iter().zip(chances).filter_map(next).collect()
}
