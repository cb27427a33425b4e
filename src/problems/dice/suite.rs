//! Nets to test with.

use std::iter::repeat_with;

use itertools::Itertools;

use super::referee::MOST;
use super::solution::read;
use crate::dice::{Face, FaceOrder, Net, Symmetry, group};
use crate::problems::{Group, Random};
use crate::text::message;

/// The statement's example with its second net mended, so that the printed answer is right.
pub(super) const EXAMPLES: &[&str] = &["3\n1 2 6 4 5 3\n4 3 6 2 5 1\n4 1 3 6 2 5\n"];

/// Six numbers in the statement's order. Applied to a net, they say where each face comes from.
type Faces = [u8; 6];

const PLAIN: Faces = [1, 2, 3, 4, 5, 6];

/// The kinds of [`placed_pairs`].
const PLACINGS: usize = MOST + 2;

pub(super) fn groups(rng: &mut Random) -> Vec<Group> {
    let turns = turns();
    let mirrors = turns.iter().map(|&turn| swapped(turn, [0, 1])).collect_vec();
    let swaps = (0..6).array_combinations().map(|faces| swapped(PLAIN, faces)).collect_vec();
    let one_die = repeat_with(|| rng.pick(&turns)).take(MOST).collect_vec();
    let extremes = [&[PLAIN][..], &[PLAIN; 2], &one_die, &different_dice(MOST, rng)].map(text);
    let extremes = extremes.into_iter().chain(every_two_dice(rng)).collect_vec();
    let drawn = repeat_with(|| random(rng)).take(20).collect_vec();
    let [turned, mirrored, near] =
        [&turns.repeat(2), &mirrors, &swaps].map(|changes| pairs(changes, &turns, rng));
    let placed = (0..PLACINGS).map(|placing| placed_pairs(placing, &turns, rng));
    vec![
        Group::new("examples", message!("problem-group-examples"), 10, EXAMPLES),
        Group::new("extremes", message!("problem-group-extremes"), 10, extremes),
        Group::new("every turn", message!("problem-group-every-turn"), 25, turned),
        Group::new("mirror images", message!("problem-group-mirror-images"), 20, mirrored),
        Group::new("swapped faces", message!("problem-group-swapped-faces"), 15, near),
        Group::new("random", message!("problem-group-random"), 10, drawn),
        Group::new("shortcuts", message!("problem-group-shortcuts"), 10, placed),
    ]
}

/// For each change, a net and the net so changed. The pairs of one test are different dice, so
/// that no third net can join two that the program fails to match. Each test also has a pair
/// that is one die, so that calling all nets different earns nothing.
fn pairs(changes: &[Faces], turns: &[Faces], rng: &mut Random) -> Vec<String> {
    let test = |changes: &[Faces]| {
        let mut changes = changes.to_vec();
        changes.insert(rng.within(0..=changes.len()), rng.pick(&turns[1..]));
        let mut nets = different_dice(changes.len(), rng);
        nets.extend(nets.clone().into_iter().zip(changes).map(|(net, change)| apply(change, net)));
        text(&nets)
    };
    changes.chunks(MOST / 2 - 1).map(test).collect()
}

/// Ten nets in which no die comes more than twice, for a program that compares only some of them.
/// Over all the placings every two places hold one die. In the last two, only the tenth net is an
/// earlier die: the oldest of nine, or the newest.
fn placed_pairs(placing: usize, turns: &[Faces], rng: &mut Random) -> String {
    let mut nets = different_dice(MOST, rng);
    for [one, other] in (0..MOST).array_combinations() {
        let is_pair = match placing.checked_sub(MOST) {
            None => (one + other) % MOST == placing,
            Some(lone) => [one, other] == [[0, MOST - 2][lone], MOST - 1],
        };
        if is_pair {
            nets[other] = apply(rng.pick(&turns[1..]), nets[one]);
        }
    }
    text(&nets)
}

/// Tests in which every two of the 30 dice meet, for a program that mistakes only a few.
fn every_two_dice(rng: &mut Random) -> Vec<String> {
    let mut nets = orders().collect_vec();
    rng.shuffle(&mut nets);
    let all = nets.iter().flat_map(|&faces| Net::new(faces)).collect_vec();
    let dice = group(&all, Symmetry::Rotations).iter().map(|die| nets[die[0]]).collect_vec();
    dice.chunks(MOST / 2)
        .array_combinations()
        .map(|halves: [_; 2]| text(&halves.concat()))
        .collect()
}

/// Nets that are mostly turns, mirror images or near copies of earlier ones.
pub(super) fn random(rng: &mut Random) -> String {
    let turns = turns();
    let mut nets = vec![any_net(rng)];
    for _ in 1..rng.within(1..=MOST) {
        let kin = apply(rng.pick(&turns), rng.pick(&nets));
        nets.push(match rng.below(10) {
            0..5 => kin,
            5..7 => swapped(kin, [0, 1]),
            7 => swapped(kin, [rng.below(6), rng.below(6)]),
            _ => any_net(rng),
        });
    }
    text(&nets)
}

/// One, two or ten nets: all of one die, all of different dice, a die and its mirror image, or pairs.
pub(super) fn edge_case(rng: &mut Random) -> String {
    let (count, net) = (rng.pick(&[1, 2, MOST, MOST, MOST]), any_net(rng));
    let changes = match rng.below(8) {
        0 => return text(&different_dice(count, rng)),
        1 => vec![PLAIN],
        2 => turns(),
        3 => turns().into_iter().flat_map(|turn| [turn, swapped(turn, [0, 1])]).collect(),
        _ => return placed_pairs(rng.below(PLACINGS), &turns(), rng),
    };
    text(&repeat_with(|| apply(rng.pick(&changes), net)).take(count).collect_vec())
}

/// Fewer nets, then nets that come earlier in dictionary order.
pub(super) fn simpler(input: &str) -> Vec<String> {
    let nets = read(&mut input.into(), FaceOrder::default()).unwrap_or_default();
    let nets = nets.into_iter().map(|net| Face::ALL.map(|face| net.on(face))).collect_vec();
    let Some(&first) = nets.first() else { return Vec::new() };
    let fewer = [1, 2, nets.len() - 1].into_iter().filter(|&count| count < nets.len());
    let fewer = fewer.flat_map(|count| nets.iter().copied().combinations(count));

    let rename = |number| first.iter().take_while(|&&other| other != number).count() as u8 + 1;
    let mut changed = vec![nets.iter().map(|net| net.map(rename)).collect_vec()];
    let swaps = (0..6).array_combinations().map(|faces| swapped(PLAIN, faces));
    for (at, change) in (0..nets.len()).cartesian_product(turns().into_iter().chain(swaps)) {
        let mut nets = nets.clone();
        nets[at] = apply(change, nets[at]);
        changed.push(nets);
    }
    let earlier = changed.into_iter().filter(|changed| *changed < nets).sorted();
    fewer.chain(earlier).map(|nets| text(&nets)).collect()
}

/// All 720 nets, from `PLAIN` on.
fn orders() -> impl Iterator<Item = Faces> {
    PLAIN.into_iter().permutations(6).filter_map(|faces| faces.try_into().ok())
}

/// The 24 rotations; the first changes nothing.
fn turns() -> Vec<Faces> {
    orders().filter(|&faces| dice(&[PLAIN, faces], Symmetry::Rotations) == 1).collect()
}

/// Nets of `count` dice, no two of them even mirror images.
fn different_dice(count: usize, rng: &mut Random) -> Vec<Faces> {
    let mut nets = Vec::new();
    while nets.len() < count {
        nets.push(any_net(rng));
        nets.truncate(dice(&nets, Symmetry::Mirrors));
    }
    nets
}

fn dice(nets: &[Faces], symmetry: Symmetry) -> usize {
    group(&nets.iter().flat_map(|&faces| Net::new(faces)).collect_vec(), symmetry).len()
}

fn any_net(rng: &mut Random) -> Faces {
    let mut net = PLAIN;
    rng.shuffle(&mut net);
    net
}

fn apply(change: Faces, net: Faces) -> Faces {
    change.map(|from| net[usize::from(from) - 1])
}

fn swapped(mut net: Faces, [one, other]: [usize; 2]) -> Faces {
    net.swap(one, other);
    net
}

fn text(nets: &[Faces]) -> String {
    format!("{}\n{}\n", nets.len(), nets.iter().map(|net| net.iter().join(" ")).join("\n"))
}
