//! From a source file to a program, in a folder of the jury's own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, slice};

use itertools::Itertools;

use super::options::MB;
use super::program::Program;
use super::runner::{Exit, Launch, Run, Running};
use super::toolchain::{EXECUTABLE, JAVA, PASCAL_ABC, PYTHON_CHECK, Runtime, Toolchain};
use super::{Compiler, JuryError, Limits, dialect};
use crate::Progress;
use crate::text::{Message, message};

const BOM: &[u8] = "\u{feff}".as_bytes();
const COMPILER_LIMITS: Limits = Limits::new(Duration::from_secs(60), 2048 * MB);
/// The exit of the `python` that Windows has in place of a real one.
const NOT_INSTALLED: Exit = Exit::Code(9009);

/// A source file after the compiler.
pub(super) struct Compiled {
    pub toolchain: &'static Toolchain,
    pub program: Result<Program, CompileError>,
}

/// Why a source file gave no program.
pub(super) struct CompileError {
    pub reason: Message,
    pub hint: Option<Message>,
    /// Whether the file is for another compiler or system, as the hint says, and may be right there.
    pub is_foreign: bool,
    /// What the compiler said.
    pub words: Vec<u8>,
}

/// Compiles with the last of the `named` compilers that is for the file, or else with the usual one.
pub(super) fn compile(
    path: &Path,
    named: &[Compiler],
    progress: &Progress,
) -> Result<Compiled, JuryError> {
    let usual = Toolchain::of(path)?;
    let source = fs::read(path).map_err(|why| JuryError::cannot_read(path, &why))?;
    // Notepad's byte order mark stops javac, and makes Free Pascal recode its strings.
    let source = source.strip_prefix(BOM).unwrap_or(&source);
    if let Some((toolchain, compiler)) =
        named.iter().rev().find_map(|compiler| Some((compiler.in_place_of(usual)?, compiler)))
    {
        let compiled = build(source, toolchain, slice::from_ref(&compiler.command), progress)?;
        // An error that does not name the file is the command's, such as a mistyped flag.
        if let Err(CompileError { words, hint: None, .. }) = &compiled.program
            && let said = String::from_utf8_lossy(words)
            && !said.contains(&format!(".{}", toolchain.extensions[0]))
            && let Some(said) = said.lines().next()
        {
            let said = said.replace(char::is_control, " ");
            return Err(JuryError::Refused(message!("jury-compiler-fails", said)));
        }
        return Ok(compiled);
    }
    let build = |toolchain: &'static Toolchain| {
        let commands = toolchain.compilers.iter().map(|&name| vec![name.into()]).collect_vec();
        build(source, toolchain, &commands, progress)
    };
    let first = build(usual);
    if usual.name != "Pascal" || first.as_ref().is_ok_and(|first| first.program.is_ok()) {
        return first;
    }
    match build(&PASCAL_ABC) {
        Ok(second) if second.program.is_ok() || first.is_err() => Ok(second),
        Ok(second) if dialect::is_pascal_abc(source) => Ok(second),
        _ => first,
    }
}

/// The compiler gets a copy under a plain name, so that no file name can upset it or pass for a
/// flag, and nothing is left beside the original.
fn build(
    source: &[u8],
    toolchain: &'static Toolchain,
    compilers: &[Vec<OsString>],
    progress: &Progress,
) -> Result<Compiled, JuryError> {
    let text = String::from_utf8_lossy(source);
    let (runtime, extension) = (toolchain.runtime, toolchain.extensions[0]);
    let stem = match runtime {
        Runtime::Java => public_class(&text).unwrap_or("Main"),
        _ => "solution",
    };
    let (build, file) = (tempfile::tempdir()?, format!("{stem}.{extension}"));
    let (folder, executable) = (build.path(), build.path().join(EXECUTABLE));
    // Without the mark, PascalABC.NET may take UTF-8 for Windows-1251.
    let is_marked = runtime == Runtime::DotNet && str::from_utf8(source).is_ok();
    fs::write(folder.join(&file), [if is_marked { BOM } else { &[] }, source].concat())?;

    let mut runs = Vec::new();
    for dialect in toolchain.dialects {
        let (compiler, run) = run_compiler(toolchain, compilers, dialect, folder, &file, progress)?;
        let is_last = run.outcome.succeeded() || run.outcome.stop.is_some();
        runs.push((compiler, run));
        if is_last {
            break;
        }
    }
    // The first of the dialects that read furthest is the one that the author meant.
    let reach = |run: &Run| (run.outcome.succeeded(), dialect::first_error_line(&run.output));
    let best = runs.into_iter().rev().max_by_key(|(_, run)| reach(run));
    let (path, Run { output, outcome }) = best.expect("a language has a dialect");
    let compiler = &*path.file_name().unwrap_or_default().to_string_lossy();
    let command = match runtime {
        _ if outcome.stop.is_some() => Err(message!("jury-compiler-stopped", compiler)),
        _ if !outcome.succeeded() => Err(message!("jury-not-compiled", compiler)),
        Runtime::Native | Runtime::DotNet if !executable.exists() => Err(message!("jury-no-main")),
        Runtime::DotNet if !cfg!(windows) => Ok(vec!["mono".into(), executable.into()]),
        Runtime::Native | Runtime::DotNet => Ok(vec![executable.into()]),
        Runtime::Python => {
            let python = String::from_utf8_lossy(&output);
            Ok(vec![python.lines().last().unwrap_or(compiler).into(), folder.join(file).into()])
        }
        Runtime::Java => java_command(path, folder, stem).ok_or_else(|| message!("jury-no-main")),
    };
    let program = command.map(|command| Program::compiled(command, build, source, extension));
    let program = program.map_err(|reason| {
        let words = [output, outcome.stderr].concat();
        let foreign = dialect::foreign(toolchain, source, &words);
        let is_foreign = foreign.is_some();
        let hint = foreign.or_else(|| dialect::encoding(toolchain, source));
        CompileError { reason, hint, is_foreign, words }
    });
    Ok(Compiled { toolchain, program })
}

/// Runs the first of the `compilers` that is installed, with all the user's variables.
fn run_compiler<'a>(
    toolchain: &Toolchain,
    compilers: &'a [Vec<OsString>],
    dialect: &str,
    folder: &Path,
    file: &str,
    progress: &Progress,
) -> Result<(&'a Path, Run), JuryError> {
    let environment = env::vars_os().collect_vec();
    let before: &[&str] = match toolchain.runtime {
        Runtime::Python => &["-X", "utf8", "-c", PYTHON_CHECK],
        _ => &[],
    };
    let dialect = dialect.split_whitespace().collect_vec();
    let words = [before, &[file], &dialect, &toolchain.flags.concat()].concat();
    for compiler in compilers {
        let launch = Launch {
            command: &compiler
                .iter()
                .cloned()
                .chain(words.iter().map(OsString::from))
                .collect_vec(),
            environment: &environment,
            folder: Some(folder),
            input: Some(""),
            limits: COMPILER_LIMITS,
        };
        match Running::start(&launch, progress).and_then(Running::finish) {
            Err(JuryError::Start { .. }) => {}
            Ok(run) if run.outcome.exit == Some(NOT_INSTALLED) => {}
            run => return Ok((compiler[0].as_ref(), run?)),
        }
    }
    let (language, compiler) = (toolchain.name, compilers[0][0].to_string_lossy().into_owned());
    Err(JuryError::Refused(message!("jury-no-compiler", language, compiler)))
}

/// The class after which javac wants the file named: the public one that is indented least.
fn public_class(source: &str) -> Option<&str> {
    let classes = source.lines().filter_map(|line| {
        let code = line.trim_start();
        let (_, _, name) = code
            .split(|sign: char| !sign.is_alphanumeric() && sign != '_')
            .filter(|word| !["", "final"].contains(word))
            .tuple_windows()
            .find(|&(first, second, _)| (first, second) == ("public", "class"))?;
        (!code.starts_with(['/', '*'])).then_some((line.len() - code.len(), name))
    });
    classes.min_by_key(|&(indent, _)| indent).map(|(_, name)| name)
}

/// Runs the compiled class that has a `main`; of several, the one that the file is named after.
fn java_command(javac: &Path, folder: &Path, stem: &str) -> Option<Vec<OsString>> {
    // A class file lists each name that it uses after the name's length.
    let has_main = |class: &PathBuf| {
        fs::read(class).is_ok_and(|bytes| bytes.windows(6).any(|name| name == b"\0\x04main"))
    };
    let classes = class_files(folder).into_iter().filter(has_main);
    let class = classes.min_by_key(|class| class.file_stem() != Some(stem.as_ref()))?;
    let class = class.strip_prefix(folder).ok()?.with_extension("");
    let name = class.iter().map(|part| part.to_string_lossy()).join(".");
    let java = [javac.with_file_name("java").into()].into_iter();
    let flags = JAVA.split(' ').map(OsString::from);
    Some(java.chain(flags).chain([folder.into(), name.into()]).collect())
}

/// The class files in `folder` and in its packages, by name.
fn class_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let paths = paths.flat_map(|path| if path.is_dir() { class_files(&path) } else { vec![path] });
    paths.filter(|path| path.extension() == Some("class".as_ref())).sorted().collect()
}

#[cfg(test)]
mod tests {
    use super::public_class;

    #[test]
    fn a_java_file_is_named_after_its_public_class() {
        for (source, name) in [
            ("import java.util.*; public final class Dice{}", Some("Dice")),
            (
                "// public class Old\n/*\n * public class Older\n */\npublic class Кубики {}",
                Some("Кубики"),
            ),
            ("class A {\n  public class Inner {}\n}\npublic class B_2<T> {}", Some("B_2")),
            ("class Main {\n  public static class Inner {}\n}", None),
        ] {
            assert_eq!(public_class(source), name, "{source}");
        }
    }
}
