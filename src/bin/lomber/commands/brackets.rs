//! `lomber brackets`.

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("`lomber brackets` is not built yet")
    }
}
