//! A valid test can be solved, its checker takes that answer, and no output upsets a checker.
#![no_main]

use lomber::problems::{ALL, Fault};
use lomber::text::Reader;
use lomber_fuzz::accepted;

/// `text` with a byte put in, changed or taken out for each three bytes of `edits`.
fn edited(text: &[u8], edits: &[u8]) -> Vec<u8> {
    let mut text = text.to_vec();
    for edit in edits.chunks_exact(3) {
        let at = usize::from(edit[0]) % (text.len() + 1);
        let end = text.len().min(at + usize::from(edit[1] % 3 > 0));
        text.splice(at..end, (edit[1] % 3 < 2).then_some(edit[2]));
    }
    text
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [problem, seed, cut, rest @ ..] = bytes else { return };
    let problem = ALL[usize::from(*problem) % ALL.len()];
    let (input_edits, output_edits) = rest.split_at(rest.len().min(usize::from(*cut)));
    let generated = problem.generate((*seed).into());
    assert_eq!(problem.validate(generated.as_bytes()), Ok(()));

    let input = edited(generated.as_bytes(), input_edits);
    let check = |output: &[u8]| problem.check(&mut Reader::new(&input[..]), output);
    let valid = accepted(problem.validate(&input)).is_some();
    let mut answer = Vec::new();
    // An interactive test holds wishes, not the moves that the program would read.
    if valid && !problem.is_interactive() {
        problem.solve(&mut Reader::new(&input[..]), &mut answer).unwrap();
        assert_eq!(check(&answer), Ok(()));
    }
    for output in [&edited(&answer, output_edits), output_edits] {
        let Err(fault) = check(output) else { continue };
        assert!(!valid || !matches!(fault, Fault::Input(_)), "a valid test is blamed: {fault}");
        assert!(fault.to_string().chars().all(|sign| sign == '\n' || !sign.is_control()));
    }
});
