//! Grouping nets.

#[path = "../../tests/twins/dice.rs"]
mod twin;

use divan::Bencher;
use lomber::dice::{self, Net, Symmetry};

fn nets(count: usize) -> Vec<Net> {
    twin::all_nets().into_iter().cycle().step_by(337).take(count).collect()
}

#[divan::bench(args = [1000, 1_000_000], sample_count = 10)]
fn group(bencher: Bencher, count: usize) {
    let nets = nets(count);
    bencher.bench(|| dice::group(&nets, Symmetry::Rotations));
}

#[divan::bench(args = [1000], sample_count = 10)]
fn group_twin(bencher: Bencher, count: usize) {
    let nets = nets(count);
    bencher.bench(|| twin::group(&nets, Symmetry::Rotations));
}
