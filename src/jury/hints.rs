//! Guesses at what a beginner has run into.

use super::keeper::Cause;
use super::os::Usage;
use super::run::Running;
use super::trial::{Trial, answer};
use super::{Jury, Limits, Verdict};
use crate::Progress;

const MB: u64 = 1 << 20;

const FLUSH: &str = "flush after every move: `print(x, y, flush=True)` in Python, `cout << endl` \
    or `fflush(stdout)` in C++, `System.out.flush()` in Java, `flush(output)` in Pascal; and read \
    one line at a time, since the input does not end";
const END_LINE: &str = "end each move with a new line, then flush";
const EXIT: &str = "the answer is complete and right; exit now, without reading on or pausing";
const AWAKE: &str = "the whole input is on stdin from the start; remove any sleep or pause";
const SILENT: &str =
    "nothing was printed; read stdin and write stdout, not input.txt and output.txt";
const NO_FILES: &str = "there is no input.txt; read stdin and write stdout";
const LOST_LETTERS: &str = "Russian letters came out as `?`; print UTF-8, in Java with \
    `new PrintStream(System.out, true, \"UTF-8\")` and `javac -encoding UTF-8`";
const PYTHON_ENCODING: &str = "Python cannot print Russian in this locale; run `python3 -X utf8`";

impl Jury<'_> {
    pub(super) fn hint(&self, trial: &Trial, progress: &Progress) -> Option<String> {
        let Trial { input, run, .. } = trial;
        let is_russian = || answer(self.problem, input).is_some_and(|answer| !answer.is_ascii());
        let has = |bytes: &[u8], text: &str| String::from_utf8_lossy(bytes).contains(text);
        let stderr = run.ending.stderr.to_ascii_lowercase();
        let hint = match trial.verdict {
            Verdict::MemoryLimit => return self.memory_hint(progress),
            Verdict::TimeLimit => return self.time_hint(progress),
            Verdict::IdleLimit => self.idle_hint(trial),
            Verdict::PresentationError if run.output.is_empty() => SILENT,
            Verdict::PresentationError if has(&run.output, "?????") && is_russian() => LOST_LETTERS,
            Verdict::RuntimeError if has(&stderr, "unicodeencodeerror") => PYTHON_ENCODING,
            Verdict::RuntimeError if has(&stderr, "input.txt") => NO_FILES,
            _ => return None,
        };
        Some(hint.to_string())
    }

    fn idle_hint(&self, Trial { input, run, .. }: &Trial) -> &'static str {
        if self.problem.check(&mut input.as_str().into(), run.said()).is_ok() {
            EXIT
        } else if !self.problem.is_interactive() {
            AWAKE
        } else if run.output[run.said().len()..].trim_ascii().is_empty() {
            FLUSH
        } else {
            END_LINE
        }
    }

    fn memory_hint(&self, progress: &Progress) -> Option<String> {
        let footprint = self.start_up(progress)?.memory;
        let (footprint, limit) = (footprint.div_ceil(MB), self.limits.memory.div_ceil(MB));
        (footprint.saturating_mul(4) >= limit && footprint > 4).then(|| {
            // A collector lets its heap grow well past what is live, hence twice the footprint.
            let fair = (2 * footprint + limit).next_multiple_of(16);
            format!(
                "the program takes {footprint} MB even with no input; if that is its interpreter \
                 or virtual machine, allow for it with `--memory {fair}`"
            )
        })
    }

    fn time_hint(&self, progress: &Progress) -> Option<String> {
        let time = self.start_up(progress)?.time;
        (time >= self.limits.time / 2).then(|| {
            format!(
                "the program takes {:.1} s even with no input; if it is compiled on every run, \
                 compile it first, or else allow for its start with `--time`",
                time.as_secs_f64()
            )
        })
    }

    /// What the program uses when given nothing to do, if it then ends of itself.
    fn start_up(&self, progress: &Progress) -> Option<Usage> {
        let Limits { time, memory } = self.limits;
        let limits = Limits::new(time.saturating_mul(2), memory.saturating_add(256 * MB));
        let run = Running::start(&self.command, Some(""), limits, progress).ok()?.finish().ok()?;
        matches!(run.ending.cause, Cause::Ended(_)).then_some(run.ending.usage)
    }
}
