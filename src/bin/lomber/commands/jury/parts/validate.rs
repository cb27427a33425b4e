//! `lomber jury validate`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use lomber::text::{Message, message};

use super::testlib::{Flags, Ruling, TestlibCode, write};
use super::{Named, read};
use crate::terminal::{self, language};

/// What testlib's markup of a test starts with.
const MARKUP: &[u8] = b"MU\xf3\x01";

#[derive(clap::Args)]
pub struct Validate {
    #[command(flatten)]
    named: Named,

    #[command(flatten)]
    input: terminal::Input,

    #[command(flatten)]
    flags: Flags,

    // Polygon passes these. They get what testlib gives for a validator that names no variables
    // and marks no test cases: an empty log, the test as its own markup, and no case.
    #[arg(long = "testOverviewLogFileName", hide = true)]
    log: Option<PathBuf>,

    #[arg(long = "testMarkupFileName", hide = true)]
    markup: Option<PathBuf>,

    #[arg(long = "testCase", hide = true, value_parser = clap::value_parser!(u32).range(1..))]
    case: Option<u32>,

    #[arg(long = "testCaseFileName", hide = true)]
    case_file: Option<PathBuf>,
}

impl Validate {
    pub fn run(self) -> ExitCode {
        self.flags.conclude(self.rule().unwrap_or_else(Ruling::from))
    }

    fn rule(&self) -> Result<Ruling, Message> {
        let input = read(self.input.file.as_deref().unwrap_or(Path::new("-")))?;
        if let Err(error) = self.named.problem.validate(&input) {
            let comment = language::stderr().explain(&error);
            return Ok(Ruling { outcome: TestlibCode::Fail, comment });
        }
        for (path, text) in [(&self.log, Vec::new()), (&self.markup, [MARKUP, &input].concat())] {
            path.as_deref().map_or(Ok(()), |path| write_or_print(path, &text))?;
        }
        Ok(Ruling::OK)
    }
}

/// To testlib, the names `stdout` and `stderr` mean those streams.
fn write_or_print(path: &Path, text: &[u8]) -> Result<(), Message> {
    let printed = match path.to_str() {
        Some("stdout") => io::stdout().write_all(text),
        Some("stderr") => io::stderr().write_all(text),
        _ => return write(path, text),
    };
    printed.map_err(|why| message!("cannot-write", why = &why))
}
