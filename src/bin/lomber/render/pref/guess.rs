//! The report of `lomber pref guess`.

pub mod deal;

use std::io::{self, Write};
use std::iter::once;

use itertools::Itertools;
use lomber::api::pref::advise::ScoringRules;
use lomber::api::pref::guess::{AmongKind, GuessAnswer};
use lomber::messages::{decimal, percent};
use lomber::preferans::guess::{Division, Draw, GuessOdds, GuessWorth};
use lomber::preferans::{Card, Cards};

use super::show::average;
use super::{score, show};
use crate::render::table;
use crate::terminal::style::{FAINT, NOTE, STRONG, paint};
use crate::terminal::{Out, say, shown};

/// Rows of the ranking of known discards.
const KNOWN_SHOWN: usize = 4;

pub fn report(out: &mut Out, answer: &GuessAnswer) -> io::Result<()> {
    if let Some((worth, rules)) = answer.worth.as_ref().zip(answer.rules) {
        return in_whists(out, answer, worth, rules);
    }
    if answer.rules.is_some() {
        writeln!(out, "{}", paint(NOTE, say!("guess-no-whists")))?;
    }
    by_chance(out, answer)
}

fn in_whists(
    out: &mut Out,
    answer: &GuessAnswer,
    worth: &GuessWorth,
    rules: ScoringRules,
) -> io::Result<()> {
    let whists = average(worth.whists, worth.margin);
    let single = average(worth.known[0].whists, worth.known[0].margin);
    let headline = match (answer.among, worth.draws.len()) {
        (AmongKind::Weighted, _) => say!("guess-worth-given", whists, single),
        (_, 1) => say!("guess-worth-single", whists),
        _ => say!("guess-worth-lot", whists, single),
    };
    writeln!(out, "{}", paint(STRONG, headline))?;
    lot(out, &worth.draws)?;

    let header = [say!("guess-column-known"), say!("pref-column-whists"), say!("guess-column-run")];
    let drawn = [&worth.draws[..], &answer.odds.draws].concat();
    let rows = shown_of(&worth.known, &drawn, |known| known.discard).map(|known| {
        let run = whole_percent(known.run);
        [with_lead(known.discard, known.first_card), average(known.whists, known.margin), run]
    });
    table::write(out, "<>>", &once(header).chain(rows).collect_vec())?;

    let GuessOdds { layouts, made, ref draws, ref known, .. } = answer.odds;
    let [chance, floor] = [made, known[0].made as f64].map(|made| percent(made / layouts as f64));
    let chance = match (answer.among, answer.helps) {
        (AmongKind::Weighted, _) => say!("guess-chance-given", chance),
        (_, true) => say!("guess-chance-lot", chance, floor),
        (_, false) => say!("guess-chance-single", chance),
    };
    writeln!(out, "\n{chance}")?;
    if *draws != worth.draws {
        lot_in_brief(out, draws)?;
    }

    writeln!(out)?;
    terms(out, answer)?;
    let mut notes = vec![say!("guess-whists-rules", rules = score::rules(rules))];
    notes.extend((worth.margin > 0.0).then(|| say!("advice-estimate")));
    writeln!(out, "{}", paint(FAINT, notes.join("\n")))
}

/// Each draw of the lot for the best chance, which is no advice.
fn lot_in_brief(out: &mut Out, draws: &[Draw]) -> io::Result<()> {
    let draw = |draw: &Draw| {
        format!("{} {}", whole_percent(draw.chance), with_lead(draw.discard, draw.first_card))
    };
    writeln!(out, "{}", say!("guess-chance-draws", draws = draws.iter().map(draw).join(", ")))
}

fn whole_percent(share: f64) -> String {
    say!("percent", bound = "", value = decimal(100.0 * share, 0))
}

/// The hand, and what the figures assume.
fn terms(out: &mut Out, answer: &GuessAnswer) -> io::Result<()> {
    writeln!(out, "{}", say!("pref-hand", hand = show::hand(answer.read.hand)))?;
    let lead = show::lead(answer.read.lead, false);
    writeln!(out, "{}", paint(FAINT, say!("guess-assumes", lead)))?;
    if answer.among == AmongKind::Top {
        writeln!(
            out,
            "{}",
            paint(FAINT, say!("guess-among-top", count = answer.odds.known.len()))
        )?;
    }
    Ok(())
}

fn lot(out: &mut Out, draws: &[Draw]) -> io::Result<()> {
    for &Draw { discard, first_card, chance, .. } in draws {
        let (often, discard) = (how_often(chance), show::cards(discard.iter()));
        let line = match first_card.map(show::card) {
            Some(card) => say!("guess-draw-and-lead", often, discard, card),
            None => say!("guess-draw", often, discard),
        };
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// The top of a `ranking`, and the discards that are drawn.
fn shown_of<'a, T>(
    ranking: &'a [T],
    draws: &'a [Draw],
    discard: fn(&T) -> Cards,
) -> impl Iterator<Item = &'a T> {
    let (top, rest) = ranking.split_at(KNOWN_SHOWN.min(ranking.len()));
    top.iter()
        .chain(rest.iter().filter(move |one| draws.iter().any(|draw| draw.discard == discard(one))))
}

fn by_chance(out: &mut Out, answer: &GuessAnswer) -> io::Result<()> {
    let GuessOdds { layouts, made, at_most, ref draws, ref known, division, .. } = answer.odds;
    let share = |made: f64| percent(made / layouts as f64);
    let (chance, floor) = (share(made), share(known[0].made as f64));
    let headline = match (answer.among, answer.helps) {
        (AmongKind::Weighted, _) => say!("guess-given", chance, floor),
        (_, true) => say!("guess-helps", chance, floor),
        (_, false) if at_most > made => say!("guess-none-found", chance),
        (_, false) => say!("guess-no-help", chance),
    };
    writeln!(out, "{}", paint(STRONG, headline))?;
    terms(out, answer)?;
    writeln!(out, "{}", paint(FAINT, say!("guess-chance-only")))?;
    if at_most > made {
        writeln!(out, "{}", paint(NOTE, say!("guess-unproved", most = share(at_most))))?;
    }

    writeln!(out)?;
    lot(out, draws)?;
    if let Some(division) = division.filter(|_| draws.len() > 1) {
        divided(out, &division, layouts)?;
        let places = if made.fract() == 0.0 { 0 } else { 1 };
        writeln!(out, "{}", say!("guess-average", made = decimal(made, places), layouts))?;
    }

    let mut rows = vec![[say!("guess-column-known"), say!("pref-column-stands")]];
    rows.extend(shown_of(known, draws, |known| known.discard).map(|known| {
        [with_lead(known.discard, known.first_card), show::percent(known.made, layouts)]
    }));
    table::write(out, "<>", &rows)
}

/// A chance as a die or a coin would give it, if one can.
fn how_often(chance: f64) -> String {
    let times = |of: &u32| chance * f64::from(*of);
    match (1..=12).find(|of| (times(of) - times(of).round()).abs() < 1e-9 && times(of) > 0.5) {
        Some(1) => say!("guess-always"),
        Some(2) => say!("guess-half"),
        Some(of) => say!("guess-times", times = times(&of).round() as u32, of),
        None => say!("guess-share", share = percent(chance)),
    }
}

fn with_lead(discard: Cards, first_card: Option<Card>) -> String {
    let lead = first_card.map(|card| format!("({})", show::card(card)));
    discard.iter().map(show::card).chain(lead).join(" ")
}

fn divided(out: &mut Out, division: &Division, layouts: u64) -> io::Result<()> {
    let kinds = [
        (say!("guess-kind-stands"), division.stands),
        (say!("guess-kind-draw"), division.draw),
        (say!("guess-kind-guess"), division.guess),
        (say!("guess-kind-caught"), division.caught),
    ];
    let mut rows = vec![[String::new(), say!("pref-column-layouts"), String::new(), String::new()]];
    rows.extend(kinds.map(|(kind, count)| {
        [kind, shown(count), show::percent(count, layouts), show::bar(count, layouts)]
    }));
    table::write(out, "<>><", &rows)
}
