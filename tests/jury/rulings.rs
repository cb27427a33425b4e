//! What the checkers accept, and what they say of the rest.

use encoding_rs::{IBM866, WINDOWS_1251};
use lomber::messages::Language;
use lomber::problems::{self, Lapse};

use super::short_name;

pub const DEAL: &str = "7S 8S 9S 10S JS QS KS AS 7C 8C\n9C 10C JC QC KC AC 7D 8D 9D 10D\nJD QD KD AD 7H 8H 9H 10H JH QH\n1\n";
pub const NETS: &str = "3\n1 2 6 4 5 3\n4 3 6 2 5 1\n4 1 3 6 2 5\n";

pub fn chase(head: &str) -> String {
    head.to_string() + &"0 0 0 0 0 0 0 0 0 0\n".repeat(10)
}

/// Each output, with `|` between its lines, must get the ruling beside it.
#[track_caller]
fn assert_rulings(problem: &str, input: &str, cases: &[(&str, &str)]) {
    for (output, expected) in cases {
        let ruling = problems::named(problem)
            .unwrap()
            .check(&mut input.into(), output.replace('|', "\n").as_bytes());
        assert_eq!(short_name(ruling.as_ref().err()), *expected, "{output:?}: {ruling:?}");
    }
}

#[test]
fn misere_rulings() {
    let cases = [
        (";)", "OK"),
        (";) \r|\r|", "OK"),
        (";(", "WA"),
        (":)", "PE"),
        (";)|;)", "PE"),
        ("", "PE"),
    ];
    assert_rulings("misere", DEAL, &cases);
    assert_rulings("misere", "7S", &[(";)", "FAIL")]);
    assert_rulings("misere", &format!("Misere\n{DEAL}"), &[(";)", "OK")]);
    assert_rulings("misere", &format!("Contract: 7H\n{DEAL}"), &[(";)", "FAIL")]);
}

#[test]
fn brackets_rulings() {
    let none = "восстановить невозможно";
    let cases = [
        ("(()()) \r|((()))\r|", "OK"),
        ("((()))", "WA"),
        ("((()))|((()))|(()())", "WA"),
        ("((()))|(()())|()()()", "WA"),
        ("((()))|(()())|(((()(", "WA"),
        ("((())) (()())", "PE"),
        ("\u{feff}((()))|(()())", "PE"),
        (none, "WA"),
    ];
    assert_rulings("brackets", "((??)?", &cases);
    let twice = format!("{none}|{none}");
    assert_rulings("brackets", ")?", &[(none, "OK"), (")(", "WA"), (&twice, "PE"), ("", "PE")]);
    assert_rulings("brackets", &"?".repeat(200), &[(&"()".repeat(100), "WA")]);
}

#[test]
fn dice_rulings() {
    for (output, ruling) in [
        ("2|#1: 1 2|#2: 3", "OK"),
        ("2 \r|#1: 3 \r|#2: 2 1 \r|", "OK"),
        ("2|#2: 3|#1: 1 2", "OK"),
        ("3|#1: 1|#2: 2|#3: 3", "WA"),
        ("2|#1: 1 3|#2: 2", "WA"),
        ("2|#1: 1|#2: 2", "WA"),
        ("2|#1: 1 2 2|#2: 3", "WA"),
        ("2|#1: 1 2|#1: 3", "WA"),
        ("2|#1: 1 2|#2: 3 0", "WA"),
        ("2|#1: 1 2|#2: 4", "WA"),
        ("2|#1: 1 2|#2:", "PE"),
        ("2|#1: 1 +2|#2: 3", "PE"),
        ("2|#1: 1 2", "PE"),
        ("2|#1: 1 2|#2: 3|#3: 3", "PE"),
    ] {
        let output =
            format!("Число различных кубиков - {}", output.replace('#', "Развертки кубика N "));
        assert_rulings("dice", NETS, &[(&output, ruling)]);
    }
}

#[test]
fn pursuit_rulings() {
    let cases = [
        ("YES|2 1", "OK"),
        ("YES \r|1 2\r|", "OK"),
        ("NO", "WA"),
        ("YES|3 2", "WA"),
        ("YES|2 2", "WA"),
        ("YES|0 1", "WA"),
        ("YES", "PE"),
        ("YES 2 1", "PE"),
        ("yes|2 1", "PE"),
        ("YES|2 1|1 2", "PE"),
    ];
    assert_rulings("pursuit", &chase("2 2\n1 1\n1\n"), &cases);
    // With time to spare, a step away wins too.
    assert_rulings("pursuit", &chase("2 2\n1 1\n50\n"), &[("YES|3 2", "OK")]);
    assert_rulings(
        "pursuit",
        &chase("2 2\n1 1\n0\n"),
        &[("NO", "OK"), ("YES|2 1", "WA"), ("NO|1 1", "PE")],
    );
}

#[test]
fn a_ruling_names_what_the_eye_would_miss() {
    let walled_in = chase("3 3\n1 1\n9\n").replacen(
        "9\n0 0 0 0 0 0 0 0 0 0\n0",
        "9\n0 1 0 0 0 0 0 0 0 0\n1",
        1,
    );
    for (problem, input, output, part) in [
        ("brackets", ")", "вoсстановить невозможно", "sign 2 is `o` (U+006F), not `о` (U+043E)"),
        ("dice", NETS, "Число различных кубиков – 2", "sign 25 is `–` (U+2013)"),
        (
            "dice",
            "2\n1 2 3 4 5 6\n2 1 3 4 5 6",
            "Число различных кубиков - 1\nРазвертки кубика N 1: 1 2",
            "is 2, not 1; line 2: nets 1 and 2 are mirror images",
        ),
        ("pursuit", &chase("2 1\n1 1\n9\n"), "YES\n2 2", "odd distance"),
        (
            "dice",
            "2\n1 2 3 4 5 6\n1 3 2 4 5 6",
            "Число различных кубиков - 1\nРазвертки кубика N 1: 2 1",
            "nets 2 and 1 are different dice",
        ),
        ("pursuit", &chase("1 1\n4 5\n9\n"), "YES\n2 1", "odd distance"),
        ("pursuit", &chase("2 2\n1 1\n0\n"), "YES", "on move 1 at best, and K is 0"),
        ("pursuit", &walled_in, "YES\n2 3", "the Hare has no move"),
    ] {
        let ruling = problems::named(problem).unwrap().check(&mut input.into(), output.as_bytes());
        let reason = ruling.unwrap_err().to_string();
        assert!(reason.contains(part), "{reason}");
    }
}

#[test]
fn a_wrong_sign_is_named_only_in_a_line_that_is_nearly_right() {
    let names_a_sign = |output: &str| {
        let ruling = problems::named("brackets").unwrap().rule(&mut ")".into(), output.as_bytes());
        ruling.unwrap_err().to_string().contains("U+")
    };
    assert!(names_a_sign("вoccтановить невозможно"));
    assert!(!names_a_sign("вoccтaновить невозможно"));
    assert!(!names_a_sign("нет"));
}

#[test]
fn russian_code_pages_are_named() {
    let dice = problems::named("dice").unwrap();
    for (page, name) in [(WINDOWS_1251, "Windows-1251"), (IBM866, "CP866")] {
        let printed = page.encode("Число различных кубиков - 2\n").0;
        let fault = dice.check(&mut NETS.into(), &printed).unwrap_err();
        assert!(fault.to_string().contains(name), "{fault}");
    }
}

#[test]
fn a_batch_of_deals_takes_an_answer_for_each() {
    let caught = "7S 8S 9S 10S JS QS KS AS 8C AC\n7C 9C 10C JC QC KC 7D 8D 9D 10D\nJD QD KD AD 7H 8H 9H 10H JH QH\n2\n";
    let cases = [(";)|;(", "OK"), (";)|;)", "WA"), (";(|;(", "WA"), (";)", "PE"), (";) ;(", "PE")];
    assert_rulings("misere", &format!("{DEAL}{caught}"), &cases);
}

#[test]
fn tictactoe_rulings() {
    let cases = [
        ("1 1|2 1|1 3|3 2", "OK"),
        ("1 1|2 1|1 3", "PE"),
        ("1 1|2 1|1 3|3 2|3 3", "PE"),
        ("1 1 2 1", "PE"),
        ("2 2", "WA"),
        ("1 1|1 1", "WA"),
        ("4 1", "WA"),
        ("1 0", "WA"),
        // A losing move stays the fault, whatever follows it.
        ("2 1", "WA"),
        ("2 1|what", "WA"),
    ];
    assert_rulings("tictactoe", "2\n2 2\n2 3\n3 1\n1 2\n3 3\n", &cases);
    assert_rulings("tictactoe", "3\n", &[("1 1", "FAIL")]);
    assert_rulings("tictactoe", &format!("2\n{}", "2 2\n".repeat(6)), &[("1 1", "FAIL")]);
}

#[test]
fn the_jury_sends_the_side_and_then_its_moves() {
    let (tictactoe, mut sent) = (problems::named("tictactoe").unwrap(), Vec::new());
    let ruling = tictactoe.play_against(&mut "2\n2 2".into(), &mut &b""[..], &mut sent);
    assert!(ruling.is_err());
    assert_eq!(sent, b"2\n2 2\n");
}

#[test]
fn a_first_move_must_win_within_k() {
    // In this corridor the step towards the Hare catches him on move 3, and the step back on move 5.
    let corridor = |limit| format!("2 1\n6 1\n{limit}\n0 0 0 0 0 0 0\n");
    assert_rulings("pursuit", &corridor(2), &[("NO", "OK"), ("YES|3 1", "WA")]);
    assert_rulings("pursuit", &corridor(3), &[("NO", "WA"), ("YES|3 1", "OK"), ("YES|03 1", "PE")]);
    assert_rulings("pursuit", &corridor(4), &[("YES|1 1", "WA"), ("YES|2 1", "WA")]);
    assert_rulings("pursuit", &corridor(5), &[("YES|1 1", "OK"), ("YES|8 1", "WA")]);
}

#[test]
fn each_ruling_gives_its_own_reason_in_both_languages() {
    let dice = |lines: &str| {
        format!("Число различных кубиков - {}", lines.replace('#', "\nРазвертки кубика N "))
    };
    let corridor = "2 1\n6 1\n4\n0 0 0 0 0 0 0\n";
    for (problem, input, output, english, russian) in [
        ("dice", NETS, &*dice("2#1: 1 3"), "nets 1 and 3 are different dice", "разные кубики"),
        ("dice", NETS, &dice("2#1: 2"), "net 1 is the same die as net 2", "развёртка 1 — тот же"),
        ("dice", NETS, &dice("2#1: 1 1"), "net 1 is listed twice", "указана дважды"),
        ("dice", NETS, &dice("2#1: 4"), "net 4 does not exist", "с номером 4 нет"),
        ("dice", NETS, &dice("2#3: 3"), "numbered 1 to 2", "от 1 до 2"),
        ("dice", NETS, &dice("2#1: 1, 2"), "found `… N 1: 1, 2`", "выведено `… N 1: 1, 2`"),
        ("dice", NETS, &dice("0"), "is 2, not 0", "кубиков 2, а не 0"),
        ("dice", NETS, &dice("999999999999"), "line 1: the number of", "строка 1: различных"),
        ("brackets", "(?", "\n\n()\n()", "line 4: `()` is printed twice", "выведено дважды"),
        ("brackets", "(?", "()\nвосстановить невозможно", "`()` completes", "восстановить можно"),
        ("brackets", "(?", "(())", "`(())` is not a completion", "не подходит"),
        ("brackets", "(?", "\u{feff}()", "byte order mark", "BOM"),
        ("brackets", "(?", "()\n\u{feff}", "line 2: expected brackets", "строка 2"),
        ("brackets", "(x", "()", "the test's input is bad: line 1", "в самом тесте: строка 1"),
        ("misere", DEAL, ";(", "stands against any defence", "не ловится"),
        ("pursuit", corridor, "NO", "can catch the Hare by move 3", "не позже 3-го хода"),
        ("pursuit", corridor, "YES\n1 1", "on move 5 at best, and K is 4", "на 5-м ходу"),
        ("pursuit", corridor, "YES\n4 1", "from `2 1` to `4 1`", "из `2 1` в `4 1`"),
        ("pursuit", "1 1\n3 3\n9\n000\n010\n000", "YES", "the Hare is never caught", "не поймать"),
        ("tictactoe", "2\n2 2", "2 2", "taken by X: column 2, row 2", "уже стоит X"),
        ("tictactoe", "2\n2 2", "2 1", "move 1, `2 1`, loses", "1-й ход, `2 1`, проигрывает"),
        ("tictactoe", "2\n2 2", "1 1", "expected move 2", "ожидается 2-й ход"),
    ] {
        let ruling = problems::named(problem).unwrap().rule(&mut input.into(), output.as_bytes());
        let reason = ruling.unwrap_err().message();
        for (language, part) in [(Language::English, english), (Language::Russian, russian)] {
            assert!(language.say(&reason).contains(part), "{}", language.say(&reason));
        }
    }
}

#[test]
fn lenient_checking_forgives_spelling_and_names_it() {
    use Lapse::*;
    let dice =
        "Число различных кубиков - 2\r\nРазвертки кубика N 1: 1 2\r\nРазвертки кубика N 2: 3";
    let (yo, no) = (dice.replace("вер", "вёр"), "Восстановить невозможно\n");
    let cases: [(_, _, Vec<u8>, &[Lapse]); 9] = [
        ("dice", NETS, dice.into(), &[]),
        ("dice", NETS, yo.clone().into(), &[Yo]),
        ("dice", NETS, yo.to_uppercase().into(), &[Yo, LetterCase]),
        ("dice", NETS, WINDOWS_1251.encode(dice).0.into(), &[Windows1251]),
        ("dice", NETS, IBM866.encode(&yo).0.into(), &[Cp866, Yo]),
        ("brackets", ")", IBM866.encode(no).0.into(), &[Cp866, LetterCase]),
        ("brackets", ")", format!("\u{feff}{no}").into(), &[ByteOrderMark, LetterCase]),
        ("pursuit", "1 1 3 1 1\n0 0 0", "Yes\n2 1".into(), &[LetterCase]),
        ("misere", DEAL, "\u{feff};)".into(), &[ByteOrderMark]),
    ];
    for (name, input, output, lapses) in cases {
        let problem = problems::named(name).unwrap();
        let forgiven = problem.forgive(&output);
        assert!(forgiven.lapses.iter().eq(lapses), "{name}: {:?}", forgiven.lapses);
        assert_eq!(problem.rule(&mut input.into(), &forgiven.output), Ok(()));
        assert_eq!(problem.rule(&mut input.into(), &output).is_ok(), lapses.is_empty());
    }
    let codes = [ByteOrderMark, Windows1251, Cp866, Yo, LetterCase].map(Lapse::code);
    assert_eq!(codes, ["bom", "windows-1251", "cp866", "yo", "case"]);
}

#[test]
fn lenient_checking_forgives_nothing_else() {
    let brackets = problems::named("brackets").unwrap();
    let koi8 = encoding_rs::KOI8_U.encode("восстановить невозможно").0;
    for output in ["вoсстановить невозмoжно".as_bytes(), "невозможно".as_bytes(), &koi8, b"\xff )("]
    {
        let forgiven = brackets.forgive(output);
        assert_eq!((&forgiven.output[..], forgiven.lapses.len()), (output, 0));
    }
    let forgiven = brackets.forgive("ВОССТАНОВИТЬ НЕВОЗМОЖНО".as_bytes());
    assert_eq!(short_name(brackets.check(&mut "(?".into(), &forgiven.output).err().as_ref()), "WA");
}
