//! The page's files, kept in the binary. A test checks that the list has all of them.

use axum::Router;
use axum::http::header;
use axum::routing::get;

macro_rules! files {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/web/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "index.html",
    "icon.svg",
    "css/base.css",
    "css/boards.css",
    "css/cards.css",
    "css/odds.css",
    "css/table.css",
    "js/api.js",
    "js/cards/faces.js",
    "js/cards/names.js",
    "js/cards/pickers.js",
    "js/dom.js",
    "js/language.js",
    "js/link.js",
    "js/main.js",
    "js/refusals.js",
    "js/views/brackets.js",
    "js/views/dice.js",
    "js/views/mnk.js",
    "js/views/odds/charts.js",
    "js/views/odds/view.js",
    "js/views/pursuit/board.js",
    "js/views/pursuit/editor.js",
    "js/views/pursuit/maze.js",
    "js/views/pursuit/view.js",
    "js/views/table/deals.js",
    "js/views/table/editor.js",
    "js/views/table/felt.js",
    "js/views/table/record.js",
    "js/views/table/view.js",
    "js/widgets.js",
];

pub fn router() -> Router {
    FILES.iter().fold(Router::new(), |router, &(path, text)| {
        let address = if path == "index.html" { "/".to_string() } else { format!("/{path}") };
        router.route(&address, get(([(header::CONTENT_TYPE, media_type(path))], text)))
    })
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    }
}
