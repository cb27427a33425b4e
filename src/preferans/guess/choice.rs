//! The defenders' plans as a player would want them: what each catches, and when they must choose.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::game::GuessGame;
use super::lots::{TOLERANCE, clean, dot};
use super::plans::{Discards, members};
use super::position::{Position, Solver};
use super::store::PlansId;
use crate::preferans::Player::Declarer;
use crate::preferans::{Card, Cards};
use crate::text::InputError;

/// The plans that no other plan, and no mix of others, can match.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The best against the odds first.
    pub plans: Vec<Plan>,
    /// The cards up to the one with which a defender must choose. The defenders put that off, and
    /// the declarer hastens it. `None` if with his real cards he cannot make them choose.
    pub before: Option<Vec<Card>>,
}

/// One way to defend.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GuessPlan"))]
#[non_exhaustive]
pub struct Plan {
    /// The chance that it catches each discard that is still possible, in their order. It is 0 or
    /// 1, unless the plan has the defenders draw lots later on.
    pub catches: Vec<f64>,
    /// The chance that the misère stands against it, if there are odds.
    pub stands: Option<f64>,
    /// Whether no plan does better against the odds.
    pub best: bool,
    /// The cards that keep to it when the defenders must choose.
    pub cards: Cards,
    /// What sets it apart: the discards that it catches more often than some other plan does.
    pub against: Vec<Cards>,
}

impl GuessGame {
    /// The defenders' plans from here.
    pub fn choice(&mut self) -> Result<Choice, InputError> {
        let (odds, least) = (self.odds(), self.stands());
        let set = self.set(self.plans).clone();
        let mut delay = Delay {
            real: self.real,
            plans: self.plans,
            catchable: set.catchable(),
            solver: &mut self.solver,
            known: FxHashMap::default(),
        };
        let line = delay.line(self.position);
        let moves = line.as_ref().map_or(Vec::new(), |line| self.solver.moves(line.1));

        let mut plans = Vec::new();
        let all = set.escapes(self.solver.list.len());
        for (plan, escapes) in set.each().zip(&all) {
            let apart = |&at: &usize| all.iter().any(|other| other[at] > escapes[at]);
            let against = members(self.position.possible).filter(apart);
            let against = against.map(|at| self.solver.list[at]).collect();
            let plan = self.solver.search.store.keep(plan);
            let keeping = moves.iter().filter(|(_, after)| self.solver.keeps(*after, plan));
            let stands = odds.as_ref().map(|odds| clean(dot(odds, escapes)));
            plans.push(Plan {
                catches: members(self.position.possible).map(|at| 1.0 - escapes[at]).collect(),
                stands,
                best: stands.zip(least).is_some_and(|(stands, least)| stands < least + TOLERANCE),
                cards: keeping.map(|&(card, _)| card).collect(),
                against,
            });
        }
        let order = |plan: &Plan| (plan.stands, -plan.catches.iter().sum::<f64>());
        plans.sort_by(|a, b| order(a).partial_cmp(&order(b)).unwrap_or(std::cmp::Ordering::Equal));
        self.check().map(|()| Choice { plans, before: line.map(|line| line.0) })
    }
}

impl Solver {
    fn keeps(&mut self, position: Position, plans: PlansId) -> bool {
        let left = self.plans(position);
        self.search.store.includes(left, plans)
    }
}

/// Finds for how many cards the defenders can keep all their `plans`.
struct Delay<'a> {
    solver: &'a mut Solver,
    plans: PlansId,
    catchable: Discards,
    real: usize,
    /// They last the first number of cards, and not the second.
    known: FxHashMap<Position, (u8, u8)>,
}

impl Delay<'_> {
    /// More cards than a deal has.
    const FOR_GOOD: u8 = 31;

    /// The cards before the choice, and the position then.
    fn line(&mut self, mut position: Position) -> Option<(Vec<Card>, Position)> {
        let length = (0..Delay::FOR_GOOD).find(|&cards| !self.lasts(position, cards + 1))?;
        let mut line = Vec::new();
        for left in (0..length).rev() {
            let declarer = position.play.turn() == Declarer;
            let (card, after) = self.moves(position).into_iter().find(|&(_, after)| {
                if declarer { !self.lasts(after, left + 1) } else { self.goes_on(after, left) }
            })?;
            line.push(card);
            position = after;
        }
        Some((line, position))
    }

    /// Whether so many more `cards` can be played before they must give up a plan.
    fn lasts(&mut self, position: Position, cards: u8) -> bool {
        let plans = self.solver.plans(position);
        if cards == 0 || self.solver.search.store[plans].catch(self.catchable & position.possible) {
            return true;
        }
        let (lasts, fails) = self.known.get(&position).copied().unwrap_or((0, u8::MAX));
        if cards <= lasts || cards >= fails {
            return cards <= lasts;
        }
        let mut moves = self.moves(position).into_iter();
        let enough = match position.play.turn() {
            Declarer => moves.all(|(_, after)| self.lasts(after, cards - 1)),
            _ => moves.any(|(_, after)| self.goes_on(after, cards - 1)),
        };
        self.known.insert(position, if enough { (cards, fails) } else { (lasts, cards) });
        enough
    }

    fn goes_on(&mut self, position: Position, cards: u8) -> bool {
        self.solver.keeps(position, self.plans) && self.lasts(position, cards)
    }

    /// The really legal cards, the highest first. A defender's neighbours in rank count as one.
    fn moves(&self, position: Position) -> Vec<(Card, Position)> {
        let play = position.play;
        let live: Cards =
            play.hands.iter().flat_map(|hand| hand.iter()).chain(play.table()).collect();
        let is_top = |card: Card| {
            let above = live.in_suit(card.suit()).iter().find(|&other| other > card);
            play.turn() == Declarer || above.is_none_or(|above| !play.legal().contains(above))
        };
        let moves = self.solver.moves(position).into_iter().rev();
        moves
            .filter(|&(card, after)| after.possible >> self.real & 1 == 1 && is_top(card))
            .collect_vec()
    }
}
