//! The one interface behind which the five statements stand.

use std::io::{self, BufRead, Write};

use super::SolveError;
use super::chance::Chance;
use super::ruling::{Contestant, Fault};
use super::sources::Files;
use crate::text::{InputError, Reader};

/// A problem as a contest knows it: a solution, a validator, a generator and a checker.
///
/// The trait is sealed, so that it can grow: [`ALL`](super::ALL) lists what implements it.
///
/// ```
/// use lomber::problems::{self, Fault};
///
/// let brackets = problems::named("brackets").unwrap();
/// assert!(brackets.validate(brackets.generate(7).as_bytes()).is_ok());
/// assert!(brackets.check(&mut "((??)?".into(), b"(()())\r\n((()))").is_ok());
/// assert!(matches!(brackets.check(&mut "((??)?".into(), b"((()))"), Err(Fault::Wrong(_))));
/// ```
pub trait Problem: Sync {
    /// The name of its command, such as `misere`.
    fn name(&self) -> &'static str;

    /// Whether the program talks with the jury. A test's input then says how the jury plays.
    fn is_interactive(&self) -> bool {
        false
    }

    /// Does what an accepted program does.
    fn solve(&self, input: &mut Reader<'_>, output: &mut dyn Write) -> Result<(), SolveError>;

    /// Accepts a test only if it keeps the statement's bounds and its layout to the byte.
    fn validate(&self, input: &[u8]) -> Result<(), InputError>;

    /// A valid random test, the same for a seed on every machine.
    fn generate(&self, seed: u64) -> String {
        self.random(&mut Chance::new(seed))
    }

    /// Accepts every right output for `input`, and nothing else. The input may exceed the bounds
    /// of [`validate`](Problem::validate). An interactive program's output is its moves.
    fn check(&self, input: &mut Reader<'_>, mut output: &[u8]) -> Result<(), Fault> {
        let mut deaf = io::sink();
        let mut program = Contestant::new(&mut output, &mut deaf);
        self.judge(input, &mut program)?;
        program.end()
    }

    /// Plays the jury's side against a running program, and returns after its last move without
    /// waiting for it to end.
    fn interact(
        &self,
        input: &mut Reader<'_>,
        from_program: &mut dyn BufRead,
        to_program: &mut dyn Write,
    ) -> Result<(), Fault> {
        self.judge(input, &mut Contestant::new(from_program, to_program))
    }

    // The rest is for the jury alone. Its types cannot be named outside, which seals the trait.

    /// Reads one whole answer and rules on it.
    #[doc(hidden)]
    fn judge(&self, input: &mut Reader<'_>, program: &mut Contestant<'_>) -> Result<(), Fault>;

    #[doc(hidden)]
    fn random(&self, chance: &mut Chance) -> String;

    /// The tests of `jury test`, easy ones first. The groups' points add up to 100.
    #[doc(hidden)]
    fn suite(&self, chance: &mut Chance) -> Vec<Group>;

    /// The tests for a judge that cannot follow [`Game::branches`].
    #[doc(hidden)]
    fn fixed_suite(&self, chance: &mut Chance) -> Vec<Group> {
        self.suite(chance)
    }

    /// Inputs a step simpler than the valid `input`, the boldest first. Some may be invalid.
    /// Each is lower in some well-founded order, so that shrinking ends.
    #[doc(hidden)]
    fn simpler(&self, input: &str) -> Vec<String>;

    /// The game in which an interactive program printed `output`.
    #[doc(hidden)]
    fn replay(&self, _input: &str, _output: &[u8]) -> Option<Game> {
        None
    }

    #[doc(hidden)]
    fn paper(&self) -> Paper;
}

/// The methods that every problem hands to its own `solution`, `referee` and `suite` modules.
macro_rules! forward {
    () => {
        fn solve(
            &self,
            input: &mut crate::text::Reader<'_>,
            output: &mut dyn std::io::Write,
        ) -> Result<(), super::SolveError> {
            solution::solve(input, output)
        }

        fn validate(&self, input: &[u8]) -> Result<(), crate::text::InputError> {
            referee::validate(input)
        }

        fn judge(
            &self,
            input: &mut crate::text::Reader<'_>,
            program: &mut super::Contestant<'_>,
        ) -> Result<(), super::Fault> {
            referee::judge(input, program)
        }

        fn random(&self, chance: &mut super::Chance) -> String {
            suite::random(chance)
        }

        fn suite(&self, chance: &mut super::Chance) -> Vec<super::Group> {
            suite::groups(chance)
        }

        fn simpler(&self, input: &str) -> Vec<String> {
            suite::simpler(input)
        }
    };
}
pub(super) use forward;

/// Tests of one kind, which earn their points only together.
pub struct Group {
    pub(crate) name: &'static str,
    pub(crate) points: u32,
    pub(crate) inputs: Vec<String>,
}

impl Group {
    pub(super) fn new(
        name: &'static str,
        points: u32,
        inputs: impl IntoIterator<Item = impl ToString>,
    ) -> Group {
        Group { name, points, inputs: inputs.into_iter().map(|input| input.to_string()).collect() }
    }
}

/// An interactive test as it went.
pub struct Game {
    /// The moves and the board, for a person.
    pub(crate) transcript: String,
    /// A test for each other choice that the jury had where the input left it free.
    pub(crate) branches: Vec<String>,
}

/// What a submission and a problem package are made from.
pub struct Paper {
    pub(crate) title: &'static str,
    /// By which a contest system knows the package when it meets it again.
    pub(crate) uuid: &'static str,
    /// Where the problem was first set.
    pub(crate) origin: &'static str,
    /// The statement in LaTeX.
    pub(crate) statement: &'static str,
    /// Inputs to print with the statement.
    pub(crate) examples: &'static [&'static str],
    pub(crate) files: Files,
}
