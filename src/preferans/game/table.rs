//! What everyone at the table knows, and whose move it is.

use super::auction::Auction;
use super::outcome::{GIVEN_UP, talon_tricks};
use super::tricks::{DEALER, Tricks};
use super::whisting::Whists;
use super::{Defence, Hand, Move, Outcome, Phase, Players, Rules};
use crate::preferans::model::FULL_HAND;
use crate::preferans::natural::pairs;
use crate::preferans::{Bid, Card, Cards, Contract, Declaration};
use crate::text::{InputError, Message, message};

const MISERE: Declaration = Declaration::Contract(Contract::Misere);

/// A deal without its hidden cards: the calls, the talon if it is face up, and the tricks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) rules: Rules,
    phase: Phase,
    turn: Hand,
    pub(crate) auction: Auction,
    talon: [Option<Card>; 2],
    contract: Option<Declaration>,
    pub(crate) whists: Whists,
    /// The defender who plays both hands in open play.
    captain: Option<Hand>,
    pub(crate) tricks: Tricks,
}

impl Table {
    pub(crate) fn new(rules: Rules) -> Table {
        Table {
            rules,
            phase: Phase::Bid,
            turn: Hand::First,
            auction: Auction::default(),
            talon: [None; 2],
            contract: None,
            whists: Whists::default(),
            captain: None,
            tricks: Tricks::default(),
        }
    }

    /// What the deal is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What is to be decided next.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whose call or card comes next.
    pub fn turn(&self) -> Hand {
        self.turn
    }

    /// Who chooses the next move. In open play one defender chooses for both.
    pub fn chooser(&self) -> Hand {
        self.captain.filter(|_| self.declarer() != Some(self.turn)).unwrap_or(self.turn)
    }

    /// Who has won the auction.
    pub fn declarer(&self) -> Option<Hand> {
        self.auction.holder.filter(|_| self.phase != Phase::Bid)
    }

    /// The misère once it has won the auction, or the game once it is declared.
    pub fn contract(&self) -> Option<Declaration> {
        self.contract
    }

    /// The talon's cards that are face up, in their order.
    pub fn talon(&self) -> impl Iterator<Item = Card> + use<> {
        self.talon.into_iter().flatten()
    }

    /// The tricks that a seat has taken.
    pub fn taken(&self, seat: Hand) -> u8 {
        self.tricks.taken[seat as usize]
    }

    /// Whether the defenders' cards lie face up. A declarer on lead plays his first card before.
    pub fn is_shown(&self) -> bool {
        let leads_blind = self.declarer() == Some(Hand::First)
            && self.tricks.played[0].is_empty()
            && !self.rules.open_lead;
        self.captain.is_some() && !leads_blind
    }

    pub(crate) fn is_all_pass(&self) -> bool {
        self.phase != Phase::Bid && self.auction.holder.is_none()
    }

    pub(crate) fn is_misere(&self) -> bool {
        self.contract == Some(MISERE)
    }

    /// How many of the talon's cards should be face up by now.
    pub(crate) fn face_up(&self) -> usize {
        match self.auction.holder {
            _ if self.phase == Phase::Bid => 0,
            Some(_) => 2,
            None if self.rules.convention.all_pass_in_whists => 0,
            None => usize::from(self.tricks.finished + 1).min(2),
        }
    }

    /// The moves open to the seat on turn, who holds `held`.
    pub(crate) fn legal(&self, held: Cards) -> Vec<Move> {
        use Move::{Closed, GiveUp, Half, Misere, Open, Pass, Whist};
        match self.phase {
            Phase::Card => self.tricks.legal(held).iter().map(Move::Card).collect(),
            Phase::Discard => pairs(held).into_iter().map(Move::Discard).collect(),
            _ => [Pass, Whist, Half, Open, Closed]
                .into_iter()
                .chain(Bid::all().map(Move::Bid))
                .chain([Misere, GiveUp])
                .filter(|&call| self.allows(call))
                .collect(),
        }
    }

    /// Whether a call is legal.
    pub(crate) fn allows(&self, call: Move) -> bool {
        self.fault(call, Cards::NONE).is_none()
    }

    /// Refuses a move with the rule that it breaks.
    pub(crate) fn check(&self, made: Move, held: Cards) -> Result<(), InputError> {
        self.fault(made, held).map_or(Ok(()), |rule| Err(self.refusal(made, rule)))
    }

    pub(super) fn refusal(&self, made: Move, rule: Message) -> InputError {
        match self.phase {
            Phase::Over => InputError::new("deal-over", message!("game-over", made)),
            _ => InputError::new("illegal", message!("game-illegal", seat = self.turn, made, rule)),
        }
    }

    fn fault(&self, made: Move, held: Cards) -> Option<Message> {
        let whist = |call| self.whists.fault(call, self.contract?.bid()?, &self.rules);
        match (self.phase, made) {
            (Phase::Bid, Move::Pass) | (Phase::Open, Move::Open | Move::Closed) => None,
            (Phase::Bid, Move::Bid(_) | Move::Misere) => {
                self.auction.fault(self.turn, made, &self.rules)
            }
            (Phase::Discard, Move::Discard(cards)) => match (cards - held).iter().next() {
                Some(card) => Some(message!("rule-not-held", card)),
                None => (cards.len() != 2).then(|| message!("discard-size", count = cards.len())),
            },
            (Phase::Contract, Move::Bid(bid)) => {
                let least = self.winning_bid()?;
                (bid < least).then(|| message!("rule-below-bid", least))
            }
            (Phase::Contract, Move::GiveUp) => {
                (!self.rules.without_three).then(|| message!("rule-no-giving-up"))
            }
            (Phase::Whist, Move::Pass) => whist(Defence::Pass),
            (Phase::Whist, Move::Half) => whist(Defence::Half),
            (Phase::Whist, Move::Whist) => whist(Defence::Whist),
            (Phase::Card, Move::Card(card)) => match self.tricks.legal(held) {
                legal if legal.contains(card) => None,
                _ if !held.contains(card) => Some(message!("rule-not-held", card)),
                legal if self.tricks.led().is_some_and(|led| legal == held.in_suit(led)) => {
                    Some(message!("rule-follow", legal))
                }
                legal => Some(message!("rule-trump", legal)),
            },
            (phase, _) => Some(message!("rule-phase", phase)),
        }
    }

    /// The highest bid, unless it is a misère.
    pub(crate) fn winning_bid(&self) -> Option<Bid> {
        match self.auction.top()? {
            Move::Bid(bid) => Some(bid),
            _ => None,
        }
    }

    /// Makes a legal move, and turns up as much of `talon` as is then due.
    pub(crate) fn apply(&mut self, made: Move, talon: &[Card]) {
        match (self.phase, made) {
            (_, Move::Card(card)) => self.play(card),
            (Phase::Bid, _) => self.bid(made),
            (_, Move::Discard(_)) if self.is_misere() => self.start_play(Some(self.turn.next())),
            (_, Move::Discard(_)) => self.phase = Phase::Contract,
            (_, Move::Bid(bid)) => self.declare(bid),
            (_, Move::Pass) => self.whist(Defence::Pass),
            (_, Move::Half) => self.whist(Defence::Half),
            (_, Move::Whist) => self.whist(Defence::Whist),
            (_, Move::Open) => self.start_play(Some(self.turn)),
            (_, Move::Closed) => self.start_play(None),
            (_, Move::GiveUp | Move::Misere) => self.phase = Phase::Over,
        }
        if self.talon[1].is_none() {
            let face_up = self.face_up();
            self.talon = [0, 1].map(|at| talon.get(at).copied().filter(|_| at < face_up));
            if self.is_all_pass() {
                self.tricks.talon_lead = self.talon().nth(self.tricks.finished.into());
            }
        }
    }

    fn bid(&mut self, call: Move) {
        match (self.auction.call(self.turn, call), self.auction.holder) {
            (Some(next), _) => self.turn = next,
            (None, None) => self.start_play(None),
            (None, Some(declarer)) => {
                (self.phase, self.turn) = (Phase::Discard, declarer);
                self.contract = self.winning_bid().is_none().then_some(MISERE);
            }
        }
    }

    fn declare(&mut self, bid: Bid) {
        self.contract = Some(Declaration::Bid(bid));
        self.tricks.trumps = bid.strain().trumps();
        (self.phase, self.turn) = (Phase::Whist, self.turn.next());
        if self.rules.checks(bid) {
            self.start_play(Some(self.turn));
        }
    }

    fn whist(&mut self, call: Defence) {
        let (Some(declarer), Some(Declaration::Bid(bid))) = (self.declarer(), self.contract) else {
            unreachable!("only a declared game is whisted")
        };
        let (left, right) = (declarer.next(), declarer.next().next());
        if self.whists.call(call, bid, &self.rules) {
            self.turn = if self.turn == left { right } else { left };
            return;
        }
        match self.whists.calls.map(|call| call == Some(Defence::Whist)) {
            [true, true] => self.start_play(None),
            [true, false] => (self.phase, self.turn) = (Phase::Open, left),
            [false, true] => (self.phase, self.turn) = (Phase::Open, right),
            [false, false] => self.phase = Phase::Over,
        }
    }

    fn start_play(&mut self, captain: Option<Hand>) {
        (self.phase, self.turn, self.captain) = (Phase::Card, Hand::First, captain);
    }

    fn play(&mut self, card: Card) {
        // The talon's tricks give nobody the lead.
        let is_talons = self.tricks.talon_lead.is_some();
        self.turn = match self.tricks.play(self.turn, card, self.rules.dealer_plays()) {
            None => self.turn.next(),
            Some(_) if is_talons => Hand::First,
            Some(winner) => winner,
        };
        if usize::from(self.tricks.finished) == FULL_HAND {
            self.phase = Phase::Over;
        }
    }

    /// How the deal stands with the tricks taken so far. Seats keep their places in it.
    pub(crate) fn outcome(&self) -> Outcome {
        let mut outcome = Outcome {
            tricks: self.tricks.taken,
            dealer: (self.rules.players == Players::Four).then_some(DEALER),
            ..Outcome::default()
        };
        let Some(declarer) = self.declarer() else { return outcome };
        let at = declarer as usize;
        if let (None, Some(bid)) = (self.contract, self.winning_bid()) {
            outcome.tricks[at] = bid.level() - GIVEN_UP;
            return Outcome { contract: Some((at, Declaration::Bid(bid))), ..outcome };
        }
        [outcome.calls[(at + 1) % 3], outcome.calls[(at + 2) % 3]] = self.whists.calls;
        outcome.talon_tricks = talon_tricks(self.talon().collect());
        Outcome { contract: self.contract.map(|contract| (at, contract)), ..outcome }
    }
}
