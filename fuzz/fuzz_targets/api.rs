//! Every request to the dispatch gets an answer, or a refusal that both languages can say.
#![no_main]

use std::sync::LazyLock;
use std::time::Duration;

use lomber::Progress;
use lomber::api::{Refusal, Request};
use lomber_fuzz::{CARD_WORDS, accepted, spell};
use serde_json::{Value, json};

/// A good request for each route, with all of its fields.
static REQUESTS: LazyLock<Vec<(&str, Value)>> = LazyLock::new(|| {
    let (ten, maze) = ("♠789X ♣8 ♦789 ♥89", "0000\n0110\n0000");
    let (twelve, ending) = ("♠789 ♣X ♦789XJ ♥7JQ", "7S JS 7H QH\n10S 7C AC AD\nKS JC KC JH\n2");
    let (sheet, record) =
        (include_str!("../../examples/sheet.txt"), include_str!("../../examples/record.txt"));
    let deal = ask("pref/record", json!({ "text": record })).unwrap();
    let passed = "Players: A, B, C, D\n";
    let requests = vec![
        ("pref/record", json!({ "text": record })),
        ("pref/play", json!({ "deal": deal, "open": false, "lang": "ru" })),
        ("pref/next", json!({ "deal": deal, "level": "beginner", "within": 50 })),
        (
            "pref/pulka",
            json!({ "rules": { "pool": 10 }, "seed": 1, "deals": [deal], "lang": "ru" }),
        ),
        (
            "pref/calls",
            json!({ "calls": ["6S", "pass", "pass", "7S", "pass", "whist", "open"], "scoring": "rostov", "players": 4 }),
        ),
        ("pref/sheet", json!({ "text": sheet, "at": 1, "remove": false, "answers": ["0"] })),
        ("pref/sheet", json!({ "text": passed, "language": "ru", "answers": ["1", "0"] })),
        (
            "pref/sheet",
            json!({ "text": sheet, "players": ["Оля", "Вася", "Петя"], "rules": { "scoring": "rostov", "pool": 10 } }),
        ),
        ("pref/deal", json!({ "deal": ending })),
        (
            "pref/solve",
            json!({ "deal": ending, "discard": "JD 8H", "hidden_discard": true, "among": "JD 8H=4; 7S 8H=3", "played": "" }),
        ),
        ("pref/guess", json!({ "hand": twelve, "lead": 2, "among": "10C QH; JH QH" })),
        (
            "pref/advise",
            json!({ "hand": twelve, "lead": 2, "at_least": "7H", "within": 0, "scoring": "rostov", "players": 4, "whist": "always" }),
        ),
        (
            "pref/score",
            json!({ "text": "Players: A, B, C\nA 6S 5, B whist, C pass", "scoring": "rostov", "pool": 10, "all_pass": "1-2-3" }),
        ),
        (
            "pref/move",
            json!({ "seat": 1, "hand": ten, "bids": ["pass", "pass", "pass"], "talon": "AS", "played": "", "level": "club", "seed": 1, "players": 4 }),
        ),
        (
            "pref/review",
            json!({ "text": "♠789X ♣8 ♦789 ♥89\n♠KA ♣XJQ ♦A ♥XQKA\n♠JQ ♣79 ♦XJQK ♥7J\nAuction: misere", "seat": 1, "within": 50 }),
        ),
        ("pref/cards", json!({ "cards": ten })),
        (
            "pref/solve",
            json!({ "deal": "7S 8C 9D\n8S 7C AD\n9S AH KD", "lead": 2, "contract": "misere", "played": "8S", "hidden_discard": false }),
        ),
        (
            "pref/odds",
            json!({ "hand": ten, "discard": "KC AC", "lead": 3, "open_lead": false, "contract": "misere", "tricks": false }),
        ),
        ("pref/discard", json!({ "hand": "♠789X ♣8KA ♦789 ♥89", "lead": 3, "open_lead": false })),
        ("pref/bid", json!({ "hand": ten, "lead": 1, "open_lead": false })),
        ("mnk", json!({ "width": 4, "height": 3, "k": 3, "played": "1,1", "each_move": true })),
        (
            "pursuit",
            json!({ "maze": maze, "rules": "touch", "wolves": [[1, 1]], "hare": [4, 3], "steps": [[4, 2]] }),
        ),
        (
            "pursuit/catch",
            json!({ "maze": maze, "rules": "statement", "wolves": [[1, 1]], "hare": [4, 2], "moves": 5, "brief": false, "memory": 64 }),
        ),
        (
            "pursuit/start",
            json!({ "maze": maze, "rules": "classic", "wolves": 2, "moves": 5, "example": true, "memory": 64 }),
        ),
        ("brackets/count", json!({ "pattern": "((????)?" })),
        ("brackets/rank", json!({ "pattern": "????", "word": "()()", "uncounted": false })),
        ("brackets/random", json!({ "pattern": "((????)?", "limit": 3, "seed": 1 })),
        ("pref/practice/new", json!({ "kind": "catch", "grade": 1, "seed": 1 })),
        ("pref/practice", json!({ "problem": "make-7D-2-7f7259b977fad68a", "played": "" })),
        ("page/messages", json!({})),
        ("pursuit/maze", json!({ "maze": maze })),
        ("brackets", json!({ "pattern": "((????)?", "first": "2", "limit": 3 })),
        (
            "dice",
            json!({ "nets": "1 2 6 4 5 3\n4 3 6 2 5 1", "faces": "left,right,top,front,bottom,back", "mirror": false }),
        ),
    ];
    for route in Request::routes() {
        assert!(requests.iter().any(|request| request.0 == route), "no request for {route}");
    }
    requests
});

/// Changes one field: the first byte picks it, the second says how, and the rest is the new value,
/// or the change to one of its own fields.
fn edit(request: &mut Value, bytes: &[u8]) {
    let [field, how, rest @ ..] = bytes else { return };
    let mut fields = match request {
        Value::Object(fields) => Vec::from_iter(fields.values_mut()),
        Value::Array(items) => Vec::from_iter(items),
        _ => return,
    };
    let Some(field) = usize::from(*field).checked_rem(fields.len()) else { return };
    let value = fields.swap_remove(field);
    let text = String::from_utf8_lossy(rest);
    *value = match (how % 6, &*value) {
        (0, _) => serde_json::from_slice(rest).unwrap_or_default(),
        (1, Value::String(old)) => json!(format!("{old}{text}")),
        (2, Value::String(old)) => json!(format!("{text}{old}")),
        (3, Value::String(_)) => json!(spell(rest, CARD_WORDS)),
        (1, Value::Array(_)) | (_, Value::Object(_)) => return edit(value, rest),
        (2, Value::Array(old)) => json!([old, &[json!(text)][..]].concat()),
        (3, Value::Array(old)) => json!(old[..rest.len().min(old.len())]),
        (_, Value::Bool(old)) => json!(!old),
        (_, Value::Number(_)) => json!(rest.first()),
        (4, Value::Array(_)) => json!(rest),
        (_, Value::Array(_)) => json!(Vec::from_iter(rest.chunks(2))),
        _ => json!(text),
    };
}

fn ask(route: &str, fields: Value) -> Result<Value, Refusal> {
    let progress = Progress::new().within(Duration::from_millis(10));
    let outcome = Request::read(route, fields).and_then(|request| request.answer(&progress));
    accepted(outcome.clone().map_err(|refusal| refusal.error().clone()));
    outcome
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [route, edits @ ..] = bytes else { return };
    let (route, mut request) = REQUESTS[usize::from(*route) % REQUESTS.len()].clone();
    let _ = ask(route, serde_json::from_slice(edits).unwrap_or_default());
    edits.split(|&byte| byte == 0xff).for_each(|bytes| edit(&mut request, bytes));
    if let Err(refusal) = ask(route, request) {
        assert!(!edits.is_empty() || refusal.is_cancelled(), "{route}: {refusal}");
    }
});
