//! A deal as the declarer sees it.

use itertools::Itertools;

use crate::Cancelled;
use crate::preferans::model::{FULL_HAND, check_discard};
use crate::preferans::natural::run_of;
use crate::preferans::{Card, Cards, Deal, Player};
use crate::text::{InputError, message};

/// Who leads to the first trick, and what he knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lead {
    /// The declarer, before he sees the defenders' hands.
    Blind,
    /// The declarer, after he has seen them.
    Open,
    /// Player 2.
    Left,
    /// Player 3.
    Right,
}

impl Lead {
    /// The lead of `player`. `open` matters only for the declarer.
    pub const fn of(player: Player, open: bool) -> Lead {
        match player {
            Player::Declarer if open => Lead::Open,
            Player::Declarer => Lead::Blind,
            Player::Left => Lead::Left,
            Player::Right => Lead::Right,
        }
    }

    /// Who leads.
    pub const fn player(self) -> Player {
        match self {
            Lead::Blind | Lead::Open => Player::Declarer,
            Lead::Left => Player::Left,
            Lead::Right => Player::Right,
        }
    }
}

/// Why there are no odds.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OddsError {
    /// The hand has the wrong number of cards.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The count was stopped.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// What the declarer knows before the first card: his hand, the defenders' cards taken together,
/// and who leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub(super) hand: Cards,
    pub(super) unseen: Cards,
    pub(super) lead: Lead,
}

impl Outlook {
    /// A full deal: ten cards in `hand` and two in `discard`.
    pub fn new(hand: Cards, discard: Cards, lead: Lead) -> Result<Outlook, InputError> {
        expect_size(hand, FULL_HAND)?;
        check_discard(discard, hand)?;
        Ok(Outlook { hand, unseen: !(hand | discard), lead })
    }

    /// A deal or an endgame with the defenders' hands shuffled together.
    pub fn of(deal: &Deal, open_lead: bool) -> Outlook {
        let [hand, left, right] = deal.hands;
        Outlook { hand, unseen: left | right, lead: Lead::of(deal.leader, open_lead) }
    }

    /// The deal in which player 2 has `left`.
    pub(super) fn deal(&self, left: Cards) -> Deal {
        Deal { hands: [self.hand, left, self.unseen - left], leader: self.lead.player() }
    }

    /// The choices to be made before the layout is known: for a blind lead each first card, but
    /// only the lowest of those that no defender's card separates; otherwise nothing.
    pub(crate) fn first_cards(&self) -> Vec<Option<Card>> {
        if self.lead != Lead::Blind {
            return vec![None];
        }
        self.hand.iter().unique_by(|&card| run_of(card, self.unseen)).map(Some).collect()
    }
}

pub(crate) fn expect_size(hand: Cards, size: usize) -> Result<(), InputError> {
    match hand.len() {
        found if found == size => Ok(()),
        found => Err(InputError::new("hand-size", message!("advice-hand-size", found, size))),
    }
}
