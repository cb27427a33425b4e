//! The suites defeat whole families of wrong solutions. These are called as functions, since there
//! are hundreds of them.

#[path = "contestant/brackets.rs"]
mod brackets;
#[path = "contestant/dice.rs"]
mod dice;
#[path = "contestant/misere.rs"]
mod misere;
#[path = "contestant/pursuit.rs"]
mod pursuit;
#[path = "contestant/tictactoe.rs"]
#[allow(dead_code, reason = "its moves are chosen here, and not read or printed")]
mod tictactoe;
#[path = "contestant/words.rs"]
mod words;

use std::fs;

use itertools::Itertools;
use lomber::problems::Problem;
use lomber::{jury, problems};

use super::packaged_tests;

/// A problem's tests, and a solution of it that takes a slip.
struct Suite {
    problem: &'static dyn Problem,
    answer: fn(&str, &str) -> String,
    /// Each test's file name and input. The last come first, as they defeat most.
    tests: Vec<(String, String)>,
}

impl Suite {
    fn new(name: &str, answer: fn(&str, &str) -> String) -> Suite {
        let (problem, folder) = (problems::named(name).unwrap(), tempfile::tempdir().unwrap());
        jury::package(problem, folder.path()).unwrap();
        let tests = packaged_tests(folder.path()).into_iter().rev().map(|path| {
            (path.file_name().unwrap().to_str().unwrap().into(), fs::read_to_string(path).unwrap())
        });
        Suite { problem, answer, tests: tests.collect() }
    }

    /// The group `shortcuts` alone.
    fn last_group(mut self) -> Suite {
        self.tests.retain(|(name, _)| name.ends_with("-shortcuts.in"));
        self
    }

    fn passes(&self, slip: &str) -> bool {
        self.tests.iter().all(|(_, input)| {
            let output = (self.answer)(input, slip);
            self.problem.rule(&mut input.as_str().into(), output.as_bytes()).is_ok()
        })
    }

    /// The slips that no test defeats.
    fn passing<S: AsRef<str>>(&self, slips: impl IntoIterator<Item = S>) -> Vec<S> {
        slips.into_iter().filter(|slip| self.passes(slip.as_ref())).collect()
    }

    #[track_caller]
    fn defeats(&self, slips: &str) {
        assert_eq!(self.passing(slips.split_whitespace()), [""; 0]);
    }

    /// The slip is defeated at each of the `sizes`.
    #[track_caller]
    fn defeats_each(&self, slip: &str, sizes: impl IntoIterator<Item = usize>) {
        self.defeats(&sizes.into_iter().map(|size| format!("{slip}:{size}")).join(" "));
    }

    /// `jury stress` meets every one of these tests within its default 2,000 runs.
    fn is_met_in_stress(&self) -> bool {
        let mut left = self.tests.iter().map(|(_, input)| input).collect_vec();
        (0..2000).step_by(3).any(|seed| {
            let input = self.problem.stress_test(seed);
            left.retain(|&test| *test != input);
            left.is_empty()
        })
    }
}

#[test]
fn misere_mistakes_are_defeated() {
    let suite = Suite::new("misere", misere::answer);
    suite.defeats("ignores-leader either-defender anticlockwise ten-is-low lead-goes-round");
    suite
        .defeats("clean-suits sheds-highest memo-lacks-leader forgets-the-table 8-tricks 9-tricks");
}

#[test]
fn misere_shortcuts_are_defeated_or_sound_or_listed() {
    // Neither defeated nor proved. `shortcut_deals` finds no ending in which the rank of a discard
    // on a partner's lead matters.
    let on_a_partners_lead = ["left:discard-3rd", "right:discard-2nd"];
    // A middle card may be the only good discard on the declarer's lead, but he leads only with
    // ten cards, and no such ending grows that long.
    let is_open = |name: &str| {
        let (role, rule) = name.rsplit_once(':').unwrap();
        (on_a_partners_lead.contains(&role) && ["highest", "lowest"].contains(&rule))
            || (role.contains("discard") && rule == "ends")
    };
    let suite = Suite::new("misere", misere::answer).last_group();
    let mut expected = misere::shortcuts();
    expected.retain(|name| misere::is_sound(name) || is_open(name));
    assert_eq!(suite.passing(misere::shortcuts()), expected);
    assert!(suite.is_met_in_stress());
}

#[test]
fn brackets_mistakes_and_narrow_limits_are_defeated() {
    let suite = Suite::new("brackets", brackets::answer);
    suite.defeats("counts-only dips-by-one left-open trusts-the-last trusts-the-first");
    suite.defeats("first-only needs-a-hole silent-on-odd");
    // Each range ends where the bounds make the shortcut right: a pattern has at most 20 signs and
    // 16,796 completions, a word starts with `(` and ends with `)`, and it dips only at odd places.
    suite.defeats_each("signs", 1..20);
    suite.defeats_each("holes", 1..20);
    suite.defeats_each("depth", 1..10);
    suite.defeats_each("answers", [100, 1000, 10_000, 16_384, 16_795]);
    suite.defeats_each("index-bits", 1..=14);
    suite.defeats_each("signed-count-bits", 2..=15);
    suite.defeats_each("count-bits", 1..=10);
    suite.defeats_each("dips-at", (1..20).step_by(2));
    suite.defeats_each("misses-open-at", 1..20);
    suite.defeats_each("misses-close-at", 0..19);
    assert!(suite.passes("count-bits:11") && suite.passes("signed-count-bits:16"));
    assert!(suite.last_group().is_met_in_stress());
}

#[test]
fn dice_mistakes_and_windows_are_defeated() {
    let mut suite = Suite::new("dice", dice::answer);
    suite.defeats("mirrors one-axis pairs-in-a-row one-digit weak-hash");
    suite.defeats_each("lacks-turn", 0..24);
    // Five faces fix the sixth.
    suite.defeats_each("faces", 1..5);
    for limit in ["nets", "dice", "nets-of-a-die"] {
        suite.defeats_each(limit, 1..10);
    }

    // A short code is right exactly if it tells all 30 dice apart.
    let nets = (1..=6).permutations(6).take(120).map(|net| net.iter().join(" ")).collect_vec();
    let all = format!("{}\n{}\n", nets.len(), nets.join("\n"));
    for slip in (1..=20).map(|bits| format!("code-bits:{bits}")) {
        let is_right = dice::answer(&all, &slip).lines().count() == 1 + 30;
        assert_eq!(suite.passes(&slip), is_right, "{slip}");
    }

    let from_stress =
        (0..300).step_by(3).map(|seed| (String::new(), suite.problem.stress_test(seed)));
    let from_stress = from_stress.collect();
    suite = suite.last_group();
    for tests in [suite.tests.clone(), from_stress] {
        suite.tests = tests;
        // A net has at most nine before it.
        for window in ["last-nets", "first-nets", "last-dice", "first-dice"] {
            suite.defeats_each(window, 1..9);
        }
        suite.defeats_each("skips-pair", (0..10).array_combinations().map(|[a, b]| 10 * a + b));
    }
}

#[test]
fn pursuit_mistakes_and_narrow_limits_are_defeated() {
    let suite = Suite::new("pursuit", pursuit::answer);
    suite.defeats("touch hare-may-stay wolf-may-stay stuck-hare-loses start-is-a-catch");
    suite.defeats("row-first rows-wrap prints-row-first cells:64 cells:90 cells:99 columns:9");
    suite.defeats("one-move-more one-move-less moves-at-least-once plies-in-a-signed-byte");
    suite.defeats("any-winning-step distance-alone runs-straight");
    // No chase of over 61 moves is known, and K fits in seven bits.
    suite.defeats_each("k-cut-to", [10, 32, 50, 60]);
    suite.defeats_each("k-bits", 1..7);
    suite.defeats_each("sees-only", [10, 18, 32, 50]);
    suite.defeats_each("wins-in", [20, 50, 100]);
}

#[test]
fn pursuit_shortcuts_are_defeated_or_sound_or_listed() {
    // Neither defeated nor proved: `shortcut_chases` finds no Wolf who must step away from so near.
    let open = ["wolf-greedy-within:4", "wolf-greedy-for-the-last:4", "wolf-greedy-for-the-last:5"];
    let suite = Suite::new("pursuit", pursuit::answer).last_group();
    let mut expected = pursuit::shortcuts();
    expected.retain(|name| pursuit::SOUND.iter().chain(&open).any(|other| other == name));
    assert_eq!(suite.passing(pursuit::shortcuts()), expected);
    assert!(suite.is_met_in_stress());
}

/// Whether the slip, to move, never gives up the draw against an opponent who never does.
#[cfg(unix)]
fn holds(mine: u32, theirs: u32, slip: &str) -> bool {
    if mine | theirs == 0o777 {
        return true;
    }
    let mine = mine | 1 << tictactoe::choose(mine, theirs, slip);
    tictactoe::value(theirs, mine, 9) == 0 && holds_after(mine, theirs, slip)
}

/// The same with the opponent to move.
#[cfg(unix)]
fn holds_after(mine: u32, theirs: u32, slip: &str) -> bool {
    let free = (0..9).filter(|cell| (mine | theirs) >> cell & 1 == 0);
    let mut replies = free.map(|cell| theirs | 1 << cell);
    replies.all(|theirs| tictactoe::value(mine, theirs, 9) > 0 || holds(mine, theirs, slip))
}

#[test]
#[cfg(unix)]
fn a_shallow_tictactoe_search_passes_exactly_if_it_never_loses() {
    let mut verdicts = Vec::new();
    for (order, plies) in ["corners", "sides"].into_iter().cartesian_product([2, 4, 6]) {
        let slip = format!("plies-{order}:{plies}");
        let report =
            super::judged(&["test", "tictactoe"], &[&super::CONTESTANT, "tictactoe", &slip]);
        let score = 25 * u32::from(holds(0, 0, &slip)) + 75 * u32::from(holds_after(0, 0, &slip));
        assert_eq!(report["score"], score, "{slip}");
        verdicts.push(score == 100);
    }
    assert!(!verdicts.iter().all_equal());
}
