//! What a deal says besides its cards: seats' names, the lead, the contract, the discard.

use super::names::{self, after_label, is_also_sign, name};
use super::prose;
use super::seats::Name;
use super::signs::{ends_in_wide_gap, mark, signs};
use super::words::{
    Keyword, closing_bid, declaration, is_dash, is_possessive, keyword, starts_note, word,
};
use crate::preferans::model::{Contract, Declaration, Player};
use crate::text::{InputError, Span, is_separator, message, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Note {
    /// The cards that follow are this player's.
    Hand(Name),
    /// A name that may head a hand, or only be spoken of: `Запад, мизер`.
    Mention(Name),
    /// He plays first, second or third to the first trick.
    Turn(Name, Player),
    Declarer(Name),
    Defender(Name),
    Contract(Declaration),
    /// Its span is the cards, and so is the talon's.
    Discard,
    Talon,
}

/// More than any phrase has, so that an endless one ends in a refusal.
const MOST_NOTES: usize = 20;

/// In characters, with the spaces up to the next note.
const LONGEST_CONTRACT: usize = 100;

/// The turn of the player on lead.
pub(super) const FIRST: Player = Player::ALL[0];

/// Notes with their places, and the text that is left after them.
pub(super) struct Phrase<'a> {
    pub notes: Vec<(Note, Span<'a>)>,
    pub rest: Span<'a>,
    start: Span<'a>,
}

/// The phrase that `text` starts with, such as `Запад:`, `ход Востока` or `South plays 7♥`.
pub(super) fn phrase(text: Span<'_>) -> Result<Option<Phrase<'_>>, InputError> {
    let mut phrase = Phrase { notes: Vec::new(), rest: text, start: text };
    let comment = text.text().starts_with('#').then(|| text.skipping(|sign| sign == '#'));
    if let Some(names) = names::heading(text).or_else(|| names::row(comment?)) {
        let note = if comment.is_some() { Note::Mention } else { Note::Hand };
        phrase.notes.extend(names.into_iter().map(|(name, span)| (note(name), span)));
        phrase.rest = text.tail();
    } else if let Some((declared, rest)) = lone_contract(text) {
        phrase.add(Note::Contract(declared), rest);
    } else if text.text().starts_with('(') && starts_note(text.text()) {
        phrase.brackets(Name::Beside)?;
    } else if let Some((who, rest)) = name(text) {
        phrase.subject(who, rest)?;
    } else {
        phrase.statement()?;
    }
    Ok(Some(phrase).filter(|phrase| !phrase.notes.is_empty()))
}

impl<'a> Phrase<'a> {
    pub fn heads_hand(&self) -> bool {
        self.notes.iter().any(|(note, _)| matches!(note, Note::Hand(_)))
    }

    pub fn only_mentions(&self) -> bool {
        self.notes.iter().all(|(note, _)| matches!(note, Note::Mention(_)))
    }

    /// Adds a note that ends where `rest` starts.
    fn add(&mut self, note: Note, rest: Span<'a>) {
        self.notes.push((note, self.start.up_to(rest)));
        self.rest = rest;
    }

    /// A name and all that is said after it: `Юг:`, `Юг ходит`, `Юг (2-я рука), мизер`.
    fn subject(&mut self, mut who: Name, rest: Span<'a>) -> Result<(), InputError> {
        let label = self.start.up_to(rest);
        // A lone digit may be the leader's, and a lone `В` the jack.
        let is_bare = matches!(label.text(), "1" | "2" | "3")
            || (is_also_sign(label.text()) && !starts_note(self.start.text()));
        if is_afterthought(self.start, rest) && self.predicate(Name::Beside, self.start, true)? {
            return Ok(());
        }
        self.rest = rest;
        if let Some((other, rest)) = self.other_name(who) {
            match who {
                Name::Turn(turn) => self.add(Note::Turn(other, turn), rest),
                _ => self.declares(other, rest),
            }
            who = other;
        }
        let mut bracketed = false;
        while self.notes.len() < MOST_NOTES {
            let next = gap(self.rest);
            let is_close = !is_bare && !ends_in_wide_gap(next.before());
            if next.text().starts_with('(') && is_remark(next.after(1)) {
                self.rest = next;
                self.brackets(who)?;
                bracketed = true;
            } else if !self.predicate(who, next, is_close)? {
                break;
            }
        }
        if self.notes.is_empty() && is_bare && !bracketed {
            return Ok(());
        }
        self.label(who, label, bracketed || self.notes.is_empty());
        Ok(())
    }

    /// The seat or number in `Играющий: Юг` and `Первая рука (Запад)`.
    fn other_name(&self, who: Name) -> Option<(Name, Span<'a>)> {
        let next = gap(self.rest);
        let inner = next.skipping(|sign| sign == '(');
        let (other, rest) = name(inner)?;
        let rest = match next.text().starts_with('(') {
            true => rest.text().starts_with(')').then(|| rest.after(1))?,
            false => rest,
        };
        // In `Declarer: S AK, C 7` the letter is a suit.
        let is_suit = is_also_sign(word(next.text())) && !gap(rest).text().is_empty();
        let is_same = match (who, other) {
            (Name::Declarer, _) => true,
            (Name::Turn(_), Name::Seat(_)) => !ends_in_wide_gap(next.before()),
            _ => false,
        };
        (is_same && !is_suit).then_some((other, rest))
    }

    /// Ends the phrase with the name of its player, which heads his hand if cards follow.
    fn label(&mut self, who: Name, label: Span<'a>, surely: bool) {
        // A card or two after `Запад ходит` are those that he leads.
        let has_cards = signs(self.rest).is_ok_and(|(signs, _)| signs.len() > 3);
        if surely || has_cards {
            self.notes.push((Note::Hand(who), label));
            self.rest = after_label(self.rest);
        } else {
            self.notes.push((Note::Mention(who), label));
        }
    }

    /// All that stands in brackets after the name or the cards of `who`.
    fn brackets(&mut self, who: Name) -> Result<(), InputError> {
        let opening = self.rest.part(0, 1);
        let open = || opening.error("bracket", message!("notation-open-bracket"));
        let end = self.rest.text().find(')').ok_or_else(open)?;
        let after = self.rest.after(end + 1);
        self.rest = self.rest.part(1, end);
        while !gap(self.rest).text().is_empty() {
            let next = gap(self.rest);
            self.rest = next;
            if self.notes.len() > MOST_NOTES {
                return Err(unclear(next));
            }
            if self.predicate(who, next, true)? || self.statement()? {
                continue;
            }
            match (phrase(next.skipping(|sign| sign == '('))?, prose::skip(next)) {
                (Some(inner), _) if !inner.heads_hand() => {
                    self.notes.extend(inner.notes);
                    self.rest = inner.rest;
                }
                (_, Some(rest)) => self.rest = rest,
                _ => return Err(unclear(next)),
            }
        }
        self.rest = after;
        Ok(())
    }

    /// Takes what `text` says of `who`, if anything. A noun is about him only if it `is_close`.
    fn predicate(&mut self, who: Name, text: Span<'a>, is_close: bool) -> Result<bool, InputError> {
        let Some((keyword, rest)) = next_keyword(text) else {
            let Some((bid, rest)) = is_close.then(|| bare_bid(text)).flatten() else {
                return Ok(false);
            };
            self.add(Note::Declarer(who), rest);
            self.add(Note::Contract(bid), rest);
            return Ok(true);
        };
        // In `Восток  ход Юга` the lead is not his.
        let next = rest.skipping(|sign| sign.is_whitespace() || sign == ':');
        let is_anothers = name(next).is_some_and(|(_, after)| {
            let is_nearer =
                !ends_in_wide_gap(next.before()) && (!is_close || keyword == Keyword::Leads);
            is_possessive(next.up_to(after).text()) || is_nearer
        });
        match keyword {
            _ if is_anothers => return Ok(false),
            Keyword::Leads => self.add(Note::Turn(who, FIRST), rest),
            Keyword::Defends => self.add(Note::Defender(who), rest),
            Keyword::Declares | Keyword::Name(Name::Declarer) => self.declares(who, rest),
            _ if !is_close => return Ok(false),
            Keyword::Name(Name::Turn(turn)) if !matches!(who, Name::Turn(_)) => {
                self.add(Note::Turn(who, turn), rest)
            }
            Keyword::Name(_) | Keyword::Player => return Ok(false),
            // Where such a note stands will show whose it is.
            _ if who == Name::Beside => return Ok(false),
            Keyword::Misere | Keyword::Contract | Keyword::Discard | Keyword::Talon => {
                self.add(Note::Declarer(who), rest);
                self.rest = text;
                self.statement()?;
            }
        }
        Ok(true)
    }

    /// That `who` declares, and what, if `rest` goes on to say it.
    fn declares(&mut self, who: Name, rest: Span<'a>) {
        self.add(Note::Declarer(who), rest);
        if let Some((declared, after)) = contract(rest) {
            self.notes.push((Note::Contract(declared), gap(rest).up_to(after)));
            self.rest = after;
        }
    }

    /// Takes a note that starts with its keyword, if there is one: `ход у Востока`, `мизер Юга`.
    fn statement(&mut self) -> Result<bool, InputError> {
        let text = self.rest;
        let Some((keyword, rest)) = next_keyword(text) else { return Ok(false) };
        match keyword {
            Keyword::Leads => {
                let (who, rest) = expect_name(rest)?;
                self.add(Note::Turn(who, FIRST), rest);
            }
            Keyword::Declares | Keyword::Defends => match (name(gap(rest)), contract(rest)) {
                (None, Some((declared, rest))) if keyword == Keyword::Declares => {
                    self.add(Note::Contract(declared), rest);
                    self.owner(true);
                }
                _ => {
                    let (who, after) = expect_name(rest)?;
                    match keyword {
                        Keyword::Declares => self.declares(who, after),
                        _ => self.add(Note::Defender(who), after),
                    }
                    if who != Name::Beside {
                        self.label(who, gap(rest).up_to(after), false);
                    }
                }
            },
            Keyword::Misere => {
                self.add(Note::Contract(Declaration::Contract(Contract::Misere)), rest);
                self.owner(true);
            }
            Keyword::Contract => {
                self.rest = rest;
                self.owner(false);
                let unknown = || token(self.rest).error("contract", message!("contract-name"));
                let (declared, rest) = contract(self.rest).ok_or_else(unknown)?;
                self.add(Note::Contract(declared), rest);
                self.owner(true);
            }
            Keyword::Discard | Keyword::Talon => {
                self.rest = rest;
                self.owner(false);
                let cards = self.rest.skipping(|sign| is_separator(sign) || sign == ':');
                let (_, length) = signs(cards)?;
                let note = if keyword == Keyword::Talon { Note::Talon } else { Note::Discard };
                self.notes.push((note, cards.part(0, length)));
                self.rest = cards.after(length);
            }
            Keyword::Player => return Err(not_a_name(rest)),
            Keyword::Name(_) => return Ok(false),
        }
        Ok(true)
    }

    /// Takes the name in `снос Запада` or `Contract: 7H, West`: that player declares.
    fn owner(&mut self, may_head_hand: bool) {
        let next = gap(self.rest);
        let Some((who, rest)) = name(next).filter(|_| starts_note(next.text())) else { return };
        let label = next.up_to(rest);
        let is_last = !ends_in_wide_gap(next.before()) && is_blank(rest);
        if is_possessive(label.text()) || is_last {
            self.add(Note::Declarer(who), rest);
            if may_head_hand {
                self.label(who, label, false);
            }
        }
    }
}

/// Whether a name ends a line that has cards, as in `♠ Т К — играющий`, and so heads none.
fn is_afterthought(name: Span<'_>, rest: Span<'_>) -> bool {
    let before = name.before().trim_end();
    before.ends_with(is_dash) && rest.text().trim().is_empty()
}

/// Whether brackets that hold `text` are a remark on a player rather than his discard.
fn is_remark(text: Span<'_>) -> bool {
    let Some(end) = text.text().find(')') else { return starts_note(text.text()) };
    let inner = text.part(0, end);
    starts_note(inner.text()) || bare_bid(inner).is_some() || prose::skip(inner).is_some()
}

/// A bid that is set off from a name as no card is: `Запад (7♥)`, `Запад, 7♥:`, `Запад — 6 пик`.
fn bare_bid(text: Span<'_>) -> Option<(Declaration, Span<'_>)> {
    let (declared, rest) = contract(text).filter(|(declared, _)| declared.bid().is_some())?;
    let before = text.before();
    let is_set_off =
        before.ends_with('(') || before.ends_with(", ") || before.trim_end().ends_with(is_dash);
    (rest.text().starts_with(':') || (is_set_off && is_blank(rest))).then_some((declared, rest))
}

/// A contract that cannot be a card where it stands: `6 пик`, `7♥, ход Востока`, `♠ Т К (7♥)`.
fn lone_contract(text: Span<'_>) -> Option<(Declaration, Span<'_>)> {
    let starts_line = text.before().chars().rev().all(is_separator);
    if !starts_line {
        return closing_bid(text.text()).map(|bid| (bid, text.tail()));
    }
    let (declared, rest) =
        text.text().starts_with(char::is_alphanumeric).then(|| contract(text))??;
    let named = text.up_to(rest);
    let is_cards = signs(named).is_ok_and(|(_, length)| length == named.text().len());
    let is_bid = declared.bid().is_some() && rest.text().starts_with([',', '.']);
    let is_plain = match keyword(after_note(rest).text()) {
        Some((next, _)) => !is_cards || (is_bid && next == Keyword::Leads),
        None => !is_cards && is_blank(rest),
    };
    (is_plain && !starts_note(text.text())).then_some((declared, rest))
}

/// The player that a keyword goes on to name. If it stands alone, he is the one beside it.
fn expect_name(text: Span<'_>) -> Result<(Name, Span<'_>), InputError> {
    let next = gap(text);
    // The `с` of `ход с Востока` is not North.
    let from = next.text().strip_prefix("с ").filter(|name| is_possessive(name));
    match name(next.after(from.map_or(0, |_| "с ".len()))) {
        Some(named) => Ok(named),
        None if is_blank(next) || starts_note(next.text()) => Ok((Name::Beside, text)),
        None => Err(not_a_name(next)),
    }
}

fn not_a_name(text: Span<'_>) -> InputError {
    token(text).error("seat", message!("notation-not-a-name"))
}

/// The refusal of a word that bears on the deal, in a sentence that is no note.
pub(super) fn unclear(text: Span<'_>) -> InputError {
    let word = token(text);
    word.error("note", message!("notation-unclear", text = quoted(word.text())))
}

/// The contract that `text` starts with. It runs to a comma, a bracket or the next note.
fn contract(text: Span<'_>) -> Option<(Declaration, Span<'_>)> {
    let text = gap(text);
    // A batch may stand on one line, which must not be searched anew for each deal.
    let (length, _) = (text.text().char_indices().chain([(text.text().len(), '.')]))
        .take(LONGEST_CONTRACT)
        .find(|&(at, sign)| ",;.:()|!?".contains(sign) || is_next_note(text.after(at)))?;
    let named = text.text()[..length].trim_end_matches(|sign| is_separator(sign) || is_dash(sign));
    Some((declaration(named)?, text.after(named.len())))
}

/// Whether `text` starts a word, and a note other than a contract.
fn is_next_note(text: Span<'_>) -> bool {
    let is_contract = |keyword| matches!(keyword, Keyword::Misere | Keyword::Contract);
    text.before().ends_with(is_separator)
        && keyword(text.text()).is_some_and(|(keyword, _)| !is_contract(keyword))
}

/// What follows a note on its line, past its punctuation.
pub(super) fn after_note(rest: Span<'_>) -> Span<'_> {
    let is_stop = |sign| is_dash(sign) || mark(sign).is_some() || ".:!?)»…".contains(sign);
    rest.skipping(|sign| is_separator(sign) || is_stop(sign))
}

fn is_blank(rest: Span<'_>) -> bool {
    after_note(rest).text().is_empty()
}

fn next_keyword(text: Span<'_>) -> Option<(Keyword, Span<'_>)> {
    keyword(text.text()).map(|(keyword, length)| (keyword, text.after(length)))
}

/// `text` without the spaces and punctuation between the words of a phrase.
fn gap(text: Span<'_>) -> Span<'_> {
    text.skipping(|sign| is_separator(sign) || is_dash(sign) || matches!(sign, ':' | '=' | '|'))
}

fn token(text: Span<'_>) -> Span<'_> {
    gap(text).tokens().next().unwrap_or(text.tail())
}
