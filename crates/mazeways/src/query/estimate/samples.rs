//! Paths drawn at random, past exact reach.

use std::fmt;

use super::blocks::{Answer, Block, Blocks, Need};
use super::settings::Estimator;
use crate::message::solving;
use crate::query::question::Paths;
use crate::query::sample::in_batches;
use crate::rng::StableRng;
use crate::{Budget, Cell, GaveUp, Message, Result, parallel};

/// Paths are drawn in batches, which begin small so that the first comes soon.
const LARGEST_BATCH: u64 = 64;

/// Paths that are drawn independently, and uniformly or nearly so. Nothing follows an error.
pub struct Samples<'a> {
    paths: Box<dyn Iterator<Item = Result<Vec<Cell>>> + Send + Sync + 'a>,
    /// The distance from uniform; `None` if they are exact.
    error: Option<f64>,
}

impl<'a> Estimator<'a> {
    /// Draws `count` paths; none if there is no path. Where that is cheap, they are those of
    /// [`Paths::sample`].
    pub fn sample(&self, count: u64) -> Result<Samples<'a>> {
        let exact = |paths: &Paths<'a>| paths.sample(self.seed, count);
        let found = match self.answer(Need::Samples, exact)? {
            Answer::Exact(paths) => return Ok(Samples { paths: Box::new(paths), error: None }),
            Answer::Near(found) => found,
        };
        let error =
            found.blocks.iter().map(|block| block.ladder.sample_error()).reduce(|a, b| a + b);
        // Not the stream that the sweeps took their seeds from.
        let (budget, mut rng) = (self.paths.budget.clone(), StableRng::new(!self.seed));
        let paths = in_batches(self.paths.clone(), count, move |left| {
            let size = (count - left).min(LARGEST_BATCH).max(parallel::threads() as u64);
            draw(&found, (0..left.min(size)).map(|_| StableRng::new(rng.word())).collect(), &budget)
        });
        Ok(Samples { paths: Box::new(paths), error })
    }
}

/// A path for each of the `rngs`.
fn draw(
    found: &Blocks,
    mut rngs: Vec<StableRng>,
    budget: &Budget,
) -> Result<Vec<Vec<u32>>, GaveUp> {
    let through = |block: &Block| block.ladder.samples(&mut rngs, budget);
    let ways = found.blocks.iter().map(through).collect::<Result<Vec<_>, GaveUp>>()?;
    Ok((0..rngs.len()).map(|path| found.path(ways.iter().map(|ways| &ways[path][..]))).collect())
}

impl Samples<'_> {
    /// Says how near to uniform the paths are, unless they are exactly so.
    pub fn note(&self) -> Option<Message> {
        Some(solving::samples_are_near((100.0 * self.error?).ceil().min(100.0)))
    }
}

impl Iterator for Samples<'_> {
    type Item = Result<Vec<Cell>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.paths.next()
    }
}

impl fmt::Debug for Samples<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Samples").field("error", &self.error).finish_non_exhaustive()
    }
}
