// A package's validators are never lenient, so this takes the place of `problems/lenient.rs`,
// whose code pages need more than `std`.

pub enum Forgiver {}

impl Forgiver {
    pub fn line(&mut self, _: &[u8]) -> Option<String> {
        match *self {}
    }
}

/// A line's text, and `Some` if it is not UTF-8.
pub fn decoded(bytes: &[u8]) -> (std::borrow::Cow<'_, str>, Option<std::str::Utf8Error>) {
    (String::from_utf8_lossy(bytes), std::str::from_utf8(bytes).err())
}
