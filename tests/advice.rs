//! The scoring against a score sheet, and the advice against a twin that tries everything.

use itertools::iproduct;
use lomber::api::Request;
use lomber::preferans::advice::*;
use lomber::preferans::{Bid, Contract, Declaration, Player};
use lomber::{Cancelled, Progress};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use twin::Asked;

use crate::twins::preferans as twin;

const MISERE: Declaration = Declaration::Contract(Contract::Misere);

#[track_caller]
fn assert_close(found: f64, wanted: f64, case: impl std::fmt::Debug) {
    assert!((found - wanted).abs() < 1e-9, "{found}, not {wanted}: {case:?}");
}

fn advice(query: &Query) -> Advice {
    advise(query, &Progress::new()).unwrap()
}

/// A score sheet as players keep it. Player 0 declares, 1 and 2 defend, and 3 deals.
#[derive(Default)]
struct Sheet {
    pool: [f64; 4],
    mountain: [f64; 4],
    /// What each writes on the declarer.
    whists: [f64; 4],
}

impl Sheet {
    fn write(
        club: &str,
        players: usize,
        contract: Declaration,
        tricks: u8,
        said: Defence,
    ) -> Sheet {
        let (mut sheet, tricks) = (Sheet::default(), f64::from(tricks));
        let double = if club == "leningrad" { 2.0 } else { 1.0 };
        let Some(level) = contract.bid().map(|bid| f64::from(bid.level())) else {
            sheet.pool[0] = if tricks == 0.0 { 10.0 } else { 0.0 };
            sheet.mountain[0] = 10.0 * double * tricks;
            return sheet;
        };
        let (price, duty) = (2.0 * (level - 5.0), [4.0, 2.0, 1.0, 1.0, 1.0][level as usize - 6]);
        if said != Defence::Whist || tricks >= level {
            sheet.pool[0] = price;
        }
        if said == Defence::Half {
            sheet.whists[2] = double * price * duty / 2.0;
        } else if said == Defence::Whist {
            let (theirs, short) = (10.0 - tricks, (level - tricks).max(0.0));
            sheet.whists[1] = double * price * theirs;
            sheet.mountain[1] =
                (duty - theirs).max(0.0) * if club == "rostov" { price / 2.0 } else { price };
            sheet.mountain[0] = double * price * short;
            for whists in &mut sheet.whists[1..players] {
                *whists += short * if club == "rostov" { 10.0 } else { double * price };
            }
        }
        sheet
    }

    /// The pool comes off the mountain, and each writes on each other his share of that mountain.
    fn settle(&self, club: &str, players: usize) -> f64 {
        let double = if club == "leningrad" { 2.0 } else { 1.0 };
        let share =
            |at: usize| 10.0 * (self.mountain[at] - double * self.pool[at]) / players as f64;
        (1..players).map(|other| share(other) - share(0) - self.whists[other]).sum()
    }
}

#[test]
fn every_score_is_what_the_sheet_settles_to() {
    let clubs = [
        ("sochi", Convention::SOCHI),
        ("leningrad", Convention::LENINGRAD),
        ("rostov", Convention::ROSTOV),
    ];
    let contracts = Bid::all().map(Declaration::Bid).chain([MISERE]);
    for case in iproduct!(
        clubs,
        [Players::Three, Players::Four],
        [Whisting::Always, Whisting::Best],
        contracts,
        0..=10
    ) {
        let ((club, convention), players, whist, contract, tricks) = case;
        let mut scoring = Scoring::default();
        (scoring.convention, scoring.players, scoring.whist) = (convention, players, whist);
        let score = scoring.score(contract, tricks).unwrap();
        let level = contract.bid().map_or(0, Bid::level);
        let options = match whist {
            Whisting::Always => &[Defence::Whist][..],
            _ if level <= 7 => &[Defence::Whist, Defence::Pass, Defence::Half],
            _ => &[Defence::Whist, Defence::Pass],
        };
        let sheet = |said| Sheet::write(club, players as usize, contract, tricks, said);
        let results = options.iter().map(|&said| sheet(said).settle(club, players as usize));
        assert_close(score.whists, results.fold(f64::INFINITY, f64::min), case);

        let Sheet { pool, mountain, whists } = sheet(score.defence.unwrap_or(Defence::Whist));
        let written = [score.pool, score.mountain, score.defence_mountain, score.defence_whists];
        assert_eq!(
            written.map(f64::from),
            [pool[0], mountain[0], mountain[1], whists.iter().sum()]
        );
        assert_eq!(score.down, if level == 0 { tricks } else { level.saturating_sub(tricks) });
        assert_eq!(score.defence.is_none(), level == 0);
    }
    assert_eq!(Scoring::default().score(Declaration::Contract(Contract::NoTrumps), 6), None);
}

#[test]
fn from_twelve_cards_it_finds_the_best_of_everything() {
    for seed in 0..150 {
        let asked =
            Asked::random(&mut ChaCha8Rng::seed_from_u64(seed), 2 + seed as usize % 3, true);
        let Advice { whists, margin, choices, .. } = advice(&asked.query);
        assert_close(whists, asked.whists(asked.lowest()), seed);
        assert!(margin == 0.0 && choices[0].whists == whists);
        assert!(choices.is_sorted_by(|a, b| a.whists >= b.whists), "seed {seed}");

        // A runner-up is worth what it would be if it were the only choice, or less for its lead.
        let (mut alone, last) = (asked.query, choices[choices.len() - 1]);
        (alone.contract, alone.discard) = (Some(last.contract), Some(last.discard));
        let gain = advice(&alone).whists - last.whists;
        assert!(gain == 0.0 || (gain > 0.0 && asked.leader == Player::Declarer), "seed {seed}");
    }
}

#[test]
fn from_ten_cards_it_prices_each_bid_up_to_the_first_that_loses() {
    for seed in 0..12 {
        let asked =
            Asked::random(&mut ChaCha8Rng::seed_from_u64(seed), 2 + usize::from(seed < 3), false);
        let Advice { whists, bids, highest_bid, cards, .. } = advice(&asked.query);
        let (last, paying) = bids.split_last().unwrap();
        assert_eq!((bids[0].bid, bids[0].whists), (asked.lowest(), whists));
        for bid in [&bids[0], last] {
            assert_close(bid.whists, asked.whists(bid.bid), seed);
        }
        assert!(paying.iter().all(|bid| bid.whists >= 0.0));
        assert!(last.whists < 0.0 || [MISERE, "10NT".parse().unwrap()].contains(&last.bid));
        assert_eq!(
            highest_bid,
            bids.iter().rfind(|bid| bid.whists >= 0.0).and_then(|bid| bid.bid.bid())
        );
        assert_close(
            cards.iter().map(|card| card.whists).sum::<f64>() / cards.len() as f64,
            whists,
            seed,
        );
    }
}

#[test]
fn the_margin_holds_the_exact_figure_as_often_as_it_claims() {
    let (mut estimates, mut misses, mut drift) = (0, 0, 0.0);
    for seed in 0..160 {
        let (size, has_talon, within) = if seed < 150 { (6, true, 8.0) } else { (5, false, 2.0) };
        let mut query = Asked::random(&mut ChaCha8Rng::seed_from_u64(seed), size, has_talon).query;
        query.contract.get_or_insert(Declaration::Bid(query.at_least));
        let exact = advice(&query).whists;
        query.within = within;
        let Advice { whists, margin, .. } = advice(&query);
        assert!(margin <= within, "seed {seed}");
        if margin > 0.0 {
            estimates += 1;
            misses += usize::from((whists - exact).abs() > margin);
            drift += (whists - exact) / margin;
        }
    }
    assert!(estimates > 120 && 20 * misses <= estimates, "{misses} of {estimates}");
    assert!(drift.abs() < 0.1 * estimates as f64, "{drift}");
}

#[test]
fn an_estimate_is_the_same_on_any_number_of_threads() {
    let mut query = Asked::random(&mut ChaCha8Rng::seed_from_u64(1), 5, false).query;
    query.within = 2.0;
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| advice(&query))
    });
    assert!(one.margin > 0.0);
    assert_eq!(one, three);
}

#[test]
fn cancelled_advice_gives_no_figure() {
    let progress = Progress::new();
    progress.cancel();
    for hand in ["♠AKJ97 ♣AK7 ♦AQ", "♠AKJ97 ♣AK7 ♦AQ ♥87"] {
        let query = Query::new(hand.parse().unwrap(), Player::Left).unwrap();
        assert_eq!(advise(&query, &progress), Err(Cancelled.into()));
    }
}

#[test]
fn a_refusal_names_its_field() {
    for (field, changes) in [
        ("hand", json!({ "hand": "♠AKJ97 ♣AK7 ♦AQ ♥8" })),
        ("lead", json!({ "lead": 4 })),
        ("at_least", json!({ "at_least": "5S" })),
        ("at_least", json!({ "at_least": "7S", "contract": "misere" })),
        ("contract", json!({ "at_least": "7S", "contract": "6NT" })),
        ("discard", json!({ "discard": "7H" })),
        ("discard", json!({ "discard": "7H 9H" })),
        ("discard", json!({ "discard": "7S 9S", "hand": "♠AKJ97 ♣AK7 ♦AQ" })),
        ("within", json!({ "within": -1 })),
        ("scoring", json!({ "scoring": "odessa" })),
        ("players", json!({ "players": 5 })),
        ("whist", json!({ "whist": "never" })),
    ] {
        let mut fields = json!({ "hand": "♠AKJ97 ♣AK7 ♦AQ ♥87", "lead": 2 });
        fields.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let answer = Request::read("pref/advise", fields).unwrap().answer(&Progress::new());
        assert_eq!(answer.unwrap_err().field(), Some(field), "{changes}");
    }
}

#[test]
fn the_headline_of_an_estimate_heads_its_list_and_its_margin_holds() {
    let (mut estimates, mut misses) = (0, 0);
    for seed in 0..60 {
        let mut query = Asked::random(&mut ChaCha8Rng::seed_from_u64(seed), 6, true).query;
        (query.contract, query.at_least) = (Some(MISERE), Bid::LOWEST);
        let exact = advice(&query).whists;
        query.within = 12.0;
        let Advice { whists, margin, choices, .. } = advice(&query);
        assert!(choices.is_sorted_by(|a, b| a.whists >= b.whists), "seed {seed}");
        assert_eq!((whists, margin), (choices[0].whists, choices[0].margin));
        assert!(choices.iter().all(|row| row.whists + row.margin <= whists + margin + 1e-9));
        estimates += usize::from(margin > 0.0);
        misses += usize::from((whists - exact).abs() > margin + 1e-9);
    }
    assert!(estimates > 30 && 20 * misses <= estimates, "{misses} of {estimates}");
}

/// The race favours J♥ Q♥ here, which is five whists worse.
#[test]
fn a_runner_up_that_scores_better_becomes_the_headline() {
    let mut query = Query::new("♠789 ♣X ♦789XJ ♥7JQ".parse().unwrap(), Player::Declarer).unwrap();
    (query.contract, query.within) = (Some(MISERE), 3.0);
    let Advice { whists, margin, choices, tied, guess_may_help, .. } = advice(&query);
    assert_eq!(choices[0].discard.to_string(), "10♣ Q♥");
    assert!((whists + 35.123).abs() <= margin && margin <= 3.0, "{whists} ± {margin}");
    assert!(guess_may_help && !tied);
}

#[test]
fn a_bid_that_is_never_made_gets_no_row_unless_he_must_declare_it() {
    let mut query = Query::new("♠AKQJX ♣AKQ ♦A7 ♥87".parse().unwrap(), Player::Left).unwrap();
    (query.contract, query.discard) = (Some("S".parse().unwrap()), Some("7♥ 7♦".parse().unwrap()));
    let contracts = |query: &Query| {
        Vec::from_iter(advice(query).choices.iter().map(|row| row.contract.to_string()))
    };
    assert_eq!(contracts(&query), ["9♠", "8♠"]);
    query.at_least = "10♠".parse().unwrap();
    assert_eq!(contracts(&query), ["10♠"]);
}

#[test]
fn the_conclusions_about_bids_are_in_the_answer() {
    let (mut merged, mut close) = (0, 0);
    for seed in 0..24 {
        let mut query = Asked::random(&mut ChaCha8Rng::seed_from_u64(seed), 5, false).query;
        query.within = 20.0;
        let Advice { whists, pays, bids, bid_rows, too_close, .. } = advice(&query);
        assert_eq!(pays, whists >= 0.0);
        let mut rest = &bids[..];
        for row in &bid_rows {
            let equal = rest.iter().take_while(|bid| bid.whists == row.first.whists).count();
            assert_eq!((row.first, row.up_to), (rest[0], (equal > 1).then(|| rest[equal - 1].bid)));
            rest = &rest[equal..];
        }
        assert!(rest.is_empty(), "seed {seed}");
        for bid in &bids {
            assert_eq!(too_close.contains(&bid.bid), bid.whists.abs() < bid.margin, "seed {seed}");
        }
        merged += bids.len() - bid_rows.len();
        close += too_close.len();
    }
    assert!(merged > 0 && close > 0, "{merged}, {close}");
}
