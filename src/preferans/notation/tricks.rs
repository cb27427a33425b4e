//! Cards that were played, with a number before each trick: `1. К♦ 9♦ Т♦ 2. 10♥ В♥ 9♥`.

use super::cells::CardRun;
use super::words::{is_one_of, lower_word, word};
use crate::text::{Excerpt, InputError, Span, is_separator, message};

/// A trick's number, or what stands between two numbers on one line.
pub(super) enum Piece<'a> {
    Number(u8, Span<'a>),
    Cards(Span<'a>),
}

/// The lines cut at the tricks' numbers, if they start with one.
pub(super) fn pieces(lines: &[Excerpt]) -> Vec<Piece<'_>> {
    let first = lines.first().map(|line| line.span().skipping(is_separator));
    let is_numbered = first.and_then(number).is_some();
    let mut pieces = Vec::new();
    for mut rest in lines.iter().map(Excerpt::span) {
        while let Some((start, (number, after))) = (rest.tokens().take_while(|_| is_numbered))
            .find_map(|token| Some((token, number(token.through(rest))?)))
        {
            pieces.push(Piece::Cards(rest.up_to(start)));
            pieces.push(Piece::Number(number, start.up_to(after)));
            rest = after;
        }
        pieces.push(Piece::Cards(rest));
    }
    pieces
}

/// The number in `2.`, `2)`, `Взятка 2:` or `2-я взятка:`, and the cards that must follow it.
fn number(text: Span<'_>) -> Option<(u8, Span<'_>)> {
    let start = past_noun(text);
    let rest = start.skipping(|sign| sign.is_ascii_digit());
    let number = start.up_to(rest).text().parse().ok()?;
    let rest = if rest.text().starts_with("-я") { rest.after("-я".len()) } else { rest };
    let rest = past_noun(rest.skipping(char::is_whitespace));
    let rest = rest.text().starts_with(['.', ')', ':']).then(|| rest.after(1))?;
    // A full stop that ends the line may follow a rank.
    (number < 7 || rest.tokens().next().is_some()).then_some((number, rest))
}

fn past_noun(text: Span<'_>) -> Span<'_> {
    match lower_word(text.text()).is_some_and(|lower| is_one_of("взятка trick", &lower)) {
        true => text.after(word(text.text()).len()).skipping(char::is_whitespace),
        false => text,
    }
}

/// Refuses the last of these numbers unless they run in order, with three cards between each two.
pub(super) fn check(
    numbers: &[u8],
    place: Span<'_>,
    runs: &[CardRun<'_>],
) -> Result<(), InputError> {
    let count: usize = runs.iter().map(CardRun::cards).sum();
    let in_order = numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1));
    match in_order && count + 3 == 3 * numbers.len() {
        true => Ok(()),
        false => Err(place.error("trick-size", message!("notation-trick-number", count))),
    }
}
