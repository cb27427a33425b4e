//! What a table agrees on before it plays.

use super::{Convention, Players};
use crate::preferans::Bid;
use crate::preferans::model::FULL_HAND;

/// The convention and the house rules. The default is Sochi for three, with no house rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// How the score is kept.
    pub convention: Convention,
    /// How many share it.
    pub players: Players,
    /// The pool that each player has to fill.
    pub pool: u16,
    /// A player whose pool is full fills another's, and writes whists on him for it.
    pub aid: bool,
    /// The prices of all-passes in a row, from the next deal on. The last one stays.
    pub all_pass: [u8; 3],
    /// The least level that may be bid in the same deals.
    pub exit: [u8; 3],
    /// Both defenders must whist against 6♠.
    pub stalingrad: bool,
    /// Gentleman's whist or greedy whist, in place of the convention's own.
    pub gentleman: Option<bool>,
    /// The declarer pays whists for the sure tricks in the talon.
    pub talon_premium: bool,
    /// The declarer may give up after his discard.
    pub without_three: bool,
    /// Each bid is the lowest one open, or a misère.
    pub no_jumps: bool,
    /// A whister whose partner passes may still take half a whist.
    pub late_half: bool,
    /// A ten is not whisted: it is played open, and only the declarer's points are written.
    pub check_ten: bool,
    /// In open play the defenders' cards are shown before the declarer's first lead.
    pub open_lead: bool,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            convention: Convention::SOCHI,
            players: Players::Three,
            pool: 20,
            aid: false,
            all_pass: [1; 3],
            exit: [6; 3],
            stalingrad: false,
            gentleman: None,
            talon_premium: false,
            without_three: false,
            no_jumps: false,
            late_half: false,
            check_ten: false,
            open_lead: false,
        }
    }
}

impl Rules {
    /// The rules of the deal that follows a `run` of all-passes.
    pub(super) fn after_all_passes(self, run: usize) -> Rules {
        let rest = |steps: [u8; 3]| [0, 1, 2].map(|at| steps[run.saturating_add(at).min(2)]);
        Rules { all_pass: rest(self.all_pass), exit: rest(self.exit), ..self }
    }

    /// Whether the dealer is a fourth player who takes the talon's tricks in an all-pass.
    pub(crate) fn dealer_plays(&self) -> bool {
        self.players == Players::Four && !self.convention.all_pass_in_whists
    }

    /// The most that a fourth player takes in an all-pass: the talon's two tricks.
    pub(super) fn dealers_tricks(&self) -> u8 {
        if self.dealer_plays() { 2 } else { 0 }
    }

    /// Whether this game is played open, and not whisted.
    pub(super) fn checks(&self, bid: Bid) -> bool {
        self.check_ten && usize::from(bid.level()) == FULL_HAND
    }
}
