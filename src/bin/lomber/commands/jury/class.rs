//! `lomber jury class`.

use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, fs};

use lomber::jury::{self, Class, Marking, Pupil, Row, Verdict};
use lomber::problems::Problem;
use lomber::text::message;

use super::terms::Terms;
use super::{cannot_write, inputs, print, problem_parser, refusal};
use crate::render::jury::{class as render, json, sheet, shell};
use crate::terminal::{self, language};

/// How long one pupil's failure is shrunk for a report.
const SHRINK: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = problem_parser(), value_delimiter = ',', num_args = 1, required = true)]
    #[arg(action = clap::ArgAction::Set, value_name = "PROBLEM")]
    problem: Vec<&'static dyn Problem>,

    dir: PathBuf,

    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,

    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,

    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,

    #[arg(long)]
    flat: bool,

    #[command(flatten)]
    terms: Terms,

    #[arg(long, value_name = "S", default_value_t = jury::SEED)]
    seed: u64,

    #[arg(long, display_order = 90)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let tests = self.tests.as_ref().map(|folder| inputs::read_all(&self.problem, folder));
        let marking = request!(Marking {
            options: self.terms.options(),
            seed: self.seed,
            shrink: self.reports.is_some().then_some(SHRINK),
            compilers: self.terms.compilers(),
            tests: tests.transpose()?.unwrap_or_default(),
            flat: self.flat,
        });
        let class = terminal::watch(message!("jury-marking"), |progress| {
            marking.mark(&self.problem, &self.dir, progress)
        })
        .map_err(refusal)?;
        print(|out| match self.json {
            true => terminal::json_line(out, &json::Class::new(self.seed, &class)),
            false => render::tables(out, &class),
        })?;
        if let Some(folder) = &self.reports {
            fs::create_dir_all(folder).map_err(|why| cannot_write(folder, &why))?;
            for row in &class.rows {
                for pupil in (0..class.problems.len()).filter_map(|at| class.best(row, at)) {
                    write_report(folder, &report_name(&class, row, pupil), &class, pupil)?;
                }
            }
        }
        if let Some(path) = &self.csv {
            write(path, &sheet::csv(&class)?)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Writes NAME.txt, and NAME.in if there is an input that the pupil fails.
fn write_report(folder: &Path, name: &str, class: &Class, pupil: &Pupil) -> anyhow::Result<()> {
    let (file, mut text) = (format!("{name}.in"), Vec::new());
    render::report(&mut text, class, pupil)?;
    match pupil.smallest.as_ref().filter(|failure| failure.verdict != Verdict::CompileError) {
        Some(failure) => {
            write(&folder.join(&file), failure.input.as_bytes())?;
            let explain = |file| shell::explain(pupil.problem, failure, file);
            let (shown, printed) =
                (shell::path(file.as_ref()), printed(&explain("-"), &failure.input)?);
            render::explanation(&mut text, &shell::lomber(&explain(&shown)), &printed)?;
        }
        // It may be left from an earlier marking.
        None => _ = fs::remove_file(folder.join(&file)),
    }
    write(&folder.join(format!("{name}.txt")), &anstream::adapter::strip_bytes(&text).into_vec())
}

/// The pupil's name, or his file's if a namesake would take the same report; and the problem, if
/// there are several.
fn report_name(class: &Class, row: &Row, pupil: &Pupil) -> String {
    let key = |row: &Row| row.name.replace('/', "-").to_lowercase();
    let name = match class.rows.iter().filter(|other| key(other) == key(row)).count() {
        1 => row.name.clone(),
        _ => render::file_name(class, &pupil.path),
    };
    let name = name.replace('/', "-");
    if class.problems.len() > 1 { format!("{name}-{}", pupil.problem) } else { name }
}

/// What lomber prints for these arguments and this input.
fn printed(arguments: &[String], input: &str) -> io::Result<Vec<u8>> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    let mut lomber = Command::new(env::current_exe()?);
    lomber.args(arguments).args(["--lang", language::stdout().code()]).stdin(file);
    Ok(lomber.output()?.stdout)
}

fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    Ok(fs::write(path, bytes).map_err(|why| cannot_write(path, &why))?)
}
