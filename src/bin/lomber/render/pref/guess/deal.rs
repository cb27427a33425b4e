//! The report of `lomber pref solve --hidden-discard`, around the table of the deal.

use std::io::{self, Write};

use itertools::Itertools;
use lomber::api::pref::guess::{AmongKind, HiddenAnswer, HiddenChoice, HiddenVerdict};
use lomber::messages::percent;
use lomber::preferans::guess::{Judgement, Plan};

use crate::render::pref::show;
use crate::render::table;
use crate::terminal::style::{BAD, FAINT, GOOD, NOTE, STRONG, paint};
use crate::terminal::{say, shown};

/// What goes above the table: the verdict, the real discard's fate, the lot's, and what they assume.
pub fn verdict(out: &mut impl Write, answer: &HiddenAnswer) -> io::Result<()> {
    let (word, why) = match answer.verdict {
        HiddenVerdict::Made => (paint(GOOD, say!("guess-made")), say!("guess-made-why")),
        HiddenVerdict::Guess => (paint(NOTE, say!("guess-guess")), say!("guess-guess-why")),
        HiddenVerdict::Caught => (paint(BAD, say!("guess-caught")), say!("guess-caught-why")),
    };
    writeln!(out, "{word}: {why}.")?;
    if let Some((chance, choice)) = answer.stands.map(percent).zip(answer.choice.as_ref()) {
        let discard = show::cards(answer.discard.iter());
        let real = match answer.real {
            Some(HiddenVerdict::Made) => say!("guess-real-stands", discard),
            Some(HiddenVerdict::Caught) => say!("guess-real-caught", discard),
            _ => say!("guess-real-depends", discard),
        };
        writeln!(out, "{}", paint(STRONG, real))?;
        if choice.discards.iter().any(|one| one.discard == answer.discard && one.chance == 0.0) {
            writeln!(out, "{}", say!("guess-real-undrawn"))?;
        }
        let stands = match choice.among {
            AmongKind::Weighted => say!("guess-stands-given", chance),
            _ => say!("guess-stands-best", chance),
        };
        writeln!(out, "{stands}")?;
        if let Some(whists) = answer.whists.map(show::signed) {
            writeln!(out, "{}", say!("guess-deal-whists", whists))?;
        }
    }
    writeln!(out, "{}", paint(FAINT, say!("guess-deal-assumes", discard = answer.discard)))
}

/// What goes below it: the guesses and mistakes so far, the plans, and when to choose.
pub fn plans(out: &mut impl Write, answer: &HiddenAnswer) -> io::Result<()> {
    let Some(choice) = &answer.choice else { return Ok(()) };
    let remarks = choice.played.iter().enumerate().filter_map(|(at, &(card, judgement))| {
        let (card, trick) = (show::card(card), at / 3 + 1);
        match judgement {
            Judgement::GoodGuess => Some(say!("guess-good-guess", card, trick)),
            Judgement::BadGuess => Some(say!("guess-bad-guess", card, trick)),
            Judgement::Mistake => Some(say!("guess-mistake", card, trick)),
            _ => None,
        }
    });
    let remarks = remarks.map(|remark| format!("\n{remark}")).join("");
    write!(out, "{remarks}{}", if remarks.is_empty() { "" } else { "\n" })?;

    discards(out, answer, choice)?;
    if choice.among == AmongKind::Top {
        writeln!(out, "{}", paint(FAINT, say!("guess-plans-top")))?;
    }
    match (choice.trick.zip(choice.player), choice.plans.len()) {
        (Some((trick, player)), _) => {
            let tricks = choice.before.split_inclusive(|step| step.winner.is_some());
            let line =
                tricks.map(|trick| show::cards(trick.iter().map(|step| step.card))).join(", ");
            let player = player.number();
            let when = match line.is_empty() {
                true => say!("guess-choose-now", trick, player),
                false => say!("guess-choose-later", trick, player, line),
            };
            writeln!(out, "\n{when}")?;
        }
        (None, 1) => return writeln!(out, "\n{}", say!("guess-one-plan")),
        (None, _) => writeln!(out, "\n{}", say!("guess-choose-never"))?,
    }
    let row = |(number, plan): (usize, &Plan)| {
        let stands = plan.stands.map(|chance| say!("guess-plan-stands", chance = percent(chance)));
        let best = plan.best.then(|| paint(GOOD, say!("guess-plan-best")));
        let [stands, best] = [stands, best].map(Option::unwrap_or_default);
        let discards = plan.against.iter().map(|two| show::cards(two.iter())).join("; ");
        let against = say!("guess-plan-against", discards);
        [say!("guess-plan", number), show::cards(plan.cards.iter()), against, stands, best]
    };
    let rows = (1..).zip(&choice.plans).map(row).collect_vec();
    table::lines("<<<<<", &rows).iter().try_for_each(|line| writeln!(out, "  {line}"))
}

/// A row a discard: its odds, and the plans that catch it.
fn discards(out: &mut impl Write, answer: &HiddenAnswer, choice: &HiddenChoice) -> io::Result<()> {
    let odds = |text: String| if answer.stands.is_some() { text } else { String::new() };
    let mut rows = vec![[
        say!("pref-column-discard"),
        odds(say!("guess-column-odds")),
        say!("guess-column-plans"),
        String::new(),
    ]];
    let by_odds =
        choice.discards.iter().enumerate().sorted_by(|a, b| b.1.chance.total_cmp(&a.1.chance));
    rows.extend(by_odds.map(|(at, possible)| {
        let catching =
            (1..).zip(&choice.plans).filter_map(|(number, plan)| match plan.catches[at] {
                0.0 => None,
                1.0 => Some(number.to_string()),
                chance => Some(format!("{number} ({})", shown(percent(chance)))),
            });
        let catching = Some(catching.format(", ").to_string()).filter(|text| !text.is_empty());
        [
            show::cards(possible.discard.iter()),
            odds(shown(percent(possible.chance))),
            catching.unwrap_or_else(|| say!("guess-no-plan")),
            if possible.discard == answer.discard { say!("guess-real") } else { String::new() },
        ]
    }));
    table::write(out, "<><<", &rows)
}
