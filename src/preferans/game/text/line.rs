//! One deal of a sheet: `Петя 7♥ 6, Вася вист 3, Оля вист 1`.

use super::words::{Word, take, take_call};
use crate::preferans::game::outcome::{GIVEN_UP, MOST_TALON_TRICKS};
use crate::preferans::game::whisting::Whists;
use crate::preferans::game::{Defence, Move, Outcome, Rules};
use crate::preferans::model::FULL_HAND;
use crate::preferans::notation::is_dash;
use crate::preferans::{Bid, Contract, Declaration};
use crate::text::{InputError, Message, Span, message, quoted};

const TRICKS: u8 = FULL_HAND as u8;
const ALL_PASS: &[&str] = &["all pass", "allpass", "распасы", "распас", "распасовка"];
const DOWN: &[&str] = &["down", "без"];
const COUNTS: [&[&str]; 4] =
    [&["one", "одной"], &["two", "двух"], &["three", "трех"], &["four", "четырех"]];
/// Words that may stand round a count of tricks.
const FILLERS: &[&str] =
    &["took", "trick", "tricks", "взял", "взяла", "взятка", "взятку", "взятки", "взяток"];

pub(super) struct PlayerName {
    pub text: String,
    pub keys: Vec<String>,
}

/// What a line says of one player.
#[derive(Clone, Copy)]
struct Clause<'a> {
    player: usize,
    call: Option<Move>,
    tricks: Option<u8>,
    span: Span<'a>,
}

struct DealLine<'a, 'w> {
    span: Span<'a>,
    rest: &'w [Word<'a>],
    names: &'w [PlayerName],
    rules: &'w Rules,
}

pub(super) fn read_deal<'a>(
    span: Span<'a>,
    words: &[Word<'a>],
    names: &[PlayerName],
    rules: &Rules,
) -> Result<Outcome, InputError> {
    let mut line = DealLine { span, rest: words, names, rules };
    if named(words, names).is_none() && words.first().is_some_and(|it| it.number().is_some()) {
        // The deal's own number.
        line.rest = &words[1..];
    }
    let is_all_pass = !line.starts_clause() && take(&mut line.rest, ALL_PASS);
    if is_all_pass { line.all_pass() } else { line.contract() }
}

/// The player whose name `words` start with, and the words after it. Of several it is the longest,
/// but in `Ann 2, Ann 2 5` a name does not end a clause if a shorter one need not.
fn named<'a, 'w>(words: &'w [Word<'a>], names: &[PlayerName]) -> Option<(usize, &'w [Word<'a>])> {
    let starts = |name: &PlayerName| {
        name.keys.iter().eq(words.iter().take(name.keys.len()).map(|word| &word.key))
    };
    let names = names.iter().enumerate().filter(|(_, name)| starts(name));
    let lengths = names.map(|(player, name)| (player, name.keys.len()));
    let (player, length) =
        lengths.max_by_key(|&(_, length)| (goes_on(&words[length..]), length))?;
    Some((player, &words[length..]))
}

/// Whether `rest` is more of the same clause.
fn goes_on(rest: &[Word<'_>]) -> bool {
    rest.first().is_some_and(|word| !word.follows_comma())
}

/// Whether a name and a call come next. A name may be a number, or one of our words.
pub(super) fn starts_clause(words: &[Word<'_>], names: &[PlayerName]) -> bool {
    named(words, names).is_some_and(|(_, mut rest)| take_call(&mut rest).is_some())
}

impl<'a> DealLine<'a, '_> {
    fn error(&self, cause: Message) -> InputError {
        self.span.error("sheet", cause)
    }

    fn name(&self, player: usize) -> String {
        quoted(&self.names[player].text)
    }

    fn unexpected(&self, code: &'static str, expected: Message) -> InputError {
        match self.rest.first() {
            Some(word) => word.span.unexpected(code, expected),
            None => self.span.tail().error(code, message!("sheet-line-ends", expected)),
        }
    }

    fn starts_clause(&self) -> bool {
        starts_clause(self.rest, self.names)
    }

    /// Moves past a name that is not in `clauses` yet.
    fn player(&mut self, clauses: &[Clause<'a>]) -> Result<Clause<'a>, InputError> {
        let Some((player, rest)) = named(self.rest, self.names) else {
            let names = Vec::from_iter((0..self.names.len()).map(|player| self.name(player)));
            return Err(self.unexpected("name", message!("sheet-a-name", names = names.join(", "))));
        };
        let span = std::mem::replace(&mut self.rest, rest)[0].span;
        if clauses.iter().any(|clause| clause.player == player) {
            return Err(span.error("name", message!("sheet-name-twice", name = self.name(player))));
        }
        Ok(Clause { player, call: None, tricks: None, span })
    }

    /// Moves past a count of tricks, if there is one.
    fn tricks(&mut self) -> Result<Option<u8>, InputError> {
        self.skip_filler();
        let word = self.rest.first().filter(|word| word.number().is_some());
        let ends_clause = || goes_on(self.rest) && !goes_on(&self.rest[1..]);
        let Some(word) = word.filter(|_| ends_clause() || !self.starts_clause()) else {
            return Ok(None);
        };
        let tricks = word.span.number(message!("sheet-tricks"), 0..=TRICKS.into())?;
        self.rest = &self.rest[1..];
        self.skip_filler();
        Ok(Some(tricks as u8))
    }

    fn skip_filler(&mut self) {
        if goes_on(self.rest) || named(self.rest, self.names).is_none() {
            take(&mut self.rest, FILLERS);
        }
    }

    /// The declarer's tricks, which may be told as `без одной`.
    fn declarers_tricks(&mut self, bid: Bid) -> Result<Option<u8>, InputError> {
        if self.starts_clause() || !take(&mut self.rest, DOWN) {
            let dashed = |word: &&Word<'_>| word.span.before().trim_end().ends_with(is_dash);
            return match (self.rest.first().filter(dashed), self.tricks()?) {
                (Some(word), Some(1..=GIVEN_UP)) => {
                    Err(word.span.error("sheet", message!("sheet-minus")))
                }
                (_, tricks) => Ok(tricks),
            };
        }
        let spelt = (1..).zip(COUNTS).find(|(_, forms)| take(&mut self.rest, forms));
        let down = if spelt.is_some() { spelt.map(|(count, _)| count) } else { self.tricks()? };
        match down.and_then(|down| bid.level().checked_sub(down)) {
            None => Err(self.unexpected("number", message!("sheet-tricks-short"))),
            tricks => Ok(tricks),
        }
    }

    /// Fills in the one count that is missing, and checks that there are ten tricks.
    fn ten_tricks(&self, counts: &mut [Option<u8>]) -> Result<(), InputError> {
        let sum: u8 = counts.iter().flatten().sum();
        let mut missing = Vec::from_iter(counts.iter_mut().filter(|count| count.is_none()));
        match (missing.len(), TRICKS.checked_sub(sum)) {
            (1, Some(rest)) | (_, Some(rest @ 0)) => {
                missing.iter_mut().for_each(|it| **it = Some(rest))
            }
            (0, _) | (_, None) => return Err(self.error(message!("sheet-not-ten", sum))),
            _ => {}
        }
        Ok(())
    }

    fn all_pass(&mut self) -> Result<Outcome, InputError> {
        let (players, mut clauses) = (self.names.len(), Vec::new());
        let mut counts = vec![None; players];
        // Names may be numbers too.
        let is_named = self.rest.len() > 4 && named(self.rest, self.names).is_some();
        if !is_named && self.rest.iter().all(|word| word.number().is_some()) {
            // Three numbers for four players would not say whose is left out.
            let count = self.rest.len();
            if count != players && (count, players) != (2, 3) {
                return Err(self.error(message!("sheet-all-pass-counts", players, count)));
            }
            for count in &mut counts {
                *count = self.tricks()?;
            }
        }
        while !self.rest.is_empty() {
            let clause = self.player(&clauses)?;
            counts[clause.player] = self.tricks()?;
            clauses.push(clause);
        }
        self.ten_tricks(&mut counts)?;
        let mut outcome = Outcome::default();
        for (player, count) in counts.into_iter().enumerate() {
            outcome.tricks[player] = count.ok_or_else(|| self.uncounted(player))?;
        }
        if players == 4 {
            let most = self.rules.dealers_tricks();
            let is_unnamed =
                |player| clauses.len() == 4 || clauses.iter().all(|it| it.player != player);
            let dealers = (0..players).filter(|&at| is_unnamed(at) && outcome.tricks[at] <= most);
            outcome.dealer = match Vec::from_iter(dealers)[..] {
                [] => return Err(self.error(message!("sheet-dealers-tricks", most))),
                [_, _, ..] if most == 0 => return Err(self.error(message!("sheet-which-dealer"))),
                [dealer, ..] => Some(dealer),
            };
        }
        Ok(outcome)
    }

    fn uncounted(&self, player: usize) -> InputError {
        self.error(message!("sheet-no-count", name = self.name(player)))
    }

    fn contract(&mut self) -> Result<Outcome, InputError> {
        let (mut clauses, mut outcome) = (Vec::new(), Outcome::default());
        while !self.rest.is_empty() {
            if !self.starts_clause() && take(&mut self.rest, &["talon", "прикуп"]) {
                let is_due = self.rules.talon_premium;
                let tricks = self.tricks()?.filter(|&it| it <= MOST_TALON_TRICKS && is_due);
                outcome.talon_tricks = tricks.ok_or_else(|| self.error(message!("sheet-talon")))?;
                continue;
            }
            let clause = self.player(&clauses)?;
            let before = self.rest;
            let call = take_call(&mut self.rest);
            if call == Some(Move::Half) && !self.starts_clause() {
                take(&mut self.rest, &["whist"]);
            }
            let tricks = match call {
                Some(Move::Bid(bid)) => self.declarers_tricks(bid)?,
                Some(Move::Misere | Move::Pass | Move::Whist | Move::Half) => self.tricks()?,
                _ => {
                    self.rest = before;
                    return Err(self.unexpected("call", message!("game-a-call")));
                }
            };
            clauses.push(Clause { call, tricks, ..clause });
        }
        let declared = |clause: &Clause<'a>| match clause.call? {
            Move::Bid(bid) => Some((*clause, Declaration::Bid(bid))),
            Move::Misere => Some((*clause, Declaration::Contract(Contract::Misere))),
            _ => None,
        };
        let [(declarer, contract)] = Vec::from_iter(clauses.iter().filter_map(declared))[..] else {
            return Err(self.error(message!("sheet-one-contract")));
        };
        outcome.contract = Some((declarer.player, contract));
        let players = self.names.len();
        clauses.sort_by_key(|clause| (clause.player + players - declarer.player) % players);
        let exit = self.rules.exit[0];
        match (contract.bid(), &clauses[1..]) {
            (Some(bid), _) if bid.level() < exit => {
                return Err(declarer.span.error("sheet", message!("sheet-below-exit", exit)));
            }
            (Some(bid), [])
                if self.rules.without_three && declarer.tricks == Some(bid.level() - GIVEN_UP) => {}
            (Some(bid), &[first, second]) if !self.rules.checks(bid) => {
                return self.whisted(bid, [declarer, first, second], outcome);
            }
            (Some(bid), _) if !self.rules.checks(bid) => {
                return Err(self.error(message!("sheet-two-calls")));
            }
            (_, [defender, ..]) => {
                return Err(defender.span.error("sheet", message!("sheet-not-whisted")));
            }
            (_, []) => {}
        }
        outcome.tricks[declarer.player] =
            declarer.tricks.ok_or_else(|| self.uncounted(declarer.player))?;
        Ok(outcome)
    }

    /// A game with the clauses of its declarer and of the defenders from his left.
    fn whisted(
        &self,
        bid: Bid,
        clauses: [Clause<'a>; 3],
        mut outcome: Outcome,
    ) -> Result<Outcome, InputError> {
        let [declarer, first, second] = clauses;
        let said = [first, second].map(|clause| match clause.call {
            Some(Move::Whist) => Defence::Whist,
            Some(Move::Half) => Defence::Half,
            _ => Defence::Pass,
        });
        let calls = Whists::ending_in(said, bid, self.rules).map_err(|rule| self.error(rule))?;
        [outcome.calls[first.player], outcome.calls[second.player]] = calls;
        outcome.dealer = (0..self.names.len()).find(|&at| clauses.iter().all(|it| it.player != at));
        let mut counts = clauses.map(|clause| clause.tricks);
        if !outcome.is_played() {
            let is_made = declarer.tricks.is_none_or(|tricks| tricks >= bid.level());
            return if is_made {
                Ok(outcome)
            } else {
                Err(self.error(message!("sheet-not-played")))
            };
        }
        self.ten_tricks(&mut counts)?;
        // A lone whister writes for the whole defence, so how it split does not matter.
        let matter = if said == [Defence::Whist; 2] { 3 } else { 1 };
        for (clause, count) in clauses.iter().zip(counts).take(matter) {
            outcome.tricks[clause.player] = count.ok_or_else(|| self.uncounted(clause.player))?;
        }
        Ok(outcome)
    }
}
