//! Two hidden discards in whists, for endings too long for the linear programme: every card of
//! every player, with the defenders' plans as a polygon in the plane.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};
use lomber::preferans::Play;
use lomber::preferans::Player::Declarer;

/// The play after each discard, unless his cards have ruled it out.
pub type Worlds = [Option<Play>; 2];

/// What a plan makes each discard lose against a made misère, in prices of the misère.
type Plan = [f64; 2];

const RULED_OUT: f64 = 100.0;
const TINY: f64 = 1e-9;

/// The plans that no mix of others can match, by their first loss.
pub fn plans(worlds: Worlds, known: &mut HashMap<Worlds, Vec<Plan>>) -> Vec<Plan> {
    if let Some(plans) = known.get(&worlds) {
        return plans.clone();
    }
    let play = worlds[0].or(worlds[1]).unwrap();
    let cards = worlds.iter().flatten().flat_map(|play| play.legal().iter()).unique();
    let after = cards.map(|card| {
        let after = |mut play: Play| play.play(card).ok().map(|()| play);
        plans(worlds.map(|world| world.and_then(after)), known)
    });
    let combine = if play.turn() == Declarer { common } else { |a, b| hull([a, b].concat()) };
    let plans = after.reduce(combine).unwrap_or_else(|| {
        let loss = f64::from(play.taken(Declarer) + u8::from(play.taken(Declarer) > 0));
        vec![worlds.map(|world| world.map_or(RULED_OUT, |_| loss))]
    });
    known.insert(worlds, plans.clone());
    plans
}

/// The most that a mix of `plans` gives the second discard, if it must give the first `x`.
fn height(plans: &[Plan], x: f64) -> f64 {
    let single = plans.iter().filter(|plan| plan[0] > x - TINY).map(|plan| plan[1]);
    let mixes = iproduct!(plans, plans).filter(|(a, b)| a[0] < x - TINY && x + TINY < b[0]);
    let mixes = mixes.map(|(a, b)| a[1] + (b[1] - a[1]) * (x - a[0]) / (b[0] - a[0]));
    single.chain(mixes).fold(-1.0, f64::max)
}

fn hull(mut plans: Vec<Plan>) -> Vec<Plan> {
    for at in (0..plans.len()).rev() {
        let plan = plans.remove(at);
        if height(&plans, plan[0]) < plan[1] - TINY {
            plans.push(plan);
        }
    }
    plans.sort_by(|a, b| a[0].total_cmp(&b[0]));
    plans
}

/// The lower of the two heights bends at a corner of either, or where they cross.
fn common(a: Vec<Plan>, b: Vec<Plan>) -> Vec<Plan> {
    let end = a[a.len() - 1][0].min(b[b.len() - 1][0]);
    let corners = a.iter().chain(&b).map(|plan| plan[0].min(end)).sorted_by(f64::total_cmp);
    let gap = |x| height(&a, x) - height(&b, x);
    let crossings = corners.clone().tuple_windows().filter(|&(x, y)| gap(x) * gap(y) < -TINY);
    let crossings = crossings.map(|(x, y)| x + (y - x) * gap(x) / (gap(x) - gap(y)));
    hull(corners.chain(crossings).map(|x| [x, height(&a, x).min(height(&b, x))]).collect())
}
