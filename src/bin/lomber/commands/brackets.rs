//! `lomber brackets`.

use std::io::Write;

use anyhow::{Context, Result, bail};
use lomber::brackets::{BigUint, Catalogue, Completions, Flaw, Pattern};
use lomber::problems::brackets as problem;

use crate::json;
use crate::terminal::style::{BAD, FAINT, GOOD, NOTE, counted, paint};
use crate::terminal::{self, Input, Out, View, Views};

/// Fill the `?` of a pattern with brackets in every balanced way
///
/// The input is one line of `(`, `)` and `?`. Completions come one a line, `(` before `)`, and are
/// numbered from 1 in that order.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Print at most N completions [default: all; 1 with --nth; 20 with --explain]
    #[arg(long, value_name = "N", conflicts_with_all = ["count", "rank"])]
    limit: Option<u64>,

    /// Print how many completions there are
    #[arg(long, group = "question")]
    count: bool,

    /// Print completion number N, and with --limit those after it
    #[arg(long, value_name = "N", group = "question", value_parser = from_one)]
    nth: Option<BigUint>,

    /// Print the number of the completion WORD
    #[arg(long, value_name = "WORD", group = "question")]
    rank: Option<Pattern>,

    /// Print N completions drawn at random, each equally likely
    #[arg(long, value_name = "N", group = "question")]
    random: Option<u64>,

    /// Draw the same completions every time [default: a new seed]
    #[arg(long, value_name = "S", requires = "random", conflicts_with_all = ["count", "nth", "rank"])]
    seed: Option<u64>,

    #[command(flatten)]
    views: Views,
}

const EXAMPLES: &str = "\
Examples:
  echo '((??)?' | lomber brackets
  echo '?))(' | lomber brackets --explain
  lomber brackets examples/brackets.txt --count
  echo '??????????' | lomber brackets --nth 20 --limit 3
  echo '??????????' | lomber brackets --random 5 --seed 1";

/// Completions that `--explain` lists unless told otherwise.
const EXPLAINED: u64 = 20;
/// Signs shown on each side of a flaw.
const CONTEXT: usize = 40;

fn from_one(text: &str) -> Result<BigUint, &'static str> {
    let number = text.parse().ok().filter(|number| *number != BigUint::ZERO);
    number.ok_or("expected a whole number, counting from 1")
}

impl Args {
    pub fn run(self) -> Result<()> {
        let pattern = problem::read(&mut self.input.open()?)?;
        let report = Report { pattern: &pattern, view: self.views.chosen() };
        terminal::print(|out| {
            if self.count {
                report.count(out)
            } else if let Some(word) = &self.rank {
                report.rank(out, word.as_str())
            } else if let Some(draws) = self.random {
                let seed = self.seed.unwrap_or_else(super::fresh_seed);
                report.sample(out, draws.min(self.limit.unwrap_or(u64::MAX)), seed)
            } else if let Some(number) = &self.nth {
                report.list(out, number, starting_at(&pattern, number)?, self.limit.unwrap_or(1))
            } else {
                let all = if report.view == View::Explain { EXPLAINED } else { u64::MAX };
                report.list(out, &1_u8.into(), pattern.completions(), self.limit.unwrap_or(all))
            }
        })
    }
}

fn count(pattern: &Pattern) -> Result<BigUint> {
    let catalogue = Catalogue::new(pattern)?;
    Ok(terminal::watch("Counting", |progress| catalogue.count(progress))?)
}

fn starting_at(pattern: &Pattern, number: &BigUint) -> Result<Completions> {
    let catalogue = Catalogue::new(pattern)?;
    match terminal::watch("Counting", |progress| catalogue.starting_at(number, progress))? {
        Some(completions) => Ok(completions),
        None if pattern.flaw().is_some() => Ok(pattern.completions()),
        None => bail!(
            "--nth is past the end: the pattern has {}",
            counted(count(pattern)?, "completion")
        ),
    }
}

/// Answers each question about one pattern in the chosen view.
struct Report<'a> {
    pattern: &'a Pattern,
    view: View,
}

impl Report<'_> {
    fn count(&self, out: &mut Out) -> Result<()> {
        let count = count(self.pattern)?;
        match self.view {
            View::Answer => writeln!(out, "{count}")?,
            View::Json => json::line(out, &json::brackets::summary(self.pattern, Some(&count)))?,
            View::Explain => self.headline(out, Some(&count))?,
        }
        Ok(())
    }

    fn list(&self, out: &mut Out, first: &BigUint, words: Completions, limit: u64) -> Result<()> {
        let most = usize::try_from(limit).unwrap_or(usize::MAX);
        match self.view {
            View::Answer if self.pattern.flaw().is_some() => problem::write(out, self.pattern, 0)?,
            View::Answer => words.write(out, limit)?,
            View::Json => {
                json::line(out, &json::brackets::page(self.summary()?, first, words.take(most)))?;
            }
            View::Explain => {
                let count = self.total()?;
                self.headline(out, count.as_ref())?;
                let last = count.map_or(first + limit, |count| count.min(first + limit - 1_u8));
                let width = last.to_string().len();
                let mut words = words.peekable();
                for (offset, word) in words.by_ref().take(most).enumerate() {
                    let number = paint(FAINT, format!("{:>width$}", first + offset));
                    writeln!(out, "  {number}  {}", self.filled(&word))?;
                }
                if words.peek().is_some() {
                    writeln!(out, "More follow: --limit says how many to show.")?;
                }
            }
        }
        Ok(())
    }

    fn rank(&self, out: &mut Out, word: &str) -> Result<()> {
        const REFUSAL: &str = "the word after --rank does not complete the pattern";
        self.pattern.check(word).context(REFUSAL)?;
        let catalogue = Catalogue::new(self.pattern)?;
        let rank = terminal::watch("Counting", |progress| catalogue.rank(word, progress))?;
        let rank = rank.context(REFUSAL)?;
        match self.view {
            View::Answer => writeln!(out, "{rank}")?,
            View::Json => json::line(out, &json::brackets::rank(self.summary()?, word, &rank))?,
            View::Explain => {
                self.headline(out, self.total()?.as_ref())?;
                writeln!(out, "{} is number {rank}.", self.filled(word))?;
            }
        }
        Ok(())
    }

    fn sample(&self, out: &mut Out, draws: u64, seed: u64) -> Result<()> {
        let catalogue = Catalogue::new(self.pattern)?;
        let sampler = terminal::watch("Counting", |progress| catalogue.sampler(seed, progress))?;
        let Some(mut sampler) = sampler else {
            return self.list(out, &1_u8.into(), self.pattern.completions(), 0);
        };
        let (mut left, mut outcome) = (draws, Ok(()));
        let batches = std::iter::from_fn(|| {
            let draw = || terminal::watch("Drawing", |progress| sampler.draw(left, progress));
            let batch = (left > 0).then(draw)?.map_err(|stopped| outcome = Err(stopped)).ok()?;
            left -= batch.len() as u64;
            Some(batch)
        });
        let mut words = batches.flatten();
        match self.view {
            View::Answer => words.try_for_each(|word| writeln!(out, "{word}"))?,
            View::Json => json::line(out, &json::brackets::sample(self.summary()?, seed, words))?,
            View::Explain => {
                self.headline(out, self.total()?.as_ref())?;
                writeln!(out, "Drawn with --seed {seed}:")?;
                words.try_for_each(|word| writeln!(out, "  {}", self.filled(&word)))?;
            }
        }
        Ok(outcome?)
    }

    /// The count, unless the pattern is too long for that; it can still be listed.
    fn total(&self) -> Result<Option<BigUint>> {
        Catalogue::new(self.pattern).ok().map(|_| count(self.pattern)).transpose()
    }

    fn summary(&self) -> Result<json::brackets::Summary<'_>> {
        Ok(json::brackets::summary(self.pattern, self.total()?.as_ref()))
    }

    fn headline(&self, out: &mut Out, count: Option<&BigUint>) -> std::io::Result<()> {
        match (self.pattern.flaw(), count) {
            (Some(flaw), _) => self.flaw(out, flaw),
            (None, Some(count)) => writeln!(out, "{}.", paint(GOOD, counted(count, "completion"))),
            (None, None) => writeln!(out, "The pattern has completions, but is too long to count."),
        }
    }

    fn flaw(&self, out: &mut Out, flaw: Flaw) -> std::io::Result<()> {
        let verdict = paint(BAD, "No completion");
        let (at, even_if) = match flaw {
            Flaw::Unopened(position) => (position - 1, "every `?` before it opens"),
            Flaw::Unclosed(position) => (position - 1, "every `?` after it closes"),
            Flaw::OddLength => return writeln!(out, "{verdict}: {flaw}."),
        };
        let signs = self.pattern.as_str();
        let (start, end) = (at.saturating_sub(CONTEXT), signs.len().min(at + 1 + CONTEXT));
        let dots = |cut| if cut { "…" } else { "" };
        let before = format!("{}{}", dots(start > 0), &signs[start..at]);
        let after = format!("{}{}", &signs[at + 1..end], dots(end < signs.len()));
        writeln!(out, "{verdict}: {flaw}, even if {even_if}.")?;
        writeln!(out, "  {before}{}{after}", paint(BAD, &signs[at..=at]))?;
        writeln!(out, "  {}^", " ".repeat(before.chars().count()))
    }

    /// The word, with the brackets that fill holes in colour.
    fn filled(&self, word: &str) -> String {
        let mut rest = word;
        let runs = self.pattern.as_str().as_bytes().chunk_by(|a, b| (*a == b'?') == (*b == b'?'));
        runs.map(|run| {
            let (part, tail) = rest.split_at(run.len());
            rest = tail;
            if run[0] == b'?' { paint(NOTE, part) } else { part.to_string() }
        })
        .collect()
    }
}
