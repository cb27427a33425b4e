//! `lomber jury statement`, `bundle` and `package`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use lomber::jury::{self, PackageOptions, Rights};
use lomber::text::message;

use super::Named;
use crate::terminal::{self, language, say};

#[derive(clap::Subcommand)]
pub enum Command {
    Statement(Statement),
    Bundle(Named),
    Package(Package),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let text = match self {
            Command::Statement(Statement { named, html }) => {
                let form = if html { jury::statement_html } else { jury::statement };
                form(named.problem, language::stdout())
            }
            Command::Bundle(Named { problem }) => jury::bundle(problem),
            Command::Package(package) => {
                package.write()?;
                say!("contest-package-written", path = package.dir.display().to_string()) + "\n"
            }
        };
        terminal::print(|out| Ok(out.write_all(text.as_bytes())?))?;
        Ok(ExitCode::SUCCESS)
    }
}

#[derive(clap::Args)]
pub struct Statement {
    #[command(flatten)]
    named: Named,

    #[arg(long)]
    html: bool,
}

#[derive(clap::Args)]
pub struct Package {
    #[command(flatten)]
    named: Named,

    dir: PathBuf,

    #[arg(long, value_name = "S", default_value_t = jury::SEED)]
    seed: u64,

    #[arg(long, value_name = "SECONDS", default_value_t = PackageOptions::default().seconds)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    time: u64,

    #[arg(long, value_name = "MB", default_value_t = PackageOptions::default().megabytes)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory: u64,

    #[arg(long, value_name = "NAME", default_value = "unknown", alias = "licence")]
    license: String,

    #[arg(long, value_name = "WHO")]
    rights_owner: Option<String>,

    #[arg(long, conflicts_with_all = ["license", "rights_owner"])]
    ejudge: bool,
}

impl Package {
    fn write(&self) -> anyhow::Result<()> {
        let rights = Rights::new(&self.license, self.rights_owner.as_deref())?;
        let Package { seed, time: seconds, memory: megabytes, ejudge, .. } = *self;
        let options = request!(PackageOptions { seed, seconds, megabytes, rights, ejudge });
        jury::package_with(self.named.problem, &self.dir, &options).map_err(super::refusal)?;

        let folder = self.dir.canonicalize()?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if !ejudge && !name.bytes().all(|sign| sign.is_ascii_lowercase() || sign.is_ascii_digit()) {
            let problem = self.named.problem.name();
            terminal::note(&message!("contest-folder-name", name, problem));
        }
        Ok(())
    }
}
