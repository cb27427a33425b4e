//! The terminal and the server give one request the same answer, or the same refusal.

use serde_json::{Value, json};

use super::client::Server;
use crate::common::lomber;

/// The fields that a command reads from stdin, and those that it takes by position.
const INPUTS: [&str; 4] = ["deal", "text", "pattern", "nets"];
const POSITIONAL: [&str; 3] = ["width", "height", "k"];

/// The command's JSON, or what it says on stderr.
fn ask_terminal(route: &str, request: &Value) -> Result<Value, String> {
    let mut command = lomber(&Vec::from_iter(route.split('/').chain(["--json"])));
    for (field, value) in request.as_object().unwrap() {
        let text = value.as_str().map_or(value.to_string(), String::from);
        let flag = format!("--{}", field.replace('_', "-"));
        match field.as_str() {
            field if INPUTS.contains(&field) => command.write_stdin(text),
            field if POSITIONAL.contains(&field) => command.arg(text),
            // The terminal asks for it unless it is told not to.
            "worth" => &mut command,
            _ if value.is_boolean() => command.arg(flag),
            _ => command.args([flag, text]),
        };
    }
    let run = command.output().unwrap();
    serde_json::from_slice(&run.stdout).map_err(|_| String::from_utf8(run.stderr).unwrap())
}

const ENDING: &str = "10S AC\n7S 9C\n8S KC\n1";
const TEN: &str = "♠789X ♣789 ♦78 ♥8";

#[test]
fn both_give_the_same_answer() {
    let server = Server::start();
    let contract = include_str!("../../examples/contract.txt");
    for (route, request) in [
        ("pref/solve", json!({ "deal": ENDING, "played": "TS" })),
        ("pref/solve", json!({ "deal": ENDING, "hidden_discard": true, "discard": "7H 7C" })),
        ("pref/solve", json!({ "deal": "10S AC\n7S 9C\n8S KC", "lead": 2, "contract": "БК" })),
        ("pref/solve", json!({ "deal": contract, "contract": "9♠", "scoring": "rostov" })),
        ("pref/odds", json!({ "hand": TEN, "discard": "AH KH", "lead": 1, "open_lead": true })),
        ("pref/discard", json!({ "hand": "♠789X ♣789 ♦78J ♥7Q", "lead": 2 })),
        ("pref/bid", json!({ "hand": "♠789X ♣789 ♦78 ♥7", "lead": 3 })),
        ("pref/advise", json!({ "hand": "♠AKQJ ♣AKQ ♦AK7 ♥A7", "lead": 2, "players": 4 })),
        (
            "pref/guess",
            json!({ "hand": "♠789X ♣789 ♦78J ♥7Q", "lead": 2, "among": "JD QH; 7H QH", "worth": true }),
        ),
        ("pref/score", json!({ "text": include_str!("../../examples/sheet.txt"), "aid": true })),
        ("pref/move", json!({ "seat": 1, "hand": TEN, "level": "club", "all_pass": "2-4-6" })),
        (
            "pref/review",
            json!({ "text": include_str!("../../examples/record.txt"), "seat": 3, "within": 8 }),
        ),
        ("mnk", json!({ "width": 4, "height": 3, "k": 3, "played": "1,1", "each_move": true })),
        ("brackets", json!({ "pattern": "((????)?", "limit": 3 })),
        ("dice", json!({ "nets": "2\n1 2 6 4 5 3\n4 3 6 2 5 1", "mirror": true })),
    ] {
        let printed = ask_terminal(route, &request).unwrap();
        let served = server.ask(route, request.clone());
        // The terminal prints this verdict alone.
        let served = served.get("hidden_discard").unwrap_or(&served);
        for (field, value) in printed.as_object().unwrap() {
            assert_eq!(served[field], *value, "{request}: {field}");
        }
    }
}

#[test]
fn both_give_the_same_refusal() {
    let server = Server::start();
    for (route, request, field) in [
        ("pref/solve", json!({ "deal": ENDING, "lead": 2 }), "lead"),
        ("pref/solve", json!({ "deal": ENDING, "played": "7S" }), "played"),
        ("pref/solve", json!({ "deal": ENDING, "contract": "5H" }), "contract"),
        ("pref/solve", json!({ "deal": ENDING, "hidden_discard": true }), "hidden_discard"),
        ("pref/solve", json!({ "deal": "7S\n6S\n8S\n1" }), "deal"),
        ("pref/odds", json!({ "hand": TEN, "discard": "AH 7S", "lead": 1 }), "discard"),
        ("pref/advise", json!({ "hand": TEN, "lead": 1, "scoring": "paris" }), "scoring"),
        ("mnk", json!({ "width": 3, "height": 3, "k": 3, "played": "1,1 1,1" }), "played"),
        ("brackets", json!({ "pattern": "(x)" }), "pattern"),
        ("dice", json!({ "nets": "1\n1 2 3 4 5 5" }), "nets"),
    ] {
        let printed = ask_terminal(route, &request).unwrap_err();
        let error = server.post(route, &request).body.parse::<Value>().unwrap()["error"].take();
        assert_eq!(error["field"], field, "{request}");
        assert!(printed.contains(error["cause"].as_str().unwrap()), "{printed}{error}");
        let flag = format!("error: --{}: ", field.replace('_', "-"));
        assert_eq!(printed.starts_with(&flag), !INPUTS.contains(&field), "{printed}");
    }
}
