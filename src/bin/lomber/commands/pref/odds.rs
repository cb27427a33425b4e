//! `lomber pref odds`.

use std::io::{self, Write};

use lomber::preferans::{
    Cards, Contract, MisereOdds, Notation, Outlook, Player, TrickOdds, misere_odds, trick_odds,
};

use super::{Setting, cards, show};
use crate::json;
use crate::terminal::style::{BAD, GOOD, STRONG, paint};
use crate::terminal::{self, Out};

/// Count the layouts of the other twenty cards in which a misère stands, or the tricks in each
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The declarer's ten cards
    #[arg(long, value_name = "TEN", allow_hyphen_values = true)]
    hand: String,

    /// The two cards that he put away
    #[arg(long, value_name = "TWO", allow_hyphen_values = true)]
    discard: String,

    /// What he has declared
    #[arg(long, default_value = "misere", value_name = "misere|S|C|D|H|NT")]
    contract: Contract,

    /// Also give the distribution of tricks; any contract but misère always does
    #[arg(long)]
    tricks: bool,

    #[command(flatten)]
    setting: Setting,
}

const EXAMPLES: &str = "\
Examples:
  lomber pref odds --hand '♠789X ♣8 ♦789 ♥89' --discard 'K♣ A♣' --lead 3
  lomber pref odds --hand '♠AKJ97 ♣AK ♦AQ ♥8' --discard '7♣ 7♥' --lead 2 --contract S";

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let notation = Notation::of([self.hand.as_str(), &self.discard]);
        let hand = cards(notation, "hand", &self.hand)?;
        let outlook =
            Outlook::new(hand, cards(notation, "discard", &self.discard)?, self.setting.lead())?;
        let is_misere = self.contract == Contract::Misere;
        let (misere, tricks) = terminal::watch("Counting layouts", |progress| {
            let misere = is_misere.then(|| misere_odds(&outlook, progress)).transpose()?;
            let tricks =
                (self.tricks || !is_misere).then(|| trick_odds(&outlook, self.contract, progress));
            anyhow::Ok((misere, tricks.transpose()?))
        })?;
        terminal::print(|out| {
            if self.setting.json {
                return Ok(json::line(
                    out,
                    &json::preferans::odds(self.contract, misere.as_ref(), tricks.as_ref()),
                )?);
            }
            let headline = match (&misere, &tricks) {
                (Some(odds), _) => {
                    let (made, layouts) = (show::count(odds.made), show::count(odds.layouts));
                    format!(
                        "The misère stands in {made} of {layouts} layouts: {}.",
                        show::percent(odds.made, odds.layouts)
                    )
                }
                (_, odds) => format!(
                    "With {} the declarer takes {:.2} tricks on average.",
                    self.contract,
                    odds.map_or(0.0, |odds| odds.average())
                ),
            };
            writeln!(out, "{}\n{}", paint(STRONG, headline), self.setting.assumptions())?;
            misere.iter().try_for_each(|odds| danger(out, hand, odds))?;
            Ok(tricks.iter().try_for_each(|odds| distribution(out, odds, is_misere))?)
        })
    }
}

fn danger(out: &mut Out, hand: Cards, odds: &MisereOdds) -> io::Result<()> {
    if let Some(card) = odds.first_card {
        writeln!(out, "\nThe best first card is {}.", show::card(card))?;
    }
    writeln!(out)?;
    for suit in &odds.suits {
        let state = if suit.clean { paint(GOOD, "clean") } else { paint(BAD, "hole") };
        writeln!(out, "{}{state}", show::padded(&show::holding(hand, suit.suit), 20))?;
    }
    for suit in odds.suits.iter().filter(|suit| !suit.clean) {
        writeln!(out, "\n{} with players 2 and 3   Layouts   Stands", show::suit(suit.suit))?;
        for split in &suit.splits {
            let (layouts, chance) =
                (show::count(split.layouts), show::chance(split.made, split.layouts));
            writeln!(out, "{:>16} : {}   {layouts:>9}  {chance}", split.left, split.right)?;
        }
    }
    if let Some(deal) = &odds.catching {
        let after = odds.first_card.map(|card| format!(" --played {card}")).unwrap_or_default();
        writeln!(out, "\nA layout that catches it, for `lomber pref solve{after}`:")?;
        for player in Player::ALL {
            writeln!(out, "{}", show::hand(deal.hand(player)))?;
        }
        writeln!(out, "{}", deal.leader().number())?;
    }
    Ok(())
}

fn distribution(out: &mut Out, odds: &TrickOdds, is_misere: bool) -> io::Result<()> {
    if let Some(card) = odds.first_card {
        writeln!(out, "\nThe first card with the best average is {}.", show::card(card))?;
    }
    writeln!(
        out,
        "\nTricks  Layouts {:>9}  Exactly",
        if is_misere { "At most" } else { "At least" }
    )?;
    for (tricks, &layouts) in odds.tricks.iter().enumerate().filter(|&(_, &layouts)| layouts > 0) {
        let as_good = if is_misere { &odds.tricks[..=tricks] } else { &odds.tricks[tricks..] };
        let as_good = show::percent(as_good.iter().sum(), odds.layouts());
        writeln!(
            out,
            "{tricks:>6} {:>8} {as_good:>9}  {}",
            show::count(layouts),
            show::chance(layouts, odds.layouts())
        )?;
    }
    Ok(())
}
