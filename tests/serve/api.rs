//! Each route's answers and refusals.

use serde_json::{Value, json};

use super::client::Server;

const KOVALEVSKAYA: &str = "♠789X ♣8 ♦789 ♥89\n♠KA ♣XJQ ♦A ♥XQKA\n♠JQ ♣79 ♦XJQK ♥7J";

/// `question` with one field changed to each of these values gets that code, for that field.
#[track_caller]
fn assert_refusals(route: &str, question: Value, faults: &[(&str, Value, &str)]) {
    let server = Server::start();
    for (field, value, code) in faults {
        let mut question = question.clone();
        question[field] = value.clone();
        assert_eq!(server.post(route, &question).assert_refused(422, code)["field"], *field);
    }
}

#[test]
fn the_examples_in_the_docs_are_answered_as_shown() {
    let server = Server::start();
    let page = include_str!("../../docs/api.md").replace('\r', "");
    let examples = page.split("\nPOST /api/").skip(1);
    let mut count = 0;
    for example in examples {
        let (route, rest) = example.split_once('\n').unwrap();
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<Value>();
        let [question, shown] = [(); 2].map(|()| values.next().unwrap().unwrap());
        let answer: Value = server.post(route, &question).body.parse().unwrap();
        let (shown, answer) = match shown.get("error") {
            Some(error) => (error, &answer["error"]),
            None => (&shown, &answer),
        };
        for (field, value) in shown.as_object().unwrap() {
            assert_eq!(answer[field], *value, "{route}: {field}");
        }
        count += 1;
    }
    assert!(count >= 3);
}

#[test]
fn a_deal_is_solved_from_any_card() {
    let server = Server::start();
    let question = json!({ "deal": KOVALEVSKAYA, "lead": 3, "hidden_discard": true });
    let start = server.ask("pref/solve", question);
    assert_eq!(start["tricks"], 1);
    assert_eq!(start["out_of_play"], json!(["KC", "AC"]));
    assert_eq!(start["hidden_discard"]["verdict"], "guess");
    let winners = start["winners"].as_array().unwrap();
    assert_eq!((winners.len(), winners.iter().filter(|&winner| winner == 1).count()), (10, 1));

    let question = json!({ "deal": format!("{KOVALEVSKAYA}\n3"), "lead": 3, "played": "QS" });
    let misled = server.ask("pref/solve", question);
    let slip = &misled["played"][0];
    assert_eq!([&slip["player"], &slip["cost"]], [3, 1]);
    assert!((slip["whists"].as_f64().unwrap() - 400.0 / 3.0).abs() < 1e-9);
    assert_eq!(misled["tricks"], 0);
}

#[test]
fn a_bad_deal_is_refused() {
    let faults = [
        ("deal", json!(""), "missing"),
        ("deal", json!("7S\n7S\n8S"), "card-twice"),
        ("lead", json!(4), "number"),
        ("contract", json!("whist"), "contract"),
        ("played", json!("7S"), "not-held"),
        ("played", json!("JD 7S"), "must-follow"),
    ];
    assert_refusals("pref/solve", json!({ "deal": KOVALEVSKAYA, "lead": 3 }), &faults);
    let question = json!({ "deal": KOVALEVSKAYA, "lead": 3, "contract": "NT" });
    assert_refusals("pref/solve", question, &[("hidden_discard", json!(true), "contract")]);
}

#[test]
fn a_catching_layout_is_caught_on_the_table() {
    let server = Server::start();
    let question = json!({ "hand": "♠79J ♣789 ♦79J ♥8", "discard": "AS KC", "lead": 3 });
    let catching = server.ask("pref/odds", question)["catching"].take();
    let hands: Vec<Vec<String>> = serde_json::from_value(catching["hands"].clone()).unwrap();
    let deal = json!({ "deal": hands.concat().join(" "), "lead": catching["leader"] });
    assert_ne!(server.ask("pref/solve", deal)["tricks"], 0);
}

#[test]
fn discards_and_talons_are_all_listed() {
    let server = Server::start();
    let ranking = server.ask("pref/discard", json!({ "hand": "♠789X ♣789A ♦78 ♥7K", "lead": 2 }));
    assert_eq!(ranking["discards"].as_array().unwrap().len(), 66);
    assert_eq!(ranking["discards"][0]["made"], 184_756);
    let bid = server.ask("pref/bid", json!({ "hand": "♠789X ♣789 ♦78 ♥7", "lead": 3 }));
    assert_eq!(["talons", "cards"].map(|list| bid[list].as_array().unwrap().len()), [231, 22]);
}

#[test]
fn a_bad_hand_is_refused() {
    let faults = [("hand", json!("7S"), "hand-size"), ("lead", json!(0), "number")];
    for route in ["pref/discard", "pref/bid"] {
        assert_refusals(route, json!({ "hand": "", "lead": 1 }), &faults);
    }
    let question = json!({ "hand": "♠79J ♣789 ♦79J ♥8", "discard": "AS KC", "lead": 3 });
    let more =
        [("discard", json!("AS"), "discard-size"), ("discard", json!("AS 7S"), "card-twice")];
    assert_refusals("pref/odds", question, &[faults, more].concat());
}

#[test]
fn a_bad_board_is_refused() {
    let faults = [
        ("width", json!(0), "board-size"),
        ("width", json!(u64::MAX), "board-size"),
        ("played", json!("1,1 1,1"), "cell-taken"),
    ];
    assert_refusals("mnk", json!({ "width": 3, "height": 3, "k": 3 }), &faults);
}

#[test]
fn a_run_as_the_hare_ends_in_each_way() {
    let server = Server::start();
    for (maze, rules, steps, ending) in [
        ("0000", "classic", json!([[3, 1]]), "caught"),
        ("00000", "touch", json!([[3, 1]]), "touched"),
        ("0100", "statement", json!([]), "wolves-stuck"),
        ("0010", "statement", json!([]), "hare-stuck"),
    ] {
        let question = json!({ "maze": maze, "rules": rules, "wolves": [[1, 1]], "hare": [4, 1], "steps": steps });
        assert_eq!(server.ask("pursuit", question)["run"]["ending"]["kind"], ending);
    }
}

#[test]
fn a_bad_pursuit_is_refused() {
    let faults = [
        ("maze", json!("0".repeat(65)), "too-large"),
        ("maze", json!("0000\n00"), "row-length"),
        ("rules", json!("chess"), "rules"),
        ("wolves", json!([]), "wolf-count"),
        ("wolves", json!([[9, 9]]), "outside"),
        ("wolves", json!([[4, 1]]), "same-cell"),
        ("hare", json!([0, 1]), "outside"),
        ("steps", json!([[1, 1]]), "illegal-step"),
    ];
    assert_refusals(
        "pursuit",
        json!({ "maze": "0000", "wolves": [[1, 1]], "hare": [4, 1] }),
        &faults,
    );
    let field = json!(format!("{}\n", "0".repeat(64)).repeat(64));
    let question = json!({ "wolves": [[1, 1], [1, 1], [1, 1]], "hare": [4, 1] });
    assert_refusals("pursuit", question, &[("maze", field, "too-large")]);
}

#[test]
fn a_page_of_brackets_starts_at_a_number_or_a_word() {
    let server = Server::start();
    let page = |first| server.ask("brackets", json!({ "pattern": "??????", "first": first }));
    assert_eq!(page("4")["completions"], json!(["()(())", "()()()"]));
    assert_eq!(page("()(())"), page("4"));

    let faults = [
        ("pattern", json!("?".repeat(20_002)), "too-large"),
        ("limit", json!(101), "too-large"),
        ("first", json!("0"), "no-such-completion"),
        ("first", json!("6"), "no-such-completion"),
        ("first", json!("())(()"), "not-a-completion"),
    ];
    assert_refusals("brackets", json!({ "pattern": "??????" }), &faults);
}

#[test]
fn nets_come_with_or_without_their_count() {
    let server = Server::start();
    let nets = "# two\n1 2 6 4 5 3\n\n4,3,6,2,5,1";
    let bare = server.ask("dice", json!({ "nets": nets }));
    assert_eq!(bare["dice"][0]["nets"], json!([1, 2]));
    let mut counted = server.ask("dice", json!({ "nets": format!("2\n{nets}") }));
    assert_eq!(counted["counted"].take(), true);
    counted["counted"] = false.into();
    assert_eq!(counted, bare);

    let error = server
        .post("dice", &json!({ "nets": "1 2 3 4 5 6\n1 1" }))
        .assert_refused(422, "face-twice");
    assert_eq!([&error["line"], &error["column"]], [2, 3]);
    let faults = [
        ("nets", json!("1 2 3 4 5 6\n".repeat(1001)), "too-large"),
        ("faces", json!("up,down"), "face-name"),
    ];
    assert_refusals("dice", json!({ "nets": "" }), &faults);
}
