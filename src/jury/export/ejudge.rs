//! A problem's folder for ejudge, in its `advanced_layout`.

use super::bundle::bundle;
use super::package::{Files, PackageOptions, page, secret_inputs};
use crate::jury::trial::answer;
use crate::messages::Language;
use crate::problems::Problem;

pub(super) fn files(problem: &dyn Problem, options: &PackageOptions) -> Files {
    let name = problem.name();
    let script = |part| format!("#!/bin/sh\nexec lomber jury {part} --ejudge {name} \"$@\"\n");
    let mut files = vec![
        ("problem.cfg".into(), config(problem, options)),
        ("problem.html".into(), page(problem, options)),
        ("solution.rs".into(), bundle(problem)),
        ("check".into(), script("check")),
    ];
    files.extend(problem.is_interactive().then(|| ("interactor".into(), script("interact"))));

    // ejudge counts from 1 until a number has no file.
    let examples = problem.metadata().examples.iter().map(|input| input.to_string());
    let secret = secret_inputs(problem, options.seed).into_iter().map(|(_, input)| input);
    for (number, input) in (1..).zip(examples.chain(secret)) {
        let path = |extension| format!("tests/{number:03}.{extension}");
        let output = answer(problem, &input).unwrap_or_default();
        files.extend([(path("dat"), input), (path("ans"), output)]);
    }
    files
}

/// The problem's section of `serve.cfg`.
fn config(problem: &dyn Problem, options: &PackageOptions) -> String {
    let (name, title) = (problem.name(), problem.metadata().title(Language::Russian));
    let PackageOptions { seconds, megabytes, .. } = options;
    let interactor =
        if problem.is_interactive() { "interactor_cmd = \"interactor\"\n" } else { "" };
    format!(
        "[problem]\n\
         short_name = \"{name}\"\n\
         internal_name = \"{name}\"\n\
         long_name = \"{title}\"\n\
         use_stdin = 1\n\
         use_stdout = 1\n\
         use_corr = 1\n\
         test_pat = \"%03d.dat\"\n\
         corr_pat = \"%03d.ans\"\n\
         time_limit = {seconds}\n\
         max_rss_size = {megabytes}M\n\
         max_stack_size = {megabytes}M\n\
         check_cmd = \"check\"\n\
         {interactor}"
    )
}
