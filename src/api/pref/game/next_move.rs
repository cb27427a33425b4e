//! A view in JSON, and the engine's move from it.

use std::collections::BTreeMap;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{RuleFields, engine, seat};
use crate::Progress;
use crate::api::{Blame, Question, Refusal, Sealed, dispatch, optional};
use crate::preferans::engine::{Level, Recommendation};
use crate::preferans::game::{Hand, Move, Phase, Rules, Seen, Table, View, calls};
use crate::preferans::{Cards, Notation};
use crate::text::{Message, Reader, message};

/// The longest view in bytes. A real one has under 1,000.
const LONGEST: usize = 1 << 16;

/// The route `pref/move`: all that one seat knows. A field is left out until it applies.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct NextMove {
    /// 1, 2 or 3: first, second or third hand.
    #[cfg_attr(feature = "cli", arg(value_name = "1|2|3"))]
    pub seat: Option<u8>,
    /// His ten cards as dealt.
    pub hand: Option<String>,
    /// The calls of the auction, from first hand.
    #[cfg_attr(feature = "cli", arg(value_name = "CALLS"))]
    pub bids: Vec<String>,
    /// The talon's cards that are face up.
    #[cfg_attr(feature = "cli", arg(value_name = "CARDS"))]
    pub talon: Option<String>,
    /// In the declarer's own view only.
    pub discard: Option<String>,
    /// The game declared; a misère needs none.
    #[cfg_attr(feature = "cli", arg(value_name = "BID"))]
    pub contract: Option<String>,
    /// The defenders' calls, from the declarer's left.
    #[cfg_attr(feature = "cli", arg(value_name = "CALLS"))]
    pub whists: Vec<String>,
    /// A lone whister's choice.
    #[cfg_attr(feature = "cli", arg(value_name = "true|false", num_args = 0..=1, default_missing_value = "true"))]
    pub open: Option<bool>,
    /// The other hands that lie open, as dealt.
    #[cfg_attr(feature = "cli", arg(value_name = "N=CARDS …"))]
    pub shown: Option<Hands>,
    /// The cards played, without the talon's.
    pub played: Option<String>,
    /// `beginner`, `club` or `master`, the default.
    #[cfg_attr(feature = "cli", arg(value_name = "beginner|club|master"))]
    pub level: Option<String>,
    /// Chooses the layouts that are drawn; 0 by default.
    #[cfg_attr(feature = "cli", arg(value_name = "N"))]
    pub seed: Option<u64>,
    /// Think on until the margins are at most so many whists.
    pub within: Option<f64>,
    /// Sochi for three by default.
    #[serde(flatten)]
    #[cfg_attr(feature = "cli", command(flatten))]
    pub rules: RuleFields,
}

/// Cards by seat number. As a flag: `1=♠789 ♥A 3=…`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hands(BTreeMap<String, String>);

impl FromStr for Hands {
    type Err = Message;

    fn from_str(text: &str) -> Result<Hands, Message> {
        let (mut hands, mut rest) = (BTreeMap::new(), text);
        let unclear = || message!("view-shown-flag");
        // Each `=` has a seat's number before it, at the end of the cards of the seat before.
        while let Some((before, cards)) = rest.rsplit_once('=') {
            rest = before.trim_end().strip_suffix(['1', '2', '3']).ok_or_else(unclear)?;
            if hands.insert(before[rest.len()..].trim_end().into(), cards.trim().into()).is_some() {
                return Err(unclear());
            }
        }
        if hands.is_empty() || !rest.trim().is_empty() { Err(unclear()) } else { Ok(Hands(hands)) }
    }
}

/// The engine's move, with what it rests on.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MoveAnswer {
    /// In JSON its fields stand beside the others.
    #[serde(flatten)]
    pub advice: Recommendation,
    /// How well the engine played.
    pub level: Level,
    /// How the deal is scored.
    #[cfg_attr(test, ts(as = "RuleFields"))]
    pub rules: Rules,
}

impl NextMove {
    /// Whether it has any field of a view, besides the settings and the rules.
    pub fn has_view(&self) -> bool {
        let NextMove { level, seed, within, rules, .. } = self.clone();
        *self != NextMove { level, seed, within, rules, ..NextMove::default() }
    }

    /// The view on the next line of `input`. It takes the level, seed, margin and rules of this
    /// request where it has none.
    pub fn read_next(&self, input: &mut Reader<'_>) -> Result<Option<NextMove>, Refusal> {
        if input.line()?.is_none() {
            return Ok(None);
        }
        let line = input.whole_line();
        if line.text().len() > LONGEST {
            return Err(line
                .error("too-large", message!("game-line-too-long", most = LONGEST))
                .into());
        }
        let json = serde_json::from_str(line.text().trim_start_matches('\u{feff}'));
        let json = json.map_err(|why| {
            line.error("bad-request", message!("api-not-an-object", why = why.to_string()))
        })?;
        let mut view: NextMove = dispatch::fields(json)?;
        view.rules.fill_in(&self.rules);
        let level = view.level.or_else(|| self.level.clone());
        Ok(Some(NextMove {
            level,
            seed: view.seed.or(self.seed),
            within: view.within.or(self.within),
            ..view
        }))
    }

    /// Checks that it could have happened.
    pub fn view(&self) -> Result<View, Refusal> {
        let rules = self.rules.read()?;
        let missing = |field: &str| Refusal::of(field, "missing", message!("view-missing"));
        let hand = self.hand.as_deref().ok_or_else(|| missing("hand"))?;
        let others = self.shown.iter().flat_map(|hands| &hands.0);
        let texts = [&self.hand, &self.talon, &self.discard, &self.played].into_iter().flatten();
        let notation = Notation::of(texts.chain(others.clone().map(|it| it.1)).map(String::as_str));
        let cards = |field, text: Option<&str>| notation.cards(text.unwrap_or("")).blame(field);
        let set = |field, text: &str| cards(field, Some(text)).map(Cards::from_iter);
        let shown = others.map(|(number, text)| Ok((seat("shown", number)?, set("shown", text)?)));
        let seen = Seen {
            seat: seat("seat", &self.seat.ok_or_else(|| missing("seat"))?.to_string())?,
            hand: set("hand", hand)?,
            bids: calls(&self.bids.join(", ")).blame("bids")?,
            talon: cards("talon", self.talon.as_deref())?,
            discard: self.discard.as_deref().map(|text| set("discard", text)).transpose()?,
            contract: optional("contract", self.contract.as_deref())?,
            whists: calls(&self.whists.join(", ")).blame("whists")?,
            open: self.open,
            shown: shown.collect::<Result<_, Refusal>>()?,
            played: cards("played", self.played.as_deref())?,
        };
        View::read(rules, &seen).or_else(|(field, error)| Err(error).blame(field))
    }
}

/// The request that asks about a view.
impl From<&View> for NextMove {
    fn from(view: &View) -> NextMove {
        let (rules, talon) = (view.table().rules, Vec::from_iter(view.table().talon()));
        let mut table = Table::new(rules);
        let by_phase = view.moves().iter().into_group_map_by(|&&made| {
            let phase = table.phase();
            table.apply(made, &talon);
            phase
        });
        let said = |phase| {
            Vec::from_iter(by_phase.get(&phase).into_iter().flatten().map(|it| it.to_string()))
        };
        let text = |words: Vec<String>| Some(words.join(" ")).filter(|text| !text.is_empty());
        let dealt = |seat: Hand| view.dealt[seat as usize].map(|cards| format!("{cards:#}"));
        let others = Hand::ALL.into_iter().filter(|&seat| seat != view.seat());
        let shown = others.filter_map(|seat| Some((seat.number().to_string(), dealt(seat)?)));
        NextMove {
            seat: Some(view.seat().number()),
            hand: dealt(view.seat()),
            bids: said(Phase::Bid),
            talon: text(talon.iter().map(|card| format!("{card:#}")).collect()),
            discard: text(said(Phase::Discard)),
            contract: text(said(Phase::Contract)),
            whists: said(Phase::Whist),
            open: by_phase.get(&Phase::Open).map(|said| *said[0] == Move::Open),
            shown: Some(Hands(shown.collect())).filter(|hands| !hands.0.is_empty()),
            played: text(said(Phase::Card)),
            rules: (&rules).into(),
            ..NextMove::default()
        }
    }
}

impl Sealed for NextMove {}

impl Question for NextMove {
    type Answer = MoveAnswer;

    fn answer(&self, progress: &Progress) -> Result<MoveAnswer, Refusal> {
        let (view, engine) = (self.view()?, engine(self.level.as_deref(), self.seed, self.within)?);
        let advice = engine.choose(&view, progress).blame("seat")?;
        Ok(MoveAnswer { advice, level: engine.level, rules: view.table().rules })
    }

    fn is_heavy(&self) -> bool {
        self.within.is_some()
    }
}
