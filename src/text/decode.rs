//! The encodings in which people save files.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1251};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Reader;

impl<'a> Reader<'a> {
    /// Reads UTF-8, UTF-16 or Windows-1251, whichever `source` turns out to hold.
    pub fn new(source: impl Read + 'a) -> Reader<'a> {
        let mut reader =
            Reader::utf8(Decoder { raw: Some(Box::new(source)), text: Box::new(io::empty()) });
        reader.legacy = |bytes| WINDOWS_1251.decode_without_bom_handling(bytes).0.into_owned();
        reader
    }
}

/// Turns UTF-16 into UTF-8 and passes anything else through. It chooses at the first read.
struct Decoder<'a> {
    raw: Option<Box<dyn Read + 'a>>,
    text: Box<dyn Read + 'a>,
}

impl Read for Decoder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(mut raw) = self.raw.take() {
            let mut head = Vec::new();
            raw.by_ref().take(2).read_to_end(&mut head)?;
            // With no mark, UTF-16 shows by the high byte of its first sign: ASCII, Cyrillic or a suit.
            let encoding = match head[..] {
                [0xff, 0xfe] | [1..=0xff, 0 | 4] | [0x60..=0x67, 0x26] => Some(UTF_16LE),
                [0xfe, 0xff] | [0 | 4, 1..=0xff] | [0x26, 0x60..=0x67] => Some(UTF_16BE),
                // The input has ended, and a terminal would wait if it were asked again.
                [] => return Ok(0),
                _ => None,
            };
            let whole = Cursor::new(head).chain(raw);
            self.text = match encoding {
                Some(_) => {
                    Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole))
                }
                None => Box::new(whole),
            };
        }
        self.text.read(buffer)
    }
}
