//! A match between two levels of the engine, or two builds of it.
//!
//!     cargo run --release --example duel 1000 master club
//!     cargo run --release --example duel 1000 master path/to/old/lomber
//!
//! Each deal is played three times, with the first player in each seat and the second in the other
//! two, so the luck of the cards cancels. A number after the players is the first deal's seed.

use std::collections::BTreeMap;
use std::env;
use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

use lomber::Progress;
use lomber::api::pref::game::NextMove;
use lomber::preferans::engine::Engine;
use lomber::preferans::game::{Game, Hand, Move, Rules, View};
use rayon::prelude::*;

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

enum Player {
    Level(Engine),
    Build(ChildStdin, BufReader<ChildStdout>),
}

impl Player {
    fn new(name: &str) -> Fallible<Player> {
        if let Ok(level) = name.parse() {
            let mut engine = Engine::default();
            engine.level = level;
            return Ok(Player::Level(engine));
        }
        let mut command = Command::new(name);
        command.args(["pref", "move", "--json", "--threads", "1"]);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.zip(child.stdout).ok_or("no pipes")?;
        Ok(Player::Build(input, BufReader::new(output)))
    }

    fn choose(&mut self, view: &View) -> Fallible<Move> {
        match (self, &view.legal()[..]) {
            (_, &[forced]) => Ok(forced),
            (Player::Level(engine), _) => Ok(engine.choose(view, &Progress::new())?.best),
            (Player::Build(input, output), legal) => {
                writeln!(input, "{}", serde_json::json!(NextMove::from(view)))?;
                let line = output.lines().next().ok_or("no answer")??;
                let answer: serde_json::Value = line.parse()?;
                Ok(*legal.iter().find(|made| answer["move"] == made.to_string()).ok_or(line)?)
            }
        }
    }
}

/// The first player's role and result in each seat.
fn play(names: [&str; 2], seed: u64) -> Fallible<Vec<(&'static str, f64)>> {
    let mut players = [Player::new(names[0])?, Player::new(names[1])?];
    let in_seat = |seat: Hand| {
        let mut game = Game::dealt(Rules::default(), seed);
        while game.results().is_none() {
            let chooser = game.table().chooser();
            game.play(players[usize::from(chooser != seat)].choose(&game.view(chooser))?)?;
        }
        let role = match game.table().declarer() {
            None => "all-pass",
            Some(declarer) if declarer == seat => "declaring",
            Some(_) => "defending",
        };
        Ok((role, game.results().ok_or("not over")?[seat as usize]))
    };
    Hand::ALL.into_iter().map(in_seat).collect()
}

fn main() -> Fallible<()> {
    let args = Vec::from_iter(env::args().skip(1));
    let [deals, player, rival, rest @ ..] = &args[..] else {
        return Err("usage: duel DEALS PLAYER RIVAL [SEED]".into());
    };
    let (deals, first): (u64, u64) = (deals.parse()?, rest.first().map_or(Ok(0), |it| it.parse())?);
    let seeds = (first..first + deals).into_par_iter();
    let played: Vec<_> = seeds.map(|seed| play([player, rival], seed)).collect::<Fallible<_>>()?;

    let mut by_role = BTreeMap::<_, Vec<f64>>::new();
    played
        .iter()
        .flatten()
        .for_each(|&(role, result)| by_role.entry(role).or_default().push(result));
    for (role, results) in by_role {
        let share = 100.0 * results.len() as f64 / (3 * deals) as f64;
        println!("{role}: {:+.1} in {share:.0}%", mean(results.into_iter()));
    }
    let results = played.iter().map(|deal| mean(deal.iter().map(|seat| seat.1)));
    let whists = mean(results.clone());
    let margin = 1.96 * (mean(results.map(|it| (it - whists).powi(2))) / deals as f64).sqrt();
    println!(
        "{player} against {rival}: {whists:+.2} ± {margin:.2} whists a deal over {deals} deals"
    );
    Ok(())
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}
