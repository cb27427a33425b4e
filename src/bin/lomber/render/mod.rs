//! Answers as a person reads them in a terminal.

pub mod brackets;
pub mod dice;
pub mod error;
pub mod jury;
pub mod mnk;
pub mod pref;
pub mod pursuit;
pub mod spreadsheet;
pub mod table;
