//! A pattern's listing, count, numbering and flaw all agree.
#![no_main]

use lomber::Progress;
use lomber::brackets::{BigUint, Catalogue, Pattern};
use lomber_fuzz::{accepted, round_trip, texts};

const LISTED: usize = 20;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in texts(bytes, &["(", ")", "?", "?", " "]) {
        let Some(pattern) = accepted(text.parse::<Pattern>()) else { continue };
        round_trip(&pattern);
        let words = Vec::from_iter(pattern.completions().take(LISTED));
        assert_eq!(words.is_empty(), pattern.flaw().is_some());
        assert!(words.is_sorted_by(|a, b| a < b));

        let mut written = Vec::new();
        pattern.completions().write(&mut written, LISTED as u64).unwrap();
        assert_eq!(Vec::from_iter(str::from_utf8(&written).unwrap().lines()), words);

        let (catalogue, progress) = (Catalogue::new(&pattern).unwrap(), Progress::new());
        let number = BigUint::from(words.len());
        assert_eq!(catalogue.count(&progress).unwrap().min(LISTED.into()), number);
        if let Some(last) = words.last() {
            assert_eq!(pattern.check(last), Ok(()));
            assert_eq!(catalogue.nth(&number, &progress).unwrap().as_ref(), Some(last));
            assert_eq!(catalogue.rank(last, &progress).unwrap(), Some(number));
        }
    }
});
