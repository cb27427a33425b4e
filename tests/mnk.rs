//! The m,n,k prover against its slow twin and the published values, and `lomber mnk`.

use std::time::Duration;

use lomber::Progress;
use lomber::api::Question;
use lomber::api::mnk::Prove;
use lomber::mnk::{Analysis, Board, Minimax, Outcome, Player, Position, Prover, Value};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;
use twin::Twin;

use crate::common::{answer, json, refusal, seeded};
use crate::twins::mnk as twin;

const FIRST: Value = Value::Win(Player::First);

fn start(width: usize, height: usize, k: usize) -> Position {
    Position::new(Board::new(width, height, k).unwrap())
}

fn solve(prover: Prover, position: Position) -> Analysis {
    prover.solve(position, &Progress::new())
}

/// Random play until `free` cells are left. It avoids what it can of wins and threats, which would
/// make the position trivial.
fn positions(
    boards: &'static [(usize, usize, usize)],
    free: usize,
) -> impl Strategy<Value = Position> {
    (select(boards), prop::collection::vec(any::<Index>(), 64)).prop_map(
        move |((w, h, k), picks)| {
            picks.iter().take((w * h).saturating_sub(free)).fold(
                start(w, h, k),
                |position, pick| {
                    let after = |position: Position| {
                        position.moves().map(move |cell| position.play(cell).unwrap())
                    };
                    let mut next: Vec<_> = after(position).collect();
                    let skipped = pick.index(next.len().max(1));
                    next.rotate_left(skipped);
                    let goes_on = |next: &Position| next.winner().is_none();
                    let quiet = next
                        .iter()
                        .find(|next| goes_on(next) && after(**next).all(|it| goes_on(&it)));
                    *quiet.or(next.first()).unwrap_or(&position)
                },
            )
        },
    )
}

const SMALL: &[(usize, usize, usize)] = &[
    (3, 3, 3),
    (4, 3, 3),
    (3, 5, 3),
    (4, 4, 3),
    (4, 4, 4),
    (5, 4, 4),
    (2, 7, 3),
    (12, 1, 3),
    (5, 5, 4),
];

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn values_and_best_moves_agree_with_the_twin(position in positions(SMALL, 10)) {
        let (analysis, mut twin) = (solve(Prover::new().each_move(true), position), Twin::default());
        prop_assert_eq!(analysis.value, twin.value(position));
        let expected: Vec<_> =
            position.moves().map(|cell| (cell, twin.value(position.play(cell).unwrap()))).collect();
        prop_assert_eq!(&analysis.moves, &expected);
        prop_assert_eq!(analysis.best.is_none(), position.is_over());
        prop_assert!(analysis.best.is_none_or(|best| expected.contains(&(best, analysis.value))));
    }

    #[test]
    fn a_win_is_the_quickest(position in positions(&[(4, 3, 3), (3, 5, 3), (4, 4, 3), (5, 5, 4)], 10)) {
        let (analysis, moves) = (solve(Prover::new(), position), Minimax::new().moves(position).unwrap());
        if let Some(&(_, Outcome::Win(plies))) = moves.first() {
            prop_assert_eq!(analysis.win_in, Some(plies.div_ceil(2)));
            prop_assert!(moves.contains(&(analysis.best.unwrap(), Outcome::Win(plies))));
        } else {
            prop_assert_eq!(analysis.win_in, None);
        }
    }

    /// Past the twin's reach, a value must still be the best of the values one move on.
    #[test]
    fn larger_positions_agree_with_their_own_moves(
        position in positions(&[(5, 5, 4), (6, 5, 4), (4, 7, 4), (6, 6, 5)], 22),
    ) {
        let (analysis, mover) = (solve(Prover::new(), position), position.turn());
        let after = |cell| solve(Prover::new(), position.play(cell).unwrap()).value;
        let worth = |value: Value| (value.denies(mover.opponent()), !value.denies(mover));
        prop_assert_eq!(position.moves().map(after).max_by_key(|&it| worth(it)), Some(analysis.value));
        prop_assert_eq!(analysis.best.map(after), Some(analysis.value));
    }
}

#[test]
fn proves_the_published_values() {
    for (w, h, k) in [(3, 3, 3), (4, 4, 4), (5, 5, 4), (7, 4, 4), (6, 6, 5), (7, 7, 5)] {
        assert_eq!(solve(Prover::new(), start(w, h, k)).value, Value::Draw, "{w},{h},{k}");
    }
    for (w, h, k) in [(4, 3, 3), (6, 5, 4), (5, 6, 4), (8, 8, 4)] {
        assert_eq!(solve(Prover::new(), start(w, h, k)).value, FIRST, "{w},{h},{k}");
    }
}

#[test]
fn proves_the_hardest_published_values() {
    assert_eq!(solve(Prover::new(), start(8, 4, 4)).value, Value::Draw);
    assert_eq!(solve(Prover::new(), start(9, 4, 4)).value, FIRST);
}

#[test]
fn takes_the_boards_at_the_limits() {
    for (w, h, k) in [(1, 1, 1), (8, 8, 1), (8, 8, 2), (64, 1, 2), (8, 8, 3), (1, 64, 1)] {
        assert_eq!(solve(Prover::new().each_move(true), start(w, h, k)).value, FIRST);
    }
    for (w, h, k) in
        [(1, 1, 2), (2, 1, 2), (64, 1, 3), (1, 64, 64), (32, 2, 3), (8, 8, 8), (3, 3, 64)]
    {
        assert_eq!(solve(Prover::new().each_move(true), start(w, h, k)).value, Value::Draw);
    }
    assert_eq!(Minimax::new().moves(start(4, 4, 4)).unwrap_err().code(), "too-large");
}

#[test]
fn the_smallest_table_gives_the_same_values() {
    assert_eq!(solve(Prover::new().memory(0), start(5, 5, 4)).value, Value::Draw);
    assert_eq!(solve(Prover::new().memory(0), start(6, 5, 4)).value, FIRST);
}

#[test]
fn a_stopped_search_claims_only_what_is_true() {
    let position = start(6, 5, 4).play_all("1,2 3,3").unwrap();
    let prover = Prover::new().each_move(true);
    let stopped = prover.solve(position, &Progress::new().within(Duration::ZERO));
    assert!(stopped.moves.iter().any(|(_, value)| !value.is_known()));
    assert!(stopped.moves.iter().any(|&(_, value)| value != Value::Unknown { cannot_win: None }));
    for (&(_, partial), (_, full)) in stopped.moves.iter().zip(solve(prover, position).moves) {
        for player in [Player::First, Player::Second] {
            assert!(full.denies(player) || !partial.denies(player));
        }
    }
}

#[test]
fn prints_the_value_and_a_best_move() {
    assert_eq!(answer(&["mnk", "3", "3", "3"], ""), "draw\nbest move: 2,2\n");
    let won = ["mnk", "3", "3", "3", "--played", "1,1 1,2 2,1 2,2 3,1"];
    assert_eq!(answer(&won, ""), "first\n");
    assert_eq!(json(&won, "")["winning_cells"].as_array().unwrap().len(), 3);
    let one_thread = json(&["mnk", "6", "5", "4", "--threads", "1"], "");
    assert_eq!(one_thread, json(&["mnk", "6", "5", "4"], ""));
}

#[test]
fn says_when_the_table_holds_the_proof_back() {
    let full = |memory| {
        let mut request = Prove::default();
        (request.width, request.height, request.k, request.memory) = (5, 5, 4, Some(memory));
        request.answer(&Progress::new()).unwrap().table_full
    };
    assert_eq!([full(0), full(1)], [true, false]);
}

#[test]
fn seconds_may_have_a_decimal_comma() {
    assert_eq!(json(&["mnk", "3", "3", "3", "--time", "0,5"], "")["value"], "draw");
}

#[test]
fn says_what_it_proved_when_time_runs_out() {
    let args = ["mnk", "8", "8", "5", "--time", "0"];
    let expected = "unknown\nproved: the second player cannot force a win\nsuggested move: 4,4\n";
    assert_eq!(answer(&args, ""), expected);
    let object = json(&args, "");
    assert_eq!((&object["value"], &object["cannot_win"]), (&json!("unknown"), &json!(["second"])));
}

#[test]
fn shows_each_move() {
    let args = ["mnk", "3", "3", "3", "--played", "2,2"];
    let drawn = answer(&[&args[..], &["--explain"]].concat(), "");
    assert!(drawn.contains("  1 [=] -  =\n  2  -  X  -\n  3  =  -  =\n"), "{drawn}");
    let object = json(&[&args[..], &["--each-move"]].concat(), "");
    assert_eq!(
        object["moves"][1],
        json!({"x": 2, "y": 1, "value": "first", "cannot_win": ["second"]})
    );
}

#[test]
fn refuses_bad_boards_and_moves() {
    let played = |moves| refusal(&["mnk", "3", "3", "3", "--played", moves], "");
    assert!(played("2,2 2,2").contains("column 5: cell 2,2 is already taken by X"));
    assert!(played("2,2 4,1").contains("column 5: expected the column of O's move"));
    assert!(played("2,2 1").contains("expected the row of O's move, found the end"));
    assert!(played("1,1 1,2 2,1 2,2 3,1 3,2").contains("X has won before the move 3,2"));
    assert!(refusal(&["mnk", "9", "8", "5"], "").contains("1 to 64 cells, found 9 by 8"));
    assert!(refusal(&["mnk", "3", "0", "3"], "").contains("found 3 by 0"));
    assert!(refusal(&["mnk", "3", "3", "0"], "").contains("from 1 to 64, found 0"));
    assert!(refusal(&["mnk", "3", "3", "3", "--time", "-1"], "").contains("a number of seconds"));
}

/// A change that only tidies or speeds up the code leaves these counts as they are.
#[test]
fn node_counts_are_a_fingerprint() {
    let counts = [(5, 5, 4), (6, 5, 4)].map(|(w, h, k)| solve(Prover::new(), start(w, h, k)).nodes);
    assert_eq!(counts, [1610, 1175]);
}
