//! A misère whose discard the user, who defends, does not know.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::attempt::{Game, Outcome, unsolvable};
use super::open::Solvers;
use super::problem::Problem;
use crate::preferans::Player::Declarer;
use crate::preferans::guess::{GuessGame, Judgement};
use crate::preferans::{Card, Cards, Play};
use crate::text::InputError;

pub(super) struct HiddenGame<'a> {
    problem: &'a Problem,
    solvers: &'a mut Solvers,
    game: GuessGame,
    played: Vec<Card>,
    /// The declarer's lots. They are drawn from the deal, so that a link replays the same.
    random: ChaCha8Rng,
}

impl<'a> HiddenGame<'a> {
    pub fn new(
        problem: &'a Problem,
        solvers: &'a mut Solvers,
    ) -> Result<HiddenGame<'a>, InputError> {
        if solvers.tricks(problem.start()) == 0 {
            return Err(unsolvable());
        }
        let game = problem.guess_game(problem.put_away(), &[])?;
        let [first, second, _] = problem.deal.hands.map(|hand| u64::from(hand.0));
        Ok(HiddenGame {
            problem,
            solvers,
            game,
            played: Vec::new(),
            random: ChaCha8Rng::seed_from_u64(first << 32 | second),
        })
    }
}

impl Game for HiddenGame<'_> {
    fn position(&self) -> Play {
        self.game.position()
    }

    fn right(&mut self) -> Result<Cards, InputError> {
        let cards = self.game.cards()?.into_iter();
        Ok(cards
            .filter(|next| next.judgement != Judgement::Mistake)
            .map(|next| next.card)
            .collect())
    }

    fn reply(&mut self) -> Result<Option<Card>, InputError> {
        let cards = self.game.cards()?;
        let mut lot: f64 = self.random.random();
        let drawn = cards.iter().find(|next| {
            lot -= next.chance;
            lot < 0.0
        });
        // Rounding may leave the chances a little short of 1.
        Ok(drawn.or(cards.iter().rfind(|next| next.chance > 0.0)).map(|next| next.card))
    }

    fn play(&mut self, card: Card) -> Result<Outcome, InputError> {
        self.game.play(card)?;
        self.played.push(card);
        Ok(match self.position() {
            play if play.taken(Declarer) > 0 => Outcome::Solved,
            play if self.solvers.tricks(play) == 0 => Outcome::Unlucky,
            _ => Outcome::Going,
        })
    }

    fn refute(&mut self, card: Card) -> (Play, Vec<Card>) {
        let (before, real) = (self.position(), self.problem.put_away());
        let with = |discard: Cards| {
            let mut play = before;
            play.hands[0] = (play.hands[0] | real) - discard;
            play
        };
        let discards = [real].into_iter().chain(self.possible()).unique();
        let tricks = |discard| {
            let play = with(discard);
            (discard, self.solvers.tricks(play), self.solvers.tricks(play.after(card)))
        };
        // A discard that was safe already says nothing of the card.
        let at_stake = discards.map(tricks).filter(|&(_, before, _)| before > 0).collect_vec();
        let let_off = at_stake.iter().find(|&&(_, _, after)| after == 0);
        let (discard, mut line) = match let_off {
            Some(&(discard, ..)) => (discard, Vec::new()),
            None => {
                let played = [&self.played[..], &[card]].concat();
                let discards = at_stake.iter().map(|&(discard, ..)| discard);
                let escape = self.problem.escape(self.solvers, discards, &played);
                escape.ok().flatten().unwrap_or((real, Vec::new()))
            }
        };
        let after = with(discard).after(card);
        let safe = line.iter().fold(after, |play, &card| play.after(card));
        line.extend(self.solvers.line(self.problem, safe));
        (after, line)
    }

    fn possible(&self) -> Vec<Cards> {
        self.game.possible().into_iter().map(|(discard, _)| discard).collect()
    }
}
