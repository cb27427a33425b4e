//! Rules, records and sheets as people type them. docs/game.md specifies all three.

mod code;
mod editor;
mod line;
mod print;
mod record;
mod rules;
mod sheet;
mod words;

pub(crate) use editor::Editor;
pub(crate) use rules::Settings;
pub(crate) use words::calls;
