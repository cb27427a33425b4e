//! The user's cards played against the solver's, up to his next turn or his first mistake.

use super::attempt::{Attempt, Game, Mistake, Outcome};
use super::hidden::HiddenGame;
use super::open::{OpenGame, Solvers};
use super::problem::{Kind, Problem};
use crate::preferans::{Card, Cards, Play};
use crate::text::{InputError, message};

impl Problem {
    /// Plays the user's `cards` in turn, each followed by the other side's replies. If the discard
    /// is to be chosen, they are its two cards.
    ///
    /// The replies depend only on the problem and the cards. An illegal card is refused, and so is
    /// one that comes after the end.
    pub fn attempt(&self, cards: &[Card]) -> Result<Attempt, InputError> {
        let mut solvers = Solvers::default();
        if self.kind == Kind::Discard {
            return self.attempt_discard(cards, &mut solvers);
        }
        let mut cards = cards.iter().copied();
        let attempt = self.play(&mut solvers, |_, _| cards.next())?;
        match cards.next() {
            Some(card) => Err(InputError::new("deal-over", message!("practice-over", card))),
            None => Ok(attempt),
        }
    }

    /// Plays until it is over, or `choose` gives no card for a position and its right cards.
    pub(super) fn play(
        &self,
        solvers: &mut Solvers,
        mut choose: impl FnMut(Play, Cards) -> Option<Card>,
    ) -> Result<Attempt, InputError> {
        let mut game: Box<dyn Game> = match self.kind {
            Kind::Hidden => Box::new(HiddenGame::new(self, solvers)?),
            _ => Box::new(OpenGame::new(self, solvers)?),
        };
        let (mut played, mut outcome, mut right, mut mistake) =
            (Vec::new(), Outcome::Going, Cards::NONE, None);
        let mut position = game.position();
        while outcome == Outcome::Going {
            let is_users = self.user().contains(&position.turn());
            right = if is_users { game.right()? } else { Cards::NONE };
            let card = if is_users { choose(position, right) } else { game.reply()? };
            let Some(card) = card else { break };
            position.play(card)?;
            played.push(card);
            if is_users && !right.contains(card) {
                let (position, refutation) = game.refute(card);
                let right = right.iter().map(Cards::from).collect();
                mistake = Some(Mistake { cards: card.into(), right, position, refutation });
                outcome = Outcome::Failed;
            } else {
                outcome = game.play(card)?;
            }
            right = Cards::NONE;
        }
        Ok(Attempt { outcome, played, position, right, possible: game.possible(), mistake })
    }
}
