//! The chase drawn on the maze, and the reasons in words.

use std::collections::HashMap;
use std::io::{self, Write};

use anyhow::Result;
use itertools::Itertools;
use lomber::pursuit::{Cell, Chase, Ending, Maze, Position, Rules, Safety, Start, Strategy};

use crate::terminal::Out;
use crate::terminal::style::{BAD, FAINT, GOOD, NOTE, counted, paint};

/// A wider maze is drawn with one character to a cell.
const WIDEST_RULED: u32 = 32;

/// Words that agree with the number of Wolves.
struct Pack {
    name: &'static str,
    catch: &'static str,
    need: &'static str,
    have: &'static str,
}

impl Pack {
    fn of(strategy: &Strategy) -> Pack {
        match strategy.game().wolves() {
            1 => Pack { name: "Wolf", catch: "catches", need: "needs", have: "has" },
            _ => Pack { name: "Wolves", catch: "catch", need: "need", have: "have" },
        }
    }
}

pub fn start(out: &mut Out, strategy: &Strategy, start: Option<&Start>, limit: u64) -> Result<()> {
    let (game, name) = (strategy.game(), Pack::of(strategy).name);
    let Some(start) = start else {
        let verdict = paint(GOOD, "The Hare is safe");
        writeln!(
            out,
            "{verdict}: every start of the {name} leaves it a cell where it is never caught."
        )?;
        let centre = Cell::new(game.maze().width().div_ceil(2), game.maze().height().div_ceil(2));
        let central = game
            .maze()
            .cells()
            .min_by_key(|cell| cell.x.abs_diff(centre.x) + cell.y.abs_diff(centre.y));
        let wolves: Vec<Cell> = central.into_iter().cycle().take(game.wolves()).collect();
        if let Some(example) = strategy.hardest(&wolves)? {
            writeln!(
                out,
                "Take the {name} at {} and the Hare at {}.\n",
                listed(&wolves),
                example.hare
            )?;
            position(out, strategy, &example, limit)?;
        }
        return Ok(());
    };
    let time = counted(start.moves, "move");
    writeln!(out, "The best start is {}, and the capture time is {time}.", listed(&start.wolves))?;
    match strategy.hardest(&start.wolves)? {
        Some(hardest) => {
            writeln!(out, "The Hare lasts longest from {}.\n", hardest.hare)?;
            position(out, strategy, &hardest, limit)
        }
        None => Ok(writeln!(out, "No cell is left for the Hare.")?),
    }
}

pub fn position(out: &mut Out, strategy: &Strategy, position: &Position, limit: u64) -> Result<()> {
    let (pack, chase) = (Pack::of(strategy), strategy.chase(position)?);
    let safety = strategy.safety(position, limit)?;
    match safety {
        Some(safety) => {
            writeln!(out, "{}: {}", paint(GOOD, "The Hare is safe"), reason(safety, &pack, limit))?
        }
        None => {
            let verdict = paint(BAD, format!("The {} {} the Hare", pack.name, pack.catch));
            writeln!(
                out,
                "{verdict} in {} against its longest defence.",
                counted(chase.turns.len(), "move")
            )?;
        }
    }
    // For the other reasons a chase would add nothing.
    let played = matches!(safety, None | Some(Safety::TooFewMoves(_) | Safety::Evades));
    writeln!(out)?;
    draw(out, strategy.game().maze(), position, played.then_some(&chase))?;
    if played {
        writeln!(out)?;
        turns(out, position, &chase, &pack)?;
        writeln!(out, "{}", ending(chase.ending, strategy.game().rules(), &pack))?;
    }
    Ok(())
}

fn reason(safety: Safety, Pack { name, need, have, .. }: &Pack, limit: u64) -> String {
    match safety {
        Safety::TooFewMoves(needed) => {
            format!("the {name} {need} {} and {have} {limit}.", counted(needed, "move"))
        }
        Safety::Unreachable => format!("walls part it from the {name}."),
        Safety::WolvesStuck => format!("the {name} {have} no legal move."),
        Safety::OddDistance(distance) => format!(
            "the Wolf starts an odd distance away, {}.\n\
             Both must step, so each of the Wolf's steps ends an even distance from the Hare, never beside it.",
            counted(distance, "step")
        ),
        Safety::Evades => {
            format!("it has an answer to every move of the {name}. Here is one chase.")
        }
    }
}

fn ending(ending: Ending, rules: Rules, Pack { name, have, .. }: &Pack) -> String {
    match ending {
        Ending::Caught if rules == Rules::Classic => "The last step is onto the Hare.".into(),
        Ending::Caught => "The last step ends beside the Hare.".into(),
        Ending::Touched => "The Hare has to step beside a Wolf.".into(),
        Ending::WolvesStuck => format!("The {name} {have} no legal move, so the Hare wins."),
        Ending::HareStuck => "The Hare has no legal move, so it wins.".into(),
        Ending::Repeats(0) => "All stand as at the start, and so it goes round for ever.".into(),
        Ending::Repeats(turn) => {
            format!("All stand as after move {turn}, and so it goes round for ever.")
        }
        Ending::GoesOn => "And so on for ever.".into(),
    }
}

fn turns(out: &mut Out, start: &Position, chase: &Chase, pack: &Pack) -> io::Result<()> {
    let mut rows = vec![
        ["move".to_string(), pack.name.to_string(), "Hare".to_string()],
        ["start".to_string(), listed(&start.wolves), start.hare.to_string()],
    ];
    for (number, turn) in (1..).zip(&chase.turns) {
        let hare = turn.hare.map(|hare| hare.to_string()).unwrap_or_default();
        rows.push([format!("{number}"), listed(&turn.wolves), hare]);
    }
    let width = rows.iter().map(|[_, wolves, _]| wolves.len()).max().unwrap_or(0);
    for [number, wolves, hare] in rows {
        writeln!(out, "{}", format!("{number:>5}   {wolves:width$}   {hare}").trim_end())?;
    }
    Ok(())
}

fn listed(cells: &[Cell]) -> String {
    cells.iter().join(", ")
}

fn draw(out: &mut Out, maze: &Maze, start: &Position, chase: Option<&Chase>) -> io::Result<()> {
    let marks = marks(start, chase);
    let (size, margin) =
        (if maze.width() <= WIDEST_RULED { 3 } else { 1 }, maze.height().to_string().len());
    if size > 1 {
        let ruler = (1..=maze.width()).map(|x| format!("{x:>2}")).join(" ");
        writeln!(out, "{:margin$} {}", "", paint(FAINT, ruler))?;
    }
    for y in 1..=maze.height() {
        let row = (1..=maze.width()).map(|x| Cell::new(x, y)).map(|cell| match marks.get(&cell) {
            Some(&mark) => {
                let style = if "Hh".contains(mark) {
                    GOOD
                } else if mark == 'X' {
                    NOTE
                } else {
                    BAD
                };
                format!("{0}{1}{0}", " ".repeat(size / 2), paint(style, mark))
            }
            None if maze.is_free(cell) => format!("{:^size$}", '.'),
            None => "#".repeat(size),
        });
        writeln!(
            out,
            "{} {}",
            paint(FAINT, format!("{y:>margin$}")),
            row.collect::<String>().trim_end()
        )?;
    }
    let key = [
        ('W', "Wolf"),
        ('H', "Hare"),
        ('w', "Wolf's path"),
        ('h', "Hare's path"),
        ('*', "both paths"),
        ('X', "the catch"),
    ];
    let used = key.iter().filter(|(mark, _)| marks.values().contains(mark));
    writeln!(
        out,
        "{}",
        paint(FAINT, used.map(|(mark, meaning)| format!("{mark} {meaning}")).join("   "))
    )
}

/// What stands in each cell that anyone visits.
fn marks(start: &Position, chase: Option<&Chase>) -> HashMap<Cell, char> {
    let turns = chase.map_or(&[][..], |chase| &chase.turns);
    let hares = || turns.iter().filter_map(|turn| turn.hare);
    let mut marks: HashMap<Cell, char> =
        turns.iter().flat_map(|turn| &turn.wolves).map(|&wolf| (wolf, 'w')).collect();
    for hare in hares().unique() {
        marks.entry(hare).and_modify(|mark| *mark = '*').or_insert('h');
    }
    if chase.is_some_and(|chase| matches!(chase.ending, Ending::Caught | Ending::Touched)) {
        marks.insert(hares().next_back().unwrap_or(start.hare), 'X');
    }
    marks.extend(start.wolves.iter().map(|&wolf| (wolf, 'W')));
    marks.insert(start.hare, 'H');
    marks
}
