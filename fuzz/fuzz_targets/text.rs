//! A file reads the same however it was saved, and in whatever pieces it arrives.
#![no_main]

use std::io::{self, Read};

use lomber::brackets::Pattern;
use lomber::text::{InputError, Reader};
use lomber_fuzz::accepted;

/// Gives one byte at a time, as a slow pipe may.
struct Drip<'a>(&'a [u8]);

impl Read for Drip<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

/// Each line as a pattern, up to the end. A refusal quotes its line, so it shows the text too.
fn lines(source: impl Read) -> Vec<Result<Pattern, InputError>> {
    let mut reader = Reader::new(source);
    let is_end = |error: &InputError| error.code() == "missing";
    std::iter::repeat_with(|| Pattern::read(&mut reader))
        .take_while(|line| !line.as_ref().is_err_and(is_end))
        .collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = lines(bytes);
    assert_eq!(whole, lines(Drip(bytes)));
    whole.into_iter().for_each(|line| drop(accepted(line)));

    // The blank first line lets UTF-16 show itself with no mark.
    let text = format!(" \n{}", String::from_utf8_lossy(bytes).replace('\r', ""));
    let plain = lines(text.as_bytes());
    for end in ["\r\n", "\r"] {
        assert_eq!(plain, lines(text.replace('\n', end).as_bytes()));
    }
    for marked in [format!("\u{feff}{text}"), text] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(plain, lines(&Vec::from_iter(marked.encode_utf16().flat_map(order))[..]));
        }
    }
});
