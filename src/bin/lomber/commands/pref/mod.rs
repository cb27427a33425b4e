//! `lomber pref`.

pub mod batch;
mod flags;
mod game;
mod solve;

use std::io;

use lomber::api::Question;
use lomber::api::pref::advise::Advise;
use lomber::api::pref::guess::Guess;
use lomber::api::pref::{BidMisere, Odds, RankDiscards};
use lomber::text::{Message, message};

use crate::render::pref::{advise, guess, odds};
use crate::terminal::{self, Out};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Move(Box<game::MoveArgs>),
    Review(game::ReviewArgs),
    Score(game::ScoreArgs),
    Solve(solve::Args),
    Odds(Ask<Odds>),
    Discard(Ask<RankDiscards>),
    Bid(Ask<BidMisere>),
    Advise(Ask<Advise>),
    Guess(Ask<Guess>),
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        match self.command {
            Command::Move(args) => args.run(),
            Command::Review(args) => args.run(),
            Command::Score(args) => args.run(),
            Command::Solve(args) => args.run(),
            Command::Odds(ask) => ask.run(message!("pref-counting-layouts"), odds::odds),
            Command::Discard(ask) => ask.run(message!("pref-trying-discards"), odds::discard),
            Command::Bid(ask) => ask.run(message!("pref-trying-talons"), odds::bid),
            Command::Advise(ask) => ask.run(message!("advice-working"), advise::report),
            Command::Guess(ask) => ask.run(message!("guess-working"), guess::report),
        }
    }
}

// A command whose flags are the fields of its request.
#[derive(clap::Args)]
#[command(mut_args = flags::from_fields())]
struct Ask<Q: clap::Args> {
    #[command(flatten)]
    request: Q,

    #[arg(long)]
    json: bool,
}

impl<Q: clap::Args + Question> Ask<Q> {
    fn run(
        self,
        label: Message,
        report: fn(&mut Out, &Q::Answer) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        terminal::ask(&self.request, label, self.json, report)
    }
}
