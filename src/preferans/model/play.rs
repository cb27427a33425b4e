//! The rules of play: follow suit; if void, trump; no duty to beat.

use super::card::{Card, Suit};
use super::cards::Cards;
use super::contract::Contract;
use super::deal::{Deal, Player};
use crate::text::{InputError, message};

impl Cards {
    /// Those of a hand that may be played to a trick.
    pub(crate) fn playable(self, led: Option<Suit>, trumps: Option<Suit>) -> Cards {
        let Some(led) = led else { return self };
        let duties = [Some(led), trumps].into_iter().flatten();
        duties.map(|suit| self.in_suit(suit)).find(|cards| !cards.is_empty()).unwrap_or(self)
    }

    /// Those under `card` in its suit.
    pub(crate) fn below(self, card: Card) -> Cards {
        self.in_suit(card.suit()) & Cards(Cards::from(card).0 - 1)
    }

    /// Those over `card` in its suit.
    pub(crate) fn above(self, card: Card) -> Cards {
        self.in_suit(card.suit()) - self.below(card) - card
    }
}

/// Refuses a discard that is not two cards, or has one that is still `held`.
pub(crate) fn check_discard(discard: Cards, held: Cards) -> Result<(), InputError> {
    match ((discard & held).iter().next(), discard.len()) {
        (Some(card), _) => Err(InputError::new("card-twice", message!("discard-is-held", card))),
        (None, 2) => Ok(()),
        (None, count) => Err(InputError::new("discard-size", message!("discard-size", count))),
    }
}

/// A deal in progress, at any point of any trick.
///
/// ```
/// use lomber::preferans::{Contract, Play, Player, Suit};
///
/// let mut play = Play::new("AS 7C\n7H 8C\nKS 9C\n1".parse()?, Contract::Trumps(Suit::Hearts));
/// play.play("AS".parse()?)?;
/// assert_eq!(play.legal().to_string(), "7♥"); // void in spades, he must trump
/// play.play("7H".parse()?)?;
/// play.play("KS".parse()?)?;
/// assert_eq!(play.turn(), Player::Left);
/// # Ok::<(), lomber::text::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    pub(crate) hands: [Cards; 3],
    contract: Contract,
    turn: Player,
    /// The cards of the unfinished trick, in the order played.
    table: [Option<Card>; 2],
    taken: [u8; 3],
}

impl Play {
    /// The deal before its first card.
    pub fn new(deal: Deal, contract: Contract) -> Play {
        Play { hands: deal.hands, contract, turn: deal.leader, table: [None; 2], taken: [0; 3] }
    }

    /// What is being played.
    pub const fn contract(&self) -> Contract {
        self.contract
    }

    /// The cards that a player still holds.
    pub const fn hand(&self, player: Player) -> Cards {
        self.hands[player as usize]
    }

    /// Who plays next. Between tricks, that is the winner of the last.
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// The cards of the unfinished trick, from the lead.
    pub fn table(&self) -> impl Iterator<Item = Card> + use<> {
        self.table.into_iter().flatten()
    }

    /// The tricks that a player has taken.
    pub const fn taken(&self, player: Player) -> u8 {
        self.taken[player as usize]
    }

    /// The cards that may be played now; none once the deal is over.
    pub fn legal(&self) -> Cards {
        self.hand(self.turn).playable(self.table[0].map(Card::suit), self.contract.trumps())
    }

    /// Plays a card, or says which rule it breaks.
    pub fn play(&mut self, card: Card) -> Result<(), InputError> {
        let (player, held, legal) = (self.turn.number(), self.hand(self.turn), self.legal());
        let (code, why) = match legal.iter().next() {
            _ if legal.contains(card) => {
                *self = self.after(card);
                return Ok(());
            }
            None => ("deal-over", message!("deal-over", card)),
            Some(_) if !held.contains(card) => {
                ("not-held", message!("not-held", card, player, held))
            }
            Some(duty) if self.table[0].is_some_and(|led| led.suit() == duty.suit()) => {
                ("must-follow", message!("must-follow", card, player, legal))
            }
            Some(_) => ("must-trump", message!("must-trump", card, player, legal)),
        };
        Err(InputError::new(code, why))
    }

    /// The position after `card`, which the caller knows to be legal.
    pub(crate) fn after(mut self, card: Card) -> Play {
        self.hands[self.turn as usize] = self.hand(self.turn) - card;
        self.turn = self.turn.next();
        match self.table {
            [None, _] => self.table[0] = Some(card),
            [_, None] => self.table[1] = Some(card),
            [Some(led), Some(second)] => {
                let trumps = self.contract.trumps();
                let strength =
                    |card: Card| (Some(card.suit()) == trumps, card.suit() == led.suit(), card);
                let best = strength(led).max(strength(second)).max(strength(card)).2;
                // The turn is back at the leader, and moves on to the winner.
                for _ in [led, second].into_iter().take_while(|&earlier| earlier != best) {
                    self.turn = self.turn.next();
                }
                self.taken[self.turn as usize] += 1;
                self.table = [None; 2];
            }
        }
        self
    }

    /// The count of the declarer's tricks that the player on turn likes best.
    pub(crate) fn choice(&self, counts: impl Iterator<Item = u8>) -> u8 {
        let best = if self.contract.wants_more(self.turn) { counts.max() } else { counts.min() };
        best.unwrap_or(self.taken(Player::Declarer))
    }

    /// Between tricks, what is left as a deal of its own.
    pub(crate) fn ending(&self) -> Option<Deal> {
        self.table[0].is_none().then_some(Deal { hands: self.hands, leader: self.turn })
    }
}
