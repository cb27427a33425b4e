//! The answer about one deal with open cards.

use itertools::izip;
use serde::Serialize;

use super::guess::{Detail, HiddenAnswer, HiddenDeal, HiddenVerdict};
use super::line::{PlayStep, steps};
use super::scoring::ScoredDeal;
use super::solve::{DealSoFar, Solve, declared};
use crate::Progress;
use crate::api::{Blame, Question, Refusal, Sealed};
use crate::preferans::{
    Bid, Card, Cards, Contract, FULL_HAND, Play, Player, Seat, TrickSolver, WrittenDeal,
};
use crate::text::message;

/// The answer to [`Solve`]. Every count is of the declarer's tricks in the whole deal.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Solved {
    /// The misère or the strain.
    pub contract: Contract,
    /// The bid, if a level was named.
    pub bid: Option<Bid>,
    /// The count with best play from the position.
    pub tricks: u8,
    /// What that count is worth, in a full deal with a level or a misère. Once a card is played,
    /// the deal counts as whisted.
    pub score: Option<ScoredDeal>,
    /// The cards played so far.
    pub played: Vec<PlayedCard>,
    /// The hands after them.
    pub hands: [Cards; 3],
    /// The cards of the unfinished trick.
    pub table: Vec<Card>,
    /// The tricks that each player has taken.
    pub taken: [u8; 3],
    /// Who plays next; `None` at the end.
    pub turn: Option<Player>,
    /// Each legal card.
    pub values: Vec<CardValue>,
    /// Best play to the end.
    pub line: Vec<PlayStep>,
    /// Who takes each trick of `played` and then of `line`.
    pub winners: Vec<Player>,
    /// The deal before its first card.
    pub deal: DealRead,
    /// The cards in no hand.
    pub out_of_play: Cards,
    /// The deal as a forum prints it. Every command reads it back.
    pub diagram: String,
    /// If the declarer has twelve cards, all his discards, the best first. The rest follows the best.
    pub discards: Vec<DiscardValue>,
    /// If it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden_discard: Option<HiddenAnswer>,
}

/// A deal as it was read.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DealRead {
    /// Players 1, 2 and 3.
    pub hands: [Cards; 3],
    /// Who leads to the first trick.
    pub leader: Player,
    /// Where each player sits, if the text named the seats.
    pub seats: Option<[Seat; 3]>,
    /// The two cards put away, if they are known.
    pub discard: Option<Cards>,
}

impl From<&WrittenDeal> for DealRead {
    fn from(&WrittenDeal { hands, leader, seats, discard, .. }: &WrittenDeal) -> DealRead {
        let rest = !(hands[0] | hands[1] | hands[2]);
        DealRead { hands, leader, seats, discard: discard.or((rest.len() == 2).then_some(rest)) }
    }
}

/// A card that was played.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PlayedCard {
    /// The card and its player.
    #[serde(flatten)]
    pub step: PlayStep,
    /// The tricks that it cost its side.
    pub cost: u8,
    /// For a mistake, a best card in its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub better: Option<Card>,
    /// For a mistake in a deal with a score, the whists by which it moved the declarer's result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub whists: Option<f64>,
}

/// A card that may be played now.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CardValue {
    /// The card.
    pub card: Card,
    /// The count after it.
    pub tricks: u8,
    /// Whether no card is better for its player.
    pub best: bool,
}

/// A discard from twelve cards, in this layout.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DiscardValue {
    /// The two cards.
    pub discard: Cards,
    /// The count after it.
    pub tricks: u8,
    /// What that is worth, in a deal with a score.
    pub whists: Option<f64>,
}

impl Sealed for Solve {}

impl Question for Solve {
    type Answer = Solved;

    fn answer(&self, progress: &Progress) -> Result<Solved, Refusal> {
        let written = WrittenDeal::parse(&self.deal, &self.given()?).blame("deal")?;
        self.solve(&written, &mut TrickSolver::new(), progress)
    }

    fn is_heavy(&self) -> bool {
        self.best_odds || self.among.is_some()
    }
}

impl Solve {
    /// The answer for one deal of a batch, which keeps its `solver` from deal to deal.
    pub fn solve(
        &self,
        written: &WrittenDeal,
        solver: &mut TrickSolver,
        progress: &Progress,
    ) -> Result<Solved, Refusal> {
        let (declared, rules) = (declared(written), self.rules()?);
        let hidden = self.hidden_discard || self.among.is_some();
        let hidden_discard = hidden.then(|| self.judge_hidden(written, progress)).transpose()?;
        let (mut written, discards) = self.with_best_discard(written, solver);
        written.declaration = Some(declared);
        let DealSoFar { deal, played, position } = self.deal_so_far(&written)?;
        let start = Play::new(deal, declared.contract());
        let analysis = solver.analyse(start, &played).blame("played")?;

        // An ending does not say who took the earlier tricks.
        let is_full = deal.hand(Player::Declarer).len() == FULL_HAND;
        let score = |tricks| rules.score(declared, tricks, !played.is_empty()).filter(|_| is_full);
        let whists = |tricks| score(tricks).map(|deal| deal.score.whists);

        let mut tricks = solver.tricks(&start);
        let judged = izip!(steps(start, &played), &analysis.played, &analysis.better);
        let judged = judged.map(|(step, &(_, cost), &better)| {
            let (before, wants_more) = (tricks, declared.contract().wants_more(step.player));
            tricks = if wants_more { before - cost } else { before + cost };
            let moved = whists(before).zip(whists(tricks)).filter(|_| cost > 0);
            let whists = moved.map(|(before, after)| (before - after).abs());
            PlayedCard { step, cost, better, whists }
        });
        let (played, line) = (Vec::from_iter(judged), steps(position, &analysis.line));
        let value = |&(card, tricks)| CardValue { card, tricks, best: tricks == analysis.tricks };
        let all_steps = played.iter().map(|card| &card.step).chain(&line);
        let discards = discards.into_iter();
        Ok(Solved {
            contract: declared.contract(),
            bid: declared.bid(),
            tricks: analysis.tricks,
            score: score(analysis.tricks),
            winners: all_steps.filter_map(|step| step.winner).collect(),
            played,
            hands: position.hands,
            table: position.table().collect(),
            taken: Player::ALL.map(|player| position.taken(player)),
            turn: (!position.legal().is_empty()).then(|| position.turn()),
            values: analysis.values.iter().map(value).collect(),
            line,
            deal: DealRead::from(&written),
            out_of_play: deal.out_of_play(),
            diagram: written.diagram(self.lang),
            discards: discards
                .map(|(discard, tricks)| DiscardValue { discard, tricks, whists: whists(tricks) })
                .collect(),
            hidden_discard,
        })
    }

    /// Only [`Solved::hidden_discard`].
    pub fn judge_hidden(
        &self,
        written: &WrittenDeal,
        progress: &Progress,
    ) -> Result<HiddenAnswer, Refusal> {
        let detail = if self.best_odds { Detail::BestOdds } else { Detail::Plans };
        self.hidden(written, detail, progress)
    }

    /// Only the verdict of [`Solved::hidden_discard`].
    pub fn hidden_verdict(
        &self,
        written: &WrittenDeal,
        progress: &Progress,
    ) -> Result<HiddenVerdict, Refusal> {
        Ok(self.hidden(written, Detail::Verdict, progress)?.verdict)
    }

    fn hidden(
        &self,
        written: &WrittenDeal,
        detail: Detail,
        progress: &Progress,
    ) -> Result<HiddenAnswer, Refusal> {
        if declared(written).contract() != Contract::Misere {
            return Err(Refusal::of(
                "hidden_discard",
                "contract",
                message!("pref-hidden-needs-misere"),
            ));
        }
        let DealSoFar { deal, played, .. } = self.deal_so_far(written)?;
        let (discard, among) = (DealRead::from(written).discard, self.among.as_deref());
        if discard.is_none() && among.is_none() {
            // The released API blames this field, not `discard`.
            return Err(Refusal::of(
                "hidden_discard",
                "discard-size",
                message!("guess-needs-discard"),
            ));
        }
        let (notation, rules) = (written.notation, self.rules()?);
        HiddenDeal { deal, discard, played: &played, among, notation, detail, rules }
            .answer(progress)
    }
}
