//! Many deals in one input: answered in order, on all cores, in bounded memory.

use std::io::{self, IsTerminal, Write};
use std::iter;

use lomber::Progress;
use lomber::text::{InputError, Reader};
use rayon::prelude::*;

use crate::terminal::{self, Out};

/// Fewer deals than this at a time are not worth starting threads for.
const CROWD: usize = 16;

/// Writes `answer` for `first` and for each deal that `next` reads after it.
///
/// A thread keeps its solver from deal to deal, and takes at most `share` deals between two writes.
pub fn answer_all<Deal: Sync, Solver: Default + Send>(
    input: &mut Reader<'_>,
    first: Deal,
    next: impl FnMut(&mut Reader<'_>) -> Result<Option<Deal>, InputError>,
    share: usize,
    answer: impl Fn(&mut Solver, &Deal, &mut Vec<u8>) -> anyhow::Result<()> + Sync,
) -> anyhow::Result<()> {
    let mut batch = Batch {
        input,
        next,
        deals: vec![first],
        end: None,
        workers: vec![Default::default()],
        share,
    };
    terminal::print(|out| {
        loop {
            batch.read();
            if batch.deals.len() >= CROWD {
                break;
            }
            if batch.write(&answer, out)? {
                return Ok(());
            }
        }
        terminal::start_threads();
        batch.workers.resize_with(rayon::current_num_threads(), Default::default);
        let mut rest = |progress: &Progress| {
            // Answers that scroll by are progress enough, and a bar would garble them.
            while !batch.write(&answer, out)? {
                progress.check()?;
                batch.read();
            }
            // Ctrl-C also ends whatever feeds a pipe, and that is not the end of the batch.
            Ok(progress.check()?)
        };
        if io::stdout().is_terminal() || !io::stderr().is_terminal() {
            rest(&Progress::new())
        } else {
            terminal::watch("Solving", rest)
        }
    })
}

struct Batch<'a, 'r, Deal, Solver, Next> {
    input: &'a mut Reader<'r>,
    next: Next,
    deals: Vec<Deal>,
    /// How the input ended, once it has.
    end: Option<Result<(), InputError>>,
    workers: Vec<(Solver, Vec<u8>)>,
    share: usize,
}

impl<Deal: Sync, Solver: Send, Next> Batch<'_, '_, Deal, Solver, Next>
where
    Next: FnMut(&mut Reader<'_>) -> Result<Option<Deal>, InputError>,
{
    /// Reads a round of deals, but waits for input only when it has none to answer.
    fn read(&mut self) {
        while self.end.is_none() && self.deals.len() < self.share * self.workers.len() {
            if !self.deals.is_empty() && self.input.is_drained() {
                self.end = self.input.is_typed().then_some(Ok(()));
                return;
            }
            match (self.next)(self.input) {
                Ok(Some(deal)) => self.deals.push(deal),
                ended => self.end = Some(ended.map(drop)),
            }
        }
    }

    /// Answers the round, and says whether it was the last.
    fn write(
        &mut self,
        answer: &(impl Fn(&mut Solver, &Deal, &mut Vec<u8>) -> anyhow::Result<()> + Sync),
        out: &mut Out,
    ) -> anyhow::Result<bool> {
        let share = self.deals.len().div_ceil(self.workers.len()).max(1);
        let work = |((solver, text), deals): (&mut (Solver, Vec<u8>), &[Deal])| {
            deals.iter().try_for_each(|deal| answer(solver, deal, text))
        };
        let results: Vec<_> = match &mut self.workers[..] {
            [only] => iter::once((only, &self.deals[..])).map(work).collect(),
            all => all.par_iter_mut().zip(self.deals.par_chunks(share)).map(work).collect(),
        };
        for ((_, text), result) in self.workers.iter_mut().zip(results) {
            out.write_all(text)?;
            text.clear();
            result?;
        }
        out.flush()?;
        self.deals.clear();
        Ok(self.end.take().transpose()?.is_some())
    }
}
