//! A file or stdin.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Context;
use lomber::text::Reader;

/// The `[FILE]` argument.
#[derive(clap::Args)]
pub struct Input {
    /// The input; stdin if it is `-` or left out
    pub file: Option<PathBuf>,
}

impl Input {
    pub fn open(&self) -> anyhow::Result<Reader<'static>> {
        open(self.file.as_deref().unwrap_or(Path::new("-")))
    }
}

/// Opens a file, or stdin for `-`.
pub fn open(path: &Path) -> anyhow::Result<Reader<'static>> {
    if path == Path::new("-") {
        return Ok(Reader::new(io::stdin().lock()).typed(io::stdin().is_terminal()));
    }
    anyhow::ensure!(!path.is_dir(), "cannot read {}: it is a folder, not a file", path.display());
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Reader::new(file))
}
