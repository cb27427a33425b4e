//! Wins by forcing moves alone: threat after threat, until one move makes two.

use super::lines::Lines;
use super::node::Node;
use crate::mnk::cells::{each, several};

/// The most forcing moves in a sequence. Longer ones cost more to seek here than in the main search.
const LONGEST: usize = 3;

/// A win in which each of the opponent's replies is forced.
pub(super) struct Sequence {
    pub(super) first: u64,
    /// One more mark of the opponent's spoils the sequence only on these cells: those that are
    /// played in it, and those that would give him a threat of his own at some point.
    pub(super) parries: u64,
}

/// A sequence for the mover, who has these `forcing` moves. No one may have a winning move.
pub(super) fn sequence(lines: &Lines, node: Node, forcing: u64) -> Option<Sequence> {
    extend(lines, node, forcing, LONGEST)
}

fn extend(lines: &Lines, node: Node, moves: u64, length: usize) -> Option<Sequence> {
    let side = node.mover;
    let starting = |first, later| {
        Some(Sequence { first, parries: first | later | lines.threats(node, !side).forcing })
    };
    let mut found = None;
    for cell in each(moves) {
        let threatened = node.play(cell);
        let mine = lines.threats(threatened, side);
        if several(mine.winning) {
            return starting(cell, mine.winning);
        }
        // No threat after all: the last forced reply has blocked this cell's line.
        if mine.winning == 0 {
            continue;
        }
        // A double threat at once is better than a longer win, so the loop goes on.
        if length == 1 || found.is_some() {
            continue;
        }
        let answered = threatened.play(mine.winning);
        let onward = mine.forcing & !mine.winning;
        // A threat that opens no new one is seldom worth following.
        if onward & !moves == 0 {
            continue;
        }
        let onward = match lines.threats(answered, !side).winning {
            0 => onward,
            // The forced reply threatens in its turn, so the next threat must also block it.
            counter if !several(counter) => onward & counter,
            _ => continue,
        };
        let rest = extend(lines, answered, onward, length - 1);
        found = rest.and_then(|rest| starting(cell, mine.winning | rest.parries));
    }
    found
}
