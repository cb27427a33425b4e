//! How soon a misère is caught, card by card.
//!
//! The declarer may have two spare cards: a discard that he has yet to choose. He may then show out
//! of a suit whenever what he holds in it fits into the spare cards, and those leave play.

use std::borrow::BorrowMut;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{ClassId, Pattern, Suits};
use crate::preferans::Player::{self, Declarer, Left, Right};
use crate::preferans::{Card, Cards, Contract, Deal, MisereSolver, Play, Suit};

/// The quickest catch against the declarer's longest defence, up to the trick that he takes.
/// `None` if the misère stands. For many deals keep a [`MisereSolver`].
///
/// ```
/// use lomber::preferans::catching_line;
///
/// let line = catching_line(&"8S 7C\n7S 9C\nAC KC\n2".parse()?).unwrap();
/// assert_eq!(format!("{line:?}"), "[7S, AC, 8S]");
/// # Ok::<(), lomber::text::InputError>(())
/// ```
pub fn catching_line(deal: &Deal) -> Option<Vec<Card>> {
    MisereSolver::new().catching_line(deal)
}

impl MisereSolver {
    /// As [`catching_line`].
    pub fn catching_line(&mut self, deal: &Deal) -> Option<Vec<Card>> {
        let mut search = CatchSearch { solver: self, known: FxHashMap::default() };
        search.line(Play::new(*deal, Contract::Misere), Cards::NONE)
    }
}

pub(crate) struct CatchSearch<Solver = MisereSolver> {
    solver: Solver,
    /// Between tricks: he lasts the first number of tricks, and is caught within the second.
    known: FxHashMap<Key, (u8, u8)>,
}

/// A position between tricks. Classes hold only for a declarer with no spare cards.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Classes([u16; 4], Player),
    Patterns([u16; 4], Player),
}

impl CatchSearch {
    pub fn new() -> CatchSearch {
        CatchSearch { solver: MisereSolver::new(), known: FxHashMap::default() }
    }

    /// Plays `card` for a declarer who may have spare cards.
    pub fn after(play: Play, card: Card) -> Play {
        after(play, card)
    }
}

impl<Solver: BorrowMut<MisereSolver>> CatchSearch<Solver> {
    /// The tricks, with the unfinished one, that the defenders need; 0 if he has taken one.
    pub fn tricks_to_catch(&mut self, play: Play) -> Option<u8> {
        let left = tricks_left(&play);
        if !self.caught_within(play, left) {
            return None;
        }
        (0..=left).find(|&tricks| self.caught_within(play, tricks))
    }

    /// Those of `cards` that have the best merit.
    pub fn best_of(&mut self, play: Play, cards: Cards) -> Cards {
        cards.iter().max_set_by_key(|&card| self.merit(play, card)).into_iter().collect()
    }

    /// How well `card` serves its player before the catch. The defenders hurry; the declarer holds
    /// on and, where that leaves a choice, mends a hole as any player would.
    pub fn merit(&mut self, play: Play, card: Card) -> (i32, bool) {
        let tricks = i32::from(self.tricks_to_catch(after(play, card)).unwrap_or(u8::MAX));
        if play.turn() != Declarer {
            return (-tricks, false);
        }
        let suit = Pattern::of(&play.hands, card.suit());
        (tricks, self.solver.borrow_mut().classes.of(suit).has_hole())
    }

    /// The cards of the best merit, the highest of equals. The declarer never plays a card of his
    /// real `discard`.
    pub fn line(&mut self, mut play: Play, discard: Cards) -> Option<Vec<Card>> {
        let mut tricks = self.tricks_to_catch(play)?;
        let mut line = Vec::new();
        while play.taken(Declarer) == 0 {
            let mut real = play;
            real.hands[0] = real.hands[0] - discard;
            let mut cards: Vec<Card> = real.legal().iter().collect();
            cards.sort_by_key(|card| card.rank());
            let card = if play.turn() == Declarer {
                let merits = cards.iter().map(|&card| (self.merit(play, card), card));
                let ((longest, _), card) = merits.max_by_key(|&(merit, _)| merit)?;
                tricks = longest as u8;
                card
            } else {
                // The quickest catch is known, so the slower cards need no count of their own.
                tricks -= u8::from(play.table().count() == 2);
                cards.into_iter().rfind(|&card| self.caught_within(after(play, card), tricks))?
            };
            line.push(card);
            play = after(play, card);
        }
        Some(line)
    }

    fn caught_within(&mut self, play: Play, tricks: u8) -> bool {
        if play.taken(Declarer) > 0 || tricks == 0 {
            return play.taken(Declarer) > 0;
        }
        let (leader, left) = (play.turn(), tricks_left(&play));
        if play.table().next().is_some() || leader == Declarer {
            return self.caught_after_a_card(play, tricks);
        }
        let solver = self.solver.borrow_mut();
        let patterns = Suit::ALL.map(|suit| Pattern::of(&play.hands, suit));
        let classes = patterns.map(|pattern| solver.classes.of(pattern));
        let key = if play.hand(Declarer).len() > usize::from(left) {
            if !classes.iter().any(|class| class.has_hole()) {
                return false;
            }
            Key::Patterns(patterns.map(|pattern| pattern.closed_up().index() as u16), leader)
        } else {
            let at_once = classes.iter().any(|class| class.0 & ClassId::catch_by(leader) != 0);
            if at_once || tricks == 1 {
                return at_once;
            }
            let ever = solver.search().caught(Suits::new(classes), leader);
            if !ever || tricks >= left {
                return ever;
            }
            Key::Classes(classes.map(|class| class.0), leader)
        };
        let (lasts, falls) = self.known.get(&key).copied().unwrap_or((0, u8::MAX));
        if tricks <= lasts || tricks >= falls {
            return tricks >= falls;
        }
        let caught = self.caught_after_a_card(play, tricks);
        self.known.insert(key, if caught { (lasts, tricks) } else { (tricks, falls) });
        caught
    }

    fn caught_after_a_card(&mut self, play: Play, tricks: u8) -> bool {
        let tricks = tricks - u8::from(play.table().count() == 2);
        let caught = |card| self.caught_within(after(play, card), tricks);
        match play.turn() {
            Declarer => escapes(&play).iter().all(caught),
            // Neighbours in one hand are worth the same.
            _ => Cards(play.legal().0 & !(play.legal().0 >> 1 & 0x7f7f_7f7f)).iter().any(caught),
        }
    }
}

/// With the unfinished one. A defender's hand tells, since the declarer's may have spare cards.
fn tricks_left(play: &Play) -> u8 {
    match play.turn() {
        Declarer => play.hand(Right).len() as u8 + u8::from(play.table().next().is_some()),
        defender => play.hand(defender).len() as u8,
    }
}

/// Plays `card`. If the declarer shows out, what he held in the suit was in his discard.
fn after(mut play: Play, card: Card) -> Play {
    let led = play.table().next().map(Card::suit);
    if let Some(led) = led.filter(|&led| play.turn() == Declarer && card.suit() != led) {
        play.hands[0] = play.hands[0] - Cards::PACK.in_suit(led);
    }
    play.after(card)
}

/// The declarer's cards worth trying. A lower card never hurts him before his first trick, so they
/// are his highest that cannot win and, if he may show out, the top one of each other suit.
fn escapes(play: &Play) -> Cards {
    let hand = play.hand(Declarer);
    let to_play = &[Left, Right][..2 - play.table().count()];
    let duck = |suit| {
        let least =
            to_play.iter().filter_map(|&defender| play.hand(defender).in_suit(suit).iter().next());
        let cover = play.table().filter(|card| card.suit() == suit).chain(least).max()?;
        hand.in_suit(suit).iter().filter(|&card| card < cover).last()
    };
    let Some(led) = play.table().next().map(Card::suit) else {
        return Suit::ALL.into_iter().filter_map(duck).collect();
    };
    let spare = hand.len() - usize::from(tricks_left(play));
    let others =
        Suit::ALL.into_iter().filter(|&suit| suit != led && hand.in_suit(led).len() <= spare);
    others.filter_map(|suit| hand.in_suit(suit).iter().last()).chain(duck(led)).collect()
}
