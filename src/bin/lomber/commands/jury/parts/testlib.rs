//! testlib's conventions: its arguments, words, report files and exit codes.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use encoding_rs::WINDOWS_1251;
use lomber::problems::Rejection;
use lomber::text::{Message, message};

use crate::terminal::language;

/// What a part makes of a test.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TestlibCode {
    Accepted,
    WrongAnswer,
    PresentationError,
    /// The test, the jury's answer or the call is at fault, not the program.
    Fail,
}

impl TestlibCode {
    fn exit_code(self, ejudge: bool) -> u8 {
        let (usual, at_ejudge) = match self {
            TestlibCode::Accepted => (0, 0),
            TestlibCode::WrongAnswer => (1, 5),
            TestlibCode::PresentationError => (2, 4),
            TestlibCode::Fail => (3, 6),
        };
        if ejudge { at_ejudge } else { usual }
    }

    /// Its words on stderr, and its name in an XML report.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            TestlibCode::Accepted => ("ok", "accepted"),
            TestlibCode::WrongAnswer => ("wrong answer", "wrong-answer"),
            TestlibCode::PresentationError => ("wrong output format", "presentation-error"),
            TestlibCode::Fail => ("FAIL", "fail"),
        }
    }

    pub fn because(self, why: Message) -> Ruling {
        Ruling { outcome: self, comment: language::stderr().say(&why) }
    }
}

/// An outcome and its reason.
pub struct Ruling {
    pub outcome: TestlibCode,
    pub comment: String,
}

impl Ruling {
    pub const OK: Ruling = Ruling { outcome: TestlibCode::Accepted, comment: String::new() };

    /// Windows-1251, as testlib declares. The encoder writes any other sign as `&#…;`.
    fn xml(&self) -> Vec<u8> {
        let text = self.comment.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let text = text.replace('"', "&quot;").replace(char::is_control, " ");
        let xml = format!(
            "<?xml version=\"1.0\" encoding=\"windows-1251\"?>\
             <result outcome = \"{}\">{text}</result>\n",
            self.outcome.names().1
        );
        WINDOWS_1251.encode(&xml).0.into_owned()
    }
}

/// Whatever keeps a part from its work is a failure.
impl From<Message> for Ruling {
    fn from(why: Message) -> Ruling {
        TestlibCode::Fail.because(why)
    }
}

impl From<Rejection> for Ruling {
    fn from(rejection: Rejection) -> Ruling {
        match rejection {
            Rejection::Wrong(why) => TestlibCode::WrongAnswer.because(why),
            Rejection::Format(why) | Rejection::Unfinished(why) => {
                TestlibCode::PresentationError.because(why)
            }
            other => other.message().into(),
        }
    }
}

/// The flags of all three parts.
#[derive(clap::Args)]
pub struct Flags {
    #[arg(long)]
    ejudge: bool,

    // Every test has the same bounds, so these two change nothing.
    #[arg(long, value_name = "NAME", overrides_with = "testset")]
    testset: Option<OsString>,

    #[arg(long, value_name = "NAME", overrides_with = "group", allow_hyphen_values = true)]
    group: Option<OsString>,
}

impl Flags {
    /// Says the ruling on stderr, and gives its exit code.
    pub fn conclude(&self, Ruling { outcome, comment }: Ruling) -> ExitCode {
        let colon = if comment.is_empty() { "" } else { ": " };
        // The exit code is the ruling, whether or not anyone reads this.
        let _ = writeln!(io::stderr(), "{}{colon}{comment}", outcome.names().0);
        outcome.exit_code(self.ejudge).into()
    }
}

/// The last arguments of a checker or an interactor.
#[derive(clap::Args)]
pub struct Reporting {
    report: Option<PathBuf>,

    #[arg(value_name = "-appes", allow_hyphen_values = true)]
    appes: Option<OsString>,

    #[command(flatten)]
    flags: Flags,
}

impl Reporting {
    /// Runs `rule`, whose error is a ruling too, and reports as the arguments ask.
    pub fn run(&self, rule: impl FnOnce() -> Result<Ruling, Ruling>) -> ExitCode {
        // ejudge passes its own files in these places, and they must not be overwritten.
        let (report, appes) = match self.flags.ejudge {
            true => (None, None),
            false => (self.report.as_deref(), self.appes.as_deref()),
        };
        if let Some(word) = appes.filter(|&word| word != "-appes" && word != "-APPES") {
            let found = word.to_string_lossy().into_owned();
            return self.flags.conclude(message!("contest-not-appes", found).into());
        }
        let ruling = rule().unwrap_or_else(|ruling| ruling);
        let text = if appes.is_some() { ruling.xml() } else { ruling.comment.clone().into() };
        let written = report.map_or(Ok(()), |path| write(path, &text));
        self.flags.conclude(written.map_or_else(Ruling::from, |()| ruling))
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    let refusal = |why: io::Error| {
        message!("contest-cannot-write", path = path.display().to_string(), why = &why)
    };
    fs::write(path, bytes).map_err(refusal)
}

/// The exit code of a usage error, if this run is one of testlib's parts. A judge would take the
/// usual 2 for the contestant's presentation error.
pub fn usage_exit_code() -> Option<u8> {
    let args: Vec<_> = env::args_os().take_while(|arg| arg != "--").collect();
    let mut after_jury = args.iter().skip_while(|arg| *arg != "jury");
    let is_part = after_jury.any(|arg| arg == "check" || arg == "interact" || arg == "validate");
    is_part.then(|| TestlibCode::Fail.exit_code(args.iter().any(|arg| arg == "--ejudge")))
}
