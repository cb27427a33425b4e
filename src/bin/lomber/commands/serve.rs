//! `lomber serve`.

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("`lomber serve` is not built yet")
    }
}
