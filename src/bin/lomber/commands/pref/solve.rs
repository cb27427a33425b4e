//! `lomber pref solve`.

use std::io::Write;

use lomber::Progress;
use lomber::api::pref::Solve;
use lomber::api::{Question, Refusal};
use lomber::preferans::{TrickSolver, WrittenDeal};
use lomber::text::{Reader, message};

use super::{batch, flags};
use crate::render::pref::solve as report;
use crate::terminal::{Input, json_line, language, watch};

/// The deals that a thread takes at a time.
const SHARE: usize = 128;

#[derive(clap::Args)]
#[command(mut_args = flags::from_fields())]
#[command(mut_arg("among", |flag| flag.requires("hidden_discard")))]
#[command(mut_arg("best_odds", |flag| flag.requires("hidden_discard")))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    #[command(flatten)]
    request: Solve,

    #[command(flatten)]
    view: View,
}

#[derive(clap::Args)]
#[group(multiple = false)]
struct View {
    #[arg(long, short)]
    quiet: bool,

    #[arg(long)]
    diagram: bool,

    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let mut request = self.request;
        // A person can wait a second for the best odds; a script asks.
        request.best_odds |= request.hidden_discard && self.view.is_report();
        request.lang = language::stdout();
        let mut input = self.input.open()?;
        let mut number = 1_usize;
        let first = (request.read(&mut input)?, number);
        let next = |input: &mut Reader<'_>| -> Result<_, Refusal> {
            number += 1;
            Ok(request.read_next(input)?.map(|deal| (deal, number)))
        };
        // A heavy question takes every core by itself.
        let share = if request.is_heavy() { 1 } else { SHARE };
        batch::answer_all(&mut input, first, next, share, |solver, &(ref deal, number), out| {
            if number > 1 && !(self.view.quiet || self.view.json) {
                writeln!(out)?;
            }
            let mut answer =
                |progress: &Progress| self.view.answer(&request, deal, solver, progress, out);
            let answered = match request.is_heavy() {
                true => watch(message!("pref-counting-layouts"), answer),
                false => answer(&Progress::new()),
            };
            let place = || language::stderr().say(&message!("pref-deal-number", number));
            answered.map_err(|error| if number > 1 { error.context(place()) } else { error })
        })
    }
}

impl View {
    fn is_report(&self) -> bool {
        !(self.quiet || self.diagram || self.json)
    }

    fn answer(
        &self,
        request: &Solve,
        deal: &WrittenDeal,
        solver: &mut TrickSolver,
        progress: &Progress,
        out: &mut Vec<u8>,
    ) -> anyhow::Result<()> {
        Ok(match (self, request.hidden_discard) {
            (View { diagram: true, .. }, _) => write!(out, "{}", request.diagram(deal)?),
            (View { quiet: true, .. }, false) => writeln!(out, "{}", request.tricks(deal, solver)?),
            (View { quiet: true, .. }, true) => {
                report::verdict_word(out, request.hidden_verdict(deal, progress)?)
            }
            (View { json: true, .. }, false) => {
                json_line(out, &request.solve(deal, solver, progress)?)
            }
            (View { json: true, .. }, true) => {
                json_line(out, &request.judge_hidden(deal, progress)?)
            }
            _ => report::solved(out, &request.solve(deal, solver, progress)?),
        }?)
    }
}
