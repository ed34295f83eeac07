//! All paths without listing them: counts, samples, ranks and the longest.

mod blocks;
mod corridors;
mod layers;
mod sweep;
mod tours;
mod tree;

use std::num::NonZeroU64;

use corridors::Corridors;
use layers::Layers;
use num_bigint::BigUint;
use tree::{Keep, Measure, sum};

use crate::dice::Dice;
use crate::paths::Selection;
use crate::{Budget, Cell, Length, Maze, Paths, Result};

/// Samples are drawn together until they have about this many cells.
const CELLS_PER_BATCH: usize = 1 << 21;

/// The paths, prepared for access to any one.
enum Index {
    Empty,
    Shortest(Layers),
    General(Box<Corridors>),
}

impl Index {
    fn count(&self) -> BigUint {
        match self {
            Self::Empty => BigUint::ZERO,
            Self::Shortest(layers) => layers.count().clone(),
            Self::General(corridors) => sum(corridors.totals()),
        }
    }

    /// Each rank gives another path.
    fn paths(&self, maze: &Maze, ranks: Vec<BigUint>) -> Result<Vec<Vec<Cell>>> {
        let paths = match self {
            Self::Empty => Vec::new(),
            Self::Shortest(layers) => layers.paths(ranks)?,
            Self::General(corridors) => corridors.paths(ranks)?,
        };
        Ok(paths.iter().map(|path| maze.grid().cells_at(path)).collect())
    }
}

impl<'a> Paths<'a> {
    /// How many paths there are, exactly. Work that would not fit the budget's memory is refused.
    ///
    /// ```
    /// use mazeways::{Grid, Maze};
    ///
    /// let room = Maze::corner_to_corner(Grid::open(9, 9)?);
    /// assert_eq!(room.paths().count()?.to_string(), "3266598486981642");
    /// assert_eq!(room.paths().shortest().count()?.to_string(), "12870");
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn count(&self) -> Result<BigUint> {
        self.count_selection(self.select()?, None)
    }

    /// The count modulo `modulus`, which takes less time and memory than all its digits.
    pub fn count_modulo(&self, modulus: NonZeroU64) -> Result<u64> {
        let remainder = self.count_selection(self.select()?, Some(modulus.get()))? % modulus.get();
        Ok(remainder.iter_u64_digits().next().unwrap_or(0))
    }

    /// The count or, with a `modulus`, a number that is congruent to it.
    pub(crate) fn count_selection(
        &self,
        selection: Selection,
        modulus: Option<u64>,
    ) -> Result<BigUint> {
        match selection {
            Selection::General(region, route) if region.moves.is_none() && !region.visit_all => {
                Ok(blocks::count(
                    self.maze.grid(),
                    (region.net, region.live),
                    &route,
                    modulus,
                    &self.budget,
                )?)
            }
            other => Ok(self
                .index(other, modulus.map_or(Measure::Count, Measure::Modulo), Keep::Root)?
                .count()),
        }
    }

    /// Each length that a path has, ascending, with how many have it.
    pub fn count_by_length(&self) -> Result<Vec<(Length, BigUint)>> {
        if !self.keeps_only_shortest() {
            self.maze.require_whole_lengths("counting by length")?;
        }
        let selection = self.select()?;
        let length = |moves: u32| Length::new(moves + 1, self.maze.unit());
        let only_length = match &selection {
            Selection::Shortest(_, length) => Some(*length),
            Selection::General(region, _) if region.visit_all => {
                Some(length(region.live.cells().len() as u32))
            }
            _ => None,
        };
        let measure = if only_length.is_some() {
            Measure::Count
        } else {
            Measure::Lengths { most: u32::MAX }
        };
        let mut counts: Vec<_> = match (self.index(selection, measure, Keep::Root)?, only_length) {
            (Index::General(corridors), None) => {
                corridors.totals().into_iter().map(|(moves, ways)| (length(moves), ways)).collect()
            }
            (index, only_length) => {
                only_length.map(|length| (length, index.count())).into_iter().collect()
            }
        };
        counts.retain(|(_, ways)| *ways != BigUint::ZERO);
        Ok(counts)
    }

    /// For each row of the grid, how many paths use each of its cells.
    pub fn count_by_cell(&self) -> Result<Vec<Vec<BigUint>>> {
        let grid = self.maze.grid();
        self.budget.afford(48 * grid.len() as u64)?;
        let mut counts = match self.index(self.select()?, Measure::Count, Keep::All)? {
            Index::Empty => vec![BigUint::ZERO; grid.len()],
            Index::Shortest(layers) => layers.by_cell()?,
            Index::General(corridors) => corridors.by_cell()?,
        }
        .into_iter();
        Ok((0..grid.rows()).map(|_| counts.by_ref().take(grid.cols()).collect()).collect())
    }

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
        let (maze, index) = (self.maze, self.index(self.select()?, Measure::Count, Keep::All)?);
        let (total, mut dice) = (index.count(), Dice::new(seed));
        let mut left = if total == BigUint::ZERO { 0 } else { count };
        let cells = CELLS_PER_BATCH
            .min((self.budget.memory_limit() / 256).try_into().unwrap_or(usize::MAX));
        let (mut batch_len, mut batch) =
            ((cells / maze.grid().len()).clamp(1, 1 << 12), Vec::new().into_iter());
        Ok(std::iter::from_fn(move || {
            if batch.len() == 0 && left > 0 {
                let ranks: Vec<BigUint> =
                    (0..left.min(batch_len as u64)).map(|_| dice.below_big(&total)).collect();
                left -= ranks.len() as u64;
                match index.paths(maze, ranks) {
                    Ok(paths) => batch = paths.into_iter(),
                    Err(why) => {
                        left = 0;
                        return Some(Err(why));
                    }
                }
                batch_len = (cells / batch.as_slice()[0].len()).clamp(1, 1 << 12);
            }
            batch.next().map(Ok)
        }))
    }

    /// The path that has `rank` others before it in move order.
    pub(crate) fn nth(&self, rank: &BigUint) -> Result<Option<Vec<Cell>>> {
        Ok(match self.index(self.select()?, Measure::Count, Keep::All)? {
            Index::General(corridors) => {
                corridors.nth(rank.clone())?.map(|path| self.maze.grid().cells_at(&path))
            }
            index if *rank < index.count() => index.paths(self.maze, vec![rank.clone()])?.pop(),
            _ => None,
        })
    }

    fn index(&self, selection: Selection, measure: Measure, keep: Keep) -> Result<Index> {
        let start = self.maze.grid().index(self.maze.start()) as u32;
        Ok(match selection {
            Selection::Nothing => Index::Empty,
            Selection::Shortest(net, _) => {
                Index::Shortest(Layers::new(net, start, keep == Keep::Root, &self.budget)?)
            }
            Selection::General(region, _) => {
                Index::General(Corridors::new(*region, measure, keep, &self.budget)?.into())
            }
        })
    }
}

impl Maze {
    /// A path with the most cells, proved so by the tables that count; `None` if there is no path.
    pub fn longest_route(&self, budget: &Budget) -> Result<Option<Vec<Cell>>> {
        self.require_whole_lengths("the longest path")?;
        let paths = self.paths().budget(budget);
        let index = paths.index(paths.select()?, Measure::Longest, Keep::All)?;
        Ok(index.paths(self, vec![BigUint::ZERO])?.pop())
    }
}
