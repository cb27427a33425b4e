//! A deal's hands, and beside them its tricks.

use std::io::{self, Write};

use itertools::Itertools;
use lomber::api::pref::{DealRead, PlayStep, PlayedCard};
use lomber::preferans::{Contract, Player, Suit};

use super::show;
use crate::render::table;
use crate::terminal::style::{FAINT, STRONG, columns, padded, paint};
use crate::terminal::{say, shown};

/// The least width of the hands' column, so that deals in a batch line up.
const HANDS_WIDTH: usize = 32;

/// The deal as it was read, and the tricks that the cards `played` and then `line` make.
pub fn write(
    out: &mut impl Write,
    deal: &DealRead,
    contract: Contract,
    played: &[PlayedCard],
    line: &[PlayStep],
) -> io::Result<()> {
    let hands = hands(deal, contract);
    let width = hands.iter().map(|line| columns(line) + 3).fold(HANDS_WIDTH, usize::max);
    writeln!(out)?;
    for row in hands.into_iter().zip_longest(tricks(played, line)) {
        let (hand, trick) = row.or_default();
        writeln!(out, "{}", (padded(&hand, width) + &trick).trim_end())?;
    }
    Ok(())
}

fn hands(deal: &DealRead, contract: Contract) -> Vec<String> {
    let mut lines = Vec::new();
    for (at, player) in Player::ALL.into_iter().enumerate() {
        let name = [
            Some(say!("pref-player", player = player.number())),
            deal.seats.map(|seats| shown(seats[at])),
            (player == Player::Declarer).then(|| say!("pref-declarer")),
            (player == deal.leader).then(|| say!("pref-on-lead")),
        ];
        lines.push(paint(STRONG, name.into_iter().flatten().join(", ")));
        lines.extend(
            Suit::ALL.map(|suit| format!("  {}", show::holding(deal.hands[at], suit, contract))),
        );
    }
    lines.extend(
        deal.discard.map(|cards| say!("pref-discard-is", discard = show::cards(cards.iter()))),
    );
    lines
}

/// A row a trick and a column a player.
fn tricks(played: &[PlayedCard], line: &[PlayStep]) -> Vec<String> {
    if played.is_empty() && line.is_empty() {
        return Vec::new();
    }
    let heading = [
        say!("pref-column-trick"),
        " 1   ".into(),
        " 2   ".into(),
        " 3   ".into(),
        say!("pref-column-taken-by"),
    ];
    let mut rows = vec![heading.map(|cell| paint(STRONG, cell))];
    let marked = played.iter().map(|card| (&card.step, if card.cost > 0 { "?" } else { "·" }));
    let steps = marked.chain(line.iter().map(|step| (step, ""))).collect_vec();
    for (number, trick) in (1_usize..).zip(steps.chunks(3)) {
        let mut row = <[String; 5]>::default();
        row[0] = shown(number);
        for (&(step, mark), lead) in trick.iter().zip(["›", " ", " "]) {
            row[usize::from(step.player.number())] =
                format!("{lead}{}{mark}", show::card(step.card));
            row[4] = match step.winner {
                Some(Player::Declarer) => paint(STRONG, say!("pref-declarer")),
                Some(defender) => say!("pref-taken-by-defender", player = defender.number()),
                None => String::new(),
            };
        }
        rows.push(row);
    }
    let legend = if played.is_empty() { say!("pref-legend") } else { say!("pref-legend-played") };
    [table::lines("><<<<", &rows), vec![String::new(), paint(FAINT, legend)]].concat()
}
