//! `lomber mnk`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::time::Duration;

use anstyle::Style;
use anyhow::Context;
use itertools::Itertools;
use lomber::mnk::{Analysis, Board, Cell, Player, Position, Prover, Value};

use crate::json::mnk::{player_name, value_name};
use crate::terminal::style::{self, paint};
use crate::terminal::{Out, View, Views};
use crate::{json, terminal};

/// Prove who wins K in a row on a board of up to 64 cells
///
/// Prints `first`, `second` or `draw`, then a best move. X moves first. A cell is `X,Y`: the column
/// and the row, from 1 at the top left. Stopped by --time or Ctrl-C, it prints `unknown` and what
/// it has proved.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The number of columns
    width: usize,
    /// The number of rows
    height: usize,
    /// How many in a row win
    k: usize,

    /// The moves so far, as "X,Y X,Y ..."
    #[arg(long, value_name = "MOVES")]
    played: Option<String>,

    /// Prove the value of every move too, as --explain does
    #[arg(long)]
    each_move: bool,

    /// Stop after this long [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time: Option<Duration>,

    /// Keep the table of positions within this size
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_MEMORY)]
    memory: NonZeroUsize,

    #[command(flatten)]
    views: Views,
}

const DEFAULT_MEMORY: NonZeroUsize = NonZeroUsize::new(Prover::DEFAULT_MEGABYTES).unwrap();

const EXAMPLES: &str = "\
Examples:
  lomber mnk 6 5 4                               Who wins four in a row on 6 by 5?
  lomber mnk 5 5 4 --played \"3,3 2,1\" --explain  The board with each move's value
  lomber mnk 8 8 5 --time 10 --json              As much as ten seconds can prove";

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected a number of seconds, such as 10 or 0.5")
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let start = Position::new(Board::new(self.width, self.height, self.k)?);
        let position = start.play_all(self.played.as_deref().unwrap_or("")).context("--played")?;
        let view = self.views.chosen();
        let prover = Prover::new().memory(self.memory.get());
        let prover = prover.each_move(self.each_move || view == View::Explain);
        let (analysis, interrupted) = terminal::watch("Proving", |progress| {
            let timed = progress.within(self.time.unwrap_or(Duration::MAX));
            (prover.solve(position, &timed), progress.check())
        });
        terminal::print(|out| {
            Ok(match view {
                View::Answer => answer(out, &analysis),
                View::Json => json::line(out, &json::mnk::analysis(position, &analysis)),
                View::Explain => explain(out, position, &analysis),
            }?)
        })?;
        Ok(interrupted?)
    }
}

fn answer(out: &mut Out, analysis: &Analysis) -> io::Result<()> {
    writeln!(out, "{}", value_name(analysis.value))?;
    if let Some(proved) = partly_proved(analysis.value) {
        writeln!(out, "proved: {proved}")?;
    }
    if let Some(best) = analysis.best {
        let kind = if analysis.value.is_known() { "best" } else { "suggested" };
        writeln!(out, "{kind} move: {best}")?;
    }
    for &(cell, value) in &analysis.moves {
        let proved = partly_proved(value).map(|proved| format!(" ({proved})")).unwrap_or_default();
        writeln!(out, "after {cell}: {}{proved}", value_name(value))?;
    }
    Ok(())
}

fn partly_proved(value: Value) -> Option<String> {
    let Value::Unknown { cannot_win } = value else { return None };
    Some(format!("the {} player cannot force a win", player_name(cannot_win?)))
}

fn explain(out: &mut Out, position: Position, analysis: &Analysis) -> io::Result<()> {
    let (board, mover) = (position.board(), position.turn());
    let turn = if position.is_over() { "game over".into() } else { format!("{mover} to move") };
    writeln!(out, "{} in a row on {} by {}, {turn}.\n", board.k(), board.width(), board.height())?;
    draw(out, position, analysis)?;

    let signs = analysis.moves.iter().map(|&(_, value)| Sign::of(value, mover)).sorted().dedup();
    let legend = signs
        .map(Sign::look)
        .map(|(sign, style, meaning)| format!("{} {meaning}", paint(style, sign)))
        .join(", ");
    if !legend.is_empty() {
        writeln!(out, "For {mover}: {legend}.")?;
    }
    let named = |player| format!("{player}, the {} player,", player_name(player));
    let verdict = match (analysis.value, position.is_over()) {
        (Value::Win(winner), true) => format!("{} has won.", named(winner)),
        (Value::Win(winner), false) => format!("{} wins with best play.", named(winner)),
        (Value::Draw, true) => "The game is drawn.".into(),
        (Value::Draw, false) => "With best play the game is a draw.".into(),
        (Value::Unknown { cannot_win: None }, _) => "The value is unknown.".into(),
        (Value::Unknown { cannot_win: Some(player) }, _) => {
            format!("The value is unknown, but {} cannot force a win.", named(player))
        }
    };
    writeln!(out, "{}", paint(style::STRONG, verdict))?;
    if let Some(best) = analysis.best {
        let kind = if analysis.value.is_known() { "A best" } else { "The most promising" };
        let searched = style::counted(analysis.nodes, "position");
        writeln!(out, "{kind} move is {best}, shown in brackets. The search visited {searched}.")?;
    }
    Ok(())
}

/// The board with its marks, and on each free cell the value of moving there.
fn draw(out: &mut Out, position: Position, analysis: &Analysis) -> io::Result<()> {
    let board = position.board();
    let shown = |cell| {
        let value = analysis.moves.iter().find(|&&(at, _)| at == cell);
        match (position.owner(cell), value) {
            (Some(owner), _) if position.winning_cells().contains(&cell) => {
                paint(style::GOOD, owner)
            }
            (Some(owner), _) => paint(style::STRONG, owner),
            (None, Some(&(_, value))) => {
                let (sign, style, _) = Sign::of(value, position.turn()).look();
                paint(style, sign)
            }
            (None, None) => paint(style::FAINT, '.'),
        }
    };
    let columns = (1..=board.width()).map(|x| format!("{x:3}")).join("");
    writeln!(out, "   {}", paint(style::FAINT, columns))?;
    for y in 1..=board.height() {
        let cells = (1..=board.width()).map(|x| Cell { x, y }).map(|cell| {
            let (open, close) = if analysis.best == Some(cell) { ('[', ']') } else { (' ', ' ') };
            format!("{open}{}{close}", shown(cell))
        });
        let row = cells.collect::<String>();
        writeln!(out, "{} {}", paint(style::FAINT, format!("{y:3}")), row.trim_end())?;
    }
    writeln!(out)
}

/// What a move is worth to the player who makes it, in the order of the legend.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    Wins,
    Draws,
    Loses,
    CannotLose,
    CannotWin,
    Unknown,
}

impl Sign {
    fn of(value: Value, mover: Player) -> Sign {
        match value {
            Value::Win(winner) if winner == mover => Sign::Wins,
            Value::Win(_) => Sign::Loses,
            Value::Draw => Sign::Draws,
            Value::Unknown { cannot_win: Some(player) } if player == mover => Sign::CannotWin,
            Value::Unknown { cannot_win: Some(_) } => Sign::CannotLose,
            Value::Unknown { cannot_win: None } => Sign::Unknown,
        }
    }

    fn look(self) -> (char, Style, &'static str) {
        match self {
            Sign::Wins => ('+', style::GOOD, "wins"),
            Sign::Draws => ('=', style::NOTE, "draws"),
            Sign::Loses => ('-', style::BAD, "loses"),
            Sign::CannotLose => ('>', style::FAINT, "wins or draws"),
            Sign::CannotWin => ('<', style::FAINT, "draws or loses"),
            Sign::Unknown => ('?', style::FAINT, "is not proved"),
        }
    }
}
