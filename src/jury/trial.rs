//! One test: run the program, then rule on the run.

use std::io::BufReader;

use super::keeper::Cause;
use super::os::{self, Exit};
use super::run::{OUTPUT_LIMIT, Run, Running};
use super::{Failure, Jury, JuryError, Verdict};
use crate::Progress;
use crate::problems::{Fault, Game, Problem};

/// A test that has been run and ruled on.
pub(super) struct Trial {
    pub input: String,
    pub run: Run,
    pub verdict: Verdict,
    reason: String,
}

impl Jury<'_> {
    pub(super) fn trial(&self, input: String, progress: &Progress) -> Result<Trial, JuryError> {
        let given = Some(input.as_str()).filter(|_| !self.problem.is_interactive());
        let mut program = Running::start(&self.command, given, self.limits, progress)?;
        // The pipe stays open to the end: the statement has the program exit of itself.
        let mut stdin = program.stdin();
        if let Some(stdin) = &mut stdin {
            let mut moves = BufReader::new(&mut program);
            let ruling = self.problem.interact(&mut input.as_str().into(), &mut moves, stdin);
            if let Err(Fault::Wrong(_) | Fault::Format(_)) = ruling {
                program.dismiss();
            }
        }
        let run = program.finish()?;
        let (verdict, reason) = self.rule(&input, &run);
        Ok(Trial { input, run, verdict, reason })
    }

    fn rule(&self, input: &str, run: &Run) -> (Verdict, String) {
        let ruling = self.problem.check(&mut input.into(), run.said());
        // A bad move comes first, since the crash or the wait that follows is its result.
        let bad_move = self.problem.is_interactive()
            && matches!(ruling, Err(Fault::Wrong(_) | Fault::Format(_)));
        match (self.breach(run).filter(|_| !bad_move), ruling) {
            (Some(breach), _) => breach,
            (None, Ok(())) => (Verdict::Accepted, String::new()),
            (None, Err(Fault::Wrong(why))) => (Verdict::WrongAnswer, why),
            (None, Err(fault)) => (Verdict::PresentationError, fault.to_string()),
        }
    }

    /// What is wrong with a run, whatever its output says.
    fn breach(&self, run: &Run) -> Option<(Verdict, String)> {
        let (usage, limits) = (run.ending.usage, self.limits);
        Some(match run.ending.cause {
            _ if run.output.len() > OUTPUT_LIMIT => {
                let reason = format!("the output runs past {} MB", OUTPUT_LIMIT >> 20);
                (Verdict::WrongAnswer, reason)
            }
            _ if usage.memory > limits.memory => {
                let megabytes = limits.memory as f64 / f64::from(1 << 20);
                (Verdict::MemoryLimit, format!("the program took more than {megabytes} MB"))
            }
            cause if usage.time > limits.time || cause == Cause::OutOfTime => {
                let seconds = limits.time.as_secs_f64();
                (Verdict::TimeLimit, format!("the program ran for more than {seconds} s"))
            }
            Cause::Idle => {
                let seconds = limits.idle().as_secs_f64();
                (Verdict::IdleLimit, format!("the program slept or waited for {seconds} s"))
            }
            Cause::Ended(Exit::Signal(signal)) => {
                let meaning = os::signal_meaning(signal).map(|meaning| format!(", {meaning}"));
                let meaning = meaning.unwrap_or_default();
                (Verdict::RuntimeError, format!("the program died of signal {signal}{meaning}"))
            }
            Cause::Ended(Exit::Code(code)) if code != 0 => {
                (Verdict::RuntimeError, format!("the program exited with code {code}"))
            }
            _ => return None,
        })
    }

    pub(super) fn game(&self, trial: &Trial) -> Option<Game> {
        self.problem.replay(&trial.input, trial.run.said())
    }

    /// The full account of a failed trial. Finding its hint may take one more run.
    pub(super) fn failure(&self, trial: Trial, progress: &Progress) -> Failure {
        Failure {
            hint: self.hint(&trial, progress),
            expected: answer(self.problem, &trial.input),
            transcript: self.game(&trial).map(|game| game.transcript),
            verdict: trial.verdict,
            reason: trial.reason,
            input: trial.input,
            output: trial.run.output,
            stderr: trial.run.ending.stderr,
        }
    }
}

impl Run {
    /// The output, less a last line that was cut off by the program's end.
    pub fn said(&self) -> &[u8] {
        if self.ending.cause == Cause::Ended(Exit::Code(0)) {
            return &self.output;
        }
        let last = self.output.iter().rposition(|&byte| byte == b'\n');
        &self.output[..last.map_or(0, |at| at + 1)]
    }
}

/// What lomber prints for one of the jury's own tests, or for a whole game of an interactive one.
pub(super) fn solved(problem: &dyn Problem, input: &str) -> String {
    let mut output = Vec::new();
    problem.solve(&mut input.into(), &mut output).expect("the jury's tests are valid");
    String::from_utf8_lossy(&output).into_owned()
}

/// The model answer to a test. An interactive problem has none.
pub(super) fn answer(problem: &dyn Problem, input: &str) -> Option<String> {
    (!problem.is_interactive()).then(|| solved(problem, input))
}
