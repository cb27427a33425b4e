use super::words::sized;

pub fn answer(input: &str, slip: &str) -> String {
    let (slip, size) = sized(slip);
    let mut pattern = input.trim().to_string();
    match slip {
        "signs" => pattern.truncate(size),
        "misses-open-at" | "misses-close-at" => {
            let sign = if slip == "misses-open-at" { "(" } else { ")" };
            if pattern.get(size..=size) == Some(sign) {
                pattern.replace_range(size..=size, "?");
            }
        }
        _ => {}
    }
    let mut words = Vec::new();
    fill(&pattern, &mut String::new(), 0, (slip, size), &mut words);
    let narrow_count = || words.len() % (1 << size);
    match slip {
        "first-only" => words.truncate(1),
        "answers" => words.truncate(size),
        "index-bits" => words.truncate(narrow_count()),
        "count-bits" if narrow_count() == 0 => words.clear(),
        "signed-count-bits" if !(1..1 << (size - 1)).contains(&narrow_count()) => words.clear(),
        "holes" if pattern.matches('?').count() > size => words.clear(),
        "needs-a-hole" if !pattern.contains('?') => words.clear(),
        "silent-on-odd" if pattern.len() % 2 == 1 => return String::new(),
        _ => {}
    }
    if words.is_empty() {
        "восстановить невозможно\n".into()
    } else {
        words.join("\n") + "\n"
    }
}

fn fill(rest: &str, word: &mut String, depth: i32, slip: (&str, usize), words: &mut Vec<String>) {
    let floor = match slip {
        ("counts-only", _) => -99,
        ("dips-by-one", _) if word.len() > 1 => -1,
        ("dips-at", at) if word.len() == at => -1,
        _ => 0,
    };
    if depth < floor || (slip.0 == "depth" && depth > slip.1 as i32) {
        return;
    }
    if rest.is_empty() {
        if depth == 0 || (slip.0 == "left-open" && depth > 0) {
            words.push(word.clone());
        }
        return;
    }
    for (bracket, step) in [(')', -1), ('(', 1)] {
        let is_hole = rest.starts_with('?')
            || (slip.0 == "trusts-the-last" && rest.len() == 1)
            || (slip.0 == "trusts-the-first" && word.is_empty());
        if is_hole || rest.starts_with(bracket) {
            word.push(bracket);
            fill(&rest[1..], word, depth + step, slip, words);
            word.pop();
        }
    }
}
