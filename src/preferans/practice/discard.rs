//! A problem that asks only for the discard.

use super::attempt::{Attempt, Mistake, Outcome, unsolvable};
use super::open::Solvers;
use super::problem::Problem;
use crate::preferans::Player::Declarer;
use crate::preferans::{Card, Cards, Play, check_discard, natural};
use crate::text::{InputError, message};

impl Problem {
    /// The declarer's cards with the talon.
    pub(super) fn twelve(&self) -> Cards {
        self.deal.hand(Declarer) | self.put_away()
    }

    /// The deal before its first card, had he put away `discard`.
    pub(super) fn start_with(&self, discard: Cards) -> Play {
        let mut play = self.start();
        play.hands[0] = self.twelve() - discard;
        play
    }

    pub(super) fn attempt_discard(
        &self,
        cards: &[Card],
        solvers: &mut Solvers,
    ) -> Result<Attempt, InputError> {
        let mut right = natural::discards(self.twelve(), self.declared.contract());
        right.retain(|&discard| self.is_made(solvers.tricks(self.start_with(discard))));
        let mut attempt = Attempt {
            outcome: Outcome::Going,
            played: Vec::new(),
            position: self.start(),
            right: *right.first().ok_or_else(unsolvable)?,
            possible: Vec::new(),
            mistake: None,
        };
        if cards.is_empty() {
            return Ok(attempt);
        }
        let discard = Cards::from_iter(cards.iter().copied());
        check_discard(discard, Cards::NONE)?;
        if let Some(card) = (discard - self.twelve()).iter().next() {
            return Err(InputError::new("not-held", message!("practice-not-his", card)));
        }
        let position = self.start_with(discard);
        (attempt.outcome, attempt.position, attempt.right) =
            (Outcome::Solved, position, Cards::NONE);
        if !right.contains(&discard) {
            let refutation = solvers.line(self, position);
            attempt.mistake = Some(Mistake { cards: discard, right, position, refutation });
            attempt.outcome = Outcome::Failed;
        }
        Ok(attempt)
    }
}
