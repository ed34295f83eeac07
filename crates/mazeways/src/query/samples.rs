//! Paths drawn at random: a uniform rank, and the path that has it.

use std::borrow::BorrowMut;

use num_bigint::BigUint;

use super::index::Index;
use super::paths::Paths;
use crate::engine::tables::{Keep, Measure, Planner};
use crate::rng::StableRng;
use crate::{Cell, Result};

/// Samples are drawn together until they have about this many cells.
const CELLS_PER_BATCH: usize = 1 << 21;
const MOST_PER_BATCH: usize = 1 << 12;

impl<'a> Paths<'a> {
    /// Draws `count` paths, each uniformly from all; none if there is no path. A seed gives the
    /// same paths on every platform and any number of threads, and a larger count only adds more.
    /// Nothing follows an error.
    ///
    /// ```
    /// let maze: mazeways::Maze = "s..\n...\n..e".parse()?;
    /// for path in maze.paths().sample(7, 3)? {
    ///     assert_eq!(path?.first(), Some(&maze.start()));
    /// }
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn sample(
        &self,
        seed: u64,
        count: u64,
    ) -> Result<impl Iterator<Item = Result<Vec<Cell>>> + use<'a>> {
        let index = Index::new(self, self.select()?, Planner::Frozen, Measure::Count, Keep::All)?;
        Ok(draw(self.clone(), index, seed, count))
    }
}

/// The samples of `seed`. The `index` must be of `paths`, and have a frozen plan.
pub(super) fn draw(
    paths: Paths,
    mut index: impl BorrowMut<Index>,
    seed: u64,
    count: u64,
) -> impl Iterator<Item = Result<Vec<Cell>>> {
    let total = index.borrow().count();
    let mut rng = StableRng::new(seed);
    let mut left = if total == BigUint::ZERO { 0 } else { count };
    let affordable = (paths.budget.memory_limit() / 256).try_into().unwrap_or(usize::MAX);
    let batch_len_for = move |cells: usize| {
        (CELLS_PER_BATCH.min(affordable) / cells).clamp(1, MOST_PER_BATCH) as u64
    };
    let mut batch_len = batch_len_for(paths.maze.grid().len());
    let mut batch = Vec::new().into_iter();
    std::iter::from_fn(move || {
        if batch.len() == 0 && left > 0 {
            let ranks = (0..left.min(batch_len)).map(|_| rng.below_big(&total)).collect();
            match index.borrow_mut().paths(ranks) {
                Ok(drawn) => batch = drawn.into_iter(),
                Err(why) => {
                    left = 0;
                    return Some(Err(why.into()));
                }
            }
            left -= batch.len() as u64;
            batch_len = batch_len_for(batch.as_slice()[0].len());
        }
        batch.next().map(|path| Ok(paths.maze.grid().cells_at(&path)))
    })
}
