//! The fast solvers against their slow twins at a scale too large for every run:
//!
//!     cargo test --release --test proof -- --ignored

#[path = "twins/preferans.rs"]
mod preferans;

use lomber::preferans::{Contract, MisereSolver, Play, Suit, TrickSolver};
use preferans::{ANY, LOW, STRONG, Twin, random_deal};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

#[test]
#[ignore = "takes about half an hour of CPU"]
fn a_million_misere_verdicts() {
    (0..1_000_000_u64).into_par_iter().for_each_init(MisereSolver::new, |solver, seed| {
        let slope = [0.35, LOW, 0.7][seed as usize % 3];
        let deal = random_deal(&mut ChaCha8Rng::seed_from_u64(seed), 10, slope);
        assert_eq!(
            solver.stands(&deal),
            !Twin::new(Contract::Misere).takes(&deal, &[], 1),
            "{deal:#}"
        );
    });
}

#[test]
#[ignore = "takes minutes"]
fn twenty_thousand_trick_counts() {
    (0..20_000_u64).into_par_iter().for_each_init(TrickSolver::new, |solver, seed| {
        let trumps = Contract::Trumps(Suit::ALL[seed as usize / 6 % 4]);
        let (contract, slope) =
            [(Contract::Misere, LOW), (trumps, STRONG), (Contract::NoTrumps, STRONG)]
                [seed as usize % 3];
        let deal = random_deal(
            &mut ChaCha8Rng::seed_from_u64(seed),
            10,
            if seed % 2 == 0 { slope } else { ANY },
        );
        assert_eq!(
            solver.tricks(&Play::new(deal, contract)),
            Twin::new(contract).tricks(&deal, &[]),
            "{contract}\n{deal:#}"
        );
    });
}
