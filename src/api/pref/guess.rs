//! A misère with a hidden discard.

mod among;
mod deal;

pub(crate) use deal::{Detail, HiddenDeal};
pub use deal::{HiddenAnswer, HiddenChoice, HiddenVerdict, PossibleDiscard};
use serde::{Deserialize, Serialize};

use super::HandRead;
use super::fields::cards;
use super::scoring::ScoringRules;
use crate::Progress;
use crate::api::{Blame, Question, Refusal, Route, Sealed};
use crate::preferans::guess::{Among, GuessOdds, GuessWorth, WorthQuery, guess_odds, guess_worth};
use crate::preferans::{Contract, Declaration, Notation, OddsError};

pub(crate) const ROUTES: &[Route] = &[Route::of::<Guess>("pref/guess")];

/// `pref/guess`: at what odds should the declarer draw his discard, and what are they worth?
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[non_exhaustive]
pub struct Guess {
    /// The declarer's twelve cards.
    pub hand: String,
    /// 1, 2 or 3.
    pub lead: u8,
    /// `TWO; TWO` for the best odds among these discards, or `TWO=W; TWO=W` for just these odds.
    /// By default he chooses among the discards of top cards.
    pub among: Option<String>,
    /// Also weigh the discards in whists, which takes seconds.
    #[serde(default)]
    #[cfg_attr(feature = "cli", arg(id = "chance", action = clap::ArgAction::SetFalse))]
    pub worth: bool,
    /// The widest margin allowed for that, in whists; 2 unless given.
    pub within: Option<f64>,
    /// `sochi` (the default), `leningrad` or `rostov`.
    pub scoring: Option<String>,
    /// 3 (the default) or 4.
    pub players: Option<u8>,
}

/// The answer to [`Guess`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GuessAnswer {
    /// The question as read.
    #[serde(flatten)]
    pub read: HandRead,
    /// Where the discards and their odds come from.
    pub among: AmongKind,
    /// The odds that give the best chance of no trick, or the given ones, and that chance.
    #[serde(flatten)]
    pub odds: GuessOdds,
    /// Whether the lot makes more than the best known discard.
    pub helps: bool,
    /// How the whists are counted, if they were asked for.
    pub rules: Option<ScoringRules>,
    /// The lot that is worth most, or what the given odds are worth. `None` if that was not asked
    /// for, or is too intricate to find.
    pub worth: Option<GuessWorth>,
}

/// Where the declarer's discards and their odds come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub enum AmongKind {
    /// The discards of top cards, at the best odds.
    Top,
    /// The listed discards, at the best odds.
    Listed,
    /// The listed discards, at the listed odds.
    Weighted,
}

impl AmongKind {
    fn of(among: &Among) -> AmongKind {
        match among {
            Among::Top => AmongKind::Top,
            Among::These(_) => AmongKind::Listed,
            Among::Weighted(_) => AmongKind::Weighted,
        }
    }
}

impl Sealed for Guess {}

impl Question for Guess {
    type Answer = GuessAnswer;

    fn answer(&self, progress: &Progress) -> Result<GuessAnswer, Refusal> {
        let discards = self.among.iter().flat_map(|text| among::entries(text));
        let notation = Notation::of(discards.map(|entry| entry.0).chain([&*self.hand]));
        let read = HandRead::new(cards(notation, "hand", &self.hand)?, self.lead, false)?;
        let among = among::read(self.among.as_deref(), notation)?;
        let rules = ScoringRules::read(self.scoring.as_deref(), self.players, None)?;
        let mut query = WorthQuery::new(read.hand, read.lead).blame("hand")?;
        query.within = self.within.unwrap_or(query.within);
        query.check_within().blame("within")?;
        (query.among, query.price) = (among, price(rules));

        let odds = guess_odds(read.hand, read.lead, &query.among, progress).blame("among")?;
        let worth = match self.worth.then(|| guess_worth(&query, Some(&odds), progress)) {
            Some(Err(OddsError::Input(error))) if error.code() == "too-intricate" => None,
            worth => worth.transpose().blame("among")?,
        };
        let (among, helps) = (AmongKind::of(&query.among), odds.made > odds.known[0].made as f64);
        Ok(GuessAnswer { read, among, odds, helps, rules: self.worth.then_some(rules), worth })
    }

    fn is_heavy(&self) -> bool {
        true
    }
}

/// What a made misère wins. In each named convention, every trick costs as much.
fn price(rules: ScoringRules) -> f64 {
    let made = rules.to_scoring().score(Declaration::Contract(Contract::Misere), 0);
    made.expect("a misère has a score").whists
}
