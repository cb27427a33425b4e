//! Judges a program in any language, marks a class, and exports submissions and problem packages.
//!
//! The jury knows no game's rules: it reaches them through [`Problem`]. It runs programs on Unix and
//! Windows, and **it is not a sandbox**: a program can do all that its user can.
//!
//! ```no_run
//! use lomber::jury::{self, Jury, Options};
//! use lomber::{Progress, problems};
//!
//! jury::init();
//! let (dice, progress) = (problems::named("dice").unwrap(), Progress::new());
//! let jury = Jury::for_source(dice, "dice.py".as_ref(), Options::default(), &progress)?;
//! let report = jury.test(jury::SEED, &progress)?;
//! println!("{} {}/100", report.verdict(), report.score());
//! # Ok::<(), jury::JuryError>(())
//! ```

mod class;
mod compile;
mod cores;
mod dialect;
mod error;
mod export;
mod hints;
mod options;
mod program;
mod runner;
mod stress;
mod suite;
mod toolchain;
mod trial;
mod verdict;

use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::AtomicBool;

pub use class::{Class, Marking, Pupil, Row};
use compile::{CompileError, Compiled};
pub use error::JuryError;
pub use export::{
    PackageOptions, Rights, bundle, package, package_with, statement, statement_html,
};
pub use options::{Limits, Options};
use program::Program;
pub use stress::{Budget, Stress};
pub use suite::{GroupReport, Report};
pub use toolchain::Compiler;
pub use verdict::{Failure, Verdict};

use crate::Progress;
use crate::problems::Problem;
use crate::text::message;

/// The seed of the standard suite.
pub const SEED: u64 = 1374;

/// Call this early in `main`, before starting threads or printing, if you use a [`Jury`].
///
/// On Unix the jury starts each program through a fresh copy of the current executable, given the
/// same arguments. In that copy this call does the work and never returns.
pub fn init() {
    runner::init();
}

/// One program before the jury of one problem.
pub struct Jury<'a> {
    problem: &'a dyn Problem,
    program: Result<Program, CompileError>,
    limits: Limits,
    options: Options,
    /// Whether lenient checking has found that the program reads on after a game, so that its
    /// input must end there.
    reads_on: AtomicBool,
}

impl<'a> Jury<'a> {
    /// As [`for_command`](Jury::for_command), with no options but the limits.
    pub fn new(
        problem: &'a dyn Problem,
        command: impl IntoIterator<Item = impl Into<OsString>>,
        limits: Limits,
    ) -> Result<Jury<'a>, JuryError> {
        Ok(Jury { limits, ..Jury::for_command(problem, command, Options::default())? })
    }

    /// `command` is the program and its arguments; no shell reads them. See also [`init`].
    pub fn for_command(
        problem: &'a dyn Problem,
        command: impl IntoIterator<Item = impl Into<OsString>>,
        options: Options,
    ) -> Result<Jury<'a>, JuryError> {
        options.check(problem)?;
        let command: Vec<_> = command.into_iter().map(Into::into).collect();
        if command.is_empty() {
            return Err(JuryError::start(String::new(), message!("jury-empty-command")));
        }
        let program = Ok(Program::of_command(command, options.files)?);
        let limits = options.limits(Limits::default());
        Ok(Jury { problem, program, limits, options, reads_on: false.into() })
    }

    /// Compiles a file of C, C++, Pascal, Python, Java or Rust, as its extension says. If it does
    /// not compile, every test gets [`Verdict::CompileError`]. See also [`init`].
    pub fn for_source(
        problem: &'a dyn Problem,
        source: &Path,
        options: Options,
        progress: &Progress,
    ) -> Result<Jury<'a>, JuryError> {
        Jury::for_source_with(problem, source, &[], options, progress)
    }

    /// As [`for_source`](Jury::for_source), with `compilers` in place of their languages' usual ones.
    pub fn for_source_with(
        problem: &'a dyn Problem,
        source: &Path,
        compilers: &[Compiler],
        options: Options,
        progress: &Progress,
    ) -> Result<Jury<'a>, JuryError> {
        options.check(problem)?;
        Ok(Jury::of(problem, compile::compile(source, compilers, progress)?, options))
    }

    fn of(problem: &'a dyn Problem, compiled: Compiled, options: Options) -> Jury<'a> {
        let (program, limits) = (compiled.program, options.limits(compiled.toolchain.limits));
        Jury { problem, program, limits, options, reads_on: false.into() }
    }
}
