//! What one seat knows.

use super::{ASIDE, Hand, Move, Phase, Places, Rules, State, Table, Unseen};
use crate::preferans::model::FULL_HAND;
use crate::preferans::{Card, Cards};
use crate::text::{InputError, Message, message};

/// All that one seat knows of a deal, and nothing more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) seat: Hand,
    /// His hand and those that lie open, as dealt.
    pub(crate) dealt: [Option<Cards>; 3],
    /// Empty unless it is his own.
    pub(crate) discard: Cards,
    pub(super) table: Table,
    pub(super) moves: Vec<Move>,
}

/// A view as it is told, before it is checked.
pub(crate) struct Seen {
    pub seat: Hand,
    pub hand: Cards,
    pub bids: Vec<Move>,
    pub talon: Vec<Card>,
    pub discard: Option<Cards>,
    pub contract: Option<Move>,
    pub whists: Vec<Move>,
    pub open: Option<bool>,
    pub shown: Vec<(Hand, Cards)>,
    pub played: Vec<Card>,
}

/// The field of a [`Seen`] that cannot be true, and why.
type Fault = (&'static str, InputError);

fn require(holds: bool, field: &'static str, why: impl FnOnce() -> Message) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err((field, InputError::new("impossible", why()))) }
}

impl View {
    /// Whose view it is.
    pub fn seat(&self) -> Hand {
        self.seat
    }

    /// What everyone knows.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Every move so far. Another's discard has no cards.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The cards that a seat holds now, if he can see them.
    pub fn held(&self, seat: Hand) -> Option<Cards> {
        let talon = self.table.talon().filter(|_| self.table.declarer() == Some(seat));
        let cards = self.dealt[seat as usize]? | Cards::from_iter(talon);
        Some(cards - self.discard - self.table.tricks.played[seat as usize])
    }

    /// His moves; none unless the choice is his.
    pub fn legal(&self) -> Vec<Move> {
        let held = self.held(self.table.turn()).filter(|_| self.table.chooser() == self.seat);
        held.map_or(Vec::new(), |held| self.table.legal(held))
    }

    /// Where the other cards may lie.
    pub(crate) fn unseen(&self) -> Unseen {
        let (table, tricks) = (&self.table, &self.table.tricks);
        let talon = Cards::from_iter(table.talon());
        let mut unseen = Unseen { cards: !self.discard, room: [0; 4], allowed: [Cards::PACK; 4] };
        for seat in Hand::ALL {
            let (at, held) = (seat as usize, self.held(seat));
            let declares = table.declarer() == Some(seat);
            unseen.cards = unseen.cards - held.unwrap_or_default() - tricks.played[at];
            unseen.allowed[at] = !tricks.lacks[at] - if declares { Cards::NONE } else { talon };
            if held.is_none() {
                let extra = if declares && table.phase() == Phase::Discard { 2 } else { 0 };
                unseen.room[at] = FULL_HAND + extra - tricks.played[at].len();
            }
        }
        if table.is_all_pass() {
            unseen.cards = unseen.cards - talon;
        }
        unseen.room[ASIDE] = unseen.cards.len().saturating_sub(unseen.room.iter().sum());
        unseen
    }

    /// The deal before its first call if the unseen cards lie in `places`, and its moves.
    pub(crate) fn supposing(&self, places: Places) -> (State, impl Iterator<Item = Move>) {
        let face_up = Cards::from_iter(self.table.talon());
        let hands = Hand::ALL.map(|seat| {
            let (at, declares) = (seat as usize, self.table.declarer() == Some(seat));
            let aside = if declares { places[ASIDE] } else { Cards::NONE };
            self.dealt[at].unwrap_or((places[at] | self.table.tricks.played[at] | aside) - face_up)
        });
        let mut talon = self.table.talon().chain(places[ASIDE].iter());
        let talon = [(); 2].map(|()| talon.next().expect("two cards are in no hand"));
        let discard = Move::Discard(self.discard | places[ASIDE]);
        let known = move |&made| if let Move::Discard(_) = made { discard } else { made };
        (State::new(self.table.rules, hands, talon), self.moves.iter().map(known))
    }

    /// Checks that it could have happened.
    pub(crate) fn read(rules: Rules, seen: &Seen) -> Result<View, Fault> {
        let (seat, discard, table) = (seen.seat, Cards::NONE, Table::new(rules));
        let mut view = View { seat, dealt: [None; 3], discard, table, moves: Vec::new() };
        view.read_hands(seen)?;
        view.read_moves("bids", Phase::Bid, seen.bids.iter().copied(), seen)?;
        let is_auction_won = view.table.phase() == Phase::Discard;
        if is_auction_won {
            view.check_talon(seen)?;
        }
        if is_auction_won && view.table.turn() != seat {
            require(seen.discard.is_none(), "discard", || message!("view-discard-unseen"))?;
            view.apply(Move::Discard(Cards::NONE), seen);
        }
        view.read_moves("discard", Phase::Discard, seen.discard.map(Move::Discard), seen)?;
        let contract = seen.contract.filter(|&it| it != Move::Misere || !view.table.is_misere());
        view.read_moves("contract", Phase::Contract, contract, seen)?;
        view.read_moves("whists", Phase::Whist, seen.whists.iter().copied(), seen)?;
        let manner = seen.open.map(|open| if open { Move::Open } else { Move::Closed });
        view.read_moves("open", Phase::Open, manner, seen)?;
        view.read_moves("played", Phase::Card, seen.played.iter().copied().map(Move::Card), seen)?;
        view.check_talon(seen)?;
        view.check_shown()?;
        require(view.unseen().is_possible(), "played", || message!("view-no-layout"))?;
        Ok(view)
    }

    fn read_hands(&mut self, seen: &Seen) -> Result<(), Fault> {
        let shown = seen.shown.iter().map(|&(seat, cards)| ("shown", Some(seat), cards));
        let talon = ("talon", None, seen.talon.iter().copied().collect());
        let mut all = Cards::NONE;
        for (field, seat, cards) in
            [("hand", Some(seen.seat), seen.hand), talon].into_iter().chain(shown)
        {
            let (twice, count) = (all & cards, cards.len());
            require(twice.is_empty(), field, || message!("view-dealt-twice", cards = twice))?;
            all = all | cards;
            let Some(seat) = seat else { continue };
            require(count == FULL_HAND, field, || message!("game-ten", count))?;
            let is_new = self.dealt[seat as usize].replace(cards).is_none();
            require(is_new, field, || message!("view-hand-twice", seat))?;
        }
        Ok(())
    }

    fn read_moves(
        &mut self,
        field: &'static str,
        phase: Phase,
        moves: impl IntoIterator<Item = Move>,
        seen: &Seen,
    ) -> Result<(), Fault> {
        for made in moves {
            let (now, turn) = (self.table.phase(), self.table.turn());
            if now != phase {
                return Err((field, self.table.refusal(made, message!("rule-phase", phase = now))));
            }
            if self.table.talon().count() < self.table.face_up() {
                self.check_talon(seen)?;
            }
            // Of a hidden hand only this is known: it may have had the card.
            let held = self.held(turn).unwrap_or_else(|| {
                let (Move::Card(card), unseen) = (made, self.unseen()) else { return Cards::NONE };
                // The talon's second card may still be face down.
                let talon = seen.talon.iter().copied().filter(|_| self.table.is_all_pass());
                unseen.cards
                    & unseen.allowed[turn as usize]
                    & Cards::from(card)
                    & !Cards::from_iter(talon)
            });
            self.table.check(made, held).map_err(|error| (field, error))?;
            self.apply(made, seen);
        }
        Ok(())
    }

    fn apply(&mut self, made: Move, seen: &Seen) {
        if let Move::Discard(cards) = made {
            self.discard = cards;
        }
        self.table.apply(made, &seen.talon);
        self.moves.push(made);
    }

    fn check_talon(&self, seen: &Seen) -> Result<(), Fault> {
        let (due, count) = (self.table.face_up(), seen.talon.len());
        require(due == count, "talon", || message!("view-talon", due, count))
    }

    fn check_shown(&self) -> Result<(), Fault> {
        Hand::ALL.into_iter().filter(|&seat| seat != self.seat).try_for_each(|seat| {
            let is_given = self.dealt[seat as usize].is_some();
            if self.table.is_shown() && self.table.declarer() != Some(seat) {
                require(is_given, "shown", || message!("view-shown-missing", seat))
            } else {
                require(!is_given, "shown", || message!("view-not-shown", seat))
            }
        })
    }
}
