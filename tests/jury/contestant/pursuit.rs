use super::words::{numbers, sized};

/// A cell is `10 * row + column`, from 0.
pub struct Search<'a> {
    walls: &'a [usize],
    slip: &'a str,
    size: usize,
    /// The animal whose steps the slip narrows, and the rule.
    narrowed: (&'a str, &'a str),
    limit: usize,
    distances: Vec<[usize; 100]>,
    /// 0 for unknown, 1 for an escape, 2 for a catch.
    memo: Vec<u8>,
}

/// A cell, and the one that the animal came from.
#[derive(Clone, Copy)]
struct Animal {
    at: usize,
    from: usize,
}

/// The ways to try fewer of one animal's steps, and to keep too little in the memo.
pub fn shortcuts() -> Vec<String> {
    let mut names: Vec<_> = (0..=4).map(|bits| format!("memo-k-bits:{bits}")).collect();
    for who in ["wolf", "hare"] {
        let rules = ["greedy", "as-the-crow-flies", "never-back", "keeps-straight", "most-exits"];
        let directions = ["not-up", "not-left", "not-right", "not-down", "no-dead-end"];
        names.extend(rules.iter().chain(&directions).map(|rule| format!("{who}-{rule}")));
        names.extend((1..=4).map(|moves| format!("{who}-greedy-after:{moves}")));
        names.extend((2..=6).map(|moves| format!("{who}-greedy-for-the-last:{moves}")));
        // If there is to be a catch, the Wolf moves at an even distance and the Hare at an odd one.
        for far in (if who == "wolf" { 2 } else { 3 }..=8).step_by(2) {
            names.extend(["beyond", "within"].map(|side| format!("{who}-greedy-{side}:{far}")));
        }
    }
    names
}

/// The shortcuts that are right in every maze.
pub const SOUND: [&str; 8] = [
    // The Hare steps back too, and the position repeats with fewer moves left.
    "wolf-never-back",
    "wolf-no-dead-end",
    // From 2 apart the Wolf catches at once, so a step closer from 3 saves no Hare.
    "wolf-greedy-within:2",
    "hare-greedy-within:3",
    // Once a step of either has put them 5 or more apart, the Hare lasts by stepping to and fro.
    "wolf-greedy-for-the-last:2",
    "wolf-greedy-for-the-last:3",
    "hare-greedy-for-the-last:2",
    "hare-greedy-for-the-last:3",
];

pub fn answer(input: &str, slip: &str) -> String {
    let (numbers, (slip, size)) = (numbers(input), sized(slip));
    let cell =
        |x: usize, y: usize| if slip == "row-first" { 10 * x + y - 11 } else { 10 * y + x - 11 };
    let (wolf, hare) = (cell(numbers[0], numbers[1]), cell(numbers[2], numbers[3]));
    let limit = match slip {
        "one-move-more" => numbers[4] + 1,
        "one-move-less" => numbers[4].saturating_sub(1),
        "k-cut-to" => numbers[4].min(size),
        "k-bits" => numbers[4] % (1 << size),
        "plies-in-a-signed-byte" => ((2 * numbers[4]) as i8).max(0) as usize / 2,
        "moves-at-least-once" => numbers[4].max(1),
        _ => numbers[4],
    };
    let mut search = Search::new(&numbers[5..], slip, size);
    let mut first = search.first_step(wolf, hare, limit);
    let far = search.distances[wolf][hare];
    let straight =
        search.steps(wolf, hare).filter(|&step| search.distances[step][hare] < far).last();
    match slip {
        "runs-straight" if first.is_some() => first = straight,
        "any-winning-step" if first.is_some() => first = search.first_step(wolf, hare, 100),
        "distance-alone" => first = straight.filter(|_| far.is_multiple_of(2) && far <= 2 * limit),
        "sees-only" if far > size => first = None,
        "wins-in" if limit >= size && far.is_multiple_of(2) => first = first.or(straight),
        "start-is-a-catch" if search.beside(wolf, hare) => first = search.steps(wolf, hare).last(),
        _ => {}
    }
    match first {
        Some(step) if slip == "prints-row-first" => {
            format!("YES\n{} {}\n", step / 10 + 1, step % 10 + 1)
        }
        Some(step) => format!("YES\n{} {}\n", step % 10 + 1, step / 10 + 1),
        None => "NO\n".into(),
    }
}

impl<'a> Search<'a> {
    pub fn new(walls: &'a [usize], slip: &'a str, size: usize) -> Search<'a> {
        let (narrowed, memo) =
            (slip.split_once('-').unwrap_or_default(), vec![0; 5 * 101 * 100 * 100]);
        let mut search =
            Search { walls, slip, size, narrowed, limit: 0, distances: Vec::new(), memo };
        search.distances = (0..100).map(|from| search.distances_from(from)).collect();
        search
    }

    pub fn first_step(&mut self, wolf: usize, hare: usize, limit: usize) -> Option<usize> {
        self.limit = limit;
        self.winning_step(Animal { at: wolf, from: wolf }, Animal { at: hare, from: hare }, limit)
    }

    /// The last step that wins, however slowly.
    fn winning_step(&mut self, wolf: Animal, hare: Animal, moves: usize) -> Option<usize> {
        let steps = self.tried("wolf", wolf, hare.at, moves);
        let mut steps = steps.into_iter().rev();
        steps.find(|&at| moves > 0 && self.wins(Animal { at, from: wolf.at }, hare, moves - 1))
    }

    /// Whether the Wolf, who has just stepped, wins with `moves` more.
    fn wins(&mut self, wolf: Animal, hare: Animal, moves: usize) -> bool {
        if self.beside(wolf.at, hare.at) {
            return true;
        }
        let heading =
            |Animal { at, from }| around(at).iter().position(|&to| to == from).unwrap_or(4);
        let past = match self.narrowed {
            ("wolf", "never-back" | "keeps-straight") => heading(wolf),
            ("hare", "never-back" | "keeps-straight") => heading(hare),
            (_, "greedy-after") => self.size.min(self.limit - moves),
            _ => 0,
        };
        let left = if self.slip == "memo-k-bits" { moves % (1 << self.size) } else { moves };
        let key = ((past * 101 + left) * 100 + wolf.at) * 100 + hare.at;
        if self.memo[key] != 0 {
            return self.memo[key] == 2;
        }
        let escapes = self.tried("hare", hare, wolf.at, moves);
        let wins = (!escapes.is_empty() || self.slip == "stuck-hare-loses")
            && escapes.into_iter().all(|at| {
                (self.slip == "touch" && self.beside(wolf.at, at))
                    || self.winning_step(wolf, Animal { at, from: hare.at }, moves).is_some()
            });
        if self.slip != "no-memo" {
            self.memo[key] = 1 + u8::from(wins);
        }
        wins
    }

    /// The steps that the slip's rule likes best. All that tie are kept.
    fn tried(
        &self,
        who: &str,
        Animal { at, from }: Animal,
        other: usize,
        moves: usize,
    ) -> Vec<usize> {
        let mut steps: Vec<_> = self.steps(at, other).collect();
        let (narrowed, rule) = self.narrowed;
        if narrowed != who {
            return steps;
        }
        let far = self.distances[other][at];
        let is_greedy = match rule {
            "greedy-after" => self.limit - moves >= self.size,
            "greedy-for-the-last" => moves <= self.size,
            "greedy-beyond" => far > self.size,
            "greedy-within" => far <= self.size,
            _ => rule == "greedy",
        };
        let away = if who == "hare" { 1 } else { -1 };
        let liking = |to: usize| match rule {
            _ if is_greedy => away * self.distances[other][to] as i32,
            "as-the-crow-flies" => {
                away * ((to / 10).abs_diff(other / 10) + (to % 10).abs_diff(other % 10)) as i32
            }
            "never-back" => i32::from(to != from),
            "keeps-straight" => i32::from(to + from == 2 * at),
            "most-exits" => self.steps(to, to).count() as i32,
            "no-dead-end" => i32::from(self.steps(to, to).count() > 1),
            "not-up" => i32::from(to + 10 != at),
            "not-left" => i32::from(to + 1 != at),
            "not-right" => i32::from(to != at + 1),
            "not-down" => i32::from(to != at + 10),
            _ => 0,
        };
        let best = steps.iter().map(|&to| liking(to)).max();
        steps.retain(|&to| Some(liking(to)) == best);
        steps.extend((rule == "may-stay").then_some(at));
        steps
    }

    fn beside(&self, one: usize, other: usize) -> bool {
        let wraps = self.slip == "rows-wrap";
        one.abs_diff(other) == 10 || (one.abs_diff(other) == 1 && (wraps || one / 10 == other / 10))
    }

    fn steps(&self, from: usize, other: usize) -> impl Iterator<Item = usize> + '_ {
        let cells = if self.slip == "cells" { self.size } else { 100 };
        let columns = if self.slip == "columns" { self.size } else { 10 };
        let is_free = move |&to: &usize| to < cells && to % 10 < columns && self.walls[to] == 0;
        around(from)
            .into_iter()
            .filter(is_free)
            .filter(move |&to| to != other && self.beside(from, to))
    }

    fn distances_from(&self, from: usize) -> [usize; 100] {
        let (mut found, mut distances) = (vec![from], [999; 100]);
        distances[from] = 0;
        for at in 0..100 {
            let Some(&cell) = found.get(at) else { break };
            for step in self.steps(cell, cell) {
                if distances[step] == 999 {
                    distances[step] = distances[cell] + 1;
                    found.push(step);
                }
            }
        }
        distances
    }
}

fn around(cell: usize) -> [usize; 4] {
    [cell.wrapping_sub(10), cell.wrapping_sub(1), cell + 1, cell + 10]
}
