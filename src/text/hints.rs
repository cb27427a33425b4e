//! Likely cures, added to the refusal of any input.

use super::message::{Message, message};
use super::reader::Reader;
use super::span::{Span, is_separator};

impl<'a> From<&'a str> for Reader<'a> {
    fn from(text: &'a str) -> Reader<'a> {
        let mut reader = Reader::utf8(text.as_bytes());
        // A title stands above something, so the one line of a flag's value is none.
        if text.trim().contains(['\n', '\r']) {
            reader.first_hint = Some(first_line);
        }
        reader
    }
}

/// For a line that had to be read as Windows-1251, which it may not be.
pub(super) fn not_utf8(_: Span<'_>, cause: Message) -> Message {
    message!("hint-not-utf8", cause)
}

/// For the first line, which may be the start of a file in UTF-32 or of no text.
pub(super) fn not_text(fault: Span<'_>, cause: Message) -> Message {
    if is_text(fault) { cause } else { not_utf8(fault, cause) }
}

fn is_text(fault: Span<'_>) -> bool {
    !fault.line.text[..fault.line.length].contains(['\0', char::REPLACEMENT_CHARACTER])
}

/// As `not_text`, where the first line may also be a title.
pub(super) fn first_line(fault: Span<'_>, cause: Message) -> Message {
    if !is_text(fault) {
        return not_text(fault, cause);
    }
    let line = &fault.line.text[..fault.line.length];
    let is_word = |word: &str| word.chars().count() >= 4 && word.contains(is_small_vowel);
    let has_words = line.split(|sign: char| !sign.is_alphabetic()).any(is_word);
    // A fault among digits further along, as in `Size: 7 x6`, is a slip in the data.
    let before = line.get(..fault.start).unwrap_or(line).trim_start_matches(is_separator);
    let is_first_token = before.chars().all(char::is_alphabetic) && fault.tokens().count() == 1;
    let has_digit = fault.text().contains(|sign: char| sign.is_ascii_digit());
    if has_words && (is_first_token || !has_digit) { message!("hint-title", cause) } else { cause }
}

fn is_small_vowel(letter: char) -> bool {
    "aeiouyаеёиоуыэюя".contains(letter)
}
