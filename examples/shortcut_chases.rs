//! Finds a chase that defeats each shortcut of a search, and names those that it cannot defeat.
//!
//! ```sh
//! cargo run --release --example shortcut_chases > src/problems/pursuit/shortcuts.txt
//! ```
//!
//! It tries every start in the mazes of `jury gen`, with K just enough if the shortcut harms the
//! Wolf, and one short if it harms the Hare.

#[path = "../tests/jury/contestant/pursuit.rs"]
mod plain;
#[path = "../tests/jury/contestant/words.rs"]
mod words;

use std::error::Error;

use itertools::Itertools;
use lomber::pursuit::{Game, Position, Rules};
use lomber::{Progress, problems};

const MAZES: u64 = 3000;

fn main() -> Result<(), Box<dyn Error>> {
    let pursuit = problems::named("pursuit").ok_or("no such problem")?;
    let defeats = |input: &str, shortcut: &str| {
        pursuit.rule(&mut input.into(), plain::answer(input, shortcut).as_bytes()).is_err()
    };
    let mut all = plain::shortcuts();
    all.retain(|shortcut| !plain::SOUND.contains(&shortcut.as_str()));

    let (mut left, mut found) = (all.clone(), Vec::new());
    for seed in 0..MAZES {
        let maze = pursuit.generate(seed).lines().skip(3).join("\n");
        let (game, walls) = (Game::new(maze.parse()?, Rules::Statement, 1)?, words::numbers(&maze));
        let (strategy, cells) = (game.solve(&Progress::new())?, game.maze().cells().collect_vec());
        let catches = cells.iter().cartesian_product(&cells).filter_map(|(&wolf, &hare)| {
            Some((wolf, hare, strategy.moves(&Position::new([wolf], hare)).ok()?? as usize))
        });
        let catches = catches.collect_vec();
        for shortcut in left.clone() {
            let ((slip, size), is_won) = (words::sized(&shortcut), !shortcut.starts_with("hare"));
            let mut search = plain::Search::new(&walls, slip, size);
            for &(wolf, hare, moves) in &catches {
                let limit = moves - usize::from(!is_won);
                let [from, to] = [wolf, hare].map(|cell| (10 * cell.y + cell.x - 11) as usize);
                if search.first_step(from, to, limit).is_some() != is_won {
                    let input = format!("{wolf}\n{hare}\n{limit}\n{maze}\n");
                    if defeats(&input, &shortcut) {
                        left.retain(|other| *other != shortcut);
                        found.push(input);
                        break;
                    }
                }
            }
        }
    }
    // The last found are the rarest, and often make the earlier ones needless.
    for input in found.iter().rev() {
        let defeated = all.extract_if(.., |shortcut| defeats(input, shortcut)).collect_vec();
        if let Some(shortcut) = defeated.last() {
            println!("# {shortcut}\n{input}");
        }
    }
    all.iter().for_each(|shortcut| eprintln!("{shortcut}: no chase"));
    Ok(())
}
