//! `lomber pref score`, `move` and `review`.

use std::io::Write;
use std::path::PathBuf;

use lomber::Progress;
use lomber::api::Question;
use lomber::api::pref::game::{NextMove, Review, ScoreSheet};
use lomber::text::message;

use super::flags;
use crate::render::pref::{engine, sheet};
use crate::terminal::{self, Input, Out, language};

#[derive(clap::Args)]
pub struct ScoreArgs {
    #[command(flatten)]
    input: Input,

    #[arg(long, conflicts_with = "csv")]
    json: bool,

    // Without `=`, `--csv evening.txt` would write over the sheet.
    #[arg(long, value_name = "FILE", require_equals = true)]
    csv: Option<Option<PathBuf>>,

    #[command(flatten)]
    request: ScoreSheet,
}

impl ScoreArgs {
    pub fn run(self) -> anyhow::Result<()> {
        let score = self.request.answer_from(&mut self.input.open()?)?;
        if let Some(Some(path)) = &self.csv {
            std::fs::write(path, sheet::csv(&score)?).map_err(|why| {
                message!("jury-cannot-write", path = path.display().to_string(), why = &why)
            })?;
        }
        terminal::print(|out| {
            Ok(match self.csv {
                Some(None) => out.write_all(&sheet::csv(&score)?),
                _ if self.json => terminal::json_line(out, &score),
                _ => sheet::report(out, &score),
            }?)
        })
    }
}

#[derive(clap::Args)]
#[command(mut_args = flags::from_fields())]
pub struct MoveArgs {
    #[command(flatten)]
    request: NextMove,

    #[arg(long)]
    json: bool,
}

impl MoveArgs {
    pub fn run(self) -> anyhow::Result<()> {
        let MoveArgs { request, json } = self;
        if request.has_view() {
            return terminal::ask(&request, message!("engine-working"), json, engine::advice);
        }
        terminal::start_threads();
        let mut input = terminal::open("-".as_ref())?;
        while let Some(view) = request.read_next(&mut input)? {
            let answer = view.answer(&Progress::new())?;
            let write = |out: &mut Out| {
                if json { terminal::json_line(out, &answer) } else { engine::advice(out, &answer) }
            };
            terminal::print(|out| Ok(write(out)?))?;
        }
        Ok(())
    }
}

#[derive(clap::Args)]
#[command(mut_args = flags::from_fields())]
pub struct ReviewArgs {
    #[command(flatten)]
    input: Input,

    #[arg(long, conflicts_with = "json")]
    record: bool,

    #[arg(long)]
    json: bool,

    #[command(flatten)]
    request: Review,
}

impl ReviewArgs {
    pub fn run(self) -> anyhow::Result<()> {
        let game = self.request.read(&mut self.input.open()?)?;
        if self.record {
            return terminal::print(|out| Ok(write!(out, "{}", game.record(language::stdout()))?));
        }
        let review = |progress: &Progress| self.request.answer_for(&game, progress);
        let reviewed = terminal::watch(message!("engine-working"), review)?;
        terminal::print(|out| {
            Ok(if self.json {
                terminal::json_line(out, &reviewed)
            } else {
                engine::review(out, &reviewed)
            }?)
        })
    }
}
