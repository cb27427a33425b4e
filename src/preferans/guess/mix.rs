//! Finds the declarer's best odds, and proves that no others do better.
//!
//! The exact plans against ten discards are costly, and few discards are worth drawing. So the
//! search is exact only for a *focus*: the best odds within it are a chance that he can guarantee.
//! Against the others the defenders play greedily, and the best odds against that defence are an
//! upper bound. While the bounds differ, the discard that beats the greedy defence joins the focus.

use itertools::Itertools;

use super::among::{such_that, too_intricate};
use super::known::KnownDiscard;
use super::layouts::{Tally, Unseen};
use super::lots::{Prospect, Weights, declarers_lot, drawn};
use super::plans::{Discards, members};
use crate::Progress;
use crate::preferans::odds::splits;
use crate::preferans::{Card, OddsError};

/// With more than `FEW_LAYOUTS`, the proof is given up rather than search more discards at once.
const LARGEST_FOCUS: u32 = 7;
const FEW_LAYOUTS: u64 = 5000;
/// A smaller number of layouts is rounding.
const NO_GAIN: f64 = 1e-5;

/// The draws that go with one first card.
pub(super) struct Part {
    pub first: Option<Card>,
    pub odds: Weights,
    pub made: f64,
    /// `None` for a single discard, which needs no plans.
    pub tally: Option<Tally>,
}

/// The best odds, and an upper bound on what any odds make. `known` has the best discard first.
pub(super) fn best_odds(
    game: &Unseen<'_>,
    known: &[KnownDiscard],
    layouts: u64,
    progress: &Progress,
) -> Result<(Vec<Part>, f64), OddsError> {
    let KnownDiscard { discard, first_card: first, made } = known[0];
    let odds = game.list.iter().map(|&other| f64::from(other == discard)).collect();
    let mut best = Part { first, odds, made: made as f64, tally: None };
    let mut at_most = best.made;
    if made == layouts || known.len() == 1 {
        return Ok((vec![best], at_most));
    }

    let splits = splits(game.unseen);
    let ranked = known.iter().map(|known| such_that(game.list, |one| one == known.discard));
    let (mut focus, mut thorough) = (0, false);
    // One first card serves for all his draws: each card's share makes in proportion to its size.
    // The likely best come first, so that a rough bound disposes of the others.
    let place = |game: &Unseen<'_>| known.iter().position(|known| known.first_card == game.first);
    for game in game.openings().into_iter().sorted_by_key(|game| place(game).unwrap_or(usize::MAX))
    {
        // The discards that mattered after one first card mostly matter after the next.
        focus &= game.possible;
        let best_two: Discards =
            ranked.clone().filter(|one| one & game.possible != 0).take(2).sum();
        if focus.count_ones() < 2 {
            focus = best_two;
        }
        if game.first != first && soon_loses(&game, best_two, layouts as f64 - best.made, progress)?
        {
            continue;
        }
        let mut bound = layouts as f64;
        while let Some(tally) = game.tally(&splits, focus, thorough, progress)? {
            let mut prospect = prospect(&game, &tally);
            let (tempting, most) = best_within(&mut prospect, game.possible)?;
            let (odds, made) = fewest_within(&mut prospect, focus)?;
            if made > best.made + NO_GAIN {
                best = Part { first: game.first, odds, made, tally: Some(tally) };
            }
            bound = bound.min(most);
            let affordable = layouts <= FEW_LAYOUTS || focus.count_ones() < LARGEST_FOCUS;
            let outside = drawn(&tempting) & !focus;
            if bound < best.made + NO_GAIN || outside == 0 || !affordable {
                break;
            }
            // What beats a rough defence says little, so the focus grows only after a thorough one.
            if thorough {
                let likeliest =
                    members(outside).max_by(|&a, &b| tempting[a].total_cmp(&tempting[b]));
                focus |= 1 << likeliest.unwrap_or(0);
            }
            thorough = true;
        }
        at_most = at_most.max(bound);
    }
    let at_most = if at_most > best.made + NO_GAIN { at_most } else { best.made };
    Ok((vec![best], at_most))
}

/// Whether the likeliest splits alone show that at any odds he loses so many `layouts`. When the
/// best first card seldom loses, that disposes of most others at a small part of the cost.
fn soon_loses(
    game: &Unseen<'_>,
    focus: Discards,
    layouts: f64,
    progress: &Progress,
) -> Result<bool, OddsError> {
    let (all, mut counted) = (splits(game.unseen), 0.0);
    let enough = all.iter().take(all.len() / 4).position(|split| {
        counted += split.layouts as f64;
        counted >= 3.0 * layouts
    });
    let Some(last) = enough else { return Ok(false) };
    let Some(tally) = game.tally(&all[..=last], focus, false, progress)? else { return Ok(false) };
    Ok(counted - best_within(&mut prospect(game, &tally), game.possible)?.1 >= layouts)
}

/// The best first cards for the given `odds`. Here different discards may need different ones.
pub(super) fn given_odds(
    game: &Unseen<'_>,
    odds: &[f64],
    progress: &Progress,
) -> Result<Vec<Part>, OddsError> {
    let (mut parts, mut prospects) = (Vec::new(), Vec::new());
    for game in game.openings() {
        let tally = game
            .tally(&splits(game.unseen), game.possible, false, progress)?
            .ok_or_else(too_intricate)?;
        let prospect = prospect(&game, &tally);
        let made = if drawn(odds) & !game.possible == 0 { prospect.made(odds) } else { -1.0 };
        parts.push(Part { first: game.first, odds: odds.to_vec(), made, tally: Some(tally) });
        prospects.push(prospect);
    }
    let lot =
        declarers_lot(&prospects.iter().collect_vec(), Some(odds)).ok_or_else(too_intricate)?;
    let made = prospects.iter().zip(&lot).map(|(prospect, odds)| prospect.made(odds)).collect_vec();
    if let Some(at) = parts.iter().position(|part| part.made > made.iter().sum::<f64>() - NO_GAIN) {
        return Ok(vec![parts.swap_remove(at)]);
    }
    let parts = parts.into_iter().zip(lot).zip(made);
    let parts = parts.map(|((part, odds), made)| Part { odds, made, ..part });
    Ok(parts.filter(|part| drawn(&part.odds) != 0).collect())
}

fn prospect(game: &Unseen<'_>, tally: &Tally) -> Prospect {
    Prospect::new(game.possible, tally.iter().map(|(plans, ways)| (plans, *ways)), game.list.len())
}

/// The best odds for these `discards`, and what they make.
fn best_within(prospect: &mut Prospect, discards: Discards) -> Result<(Weights, f64), OddsError> {
    prospect.discards = discards;
    let odds = declarers_lot(&[prospect], None).and_then(|mut lot| lot.pop());
    let odds = odds.ok_or_else(too_intricate)?;
    let made = prospect.made(&odds);
    Ok((odds, made))
}

/// As `best_within`, with no discard that he can do without.
fn fewest_within(prospect: &mut Prospect, discards: Discards) -> Result<(Weights, f64), OddsError> {
    let mut best = best_within(prospect, discards)?;
    for at in members(drawn(&best.0)) {
        let others = drawn(&best.0) & !(1 << at);
        if others != 0 {
            let fewer = best_within(prospect, others)?;
            best = if fewer.1 > best.1 - NO_GAIN { fewer } else { best };
        }
    }
    Ok(best)
}
