//! `lomber pref discard`.

use std::io::Write;

use itertools::Itertools;
use lomber::preferans::{DiscardOdds, Notation, rank_discards};

use super::{Setting, cards, show};
use crate::terminal::style::{STRONG, paint};
use crate::{json, terminal};

/// Discards on one row of the ranking.
const ROW: usize = 5;

/// Rank all 66 discards from twelve cards by the odds of the misère
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lomber pref discard --hand '♠789X ♣8KA ♦789 ♥89' --lead 3")]
pub struct Args {
    /// The declarer's cards with the talon
    #[arg(long, value_name = "TWELVE", allow_hyphen_values = true)]
    hand: String,

    #[command(flatten)]
    setting: Setting,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let hand = cards(Notation::default(), "hand", &self.hand)?;
        let ranking = terminal::watch("Trying discards", |progress| {
            rank_discards(hand, self.setting.lead(), progress)
        })?;
        terminal::print(|out| {
            if self.setting.json {
                return Ok(json::line(out, &json::preferans::discards(&ranking))?);
            }
            let best = &ranking[0];
            let lead = best.first_card.map(|card| format!(" and lead {card}")).unwrap_or_default();
            let chance = show::percent(best.made, best.layouts);
            let headline = format!(
                "Discard {}{lead}: the misère stands in {chance} of layouts.",
                best.discard
            );
            writeln!(out, "{}\n{}", paint(STRONG, headline), self.setting.assumptions())?;
            writeln!(
                out,
                "\n Stands  Layouts  Discard{}",
                if lead.is_empty() { "" } else { " (first card)" }
            )?;
            for equal in ranking.chunk_by(|a, b| a.made == b.made) {
                let DiscardOdds { made, layouts, .. } = equal[0];
                let mut odds =
                    format!("{:>7} {:>8}", show::percent(made, layouts), show::count(made));
                for row in equal.chunks(ROW) {
                    writeln!(
                        out,
                        "{:16}  {}",
                        std::mem::take(&mut odds),
                        row.iter().map(choice).join(",  ")
                    )?;
                }
            }
            Ok(())
        })
    }
}

fn choice(odds: &DiscardOdds) -> String {
    let lead = odds.first_card.map(|card| format!(" ({})", show::card(card))).unwrap_or_default();
    format!("{}{lead}", show::cards(odds.discard.iter()))
}
