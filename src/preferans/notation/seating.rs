//! Which hand is whose, and who declares.

use super::deal::DealError;
use super::facts::Facts;
use super::hand::{WITH_TALON, WrittenHand};
use super::seats::{Name, Seat};
use crate::preferans::model::Player;
use crate::text::{InputError, Message, message};

/// How a text names its hands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    Seats,
    /// Or not at all.
    Numbers,
    Turns,
}

/// Where three hands sit, in clockwise order.
pub(super) struct Seating {
    pub seats: [Seat; 3],
    pub naming: Naming,
    /// The hand that declares unless another is said to.
    usual: Option<usize>,
    /// The hand that is number 1, and the one that declares.
    first: usize,
    declarer: usize,
}

impl Seating {
    /// Puts the hands into clockwise order.
    pub fn of(hands: &mut [WrittenHand<'_>]) -> Result<Seating, InputError> {
        let names = Vec::from_iter(hands.iter().filter_map(|hand| hand.name));
        let naming = match () {
            _ if names.iter().any(|name| matches!(name, Name::Seat(_))) => Naming::Seats,
            _ if names.iter().any(|name| matches!(name, Name::Turn(_))) => Naming::Turns,
            _ => Naming::Numbers,
        };
        let is_free =
            |&it: &Player| !names.contains(&Name::Number(it)) && !names.contains(&Name::Turn(it));
        let free = Player::ALL.into_iter().find(is_free).unwrap_or(Player::Declarer);
        let mut seats = Vec::new();
        for (at, hand) in hands.iter().enumerate() {
            let seat = match (hand.name, naming) {
                (Some(Name::Seat(seat)), _) => seat,
                (Some(Name::Declarer), _) => Seat::USUAL[free as usize],
                (Some(Name::Number(player)), Naming::Numbers)
                | (Some(Name::Turn(player)), Naming::Turns) => Seat::USUAL[player as usize],
                (None, Naming::Numbers) => Seat::USUAL[at],
                _ => return Err(hand.error("seat", message!("notation-mixed-names"))),
            };
            if seats.contains(&seat) {
                let whose = hand.name.unwrap_or(Name::Seat(seat)).genitive();
                return Err(hand.error("seat", message!("notation-seat-twice", whose)));
            }
            seats.push(seat);
        }
        let mut seated = Vec::from_iter(seats.into_iter().zip(hands.iter().cloned()));
        seated.sort_by_key(|(seat, _)| *seat);
        let seats = [0, 1, 2].map(|at| seated[at].0);
        hands.iter_mut().zip(seated).for_each(|(slot, (_, hand))| *slot = hand);
        let usual = (seats.iter().position(|&seat| seat == Seat::South))
            .or_else(|| hands.iter().position(|hand| hand.stands_alone));
        let first = usual.unwrap_or(0);
        let usual = usual.filter(|_| naming != Naming::Turns);
        Ok(Seating { seats, naming, usual, first, declarer: first })
    }

    /// A name for each hand, which [`Seating::find`] leads back to it.
    pub fn names(&self) -> [Name; 3] {
        match self.naming {
            Naming::Seats => self.seats.map(Name::Seat),
            Naming::Numbers => Player::ALL.map(Name::Number),
            Naming::Turns => Player::ALL.map(Name::Turn),
        }
    }

    /// Finds who declares.
    pub fn declarer(
        &mut self,
        facts: &Facts<'_>,
        hands: &[WrittenHand<'_>],
    ) -> Result<usize, DealError> {
        let named = facts.declarer.resolve(|name| self.find(name))?;
        let mut others = vec![0, 1, 2];
        for &(name, span) in &facts.defenders {
            let defender = self.find(name).map_err(|cause| span.error("seat", cause))?;
            others.retain(|&at| at != defender);
            if others.is_empty() || named == Some(defender) {
                return Err(span.error("contradiction", message!("notation-defends")).into());
            }
        }
        let took_talon =
            |hand: &WrittenHand<'_>| hand.len() == WITH_TALON || hand.len() < hand.written.len();
        let shown = named
            .or((others.len() == 1).then(|| others[0]))
            .or_else(|| hands.iter().position(|hand| hand.label.is_some() && took_talon(hand)));
        self.declarer = (shown.or(self.usual).filter(|at| others.contains(at)))
            .ok_or_else(|| hands[0].error("seat", message!("notation-who-declares")))?;
        let doubt = facts.doubtful.iter().find(|&&(at, _)| shown.is_none() && at != self.declarer);
        if let Some(&(at, span)) = doubt {
            let whose = self.names()[at].genitive();
            return Err(span.error("seat", message!("notation-whose-note", whose)).into());
        }
        // Seats have no numbers of their own, so those count from the declarer.
        let by_number = facts.declarer.all().any(|name| matches!(name, Name::Number(_)));
        if self.naming == Naming::Seats && !by_number {
            self.first = self.declarer;
        }
        Ok(self.declarer)
    }

    /// Who leads, if that is said. Ask once the declarer is known.
    pub fn leader(&self, facts: &Facts<'_>) -> Result<Option<usize>, DealError> {
        facts.turns.resolve(|(name, turn)| Ok((self.find(name)? + 3 - turn as usize) % 3))
    }

    fn find(&self, name: Name) -> Result<usize, Message> {
        let by_turns = self.naming == Naming::Turns;
        let found = match name {
            Name::Seat(seat) => self.seats.iter().position(|&it| it == seat).filter(|_| !by_turns),
            Name::Number(player) => Some((self.first + player as usize) % 3),
            Name::Turn(turn) => by_turns.then_some(turn as usize),
            Name::Declarer => Some(self.declarer),
            Name::Beside => return Err(message!("notation-not-a-name")),
        };
        found.ok_or_else(|| message!("notation-empty-seat", whose = name.genitive()))
    }
}
