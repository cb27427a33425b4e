//! Tables for a spreadsheet, in which users' text stays text.

use std::io;

/// The rows as a Russian spreadsheet opens them: UTF-8 with a byte order mark, and semicolons.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<Vec<u8>> {
    let mut format = csv::WriterBuilder::new();
    let mut sheet =
        format.delimiter(b';').terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    rows.into_iter().try_for_each(|row| sheet.write_record(row))?;
    sheet.into_inner().map_err(|error| error.into_error())
}

/// A cell that a spreadsheet cannot take for a formula, a number or a date. One that expects commas
/// ignores the quotes and may split the cell, so no formula may follow a separator either.
pub fn as_text(text: &str) -> String {
    let text = one_line(text);
    let guarded = text.split_inclusive([',', ';']).map(|part| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.into() }
    });
    let text: String = guarded.collect();
    let is_number = text.starts_with(char::is_numeric) && !text.contains(char::is_alphabetic);
    if is_number { format!("'{text}") } else { text }
}

/// A name with nothing in it that steers a terminal or breaks a line.
pub fn one_line(name: &str) -> String {
    let turns_text = |sign| matches!(sign, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.replace(|sign: char| sign.is_control() || turns_text(sign), "\u{fffd}")
}
