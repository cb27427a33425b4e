//! `lomber pref guess`.

use lomber::api::pref::guess::Guess;
use lomber::preferans::Player;
use lomber::text::message;

use crate::commands::values;
use crate::render::pref::guess;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "TWELVE", allow_hyphen_values = true)]
    hand: String,

    #[arg(long, value_name = "1|2|3", value_parser = super::player)]
    lead: Player,

    #[arg(long, value_name = "TWO[=W]; …", allow_hyphen_values = true)]
    among: Option<String>,

    #[arg(long)]
    chance: bool,

    #[arg(long, value_name = "WHISTS", value_parser = values::fraction, allow_negative_numbers = true)]
    within: Option<f64>,

    #[arg(long, value_name = "sochi|leningrad|rostov")]
    scoring: Option<String>,

    #[arg(long, value_name = "3|4")]
    players: Option<u8>,

    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let Args { hand, lead, among, chance, within, scoring, players, json } = self;
        let (lead, worth) = (lead.number(), !chance);
        let request = request!(Guess { hand, lead, among, worth, within, scoring, players });
        terminal::ask(&request, message!("guess-working"), json, guess::report)
    }
}
