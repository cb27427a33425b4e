//! Submissions, statements and problem packages.

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use lomber::problems;
use tempfile::TempDir;

use super::{PROBLEMS, entries, packaged_tests, rustc};
use crate::common::{answer, lomber, refusal};

/// Writes a package into a folder named for its problem.
fn package(problem: &str, flags: &[&str]) -> (TempDir, PathBuf) {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join(problem);
    answer(&[&["jury", "package", problem, folder.to_str().unwrap()], flags].concat(), "");
    (parent, folder)
}

#[test]
fn a_bundle_is_small_builds_alone_and_answers_as_lomber_does() {
    let folder = tempfile::tempdir().unwrap();
    let (source, program) = (folder.path().join("main.rs"), folder.path().join("main"));
    for problem in PROBLEMS {
        let code = answer(&["jury", "bundle", problem], "");
        let most = if problem == "misere" { 45_000 } else { 64_000 };
        assert!(code.len() < most && code.is_ascii(), "{problem}: {} bytes", code.len());
        fs::write(&source, code).unwrap();
        rustc(&source, &program, &["--edition=2018", "-Dwarnings"]);
        let input = match problem {
            "tictactoe" => "2\n2 2\n2 3\n3 1\n1 2\n".into(),
            _ => problems::named(problem).unwrap().generate(1),
        };
        let expected = answer(&[problem], input.clone());
        Command::new(&program).write_stdin(input).assert().success().stdout(expected);
    }
}

#[test]
fn a_package_has_valid_tests_with_right_answers() {
    for name in PROBLEMS {
        let ((_kept, folder), problem) = (package(name, &[]), problems::named(name).unwrap());
        let tests = packaged_tests(&folder);
        assert!(tests[0].ends_with("sample/1.in") && tests.len() > 30, "{name}");
        for test in &tests {
            let (input, output) =
                (fs::read_to_string(test).unwrap(), fs::read(test.with_extension("ans")).unwrap());
            assert_eq!(problem.validate(input.as_bytes()), Ok(()), "{input}");
            if !problem.is_interactive() {
                assert_eq!(problem.check(&mut input.as_str().into(), &output), Ok(()), "{input}");
            }
        }
    }
}

#[test]
fn a_packages_validators_stand_alone_and_exit_42_or_43() {
    let (_kept, folder) = package("brackets", &[]);
    let [input, output] = ["input", "output"].map(|kind| {
        let home = folder.join(format!("{kind}_validators/brackets"));
        let program = home.join("validator");
        rustc(&home.join("validator.rs"), &program, &["--edition=2021", "-Dwarnings"]);
        if cfg!(unix) { home.join("run") } else { program }
    });
    Command::new(&input).write_stdin("(?\n").assert().code(42);
    for (test, reason) in [
        ("(? \n", "line 1, column 3: a space at the end\n"),
        ("", "line 1, column 1: expected a pattern with no spaces, found the end of the input\n"),
    ] {
        Command::new(&input).write_stdin(test).assert().code(43).stderr(reason);
    }
    for (printed, code) in [("(()())\n((()))\n", 42), ("((()))\n", 43)] {
        let mut check = Command::new(&output);
        check.current_dir(&folder).args(["data/sample/1.in", "data/sample/1.ans", "."]);
        check.write_stdin(printed).assert().code(code);
    }
    let message = fs::read_to_string(folder.join("judgemessage.txt")).unwrap();
    assert_eq!(message, "the completion `(()())` is missing\n");
}

#[test]
fn a_folder_with_files_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(".notes"), "mine").unwrap();
    let message = refusal(&["jury", "package", "dice", folder.path().to_str().unwrap()], "");
    assert!(message.contains("has files in it"), "{message}");
    assert_eq!(entries(folder.path()).len(), 1);
}

/// Writes a package, and reads any of its files.
fn packaged(problem: &str, flags: &[&str]) -> impl Fn(&str) -> String + use<> {
    let (parent, folder) = package(problem, flags);
    move |name| fs::read_to_string(parent.path().join(&folder).join(name)).unwrap()
}

#[test]
fn a_folders_name_that_problemtools_refuses_is_pointed_out() {
    let parent = tempfile::tempdir().unwrap();
    fs::create_dir(parent.path().join("Кубики")).unwrap();
    for (inside, folder, name) in [(".", "dice-2/", "`dice-2`"), ("Кубики", ".", "`Кубики`")]
    {
        let mut command = lomber(&["jury", "package", "dice", folder]);
        let run = command.current_dir(parent.path().join(inside)).unwrap();
        let said = String::from_utf8(run.stderr).unwrap();
        assert!(said.contains(name) && said.contains("a-z and 0-9"), "{said}");
    }
}

#[test]
fn domjudge_finds_a_time_limit_and_a_statement_with_the_same_limits() {
    assert_eq!(packaged("dice", &[])("domjudge-problem.ini"), "timelimit = 1\n");
    let file = packaged("dice", &["--time", "3", "--memory", "256"]);
    assert_eq!(file("domjudge-problem.ini"), "timelimit = 3\n");
    let page = file("problem_statement/problem.html");
    assert!(page.contains("3 s. Memory limit: 256 MB") && page.contains("<h1>Кубики</h1>"));
}

#[test]
fn ejudge_gets_the_same_tests_numbered_in_one_folder() {
    let ((_kept, usual), (_too, folder)) = (package("dice", &[]), package("dice", &["--ejudge"]));
    let tests = packaged_tests(&usual);
    assert_eq!(entries(&folder.join("tests")).len(), 2 * tests.len());
    for (number, test) in (1..).zip(tests) {
        for (from, to) in [("in", "dat"), ("ans", "ans")] {
            let numbered = fs::read(folder.join(format!("tests/{number:03}.{to}"))).unwrap();
            assert_eq!(numbered, fs::read(test.with_extension(from)).unwrap());
        }
    }
}

#[test]
#[cfg(unix)]
fn ejudges_scripts_take_its_longest_calls() {
    let (_kept, folder) = package("tictactoe", &["--ejudge", "--time", "2"]);
    let config = fs::read_to_string(folder.join("problem.cfg")).unwrap();
    assert!(config.contains("\ntime_limit = 2\n") && config.ends_with("= \"interactor\"\n"));
    let run = |script: &str, rest: &[&str], moves: &str| {
        let mut script = Command::new(folder.join(script));
        script
            .env("PATH", PathBuf::from(crate::common::BINARY).parent().unwrap())
            .current_dir(&folder);
        script.args(["tests/001.dat", "moves", "tests/001.ans"]).args(rest);
        script.write_stdin(moves).output().unwrap().status.code()
    };
    for (moves, code) in [("2 2\n1 2\n3 3\n2 1\n1 3\n", 0), ("2 2\n2 2\n", 5)] {
        assert_eq!(run("interactor", &["4321", "001.inf"], moves), Some(code));
        assert_eq!(run("check", &["001.inf", "001.dir", "work"], ""), Some(code));
    }
}

#[test]
fn a_package_claims_only_what_it_is_told() {
    let plain = packaged("brackets", &[]);
    let config = plain("problem.yaml");
    assert!(config.contains("\nlicense: unknown\n") && !config.contains("rights_owner"));
    assert!(config.ends_with("memory: 16\n"));

    let flags = [
        "--seed",
        "5",
        "--memory",
        "256",
        "--license",
        "CC-BY-SA",
        "--rights-owner",
        "Школа: \"239\"\n#1",
    ];
    let told = packaged("brackets", &flags);
    let config = told("problem.yaml");
    assert!(
        config.contains("\nlicense: cc by-sa\nrights_owner: \"Школа: \\\"239\\\"\\n#1\"\n"),
        "{config}"
    );
    assert!(config.ends_with("memory: 256\n"));
    assert_ne!(plain("data/secret/030-random.in"), told("data/secret/030-random.in"));
}

#[test]
fn a_licence_keeps_the_formats_rules() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, part) in [
        (&["--license", "mit"][..], "no licence `mit`"),
        (&["--license", "permission"], "add --rights-owner"),
        (&["--license", "cc0", "--rights-owner", " "], "add --rights-owner"),
        (&["--license", "public domain", "--rights-owner", "me"], "leave out --rights-owner"),
    ] {
        let args = [&["jury", "package", "dice", folder.path().to_str().unwrap()], flags].concat();
        assert!(refusal(&args, "").contains(part), "{flags:?}");
    }
    assert!(entries(folder.path()).is_empty());
}

#[test]
fn an_interactive_package_shows_its_samples_as_dialogues() {
    let file = packaged("tictactoe", &[]);
    let game = "<2\n<2 2\n>1 1\n<2 3\n>2 1\n<3 1\n>1 3\n<1 2\n>3 2\n<3 3\n";
    assert_eq!(file("data/sample/2.interaction"), game);
    let english = file("problem_statement/problem.en.tex");
    assert!(
        english.contains(r"(1 $\le$ X, Y $\le$ 3)") && english.contains(r"\texttt{flush(output)}")
    );
    let russian = file("problem_statement/problem.ru.tex");
    assert!(russian.starts_with(r"\problemname{Крестики-нолики}"));
    assert!(russian.contains(r"\gdef\sampleinteractname{Пример}"));
}

#[test]
fn a_statement_has_its_bounds_an_example_and_its_source() {
    for (problem, bound, example, source) in [
        ("misere", "32", "\n    ;)\n", "1374"),
        ("tictactoe", "1 ≤ X, Y ≤ 3", "\n    3 1\n", "acmp.ru"),
        ("brackets", " 20 ", "\n    восстановить невозможно\n", "1994"),
        ("dice", "1 ≤ R ≤ 10", "\n    Развертки кубика N 2: 3\n", "1994"),
        ("pursuit", "0 ≤ K ≤ 100", "\n    YES\n", "1994"),
    ] {
        for (language, limit, heading) in
            [("en", "16 MB", "## Source"), ("ru", "16 МБ", "## Источник")]
        {
            let text = answer(&["jury", "statement", problem, "--lang", language], "");
            let (task, credit) = text.split_once(heading).unwrap();
            assert!([limit, bound, example].iter().all(|part| task.contains(part)), "{text}");
            assert!(credit.contains(source), "{text}");
            // The LaTeX is made a line at a time.
            assert!(text.lines().all(|line| line.matches('`').count() % 2 == 0), "{text}");
        }
    }
}

#[test]
fn tictactoe_has_its_scoring_and_final_boards() {
    let text = answer(&["jury", "statement", "tictactoe"], "");
    let ends = text.lines().filter_map(|line| line.split(' ').next_back());
    let rows = ends.filter(|word| word.len() == 3 && word.chars().all(|sign| "XO".contains(sign)));
    assert_eq!(rows.collect::<Vec<_>>(), ["OXO", "XXO", "XOX", "OOX", "XXO", "OXX"]);
    assert!(text.contains("only for P = 1 earns 25 points"), "{text}");
}

#[test]
fn a_statement_is_also_a_page() {
    let page = answer(&["jury", "statement", "tictactoe", "--html", "--lang", "ru"], "");
    assert!(page.is_ascii());
    for part in ["<title>&#1050;&#1088;", "<code>cout &lt;&lt; endl</code>", "<pre>"] {
        assert!(page.contains(part), "{part}");
    }
}
