//! One layout at any point of any trick, as the defenders see it.

use rustc_hash::FxHashMap;

use super::among::such_that;
use super::plans::Discards;
use super::search::{Node, PlanSearch};
use super::store::PlansId;
use super::suit::HiddenSuit;
use crate::preferans::Player::Declarer;
use crate::preferans::{Card, Cards, Play, Suit};

/// What both sides know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Position {
    /// The declarer's hand still has his discard in it.
    pub play: Play,
    /// The discards that would have allowed all his cards so far.
    pub possible: Discards,
}

impl Position {
    /// The play as it is if he put away `discard`.
    pub fn with(mut self, discard: Cards) -> Play {
        self.play.hands[0] = self.play.hands[0] - discard;
        self.play
    }

    pub fn is_caught(&self) -> bool {
        self.play.taken(Declarer) > 0
    }
}

/// Finds the plans card by card within a trick, and by classes from the next trick on.
pub(super) struct Solver {
    pub list: Vec<Cards>,
    pub search: PlanSearch,
    known: FxHashMap<Position, PlansId>,
}

impl Solver {
    pub fn new(list: Vec<Cards>) -> Solver {
        Solver { list, search: PlanSearch::new(), known: FxHashMap::default() }
    }

    /// A card of the declarer's rules out the discards that would not have let him play it.
    pub fn after(&self, position: Position, card: Card) -> Position {
        let allowed = match position.play.turn() {
            Declarer => {
                such_that(&self.list, |discard| position.with(discard).legal().contains(card))
            }
            _ => !0,
        };
        Position { play: position.play.after(card), possible: position.possible & allowed }
    }

    /// Each card that may come next, and the position after it.
    pub fn moves(&self, position: Position) -> Vec<(Card, Position)> {
        let play = position.play;
        let cards = if play.turn() == Declarer { play.hand(Declarer) } else { play.legal() };
        let moves = cards.iter().map(|card| (card, self.after(position, card)));
        moves.filter(|(_, after)| after.possible != 0).collect()
    }

    /// All that the defenders can achieve.
    pub fn plans(&mut self, position: Position) -> PlansId {
        if position.is_caught() {
            return PlansId::CAUGHT;
        }
        if let Some(&plans) = self.known.get(&position) {
            return plans;
        }
        let Position { play, possible } = position;
        let plans = if play.turn() == Declarer {
            self.moves(position).into_iter().fold(PlansId::CAUGHT, |all, (_, after)| {
                let plans = self.plans(after);
                self.search.store.intersection(all, plans)
            })
        } else if play.table().next().is_some() {
            let nothing = self.search.store.single(!possible);
            self.moves(position).into_iter().fold(nothing, |all, (_, after)| {
                let plans = if all == PlansId::CAUGHT { all } else { self.plans(after) };
                self.search.store.union(all, plans)
            })
        } else {
            let suits =
                Suit::ALL.map(|suit| HiddenSuit::of(&play.hands, suit, &self.list, possible));
            let suits = suits.map(|suit| self.search.classes.of(suit));
            self.search.plans(Node { suits, possible, leader: play.turn() })
        };
        self.known.insert(position, plans);
        plans
    }
}
