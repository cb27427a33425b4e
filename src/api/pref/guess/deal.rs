//! One deal with a hidden discard: the part of `pref/solve` that `hidden_discard` asks for.

use serde::Serialize;

use super::{AmongKind, among, price};
use crate::Progress;
use crate::api::pref::PlayStep;
use crate::api::pref::advise::ScoringRules;
use crate::api::pref::line::steps;
use crate::api::{Blame, Refusal};
use crate::preferans::Player::Declarer;
use crate::preferans::guess::{
    Among, GuessGame, HiddenDiscard, Judgement, Plan, guess_odds_in, hidden_discard,
};
use crate::preferans::natural::top_discards;
use crate::preferans::{Card, Cards, Contract, Deal, Notation, Play, Player};
use crate::text::{InputError, message};

/// The question.
pub(crate) struct HiddenDeal<'a> {
    pub deal: Deal,
    /// An ending needs it, unless `among` shows it.
    pub discard: Option<Cards>,
    pub played: &'a [Card],
    pub among: Option<&'a str>,
    pub notation: Notation,
    pub detail: Detail,
    pub rules: ScoringRules,
}

/// How much to find for a guess when `among` is not given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Nothing more.
    Verdict,
    /// The plans, which take a moment.
    Plans,
    /// Also the declarer's best odds, which take as long as `pref/guess`.
    BestOdds,
}

/// A deal whose defenders know the declarer's twelve cards, but not his discard.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct HiddenAnswer {
    /// Against every discard that he could have made.
    pub verdict: HiddenVerdict,
    /// The real one.
    pub discard: Cards,
    /// If it is caught, how.
    pub line: Option<Vec<PlayStep>>,
    /// The chance that it stands, by the odds in `choice`.
    pub stands: Option<f64>,
    /// What it is worth at those odds, if both sides play for whists instead. `None` also if that
    /// is too intricate to find.
    pub whists: Option<f64>,
    /// How the real discard fares against the plans that are best for those odds: `guess` if that
    /// depends on which they take.
    pub real: Option<HiddenVerdict>,
    /// The plans, for a guess or when `among` is given.
    pub choice: Option<HiddenChoice>,
}

/// As [`HiddenDiscard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub enum HiddenVerdict {
    Made,
    Guess,
    Caught,
}

/// The defenders' plans after the played cards.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct HiddenChoice {
    /// Where the discards come from. The real one is always added.
    pub among: AmongKind,
    /// Those that the declarer's cards so far allow.
    pub discards: Vec<PossibleDiscard>,
    /// The best first.
    pub plans: Vec<Plan>,
    /// The trick at which the defenders must choose, if he can make them.
    pub trick: Option<usize>,
    /// Who must choose.
    pub player: Option<Player>,
    /// The cards from the position up to that choice.
    pub before: Vec<PlayStep>,
    /// What each played card was worth.
    pub played: Vec<(Card, Judgement)>,
}

impl HiddenChoice {
    /// Against the best plans; `None` if there are no odds to tell which those are.
    fn fate_of(&self, discard: Cards) -> Option<HiddenVerdict> {
        let at = self.discards.iter().position(|one| one.discard == discard)?;
        let fates = self.plans.iter().filter(|plan| plan.best).map(|plan| match plan.catches[at] {
            0.0 => HiddenVerdict::Made,
            1.0 => HiddenVerdict::Caught,
            _ => HiddenVerdict::Guess,
        });
        fates.reduce(|a, b| if a == b { a } else { HiddenVerdict::Guess })
    }
}

/// A discard that the declarer may have made.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PossibleDiscard {
    /// The two cards.
    pub discard: Cards,
    /// Its share of the odds; 0 if there are none.
    pub chance: f64,
}

impl HiddenDeal<'_> {
    pub fn answer(&self, progress: &Progress) -> Result<HiddenAnswer, Refusal> {
        let among = among::read(self.among, self.notation)?;
        let discard = self.discard(&among)?;
        let fate = hidden_discard(&self.deal, discard, self.played);
        let in_discard = |error: &InputError| matches!(error.code(), "card-twice" | "discard-size");
        let field = if fate.as_ref().is_err_and(in_discard) { "discard" } else { "played" };
        let (verdict, line) = match fate.blame(field)? {
            HiddenDiscard::Made => (HiddenVerdict::Made, None),
            HiddenDiscard::Guess => (HiddenVerdict::Guess, None),
            HiddenDiscard::Caught(line) => (HiddenVerdict::Caught, Some(line)),
        };
        among.list(self.deal.hand(Declarer) | discard).blame("among")?;
        let start = Play::new(self.deal, Contract::Misere);
        let position = self.played.iter().fold(start, |play, &card| play.after(card));
        let line = line.map(|line| steps(position, &line));
        let (stands, whists, real, choice) = (None, None, None, None);
        let mut answer = HiddenAnswer { verdict, discard, line, stands, whists, real, choice };
        if self.among.is_none()
            && (verdict != HiddenVerdict::Guess || self.detail == Detail::Verdict)
        {
            return Ok(answer);
        }

        match self.choice(discard, &among, position, progress) {
            Ok((game, choice)) => {
                (answer.stands, answer.whists) = (game.stands(), game.whists(price(self.rules)));
                (answer.real, answer.choice) = (choice.fate_of(discard), Some(choice));
            }
            // Plans that no one asked for must not cost him the verdict.
            Err(refusal) if self.among.is_none() && !refusal.is_cancelled() => {}
            Err(refusal) => return Err(refusal),
        }
        Ok(answer)
    }

    /// The game and the plans in the `position` after the played cards.
    fn choice(
        &self,
        discard: Cards,
        among: &Among,
        position: Play,
        progress: &Progress,
    ) -> Result<(GuessGame, HiddenChoice), Refusal> {
        let odds = self.odds(discard, among, progress)?;
        let mut game = GuessGame::with_zeros(&self.deal, discard, odds).blame("among")?;
        let played = self.played.iter().map(|&card| Ok((card, game.play(card)?)));
        let played = played.collect::<Result<Vec<_>, InputError>>().blame("among")?;
        if game.stands().is_none() && matches!(among, Among::Weighted(_)) {
            return Err(Refusal::of("among", "ruled-out", message!("guess-ruled-out")));
        }
        let choice = game.choice().blame("among")?;
        let before = choice.before.as_deref();
        let after = |line: &[Card]| line.iter().fold(position, |play, &card| play.after(card));
        let possible = game.possible().into_iter();
        let choice = HiddenChoice {
            among: AmongKind::of(among),
            discards: possible
                .map(|(discard, chance)| PossibleDiscard { discard, chance })
                .collect(),
            trick: before.map(|line| (self.played.len() + line.len()) / 3 + 1),
            player: before.map(|line| after(line).turn()),
            before: steps(position, before.unwrap_or_default()),
            plans: choice.plans,
            played,
        };
        Ok((game, choice))
    }

    /// The real discard: the given one, else the two cards of his that are in no hand.
    fn discard(&self, among: &Among) -> Result<Cards, Refusal> {
        let out = self.deal.out_of_play();
        let named = among.named().into_iter().fold(Cards::NONE, |all, two| all | two);
        let shown = [out, out & named].into_iter().find(|cards| cards.len() == 2);
        let missing = || Refusal::of("discard", "discard-size", message!("guess-needs-discard"));
        self.discard.or(shown).ok_or_else(missing)
    }

    /// The discards to plan against, with their weights.
    fn odds(
        &self,
        discard: Cards,
        among: &Among,
        progress: &Progress,
    ) -> Result<Vec<(Cards, f64)>, Refusal> {
        let list = match among {
            Among::Weighted(odds) => return Ok(odds.clone()),
            Among::These(list) => list.clone(),
            Among::Top => top_discards(self.deal.hand(Declarer) | discard),
        };
        let mut draws = Vec::new();
        if self.among.is_some() || self.detail == Detail::BestOdds {
            draws = guess_odds_in(&self.deal, discard, among, progress).blame("among")?.draws;
        }
        let weight =
            |two| draws.iter().find(|draw| draw.discard == two).map_or(0.0, |draw| draw.chance);
        Ok(list.into_iter().map(|two| (two, weight(two))).collect())
    }
}
