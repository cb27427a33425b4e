//! `lomber pursuit`, and its input formats.

use std::io::{self, Read};

use lomber::problems::pursuit::read;
use lomber::pursuit::Rules;
use lomber::text::Reader;
use serde_json::json;

use crate::common::{answer, json, refusal};

const CORRIDOR: &str = "type octile\nheight 2\nwidth 5\nmap\n.GS..\n@OTW@\n";

fn args(flags: &str) -> Vec<&str> {
    ["pursuit"].into_iter().chain(flags.split_whitespace()).collect()
}

#[test]
fn the_verdict_turns_at_the_fewest_moves() {
    assert_eq!(answer(&args("examples/pursuit.txt"), ""), "YES\n2 1\n");
    for (limit, verdict) in
        [("0", "NO\n"), ("1", "NO\n"), ("2", "YES\n2 1\n"), ("1000000000000000000", "YES\n2 1\n")]
    {
        assert_eq!(answer(&args(""), format!("1 1\n5 1\n{limit}\n0 0 0 0 0\n")), verdict);
    }
}

#[test]
fn equal_first_moves_go_to_the_smaller_x_then_y() {
    assert_eq!(answer(&args(""), "1 1 2 2 5\n00\n00"), "YES\n1 2\n");
    assert_eq!(answer(&args("--rules touch"), "2 2 3 2 9\n100\n100\n100"), "YES\n2 1\n");
}

#[test]
fn a_map_takes_wolves_in_the_order_given() {
    let flags = args("--map - --wolf 5,1 --wolf 1,1 --hare 3,1");
    assert_eq!(answer(&flags, CORRIDOR), "YES\n4 1\n2 1\n");
    assert_eq!(answer(&flags, "00000"), "YES\n4 1\n2 1\n");
}

#[test]
fn a_whole_map_gets_its_start_and_capture_time() {
    assert_eq!(answer(&args("--map - --rules classic --wolves 1"), CORRIDOR), "YES\n3 1\n2\n");
    let short = json(&args("--map - --rules classic --wolves 1 --moves 1"), CORRIDOR);
    assert_eq!(
        [&short["wins"], &short["moves"], &short["capture_time"]],
        [&json!(false), &json!(null), &json!(2)]
    );
    assert!(answer(&args("--map - --wolves 2 --explain"), "00").contains("No cell is left"));
}

#[test]
fn json_and_explain_say_why_the_hare_is_safe() {
    let odd = "1 1 4 1 9\n0000";
    assert_eq!(json(&args(""), odd)["safe"], json!({ "kind": "odd-distance", "distance": 3 }));
    assert!(answer(&args("--explain"), odd).contains("odd distance"));
}

#[test]
fn real_comments_stay_comments() {
    let text = "#####\n1 1\n3 1\n5\n# the maze\n0 0 0 # 1\n#000\n#####\n";
    assert_eq!(answer(&args(""), text), "YES\n2 1\n");
}

#[test]
fn a_large_map_costs_only_what_is_within_reach() {
    let open = format!("{}\n", "0".repeat(200)).repeat(200);
    let far = json(&args("--map - --wolf 1,1 --hare 101,101 --moves 70"), &*open);
    assert_eq!((&far["safe"]["kind"], &far["complete"]), (&json!("outlasts"), &json!(false)));
    assert_eq!(answer(&args("--map - --wolf 2,2 --hare 1,1 --moves 3"), &*open), "YES\n1 2\n");

    let room = format!("000001{0}\n111111{0}\n{open}", "0".repeat(194));
    let near = json(&args("--map - --rules classic --wolf 1,1 --hare 5,1"), room);
    assert_eq!((&near["moves"], &near["complete"]), (&json!(4), &json!(true)));
}

/// A terminal at which nothing more is typed.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("waited for more after a complete input")
    }
}

#[test]
fn a_typed_maze_ends_at_ten_by_ten_or_at_a_blank_line() {
    let rows = |count| "0000000000\n".repeat(count);
    for (text, height) in [
        (format!("1 1 3 3 5\n{}", rows(10)), 10),
        (format!("1 1 3 11 5\n{}\n", rows(12)), 12),
        ("1 1\n\n2 2\n5\n\n000\n\n000\n000\n\n".to_string(), 3),
    ] {
        let mut input = Reader::new(text.as_bytes().chain(Waiting)).typed(true);
        assert_eq!(read(&mut input, Rules::Statement).unwrap().game.maze().height(), height);
    }
}

#[test]
fn refusals_name_the_cause() {
    let field = format!("{}\n", "0".repeat(300)).repeat(300);
    for (flags, input, cause) in [
        ("", "3 1\n1 1\n5\n001", "line 1, column 1: the Wolf at 3 1 is in a wall"),
        ("", "1 1\n4 1\n5\n001", "line 2, column 1: the Hare at 4 1 is outside"),
        ("", "1 1 2 1 5\n000\n00", "row 2 has length 2"),
        ("", "1 1 2 1 5\n020", "found `2`"),
        ("", "1 1 2 1 5", "expected the maze"),
        ("", CORRIDOR, "--map"),
        ("--map - --wolves 1", "height 2\nwidth 2\nmap\n..", "row 2 of 2"),
        ("--map - --wolves 1", "height 1\nwidth 2\nmap\n..\n..", "the height is 1"),
        ("--map - --wolves 1", "height 1\nwidth 2\nmap\n.x", "found `x`"),
        ("--map - --wolves 1", "height 1\nmap\n..", "expected `width`"),
        ("--map - --wolves 1", "height 9999\nwidth 9999\nmap", "9,999 by 9,999"),
        ("--map - --wolves 1", "11", "no free cell"),
        ("--map - --wolves 1", &field, "--memory: this game needs 2,"),
        ("--map - --wolves 3 --memory 99999999999", &field, "more than a terabyte"),
        ("", "1 1\n1 3\n5\n000\n###\n000\n000", "line 5, column 1: `#`"),
        ("", "1 1\n1 2\n5\n# # #\n000\n000", "line 4, column 1: `#`"),
        ("", "1 1\n1 2\n5\n0 # 0\n0 0 0", "line 4, column 3: `#`"),
        ("", "1 1\n1 2\n5\n0#0\n0#0", "line 4, column 2: `#`"),
        ("", "1,1\n2,1\n5\n#REF!,0,0\n0,0,0", "line 4, column 1: expected 0"),
        ("", "1,1\n3,1\n5\n0,,0,0\n0,0,,0", "line 4, column 2: a cell is blank"),
        ("", "1,1\n2,1\n5\n0,0,\n,0,0", "line 5, column 2: a cell is blank"),
        ("", "1 1\n2 1\n5\n00\n000\n000", "line 4, column 3: row 1 has length 2"),
        ("", "1 1\n3 1\n000\n000", "line 3, column 1: this looks like a row"),
        ("", "1 1\n3 1\n0 0 0 0", "line 3, column 1: this looks like a row"),
        ("", "1\n3 1\n5\n000", "line 1, column 2: the Wolf's cell has only one"),
        ("--map - --wolves 1 --memory 0", CORRIDOR, "needs 1 MB"),
        ("--map - --wolf 1,1 2,1 3,1 4,1 --hare 5,1", CORRIDOR, "1 to 3 Wolves"),
    ] {
        let message = refusal(&args(flags), input);
        assert!(message.contains(cause), "{message}");
    }
}
