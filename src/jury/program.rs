//! A program that is ready to run, and what it finds around it: variables, a folder and files.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path};

use itertools::Itertools;
use tempfile::TempDir;

use super::runner::{Launch, OUTPUT_LIMIT};
use super::{Limits, Options};

/// The user's variables that a program gets: those that find its interpreter and its libraries. A
/// judge would not set the rest, and one such as `PYTHONUNBUFFERED` hides a mistake.
const INHERITED: &str = "PATH HOME TMPDIR LD_LIBRARY_PATH DYLD_LIBRARY_PATH \
    CLASSPATH JAVA_HOME PYTHONHOME PYTHONPATH PYENV_ROOT PYENV_VERSION VIRTUAL_ENV \
    CARGO_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN DOTNET_ROOT GOROOT NODE_PATH \
    SystemRoot SystemDrive windir ComSpec PATHEXT TEMP TMP USERPROFILE APPDATA LOCALAPPDATA";
/// Russian answers are UTF-8, whatever the user's locale.
const FIXED: [(&str, &str); 2] = [("LANG", "C.UTF-8"), ("PYTHONUTF8", "1")];
/// Statements spell it both ways, and only Windows takes them for one.
const INPUT_NAMES: [&str; 2] = ["input.txt", "INPUT.TXT"];
/// A larger file is an interpreter, not a pupil's program.
const LARGEST_PROGRAM: u64 = 4 << 20;

pub(super) struct Program {
    command: Vec<OsString>,
    environment: Vec<(OsString, OsString)>,
    /// Where it was compiled, if the jury compiled it.
    build: Option<TempDir>,
    /// Each spelling of input.txt in its source, or in the files that its command names.
    pub input_names: Vec<String>,
    /// The extension of its language, if that is known.
    pub language: &'static str,
}

impl Program {
    /// A command as the user typed it. With `files` it will run in another folder, so the files
    /// that it names get their full paths.
    pub fn of_command(mut command: Vec<OsString>, files: bool) -> io::Result<Program> {
        let mut environment = environment();
        let is_small = |file: fs::Metadata| file.is_file() && file.len() <= LARGEST_PROGRAM;
        let named = command.iter().filter(|word| fs::metadata(word).is_ok_and(is_small));
        let input_names = input_names(&named.filter_map(|word| fs::read(word).ok()).concat());
        let language = language_of(&command);
        if files {
            anchor(&mut command)?;
            if env::var_os("CLASSPATH").is_none() {
                environment.push(("CLASSPATH".into(), env::current_dir()?.into()));
            }
        }
        Ok(Program { command, environment, build: None, input_names, language })
    }

    pub fn compiled(
        command: Vec<OsString>,
        build: TempDir,
        source: &[u8],
        language: &'static str,
    ) -> Program {
        let (environment, input_names) = (environment(), input_names(source));
        Program { command, environment, build: Some(build), input_names, language }
    }

    /// Whether it runs as well in a new folder, with or without `files`.
    pub fn can_move(&self, files: bool) -> bool {
        files || self.build.is_some()
    }

    /// Its spellings of input.txt that only lenient checking provides.
    pub fn misnamed_inputs(&self) -> impl Iterator<Item = &str> {
        self.input_names.iter().map(String::as_str).filter(|name| !INPUT_NAMES.contains(name))
    }

    /// A new folder for one run, with the test in it if the program may use files. A plain
    /// command has none, and runs where it was typed.
    pub fn folder(&self, options: Options, input: &str) -> io::Result<Option<TempDir>> {
        let Options { files, lenient, .. } = options;
        if !self.can_move(files) {
            return Ok(None);
        }
        let folder = tempfile::tempdir()?;
        if files {
            for name in INPUT_NAMES.into_iter().chain(self.misnamed_inputs().filter(|_| lenient)) {
                fs::write(folder.path().join(name), input)?;
            }
        }
        Ok(Some(folder))
    }

    pub fn launch<'a>(
        &'a self,
        folder: Option<&'a TempDir>,
        input: Option<&'a str>,
        limits: Limits,
    ) -> Launch<'a> {
        let Program { command, environment, .. } = self;
        Launch { command, environment, folder: folder.map(TempDir::path), input, limits }
    }
}

/// Gives the files that a command names their full paths, so that it can run in another folder.
pub(super) fn anchor(command: &mut [OsString]) -> io::Result<()> {
    for (at, word) in command.iter_mut().enumerate() {
        let path = Path::new(word);
        let has_folder = path.parent().is_some_and(|parent| parent != Path::new(""));
        let is_path = has_folder || path.extension().is_some() || word == ".";
        if if at == 0 { has_folder } else { is_path && path.exists() } {
            *word = path::absolute(&*word)?.into();
        }
    }
    Ok(())
}

fn input_names(bytes: &[u8]) -> Vec<String> {
    let name = INPUT_NAMES[0].as_bytes();
    let found = bytes.windows(name.len()).filter(|text| text.eq_ignore_ascii_case(name));
    found.unique().map(|text| String::from_utf8_lossy(text).into()).collect()
}

fn language_of(command: &[OsString]) -> &'static str {
    match Path::new(&command[0]).file_stem().and_then(|stem| stem.to_str()) {
        Some("java") => "java",
        Some(name) if name.starts_with("py") => "py",
        _ => "",
    }
}

fn environment() -> Vec<(OsString, OsString)> {
    let inherited = |name: &str| Some((name.into(), env::var_os(name)?));
    let fixed = FIXED.map(|(name, value)| (name.into(), value.into()));
    INHERITED.split_whitespace().filter_map(inherited).chain(fixed).collect()
}

/// What a run left in output.txt, in any letter case, unless that is nothing.
pub(super) fn output_file(folder: &Path) -> Option<Vec<u8>> {
    let mut entries = fs::read_dir(folder).ok()?.flatten();
    let path = entries.find(|entry| entry.file_name().eq_ignore_ascii_case("output.txt"))?.path();
    // Opening a named pipe would wait for ever.
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    let mut output = Vec::new();
    file.take(OUTPUT_LIMIT as u64 + 1).read_to_end(&mut output).ok()?;
    (!output.is_empty()).then_some(output)
}
