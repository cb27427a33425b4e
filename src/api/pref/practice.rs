//! Problems to practise on.

use serde::{Deserialize, Serialize};

use super::line::{PlayStep, steps};
use crate::Progress;
use crate::api::{Blame, Question, Refusal, Route, Sealed};
use crate::preferans::practice::{Attempt, Grade, Kind, Mistake, Outcome, Problem};
use crate::preferans::{Card, Cards, Declaration, Notation, Play, Player};
use crate::text::message;

pub(crate) const ROUTES: &[Route] =
    &[Route::of::<NewPractice>("pref/practice/new"), Route::of::<Practice>("pref/practice")];

/// The route `pref/practice/new`: a problem from a seed.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewPractice {
    /// What the user is to do.
    pub kind: Kind,
    /// 1, 2 or 3, from the easiest.
    pub grade: u8,
    /// Any number.
    pub seed: u64,
}

/// A problem, by the name that its link keeps.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PracticeName {
    /// The task and the whole deal, in letters, digits and `-`.
    pub problem: String,
}

impl Sealed for NewPractice {}

impl Question for NewPractice {
    type Answer = PracticeName;

    fn answer(&self, progress: &Progress) -> Result<PracticeName, Refusal> {
        let grade = Grade::ALL.get(usize::from(self.grade).wrapping_sub(1)).ok_or_else(|| {
            Refusal::of("grade", "number", message!("practice-grade", grade = self.grade))
        })?;
        let problem = Problem::generate(self.kind, *grade, self.seed, progress)?;
        Ok(PracticeName { problem: problem.to_string() })
    }
}

/// The route `pref/practice`: a problem, and what the user has done in it so far.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Practice {
    /// The problem's name.
    pub problem: String,
    /// The user's own cards, in order, without the replies.
    pub played: Option<String>,
    /// His discard, if the problem asks for one.
    pub discard: Option<String>,
}

/// The table as the user may see it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Practised {
    /// What he is to do.
    pub kind: Kind,
    /// A misère or a bid.
    pub contract: Declaration,
    /// Who leads to the first trick.
    pub leader: Player,
    /// The hands that he plays.
    pub user: Vec<Player>,
    /// The hands at the start.
    pub dealt: [Cards; 3],
    /// His cards and the replies, up to his next turn.
    pub steps: Vec<PlayStep>,
    /// The hands now. A discard that is hidden or not yet chosen is still in the declarer's.
    pub hands: [Cards; 3],
    /// Who plays next.
    pub turn: Player,
    /// Each player's tricks.
    pub taken: [u8; 3],
    /// The cards that he may play or discard; none once it is over.
    pub legal: Cards,
    /// Those that are no mistake, or one right discard.
    pub hint: Cards,
    /// The hidden discards that are still possible.
    pub possible: Vec<Cards>,
    /// The discard, unless it is still hidden or to be chosen.
    pub discard: Option<Cards>,
    /// Whether it is over, and how.
    pub outcome: Outcome,
    /// What went wrong, if he has failed.
    pub mistake: Option<PracticeMistake>,
}

/// A mistake, and what it leads to.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PracticeMistake {
    /// Its place in `steps`; none for a discard.
    pub at: Option<usize>,
    /// The card, or the two of the discard.
    pub cards: Cards,
    /// Each card, or each discard, that was right.
    pub right: Vec<Cards>,
    /// The hands after it, in the deal that refutes it.
    pub hands: [Cards; 3],
    /// That deal's discard. A hidden one is one that punishes the mistake, and may not be his own.
    pub discard: Cards,
    /// Best play from there until the task is lost.
    pub refutation: Vec<PlayStep>,
    /// If the mistake leaves the defenders a guess, the card of `refutation` that guesses wrong.
    pub wrong_guess: Option<Card>,
}

impl Sealed for Practice {}

impl Question for Practice {
    type Answer = Practised;

    fn answer(&self, _: &Progress) -> Result<Practised, Refusal> {
        let problem = self.problem.parse::<Problem>().blame("problem")?;
        let mut fields = [("played", &self.played), ("discard", &self.discard)];
        fields.rotate_left(usize::from(problem.kind() == Kind::Discard));
        let [(field, text), (other, unwanted)] =
            fields.map(|(field, text)| (field, text.as_deref().unwrap_or_default()));
        if !unwanted.trim().is_empty() {
            return Err(Refusal::of(
                other,
                "bad-request",
                message!("practice-field", field = other),
            ));
        }
        let cards = Notation::default().cards(text).blame(field)?;
        let attempt = problem.attempt(&cards);
        let of_problem =
            cards.is_empty() || attempt.as_ref().is_err_and(|error| error.code() == "problem");
        Ok(table(&problem, attempt.blame(if of_problem { "problem" } else { field })?))
    }
}

fn table(problem: &Problem, attempt: Attempt) -> Practised {
    let Attempt { outcome, played, position, right, possible, mistake } = attempt;
    let (kind, start, going) = (problem.kind(), problem.start(), outcome == Outcome::Going);
    let twelve = start.hand(Player::Declarer) | problem.put_away();
    let unknown =
        if matches!(kind, Kind::Hidden | Kind::Discard) { problem.put_away() } else { Cards::NONE };
    let seen = |play: Play, also: Cards| [play.hands[0] | also, play.hands[1], play.hands[2]];
    let discard = match kind {
        Kind::Discard => twelve - position.hand(Player::Declarer),
        _ => problem.put_away(),
    };
    let mistake = mistake.map(|mistake| {
        let wrong_guess = (kind == Kind::Hidden).then(|| mistake.wrong_guess()).flatten();
        let Mistake { cards, right, position, refutation } = mistake;
        PracticeMistake {
            at: played.len().checked_sub(1),
            cards,
            right,
            hands: position.hands,
            discard: twelve
                - position.hand(Player::Declarer)
                - Cards::from_iter(played.iter().copied()),
            refutation: steps(position, &refutation),
            wrong_guess,
        }
    });
    Practised {
        kind,
        contract: problem.declaration(),
        leader: start.turn(),
        user: problem.user().to_vec(),
        dealt: seen(start, unknown),
        steps: steps(start, &played),
        hands: seen(position, if going { unknown } else { Cards::NONE }),
        turn: position.turn(),
        taken: Player::ALL.map(|player| position.taken(player)),
        legal: match (going, kind) {
            (false, _) => Cards::NONE,
            (true, Kind::Discard) => twelve,
            (true, _) => position.legal(),
        },
        hint: right,
        possible,
        discard: (!going || unknown.is_empty()).then_some(discard),
        outcome,
        mistake,
    }
}
