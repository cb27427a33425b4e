//! A deal gone over card by card: what each played card cost, and the best line from there.

use itertools::Itertools;

use crate::preferans::Player::Declarer;
use crate::preferans::misere::CatchSearch;
use crate::preferans::{Card, Cards, Contract, Deal, Play, Player, TrickSolver, natural};
use crate::text::InputError;

/// What [`TrickSolver::analyse`] finds. Every count is of the declarer's tricks in the whole deal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position after the played cards.
    pub position: Play,
    /// The count with best play from there.
    pub tricks: u8,
    /// Each played card, and the tricks that it cost its side.
    pub played: Vec<(Card, u8)>,
    /// For each played card that cost a trick, a best one in its place.
    pub better: Vec<Option<Card>>,
    /// Each card that is legal now, and the count if it is played.
    pub values: Vec<(Card, u8)>,
    /// Best cards to the end of the deal.
    pub line: Vec<Card>,
}

impl TrickSolver {
    /// Plays `played` from `start` and analyses the result. An illegal card is refused by name.
    pub fn analyse(&mut self, start: Play, played: &[Card]) -> Result<Analysis, InputError> {
        let (mut position, mut tricks) = (start, self.tricks(&start));
        let (mut costs, mut better, mut catch) = (Vec::new(), Vec::new(), None);
        for &card in played {
            let (before, best) = (position, tricks);
            position.play(card)?;
            tricks = self.tricks(&position);
            costs.push((card, best.abs_diff(tricks)));
            better
                .push((tricks != best).then(|| self.best_card(before, best, &mut catch)).flatten());
        }
        let (values, mut line, mut play) = (self.values(&position), Vec::new(), position);
        while let Some(card) = self.best_card(play, tricks, &mut catch) {
            line.push(card);
            play = play.after(card);
        }
        Ok(Analysis { position, tricks, played: costs, better, values, line })
    }

    /// The natural one of the cards that keep the count at `tricks`. A misère that is caught is
    /// caught soon, and resists long.
    fn best_card(
        &mut self,
        play: Play,
        tricks: u8,
        catch: &mut Option<CatchSearch>,
    ) -> Option<Card> {
        let best = play.legal().iter().filter(|&card| self.tricks(&play.after(card)) == tricks);
        let mut best = Cards::from_iter(best);
        if play.contract() == Contract::Misere && tricks > 0 {
            best = catch.get_or_insert_with(CatchSearch::new).best_of(play, best);
        }
        let card = natural::card(play, best)?;
        // From a clean suit the policy may throw the seven, where a player would throw the top card.
        let throws = play.table().next().is_some_and(|led| led.suit() != card.suit());
        if play.contract() == Contract::Misere && play.turn() == Declarer && throws {
            return best.in_suit(card.suit()).iter().last();
        }
        Some(card)
    }

    /// Each discard of a declarer who still has the talon, with the count that it gives, the best first.
    pub(crate) fn discards(
        &mut self,
        hands: [Cards; 3],
        leader: Player,
        contract: Contract,
    ) -> Vec<(Cards, u8)> {
        let [twelve, left, right] = hands;
        let sign = if contract.wants_more(Declarer) { -1 } else { 1 };
        let counts = natural::pairs(twelve).into_iter().map(|discard| {
            let deal = Deal { hands: [twelve - discard, left, right], leader };
            (discard, self.tricks(&Play::new(deal, contract)))
        });
        let order = |&(discard, tricks): &(Cards, u8)| {
            (sign * i32::from(tricks), natural::rank_order(contract, discard))
        };
        counts.sorted_by_key(order).collect()
    }
}
