//! `lomber jury check`.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::ExitCode;

use itertools::Itertools;
use lomber::problems::Rejection;
use lomber::text::{Reader, message};

use super::testlib::{Reporting, Ruling, TestlibCode};
use super::{Named, contents, is_stdin, read, unreadable};
use crate::terminal::language;

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    named: Named,

    input: PathBuf,

    output: PathBuf,

    answer: Option<PathBuf>,

    #[command(flatten)]
    reporting: Reporting,

    // With `use_info` and `use_tgz`, ejudge passes three paths after the answer.
    #[arg(hide = true, requires = "ejudge")]
    sixth: Option<PathBuf>,

    #[arg(long)]
    lenient: bool,
}

impl Check {
    pub fn run(self) -> ExitCode {
        self.reporting.run(|| self.rule())
    }

    fn rule(&self) -> Result<Ruling, Ruling> {
        let files = [&self.input, &self.output].into_iter().chain(&self.answer);
        if files.filter(|path| is_stdin(path)).count() > 1 {
            return Err(message!("contest-stdin-twice").into());
        }
        let (problem, input) = (self.named.problem, read(&self.input)?);
        let rule = |output: &[u8]| problem.rule(&mut Reader::new(&input[..]), output);

        if let Some(path) = &self.answer {
            let answer = read(path)?;
            let answer = if self.lenient { problem.forgive(&answer).output } else { answer };
            match rule(without_mark(&answer)) {
                Ok(()) => {}
                Err(input @ Rejection::Input(_)) => return Err(input.into()),
                Err(_) if without_mark(&answer).trim_ascii().is_empty() => {}
                Err(rejection) => {
                    let (path, why) = (path.display().to_string(), rejection.message());
                    return Err(message!("contest-bad-answer", path, why).into());
                }
            }
        }

        let output = contents(&self.output).map_err(|why| {
            let is_programs_fault =
                matches!(why.kind(), ErrorKind::NotFound | ErrorKind::FileTooLarge);
            let outcome =
                if is_programs_fault { TestlibCode::PresentationError } else { TestlibCode::Fail };
            outcome.because(unreadable(&self.output, &why))
        })?;
        if !self.lenient {
            return Ok(rule(without_mark(&output)).map(|()| Ruling::OK)?);
        }
        let forgiven = problem.forgive(&output);
        rule(&forgiven.output)?;
        let say = |message| language::stderr().say(&message);
        Ok(match forgiven.lapses.iter().map(|lapse| say(lapse.message())).join(", ") {
            lapses if lapses.is_empty() => Ruling::OK,
            lapses => TestlibCode::Accepted.because(message!("contest-forgiven", lapses)),
        })
    }
}

/// testlib skips a byte order mark at the start of an output.
fn without_mark(output: &[u8]) -> &[u8] {
    output.strip_prefix("\u{feff}".as_bytes()).unwrap_or(output)
}
