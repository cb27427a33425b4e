//! Dice the plain way: roll each net every way, and look for it among the earlier ones.

use lomber::dice::{Face, Net, Symmetry};

/// Every way that the die of `net` can lie.
pub fn positions(net: Net, symmetry: Symmetry) -> Vec<Net> {
    let (mut found, mut next) = (vec![net], 0);
    while let Some(&net) = found.get(next) {
        let [left, right, top, front, bottom, back] = Face::ALL.map(|face| net.on(face));
        let mut moved =
            vec![[left, right, back, top, front, bottom], [front, back, top, right, bottom, left]];
        if symmetry == Symmetry::Mirrors {
            moved.push([left, right, bottom, front, top, back]);
        }
        for net in moved.into_iter().map(|numbers| Net::new(numbers).unwrap()) {
            if !found.contains(&net) {
                found.push(net);
            }
        }
        next += 1;
    }
    found
}

pub fn group(nets: &[Net], symmetry: Symmetry) -> Vec<Vec<usize>> {
    let mut dice: Vec<Vec<usize>> = Vec::new();
    for (index, &net) in nets.iter().enumerate() {
        let positions = positions(net, symmetry);
        match dice.iter_mut().find(|die| positions.contains(&nets[die[0]])) {
            Some(die) => die.push(index),
            None => dice.push(vec![index]),
        }
    }
    dice
}

/// All 720 nets.
pub fn all_nets() -> Vec<Net> {
    let orders = itertools::Itertools::permutations(1..=6, 6);
    orders.map(|numbers| Net::new(numbers.try_into().unwrap()).unwrap()).collect()
}
