//! The reports of `lomber pref odds`, `discard` and `bid`.

use std::io::{self, Write};

use itertools::Itertools;
use lomber::api::pref::{BidAnswer, DiscardRanking, HandRead, OddsAnswer};
use lomber::messages::decimal;
use lomber::preferans::{Cards, Contract, Declaration, DiscardOdds, Player, SuitOdds};

use super::show::{self, bar, percent};
use crate::render::table;
use crate::terminal::style::{BAD, FAINT, GOOD, NOTE, STRONG, paint};
use crate::terminal::{Out, say, shown};

/// Talon cards on one row of the ranking.
const CARDS_IN_A_ROW: usize = 6;

pub fn odds(out: &mut Out, odds: &OddsAnswer) -> io::Result<()> {
    let (layouts, made) = (odds.layouts, odds.made.unwrap_or(0));
    let (chance, average) = (percent(made, layouts), decimal(odds.average.unwrap_or(0.0), 2));
    let headline = match (odds.contract, odds.bid) {
        (Contract::Misere, _) => say!("pref-odds-misere", made, layouts, chance),
        (_, Some(bid)) => say!("pref-odds-bid", bid, made, layouts, chance, average),
        (strain, None) => say!("pref-odds-strain", strain = Declaration::Contract(strain), average),
    };
    let (hand, discard) =
        (show::hand_for(odds.read.hand, odds.contract), show::cards(odds.discard.iter()));
    heading(out, &headline, &say!("pref-hand-and-discard", hand, discard), &odds.read)?;
    notes(out, [odds.guess_may_help.then(|| say!("pref-see-guess"))])?;

    if let Some(card) = odds.first_card {
        writeln!(out, "\n{}", say!("pref-first-card", card = show::card(card)))?;
    }
    if let Some(suits) = &odds.suits {
        holes(out, odds.read.hand, suits)?;
    }
    if let Some(tricks) = &odds.tricks {
        if let Some(card) = odds.tricks_first_card.map(show::card) {
            let lead = match odds.first_card.filter(|_| odds.two_leads).map(show::card) {
                Some(safest) => say!("pref-two-leads", card, safest),
                None => say!("pref-first-card-by-average", card),
            };
            writeln!(out, "\n{lead}")?;
        }
        distribution(out, tricks, layouts, odds.contract)?;
    }
    if let Some(deal) = &odds.catching {
        let flags = odds.first_card.map(|card| format!(" --played {card}")).unwrap_or_default();
        writeln!(out, "\n{}", say!("pref-catching-layout", flags))?;
        for player in Player::ALL {
            writeln!(out, "{}", show::hand(deal.hand(player)))?;
        }
        writeln!(out, "{}", deal.leader().number())?;
    }
    Ok(())
}

fn holes(out: &mut Out, hand: Cards, suits: &[SuitOdds]) -> io::Result<()> {
    let state =
        |clean| if clean { paint(GOOD, say!("pref-clean")) } else { paint(BAD, say!("pref-hole")) };
    let rows = suits
        .iter()
        .map(|suit| [show::holding(hand, suit.suit, Contract::Misere), state(suit.clean)]);
    table::write(out, "<<", &rows.collect_vec())?;

    for suit in suits.iter().filter(|suit| !suit.clean) {
        let split = say!("pref-column-split", suit = show::suit(suit.suit));
        let mut rows =
            vec![[split, say!("pref-column-layouts"), say!("pref-column-stands"), String::new()]];
        rows.extend(suit.splits.iter().map(|split| {
            let (made, layouts) = (split.made, split.layouts);
            [
                format!("{} : {}", split.left, split.right),
                shown(layouts),
                percent(made, layouts),
                bar(made, layouts),
            ]
        }));
        table::write(out, ">>><", &rows)?;
    }
    Ok(())
}

fn distribution(out: &mut Out, counts: &[u64], all: u64, contract: Contract) -> io::Result<()> {
    let is_misere = contract == Contract::Misere;
    let as_good =
        if is_misere { say!("pref-column-at-most") } else { say!("pref-column-at-least") };
    let mut rows = vec![[
        say!("pref-column-tricks"),
        say!("pref-column-layouts"),
        as_good,
        say!("pref-column-exactly"),
        String::new(),
    ]];
    for (tricks, &layouts) in counts.iter().enumerate().filter(|&(_, &layouts)| layouts > 0) {
        let as_good = if is_misere { &counts[..=tricks] } else { &counts[tricks..] };
        let as_good = percent(as_good.iter().sum(), all);
        rows.push([
            shown(tricks),
            shown(layouts),
            as_good,
            percent(layouts, all),
            bar(layouts, all),
        ]);
    }
    table::write(out, ">>>><", &rows)
}

pub fn discard(out: &mut Out, ranking: &DiscardRanking) -> io::Result<()> {
    let DiscardOdds { discard, made, first_card, .. } = ranking.discards[0];
    let chance = percent(made, ranking.layouts);
    let (headline, column) = match first_card {
        Some(card) => (
            say!("pref-discard-and-lead", discard, card, chance),
            say!("pref-column-discard-and-lead"),
        ),
        None => (say!("pref-discard", discard, chance), say!("pref-column-discard")),
    };
    let remarks = [
        ranking.tied.then(|| say!("pref-tied") + " " + &say!("pref-see-advise-misere")),
        ranking.guess_may_help.then(|| say!("pref-see-guess")),
    ];
    misere_heading(out, &headline, &ranking.read, ranking.unfit, ranking.hopeless)?;
    if !ranking.unfit {
        notes(out, remarks)?;
    }

    let choice = |odds: &DiscardOdds| {
        let lead = odds.first_card.map(|card| format!(" ({})", show::card(card)));
        show::cards(odds.discard.iter()) + &lead.unwrap_or_default()
    };
    let mut rows = vec![[say!("pref-column-stands"), say!("pref-column-layouts"), column]];
    for equal in ranking.discards.chunk_by(|a, b| a.made == b.made) {
        let odds = [percent(equal[0].made, ranking.layouts), shown(equal[0].made)];
        rows.extend(show::equal_discards(odds, equal, choice));
    }
    table::write(out, ">><", &rows)
}

pub fn bid(out: &mut Out, odds: &BidAnswer) -> io::Result<()> {
    let (made, cases) = (odds.made, odds.cases);
    let headline = say!("pref-bid", made, cases, chance = percent(made, cases));
    misere_heading(out, &headline, &odds.read, odds.unfit, odds.hopeless)?;
    let talons = odds.talons.len();
    writeln!(out, "\n{}", say!("pref-bid-certain", certain = odds.certain, talons))?;
    if !odds.talon_matters {
        return Ok(());
    }
    for (which, case) in [("best", &odds.talons[0]), ("worst", &odds.talons[talons - 1])] {
        let (talon, discard) =
            (show::cards(case.talon.iter()), show::cards(case.best.discard.iter()));
        let chance = percent(case.best.made, odds.layouts);
        writeln!(out, "{}", say!("pref-bid-talon", which, talon, discard, chance))?;
    }

    let none = String::new;
    let mut rows =
        vec![[say!("pref-column-talon-card"), none(), say!("pref-column-stands"), none()]];
    for equal in odds.cards.chunk_by(|a, b| a.made == b.made) {
        let (made, cases) = (equal[0].made, equal[0].cases);
        for row in equal.chunks(CARDS_IN_A_ROW) {
            let helps = if equal[0].helps { say!("pref-helps") } else { none() };
            let cards = show::cards(row.iter().map(|card| card.card));
            rows.push([cards, helps, percent(made, cases), bar(made, cases)]);
        }
    }
    table::write(out, "<<><", &rows)
}

/// Whoever asks with an `unfit` hand most likely wants another command, so he hears of it first.
fn misere_heading(
    out: &mut Out,
    headline: &str,
    read: &HandRead,
    unfit: bool,
    hopeless: bool,
) -> io::Result<()> {
    let advise = |why: String| format!("{why} {}", say!("pref-see-advise"));
    notes(out, [unfit.then(|| advise(say!("pref-unfit")) + "\n")])?;
    heading(out, headline, &say!("pref-hand", hand = show::hand(read.hand)), read)?;
    notes(out, [(hopeless && !unfit).then(|| advise(say!("pref-hopeless")))])
}

/// The result, the hand as it was read, and the line that keeps these odds from being taken for
/// those at a real table.
fn heading(out: &mut Out, headline: &str, hand: &str, read: &HandRead) -> io::Result<()> {
    let lead = show::lead(read.lead, read.open_lead);
    let assumes = paint(FAINT, say!("pref-assumes-known-discard", lead));
    writeln!(out, "{}\n{hand}\n{assumes}", paint(STRONG, headline))
}

fn notes<const N: usize>(out: &mut Out, notes: [Option<String>; N]) -> io::Result<()> {
    notes.into_iter().flatten().try_for_each(|note| writeln!(out, "{}", paint(NOTE, note)))
}
