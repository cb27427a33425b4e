//! `lomber pref bid`.

use std::io::Write;

use lomber::preferans::{Notation, bid_odds};

use super::{Setting, cards, show};
use crate::terminal::style::{STRONG, paint};
use crate::{json, terminal};

/// Find the chance of making misère from ten cards, over all 231 talons
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lomber pref bid --hand '♠789X ♣8 ♦789 ♥89' --lead 3")]
pub struct Args {
    /// The ten cards as dealt
    #[arg(long, value_name = "TEN", allow_hyphen_values = true)]
    hand: String,

    #[command(flatten)]
    setting: Setting,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let hand = cards(Notation::default(), "hand", &self.hand)?;
        let odds = terminal::watch("Trying talons", |progress| {
            bid_odds(hand, self.setting.lead(), progress)
        })?;
        terminal::print(|out| {
            if self.setting.json {
                return Ok(json::line(out, &json::preferans::bid(&odds))?);
            }
            let (made, cases) = (show::count(odds.made), show::count(odds.cases));
            let headline = format!(
                "The misère stands in {made} of {cases} cases: {}.",
                show::percent(odds.made, odds.cases)
            );
            writeln!(out, "{}\n{}", paint(STRONG, headline), self.setting.assumptions())?;

            let sure =
                odds.talons.iter().filter(|talon| talon.best.made == talon.best.layouts).count();
            writeln!(
                out,
                "\nWith the best discard, {sure} of the {} talons make it certain.",
                odds.talons.len()
            )?;
            if odds.made == 0 || odds.made == odds.cases {
                return Ok(());
            }
            for (name, talon) in [("best", odds.talons.first()), ("worst", odds.talons.last())] {
                let Some(talon) = talon else { continue };
                let (taken, discard) =
                    (show::cards(talon.talon.iter()), show::cards(talon.best.discard.iter()));
                let chance = show::percent(talon.best.made, talon.best.layouts);
                writeln!(out, "The {name} talon is {taken}: discard {discard} for {chance}.")?;
            }

            writeln!(out, "\n{:<32}Stands", "With this card in the talon")?;
            for equal in odds.by_card().chunk_by(|a, b| a.2 == b.2) {
                let (_, cases, made) = equal[0];
                let helps = if made * odds.cases > odds.made * cases { "helps" } else { "" };
                for row in equal.chunks(6) {
                    let cards = show::cards(row.iter().map(|&(card, ..)| card));
                    writeln!(
                        out,
                        "  {}{helps:5} {}",
                        show::padded(&cards, 23),
                        show::chance(made, cases)
                    )?;
                }
            }
            Ok(())
        })
    }
}
