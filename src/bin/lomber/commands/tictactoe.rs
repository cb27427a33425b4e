//! `lomber tictactoe`.

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("`lomber tictactoe` is not built yet")
    }
}
