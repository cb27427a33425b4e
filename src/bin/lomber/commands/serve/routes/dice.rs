//! Nets, grouped into dice.

use lomber::Progress;
use lomber::dice::{FaceOrder, Net, Symmetry, group};
use lomber::problems::dice as problem;
use serde::Deserialize;
use serde_json::json;

use crate::commands::serve::jobs::{Outcome, Question};
use crate::commands::serve::refusal::{Blame, Refusal};
use crate::json;

const MOST_NETS: usize = 1_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    nets: String,
    faces: Option<String>,
    #[serde(default)]
    mirror: bool,
}

impl Question for Group {
    fn answer(self, _: &Progress) -> Outcome {
        let order = self.faces.as_deref().map(str::parse).transpose().blame("faces")?;
        let nets = read(&self.nets, order.unwrap_or_default())?;
        if nets.len() > MOST_NETS {
            let cause = format!("the page takes {MOST_NETS} nets; `lomber dice` takes more");
            return Err(Refusal::of("nets", "too-large", cause));
        }
        let symmetry = if self.mirror { Symmetry::Mirrors } else { Symmetry::Rotations };
        let mut answer = json!(json::dice::dice(&nets, &group(&nets, symmetry), symmetry));
        answer["nets"] = nets.into_iter().map(json::dice::faces).collect();
        Ok(answer)
    }
}

/// The problem's input, or one net a line with no count before them.
fn read(text: &str, order: FaceOrder) -> Result<Vec<Net>, Refusal> {
    let read = |text: &str| problem::read(&mut text.into(), order).blame("nets");
    let lengths: Vec<usize> = text.lines().map(numbers).filter(|&length| length > 0).collect();
    if lengths.first().is_some_and(|length| length % 6 == 1) {
        return read(text);
    }
    let count = lengths.iter().sum::<usize>().div_ceil(6);
    read(&format!("{count}\n{text}")).map_err(Refusal::one_line_up)
}

/// How many tokens a line has before its comment.
fn numbers(line: &str) -> usize {
    let line = line.split_once('#').map_or(line, |(line, _)| line);
    line.split(|sign: char| !sign.is_alphanumeric()).filter(|token| !token.is_empty()).count()
}
