//! Guesses at what a beginner has run into.

use super::options::MB;
use super::program::{Program, output_file};
use super::runner::{Running, Usage};
use super::trial::{Trial, answer};
use super::{Jury, Limits, Options, Verdict};
use crate::Progress;
use crate::messages::decimal;
use crate::problems::{Lapse, Rejection};
use crate::text::{Message, message};

impl Jury<'_> {
    pub(super) fn hint(&self, trial: &Trial, progress: &Progress) -> Option<Message> {
        let program = match &self.program {
            Ok(program) => program,
            Err(error) => return error.hint.clone(),
        };
        if let Some(hint) = self.files_hint(program, trial, progress) {
            return Some(hint);
        }
        match trial.verdict() {
            Verdict::MemoryLimit => self.memory_hint(self.start_up(program, progress)?),
            Verdict::TimeLimit => self.time_hint(self.start_up(program, progress)?),
            Verdict::IdleLimit => Some(self.idle_hint(program, trial)),
            Verdict::PresentationError | Verdict::WrongAnswer => self.output_hint(program, trial),
            Verdict::RuntimeError if trial.run.read_past_the_end() => self.end_of_input_hint(trial),
            _ => None,
        }
    }

    fn files_hint(&self, program: &Program, trial: &Trial, progress: &Progress) -> Option<Message> {
        let Trial { input, run, .. } = trial;
        let stderr = String::from_utf8_lossy(&run.outcome.stderr).to_lowercase();
        let named = !program.input_names.is_empty() || stderr.contains("input.txt");
        let got_nowhere = run.output.is_empty() || trial.verdict() == Verdict::RuntimeError;
        // Windows finds a file in any letter case.
        let hint = match program.misnamed_inputs().next() {
            _ if !named || !got_nowhere || self.problem.is_interactive() => return None,
            Some(name) if !self.options.lenient && !cfg!(windows) => {
                message!("jury-hint-file-name", name)
            }
            _ if self.options.files => return None,
            _ => message!("jury-hint-files"),
        };
        if !program.can_move(self.options.files) {
            return stderr.contains("input.txt").then_some(hint);
        }
        // The name may be only in a comment or under `#ifndef`, so see whether the file matters.
        let folder = program
            .folder(Options { files: true, lenient: true, ..self.options }, input)
            .ok()??;
        let launch = program.launch(Some(&folder), Some(input), self.limits);
        let again = Running::start(&launch, progress).and_then(Running::finish).ok()?;
        let output = output_file(folder.path()).unwrap_or(again.output);
        (output != run.output || again.outcome.exit != run.outcome.exit).then_some(hint)
    }

    fn could_use_files(&self) -> bool {
        !self.options.files && !self.problem.is_interactive()
    }

    fn output_hint(&self, program: &Program, trial: &Trial) -> Option<Message> {
        let Trial { input, run, .. } = trial;
        // A pattern of brackets has question marks of its own.
        let has_marks = String::from_utf8_lossy(&run.output).contains("????? ???");
        let is_russian = || answer(self.problem, input).is_some_and(|answer| !answer.is_ascii());
        if run.output.is_empty() && self.could_use_files() {
            Some(message!("jury-hint-silent"))
        } else if has_marks && is_russian() {
            Some(message!("jury-hint-lost-letters", language = program.language))
        } else {
            self.lenient_hint(trial)
        }
    }

    /// Names the habits that `--lenient` would forgive, if there are any.
    fn lenient_hint(&self, Trial { input, run, .. }: &Trial) -> Option<Message> {
        let (ruling, mut lapses) = self.rule_leniently(input, run);
        lapses.extend(run.read_past_the_end().then_some(Lapse::Pause));
        let lapses = lapses.into_iter().filter(|_| !self.options.lenient).map(Lapse::message);
        let lapses = lapses.reduce(|first, next| message!("jury-list", first, next))?;
        // A game that the jury broke off at a prompt has shown no other fault.
        let was_cut_short = self.problem.is_interactive() && is_unfinished(&ruling);
        Some(match ruling {
            Ok(()) => message!("jury-hint-lenient-right", lapses),
            Err(_) if was_cut_short => message!("jury-hint-lenient-game", lapses),
            Err(_) => message!("jury-hint-lenient", lapses),
        })
    }

    fn end_of_input_hint(&self, trial: &Trial) -> Option<Message> {
        match is_unfinished(&self.rule_leniently(&trial.input, &trial.run).0) {
            true => Some(message!("jury-hint-reads-too-much")),
            false => self.lenient_hint(trial),
        }
    }

    fn idle_hint(&self, program: &Program, Trial { input, run, .. }: &Trial) -> Message {
        let unended = &run.output[run.said().len()..];
        let prompts = self.problem.forgive(unended).lapses.contains(&Lapse::Prompt);
        if self.rule_leniently(input, run).0.is_ok() {
            message!("jury-hint-exit")
        } else if !self.problem.is_interactive() {
            message!("jury-hint-no-pause")
        } else if unended.trim_ascii().is_empty() || prompts {
            message!("jury-hint-flush", language = program.language)
        } else {
            message!("jury-hint-end-line")
        }
    }

    fn memory_hint(&self, start_up: Usage) -> Option<Message> {
        let (megabytes, limit) = (start_up.memory.div_ceil(MB), self.limits.memory.div_ceil(MB));
        // A collector lets its heap grow well past what is live, hence twice the start-up's.
        let fair = (2 * megabytes + limit).next_multiple_of(16).to_string();
        (megabytes.saturating_mul(4) >= limit && megabytes > 4)
            .then(|| message!("jury-hint-memory", megabytes, fair))
    }

    fn time_hint(&self, Usage { time, .. }: Usage) -> Option<Message> {
        (time >= self.limits.time / 2)
            .then(|| message!("jury-hint-time", seconds = decimal(time.as_secs_f64(), 1)))
    }

    /// What the program uses when given nothing to do, if it then ends by itself.
    fn start_up(&self, program: &Program, progress: &Progress) -> Option<Usage> {
        let Limits { time, memory } = self.limits;
        let limits = Limits::new(time.saturating_mul(2), memory.saturating_add(256 * MB));
        let folder = program.folder(self.options, "").ok()?;
        let launch = program.launch(folder.as_ref(), Some(""), limits);
        let outcome = Running::start(&launch, progress).and_then(Running::finish).ok()?.outcome;
        outcome.exit.map(|_| outcome.usage)
    }
}

fn is_unfinished(ruling: &Result<(), Rejection>) -> bool {
    matches!(ruling, Err(Rejection::Unfinished(_)))
}
