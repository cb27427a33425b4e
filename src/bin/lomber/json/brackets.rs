//! A pattern and its completions. Big numbers are strings, which JavaScript does not round.

use std::cell::RefCell;

use lomber::brackets::{BigUint, Flaw, Pattern};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

/// What every answer about a pattern holds.
#[derive(Serialize)]
pub struct Summary<'a> {
    pattern: &'a str,
    possible: bool,
    /// Null if the pattern is too long to count.
    count: Option<String>,
    flaw: Option<Value>,
}

pub fn summary<'a>(pattern: &'a Pattern, count: Option<&BigUint>) -> Summary<'a> {
    let flaw = pattern.flaw().map(|flaw| match flaw {
        Flaw::Unopened(position) => json!({ "kind": "unopened", "position": position }),
        Flaw::Unclosed(position) => json!({ "kind": "unclosed", "position": position }),
        Flaw::OddLength => json!({ "kind": "odd-length", "position": null }),
    });
    let count = count.map(BigUint::to_string);
    Summary { pattern: pattern.as_str(), possible: flaw.is_none(), count, flaw }
}

/// Completions in order, of which the first has the number `first`.
pub fn page(
    summary: Summary<'_>,
    first: &BigUint,
    words: impl Iterator<Item = String>,
) -> impl Serialize {
    Listing {
        summary,
        origin: json!({ "first": first.to_string() }),
        completions: Stream::new(words),
    }
}

/// Random completions.
pub fn sample(
    summary: Summary<'_>,
    seed: u64,
    words: impl Iterator<Item = String>,
) -> impl Serialize {
    Listing {
        summary,
        origin: json!({ "seed": seed.to_string() }),
        completions: Stream::new(words),
    }
}

/// One completion and its number.
pub fn rank(summary: Summary<'_>, word: &str, rank: &BigUint) -> Value {
    let mut object = json!(summary);
    object["word"] = word.into();
    object["rank"] = rank.to_string().into();
    object
}

#[derive(Serialize)]
struct Listing<'a, Words> {
    #[serde(flatten)]
    summary: Summary<'a>,
    #[serde(flatten)]
    origin: Value,
    completions: Words,
}

/// An array that is written as it is found, since a listing may not fit in memory.
struct Stream<I>(RefCell<I>);

impl<I> Stream<I> {
    fn new(words: I) -> Stream<I> {
        Stream(RefCell::new(words))
    }
}

impl<I: Iterator<Item = String>> Serialize for Stream<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}
