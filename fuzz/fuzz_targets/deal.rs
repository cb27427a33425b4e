//! A deal that is read is a legal one, and the short cut for the judge's format changes nothing.
#![no_main]

use lomber::preferans::{Deal, Player};
use lomber::text::Reader;
use lomber_fuzz::{CARD_WORDS, accepted, round_trip, texts};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in texts(bytes, CARD_WORDS) {
        let mut reader = Reader::from(text.as_str());
        while let Some(deal) = accepted(Deal::read(&mut reader)).flatten() {
            assert_eq!(
                Deal::new(Player::ALL.map(|player| deal.hand(player)), deal.leader()),
                Ok(deal)
            );
            assert_eq!(format!("{deal:#}").parse(), Ok(deal));
            round_trip(&deal);
        }
        // The short cut takes no tabs.
        assert_eq!(text.parse::<Deal>().ok(), text.replace(' ', "\t").parse().ok());
    }
});
