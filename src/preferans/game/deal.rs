//! One whole deal, from the auction to the score.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::{Hand, Move, Phase, Rules, State, Table, View};
use crate::preferans::model::FULL_HAND;
use crate::preferans::{Card, Cards, Deal, Player};
use crate::text::{InputError, message};

/// A deal with all its cards, and the moves made so far. As text it is a *record*.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) start: State,
    pub(crate) now: State,
    moves: Vec<Move>,
}

impl Game {
    /// Three hands of ten cards, from first hand, and the talon in the order in which it is turned.
    pub fn new(rules: Rules, hands: [Cards; 3], talon: [Card; 2]) -> Result<Game, InputError> {
        let cards = Deal::new(hands, Player::Declarer)?.out_of_play();
        if hands[0].len() != FULL_HAND {
            return Err(InputError::new("hand-size", message!("game-ten", count = hands[0].len())));
        }
        if Cards::from_iter(talon) != cards {
            return Err(InputError::new("talon", message!("game-talon-is", cards)));
        }
        Ok(Game::from(State::new(rules, hands, talon)))
    }

    /// A shuffled deal.
    pub fn dealt(rules: Rules, seed: u64) -> Game {
        let mut pack = Vec::from_iter(Cards::PACK.iter());
        pack.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        let hand = |at: usize| pack[at * FULL_HAND..][..FULL_HAND].iter().copied().collect();
        Game::from(State::new(rules, [0, 1, 2].map(hand), [pack[30], pack[31]]))
    }

    fn from(start: State) -> Game {
        Game { start, now: start, moves: Vec::new() }
    }

    /// The same cards before the first call.
    #[must_use]
    pub fn restarted(&self) -> Game {
        Game::from(self.start)
    }

    /// What everyone knows.
    pub fn table(&self) -> &Table {
        &self.now.table
    }

    /// The cards that a seat holds now.
    pub fn held(&self, seat: Hand) -> Cards {
        self.now.hands[seat as usize]
    }

    /// Both cards of the talon, in the order in which they are turned.
    pub fn talon(&self) -> [Card; 2] {
        self.start.talon
    }

    /// Every move so far, the forced ones too.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves that may come next; none once the deal is over.
    pub fn legal(&self) -> Vec<Move> {
        self.table().legal(self.now.held())
    }

    /// Makes a move, or says which rule it breaks.
    pub fn play(&mut self, made: Move) -> Result<(), InputError> {
        self.table().check(made, self.now.held())?;
        self.now.apply(made);
        self.moves.push(made);
        Ok(())
    }

    /// What one seat knows.
    pub fn view(&self, seat: Hand) -> View {
        let table = *self.table();
        let sees = |other| other == seat || table.is_shown() && Some(other) != table.declarer();
        let discard = self.now.discard_known_to(seat);
        let seen = |&made| if let Move::Discard(_) = made { Move::Discard(discard) } else { made };
        View {
            seat,
            dealt: Hand::ALL.map(|other| sees(other).then_some(self.start.hands[other as usize])),
            discard,
            table,
            moves: self.moves.iter().map(seen).collect(),
        }
    }

    /// Once the deal is over, each result in whists: the three hands', then a fourth player's.
    pub fn results(&self) -> Option<Vec<f64>> {
        let rules = &self.table().rules;
        (self.table().phase() == Phase::Over).then(|| {
            let points = self.table().outcome().points(rules);
            (0..rules.players as usize).map(|player| points.result(player, rules)).collect()
        })
    }
}
