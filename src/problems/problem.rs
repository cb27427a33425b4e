//! The one interface behind which the five statements stand.

use std::io::{self, BufRead, Write};

use super::ruling::{BOM, on_line};
use super::sources::Files;
use super::{Contestant, Fault, Forgiven, Forgiver, Game, Random, Rejection, SolveError, Sparring};
use crate::messages::Language;
use crate::text::{InputError, Message, Reader, message};

/// A problem as a contest knows it: a solution, a validator, a generator and a checker.
///
/// The trait is sealed, so that it can grow: [`ALL`](super::ALL) lists what implements it.
///
/// ```
/// use lomber::problems::{self, Rejection};
///
/// let brackets = problems::named("brackets").unwrap();
/// assert!(brackets.validate(brackets.generate(7).as_bytes()).is_ok());
/// assert!(brackets.rule(&mut "((??)?".into(), b"(()())\r\n((()))").is_ok());
/// assert!(matches!(brackets.rule(&mut "((??)?".into(), b"((()))"), Err(Rejection::Wrong(_))));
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
        self.random(&mut Random::new(seed))
    }

    /// Accepts every right output for `input`, and nothing else. The input may exceed the bounds
    /// of [`validate`](Problem::validate). An interactive program's output is its moves.
    fn rule(&self, input: &mut Reader<'_>, mut output: &[u8]) -> Result<(), Rejection> {
        let has_mark = output.starts_with(BOM);
        let mut nowhere = io::sink();
        let mut program = Contestant::new(&mut output, &mut nowhere);
        match self.judge(input, &mut program).and_then(|()| program.end()) {
            Err(Rejection::Input(error)) => Err(error.into()),
            _ if has_mark => Err(Rejection::Format(on_line(1, message!("ruling-bom")))),
            ruling => ruling,
        }
    }

    /// Puts right the [lapses](super::Lapse) in an output. Ruling on the result is lenient
    /// checking.
    ///
    /// ```
    /// use lomber::problems::{self, Lapse};
    ///
    /// let forgiven = problems::named("pursuit").unwrap().forgive(b"Yes\n2 1\n");
    /// assert_eq!(forgiven.output, b"YES\n2 1\n");
    /// assert!(forgiven.lapses.contains(&Lapse::LetterCase));
    /// ```
    fn forgive(&self, output: &[u8]) -> Forgiven {
        self.forgiver().output(output)
    }

    /// Plays the jury's side against a running program, and returns after its last move without
    /// waiting for it to end.
    fn play_against(
        &self,
        input: &mut Reader<'_>,
        from_program: &mut dyn BufRead,
        to_program: &mut dyn Write,
    ) -> Result<(), Rejection> {
        self.judge(input, &mut Contestant::new(from_program, to_program))
    }

    /// As [`rule`](Problem::rule), with the reason in English.
    fn check(&self, input: &mut Reader<'_>, output: &[u8]) -> Result<(), Fault> {
        Ok(self.rule(input, output)?)
    }

    /// As [`play_against`](Problem::play_against), with the reason in English.
    fn interact(
        &self,
        input: &mut Reader<'_>,
        from_program: &mut dyn BufRead,
        to_program: &mut dyn Write,
    ) -> Result<(), Fault> {
        Ok(self.play_against(input, from_program, to_program)?)
    }

    // The rest is for the jury alone. Its types cannot be named outside, which seals the trait.

    /// Reads one whole answer and rules on it.
    #[doc(hidden)]
    fn judge(&self, input: &mut Reader<'_>, program: &mut Contestant<'_>) -> Result<(), Rejection>;

    #[doc(hidden)]
    fn random(&self, rng: &mut Random) -> String;

    /// A valid test of a kind that [`random`](Problem::random) seldom or never draws.
    #[doc(hidden)]
    fn edge_case(&self, rng: &mut Random) -> String;

    /// The test of `jury stress` for a seed: an edge case for every third seed, and for the others
    /// what [`generate`](Problem::generate) gives.
    #[doc(hidden)]
    fn stress_test(&self, seed: u64) -> String {
        if seed % 3 == 0 { self.edge_case(&mut Random::new(seed)) } else { self.generate(seed) }
    }

    /// The tests of `jury test`, easy ones first. The groups' points add up to 100.
    #[doc(hidden)]
    fn suite(&self, rng: &mut Random) -> Vec<Group>;

    /// The tests for a judge that cannot follow [`Game::branches`].
    #[doc(hidden)]
    fn fixed_suite(&self, rng: &mut Random) -> Vec<Group> {
        self.suite(rng)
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

    /// A way to play an interactive test again and again.
    #[doc(hidden)]
    fn sparring(&self, _input: &str) -> Option<Sparring> {
        None
    }

    /// What an answer is made of, if it can start with none of [`Metadata::phrases`].
    #[doc(hidden)]
    fn answer_signs(&self) -> &'static str {
        ""
    }

    #[doc(hidden)]
    fn forgiver(&self) -> Forgiver {
        Forgiver::new(self.metadata().phrases, self.answer_signs(), self.is_interactive())
    }

    #[doc(hidden)]
    fn metadata(&self) -> Metadata;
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
        ) -> Result<(), super::Rejection> {
            referee::judge(input, program)
        }

        fn random(&self, rng: &mut super::Random) -> String {
            suite::random(rng)
        }

        fn edge_case(&self, rng: &mut super::Random) -> String {
            suite::edge_case(rng)
        }

        fn suite(&self, rng: &mut super::Random) -> Vec<super::Group> {
            suite::groups(rng)
        }

        fn simpler(&self, input: &str) -> Vec<String> {
            suite::simpler(input)
        }
    };
}
pub(super) use forward;

/// Tests of one kind, which earn their points only together.
pub struct Group {
    /// For programs: the same in every language.
    pub(crate) name: &'static str,
    /// For people.
    pub(crate) title: Message,
    pub(crate) points: u32,
    pub(crate) inputs: Vec<String>,
}

impl Group {
    pub(super) fn new(
        name: &'static str,
        title: Message,
        points: u32,
        inputs: impl IntoIterator<Item = impl ToString>,
    ) -> Group {
        let inputs = inputs.into_iter().map(|input| input.to_string()).collect();
        Group { name, title, points, inputs }
    }
}

/// What a statement, a submission and a problem package are made from.
pub struct Metadata {
    /// By which a contest system knows the package when it meets it again.
    pub(crate) uuid: &'static str,
    /// Where the problem was first set.
    pub(crate) origin: &'static str,
    /// The statement in Markdown, with no limits or examples. Its last section is its source.
    pub(super) english: &'static str,
    pub(super) russian: &'static str,
    /// Inputs to print with the statement.
    pub(crate) examples: &'static [&'static str],
    /// The fixed texts of an answer.
    pub(crate) phrases: &'static [&'static str],
    pub(crate) files: Files,
}

impl Metadata {
    pub(crate) fn statement(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Russian => self.russian,
        }
    }

    pub(crate) fn title(&self, language: Language) -> &'static str {
        self.statement(language).lines().next().unwrap_or_default().trim_start_matches("# ")
    }
}
