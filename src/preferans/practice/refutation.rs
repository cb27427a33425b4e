//! The refutation of a card that lets no hidden discard off at once, but leaves the defenders a
//! guess that they need not have had.

use std::collections::VecDeque;

use super::attempt::Mistake;
use super::open::Solvers;
use super::problem::Problem;
use crate::preferans::Player::Declarer;
use crate::preferans::guess::{GuessGame, Judgement};
use crate::preferans::{Card, Cards};
use crate::text::InputError;

impl Problem {
    /// The hidden game after the cards `played`, had he put away `discard`.
    pub(super) fn guess_game(
        &self,
        discard: Cards,
        played: &[Card],
    ) -> Result<GuessGame, InputError> {
        let mut deal = self.deal;
        deal.hands[0] = (deal.hands[0] | self.put_away()) - discard;
        let odds = Vec::from_iter(self.candidates.iter().map(|&discard| (discard, 1.0)));
        let mut game = GuessGame::new(&deal, discard, &odds)?;
        played.iter().try_for_each(|&card| game.play(card).map(drop))?;
        Ok(game)
    }

    /// One of `discards`, and sound cards from `played` on, up to the guess that lets it off.
    ///
    /// The defenders always play their likeliest card, which does not depend on the discard. That
    /// is one plan, so if no plan catches every discard, some line of the declarer's escapes it.
    pub(super) fn escape(
        &self,
        solvers: &mut Solvers,
        discards: impl Iterator<Item = Cards>,
        played: &[Card],
    ) -> Result<Option<(Cards, Vec<Card>)>, InputError> {
        let mut lines = VecDeque::from_iter(discards.map(|discard| (discard, Vec::new())));
        while let Some((discard, mut line)) = lines.pop_front() {
            let mut game = self.guess_game(discard, &[played, &line].concat())?;
            loop {
                if solvers.tricks(game.position()) == 0 {
                    return Ok(Some((discard, line)));
                }
                let mut cards = game.cards()?;
                cards.retain(|next| next.judgement != Judgement::Mistake);
                cards.sort_by(|a, b| b.chance.total_cmp(&a.chance));
                let Some((likeliest, others)) = cards.split_first() else { break };
                if game.position().turn() == Declarer {
                    let branch = |card| (discard, [&line[..], &[card]].concat());
                    lines.extend(others.iter().map(|other| branch(other.card)));
                }
                game.play(likeliest.card)?;
                line.push(likeliest.card);
            }
        }
        Ok(None)
    }
}

impl Mistake {
    /// The card of the refutation with which the defenders guess a hidden discard wrong.
    pub(crate) fn wrong_guess(&self) -> Option<Card> {
        let (mut solvers, mut play) = (Solvers::default(), self.position);
        if solvers.tricks(play) == 0 {
            return None;
        }
        self.refutation.iter().copied().find(|&card| {
            play = play.after(card);
            solvers.tricks(play) == 0
        })
    }
}
