//! The completions of a pattern, a page at a time.

use lomber::Progress;
use lomber::brackets::{BigUint, Catalogue, Pattern};
use serde::Deserialize;
use serde_json::json;

use crate::commands::serve::jobs::{Outcome, Question};
use crate::commands::serve::refusal::{Blame, Refusal};
use crate::json;

const MOST_SIGNS: usize = 20_000;
const SHORT_PATTERN: usize = 1_000;
const MOST_COMPLETIONS: usize = 100;
const USUAL_COMPLETIONS: usize = 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Complete {
    pattern: String,
    /// Where the page starts: a completion's number, or the completion itself.
    first: Option<String>,
    limit: Option<usize>,
}

impl Question for Complete {
    fn is_heavy(&self) -> bool {
        self.pattern.len() > SHORT_PATTERN
    }

    fn answer(self, progress: &Progress) -> Outcome {
        let limit = self.limit.unwrap_or(USUAL_COMPLETIONS);
        if limit > MOST_COMPLETIONS {
            let cause = format!("a page has at most {MOST_COMPLETIONS} completions");
            return Err(Refusal::of("limit", "too-large", cause));
        }
        let pattern: Pattern = self.pattern.parse().blame("pattern")?;
        if pattern.as_str().len() > MOST_SIGNS {
            let cause = format!("the page takes {MOST_SIGNS} signs; `lomber brackets` takes more");
            return Err(Refusal::of("pattern", "too-large", cause));
        }
        let catalogue = Catalogue::new(&pattern).blame("pattern")?;
        let count = catalogue.count(progress)?;
        let first = match self.first.as_deref().map(str::trim) {
            None => BigUint::from(1_u8),
            Some(word) if word.starts_with(['(', ')']) => {
                pattern.check(word).blame("first")?;
                catalogue.rank(word, progress)?.ok_or_else(no_such_completion)?
            }
            Some(digits) => number(digits, &count).ok_or_else(no_such_completion)?,
        };
        let words = catalogue.starting_at(&first, progress)?.into_iter().flatten().take(limit);
        let summary = json::brackets::summary(&pattern, Some(&count));
        Ok(json!(json::brackets::page(summary, &first, words)))
    }
}

/// A number from 1 to `count`.
fn number(digits: &str, count: &BigUint) -> Option<BigUint> {
    // No count has as many digits as its pattern has signs, and reading more would be slow.
    let number: BigUint = Some(digits).filter(|digits| digits.len() < MOST_SIGNS)?.parse().ok()?;
    (BigUint::ZERO < number && number <= *count).then_some(number)
}

fn no_such_completion() -> Refusal {
    Refusal::of(
        "first",
        "no-such-completion",
        "expected a completion, or its number from 1 to the count",
    )
}
