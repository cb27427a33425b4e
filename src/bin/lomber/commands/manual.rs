//! `lomber completions` and `lomber man`.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use crate::terminal;

/// Print the completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lomber completions bash > ~/.local/share/bash-completion/completions/lomber"
)]
pub struct Completions {
    /// The shell to complete in
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> anyhow::Result<()> {
        // The generator panics on a failed write, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "lomber", &mut script);
        terminal::print(|out| Ok(out.write_all(&script)?))
    }
}

/// Print the man page of lomber or of one command
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  lomber man | man -l -\n  lomber man pref odds | man -l -")]
pub struct Man {
    /// The command, such as `pref odds`
    command: Vec<String>,
}

impl Man {
    pub fn run(self) -> anyhow::Result<()> {
        let mut root = Cli::command().disable_help_subcommand(true);
        root.build();
        let mut command = &root;
        for name in &self.command {
            let Some(found) = command.find_subcommand(name) else {
                anyhow::bail!("`{}` has no command {name:?}", command.get_name());
            };
            command = found;
        }
        terminal::print(|out| Ok(clap_mangen::Man::new(command.clone()).render(out)?))
    }
}
