//! Every request gets JSON: an answer or a refusal, never an internal error.
#![no_main]
#![allow(dead_code, reason = "the command line uses the rest of these files")]

// The server is part of the binary, so its files are compiled here under their own names.
#[path = "../../src/bin/lomber/commands"]
mod commands {
    pub mod serve {
        pub mod jobs;
        pub mod refusal;
        pub mod routes;
    }
}
#[path = "../../src/bin/lomber/json/mod.rs"]
mod json;

use std::sync::LazyLock;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{Request, StatusCode, header};
use lomber_fuzz::{CARD_WORDS, spell};
// The server's files take `crate::json` for the module.
use serde_json::{Value, json as value};
use tokio::runtime::{Builder, Runtime};
use tower::ServiceExt;

static API: LazyLock<Router> = LazyLock::new(commands::serve::routes::api);
static RUNTIME: LazyLock<Runtime> =
    LazyLock::new(|| Builder::new_current_thread().enable_time().build().unwrap());

/// A good request for each route, with all of its fields.
static REQUESTS: LazyLock<[(&str, Value); 10]> = LazyLock::new(|| {
    let (ten, maze) = ("♠789X ♣8 ♦789 ♥89", "0000\n0110\n0000");
    [
        ("pref/cards", value!({ "cards": ten })),
        (
            "pref/solve",
            value!({ "deal": "7S 8C 9D\n8S 7C AD\n9S AH KD", "lead": 2, "contract": "misere", "played": "8S", "hidden_discard": false }),
        ),
        (
            "pref/odds",
            value!({ "hand": ten, "discard": "KC AC", "lead": 3, "open_lead": false, "contract": "misere", "tricks": false }),
        ),
        ("pref/discard", value!({ "hand": "♠789X ♣8KA ♦789 ♥89", "lead": 3, "open_lead": false })),
        ("pref/bid", value!({ "hand": ten, "lead": 1, "open_lead": false })),
        ("mnk", value!({ "width": 4, "height": 3, "k": 3, "played": "1,1", "each_move": true })),
        (
            "pursuit",
            value!({ "maze": maze, "rules": "touch", "wolves": [[1, 1]], "hare": [4, 3], "steps": [[4, 2]] }),
        ),
        ("pursuit/maze", value!({ "maze": maze })),
        ("brackets", value!({ "pattern": "((????)?", "first": "2", "limit": 3 })),
        (
            "dice",
            value!({ "nets": "1 2 6 4 5 3\n4 3 6 2 5 1", "faces": "left,right,top,front,bottom,back", "mirror": false }),
        ),
    ]
});

/// Changes one field: the first byte picks it, the second says how, and the rest is the new value.
fn edit(request: &mut Value, bytes: &[u8]) {
    let [field, how, rest @ ..] = bytes else { return };
    let fields = request.as_object_mut().unwrap();
    let field = usize::from(*field) % fields.len();
    let value = fields.values_mut().nth(field).unwrap();
    let text = String::from_utf8_lossy(rest);
    *value = match (how % 6, &*value) {
        (0, _) => serde_json::from_slice(rest).unwrap_or_default(),
        (1, Value::String(old)) => value!(format!("{old}{text}")),
        (2, Value::String(old)) => value!(format!("{text}{old}")),
        (3, Value::String(_)) => value!(spell(rest, CARD_WORDS)),
        (_, Value::Bool(old)) => value!(!old),
        (_, Value::Number(_)) => value!(rest.first()),
        (4, Value::Array(_)) => value!(rest),
        (_, Value::Array(_)) => value!(Vec::from_iter(rest.chunks(2))),
        _ => value!(text),
    };
}

fn ask(route: &str, body: impl Into<Body>) -> StatusCode {
    let request =
        Request::post(format!("/api/{route}")).header(header::CONTENT_TYPE, "application/json");
    RUNTIME.block_on(async {
        let response = API.clone().oneshot(request.body(body.into()).unwrap()).await.unwrap();
        let status = response.status();
        let body = to_bytes(response.into_body(), usize::MAX).await.unwrap();
        let answer: Value = serde_json::from_slice(&body).unwrap();
        assert_ne!(status, StatusCode::INTERNAL_SERVER_ERROR, "{answer}");
        assert_eq!(answer["error"]["code"].is_string(), !status.is_success(), "{answer}");
        assert_ne!(answer["error"]["line"], 0, "{answer}");
        status
    })
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [route, edits @ ..] = bytes else { return };
    let (route, mut request) = REQUESTS[usize::from(*route) % REQUESTS.len()].clone();
    ask(route, edits.to_vec());
    edits.split(|&byte| byte == 0xff).for_each(|bytes| edit(&mut request, bytes));
    request["seconds"] = value!(0.01);
    let status = ask(route, request.to_string());
    assert!(!edits.is_empty() || status != StatusCode::BAD_REQUEST, "{route} has other fields now");
});
