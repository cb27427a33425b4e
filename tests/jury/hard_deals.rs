//! Where the misère suite's costly deals and the seeds of its rare plays come from.

#[path = "contestant/misere.rs"]
mod plain;

use lomber::problems;

/// Positions in the plain search's memo, up to what still leaves it well inside 1 s and 16 MB.
fn cost(cards: &[&str]) -> Option<(bool, usize)> {
    let mut search = plain::Search::new("none");
    let stands = search.stands(&cards.join(" "));
    Some((stands, search.memo.len())).filter(|&(_, positions)| positions <= 100_000)
}

/// Climbs from generated deals by swapping two cards, to five that stand and three that are caught.
#[test]
#[ignore = "prints data, and takes minutes; run it with --ignored --nocapture"]
fn costly_deals() {
    let misere = problems::named("misere").unwrap();
    let mut deals = (0..).map(|seed| misere.generate(seed));
    for stands in [true, false, true, true, false, true, false, true] {
        let cost = |cards: &[&str]| cost(cards).filter(|cost| cost.0 == stands).map(|cost| cost.1);
        let deal = deals
            .find(|deal| cost(&deal.split_whitespace().collect::<Vec<_>>()) > Some(5000))
            .unwrap();
        let mut cards: Vec<_> = deal.split_whitespace().collect();
        let mut best = cost(&cards);
        for (one, other) in
            (0..20).flat_map(|one| (one / 10 * 10 + 10..30).map(move |other| (one, other)))
        {
            cards.swap(one, other);
            match cost(&cards) {
                dearer if dearer > best => best = dearer,
                _ => cards.swap(one, other),
            }
        }
        let deal: String = cards.chunks(10).map(|line| line.join(" ") + "\n").collect();
        misere.validate(deal.as_bytes()).unwrap();
        eprintln!("{best:?} positions");
        println!("{deal}");
    }
}

/// Lists the seeds whose deal a slip gets wrong.
#[test]
#[ignore = "prints data; run it with --ignored --nocapture"]
fn rare_plays() {
    let misere = problems::named("misere").unwrap();
    for seed in 0..2000 {
        let deal = misere.generate(seed);
        let stands = |slip: &str| plain::Search::new(slip).stands(&deal);
        if !stands("none") {
            let slips = crate::RARE_SLIPS.into_iter().filter(|slip| stands(slip));
            slips.for_each(|slip| println!("{seed} {slip}"));
        }
    }
}
