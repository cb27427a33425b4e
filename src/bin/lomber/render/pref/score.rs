//! The score of one deal.

use std::io::{self, Write};

use lomber::api::pref::advise::{ConventionName, ScoredDeal, ScoringRules};
use lomber::preferans::advice::Defence;
use lomber::text::{Message, message};

use super::show::signed;
use crate::terminal::say;
use crate::terminal::style::{BAD, GOOD, paint};

/// Made or down, what goes on the score sheet, and what that is worth.
pub fn score(out: &mut impl Write, deal: &ScoredDeal) -> io::Result<()> {
    let (score, contract, down) = (deal.score, deal.contract, deal.score.down);
    let result = match contract.bid() {
        Some(_) => say!("advice-result", contract, down),
        None => say!("advice-misere-result", down),
    } + ".";
    let mut entries = vec![match down {
        0 => say!("advice-pool", points = score.pool),
        _ => say!("advice-mountain", points = score.mountain),
    }];
    entries.extend(score.defence.map(|defence| match defence {
        Defence::Whist => say!("advice-whisted", whists = score.defence_whists),
        Defence::Half => say!("advice-half-whist", whists = score.defence_whists),
        Defence::Pass => say!("advice-passed"),
    }));
    if score.defence_mountain > 0 {
        entries.push(say!("advice-shortfall", points = score.defence_mountain));
    }
    writeln!(out, "{} {}.", paint(if down == 0 { GOOD } else { BAD }, result), entries.join("; "))?;
    let (whists, rules) = (signed(score.whists), rules(deal.rules));
    writeln!(out, "{}", say!("advice-worth", whists, rules))
}

/// "Sochi for three".
pub fn rules(rules: ScoringRules) -> Message {
    let scoring = match rules.scoring {
        ConventionName::Leningrad => "leningrad",
        ConventionName::Rostov => "rostov",
        _ => "sochi",
    };
    message!("advice-rules", scoring, players = rules.players)
}
