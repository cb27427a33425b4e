//! Lenient checking forgives a school's habits, and never a wrong answer.

use assert_cmd::Command;
use encoding_rs::{IBM866, WINDOWS_1251};
use lomber::problems::{self, Lapse, Problem};

use super::CONTESTANT;

const PROMPTS: [&str; 9] = [
    "Введите число развёрток: ",
    "Введите N\nВведите развертку 1\n",
    "Количество ",
    "Введите строку (до 20 знаков)\n",
    "Введите строку из (, ) и ?: ",
    "Сколько?\n",
    "n = > > ",
    "Enter K",
    "Ответ:\n\n",
];

/// An output as pupils with one habit or several would print it.
fn with_habits(output: &str) -> Vec<Vec<u8>> {
    let spelt = output.replace("N 1", "№1").replace("N 2", "№ 2").replace("вер", "вёр");
    let prompted = PROMPTS.map(|prompt| format!("{prompt}{output}"));
    let all =
        format!("Введите данные: {}Для продолжения нажмите любую клавишу . . .", spelt.trim_end());
    let pages = [IBM866, WINDOWS_1251].map(|page| page.encode(&all).0.into());
    let others = [spelt.to_lowercase(), format!("{output}\nPress Enter to exit"), all.clone()];
    prompted.into_iter().chain(others).map(String::into_bytes).chain(pages).collect()
}

fn passes(problem: &dyn Problem, input: &str, output: &[u8]) -> bool {
    problem.rule(&mut input.into(), &problem.forgive(output).output).is_ok()
}

#[test]
fn habits_change_no_programs_verdict() {
    for (name, slips) in [
        ("dice", ["none", "mirrors", "never-turns"]),
        ("brackets", ["none", "counts-only", "first-only"]),
        ("pursuit", ["none", "row-first", "prints-row-first"]),
        ("misere", ["none", "clean-suits", "either-defender"]),
    ] {
        let (problem, mut wrong) = (problems::named(name).unwrap(), 0);
        for (input, slip) in
            (1..=10).flat_map(|seed| slips.map(|slip| (problem.generate(seed), slip)))
        {
            let run = Command::new(&*CONTESTANT).args([name, slip]).write_stdin(&*input).unwrap();
            let is_right = problem.rule(&mut input.as_str().into(), &run.stdout).is_ok();
            wrong += u32::from(!is_right);
            for output in with_habits(str::from_utf8(&run.stdout).unwrap()) {
                let shown = String::from_utf8_lossy(&output);
                assert_eq!(passes(problem, &input, &output), is_right, "{name} {slip}: {shown}");
            }
        }
        assert!(wrong > 0, "{name}");
    }
}

#[test]
fn a_wrong_answer_does_not_pass_for_a_prompt_or_a_pause() {
    let misere = problems::named("misere").unwrap().generate(1);
    for (name, input, right, wrongs) in [
        (
            "brackets",
            "(?",
            "()",
            &[
                ")(",
                "((",
                "(?",
                "?",
                "восстановить невозможно",
                "Нет решений",
                "Неверный ввод",
                "0",
            ][..],
        ),
        ("pursuit", "1 1 3 1 1\n0 0 0", "YES\n2 1", &["NO", "no", "НЕТ", "not", "-1"]),
        (
            "dice",
            "1 1 2 3 4 5 6",
            "Число различных кубиков - 1\nРазвертки кубика N 1: 1",
            &["2", "число различных кубиков - 2", "Развертки кубика №2:"],
        ),
        ("misere", &misere, ";)", &[";(", ":("]),
        ("misere", &misere, ";(", &[";)", ":)"]),
        ("tictactoe", "1\n1 1\n3 2\n2 3\n3 1", "2 2\n1 2\n2 1\n3 3\n1 3", &["1 1", "0 0", "-1 -1"]),
    ] {
        let problem = problems::named(name).unwrap();
        assert!(name == "misere" || passes(problem, input, right.as_bytes()), "{name}");
        for wrong in wrongs {
            for output in [
                format!("{wrong}\n{right}"),
                format!("{wrong} {right}"),
                format!("Введите данные: {wrong}\n{right}"),
                format!("Ответ: {wrong} {right}"),
                format!("{right}\n{wrong}"),
                format!("{right}\n{wrong} Press Enter"),
            ] {
                assert!(!passes(problem, input, output.as_bytes()), "{name}: {output}");
            }
        }
        for output in [
            format!("Ответ: {} Ответ: {right}", wrongs[0]),
            format!("{right}\nPress Enter {}", wrongs[0]),
        ] {
            // A bare number is no answer to `dice`, and may well be part of a prompt.
            assert!(
                name == "dice" || !passes(problem, input, output.as_bytes()),
                "{name}: {output}"
            );
        }
    }
}

#[test]
fn a_prompt_is_not_taken_for_a_misspelt_answer() {
    let output = "Введите число развёрток кубика: Число различных кубиков - 1\n";
    let forgiven = problems::named("dice").unwrap().forgive(output.as_bytes());
    assert_eq!(forgiven.lapses, [Lapse::Prompt].into());
    assert_eq!(forgiven.output, "Число различных кубиков - 1\n".as_bytes());
}
