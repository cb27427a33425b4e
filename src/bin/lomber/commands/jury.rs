//! `lomber jury`.

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> anyhow::Result<std::process::ExitCode> {
        anyhow::bail!("`lomber jury` is not built yet")
    }
}
