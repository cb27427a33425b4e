//! A problem with all cards open.

use super::attempt::{Game, Outcome, unsolvable};
use super::problem::{Kind, Problem};
use crate::preferans::Player::Declarer;
use crate::preferans::{
    Card, Cards, CatchSearch, Contract, MisereSolver, Play, Suit, TrickSolver, natural,
};
use crate::text::InputError;

/// What is learnt about positions, kept from one deal to the next.
#[derive(Default)]
pub(super) struct Solvers {
    tricks: TrickSolver,
    misere: MisereSolver,
    catch: Option<CatchSearch>,
}

impl Solvers {
    /// The declarer's tricks with best play. A misère's are not counted beyond the first.
    pub fn tricks(&mut self, play: Play) -> u8 {
        match play.ending() {
            _ if play.contract() != Contract::Misere => self.tricks.tricks(&play),
            _ if play.taken(Declarer) > 0 => 1,
            Some(_) if play.legal().is_empty() => 0,
            Some(rest) => u8::from(!self.misere.stands(&rest)),
            None => play.choice(play.legal().iter().map(|card| self.tricks(play.after(card)))),
        }
    }

    /// The natural one of the best cards. A misère that is caught is caught soon, and resists long.
    pub fn best_card(&mut self, play: Play) -> Option<Card> {
        let best = self.best_cards(play);
        natural::card(play, best)
    }

    fn best_cards(&mut self, play: Play) -> Cards {
        let tricks = self.tricks(play);
        let best = play.legal().iter().filter(|&card| self.tricks(play.after(card)) == tricks);
        let best = Cards::from_iter(best);
        if play.contract() != Contract::Misere || tricks == 0 {
            return best;
        }
        self.catch.get_or_insert_with(CatchSearch::new).best_of(play, best)
    }

    /// Best play until the declarer's fate is plain to see.
    pub fn line(&mut self, problem: &Problem, mut play: Play) -> Vec<Card> {
        let mut line = Vec::new();
        while !is_decided(problem, play) {
            let Some(card) = self.best_card(play) else { break };
            line.push(card);
            play = play.after(card);
        }
        line
    }

    /// Whether he may lay the misère down: they are to lead, and no suit has a hole.
    fn is_clean(&mut self, play: Play) -> bool {
        play.ending().is_some_and(|rest| {
            rest.leader() != Declarer
                && !Suit::ALL.iter().any(|&suit| self.misere.has_hole(&rest, suit))
        })
    }
}

/// Whether no card can change the declarer's fate.
fn is_decided(problem: &Problem, play: Play) -> bool {
    let (taken, left) = (play.taken(Declarer), play.hand(Declarer).len() as u8);
    play.ending().is_some() && problem.is_made(taken) == problem.is_made(taken + left)
}

pub(super) struct OpenGame<'a> {
    problem: &'a Problem,
    solvers: &'a mut Solvers,
    position: Play,
}

impl<'a> OpenGame<'a> {
    pub fn new(problem: &'a Problem, solvers: &'a mut Solvers) -> Result<OpenGame<'a>, InputError> {
        let mut game = OpenGame { problem, solvers, position: problem.start() };
        if game.succeeds(game.position) { Ok(game) } else { Err(unsolvable()) }
    }

    fn succeeds(&mut self, play: Play) -> bool {
        self.problem.is_made(self.solvers.tricks(play)) != (self.problem.kind == Kind::Catch)
    }

    fn right_in(&mut self, play: Play) -> Cards {
        play.legal().iter().filter(|&card| self.succeeds(play.after(card))).collect()
    }

    /// How hard the user's next card is from here: whether the natural one fails, and what share
    /// of the legal ones do, in percent.
    fn difficulty(&mut self, mut play: Play) -> (bool, usize) {
        while !self.problem.user().contains(&play.turn()) {
            let Some(card) = self.solvers.best_card(play) else { break };
            play = play.after(card);
        }
        let wrong = play.legal() - self.right_in(play);
        let tempts = natural::card(play, play.legal()).is_some_and(|card| wrong.contains(card));
        (tempts, 100 * wrong.len() / play.legal().len().max(1))
    }
}

impl Game for OpenGame<'_> {
    fn position(&self) -> Play {
        self.position
    }

    fn right(&mut self) -> Result<Cards, InputError> {
        Ok(self.right_in(self.position))
    }

    /// Every card loses against right play, so of the best it takes the one that asks the most.
    fn reply(&mut self) -> Result<Option<Card>, InputError> {
        let play = self.position;
        let best = self.solvers.best_cards(play);
        if best.len() == 1 {
            return Ok(best.iter().next());
        }
        Ok(best
            .iter()
            .max_by_key(|&card| (self.difficulty(play.after(card)), natural::appeal(play, card))))
    }

    fn play(&mut self, card: Card) -> Result<Outcome, InputError> {
        self.position = self.position.after(card);
        let laid_down = self.problem.kind == Kind::Escape && self.solvers.is_clean(self.position);
        let solved = laid_down || is_decided(self.problem, self.position);
        Ok(if solved { Outcome::Solved } else { Outcome::Going })
    }

    fn refute(&mut self, card: Card) -> (Play, Vec<Card>) {
        let after = self.position.after(card);
        (after, self.solvers.line(self.problem, after))
    }
}
