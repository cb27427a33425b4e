//! The odds of ten cards and a discard, over all layouts of the other twenty.

use serde::{Deserialize, Serialize};

use super::fields::{cards, declaration};
use super::outlook::HandRead;
use crate::Progress;
use crate::api::{Blame, Question, Refusal, Sealed};
use crate::preferans::{
    Bid, Card, Cards, Contract, Deal, FULL_HAND, Notation, Outlook, SuitOdds, misere_odds,
    trick_odds,
};
use crate::text::message;

/// `pref/odds`: in how many layouts does the contract stand, and with how many tricks?
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[non_exhaustive]
pub struct Odds {
    /// The declarer's ten cards.
    pub hand: String,
    /// The two that he put away, unless `hand` has them in brackets.
    #[serde(default)]
    #[cfg_attr(feature = "cli", arg(default_value = ""))]
    pub discard: String,
    /// 1, 2 or 3.
    pub lead: u8,
    /// A declarer on lead sees the defenders' hands first.
    #[serde(default)]
    pub open_lead: bool,
    /// A misère unless given.
    pub contract: Option<String>,
    /// Count a misère's tricks too, which is slow.
    #[serde(default)]
    pub tricks: bool,
}

/// The answer to [`Odds`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct OddsAnswer {
    /// The question as read.
    #[serde(flatten)]
    pub read: HandRead,
    /// The discard as read.
    pub discard: Cards,
    /// The misère or the strain.
    pub contract: Contract,
    /// The bid, if a level was named.
    pub bid: Option<Bid>,
    /// All layouts.
    pub layouts: u64,
    /// Those in which the misère or the bid is made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub made: Option<u64>,
    /// The blind lead that makes the misère most often.
    pub first_card: Option<Card>,
    /// For a misère, ♠ ♣ ♦ ♥.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suits: Option<Vec<SuitOdds>>,
    /// A layout that catches the misère, after `first_card` if there is one.
    pub catching: Option<Deal>,
    /// Whether hiding the discard might make the misère stand more often.
    pub guess_may_help: bool,
    /// The layouts with 0, 1, … 10 tricks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tricks: Option<[u64; 11]>,
    /// The average of those tricks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub average: Option<f64>,
    /// The blind lead with the best average, which `tricks` assumes.
    pub tricks_first_card: Option<Card>,
    /// Whether that is not `first_card`, so that `made` and `tricks` rest on different leads.
    pub two_leads: bool,
}

impl Sealed for Odds {}

impl Question for Odds {
    type Answer = OddsAnswer;

    fn answer(&self, progress: &Progress) -> Result<OddsAnswer, Refusal> {
        let notation = Notation::of([self.hand.as_str(), &self.discard]);
        let (hand, bracketed) = notation.hand(&self.hand).blame("hand")?;
        let named = cards(notation, "discard", &self.discard)?;
        let discard = bracketed.unwrap_or(named);
        if !named.is_empty() && named != discard {
            return Err(Refusal::of(
                "discard",
                "contradiction",
                message!("pref-other-discard", discard),
            ));
        }
        let read = HandRead::new(hand, self.lead, self.open_lead)?;
        let outlook = Outlook::new(hand, discard, read.lead());
        let outlook = outlook.blame(if hand.len() == FULL_HAND { "discard" } else { "hand" })?;
        let declared = declaration(self.contract.as_deref())?;
        let (contract, bid) = (declared.contract(), declared.bid());

        let misere = (contract == Contract::Misere).then(|| misere_odds(&outlook, progress));
        let tricks = self.is_heavy().then(|| trick_odds(&outlook, contract, progress));
        let (misere, tricks) = (misere.transpose()?, tricks.transpose()?);
        let (misere, tricks) = (misere.as_ref(), tricks.as_ref());
        let bid_made =
            bid.zip(tricks).map(|(bid, odds)| odds.tricks[bid.level().into()..].iter().sum());
        Ok(OddsAnswer {
            read,
            discard,
            contract,
            bid,
            layouts: misere
                .map(|odds| odds.layouts)
                .or(tricks.map(|odds| odds.layouts()))
                .unwrap_or(0),
            made: misere.map(|odds| odds.made).or(bid_made),
            first_card: misere.and_then(|odds| odds.first_card),
            suits: misere.map(|odds| odds.suits.to_vec()),
            catching: misere.and_then(|odds| odds.catching),
            guess_may_help: misere.is_some_and(|odds| odds.made < odds.layouts),
            tricks: tricks.map(|odds| odds.tricks),
            average: tricks.map(|odds| odds.average()),
            tricks_first_card: tricks.and_then(|odds| odds.first_card),
            two_leads: misere.zip(tricks).is_some_and(|(a, b)| a.first_card != b.first_card),
        })
    }

    fn is_heavy(&self) -> bool {
        let declared = declaration(self.contract.as_deref());
        self.tricks || declared.is_ok_and(|declared| declared.contract() != Contract::Misere)
    }
}
