//! Why a file that works at school may not compile here.

use itertools::Itertools;

use super::toolchain::{Runtime, Toolchain};
use crate::text::{Message, message};

/// Headers and units that only Windows or Visual Studio has.
const WINDOWS_ONLY: [&str; 6] =
    ["windows.h", "conio.h", "tchar.h", "stdafx.h", "pch.h", "unit windows"];

/// Names that PascalABC.NET has and Free Pascal lacks.
const ABC_NAMES: &str = "print println printlines readinteger readlninteger readinteger2 \
    readstring readlnstring readarrinteger readmatrinteger readlines readalltext readalllines \
    openread openwrite arrfill arrgen foreach loop tointeger tointegers towords graphabc";

/// What a file that did not compile needs, if that is another compiler or system.
pub(super) fn foreign(toolchain: &Toolchain, source: &[u8], said: &[u8]) -> Option<Message> {
    let said = String::from_utf8_lossy(said).to_lowercase();
    let missing = said.lines().find(|line| line.starts_with("solution.")).unwrap_or_default();
    if let Some(&name) = WINDOWS_ONLY.iter().find(|name| missing.contains(*name)) {
        return Some(message!("jury-hint-windows-only", name));
    }
    (toolchain.name == "Pascal" && is_pascal_abc(source)).then(|| message!("jury-hint-pascal-abc"))
}

/// What is wrong with a file's encoding, if that stops its compiler.
pub(super) fn encoding(toolchain: &Toolchain, source: &[u8]) -> Option<Message> {
    let needs_utf8 =
        matches!(toolchain.runtime, Runtime::Python | Runtime::Java) || toolchain.name == "Rust";
    // In UTF-16 every other byte of a program is zero.
    if source.iter().filter(|&&byte| byte == 0).count() > source.len() / 4 {
        Some(message!("jury-hint-utf16"))
    } else {
        (needs_utf8 && str::from_utf8(source).is_err()).then(|| message!("jury-hint-save-utf8"))
    }
}

/// The line of the first error that Free Pascal reports, as in `solution.pas(12,3) Error`.
pub(super) fn first_error_line(said: &[u8]) -> Option<u32> {
    String::from_utf8_lossy(said).split_once(".pas(")?.1.split([',', ')']).next()?.parse().ok()
}

/// Whether a Pascal source uses something that only PascalABC.NET has.
pub(super) fn is_pascal_abc(source: &[u8]) -> bool {
    let code = without_comments(&String::from_utf8_lossy(source).to_lowercase());
    let words = code.split(|sign: char| !sign.is_alphanumeric() && sign != '_');
    let words = words.filter(|word| !word.is_empty()).collect_vec();
    let is_declared = |name: &str| {
        let declares = |pair: &[&str]| ["procedure", "function", "label"].contains(&pair[0]);
        words.windows(2).any(|pair| pair[1] == name && declares(pair))
            || [":", " :", ","].iter().any(|end| code.contains(&format!("{name}{end}")))
    };
    let mut depth = 0;
    let has_var_in_a_block = words.iter().any(|&word| {
        match word {
            "begin" => depth += 1,
            "case" | "try" if depth > 0 && !is_declared(word) => depth += 1,
            "end" if depth > 0 => depth -= 1,
            _ => {}
        }
        word == "var" && depth > 0
    });
    has_var_in_a_block
        || code.trim_start().starts_with("##")
        || code.contains("->")
        || ["list<", "set<", "dictionary<", "queue<", "stack<"].iter().any(|it| code.contains(it))
        || ABC_NAMES.split_whitespace().any(|name| words.contains(&name) && !is_declared(name))
}

/// Pascal with a space for each comment and string.
fn without_comments(mut text: &str) -> String {
    let mut code = String::new();
    while let Some(sign) = text.chars().next() {
        let pairs = [("'", "'"), ("{", "}"), ("(*", "*)"), ("//", "\n")];
        let inside = pairs.iter().find_map(|(open, close)| Some((text.strip_prefix(open)?, close)));
        code.push(if inside.is_some() { ' ' } else { sign });
        text = match inside {
            Some((inside, close)) => inside.split_once(close).map_or("", |(_, rest)| rest),
            None => &text[sign.len_utf8()..],
        };
    }
    code
}

#[cfg(test)]
mod tests {
    use super::is_pascal_abc;

    #[test]
    fn only_its_own_extensions_are_put_down_to_pascal_abc() {
        for source in [
            "begin var n := 1; end.",
            "begin case 1 of 1: ; end; for var i := 1 to 2 do ; end.",
            "var n: integer; begin n := ReadInteger; end.",
            "var a: List<integer>; begin end.",
            "## Write(1)",
        ] {
            assert!(is_pascal_abc(source.as_bytes()), "{source}");
        }
        for source in [
            "var n: integer begin end.",
            "procedure print(var n: integer); begin try(1) end; procedure try; var k: byte; begin print(k) end.",
            "var loop: byte; begin { var i } writeln('a -> b, println') // var\n end.",
            "type t = record case byte of 1: (a: byte) end; var x: t; begin end.",
        ] {
            assert!(!is_pascal_abc(source.as_bytes()), "{source}");
        }
    }
}
