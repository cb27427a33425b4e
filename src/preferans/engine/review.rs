//! A deal gone over: what each decision cost, by what that seat could know.

use serde::Serialize;

use super::playout::Playout;
use super::policy::FITTED;
use super::{Engine, MoveWorth, race};
use crate::preferans::game::{Game, Hand, Move, Phase, Table};
use crate::{Cancelled, Progress};

/// A smaller loss is no mistake, however sure: the engine's model is not that fine.
const LEAST_MISTAKE: f64 = 0.5;
/// What another move must gain in the real layout, for a sound one to count as having failed.
const LEAST_BAD_LUCK: f64 = 5.0;

/// What is to be said of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MoveJudgement"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Judgement {
    /// Another was better by more than the margin.
    Mistake,
    /// It was sound, but as the cards lay another would have done better.
    Unlucky,
    /// It was the best, or within the margin of it.
    Sound,
}

/// The part of a player's skill that a decision calls on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Skill {
    Bidding,
    Whisting,
    /// The discard, the contract and the declarer's cards.
    Declaring,
    Defending,
    AllPass,
}

impl Skill {
    fn of(table: &Table) -> Skill {
        match (table.phase(), table.declarer()) {
            (Phase::Bid, _) => Skill::Bidding,
            (Phase::Whist | Phase::Open, _) => Skill::Whisting,
            (_, None) => Skill::AllPass,
            (_, Some(declarer)) if declarer == table.chooser() => Skill::Declaring,
            _ => Skill::Defending,
        }
    }
}

/// One decision of a deal.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// How many moves came before it.
    pub after: usize,
    /// Who chose it.
    pub seat: Hand,
    /// What was to be decided.
    pub phase: Phase,
    skill: Skill,
    /// The trick of a card, from 1.
    pub trick: Option<u8>,
    /// What he did.
    #[serde(rename = "move")]
    pub made: Move,
    /// The engine's choice; if he was unlucky, the move that would have done better.
    pub better: Move,
    /// The whists that he lost by it on average.
    pub loss: f64,
    /// The 95% margin of that.
    pub margin: f64,
    /// What is to be said of it.
    pub judgement: Judgement,
}

impl Engine {
    /// Every move that had an alternative, or `only` one seat's: the mistakes from the dearest,
    /// then the unlucky moves and the sound ones in their order.
    pub fn review(
        &self,
        game: &Game,
        only: Option<Hand>,
        progress: &Progress,
    ) -> Result<Vec<ReviewedMove>, Cancelled> {
        let (mut replay, mut reviewed) = (game.restarted(), Vec::new());
        progress.start(game.moves().len() as u64);
        for &made in game.moves() {
            if replay.legal().len() > 1 && only.is_none_or(|seat| seat == replay.table().chooser())
            {
                reviewed.push(self.review_move(&replay, made, game.results(), progress)?);
            }
            replay.play(made).expect("it was played once");
            progress.advance(1)?;
        }
        let price =
            |it: &ReviewedMove| if it.judgement == Judgement::Mistake { it.loss } else { 0.0 };
        reviewed.sort_by(|a, b| a.judgement.cmp(&b.judgement).then(price(b).total_cmp(&price(a))));
        Ok(reviewed)
    }

    fn review_move(
        &self,
        game: &Game,
        made: Move,
        results: Option<Vec<f64>>,
        progress: &Progress,
    ) -> Result<ReviewedMove, Cancelled> {
        let (table, seat) = (game.table(), game.table().chooser());
        let advice = race::run(self, &game.view(seat), Some(made), progress)?;
        let is_his = |choice: &&MoveWorth| match made {
            Move::Card(card) => choice.equals.contains(card),
            _ => choice.made == made,
        };
        let his = advice.choices.iter().find(is_his).expect("his move was in the race");

        // Only now are the hidden cards looked at.
        let mut playout = Playout::new(true);
        let mut real = |made: Move| {
            let outcome = playout.finish(&FITTED, game.now.after(made));
            outcome.points(&table.rules).result(seat as usize, &table.rules)
        };
        let enough = real(his.made) + LEAST_BAD_LUCK;
        let has_failed = results.is_none_or(|results| results[seat as usize] < his.whists);
        let luckier =
            advice.choices.iter().find(|choice| has_failed && real(choice.made) >= enough);
        let (judgement, better) = match luckier {
            _ if !his.close && his.loss >= LEAST_MISTAKE => (Judgement::Mistake, advice.best),
            Some(choice) => (Judgement::Unlucky, choice.made),
            None => (Judgement::Sound, advice.best),
        };
        Ok(ReviewedMove {
            after: game.moves().len(),
            seat,
            phase: table.phase(),
            skill: Skill::of(table),
            trick: (table.phase() == Phase::Card).then(|| table.tricks.finished + 1),
            made,
            better,
            loss: his.loss,
            margin: his.loss_margin,
            judgement,
        })
    }
}
