//! The routes that tell the page what may be entered: a live table's sheet, and a deal's calls.

use lomber::Progress;
use lomber::api::{Refusal, Request};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::random_rules;

const THREE: &str = "Players: Ann, Ben, Tom\n";
const FOUR: &str = "Players: Ann, Ben, Tom, Eve\n";

fn ask(route: &str, request: Value) -> Result<Value, Refusal> {
    Request::read(route, request)?.answer(&Progress::new())
}

fn edit(request: Value) -> Value {
    ask("pref/sheet", request.clone()).unwrap_or_else(|refusal| panic!("{request}: {refusal}"))
}

fn open_options(sheet: &Value) -> &Vec<Value> {
    sheet["steps"].as_array().unwrap().last().unwrap()["options"].as_array().unwrap()
}

/// A deal is written only if its line reads back as the same deal, so no refusal is the test.
#[test]
fn whatever_is_offered_can_be_written_under_any_names() {
    let tables: [&[&str]; 8] = [
        &["Петя", "Вася", "Дядя Коля", "Оля"],
        &["1", "2", "3", "7"],
        &["Rules", "Players", "all-pass", "talon"],
        &["Правила", "пас", "вист", "без"],
        &["Саша", "Саша 2", "Саша пас", "взял"],
        &["7", "C", "6♠", "Pass"],
        &["<b>x</b>", "=SUM(A1)", "-1", "@a"],
        &["half", "whist", "down", "{ $name }"],
    ];
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (round, names) in tables.iter().cycle().take(64).enumerate() {
        let (rules, language) = (random_rules(&mut random), ["en", "ru"][round / 8 % 2]);
        let names = &names[..rules.players as usize];
        let mut sheet = edit(json!({ "players": names, "rules": rules, "language": language }));
        while sheet["score"]["deals"] != 12 {
            let steps = sheet["steps"].as_array().unwrap().iter();
            let mut answers = Vec::from_iter(steps.map(|step| step["answer"].clone()));
            answers.pop();
            answers.push(open_options(&sheet).choose(&mut random).unwrap().clone());
            sheet =
                edit(json!({ "text": sheet["text"], "answers": answers, "language": language }));
        }
        assert_eq!(ask("pref/score", json!({ "text": sheet["text"] })).unwrap(), sheet["score"]);
        let read = sheet["score"]["players"].as_array().unwrap().iter().map(|it| &it["name"]);
        assert!(read.eq(names), "{names:?}");
    }
}

#[test]
fn only_what_could_be_true_is_offered() {
    for (rules, answers, offered) in [
        ("sochi", "0,6H", "whist whist,whist pass,pass whist,pass pass,pass half"),
        ("without-three", "0,8H", "whist whist,whist pass,pass whist,pass pass,give-up"),
        ("sochi", "0,6H,whist whist,7", "0,1,2,3"),
        ("stalingrad", "0,6S,8", "0,1,2"),
        ("exit 8", "0", "8S,8C,8D,8H,8NT,9S,9C,9D,9H,9NT,10S,10C,10D,10H,10NT,misere"),
        ("sochi", "all-pass,9", "0,1"),
    ] {
        let (text, answers) =
            (format!("Rules: {rules}\n{THREE}"), Vec::from_iter(answers.split(',')));
        let sheet = edit(json!({ "text": text, "answers": answers }));
        assert_eq!(*open_options(&sheet), Vec::from_iter(offered.split(',')), "{answers:?}");
    }
}

#[test]
fn the_deal_goes_round_a_table_of_four() {
    let sheet = edit(json!({ "text": format!("{FOUR}Ann 6S, Ben pass, Tom pass\nBen misère 0") }));
    assert_eq!(sheet["steps"][0]["answer"], "1");
    assert_eq!(*open_options(&sheet), ["0", "2", "3", "all-pass"]);
}

#[test]
fn a_change_keeps_titles_and_comments() {
    let text = "Friday\r\nPlayers: Ann, Ben, Tom # clockwise\r\nAnn misère 1 # bad luck\r\n# tea\r\nall-pass 3 5 2";
    let mended = edit(json!({ "text": text, "at": 0, "answers": ["1", "7NT", "whist pass", "6"] }));
    let renamed = edit(json!({ "text": mended["text"], "players": ["Ann", "Bob", "Tom"] }));
    assert_eq!(
        renamed["text"],
        "Friday\n# clockwise\nRules: sochi\nPlayers: Ann, Bob, Tom
Bob 7NT 6, Tom whist, Ann pass # bad luck\n# tea\nall-pass Ann 3, Bob 5, Tom 2\n"
    );
    let removed = edit(json!({ "text": text, "at": 0, "remove": true, "language": "ru" }));
    assert_eq!(removed["lines"], json!(["распасы Ann 3, Ben 5, Tom 2"]));
}

#[test]
fn a_talon_that_is_not_paid_for_hinders_no_change() {
    let text = format!("Rules: talon-premium\n{THREE}Ann misère 0, talon 1");
    let sheet = edit(json!({ "text": text, "answers": ["1", "8S", "pass pass", "2"] }));
    assert_eq!(sheet["lines"], json!(["Ann misère 0", "Ben 8♠, Tom pass, Ann pass, talon 2"]));
}

#[test]
fn a_change_that_cannot_be_true_is_refused() {
    let text = format!("Rules: exit 6-7\n{THREE}Ann misère 0\nAnn 6S, Ben pass, Tom pass");
    for (mut request, cause) in [
        (json!({ "at": 0, "answers": ["all-pass", "3", "3"] }), "deal 2 would then be wrong"),
        (json!({ "rules": { "stalingrad": true } }), "deal 2 would then be wrong: both defenders"),
        (json!({ "answers": ["0", "8H", "pass half"] }), "not one of those offered"),
        (json!({ "at": 2 }), "no such deal"),
        (json!({ "remove": true }), "no such deal"),
        (json!({ "players": ["A", "B", "C", "D"] }), "cannot change"),
        (json!({ "players": ["A", "B", "a"] }), "twice"),
        (json!({ "players": ["A", "B, C", "D"] }), "`B, C` will not do"),
        (json!({ "players": ["A", "B", "C\nA misère 0"] }), "will not do"),
        (json!({ "players": ["A", "B", "C and D"] }), "`C and D` will not do"),
        (json!({ "players": ["A", "B", "C".repeat(101)] }), "at most 100 characters"),
    ] {
        request["text"] = text.as_str().into();
        let refusal = ask("pref/sheet", request.clone()).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{request}: {refusal}");
    }
}

#[test]
fn calls_lead_to_the_next_choice() {
    let after = |calls: &[&str]| ask("pref/calls", json!({ "calls": calls }));
    let whists = after(&["pass", "6S", "pass", "7H", "pass"]).unwrap();
    assert_eq!(whists["calls"][3], json!({ "seat": 2, "phase": "contract", "call": "7H" }));
    assert_eq!(
        (&whists["chooser"], &whists["legal"]),
        (&json!(1), &json!(["pass", "whist", "half"]))
    );
    let misere = after(&["pass", "pass", "misere"]).unwrap();
    assert_eq!((&misere["phase"], &misere["shown"]), (&json!("card"), &json!([1, 2])));
    assert_eq!(after(&["pass"; 3]).unwrap()["face_up"], 1);
    assert_eq!(after(&["7S", "6S"]).unwrap_err().field(), Some("calls"));
}
