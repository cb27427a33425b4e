//! The engine's move, and its review of a deal.

use std::io::{self, Write};

use itertools::Itertools;
use lomber::api::pref::game::{MoveAnswer, Reviewed};
use lomber::messages::decimal;
use lomber::preferans::engine::{Judgement, MoveWorth, ReviewedMove};
use lomber::preferans::game::{Hand, Move};

use super::show::{self, average, with_sign};
use crate::render::table;
use crate::terminal::style::{BAD, FAINT, STRONG, paint};
use crate::terminal::{Out, language, say, shown};

pub fn advice(out: &mut Out, answer: &MoveAnswer) -> io::Result<()> {
    let advice = &answer.advice;
    let (made, whists) = (painted(advice.best), average(advice.whists, advice.margin));
    let head = say!("engine-best", kind = advice.phase.to_string(), made, whists);
    writeln!(out, "{} {}", paint(STRONG, head), shown(advice.reason.clone()))?;

    let row = |choice: &MoveWorth| {
        let is_best = choice.made == advice.best;
        let made = if choice.equals.is_empty() {
            painted(choice.made)
        } else {
            show::cards(choice.equals.iter())
        };
        let loss = if is_best { String::new() } else { loss(choice.loss, choice.loss_margin) };
        let note = if choice.close && !is_best { say!("engine-close") } else { String::new() };
        [made, average(choice.whists, choice.margin), loss, note]
    };
    let head = [
        say!("engine-column-move"),
        say!("engine-column-whists"),
        say!("engine-column-loss"),
        String::new(),
    ];
    table::write(
        out,
        "<>><",
        &Vec::from_iter([head].into_iter().chain(advice.choices.iter().map(row))),
    )?;

    let rules = answer.rules.text(language::stdout());
    writeln!(out, "\n{}", paint(FAINT, say!("engine-assumes", layouts = advice.layouts, rules)))
}

pub fn review(out: &mut Out, reviewed: &Reviewed) -> io::Result<()> {
    if let Some(results) = &reviewed.results {
        let seats = Hand::ALL.map(shown).into_iter().chain([say!("review-dealer")]);
        let results =
            seats.zip(results).map(|(seat, &result)| format!("{seat} {}", with_sign(result, 1)));
        writeln!(out, "{}", say!("review-results", results = results.format("; ").to_string()))?;
    }
    let count = |judgement| reviewed.moves.iter().filter(|it| it.judgement == judgement).count();
    let (decisions, mistakes) = (reviewed.moves.len(), count(Judgement::Mistake));
    writeln!(
        out,
        "{}",
        say!("review-count", decisions, mistakes, unlucky = count(Judgement::Unlucky))
    )?;

    let row = |it: &ReviewedMove| {
        let when = it.trick.map_or_else(|| shown(it.phase), |trick| say!("review-trick", trick));
        let (cost, better) = (loss(it.loss, it.margin), painted(it.better));
        let (cost, verdict) = match it.judgement {
            Judgement::Mistake => (cost, paint(BAD, say!("review-mistake", better))),
            Judgement::Unlucky => (String::new(), say!("review-unlucky", better)),
            _ => (String::new(), say!("review-sound")),
        };
        [shown(it.seat), when, painted(it.made), cost, verdict]
    };
    let head = [
        say!("review-column-seat"),
        say!("review-column-when"),
        say!("engine-column-move"),
        say!("engine-column-loss"),
        String::new(),
    ];
    if decisions > 0 {
        table::write(
            out,
            "<<<><",
            &Vec::from_iter([head].into_iter().chain(reviewed.moves.iter().map(row))),
        )?;
    }
    let rules = reviewed.rules.text(language::stdout());
    writeln!(out, "\n{}", paint(FAINT, say!("review-assumes", rules)))
}

fn painted(made: Move) -> String {
    match made {
        Move::Card(card) => show::card(card),
        Move::Discard(cards) => show::cards(cards.iter()),
        call => shown(call),
    }
}

/// `3.2 ± 0.8`. The margin is rounded up.
fn loss(whists: f64, margin: f64) -> String {
    let (whists, margin) = (shown(decimal(whists, 1)), (margin * 10.0 - 1e-6).ceil() / 10.0);
    if margin > 0.0 { format!("{whists} ± {}", shown(decimal(margin, 1))) } else { whists }
}
