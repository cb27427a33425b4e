//! A finished test, played again from the program's output.

use std::io;

use itertools::Itertools;

use super::referee::{Script, best_moves, words};
use crate::mnk::{Board, Position};
use crate::problems::{Contestant, Game};

pub(super) fn replay(input: &str, mut output: &[u8]) -> Option<Game> {
    let script = Script::read(&mut input.into()).ok()?;
    let mut moves = Vec::new();
    // The ruling is the checker's business; the moves up to it are all that is wanted here.
    let _ = script.play(&mut Contestant::new(&mut output, &mut io::sink()), &mut moves);

    let mut position = Position::new(Board::TIC_TAC_TOE);
    let mut played = Script { side: script.side, wishes: Vec::new() };
    let (mut frames, mut branches) = (Vec::new(), Vec::new());
    for cell in moves {
        let by_jury = position.turn() != script.side;
        if by_jury && played.wishes.len() >= script.wishes.len() {
            for other in best_moves(position).into_iter().filter(|&other| other != cell) {
                let wishes = [&played.wishes[..], &[other]].concat();
                branches.push(Script { wishes, ..played }.to_string());
            }
        }
        played.wishes.extend(by_jury.then_some(cell));
        position = position.play(cell).ok()?;
        let who = if by_jury { "jury" } else { "you" };
        frames.push(format!("{who}\n{}\n{position}", words(cell)));
    }
    let heading = format!("P = {}: you play {}\n", script.number(), script.side);
    Some(Game { transcript: heading + &side_by_side(&frames), branches })
}

/// Frames of equal height, as a strip.
fn side_by_side(frames: &[String]) -> String {
    let height = frames.first().map_or(0, |frame| frame.lines().count());
    let row =
        |row| frames.iter().flat_map(|f| f.lines().nth(row)).map(|s| format!("{s:7}")).join("");
    (0..height).map(|at| row(at).trim_end().to_string() + "\n").collect()
}
