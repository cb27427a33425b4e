//! What forums, chats and Markdown put around a deal, and the `#` that starts no comment.

use super::names;
use super::passage::header_row;
use super::prose;
use super::signs::{BORDERS, UNSEEN};
use super::words::{is_dash, is_one_of, lower_word, starts_note, word};
use crate::text::{Excerpt, Span, is_separator};

/// The tags of a forum or of HTML that only change how a text looks.
const TAGS: &str = "b i u tt pre code quote spoiler font color size center p br span div";

/// No heading is longer, and a longer comment is not searched for one.
const LONGEST_HEADING: usize = 400;

/// Hides a line's markup, and gives it back its `comment` if that is a heading.
pub(super) fn revise(line: &mut String, comment: &str) {
    // Most lines of a batch are in the judge's format.
    let is_plain = match line.as_bytes() {
        [first, b'0' | b'S' | b'C' | b'D' | b'H', ..] | [first] => first.is_ascii_alphanumeric(),
        _ => false,
    };
    if is_plain && comment.is_empty() {
        return;
    }
    *line = unmarked(line);
    if comment.is_empty() || line.len() + comment.len() > LONGEST_HEADING {
        return;
    }
    let whole = Excerpt::of(unmarked(&format!("{line}{comment}")));
    let text = whole.span().skipping(|sign| is_separator(sign) || sign == '|');
    let is_number = comment[1..].starts_with(char::is_numeric)
        && prose::ends_in_word(Excerpt::of(line.clone()).span());
    if is_number || (text.text().starts_with('#') && is_cell(comment)) {
        *line = whole.span().text().replacen('#', "№", 1);
    } else if text.text().starts_with('#') && is_heading(text) {
        *line = whole.span().text().to_string();
    }
}

/// Whether the `#` that starts this text is a cell of a table's first row: `#,♠,♥,♦,♣`.
fn is_cell(comment: &str) -> bool {
    let cells = comment[1..].trim_start_matches([' ', '"']);
    // A row with ranks in it has been commented out.
    let has_ranks = cells.contains(['7', '8', '9', '0']);
    cells.starts_with(BORDERS) && cells.matches(BORDERS).count() >= 3 && !has_ranks
}

/// Whether a comment is the order of the suits, or players' names and nothing else.
fn is_heading(comment: Span<'_>) -> bool {
    let text = comment.skipping(|sign| is_separator(sign) || sign == '#');
    header_row(comment).is_some_and(|row| row.span.beyond().is_empty())
        || (starts_note(text.text()) && names::row(text).is_some())
        || names::heading(comment).is_some()
}

/// The line with an unseen sign for each sign of markup, so that columns keep their numbers.
fn unmarked(line: &str) -> String {
    let margin =
        line.len() - line.trim_start_matches(|sign| is_separator(sign) || sign == '>').len();
    let mut shown = line[..margin].replace('>', &UNSEEN.to_string());
    let mut rest = &line[margin..];
    let mut hidden = bullet(rest);
    while let Some(sign) = rest.chars().next() {
        match hidden.take().or_else(|| markup(rest)) {
            Some(length) => {
                shown.extend(rest[..length].chars().map(|_| UNSEEN));
                rest = &rest[length..];
            }
            None => {
                shown.push(sign);
                rest = &rest[sign.len_utf8()..];
            }
        }
    }
    shown
}

/// The bytes of the bullet that `line` starts with. A dash before cards is a void.
fn bullet(line: &str) -> Option<usize> {
    let (sign, rest) = line.split_once(' ')?;
    let is_dash = sign.strip_prefix(is_dash) == Some("");
    let heads_note = starts_note(rest.trim_start_matches(['*', ' ']));
    (matches!(sign, "*" | "•") || (is_dash && heads_note)).then_some(sign.len())
}

/// The bytes of the tag, the bold mark or the quote that `text` starts with.
fn markup(text: &str) -> Option<usize> {
    let closing = match text.as_bytes() {
        [b'`', ..] => return Some(1),
        [b'*', b'*', ..] => return Some(text.len() - text.trim_start_matches('*').len()),
        _ if text.starts_with(['«', '»']) => return Some('«'.len_utf8()),
        [b'[', ..] => b']',
        [b'<', ..] => b'>',
        _ => return None,
    };
    let tag = text[1..].strip_prefix('/').unwrap_or(&text[1..]);
    let is_known = is_one_of(TAGS, &lower_word(tag)?)
        && tag[word(tag).len()..].starts_with([char::from(closing), '=', ' ', '/']);
    let end = text.bytes().take(LONGEST_HEADING).position(|byte| byte == closing)?;
    is_known.then_some(end + 1)
}
