//! How many tricks the declarer takes, with best play on both sides.

mod analysis;
mod contract;
mod losers;
mod misere;
mod order;
mod position;
mod sure;
mod table;

pub use analysis::Analysis;
use contract::ContractSearch;
use misere::MisereSearch;
use position::{ACES, Position, TOP_SUIT, close_up, reopen_all, trumps_back, trumps_on_top};

use super::{Card, Cards, Contract, Deal, Play, Player};

/// Counts tricks, and keeps what it learns for the next position.
///
/// A full deal takes a fraction of a millisecond on average. The tables stay under 32 MB.
///
/// ```
/// use lomber::preferans::{Contract, Deal, Play, TrickSolver};
///
/// let deal: Deal = "♠789X ♣8 ♦789 ♥89
///                   ♠KA ♣XJQ ♦A ♥XQKA
///                   ♠JQ ♣79 ♦XJQK ♥7J
///                   3".parse()?;
/// assert_eq!(TrickSolver::new().tricks(&Play::new(deal, Contract::Misere)), 1);
/// # Ok::<(), lomber::text::InputError>(())
/// ```
#[derive(Default)]
pub struct TrickSolver {
    // Each is made when it is first needed.
    contract: Option<ContractSearch>,
    misere: Option<MisereSearch>,
    many_layouts: bool,
}

impl TrickSolver {
    /// A solver that knows nothing yet.
    pub fn new() -> TrickSolver {
        TrickSolver::default()
    }

    /// A solver for many layouts of the `unseen` cards, whose misères share many endings.
    pub(super) fn for_layouts(unseen: Cards) -> TrickSolver {
        TrickSolver { many_layouts: unseen.len() >= 16, ..TrickSolver::default() }
    }

    /// The declarer's tricks at the end of the deal, with those that he has already taken.
    pub fn tricks(&mut self, play: &Play) -> u8 {
        if let Some(Deal { hands: [hand, left, right], leader }) = play.ending() {
            let (contract, spare, unseen) = (play.contract(), Cards::NONE, left | right);
            let start = Start { contract, hand, spare, unseen, leader, first: None };
            return play.taken(Player::Declarer) + self.count(&start, left, None);
        }
        play.choice(self.values(play).into_iter().map(|(_, tricks)| tricks))
    }

    /// Each legal card, with the declarer's tricks at the end of the deal if it is played.
    pub fn values(&mut self, play: &Play) -> Vec<(Card, u8)> {
        play.legal().iter().map(|card| (card, self.tricks(&play.after(card)))).collect()
    }

    /// The tricks searched so far: the same on every machine.
    pub fn nodes(&self) -> u64 {
        self.contract.as_ref().map_or(0, |search| search.nodes)
            + self.misere.as_ref().map_or(0, MisereSearch::nodes)
    }

    /// The declarer's tricks when left has `left`. A good `guess` saves time.
    pub(super) fn count(&mut self, start: &Start, left: Cards, guess: Option<u8>) -> u8 {
        let (position, first) = start.position(left);
        let guess = guess.unwrap_or_else(|| estimate(&position, start.contract));
        count_from(guess, |need| self.search(&position, start.contract, first, need).0)
    }

    /// Whether he takes at least `need` tricks when left has `left`, and the top cards of each suit
    /// that decided it. The answer is the same in every layout with the same suit lengths in which
    /// those cards lie as they do here.
    pub(super) fn takes(&mut self, start: &Start, left: Cards, need: u8) -> (bool, Cards) {
        let (position, first) = start.position(left);
        let (takes, ranks) = self.search(&position, start.contract, first, need);
        (takes, trumps_back(reopen_all(ranks, start.gaps()), start.contract))
    }

    fn search(
        &mut self,
        position: &Position,
        contract: Contract,
        first: Option<u32>,
        need: u8,
    ) -> (bool, u32) {
        if need == 0 || need > position.tricks {
            return (need == 0, 0);
        }
        if contract == Contract::Misere {
            let search = self.misere.get_or_insert_with(|| MisereSearch::new(self.many_layouts));
            let forced = match first {
                Some(card) => search.forced_by_leading(position, card, need),
                None => search.forced(position, need),
            };
            return (forced, !0);
        }
        let search = self.contract.get_or_insert_with(ContractSearch::new);
        search.trumps = if contract.trumps().is_some() { TOP_SUIT } else { 0 };
        let proof = match first {
            Some(card) => search.makes_by_leading(position, card, need),
            None => search.makes(position, need),
        };
        (proof.made, proof.ranks)
    }
}

/// All that is settled before the layout is known.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start {
    pub contract: Contract,
    pub hand: Cards,
    /// More cards that he may play in place of others of their suit, as [`position`] explains.
    pub spare: Cards,
    /// The defenders' cards taken together.
    pub unseen: Cards,
    pub leader: Player,
    /// The first card, if it is chosen already.
    pub first: Option<Card>,
}

impl Start {
    /// The position in which left has `left`, and the first card as it lies there.
    fn position(&self, left: Cards) -> (Position, Option<u32>) {
        let turned = |cards| trumps_on_top(cards, self.contract);
        let hands = [self.hand | self.spare, left, self.unseen - left].map(turned);
        let first = self.first.map(|card| close_up(turned(card.into()), self.gaps()));
        (Position::new(hands, turned(self.spare), self.leader), first)
    }

    fn gaps(&self) -> u32 {
        trumps_on_top(!(self.hand | self.spare | self.unseen), self.contract)
    }
}

/// Steps from `guess` until the declarer `takes` one count and not the next.
pub(super) fn count_from(guess: u8, mut takes: impl FnMut(u8) -> bool) -> u8 {
    if takes(guess) {
        (guess + 1..).take_while(|&need| takes(need)).last().unwrap_or(guess)
    } else {
        (0..guess).rfind(|&need| takes(need)).unwrap_or(0)
    }
}

/// A rough count to start from: none for a misère, else his honours and long trumps.
fn estimate(position: &Position, contract: Contract) -> u8 {
    let held =
        |below_ace: u32| (position.hand(Player::Declarer) & ACES >> below_ace).count_ones() as u8;
    let honours = (3 * held(0) + 2 * held(1) + held(2)) / 3;
    match contract {
        Contract::Misere => 0,
        Contract::NoTrumps => honours,
        Contract::Trumps(_) => honours + position.length(Player::Declarer, 3).saturating_sub(2),
    }
}
