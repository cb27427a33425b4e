//! One test: run the program, then rule on the run.

use std::collections::BTreeSet;
use std::io::{self, BufReader};
use std::sync::atomic::Ordering::Relaxed;

use super::options::{megabytes, seconds};
use super::program::{Program, output_file};
use super::runner::{self, Exit, OUTPUT_LIMIT, Run, Running, Stop};
use super::{Failure, Jury, JuryError, Verdict};
use crate::Progress;
use crate::problems::{Contestant, Game, Lapse, Problem, Rejection, Sparring};
use crate::text::{Message, message};

/// The bytes of stderr, or of a compiler's words, that a failure keeps.
const STDERR_KEPT: usize = 4096;

/// A test that has been run and ruled on.
pub(super) struct Trial {
    pub input: String,
    pub run: Run,
    /// The verdict and its reason, unless the test was passed.
    fault: Option<(Verdict, Message)>,
    /// What lenient checking let pass.
    pub forgiven: BTreeSet<Lapse>,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        self.fault.as_ref().map_or(Verdict::Accepted, |&(verdict, _)| verdict)
    }
}

impl Jury<'_> {
    pub(super) fn trial(&self, input: String, progress: &Progress) -> Result<Trial, JuryError> {
        self.trial_with(input, None, progress)
    }

    /// With `sparring` the jury chooses its moves as it goes, and they become the trial's input.
    pub(super) fn trial_with(
        &self,
        mut input: String,
        sparring: Option<&Sparring>,
        progress: &Progress,
    ) -> Result<Trial, JuryError> {
        let program = match &self.program {
            Ok(program) => program,
            Err(error) => {
                let fault = Some((Verdict::CompileError, error.reason.clone()));
                return Ok(Trial { input, run: Run::default(), fault, forgiven: BTreeSet::new() });
            }
        };
        let run = self.run(program, &mut input, sparring, progress)?;
        if !self.options.lenient {
            let ruling = self.problem.rule(&mut input.as_str().into(), run.said());
            let fault = self.fault(&run, ruling, false);
            return Ok(Trial { input, run, fault, forgiven: BTreeSet::new() });
        }
        let (ruling, mut forgiven) = self.rule_leniently(&input, &run);
        let waits = ruling.is_ok() && run.outcome.stop == Some(Stop::Idle);
        if waits && self.problem.is_interactive() && !self.reads_on.swap(true, Relaxed) {
            return self.trial_with(input, sparring, progress);
        }
        // Running out of input before the answer is whole is a crash like any other.
        let is_pause = run.read_past_the_end() && !matches!(ruling, Err(Rejection::Unfinished(_)));
        forgiven.extend((is_pause || self.reads_on.load(Relaxed)).then_some(Lapse::Pause));
        let is_misnamed = self.options.files && program.misnamed_inputs().next().is_some();
        forgiven.extend(is_misnamed.then_some(Lapse::FileName));
        let fault = self.fault(&run, ruling, is_pause);
        Ok(Trial { input, run, fault, forgiven })
    }

    /// The ruling on a run's output with its lapses put right, and those lapses.
    pub(super) fn rule_leniently(
        &self,
        input: &str,
        run: &Run,
    ) -> (Result<(), Rejection>, BTreeSet<Lapse>) {
        let (mut output, mut nowhere) = (run.said(), io::sink());
        let mut program = Contestant::new(&mut output, &mut nowhere);
        program.forgiver = Some(self.problem.forgiver());
        let ruling = self.problem.judge(&mut input.into(), &mut program);
        let ruling = ruling.and_then(|()| program.end());
        (ruling, program.forgiver.map(|forgiver| forgiver.lapses).unwrap_or_default())
    }

    fn run(
        &self,
        program: &Program,
        input: &mut String,
        sparring: Option<&Sparring>,
        progress: &Progress,
    ) -> Result<Run, JuryError> {
        let folder = program.folder(self.options, input)?;
        let given = Some(&**input).filter(|_| !self.problem.is_interactive());
        let mut running =
            Running::start(&program.launch(folder.as_ref(), given, self.limits), progress)?;
        let mut stdin = running.stdin();
        if let Some(stdin) = &mut stdin {
            let mut moves = BufReader::new(&mut running);
            let mut player = Contestant::new(&mut moves, stdin);
            player.forgiver = self.options.lenient.then(|| self.problem.forgiver());
            let ruling = match sparring {
                Some(sparring) => sparring.play(&mut player, input),
                None => self.problem.judge(&mut input.as_str().into(), &mut player),
            };
            if is_bad_move(&ruling) {
                running.kill();
            }
        }
        // The pipe stays open to the end: the statement has the program exit by itself.
        stdin.take_if(|_| self.reads_on.load(Relaxed));
        let run = running.finish()?;
        let written = folder.filter(|_| self.options.files).and_then(|it| output_file(it.path()));
        Ok(Run { output: written.unwrap_or(run.output), ..run })
    }

    fn fault(
        &self,
        run: &Run,
        ruling: Result<(), Rejection>,
        is_pause: bool,
    ) -> Option<(Verdict, Message)> {
        // A bad move comes first, since the crash or the wait that follows is its result.
        let bad_move = self.problem.is_interactive() && is_bad_move(&ruling);
        self.fault_in_running(run, is_pause).filter(|_| !bad_move).or(match ruling {
            Ok(()) => None,
            Err(Rejection::Wrong(why)) => Some((Verdict::WrongAnswer, why)),
            Err(rejection) => Some((Verdict::PresentationError, rejection.message())),
        })
    }

    /// What is wrong with a run, whatever its output says. A forgiven pause is no crash.
    fn fault_in_running(
        &self,
        Run { output, outcome }: &Run,
        is_pause: bool,
    ) -> Option<(Verdict, Message)> {
        let limits = self.limits;
        Some(if output.len() > OUTPUT_LIMIT {
            (Verdict::WrongAnswer, message!("jury-too-much-output", megabytes = OUTPUT_LIMIT >> 20))
        } else if outcome.usage.memory > limits.memory {
            let megabytes = megabytes(limits.memory);
            (Verdict::MemoryLimit, message!("jury-out-of-memory", megabytes))
        } else if outcome.usage.time > limits.time || outcome.stop == Some(Stop::OutOfTime) {
            (Verdict::TimeLimit, message!("jury-out-of-time", seconds = seconds(limits.time)))
        } else if outcome.stop == Some(Stop::Idle) {
            (Verdict::IdleLimit, message!("jury-idle", seconds = seconds(limits.idle())))
        } else {
            (Verdict::RuntimeError, crash(outcome.exit.filter(|_| !is_pause)?)?)
        })
    }

    pub(super) fn game(&self, trial: &Trial) -> Option<Game> {
        match self.options.lenient {
            true => {
                self.problem.replay(&trial.input, &self.problem.forgive(trial.run.said()).output)
            }
            false => self.problem.replay(&trial.input, trial.run.said()),
        }
    }

    /// The full account of a trial, if it failed. Finding its hint may take one more run.
    pub(super) fn failure(&self, trial: Trial, progress: &Progress) -> Option<Failure> {
        let (language, (verdict, reason)) = (self.options.language, trial.fault.as_ref()?);
        let mut failure = Failure {
            verdict: *verdict,
            reason: language.say(reason),
            hint: self.hint(&trial, progress).map(|hint| language.say(&hint)),
            input: String::new(),
            expected: None,
            transcript: None,
            position: None,
            output: Vec::new(),
            stderr: Vec::new(),
        };
        if let Err(error) = &self.program {
            // The first error is the one to mend, while a traceback ends with its cause.
            failure.stderr = error.words.iter().copied().take(STDERR_KEPT).collect();
            return Some(failure);
        }
        let (game, stderr) = (self.game(&trial), &trial.run.outcome.stderr);
        Some(Failure {
            expected: answer(self.problem, &trial.input),
            transcript: game.as_ref().map(|game| game.moves.say(language)),
            position: game.map(|game| game.position),
            stderr: stderr[stderr.len().saturating_sub(STDERR_KEPT)..].to_vec(),
            input: trial.input,
            output: trial.run.output,
            ..failure
        })
    }
}

fn is_bad_move(ruling: &Result<(), Rejection>) -> bool {
    matches!(ruling, Err(Rejection::Wrong(_) | Rejection::Format(_)))
}

/// How the program ended, unless it ended well.
fn crash(exit: Exit) -> Option<Message> {
    Some(match (runner::crash(exit), exit) {
        (Some((name, meaning)), _) => message!("jury-crash", name, meaning),
        (None, Exit::Code(0)) => return None,
        (None, Exit::Code(code)) => message!("jury-exit-code", code = code.to_string()),
        (None, Exit::Signal(signal)) => message!("jury-signal", signal),
    })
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
