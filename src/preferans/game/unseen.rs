//! Where the cards that a seat cannot see may lie.

use crate::preferans::Cards;

/// The place of the cards in no hand: the talon while it is face down, or the discard.
pub(crate) const ASIDE: usize = 3;

/// Cards for each of the three hands, and those aside.
pub(crate) type Places = [Cards; 4];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Unseen {
    pub cards: Cards,
    /// How many of them lie in each place.
    pub room: [usize; 4],
    /// Those that each place may have.
    pub allowed: Places,
}

impl Unseen {
    /// Whether the cards can be dealt so. By Hall's theorem they can unless some set of places
    /// has room for more cards than it may have.
    pub fn is_possible(&self) -> bool {
        (1..16).all(|set| {
            let places = (0..4).filter(|place| set >> place & 1 == 1);
            let cards = places.clone().fold(Cards::NONE, |all, place| all | self.allowed[place]);
            places.map(|place| self.room[place]).sum::<usize>() <= (cards & self.cards).len()
        })
    }
}
