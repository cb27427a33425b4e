//! `lomber jury test` and `lomber jury stress`.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use lomber::Progress;
use lomber::jury::{self, Budget, Failure, Jury, JuryError, Verdict};
use lomber::text::message;

use super::terms::Terms;
use super::{Named, cannot_write, fresh_seed, inputs, print, refusal, seconds};
use crate::render::jury::{self as render, FollowUp, json, shell};
use crate::terminal;

// What both commands are told about the program.
#[derive(clap::Args)]
struct Submission {
    #[command(flatten)]
    named: Named,

    #[arg(long, value_name = "FILE")]
    source: Option<PathBuf>,

    #[command(flatten)]
    terms: Terms,

    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    input: Option<PathBuf>,

    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[arg(long, display_order = 90)]
    json: bool,

    #[arg(last = true, conflicts_with_all = ["source", "compiler"])]
    command: Vec<OsString>,
}

impl Submission {
    /// Gives `work` the jury, and the test of `--input` if there is one.
    fn judge<T>(
        &self,
        work: impl FnOnce(&Jury, Option<&str>, &Progress) -> Result<T, JuryError>,
    ) -> anyhow::Result<T> {
        if self.source.is_none() && self.command.is_empty() {
            anyhow::bail!(message!("jury-no-program"));
        }
        let (problem, options) = (self.named.problem, self.terms.options());
        let input = self.input.as_ref().map(|file| inputs::read(problem, file)).transpose()?;
        let outcome = terminal::watch(message!("jury-testing"), |progress| {
            let jury = match &self.source {
                Some(source) => Jury::for_source_with(
                    problem,
                    source,
                    &self.terms.compilers(),
                    options,
                    progress,
                ),
                None => Jury::for_command(problem, &self.command, options),
            };
            work(&jury?, input.as_deref(), progress)
        });
        outcome.map_err(refusal)
    }

    /// The commands that look into a failure whose input is in `file`, or could be saved there.
    fn follow_up(&self, failure: &Failure, file: &Path, is_saved: bool) -> FollowUp {
        let name = self.named.problem.name();
        let program = match &self.source {
            Some(source) => vec!["--source".into(), shell::path(source)],
            None => {
                let words = self.command.iter().map(|word| word.to_string_lossy().into_owned());
                ["--".into()].into_iter().chain(words).collect()
            }
        };
        let file = shell::path(file);
        let test = ["jury", "test", name, "--input", &file].map(String::from);
        FollowUp {
            again: shell::lomber(&[&test[..], &self.terms.flags(), &program].concat()),
            explain: shell::lomber(&shell::explain(name, failure, &file)),
            file,
            is_saved,
        }
    }

    /// Saves a failure's input, if there is a place for it. An error waits until the report is out.
    fn save(
        &self,
        failure: Option<&Failure>,
        path: Option<&Path>,
    ) -> (Option<FollowUp>, anyhow::Result<()>) {
        let Some(failure) = failure.filter(|failure| failure.verdict != Verdict::CompileError)
        else {
            return (None, Ok(()));
        };
        let written = path.map_or(Ok(()), |path| {
            fs::write(path, &failure.input).map_err(|why| cannot_write(path, &why).into())
        });
        let saved = path.or(self.input.as_deref()).filter(|_| written.is_ok());
        let suggested = PathBuf::from(format!("{}.in", self.named.problem.name()));
        (Some(self.follow_up(failure, saved.unwrap_or(&suggested), saved.is_some())), written)
    }
}

fn exit_code(verdict: Verdict) -> ExitCode {
    ExitCode::from(u8::from(verdict != Verdict::Accepted))
}

#[derive(clap::Args)]
pub struct Test {
    #[command(flatten)]
    submission: Submission,

    #[arg(long, value_name = "S", default_value_t = jury::SEED)]
    seed: u64,
}

impl Test {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let Test { submission, seed } = self;
        let report = submission.judge(|jury, input, progress| match input {
            Some(input) => jury.test_input(input, progress),
            None => jury.test(seed, progress),
        })?;
        let (follow_up, saving) =
            submission.save(report.failure.as_ref(), submission.save.as_deref());
        print(|out| {
            if !submission.json {
                return render::report(out, &report, follow_up.as_ref());
            }
            let seed = submission.input.is_none().then_some(seed);
            let problem = submission.named.problem;
            terminal::json_line(out, &json::Test::new(problem, seed, &report, follow_up.as_ref()))
        })?;
        saving.map(|()| exit_code(report.verdict()))
    }
}

#[derive(clap::Args)]
pub struct Stress {
    #[command(flatten)]
    submission: Submission,

    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    #[arg(long, value_name = "N", default_value_t = 2000, conflicts_with = "input")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,

    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    budget: Duration,
}

impl Stress {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let Stress { submission, seed, runs, budget } = self;
        let found = submission.judge(|jury, input, progress| match input {
            Some(input) => jury.stress_input(input, budget, progress),
            None => {
                jury.stress(seed.unwrap_or_else(fresh_seed), Budget::new(runs, budget), progress)
            }
        })?;
        let (problem, seed) =
            (submission.named.problem, submission.input.is_none().then_some(found.seed));
        let path = submission.save.clone().unwrap_or_else(|| {
            let label = seed.map_or("shrunk".into(), |seed| seed.to_string());
            format!("{}-{label}.in", problem.name()).into()
        });
        let (follow_up, saving) = submission.save(found.failure.as_ref(), Some(&path));
        print(|out| {
            if !submission.json {
                return render::stress(out, &found, seed, runs, follow_up.as_ref());
            }
            terminal::json_line(out, &json::Stress::new(problem, seed, &found, follow_up.as_ref()))
        })?;
        saving.map(|()| exit_code(found.verdict()))
    }
}
