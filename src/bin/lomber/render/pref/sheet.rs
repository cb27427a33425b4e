//! An evening's score.

use std::io::{self, Write};

use itertools::Itertools;
use lomber::api::pref::game::SheetScore;
use lomber::messages::decimal;
use lomber::preferans::game::Standing;

use super::show::with_sign;
use crate::render::spreadsheet::{self, as_text, one_line};
use crate::render::table;
use crate::terminal::{Out, language, say, shown};

pub fn report(out: &mut Out, score: &SheetScore) -> io::Result<()> {
    let rules = score.rules.text(language::stdout());
    writeln!(out, "{}", say!("sheet-head", rules, deals = score.deals, left = score.pool_left))?;

    let name = |at: usize| one_line(&score.players[at].name);
    let row = |(at, player): (usize, &Standing)| {
        let others = player.whists.iter().enumerate().filter(|&(other, _)| other != at);
        let whists = others.map(|(other, &whists)| format!("{} {}", name(other), number(whists)));
        let result = with_sign(player.settled as f64, 0);
        [
            name(at),
            shown(player.pool),
            shown(player.mountain),
            whists.format(", ").to_string(),
            result,
        ]
    };
    let [player, pool, mountain, result] = headings();
    let head = [player, pool, mountain, say!("sheet-column-whists"), result];
    let rows = Vec::from_iter([head].into_iter().chain(score.players.iter().enumerate().map(row)));
    table::write(out, "<>><>", &rows)?;

    writeln!(out)?;
    for debt in &score.settlement {
        let (from, to) = (name(debt.from), name(debt.to));
        writeln!(out, "{}", say!("sheet-debt", from, to, whists = debt.whists))?;
    }
    if score.settlement.is_empty() {
        writeln!(out, "{}", say!("sheet-even"))?;
    }
    Ok(())
}

pub fn csv(score: &SheetScore) -> io::Result<Vec<u8>> {
    let [player, pool, mountain, result] = headings();
    let on = |other: &Standing| as_text(&say!("sheet-column-on", name = &other.name));
    let head = [player, pool, mountain].into_iter().chain(score.players.iter().map(on));
    // Digits are not grouped, and a half has the comma that goes with the semicolons.
    let row = |player: &Standing| {
        let first = [as_text(&player.name), player.pool.to_string(), player.mountain.to_string()];
        let whists = player.whists.iter().map(|whists| whists.to_string().replace('.', ","));
        Vec::from_iter(first.into_iter().chain(whists).chain([player.settled.to_string()]))
    };
    spreadsheet::csv(
        [head.chain([result]).collect()].into_iter().chain(score.players.iter().map(row)),
    )
}

fn headings() -> [String; 4] {
    [
        say!("sheet-column-player"),
        say!("sheet-column-pool"),
        say!("sheet-column-mountain"),
        say!("sheet-column-result"),
    ]
}

fn number(whists: f64) -> String {
    shown(decimal(whists, u8::from(whists.fract() != 0.0)))
}
