//! What a test and an answer must be.

use super::solution::read;
use crate::dice::{FaceOrder, Net, Symmetry, group};
use crate::problems::{Contestant, Fault, Strict, numbers};
use crate::text::{InputError, Reader};

/// The statement's bound on R.
pub(super) const MOST: usize = 10;

const COUNT: &str = "Число различных кубиков - ";
const DIE: &str = "Развертки кубика N ";

pub(crate) fn validate(input: &[u8]) -> Result<(), InputError> {
    let mut test = Strict::new(input)?;
    for _ in 0..test.numbers(1, "the number of nets", 1..=MOST as u64)?[0] {
        test.numbers(6, "six faces", 1..=6)?;
    }
    read(&mut Reader::utf8(input), FaceOrder::default()).map(drop)
}

/// Accepts the dice in any order, and the nets of a die in any order.
pub(crate) fn judge(input: &mut Reader<'_>, program: &mut Contestant<'_>) -> Result<(), Fault> {
    let nets = read(input, FaceOrder::default())?;
    let dice = group(&nets, Symmetry::Rotations);

    let head = program.expect("the number of dice")?;
    let count = match head.text.strip_prefix(COUNT).and_then(numbers).as_deref() {
        Some(&[count]) => count,
        _ => return Err(head.misspelt(COUNT, &format!("`{COUNT}M`"))),
    };
    let listing = judge_listing(&nets, &dice, count.min(nets.len()), program);
    if count == dice.len() {
        return listing;
    }
    // The count alone does not say which nets the program has mistaken.
    let miscount = format!("the number of different dice is {}, not {count}", dice.len());
    Err(match listing {
        Err(Fault::Wrong(why)) => head.wrong(&format!("{miscount}; {why}")),
        _ => head.wrong(&miscount),
    })
}

/// Rules on the next `count` lines, each of which must be one of the `dice`.
fn judge_listing(
    nets: &[Net],
    dice: &[Vec<usize>],
    count: usize,
    program: &mut Contestant<'_>,
) -> Result<(), Fault> {
    let (mut labels, mut listed) = (vec![false; count], vec![false; nets.len()]);
    for _ in 0..count {
        let line = program.expect(&format!("a line for each of {count} dice"))?;
        let Some((label, members)) = die_line(&line.text) else {
            return Err(line.misspelt(DIE, &format!("a line such as `{DIE}1: 2 5`")));
        };
        if !take(&mut labels, label) {
            return Err(line.wrong(&format!("the dice must be numbered 1 to {count}, once each")));
        }
        if let Some(net) = members.iter().find(|&&net| !take(&mut listed, net)) {
            let fault =
                if (1..=nets.len()).contains(net) { "is listed twice" } else { "does not exist" };
            return Err(line.wrong(&format!("net {net} {fault}")));
        }
        let first = members[0];
        let has = |die: &[usize], net: usize| die.binary_search(&(net - 1)).is_ok();
        let die = dice.iter().find(|die| has(die, first)).expect("every net is some die");
        if let Some(&other) = members.iter().find(|&&net| !has(die, net)) {
            let mirrored = nets[first - 1].opposites() == nets[other - 1].opposites();
            let kind = if mirrored { "mirror images, not one die" } else { "different dice" };
            return Err(line.wrong(&format!("nets {first} and {other} are {kind}")));
        }
        if let Some(lost) = die.iter().find(|&&index| !listed[index]) {
            return Err(line.wrong(&format!("net {} is the same die as net {first}", lost + 1)));
        }
    }
    Ok(())
}

/// The die's number and its nets, of which there is at least one.
fn die_line(text: &str) -> Option<(usize, Vec<usize>)> {
    let (label, members) = text.strip_prefix(DIE)?.split_once(": ")?;
    match numbers(label)?[..] {
        [label] => Some((label, numbers(members)?)),
        _ => None,
    }
}

/// Marks `number`, counted from 1, as used. False if it was used before or is out of range.
fn take(used: &mut [bool], number: usize) -> bool {
    used.get_mut(number.wrapping_sub(1)).is_some_and(|used| !std::mem::replace(used, true))
}
