//! How many paths there are, and the longest.

use std::num::NonZeroU64;

use num_bigint::BigUint;

use super::blocks;
use super::choice::Engine;
use super::index::Index;
use super::paths::Paths;
use super::selection::Selection;
use crate::engine::tables::{Keep, Measure, Planner};
use crate::{Budget, Cell, Length, Maze, Result};

impl Paths<'_> {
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
        let rules = selection.narrow(self.rules());
        let engine = self.choice.first(&[Engine::Blocks, Engine::Layers, Engine::Tables], rules)?;
        match selection {
            Selection::General(region, route) if engine == Engine::Blocks => {
                Ok(blocks::count(self, rules, *region, &route, modulus)?)
            }
            other => Ok(self.totals(other, Measure::of_count(modulus))?.count()),
        }
    }

    /// An index that can count and do no more.
    fn totals(&self, selection: Selection, measure: Measure) -> Result<Index> {
        Index::new(self, selection, Planner::FREE, measure, Keep::Root)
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
        let mut counts: Vec<_> = match (self.totals(selection, measure)?, only_length) {
            (Index::Tables(tables), None) => {
                tables.totals().into_iter().map(|(moves, ways)| (length(moves), ways)).collect()
            }
            (index, only_length) => {
                only_length.map(|length| (length, index.count())).into_iter().collect()
            }
        };
        counts.retain(|(_, ways)| *ways != BigUint::ZERO);
        Ok(counts)
    }
}

impl Maze {
    /// A path with the most cells, proved so by the tables that count; `None` if there is no path.
    pub fn longest_route(&self, budget: &Budget) -> Result<Option<Vec<Cell>>> {
        self.require_whole_lengths("the longest path")?;
        let paths = self.paths().budget(budget);
        let mut index =
            Index::new(&paths, paths.select()?, Planner::Frozen, Measure::Longest, Keep::All)?;
        Ok(index.paths(vec![BigUint::ZERO])?.pop().map(|path| self.grid().cells_at(&path)))
    }
}
