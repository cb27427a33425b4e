//! A view with one field taken from another deal is refused, or the engine has a legal move in it.
#![no_main]

use lomber::Progress;
use lomber::api::pref::game::NextMove;
use lomber::preferans::engine::{Engine, Level};
use lomber_fuzz::played;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [field, rest @ ..] = bytes else { return };
    let (first, second) = rest.split_at(rest.len() / 2);
    let [mut view, other] = [first, second]
        .map(played)
        .map(|game| json!(NextMove::from(&game.view(game.table().chooser()))));
    let fields = other.as_object().unwrap();
    let (name, value) = fields.iter().nth(usize::from(*field) % fields.len()).unwrap();
    view[name] = value.clone();
    let Ok(view) = serde_json::from_value::<NextMove>(view).unwrap().view() else { return };
    let mut engine = Engine::default();
    engine.level = Level::Beginner;
    match engine.choose(&view, &Progress::new()) {
        Ok(advice) => assert!(view.legal().contains(&advice.best)),
        Err(_) => assert!(view.legal().is_empty()),
    }
});
