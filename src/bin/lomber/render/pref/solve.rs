//! The reports of `lomber pref solve` and `lomber misere --explain`.

use std::io::{self, Write};
use std::mem;

use itertools::Itertools;
use lomber::api::pref::guess::HiddenVerdict;
use lomber::api::pref::{DealRead, DiscardValue, MisereReasons, PlayStep, Solved};
use lomber::messages::decimal;
use lomber::preferans::{Contract, Deal, Declaration, WrittenDeal};

use super::score::score;
use super::show::{self, signed};
use super::{guess, play};
use crate::render::table;
use crate::terminal::style::{BAD, FAINT, GOOD, STRONG, paint};
use crate::terminal::{say, shown};

pub fn solved(out: &mut impl Write, solved: &Solved) -> io::Result<()> {
    if let Some(hidden) = &solved.hidden_discard {
        guess::deal::verdict(out, hidden)?;
        let line = hidden.line.as_deref().unwrap_or(&[]);
        play::write(out, &solved.deal, solved.contract, &solved.played, line)?;
        return guess::deal::plans(out, hidden);
    }
    if let Some(best) = solved.discards.first() {
        writeln!(out, "{}", say!("pref-best-discard", discard = show::cards(best.discard.iter())))?;
    }
    let verdict = match (solved.contract, solved.tricks) {
        (Contract::Misere, 0) => paint(GOOD, say!("pref-misere-stands")),
        (Contract::Misere, tricks) => paint(BAD, say!("pref-misere-caught", tricks)),
        (strain, tricks) => {
            paint(STRONG, say!("pref-takes", strain = Declaration::Contract(strain), tricks))
        }
    };
    writeln!(out, "{verdict}")?;
    solved.score.iter().try_for_each(|deal| score(out, deal))?;
    writeln!(out, "{}", paint(FAINT, say!("pref-assumes-open-cards")))?;
    play::write(out, &solved.deal, solved.contract, &solved.played, &solved.line)?;
    mistakes(out, solved)?;
    if solved.discards.is_empty() { values(out, solved) } else { discards(out, &solved.discards) }
}

/// The word that `--quiet` prints, in any language.
pub fn verdict_word(out: &mut impl Write, verdict: HiddenVerdict) -> io::Result<()> {
    let word = match verdict {
        HiddenVerdict::Made => "made",
        HiddenVerdict::Guess => "guess",
        HiddenVerdict::Caught => "caught",
    };
    writeln!(out, "{word}")
}

fn mistakes(out: &mut impl Write, solved: &Solved) -> io::Result<()> {
    let mut gap = "\n";
    for (at, played) in solved.played.iter().enumerate() {
        let Some(better) = played.better.map(show::card) else { continue };
        let (player, card, trick) = (played.step.player, show::card(played.step.card), at / 3 + 1);
        let who = match solved.deal.seats {
            Some(seats) => shown(seats[player as usize]),
            None => say!("pref-player", player = player.number()),
        };
        let tricks = say!("pref-tricks-lost", count = played.cost);
        let cost = match played.whists {
            Some(whists) => say!("pref-or-whists", tricks, whists = decimal(whists, 2)),
            None => tricks,
        };
        let sentence = say!("pref-mistake", who, card, trick, cost, better);
        writeln!(out, "{}{sentence}", mem::take(&mut gap))?;
    }
    Ok(())
}

fn values(out: &mut impl Write, solved: &Solved) -> io::Result<()> {
    let Some(turn) = solved.turn else { return Ok(()) };
    writeln!(out, "\n{}", say!("pref-values", player = turn.number()))?;
    let by_merit = solved.values.iter().sorted_by_key(|value| value.tricks.abs_diff(solved.tricks));
    for ((tricks, best), group) in &by_merit.chunk_by(|value| (value.tricks, value.best)) {
        let best = if best { format!("  {}", say!("pref-best")) } else { String::new() };
        writeln!(out, "{tricks:>4}  {}{best}", show::cards(group.map(|value| value.card)))?;
    }
    Ok(())
}

fn discards(out: &mut impl Write, discards: &[DiscardValue]) -> io::Result<()> {
    let whists = discards[0].whists.map(|_| say!("pref-column-whists")).unwrap_or_default();
    let mut rows = vec![[say!("pref-column-tricks"), whists, say!("pref-column-discard")]];
    for equal in discards.chunk_by(|a, b| a.tricks == b.tricks) {
        let value = [shown(equal[0].tricks), equal[0].whists.map(signed).unwrap_or_default()];
        rows.extend(show::equal_discards(value, equal, |it| show::cards(it.discard.iter())));
    }
    table::write(out, ">><", &rows)
}

pub fn caught(out: &mut impl Write, deal: &Deal, line: &[PlayStep]) -> io::Result<()> {
    writeln!(out, "{}", paint(BAD, say!("pref-caught-by-trick", trick = line.len() / 3)))?;
    play::write(out, &DealRead::from(&WrittenDeal::from(*deal)), Contract::Misere, &[], line)
}

pub fn stands(out: &mut impl Write, deal: &Deal, reasons: &MisereReasons) -> io::Result<()> {
    let why = match &reasons.holes[..] {
        [] => say!("pref-no-hole"),
        holes => {
            say!("pref-holes-out-of-reach", suits = holes.iter().copied().map(show::suit).join(" "))
        }
    };
    writeln!(out, "{} {why}", paint(GOOD, say!("pref-stands")))?;
    if !reasons.safe_leads.is_empty() {
        writeln!(
            out,
            "{}",
            say!("pref-safe-leads", cards = show::cards(reasons.safe_leads.iter().copied()))
        )?;
    }
    play::write(out, &DealRead::from(&WrittenDeal::from(*deal)), Contract::Misere, &[], &[])
}
