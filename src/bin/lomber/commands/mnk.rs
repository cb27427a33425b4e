//! `lomber mnk`.

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("`lomber mnk` is not built yet")
    }
}
