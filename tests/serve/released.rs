//! What commits 4fb4172 and 65a11bd released still holds: flags, answers, JSON fields and routes.
//!
//! `released/answers.jsonl` is what they answered. In it `*` stands for prose, a measurement
//! or one of several equally good answers, and `...` for the rest of a list.

use serde_json::Value;

use super::client::Server;
use crate::common::{answer, lomber};

/// Whether a program written against `old` can read `new`, which may have more fields.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| keeps(old, new)))
        }
        (Value::Array(old), Value::Array(new)) => {
            let is_cut = old.last().is_some_and(|last| last == "...");
            let fits = if is_cut { old.len() <= new.len() } else { old.len() == new.len() };
            fits && old.iter().zip(new).all(|(old, new)| old == "..." || keeps(old, new))
        }
        _ => old == new || (old == "*" && !new.is_null()),
    }
}

#[test]
fn every_released_flag_is_there() {
    for line in include_str!("../released/flags.txt").lines() {
        let (command, flags) = line.split_once(": ").unwrap();
        let help = answer(&Vec::from_iter(command.split(' ').skip(1).chain(["--help"])), "");
        for flag in flags.split(' ') {
            assert!(help.split([' ', ',', '\n']).any(|word| word == flag), "{command} {flag}");
        }
    }
}

#[test]
fn released_answers_hold_under_a_russian_locale() {
    let server = Server::start();
    for line in include_str!("../released/answers.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let (code, text) = if let Some(route) = case["route"].as_str() {
            let reply = server.post(route, &case["body"]);
            (i32::from(reply.status), reply.body)
        } else {
            let mut command = lomber(&Vec::from_iter(case["command"].as_str().unwrap().split(' ')));
            command.env("LC_ALL", "ru_RU.UTF-8").write_stdin(case["stdin"].as_str().unwrap());
            let run = command.output().unwrap();
            (run.status.code().unwrap(), String::from_utf8(run.stdout).unwrap())
        };
        let new = if case["answer"].is_string() { text.into() } else { text.parse().unwrap() };
        assert!(case["code"] == code && keeps(&case["answer"], &new), "{line}\nnow {code}: {new}");
    }
}
