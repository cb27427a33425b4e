//! `contestant PROBLEM SLIP`: a solution as a student might write it, with one mistake in it.
//!
//! It shares no code with the library. With the slip `none` it is right, which makes it a second
//! opinion on the checkers: it picks other right answers than lomber does.

mod brackets;
mod dice;
mod misere;
mod pursuit;
mod tictactoe;
mod unruly;

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let input = || std::io::read_to_string(std::io::stdin()).unwrap();
    let slip = args[2].as_str();
    match args[1].as_str() {
        "brackets" => brackets::main(input().trim(), slip),
        "dice" => dice::main(&numbers(&input()), slip),
        "misere" => {
            println!("{}", if misere::Search::new(slip).stands(&input()) { ";)" } else { ";(" })
        }
        "pursuit" => pursuit::main(&numbers(&input()), slip),
        "tictactoe" => tictactoe::main(slip),
        _ => unruly::main(slip, &args[3..]),
    }
}

fn numbers(text: &str) -> Vec<usize> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}
