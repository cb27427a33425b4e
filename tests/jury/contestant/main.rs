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
mod words;

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let input = || std::io::read_to_string(std::io::stdin()).unwrap();
    let slip = args[2].as_str();
    match args[1].as_str() {
        "brackets" => print!("{}", brackets::answer(&input(), slip)),
        "dice" => print!("{}", dice::answer(&input(), slip)),
        "misere" => print!("{}", misere::answer(&input(), slip)),
        "pursuit" => print!("{}", pursuit::answer(&input(), slip)),
        "tictactoe" => tictactoe::main(slip),
        _ => unruly::main(slip, &args[3..]),
    }
}
