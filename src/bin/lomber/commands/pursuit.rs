//! `lomber pursuit`.

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("`lomber pursuit` is not built yet")
    }
}
