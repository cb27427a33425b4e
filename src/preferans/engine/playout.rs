//! The end of a deal in one layout.

use super::policy::{Decision, Policy};
use crate::preferans::game::{Defence, Hand, Move, Outcome, Phase, State};
use crate::preferans::model::FULL_HAND;
use crate::preferans::tricks::{Start, count_from};
use crate::preferans::{Cards, Contract, Deal, Play, Player, TrickSolver};

/// Finishes deals. Without a solver, the policy plays every card.
pub(super) struct Playout {
    solver: Option<TrickSolver>,
    /// The last count, which is a good guess at the next.
    last: u8,
}

impl Playout {
    pub fn new(is_exact: bool) -> Playout {
        Playout { solver: is_exact.then(TrickSolver::new), last: 6 }
    }

    /// Each seat calls by the policy and plays an all-pass by it. In a game the policy also plays
    /// those cards of the first trick that are played unseen, since that is where a guess costs
    /// most. From there on a contract is counted with open cards.
    pub fn finish(&mut self, policy: &Policy, mut state: State) -> Outcome {
        let is_counted = |state: &State| {
            let table = &state.table;
            let is_seen = table.is_shown() || table.is_misere() || table.tricks.finished > 0;
            table.phase() == Phase::Card && !table.is_all_pass() && is_seen
        };
        let is_exact = self.solver.is_some();
        while state.table.phase() != Phase::Over && !(is_exact && is_counted(&state)) {
            if let Some(outcome) = self.found_out(policy, &state) {
                return outcome;
            }
            state.apply(policy.best(&Decision::of(&state)));
        }
        let mut outcome = state.table.outcome();
        let Some(declarer) = state.table.declarer().filter(|_| is_counted(&state)) else {
            return outcome;
        };
        let (left, right) = (declarer.next(), declarer.next().next());
        let tricks = self.declarers_tricks(&state, declarer);
        let open = FULL_HAND as u8 - tricks - state.table.taken(left) - state.table.taken(right);
        // The count is of the defence as a whole. Two whisters share it as natural play would.
        let mut lefts = 0;
        if state.table.whists.calls == [Some(Defence::Whist); 2] {
            let natural = Playout::new(false).finish(policy, state).tricks;
            let [own, partners] =
                [left, right].map(|it| natural[it as usize] - state.table.taken(it));
            // In proportion, and rounded. An odd half goes by lot.
            let (share, sum) = (2 * own + 1, 2 * (own + partners + 1));
            lefts = (open * share + (sum - lot(&state, 2)) / 2) / sum;
        }
        outcome.tricks[declarer as usize] = tricks;
        outcome.tricks[left as usize] += lefts;
        outcome.tricks[right as usize] += open - lefts;
        outcome
    }

    /// In one layout in three, the first defender whists a contract because it is going to fail.
    /// Else the engine would overbid wherever its own policy happens to pass.
    fn found_out(&mut self, policy: &Policy, state: &State) -> Option<Outcome> {
        let is_first_call =
            state.table.phase() == Phase::Whist && state.table.whists.calls == [None; 2];
        let whisted = (is_first_call && lot(state, 3) == 0)
            .then(|| self.finish(policy, state.after(Move::Whist)));
        whisted.filter(|outcome| outcome.down() > 0)
    }

    /// His tricks in the whole deal if everyone sees all the cards from here on.
    pub fn declarers_tricks(&mut self, state: &State, declarer: Hand) -> u8 {
        let solver = self.solver.get_or_insert_default();
        let (play, taken) = (open_cards(state, declarer), state.table.taken(declarer));
        let guess = self.last.saturating_sub(taken);
        self.last = taken + count_from(guess, |need| takes(solver, &play, need));
        self.last
    }
}

/// A number below `count` that depends only on the defenders' cards as dealt, so that it is the same
/// for every move tried in a layout.
fn lot(state: &State, count: u8) -> u8 {
    let left = state.table.declarer().map_or(0, |declarer| declarer.next() as usize);
    let dealt = state.hands[left] | state.table.tricks.played[left];
    (dealt.0.wrapping_mul(0x9e37_79b9) >> 24) as u8 % count
}

/// The rest of the deal, from the start of this trick, as the solver takes it.
fn open_cards(state: &State, declarer: Hand) -> Play {
    let (table, tricks) = (&state.table, &state.table.tricks);
    let on_table = tricks.table.into_iter().flatten();
    let seats = [declarer, declarer.next(), declarer.next().next()];
    let hands = seats.map(|seat| {
        state.hands[seat as usize]
            | tricks.played[seat as usize] & Cards::from_iter(on_table.clone())
    });
    let leader = Player::ALL[(table.turn().after(declarer) + 3 - on_table.clone().count()) % 3];
    let contract = table.contract().map_or(Contract::Misere, |declared| declared.contract());
    on_table.fold(Play::new(Deal { hands, leader }, contract), Play::after)
}

/// Whether the declarer ends with at least `need` tricks. Within a trick it stops at the first
/// card that gives its player what he wants: no other can do better.
fn takes(solver: &mut TrickSolver, play: &Play, need: u8) -> bool {
    let Some(Deal { hands: [hand, left, right], leader }) = play.ending() else {
        let wanted = play.contract().wants_more(play.turn());
        let mut after = play.legal().iter().map(|card| play.after(card));
        return after.any(|next| takes(solver, &next, need) == wanted) == wanted;
    };
    let (contract, spare, unseen) = (play.contract(), Cards::NONE, left | right);
    let start = Start { contract, hand, spare, unseen, leader, first: None };
    solver.takes(&start, left, need.saturating_sub(play.taken(Player::Declarer))).0
}
