//! Layouts of the unseen cards, in proportion to how well they explain the others' moves.
//!
//! Few random hands would declare 8♥, so drawing and weighing would waste nearly every draw. A
//! Metropolis chain swaps two cards at a time instead, and stays among the likely layouts.

use arrayvec::ArrayVec;
use itertools::Itertools;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::policy::{Decision, FITTED, Job};
use crate::preferans::game::{ASIDE, Move, Phase, Places, State, Unseen, View};
use crate::preferans::{Card, Cards};

/// The swaps tried before a chain's first layout, by when it has forgotten its start.
const WARM_UP: usize = 400;

pub(super) struct Sampler<'a> {
    view: &'a View,
    unseen: Unseen,
    /// Whether the others' moves say anything beyond the rules.
    infers: bool,
}

impl<'a> Sampler<'a> {
    pub fn new(view: &'a View, infers: bool) -> Sampler<'a> {
        Sampler { view, unseen: view.unseen(), infers }
    }

    /// Every layout with its weight, if only a discard is unknown, or nothing.
    pub fn all(&self) -> Option<Vec<(State, f64)>> {
        let Unseen { cards, room, allowed } = self.unseen;
        let mut hidden = (0..ASIDE).filter(|&place| room[place] > 0);
        let (hand, None) = (hidden.next().unwrap_or(0), hidden.next()) else { return None };
        let layout = |aside: Cards| {
            let mut places = Places::default();
            (places[hand], places[ASIDE]) = (cards - aside, aside);
            let is_allowed = (places[hand] - allowed[hand]).is_empty();
            is_allowed.then(|| (self.state(&places), self.weigh(places, 0.0, None).1))
        };
        let asides = cards.iter().combinations(room[ASIDE]).map(Cards::from_iter);
        Some(asides.filter_map(layout).collect())
    }

    /// Layouts from one chain, with so many `swaps` tried between them. Chains are independent.
    pub fn chain(&self, seed: u64, number: u64, swaps: usize) -> impl Iterator<Item = State> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(number);
        let cards = Vec::from_iter(self.unseen.cards.iter());
        let (mut places, mut likelihood) = (self.any_layout(&mut random), 0.0);
        (0..).map(move |drawn| {
            for _ in 0..if drawn == 0 { WARM_UP } else { swaps } {
                let pair =
                    [(); 2].map(|()| cards[random.random_range(0..cards.len() as u32) as usize]);
                let Some(swapped) = self.swapped(places, pair) else { continue };
                let least = likelihood * random.random::<f64>();
                let weighed = self.weigh(swapped, least, Some(&mut random));
                if weighed.1 > least {
                    (places, likelihood) = weighed;
                }
            }
            let mut state = self.state(&places);
            // A talon that is still face down lies in either order.
            if state.table.phase() == Phase::Bid && random.random() {
                state.talon.reverse();
            }
            state
        })
    }

    /// A layout that the rules allow.
    fn any_layout(&self, random: &mut ChaCha8Rng) -> Places {
        let (mut left, mut cards) = (self.unseen, Vec::from_iter(self.unseen.cards.iter()));
        let mut slots = Vec::from_iter((0..=ASIDE).flat_map(|place| vec![place; left.room[place]]));
        cards.shuffle(random);
        slots.shuffle(random);
        let mut places = Places::default();
        for card in cards {
            let after = |place: usize| {
                let mut after = Unseen { cards: left.cards - card, ..left };
                after.room[place] -= 1;
                after
            };
            let fits =
                |&place: &usize| left.allowed[place].contains(card) && after(place).is_possible();
            let place = slots.remove(slots.iter().position(fits).expect("the view is possible"));
            (left, places[place]) = (after(place), places[place] | card);
        }
        places
    }

    /// The layout with two cards exchanged, if it is another and the rules allow it.
    fn swapped(&self, places: Places, pair: [Card; 2]) -> Option<Places> {
        let pair = Cards::from_iter(pair);
        let swap = |cards: Cards| {
            if (cards & pair).len() == 1 { (cards | pair) - (cards & pair) } else { cards }
        };
        let swapped = places.map(swap);
        let is_allowed = swapped
            .iter()
            .zip(self.unseen.allowed)
            .all(|(&cards, allowed)| (cards - allowed).is_empty());
        (pair.len() == 2 && swapped != places && is_allowed).then_some(swapped)
    }

    /// The chance of the others' moves in a layout. It only falls, so it stops at `least`.
    ///
    /// Most swaps would change the declarer's best discard, and fail for that alone. So with
    /// `random` a hidden discard is drawn anew, and the layout comes back with it.
    fn weigh(
        &self,
        mut places: Places,
        least: f64,
        mut random: Option<&mut ChaCha8Rng>,
    ) -> (Places, f64) {
        let (mut state, moves) = self.view.supposing(places);
        let mut likelihood = 1.0;
        for mut made in moves.take_while(|_| self.infers) {
            // The policy plays unseen cards, so it says nothing of open play.
            if state.table.is_shown() || likelihood <= least {
                break;
            }
            if state.table.chooser() != self.view.seat() {
                let (decision, at) = (Decision::of(&state), state.table.turn() as usize);
                let random = random.as_deref_mut().filter(|_| decision.job() == Job::Discard);
                let unplayed = places[at] | places[ASIDE];
                match random.and_then(|random| self.draw_discard(&decision, unplayed, random)) {
                    Some((discard, chance)) => {
                        (places[at], places[ASIDE]) = (unplayed - discard, discard);
                        (made, likelihood) = (Move::Discard(discard), likelihood * chance);
                    }
                    None => likelihood *= FITTED.chance(&decision, made),
                }
            }
            state.apply(made);
        }
        (places, likelihood)
    }

    /// One of the natural discards that fit the play so far, and the chance of them all.
    fn draw_discard(
        &self,
        decision: &Decision<'_>,
        unplayed: Cards,
        random: &mut ChaCha8Rng,
    ) -> Option<(Cards, f64)> {
        let (moves, allowed) =
            (decision.moves(), self.unseen.allowed[decision.table.turn() as usize]);
        let fitting = |(&made, chance): (&Move, f64)| match made {
            Move::Discard(cards)
                if (cards - unplayed).is_empty() && (unplayed - cards - allowed).is_empty() =>
            {
                Some((cards, chance))
            }
            _ => None,
        };
        let all: ArrayVec<_, 10> =
            moves.iter().zip(FITTED.chances(decision, &moves)).filter_map(fitting).collect();
        let chance: f64 = all.iter().map(|discard| discard.1).sum();
        let mut left = chance * random.random::<f64>();
        let drawn = all.iter().find(|discard| {
            left -= discard.1;
            left <= 0.0
        });
        Some((drawn?.0, chance))
    }

    fn state(&self, places: &Places) -> State {
        let (start, moves) = self.view.supposing(*places);
        moves.fold(start, State::after)
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::preferans::game::{Game, Rules};

    #[test]
    fn every_layout_gives_the_view_that_it_was_drawn_for() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for seed in 0..40 {
            let mut game = Game::dealt(Rules::default(), seed);
            while let Some(&made) = game.legal().choose(&mut random) {
                let view = game.view(game.table().chooser());
                let sampler = Sampler::new(&view, seed % 4 == 0);
                let states = match sampler.all() {
                    Some(all) => {
                        assert!(all.iter().any(|(state, _)| *state == game.now));
                        Vec::from_iter(all.into_iter().map(|(state, _)| state))
                    }
                    None => sampler.chain(seed, 0, 20).take(2).collect(),
                };
                for state in states {
                    let [first, second, third] = state.hands;
                    let aside = match state.discard {
                        _ if !view.discard.is_empty() => Cards::NONE,
                        Cards::NONE => {
                            Cards::from_iter(state.talon) - Cards::from_iter(view.table().talon())
                        }
                        discard => discard,
                    };
                    let places = [first, second, third, aside];
                    let (start, moves) = view.supposing(places);
                    let mut replayed =
                        Game::new(Rules::default(), start.hands, start.talon).unwrap();
                    moves.for_each(|made| replayed.play(made).unwrap());
                    assert_eq!(replayed.view(view.seat()), view);
                }
                let passes = game.table().phase() == Phase::Bid && random.random_bool(0.7);
                game.play(if passes { Move::Pass } else { made }).unwrap();
            }
        }
    }
}
