//! What a test and an answer must be.

use super::solution::{read, read_next};
use crate::preferans::{Cards, MisereSolver};
use crate::problems::{Contestant, Fault, Strict};
use crate::text::{InputError, Reader};

pub(crate) fn validate(input: &[u8]) -> Result<(), InputError> {
    let mut test = Strict::new(input)?;
    let names: Vec<_> = Cards::PACK.iter().map(|card| format!("{card:#}")).collect();
    for _ in 0..3 {
        let cards = test.words(10, "ten cards")?;
        if let Some(word) = cards.iter().find(|word| names.iter().all(|name| name != word.text())) {
            return Err(word.unexpected("card", "a card such as `7S`, `10C`, `QD` or `AH`"));
        }
    }
    test.numbers(1, "the player on lead", 1..=3)?;
    test.end("the player on lead")?;
    read(&mut Reader::utf8(input)).map(drop)
}

/// Takes one answer for each deal.
pub(crate) fn judge(input: &mut Reader<'_>, program: &mut Contestant<'_>) -> Result<(), Fault> {
    let mut solver = MisereSolver::new();
    let mut next = Some(read(input)?);
    while let Some(deal) = next {
        let line = program.expect("`;)` or `;(`")?;
        match (line.text.as_str(), solver.stands(&deal)) {
            (";)", true) | (";(", false) => {}
            (";(", true) => return Err(line.wrong("the misère stands against any defence")),
            (";)", false) => return Err(line.wrong("the defenders can force a trick on player 1")),
            _ => return Err(line.unexpected("`;)` or `;(`")),
        }
        next = read_next(input)?;
    }
    Ok(())
}
