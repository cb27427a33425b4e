//! Ending a deal whose last tricks cannot change what is written.

use std::collections::HashSet;

use super::points::Points;
use super::{Game, Hand, Move, Phase, State};
use crate::preferans::{Card, Cards, Suit};

/// A longer search gives up, and the deal is played on.
const MOST_STATES: usize = 20_000;

impl Game {
    /// Cards that finish the deal, if every way to play it writes the same score. A declarer who
    /// can see that he takes all the rest, or none in a misère, is trusted to do so.
    pub(crate) fn rest(&self) -> Option<Vec<Move>> {
        (self.table().phase() == Phase::Card).then_some(())?;
        let (rest, points) = finish(self.now);
        let mut search = Search { points, settled: HashSet::new(), states: 0 };
        search.is_settled(self.now).then_some(rest)
    }
}

struct Search {
    /// What one way to play writes.
    points: Points,
    /// The starts of tricks from which every way writes that: the hands, the leader and the tricks.
    settled: HashSet<([Cards; 3], Hand, [u8; 4])>,
    states: usize,
}

impl Search {
    fn is_settled(&mut self, state: State) -> bool {
        let table = &state.table;
        self.states += 1;
        if table.phase() == Phase::Over || sure_card(&state).is_some() {
            return finish(state).1 == self.points;
        }
        // One failure ends the whole search, so a state that is met again was settled.
        let key = (state.hands, table.turn(), table.tricks.taken);
        if table.tricks.table[0].is_none() && !self.settled.insert(key) {
            return true;
        }
        let mut cards = table.tricks.legal(state.held()).iter();
        self.states < MOST_STATES
            && cards.all(|card| self.is_settled(state.after(Move::Card(card))))
    }
}

/// One way to play the rest, and what it writes.
fn finish(mut state: State) -> (Vec<Move>, Points) {
    let mut moves = Vec::new();
    let any = |state: &State| state.table.tricks.legal(state.held()).iter().next();
    while let Some(card) = sure_card(&state).or_else(|| any(&state)) {
        moves.push(Move::Card(card));
        state.apply(Move::Card(card));
    }
    (moves, state.table.outcome().points(state.table.rules()))
}

/// The card of a declarer who is sure of the rest however the defenders' cards are split. After
/// it he is sure at each of his turns.
fn sure_card(state: &State) -> Option<Card> {
    let (table, own) = (&state.table, state.held());
    let declarer = table.declarer().filter(|&seat| seat == table.turn())?;
    let on_table = Cards::from_iter(table.tricks.table.into_iter().flatten());
    let defenders = [declarer.next(), declarer.next().next()];
    let theirs = defenders.iter().fold(on_table, |all, &seat| all | state.hands[seat as usize]);
    let mut suits = Suit::ALL.into_iter().map(|suit| (own.in_suit(suit), theirs.in_suit(suit)));

    if table.is_misere() {
        // With 7 9 J he gets under any lead: his n-th lowest card has fewer than n of theirs below it.
        let ducks = |(own, theirs): (Cards, Cards)| {
            own.iter().enumerate().all(|(lower, card)| theirs.below(card).len() <= lower)
        };
        let led = table.tricks.led().filter(|_| suits.all(ducks))?;
        let best = on_table.in_suit(led).iter().max()?;
        let under = own.below(best).iter().max();
        return under.or(own.iter().max());
    }
    // With A K Q 7 against three cards, the tops draw them all even from one hand.
    let runs = |(own, theirs): (Cards, Cards)| {
        let tops = own.iter().filter(|&card| theirs.above(card).is_empty()).count();
        tops >= own.len().min(theirs.len())
    };
    let trumps = |cards: Cards| table.tricks.trumps.map_or(Cards::NONE, |suit| cards.in_suit(suit));
    let draws_trumps = trumps(own).len() >= trumps(theirs).len() || trumps(own) == own;
    let is_sure = on_table.is_empty() && draws_trumps && suits.all(runs);
    trumps(own).iter().max().or(own.iter().max()).filter(|_| is_sure)
}
