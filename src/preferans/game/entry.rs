//! A deal of a live table, entered by answering questions. Each offers only what could be true.

use itertools::Itertools;
use serde::Serialize;

use super::outcome::{GIVEN_UP, MOST_TALON_TRICKS};
use super::whisting::Whists;
use super::{Defence, Move, Outcome, Players, Rules};
use crate::preferans::model::FULL_HAND;
use crate::preferans::{Bid, Contract, Declaration};

const TRICKS: u8 = FULL_HAND as u8;

/// What a question is about.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "EntryTopic"))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Topic {
    /// A player, counted from 0.
    Dealer,
    /// A player, or `all-pass`.
    Declarer,
    /// A bid, or `misere`.
    Contract,
    /// Both defenders' calls, such as `pass half`, or `give-up`.
    Defence,
    /// One player's count.
    Tricks,
    /// The talon's sure tricks.
    Talon,
}

/// One question about a deal. One that has a single answer is not asked.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "EntryStep"))]
pub(crate) struct Step {
    topic: Topic,
    /// Whom it is about, counted from 0.
    players: Vec<usize>,
    /// All that could be true.
    options: Vec<String>,
    /// The last question has none.
    pub answer: Option<String>,
}

/// The questions up to the first that `answers` leave open, and the deal if they leave none.
pub(crate) fn enter(answers: &[String], rules: &Rules) -> (Vec<Step>, Option<Outcome>) {
    let mut entry = Entry { answers, rules, steps: Vec::new() };
    let outcome = entry.deal();
    (entry.steps, outcome)
}

struct Entry<'a> {
    answers: &'a [String],
    rules: &'a Rules,
    steps: Vec<Step>,
}

fn named<T: ToString>(option: T) -> (String, T) {
    (option.to_string(), option)
}

impl Entry<'_> {
    fn ask<T>(
        &mut self,
        topic: Topic,
        players: &[usize],
        options: impl Iterator<Item = (String, T)>,
    ) -> Option<T> {
        let (options, mut values): (Vec<_>, Vec<_>) = options.unzip();
        if values.len() == 1 {
            return values.pop();
        }
        let given = self.answers.get(self.steps.len());
        let at = options.iter().position(|option| Some(option) == given);
        let answer = at.and(given.cloned());
        self.steps.push(Step { topic, players: players.into(), options, answer });
        Some(values.swap_remove(at?))
    }

    fn tricks(&mut self, player: usize, most: u8) -> Option<u8> {
        self.ask(Topic::Tricks, &[player], (0..=most).map(named))
    }

    fn deal(&mut self) -> Option<Outcome> {
        let dealer = match self.rules.players {
            Players::Three => None,
            Players::Four => Some(self.ask(Topic::Dealer, &[], (0..4).map(named))?),
        };
        let players = (0..self.rules.players as usize).filter(|&at| Some(at) != dealer);
        let mut seats: [usize; 3] = players.collect_array()?;
        let declarers = (0..3).map(|seat| (seats[seat].to_string(), Some(seat)));
        match self.ask(Topic::Declarer, &[], declarers.chain([("all-pass".into(), None)]))? {
            Some(seat) => seats.rotate_left(seat),
            None => return self.all_pass(seats, dealer),
        }
        self.contract(seats, dealer)
    }

    fn all_pass(&mut self, seats: [usize; 3], dealer: Option<usize>) -> Option<Outcome> {
        let mut outcome = Outcome { dealer, ..Outcome::default() };
        if let Some(dealer) = dealer {
            outcome.tricks[dealer] = self.tricks(dealer, self.rules.dealers_tricks())?;
        }
        self.divide_tricks(seats, outcome)
    }

    /// Asks for two players' tricks. The third has the rest.
    fn divide_tricks(&mut self, seats: [usize; 3], mut outcome: Outcome) -> Option<Outcome> {
        let left = |outcome: &Outcome| TRICKS - outcome.tricks.iter().sum::<u8>();
        for &player in &seats[..2] {
            outcome.tricks[player] = self.tricks(player, left(&outcome))?;
        }
        outcome.tricks[seats[2]] = left(&outcome);
        Some(outcome)
    }

    /// The `seats` are the declarer's, and the defenders' from his left.
    fn contract(&mut self, seats: [usize; 3], dealer: Option<usize>) -> Option<Outcome> {
        let ([declarer, first, second], rules) = (seats, self.rules);
        let games = Bid::all().filter(|bid| bid.level() >= rules.exit[0]).map(Declaration::Bid);
        let contracts = games.chain([Declaration::Contract(Contract::Misere)]);
        let declared =
            self.ask(Topic::Contract, &[declarer], contracts.map(|it| (format!("{it:#}"), it)))?;
        let mut outcome = Outcome { contract: Some((declarer, declared)), ..Outcome::default() };
        // A line cannot tell a checked ten that is three short from one given up, nor does the score.
        if let Some(bid) = declared.bid().filter(|&bid| !rules.checks(bid)) {
            let Some(calls) = self.ask(Topic::Defence, &seats[1..], defences(bid, rules))? else {
                outcome.tricks[declarer] = bid.level() - GIVEN_UP;
                return Some(outcome);
            };
            [outcome.calls[first], outcome.calls[second]] = calls.map(Some);
            outcome.dealer = dealer;
        }
        if outcome.whisters() == 2 {
            outcome = self.divide_tricks(seats, outcome)?;
        } else if outcome.is_played() {
            outcome.tricks[declarer] = self.tricks(declarer, TRICKS)?;
        }
        if rules.talon_premium && outcome.calls != [None; 4] {
            outcome.talon_tricks =
                self.ask(Topic::Talon, &[], (0..=MOST_TALON_TRICKS).map(named))?;
        }
        Some(outcome)
    }
}

/// The calls that may stand against a game; none if it is given up.
fn defences(bid: Bid, rules: &Rules) -> impl Iterator<Item = (String, Option<[Defence; 2]>)> {
    let calls = [Defence::Whist, Defence::Pass, Defence::Half];
    let pairs = calls.into_iter().cartesian_product(calls).map(<[Defence; 2]>::from);
    let standing =
        pairs.filter(move |&said| Whists::ending_in(said, bid, rules) == Ok(said.map(Some)));
    let given_up = rules.without_three.then(|| (Move::GiveUp.to_string(), None));
    standing.map(|said| (said.map(Move::from).iter().join(" "), Some(said))).chain(given_up)
}
