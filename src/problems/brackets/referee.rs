//! What a test and an answer must be.

use std::collections::HashSet;

use super::solution::{IMPOSSIBLE, read};
use crate::problems::{Contestant, Fault, Strict};
use crate::text::{InputError, Reader, quoted};

/// The statement sets no bound. This one leaves at most 16,796 completions, which plain
/// backtracking prints in time in any language.
pub(super) const LONGEST: usize = 20;

pub(crate) fn validate(input: &[u8]) -> Result<(), InputError> {
    let mut test = Strict::new(input)?;
    let pattern = test.words(1, "a pattern with no spaces")?[0];
    if pattern.text().len() > LONGEST {
        return Err(pattern.unexpected("too-large", &format!("at most {LONGEST} signs")));
    }
    read(&mut Reader::utf8(input)).map(drop)
}

/// Accepts the completions in any order.
pub(crate) fn judge(input: &mut Reader<'_>, program: &mut Contestant<'_>) -> Result<(), Fault> {
    let pattern = read(input)?;
    let mut next = Some(program.expect("an answer")?);
    let mut printed = HashSet::new();
    while let Some(line) = next {
        if line.text == IMPOSSIBLE {
            return match pattern.completions().next() {
                Some(word) => Err(line.wrong(&format!("{} completes the pattern", quoted(&word)))),
                None => Ok(()),
            };
        }
        if line.text.contains(|sign| sign != '(' && sign != ')') {
            return Err(line.misspelt(IMPOSSIBLE, &format!("brackets alone, or `{IMPOSSIBLE}`")));
        }
        let word = quoted(&line.text);
        if let Err(why) = pattern.check(&line.text) {
            return Err(line.wrong(&format!("{word} is not a completion: {}", why.cause())));
        }
        if !printed.insert(line.text.clone()) {
            return Err(line.wrong(&format!("{word} is printed twice")));
        }
        next = program.line()?;
    }
    // This looks at one completion more than was printed, however many there are.
    match pattern.completions().find(|word| !printed.contains(word)) {
        Some(word) => Err(Fault::Wrong(format!("the completion {} is missing", quoted(&word)))),
        None => Ok(()),
    }
}
