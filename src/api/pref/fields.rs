//! The fields that several requests share.

use crate::api::{Blame, Refusal, optional};
use crate::preferans::{Cards, Contract, Declaration, Notation, OddsError, Player};
use crate::text::message;

/// The field `lead`.
pub(super) fn leader(number: u8) -> Result<Player, Refusal> {
    Player::from_number(number)
        .ok_or_else(|| Refusal::of("lead", "number", message!("lead-number", number)))
}

/// The field `contract`; a misère unless it is given.
pub(super) fn declaration(name: Option<&str>) -> Result<Declaration, Refusal> {
    Ok(optional("contract", name)?.unwrap_or(Declaration::Contract(Contract::Misere)))
}

/// The cards in the `text` of `field`.
pub(super) fn cards(notation: Notation, field: &str, text: &str) -> Result<Cards, Refusal> {
    notation.cards(text).map(Cards::from_iter).blame(field)
}

/// A count over layouts can find fault only with the hand.
impl<T> Blame<T> for Result<T, OddsError> {
    fn blame(self, field: &str) -> Result<T, Refusal> {
        self.or_else(|error| match error {
            OddsError::Input(error) => Err(error).blame(field),
            OddsError::Cancelled(cancelled) => Err(cancelled.into()),
        })
    }
}
