//! Does the misère stand?

use super::classes::Classes;
use super::pattern::Pattern;
use super::search::{Suits, VerdictSearch, VerdictTable};
use crate::preferans::model::Player::{self, Declarer};
use crate::preferans::model::{Deal, Suit};

/// Whether player 1 can avoid every trick, however the defenders play. All hands are open.
///
/// It takes well under a millisecond. For many deals keep a [`MisereSolver`].
///
/// ```
/// use lomber::preferans::{Deal, misere_stands};
///
/// let deal: Deal = "7S 8S 9S 10S JS QS KS AS 7C 8C
///                   9C 10C JC QC KC AC 7D 8D 9D 10D
///                   JD QD KD AD 7H 8H 9H 10H JH QH
///                   1".parse()?;
/// assert!(misere_stands(&deal));
/// # Ok::<(), lomber::text::InputError>(())
/// ```
pub fn misere_stands(deal: &Deal) -> bool {
    MisereSolver::new().stands(deal)
}

/// Gives misère verdicts, and keeps what it learns about suits and positions for the next deal.
///
/// It starts small and never takes more than a few megabytes.
pub struct MisereSolver {
    pub(crate) classes: Classes,
    table: VerdictTable,
}

impl Default for MisereSolver {
    fn default() -> MisereSolver {
        MisereSolver::new()
    }
}

impl MisereSolver {
    /// A solver that knows nothing yet.
    pub fn new() -> MisereSolver {
        MisereSolver { classes: Classes::new(), table: VerdictTable::new() }
    }

    /// As [`misere_stands`].
    pub fn stands(&mut self, deal: &Deal) -> bool {
        self.stands_in(Suit::ALL.map(|suit| Pattern::of(&deal.hands, suit)), deal.leader)
    }

    /// Whether `suit` has a hole: some run of leads and discards in it would catch the declarer,
    /// if the defenders were free to make it.
    pub fn has_hole(&mut self, deal: &Deal, suit: Suit) -> bool {
        self.classes.of(Pattern::of(&deal.hands, suit)).has_hole()
    }

    /// The positions searched so far. It is the same on every machine, so it shows whether a
    /// change to the code has changed the search.
    pub fn nodes(&self) -> u64 {
        self.table.stored
    }

    pub(crate) fn stands_in(&mut self, patterns: [Pattern; 4], leader: Player) -> bool {
        let suits = Suits::new(patterns.map(|pattern| self.classes.of(pattern)));
        if leader != Declarer {
            return !self.search().caught(suits, leader);
        }
        patterns.iter().enumerate().any(|(suit, &pattern)| {
            let opening = self.classes.best_opening(pattern);
            opening
                .is_some_and(|outcomes| !self.search().caught_after_opening(suits, suit, &outcomes))
        })
    }

    pub(crate) fn search(&mut self) -> VerdictSearch<'_> {
        VerdictSearch::new(&self.classes, &mut self.table)
    }
}
