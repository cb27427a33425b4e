//! `lomber dice`.

use std::io::{self, Write};

use itertools::Itertools;
use lomber::dice::{Comparison, Face, FaceOrder, Net, Symmetry, group};
use lomber::problems::dice as problem;

use crate::json;
use crate::terminal::style::{STRONG, counted, paint};
use crate::terminal::{self, Input, Out, View, Views};

/// Find which nets fold into the same die
///
/// The input is the number of nets, then each net as the numbers 1 to 6 on its left, right, top,
/// front, bottom and back faces. Two nets are one die when a rotation takes one to the other.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// The order in which a net lists its faces
    #[arg(long, value_name = "LIST", default_value_t)]
    faces: FaceOrder,

    /// Count a die and its mirror image as one
    #[arg(long)]
    mirror: bool,

    /// Whose judge the answer is for
    #[arg(long, value_enum, default_value_t = Format::Statement)]
    format: Format,

    #[command(flatten)]
    views: Views,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The statement's Russian sentences
    Statement,
    /// The numbers alone, as in Timus 1015
    Timus,
}

const EXAMPLES: &str = "\
Examples:
  lomber dice examples/dice.txt
  lomber dice examples/dice.txt --explain
  lomber dice examples/dice.txt --format timus
  lomber dice examples/dice.txt --mirror --faces left,front,top,back,bottom,right

The example printed in the 1994 statement contradicts its own rule: its nets are three dice, not
two. --explain shows why.";

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let nets = problem::read(&mut self.input.open()?, self.faces)?;
        let symmetry = if self.mirror { Symmetry::Mirrors } else { Symmetry::Rotations };
        let dice = group(&nets, symmetry);
        terminal::print(|out| {
            Ok(match (self.views.chosen(), self.format) {
                (View::Answer, Format::Statement) => problem::write(out, &dice),
                (View::Answer, Format::Timus) => problem::write_timus(out, &dice),
                (View::Json, _) => json::line(out, &json::dice::dice(&nets, &dice, symmetry)),
                (View::Explain, _) => explain(out, &nets, &dice, symmetry),
            }?)
        })
    }
}

fn explain(out: &mut Out, nets: &[Net], dice: &[Vec<usize>], symmetry: Symmetry) -> io::Result<()> {
    let kinds = if dice.len() == 1 { "die" } else { "different dice" };
    writeln!(out, "{}, {} {kinds}.", counted(nets.len(), "net"), dice.len())?;
    for (index, die) in dice.iter().enumerate() {
        let (first, net) = (die[0] + 1, nets[die[0]]);
        let pairs = net.opposites().map(|[near, far]| format!("{near} opposite {far}"));
        let title = paint(STRONG, format!("Die {}", index + 1));
        writeln!(out, "\n{title} is net {first}: {}.", pairs.iter().format(", "))?;
        draw(out, net)?;
        for &other in &die[1..] {
            let reason = reason(net.compare(nets[other], symmetry));
            writeln!(out, "  To get net {}, {reason}.", other + 1)?;
        }
        for (number, earlier) in (1..).zip(&dice[..index]) {
            let reason = reason(nets[earlier[0]].compare(net, symmetry));
            writeln!(out, "  It is not die {number}: {reason}.")?;
        }
    }
    Ok(())
}

/// The net unfolded around its front face, beside a key.
fn draw(out: &mut Out, net: Net) -> io::Result<()> {
    let [left, right, top, front, bottom, back] = Face::ALL.map(|face| net.on(face));
    writeln!(out, "       [{top}]               top")?;
    writeln!(out, "    [{left}][{front}][{right}][{back}]   left front right back")?;
    writeln!(out, "       [{bottom}]              bottom")
}

fn reason(comparison: Comparison) -> String {
    match comparison {
        Comparison::Same(turn) => turn.to_string(),
        Comparison::Opposites { number, first, second } => {
            format!("{number} is opposite {second} here and {first} there")
        }
        Comparison::MirrorImage => "it is its mirror image".to_string(),
    }
}
