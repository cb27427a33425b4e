//! The fast solvers against their slow twins at a scale too large for every run:
//!
//!     cargo test --release --test main proof -- --ignored

use lomber::Progress;
use lomber::preferans::advice::advise;
use lomber::preferans::{Contract, MisereSolver, Play, Suit, TrickSolver};
use lomber::pursuit::{Game, Maze, Rules};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::twins::preferans::{ANY, Asked, LOW, STRONG, Twin, random_deal};
use crate::twins::pursuit;

#[test]
#[ignore = "takes up to half an hour of CPU"]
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

/// Endings of three to five tricks. One in fifty is asked about before the talon.
#[test]
#[ignore = "takes minutes"]
fn five_thousand_pieces_of_advice() {
    (0..5000_u64).into_par_iter().for_each(|seed| {
        let (size, has_talon) =
            if seed % 50 == 0 { (3, false) } else { (3 + seed as usize % 3, true) };
        let asked = Asked::random(&mut ChaCha8Rng::seed_from_u64(seed), size, has_talon);
        let whists = advise(&asked.query, &Progress::new()).unwrap().whists;
        assert!((whists - asked.whists(asked.lowest())).abs() < 1e-9, "seed {seed}");
    });
}

/// Every position of each maze. One in a hundred is 10×10, and one in twenty has two Wolves.
#[test]
#[ignore = "takes minutes"]
fn a_hundred_thousand_mazes() {
    (0..100_000_u64).into_par_iter().for_each(|seed| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (sides, wolves) = match seed % 100 {
            0 => (10..=10, 1),
            1..=5 => (2..=4, 2),
            _ => (2..=6, 1),
        };
        let (width, height) = (rng.random_range(sides.clone()), rng.random_range(sides));
        let open = rng.random_range(0.55..0.95);
        let free: Vec<bool> =
            (0..width * height).map(|at| at == 0 || rng.random_bool(open)).collect();
        let maze =
            Maze::new(width, height, |cell| free[((cell.y - 1) * width + cell.x - 1) as usize])
                .unwrap();
        let rules = [Rules::Statement, Rules::Touch, Rules::Classic][seed as usize % 3];

        let twin = pursuit::Twin::solve(&maze, rules, wolves);
        let strategy = Game::new(maze, rules, wolves).unwrap().solve(&Progress::new()).unwrap();
        for position in twin.positions() {
            assert_eq!(strategy.moves(&position).unwrap(), twin.moves(&position), "seed {seed}");
        }
    });
}
