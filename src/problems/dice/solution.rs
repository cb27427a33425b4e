//! Read nets, write which of them are one die.

use std::io::{self, Write};

use crate::dice::{FaceOrder, Net, Symmetry, group};
use crate::problems::SolveError;
use crate::text::{InputError, Reader, Span, message};

/// The most nets in one input. The statement has 10.
pub const MOST_NETS: u64 = 10_000_000;

/// The judge's program.
///
/// ```
/// let mut answer = Vec::new();
/// lomber::problems::dice::solve(&mut "2  1 2 6 4 5 3  4 3 6 2 5 1".into(), &mut answer)?;
/// assert_eq!(answer, "Число различных кубиков - 1\nРазвертки кубика N 1: 1 2\n".as_bytes());
/// # Ok::<(), lomber::problems::SolveError>(())
/// ```
pub fn solve(input: &mut Reader<'_>, output: &mut dyn Write) -> Result<(), SolveError> {
    let nets = read(input, FaceOrder::default())?;
    Ok(write(output, &group(&nets, Symmetry::Rotations))?)
}

/// Reads the whole input: the number of nets, then the nets with their faces in `order`.
pub fn read(input: &mut Reader<'_>, order: FaceOrder) -> Result<Vec<Net>, InputError> {
    // Nets with no count before them always fail, but lines later and for another reason.
    let doubt = input.peek()?.and_then(net_for_count);
    read_counted(input, order).map_err(|fault| doubt.unwrap_or(fault))
}

fn read_counted(input: &mut Reader<'_>, order: FaceOrder) -> Result<Vec<Net>, InputError> {
    let count = input.number(message!("dice-count"), 0..=MOST_NETS)?;
    let mut nets = Vec::new();
    for number in 1..=count {
        if input.peek()?.is_none() {
            return Err(input.ends_before(message!("dice-net-of", number, count)));
        }
        nets.push(Net::read(input, order)?);
    }
    input.end(message!("dice-last-net", count))?;
    Ok(nets)
}

/// The fault of a first line that looks like a net, with its spaces or without them.
fn net_for_count(line: Span<'_>) -> Option<InputError> {
    if holds_whole_nets(line) {
        return Some(line.place().error("missing", message!("dice-no-count")));
    }
    let word = line.tokens().next()?;
    let is_net = word.text().len() == 6 && ('1'..='6').all(|face| word.text().contains(face));
    is_net.then(|| word.unexpected("missing", message!("dice-spaces")))
}

/// Whether the line starts with a net and has a multiple of six numbers.
fn holds_whole_nets(line: Span<'_>) -> bool {
    let first: Vec<&str> = line.tokens().take(6).map(Span::text).collect();
    first.join(" ").parse::<Net>().is_ok() && line.tokens().count() % 6 == 0
}

/// Writes the dice that [`group`] found, in the statement's words.
pub fn write(output: &mut dyn Write, dice: &[Vec<usize>]) -> io::Result<()> {
    writeln!(output, "Число различных кубиков - {}", dice.len())?;
    for (number, nets) in (1..).zip(dice) {
        write!(output, "Развертки кубика N {number}: ")?;
        write_nets(output, nets)?;
    }
    Ok(())
}

/// Writes the same as problem 1015 of the Timus Online Judge wants it: the numbers alone.
pub fn write_timus(output: &mut dyn Write, dice: &[Vec<usize>]) -> io::Result<()> {
    writeln!(output, "{}", dice.len())?;
    dice.iter().try_for_each(|nets| write_nets(output, nets))
}

fn write_nets(output: &mut dyn Write, nets: &[usize]) -> io::Result<()> {
    let mut gap = "";
    for index in nets {
        write!(output, "{gap}{}", index + 1)?;
        gap = " ";
    }
    writeln!(output)
}
