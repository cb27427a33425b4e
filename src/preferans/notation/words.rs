//! The Russian and English words of a written deal.

use super::seats::{Name, Seat};
use crate::preferans::model::{Declaration, Player, Rank, Suit};

/// What a sign in a run of cards stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Rank(Rank),
    Suit(Suit),
    /// The ten, the ace or clubs: the rest of the deal tells.
    LatinT,
    /// The ace or clubs: the rest of the line tells.
    CyrillicT,
    /// A void, or a hyphen between ranks.
    Dash,
}

/// A word that is no card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keyword {
    Name(Name),
    /// Before a player's number or seat.
    Player,
    Declares,
    Defends,
    Leads,
    Discard,
    Talon,
    Contract,
    Misere,
}

/// Each with its forms. Left and right are as South sees them.
const KEYWORDS: [(Keyword, &str); 13] = [
    (Keyword::Name(Name::Seat(Seat::South)), "south юг юга югом юге"),
    (Keyword::Name(Name::Seat(Seat::West)), "west запад запада западом западе левый левого слева"),
    (Keyword::Name(Name::Seat(Seat::North)), "north север севера севером севере"),
    (
        Keyword::Name(Name::Seat(Seat::East)),
        "east восток востока востоком востоке правый правого справа",
    ),
    (
        Keyword::Name(Name::Declarer),
        "declarer играющий играющего играющим разыгрывающий разыгрывающего мизерист мизериста",
    ),
    (Keyword::Player, "player hand seat игрок игрока рука руки карты вистующего ловящего"),
    (Keyword::Declares, "declares plays играет играл разыгрывает заказал объявил"),
    (Keyword::Defends, "whist whists pass passes defender вист вистует вистующий ловящий пас"),
    (Keyword::Leads, "lead leads leader ход ходит ходу заход заходит выход начинает"),
    (Keyword::Discard, "discard discards discarded снос сносе снёс снес снесены снесено"),
    (Keyword::Talon, "talon widow прикуп прикупе"),
    (Keyword::Contract, "contract bid trump trumps контракт заказ игра козырь козыри"),
    (Keyword::Misere, "misere misère мизер мизера мизере"),
];

/// These mean nothing, but belong to a keyword that follows: `у Востока`, `is on lead`.
const FILLERS: &str = "first opening is on to has the by and и первый первым на за у";

/// How first, second and third start.
const ORDINALS: [&str; 3] = ["first перв", "second втор", "third трет"];
const ROMAN: [&str; 3] = ["i", "ii", "iii"];

/// How the levels of a bid start, from six.
const LEVELS: [&str; 5] =
    ["six шест", "seven семь семер", "eight вось восем", "nine девя", "ten деся"];

/// The first letters of the names of suits and ranks; any ending may follow.
const STEMS: [(Meaning, &str); 13] = [
    (Meaning::Suit(Suit::Spades), "пик spade"),
    (Meaning::Suit(Suit::Clubs), "треф крест club"),
    (Meaning::Suit(Suit::Diamonds), "буб diamond"),
    (Meaning::Suit(Suit::Hearts), "черв heart"),
    (Meaning::Rank(Rank::Seven), "семь семер семёр семак"),
    (Meaning::Rank(Rank::Eight), "вось восем"),
    (Meaning::Rank(Rank::Nine), "девя"),
    (Meaning::Rank(Rank::Ten), "деся"),
    (Meaning::Rank(Rank::Jack), "валет валь"),
    (Meaning::Rank(Rank::Queen), "дам"),
    (Meaning::Rank(Rank::King), "корол"),
    (Meaning::Rank(Rank::Ace), "туз"),
    (Meaning::Dash, "нет ренонс void"),
];

/// These take no ending, since other words start with them: `Восток`, `Валерий`, `короче`.
const CLIPPED: [(&str, Rank); 4] =
    [("сем", Rank::Seven), ("вос", Rank::Eight), ("вал", Rank::Jack), ("кор", Rank::King)];

/// The letters that `text` starts with.
pub(super) fn word(text: &str) -> &str {
    &text[..text.find(|sign: char| !sign.is_alphabetic()).unwrap_or(text.len())]
}

/// The word at the start of `text` in small letters, unless it is too long to be ours.
pub(super) fn lower_word(text: &str) -> Option<String> {
    let letters = text.chars().take(20).take_while(|sign| sign.is_alphabetic()).count();
    (1..20).contains(&letters).then(|| word(text).to_lowercase())
}

pub(super) fn is_one_of(forms: &str, word: &str) -> bool {
    forms.split(' ').any(|form| form == word)
}

pub(super) fn has_stem(stems: &str, word: &str) -> bool {
    stems.split(' ').any(|stem| word.starts_with(stem))
}

pub(crate) fn is_dash(sign: char) -> bool {
    matches!(sign, '-' | '\u{2010}'..='\u{2015}' | '−')
}

/// Whether `text` starts with a note rather than with cards.
pub(super) fn starts_note(text: &str) -> bool {
    let text = text.strip_prefix('(').unwrap_or(text);
    keyword(text).is_some() || text.starts_with("В:") || text.starts_with("в:")
}

/// The keyword that `text` starts with, and the bytes that it takes with its fillers.
pub(super) fn keyword(text: &str) -> Option<(Keyword, usize)> {
    let mut rest = text;
    for _ in 0..3 {
        let start = text.len() - rest.len();
        if let Some((name, length)) = ordinal(rest) {
            return Some((Keyword::Name(name), start + length));
        }
        // No keyword is shorter than a card, and most words of a deal are cards.
        let (lower, length) = (lower_word(rest)?, word(rest).len());
        let mut known = KEYWORDS.iter().filter(|_| lower.len() > 2);
        if let Some(&(keyword, _)) = known.find(|(_, forms)| is_one_of(forms, &lower)) {
            return Some((keyword, start + length));
        }
        rest = rest[length..].trim_start();
        // Before any other keyword a `в` is the jack.
        if !is_one_of(FILLERS, &lower) && (lower != "в" || !has_stem("сносе прикупе", rest))
        {
            break;
        }
    }
    None
}

/// `первая рука`, `1-я рука`, `2nd hand` or `третий игрок`, and its length in bytes.
fn ordinal(text: &str) -> Option<(Name, usize)> {
    let (player, rest) = match text.as_bytes().first()? {
        digit @ b'1'..=b'3' => {
            let ending = text[1..].strip_prefix(is_dash).unwrap_or(&text[1..]);
            (Player::from_number(digit - b'0')?, &ending[word(ending).len()..])
        }
        _ => {
            let lower = lower_word(text)?;
            let place = (0..3).find(|&at| has_stem(ORDINALS[at], &lower) || ROMAN[at] == lower)?;
            (Player::ALL[place], &text[word(text).len()..])
        }
    };
    let (noun, is_digit) = (rest.trim_start(), text.len() - rest.len() == 1);
    let name = match lower_word(noun)?.as_str() {
        "рука" | "руки" | "руке" | "hand" => Name::Turn(player),
        // In `Ход 3 Игрок 1: …` the digit is not his.
        "игрок" | "игрока" | "player" if !is_digit => Name::Number(player),
        "вистующий" | "вистующего" if !is_digit => {
            Name::Number(*Player::ALL.get(player as usize + 1)?)
        }
        _ => return None,
    };
    Some((name, text.len() - noun.len() + word(noun).len()))
}

/// Whether this name says whose a thing is, as `Юга` and `by West` do, and `Юг` does not.
pub(super) fn is_possessive(name: &str) -> bool {
    let Some(lower) = lower_word(name) else { return false };
    let endings = ["га", "да", "ра", "ока", "ом", "го", "ой", "ей"];
    is_one_of("by у на за", &lower) || endings.iter().any(|ending| lower.ends_with(ending))
}

/// The contract that `text` is: `7♥`, `6 без козыря`, `шесть пик`, `семерная в червах`.
pub(super) fn declaration(text: &str) -> Option<Declaration> {
    // A line of cards is tried too, and is mostly longer than any contract.
    if text.split_whitespace().count() > 4 {
        return None;
    }
    let mut plain = text.to_lowercase().replace(" в ", " ");
    if let Some(above_six) = LEVELS.iter().position(|stems| has_stem(stems, &plain)) {
        plain.replace_range(..word(&plain).len(), &(6 + above_six).to_string());
    }
    for no_trumps in ["без козырей", "без козыря", "бескозырка", "б/к", "no trumps", "no trump"]
    {
        plain = plain.replace(no_trumps, "nt");
    }
    plain.trim_start_matches("козырь").trim_end_matches("trumps").parse().ok()
}

/// The bid in `(7♥)` or `— 6 пик`, if that is all of `text`.
pub(super) fn closing_bid(text: &str) -> Option<Declaration> {
    let inner =
        text.strip_prefix(|sign| sign == '(' || is_dash(sign)).filter(|it| it.len() < 40)?;
    let bid = inner.trim().trim_end_matches([')', '.']);
    bid.starts_with(char::is_numeric).then(|| declaration(bid))?
}

/// Whether this word is a game by its level, such as `семерная`, rather than a rank.
pub(super) fn is_game(word: &str) -> bool {
    has_stem("шестерн семерн восьмерн девятерн десятерн", word)
}

/// The suit or rank whose name `text` starts with, and the bytes of that name.
pub(super) fn card_word(text: &str) -> Option<(Meaning, usize)> {
    let lower = lower_word(text).filter(|lower| lower.len() > 2 && !is_game(lower))?;
    let stemmed = STEMS.iter().find(|(_, stems)| has_stem(stems, &lower));
    let clipped = || CLIPPED.iter().find(|(name, _)| *name == lower);
    let meaning = stemmed.map(|stem| stem.0).or_else(|| Some(Meaning::Rank(clipped()?.1)))?;
    // In `пикиТК` the capitals are cards, not the ending.
    let word = word(text);
    let small = word.find(char::is_lowercase).unwrap_or(word.len());
    let length = word[small..].find(char::is_uppercase).map_or(word.len(), |end| small + end);
    (word[..length].chars().count() >= 3).then_some((meaning, length))
}
