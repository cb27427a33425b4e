//! The languages that the jury compiles, each as a judge does.

use std::ffi::OsString;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use itertools::Itertools;

use super::options::MB;
use super::{JuryError, Limits};
use crate::text::{Message, message};

/// How one language is compiled and run.
pub(super) struct Toolchain {
    pub name: &'static str,
    /// The first is the one that the compiler sees.
    pub extensions: &'static [&'static str],
    /// The first of them that is installed is used.
    pub compilers: &'static [&'static str],
    /// What comes after the source file's name.
    pub flags: &'static [&'static [&'static str]],
    /// Further flags, each set tried in turn until one compiles the file.
    pub dialects: &'static [&'static str],
    pub runtime: Runtime,
    /// The limits unless the user sets others.
    pub limits: Limits,
}

/// What runs a compiled program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Runtime {
    /// It is the file [`EXECUTABLE`].
    Native,
    /// The same file, for .NET. Outside Windows it needs Mono.
    DotNet,
    /// The compile step prints the interpreter's path.
    Python,
    Java,
}

pub(super) const EXECUTABLE: &str = "solution.exe";

const GCC: &[&str] = &["-O2", "-w", "-DONLINE_JUDGE", "-o", EXECUTABLE, "-lm"];
/// On Windows the size of the stack is part of the program.
const GCC_SYSTEM: &[&str] = if cfg!(windows) { &["-static", "-Wl,--stack,67108864"] } else { &[] };

/// Checks the syntax, and finds the interpreter behind a launcher, which would be timed too.
pub(super) const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

/// A small heap that grows on demand, so that garbage does not count as the program's memory.
pub(super) const JAVA: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Xms16m -Xmn8m -Xss64m \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -DONLINE_JUDGE=true -cp";

/// Delphi's dialect has 32-bit integers and long strings, as schools' compilers do. The second gives
/// back the names that it reserves, such as `result` and `try`. The rest are older habits.
const PASCALS: &[&str] = &[
    "-Mdelphi",
    "-Mdelphi -Mresult- -Mexceptions- -Mclass- -Mout- -Mproperties- -Minitfinal-",
    "-Mobjfpc -Sh",
    "-Mfpc",
    "-Mtp",
];

/// For a Pascal file that Free Pascal does not take. The limits allow for the start of .NET.
pub(super) static PASCAL_ABC: Toolchain = Toolchain {
    name: "PascalABC.NET",
    extensions: &["pas"],
    compilers: &["pabcnetcclear", r"C:\Program Files (x86)\PascalABC.NET\pabcnetcclear.exe"],
    flags: &[],
    dialects: &[""],
    runtime: Runtime::DotNet,
    limits: Limits::new(Duration::from_secs(3), 128 * MB),
};

static ALL: [Toolchain; 6] = [
    Toolchain {
        name: "C",
        extensions: &["c"],
        compilers: &["gcc", "clang"],
        flags: &[GCC, GCC_SYSTEM],
        dialects: &[""],
        runtime: Runtime::Native,
        limits: Limits::STATEMENT,
    },
    Toolchain {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        compilers: &["g++", "clang++"],
        flags: &[GCC, GCC_SYSTEM],
        dialects: &[""],
        runtime: Runtime::Native,
        limits: Limits::STATEMENT,
    },
    Toolchain {
        name: "Pascal",
        extensions: &["pas", "pp", "dpr"],
        compilers: &["fpc"],
        flags: &[
            &["-O2", "-Sgc", "-Cs67107839", "-dONLINE_JUDGE"],
            &["-l-", "-v0", "-osolution.exe"],
        ],
        dialects: PASCALS,
        runtime: Runtime::Native,
        limits: Limits::STATEMENT,
    },
    Toolchain {
        name: "Python",
        extensions: &["py"],
        compilers: &["python3", "py", "python"],
        flags: &[],
        dialects: &[""],
        runtime: Runtime::Python,
        limits: Limits::new(Duration::from_secs(5), 128 * MB),
    },
    Toolchain {
        name: "Java",
        extensions: &["java"],
        compilers: &["javac"],
        flags: &[&["-encoding", "UTF-8", "-nowarn", "-d", "."]],
        dialects: &[""],
        runtime: Runtime::Java,
        limits: Limits::new(Duration::from_secs(3), 128 * MB),
    },
    Toolchain {
        name: "Rust",
        extensions: &["rs"],
        compilers: &["rustc"],
        flags: &[&["-O", "--edition=2021", "-Awarnings", "-o", EXECUTABLE]],
        dialects: &[""],
        runtime: Runtime::Native,
        limits: Limits::STATEMENT,
    },
];

impl Toolchain {
    /// The language of a source file, by its extension.
    pub fn of(path: &Path) -> Result<&'static Toolchain, JuryError> {
        let extension = path.extension().unwrap_or_default();
        let fits = |known: &&str| extension.eq_ignore_ascii_case(known);
        ALL.iter().find(|toolchain| toolchain.extensions.iter().any(fits)).ok_or_else(|| {
            let (path, extensions) = (path.display().to_string(), extensions());
            JuryError::Refused(message!("jury-unknown-language", path, extensions))
        })
    }
}

/// `.c, .cpp, ...`: one for each language.
pub(super) fn extensions() -> String {
    ALL.iter().map(|toolchain| format!(".{}", toolchain.extensions[0])).join(", ")
}

/// A command that stands in for the usual compiler of one language, written `cpp=g++ -std=c++20`.
///
/// It gets the usual one's flags, unless it is PascalABC.NET's `pabcnetcclear`. No shell reads it:
/// spaces part its words, except in double quotes or in a command that is one file's path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Compiler {
    language: &'static str,
    pub(super) command: Vec<OsString>,
}

impl Compiler {
    /// How it compiles the files of the `usual` toolchain, if it is for them.
    pub(super) fn in_place_of(&self, usual: &'static Toolchain) -> Option<&'static Toolchain> {
        let is_abc = |word: &OsString| word.to_string_lossy().to_lowercase().contains("pabcnetc");
        let toolchain = if self.command.iter().any(is_abc) { &PASCAL_ABC } else { usual };
        (self.language == usual.name).then_some(toolchain)
    }
}

impl FromStr for Compiler {
    type Err = Message;

    fn from_str(text: &str) -> Result<Compiler, Message> {
        let refusal = || message!("jury-flag-compiler", extensions = extensions().replace('.', ""));
        let (extension, line) = text.split_once('=').ok_or_else(refusal)?;
        let usual =
            Toolchain::of(format!("solution.{extension}").as_ref()).map_err(|_| refusal())?;
        let mut is_quoted = Path::new(line).exists();
        let words = line.split(|sign| {
            is_quoted ^= sign == '"';
            sign == ' ' && !is_quoted
        });
        let words = words.filter(|word| !word.is_empty()).map(|word| word.replace('"', "").into());
        let mut command: Vec<OsString> = words.collect();
        if command.is_empty() || super::program::anchor(&mut command).is_err() {
            return Err(refusal());
        }
        Ok(Compiler { language: usual.name, command })
    }
}
