//! The report of `lomber pref advise`.

use std::io::{self, Write};
use std::iter::once;

use itertools::Itertools;
use lomber::api::pref::advise::Advised;
use lomber::messages::{decimal, percent};
use lomber::preferans::advice::{Advice, BidWorth, Choice, Whisting};
use lomber::preferans::{Contract, Suit};
use lomber::text::{Message, message};

use super::score::rules;
use super::show::{self, average, signed, with_sign};
use crate::render::table;
use crate::terminal::style::{FAINT, GOOD, NOTE, STRONG, padded, paint};
use crate::terminal::{say, shown};

/// The advice, its table, and what it assumes.
pub fn report(out: &mut impl Write, answer: &Advised) -> io::Result<()> {
    let advice = &answer.advice;
    let best = advice.choices.first();
    let contract = best.map_or_else(|| advice.bids[0].bid, |best| best.contract).contract();
    writeln!(out, "{}\n", say!("pref-hand", hand = show::hand_for(answer.hand, contract)))?;
    if best.is_some() {
        choices(out, advice)?;
    } else {
        bids(out, advice)?;
        talons(out, advice)?;
    }
    let whist = match (contract, answer.rules.whist) {
        (Contract::Misere, _) => "none",
        (_, Whisting::Always) => "always",
        _ => "best",
    };
    let notes = [
        Some(say!(
            "advice-terms",
            rules = rules(answer.rules),
            lead = show::lead(answer.lead, false)
        )),
        Some(say!("advice-model", whist)),
        (contract != Contract::Misere).then(|| say!("advice-closed-whist")),
        best.is_none().then(|| say!("advice-passing")),
        (advice.margin > 0.0).then(|| say!("advice-estimate")),
        Some(say!("advice-see-move")),
    ];
    writeln!(out, "\n{}", paint(FAINT, notes.into_iter().flatten().join("\n")))
}

/// From twelve cards.
fn choices(out: &mut impl Write, advice: &Advice) -> io::Result<()> {
    let (choices, best) = (&advice.choices, &advice.choices[0]);
    let headline =
        say!("advice-best", choice = action(best), whists = average(best.whists, best.margin));
    writeln!(out, "{}", paint(STRONG, headline))?;
    if advice.tied {
        writeln!(out, "{}", paint(NOTE, say!("advice-tied")))?;
    }
    if advice.guess_may_help {
        writeln!(out, "{}", paint(NOTE, say!("pref-see-guess")))?;
    }

    // A count of tricks gets a column if it shows as at least 1% in some row.
    let seen =
        (0..=10).filter(|&tricks| choices.iter().any(|choice| choice.tricks[tricks] >= 0.005));
    let counts = seen.minmax().into_option().map_or(0..=10, |(fewest, most)| fewest..=most);
    let spread =
        |cells: &mut dyn Iterator<Item = String>| cells.map(|cell| format!("{cell:>5}")).join("");
    let header = [
        say!("advice-column-contract"),
        say!("pref-column-discard"),
        best.first_card.map(|_| say!("advice-column-lead")).unwrap_or_default(),
        say!("pref-column-whists"),
        say!("advice-column-made"),
        say!("advice-column-tricks") + &spread(&mut counts.clone().map(shown)),
    ];
    let rows = choices.iter().map(|choice| {
        [
            shown(choice.contract),
            show::cards(choice.discard.iter()),
            choice.first_card.map(show::card).unwrap_or_default(),
            average(choice.whists, choice.margin),
            chance(choice.made, choice.margin),
            spread(&mut choice.tricks[counts.clone()].iter().map(|&share| whole_percent(share))),
        ]
    });
    table::write(out, "<<<>>>", &once(header).chain(rows).collect_vec())
}

/// From ten cards: how high to go.
fn bids(out: &mut impl Write, advice: &Advice) -> io::Result<()> {
    let (bid, whists) = (advice.bids[0].bid, average(advice.whists, advice.margin));
    let headline = match (advice.highest_bid, bid.bid()) {
        (Some(bid), _) => say!("advice-bid-up-to", bid),
        (None, Some(bid)) => say!("advice-bid-loses", bid),
        (None, None) if advice.pays => say!("advice-misere-pays"),
        (None, None) => say!("advice-misere-loses"),
    } + ".";
    writeln!(out, "{} {}", paint(STRONG, headline), say!("advice-talon-worth", bid, whists))?;
    if !advice.too_close.is_empty() {
        let bids = advice.too_close.iter().copied().map(shown).join(", ");
        writeln!(out, "{}", paint(NOTE, say!("advice-too-close", bids)))?;
    }
    if let Some(misere) = advice.misere {
        let (made, whists) = (percent(misere.made), signed(misere.at_most));
        let prospect = say!("advice-misere-prospect", made, whists);
        writeln!(out, "{prospect} {}", say!("advice-add-misere"))?;
    }
    let header =
        [say!("advice-column-bid"), say!("pref-column-whists"), say!("advice-column-made")];
    let rows = advice.bid_rows.iter().map(|row| {
        let BidWorth { bid, whists, margin, made, .. } = row.first;
        [
            once(bid).chain(row.up_to).map(shown).join(" – "),
            average(whists, margin),
            chance(made, margin),
        ]
    });
    table::write(out, "<>>", &once(header).chain(rows).collect_vec())
}

/// From ten cards: which cards he hopes for.
fn talons(out: &mut impl Write, advice: &Advice) -> io::Result<()> {
    let (true, [best, .., worst]) = (advice.talon_matters, &advice.talons[..]) else {
        return Ok(());
    };
    let (bid, margin) =
        (advice.bids[0].bid, advice.cards.iter().map(|card| card.margin).fold(0.0, f64::max));
    let margin = if margin > 0.0 {
        format!(" (± {})", shown(decimal(margin.ceil(), 0)))
    } else {
        String::new()
    };
    writeln!(out, "\n{}", say!("advice-by-card", bid, margin))?;
    for suit in Suit::ALL {
        let cards = advice.cards.iter().filter(|worth| worth.card.suit() == suit);
        let mut cells = cards.sorted_by_key(|worth| worth.card).rev().map(|worth| {
            let whists = with_sign(worth.whists, 0);
            let whists = if worth.helps { paint(GOOD, whists) } else { whists };
            format!("{} {}", padded(&show::card(worth.card), 3), padded(&whists, 4))
        });
        if cells.len() > 0 {
            writeln!(out, "  {}", cells.join("  ").trim_end())?;
        }
    }
    writeln!(out)?;
    for (end, talon) in [("best", best), ("worst", worst)] {
        let (choice, whists) = (action(&talon.best), average(talon.best.whists, talon.best.margin));
        writeln!(out, "{}", say!("advice-talon", end, talon = talon.talon, choice, whists))?;
    }
    Ok(())
}

/// "declare 7♠ and discard 7♥ 8♥".
fn action(choice: &Choice) -> Message {
    let Choice { contract, discard, first_card, .. } = *choice;
    match first_card {
        Some(card) => message!("advice-action-lead", contract, discard, card),
        None => message!("advice-action", contract, discard),
    }
}

/// A sample's share is not known to the hundredth of a percent.
fn chance(share: f64, margin: f64) -> String {
    if margin == 0.0 { shown(percent(share)) } else { format!("≈{}", rounded_percent(share)) }
}

fn whole_percent(share: f64) -> String {
    match share {
        0.0 => "·".into(),
        _ if share < 0.005 => format!("<{}", rounded_percent(0.01)),
        _ if (0.995..1.0).contains(&share) => format!(">{}", rounded_percent(0.99)),
        _ => rounded_percent(share),
    }
}

fn rounded_percent(share: f64) -> String {
    say!("percent", bound = "", value = decimal(100.0 * share, 0))
}
