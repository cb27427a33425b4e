//! The calls and discards worth a thought, and the facts that they are scored by.

use arrayvec::ArrayVec;

use super::{Decision, Moves};
use crate::preferans::engine::network::Facts;
use crate::preferans::game::{Defence, Hand, Move, Phase, Players};
use crate::preferans::{Bid, Card, Cards, Contract, Rank, Suit, natural};

/// The talon mends two cards of a misère at best.
const MOST_EXPOSED: usize = 4;

type Part = (usize, usize);

impl Decision<'_> {
    /// A pass, the cheapest bid, and a misère that is not hopeless. A jump only raises his contract.
    pub(super) fn bids(&self) -> Moves {
        let (auction, seat) = (&self.table.auction, self.table.turn());
        let bid = auction.cheapest(seat, &self.table.rules).map(Move::Bid);
        let misere = auction.may_bid_misere(seat) && exposed(self.held) <= MOST_EXPOSED;
        [Some(Move::Pass), bid, misere.then_some(Move::Misere)].into_iter().flatten().collect()
    }

    /// The lowest cards of one suit or two; the highest in a misère.
    pub(super) fn discards(&self) -> Moves {
        let end = |cards: Cards| match self.table.is_misere() {
            true => cards.iter().last(),
            false => cards.iter().next(),
        };
        let mut moves = Moves::new();
        for (at, suit) in Suit::ALL.into_iter().enumerate() {
            let Some(first) = end(self.held.in_suit(suit)) else { continue };
            let seconds =
                Suit::ALL[at..].iter().filter_map(|&it| end(self.held.in_suit(it) - first));
            moves.extend(seconds.map(|second| Move::Discard(Cards::from(first) | second)));
        }
        moves
    }

    /// Every level in no trumps and in the suits that are longest, or one card shorter.
    pub(super) fn contracts(&self) -> Moves {
        let length = |suit| self.held.in_suit(suit).len();
        let least = (length(by_length(self.held)[0]) - 1).max(3);
        let fits = |bid: &Bid| bid.strain().trumps().is_none_or(|suit| length(suit) >= least);
        let bids = Bid::all().filter(|&bid| Some(bid) >= self.table.winning_bid()).filter(fits);
        let giving_up = self.table.rules.without_three.then_some(Move::GiveUp);
        bids.map(Move::Bid).chain(giving_up).collect()
    }

    pub(super) fn whists(&self) -> Moves {
        match self.table.phase() {
            Phase::Open => Moves::from_iter([Move::Open, Move::Closed]),
            _ => [Move::Pass, Move::Half, Move::Whist]
                .into_iter()
                .filter(|&call| self.table.allows(call))
                .collect(),
        }
    }

    /// Whether a seat has not spoken, has only passed, has bid and passed, or is still in.
    fn standing(&self, seat: Hand) -> Part {
        let auction = &self.table.auction;
        let standing = match (auction.bids[seat as usize], auction.passed[seat as usize]) {
            (None, passed) => usize::from(passed),
            (Some(_), passed) => 3 - usize::from(passed),
        };
        (standing, 4)
    }

    fn convention(&self) -> Part {
        let convention = &self.table.rules.convention;
        (
            usize::from(convention.pool_weight > 1)
                + 2 * usize::from(convention.all_pass_in_whists),
            3,
        )
    }

    pub(super) fn table_facts(&self, facts: &mut Facts) {
        let (seat, rules) = (self.table.turn(), &self.table.rules);
        let (left, right) = (seat.next(), seat.next().next());
        facts.add([(seat as usize, 3), self.standing(left), self.standing(right)]);
        facts.add([self.convention(), ((rules.players == Players::Four).into(), 2)]);
        facts.add([(rules.stalingrad.into(), 2), (self.table.is_misere().into(), 2)]);
    }

    pub(super) fn auction_facts(&self, facts: &mut Facts) {
        self.table_facts(facts);
        let top =
            self.table.auction.top().map(|_| self.table.winning_bid().map_or(usize::MAX, place));
        let is_open = top.is_none();
        let price = if is_open { self.table.rules.all_pass[0].into() } else { 0 };
        facts.add([self.convention(), (price, 5)]);
        facts.add([(top.map_or(0, |top| top.min(12) + 1), 14), self.standing(self.table.turn())]);
        let suits = by_length(self.held);
        facts.add_each([0, 1, 2, 3].map(|at| [(at, 2), top_cards(self.held, suits[at])]));
        facts.add_each(suits.map(|suit| [low_cards(self.held, suit)]));
        facts.add([honours(self.held), (self.held.in_suit(suits[0]).len() - 3, 4)]);
        facts.add([(exposed(self.held), 6), danger(self.held)]);
    }

    pub(super) fn bid_facts(&self, facts: &mut Facts, call: Move) -> usize {
        let Move::Bid(bid) = call else { return usize::from(call == Move::Misere) };
        facts.add([(place(bid), 16)]);
        strain_facts(facts, self.held, bid);
        2
    }

    pub(super) fn discard_facts(&self, facts: &mut Facts, discard: Cards) -> usize {
        let (kept, bid) = (self.held - discard, self.table.winning_bid());
        let suits = by_length(kept);
        let role = |at: usize| (if bid.is_some() { at.min(1) } else { 2 }, 3);
        let length = |cards: Cards, at: usize| cards.in_suit(suits[at]).len();
        let each = [0, 1, 2, 3];
        facts.add_each(each.map(|at| [role(at), top_cards(kept, suits[at])]));
        facts.add_each(each.map(|at| [role(at), (length(kept, at), 7), (length(discard, at), 3)]));
        let misere = (usize::from(bid.is_none()), 2);
        facts.add_each(
            suits.map(|suit| [if bid.is_some() { (0, LOW_CARDS) } else { low_cards(kept, suit) }]),
        );
        facts.add([misere, (exposed(kept), 4), danger(kept)]);
        if let Some(bid) = bid {
            facts.add([honours(kept), (length(kept, 0) - 3, 4)]);
            strain_facts(facts, kept, bid);
        }
        misere.0
    }

    pub(super) fn contract_facts(&self, facts: &mut Facts, contract: Move) -> usize {
        let Move::Bid(bid) = contract else {
            return 5;
        };
        let (hand, level) = (self.held, place(bid) / 5);
        let length = |cards: Cards, suit| cards.in_suit(suit).len();
        let trumps = bid.strain().trumps().map_or(0, |suit| length(hand, suit) - 2);
        facts.add_each(Suit::ALL.map(|suit| [role(bid, suit), top_cards(hand, suit)]));
        facts.add_each(Suit::ALL.map(|suit| {
            let ten = usize::from(hand.contains(Card::new(Rank::Ten, suit)));
            [role(bid, suit), (length(hand, suit), 7), (length(self.discard, suit), 3), (ten, 2)]
        }));
        facts.add([honours(hand), (trumps, 5)]);
        facts.add([(level, 5), (trumps, 5), (self.table.turn() as usize, 3)]);
        facts
            .add([(level, 5), (usize::from(bid == Bid::LOWEST && self.table.rules.stalingrad), 2)]);
        level
    }

    pub(super) fn defence_facts(&self, facts: &mut Facts) {
        let (table, seat) = (self.table, self.table.turn());
        let (Some(declarer), Some(bid)) =
            (table.declarer(), table.contract().and_then(|it| it.bid()))
        else {
            unreachable!("only a declared game is whisted")
        };
        let (level, side) = ((place(bid) / 5, 5), (seat.after(declarer) - 1, 2));
        let partner = if side.0 == 0 { seat.next() } else { declarer.next() };
        let said = match table.whists.calls[1 - side.0] {
            None => 0,
            Some(Defence::Pass) => 1,
            Some(Defence::Half) => 2,
            Some(Defence::Whist) => 3,
        };
        let least = table.winning_bid().map_or(0, place);
        facts.add([level, side, (said, 4)]);
        facts.add([level, self.convention()]);
        facts.add([side, (seat as usize, 3), (bid.strain().trumps().is_some().into(), 2)]);
        facts.add([level, (least, 11)]);
        facts.add([level, self.standing(partner)]);
        facts.add([level, honours(self.held)]);
        facts.add_each(Suit::ALL.map(|suit| [side, role(bid, suit), top_cards(self.held, suit)]));
        let talon: ArrayVec<Card, 2> = table.talon().collect();
        facts.add_each([talon[0], talon[1]].map(|card| {
            let rank = (Rank::Ace as usize - card.rank() as usize, 4);
            [role(bid, card.suit()), rank, (self.held.in_suit(card.suit()).len(), 5)]
        }));
    }

    pub(super) fn whist_head(&self, call: Move) -> usize {
        let level = self.table.contract().and_then(|it| it.bid()).map_or(0, place) / 5;
        match call {
            Move::Whist => level,
            Move::Half => 5 + level.min(1),
            Move::Open => 7,
            Move::Closed => 8,
            _ => 9,
        }
    }
}

/// The level at which each of his two longest suits could be declared after `bid`.
fn strain_facts(facts: &mut Facts, hand: Cards, bid: Bid) {
    let suits = by_length(hand);
    let level = |at: usize| {
        let is_lower = Bid::new(bid.level(), Contract::Trumps(suits[at])) < Some(bid);
        (place(bid) / 5 + usize::from(is_lower), 4)
    };
    let length = |at: usize| (hand.in_suit(suits[at]).len(), 7);
    facts.add_each([0, 1].map(|at| [(at, 2), level(at), length(at)]));
    facts.add([level(0), honours(hand)]);
}

/// From 0 for 6♠ to 24.
fn place(bid: Bid) -> usize {
    let strain = bid.strain().trumps().map_or(4, |suit| suit as usize);
    usize::from(bid.level() - Bid::LOWEST.level()) * 5 + strain
}

/// Trumps, a side suit, or a suit in no trumps.
fn role(contract: Bid, suit: Suit) -> Part {
    (contract.strain().trumps().map_or(2, |trumps| usize::from(trumps != suit)), 3)
}

/// The suits from the longest; of equal ones the stronger first.
pub fn by_length(hand: Cards) -> [Suit; 4] {
    let mut suits = Suit::ALL;
    suits.sort_by_key(|&suit| std::cmp::Reverse((hand.in_suit(suit).len(), ranks(hand, suit))));
    suits
}

/// A bit for each rank, from the seven.
fn ranks(hand: Cards, suit: Suit) -> usize {
    (hand.0 >> (8 * suit as u32) & 0xff) as usize
}

/// A suit's length, and which of A K Q J it has.
fn top_cards(hand: Cards, suit: Suit) -> Part {
    (hand.in_suit(suit).len().min(6) * 16 + ranks(hand, suit) / 16, 7 * 16)
}

const LOW_CARDS: usize = 7 * 32;

/// A suit's length, and which of 7 8 9 10 J it has.
fn low_cards(hand: Cards, suit: Suit) -> Part {
    (hand.in_suit(suit).len().min(6) * 32 + ranks(hand, suit) % 32, LOW_CARDS)
}

/// Three points for an ace, two for a king and one for a queen.
pub fn honours(hand: Cards) -> Part {
    (hand.iter().map(|card| (card.rank() as usize).saturating_sub(Rank::Jack as usize)).sum(), 19)
}

/// The cards that could be made to take a trick in a misère: more of theirs than of his are lower.
pub fn exposed(hand: Cards) -> usize {
    hand.iter().filter(|&card| natural::exposure(hand, !hand, card) > 0).count()
}

/// By how much they are exposed.
fn danger(hand: Cards) -> Part {
    ((natural::danger(hand, !hand) as usize).div_ceil(2), 8)
}
