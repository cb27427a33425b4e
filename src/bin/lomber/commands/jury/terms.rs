//! The flags that say how a program is judged.

use std::time::Duration;

use lomber::jury::{Compiler, Options};
use lomber::text::Message;

use super::seconds;
use crate::terminal::language;

#[derive(clap::Args)]
pub struct Terms {
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,

    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory: Option<u64>,

    #[arg(long)]
    files: bool,

    #[arg(long)]
    lenient: bool,

    #[arg(long, value_name = "EXT=COMMAND", value_parser = compiler)]
    compiler: Vec<(String, Compiler)>,
}

/// As it was typed, and as it is understood.
fn compiler(text: &str) -> Result<(String, Compiler), Message> {
    Ok((text.into(), text.parse()?))
}

impl Terms {
    pub fn options(&self) -> Options {
        let memory = self.memory.map(|megabytes| megabytes << 20);
        let Terms { time, files, lenient, .. } = *self;
        request!(Options { time, memory, files, lenient, language: language::stdout() })
    }

    pub fn compilers(&self) -> Vec<Compiler> {
        self.compiler.iter().map(|(_, compiler)| compiler.clone()).collect()
    }

    /// The flags as they would be typed again.
    pub fn flags(&self) -> Vec<String> {
        let time = self.time.map(|time| format!("--time={}", time.as_secs_f64()));
        let memory = self.memory.map(|megabytes| format!("--memory={megabytes}"));
        let files = self.files.then(|| "--files".into());
        let lenient = self.lenient.then(|| "--lenient".into());
        let compilers = self.compiler.iter().map(|(text, _)| format!("--compiler={text}"));
        [time, memory, files, lenient].into_iter().flatten().chain(compilers).collect()
    }
}
