//! The encodings in which people save files.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1251};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Reader, hints};

impl<'a> Reader<'a> {
    /// Reads UTF-8, UTF-16 or Windows-1251, whichever `source` turns out to hold.
    pub fn new(source: impl Read + 'a) -> Reader<'a> {
        let mut reader =
            Reader::utf8(Decoder { raw: Some(Box::new(source)), text: Box::new(io::empty()) });
        reader.first_hint = Some(hints::first_line);
        reader.legacy = |bytes| (WINDOWS_1251.decode(bytes).0.into_owned(), Some(hints::not_utf8));
        reader
    }

    /// For an input whose titles need no `#`, so that no refusal advises one.
    #[inline]
    pub(crate) fn expect_no_title(&mut self) {
        if let Some(hint) = &mut self.first_hint {
            *hint = hints::not_text;
        }
    }
}

/// Turns UTF-16 into UTF-8 and passes anything else through. It chooses at the first read.
///
/// The library's decoder alone would wait for a third byte, which a typed `1⏎` does not have.
struct Decoder<'a> {
    raw: Option<Box<dyn Read + 'a>>,
    text: Box<dyn Read + 'a>,
}

impl Read for Decoder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(mut raw) = self.raw.take() {
            let mut head = Vec::new();
            raw.by_ref().take(2).read_to_end(&mut head)?;
            let utf16 = match head[..] {
                // The input has ended, and a terminal would wait if it were asked again.
                [] => return Ok(0),
                // With no mark, the high byte of the first sign tells: ASCII, Cyrillic or a suit.
                [1..=0xff, 0 | 4] | [0x60..=0x67, 0x26] => Some(UTF_16LE),
                [0 | 4, 1..=0xff] | [0x26, 0x60..=0x67] => Some(UTF_16BE),
                _ => Encoding::for_bom(&head).map(|(encoding, _)| encoding),
            };
            let whole = Cursor::new(head).chain(raw);
            self.text = match utf16 {
                Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).build(whole)),
                None => Box::new(whole),
            };
        }
        self.text.read(buffer)
    }
}
