//! Distances to the nearest exit, and shortest routes.

mod field;
mod landmarks;
mod pairs;
mod peeled;
mod tiles;

pub use field::DistanceField;

use crate::graph::Net;
use crate::{Budget, Cell, Length, Maze, Result};

impl Maze {
    /// The length of a shortest path from each of `starts` to its nearest exit; `None` where there
    /// is no path. Fails if a start is outside the grid.
    ///
    /// ```
    /// use mazeways::{Budget, Cell, Maze};
    ///
    /// let maze: Maze = "OWO\nWOO\nOOE".parse()?;
    /// let lengths = maze.distances(&[Cell::new(0, 0), Cell::new(1, 1)], &Budget::new())?;
    /// assert_eq!(lengths[0], None);
    /// assert_eq!(lengths[1].unwrap().to_string(), "3");
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn distances(&self, starts: &[Cell], budget: &Budget) -> Result<Vec<Option<Length>>> {
        self.require_inside(starts)?;
        if tiles::suit(self.grid()) {
            let lengths = tiles::lengths(self, starts, budget)?;
            let length = |cells| (cells > 0).then(|| Length::new(cells, self.unit()));
            return Ok(lengths.into_iter().map(length).collect());
        }
        let field = self.distance_field(budget)?;
        Ok(starts.iter().map(|&start| field.at(start)).collect())
    }

    /// The length of a shortest path from every cell to its nearest exit.
    pub fn distance_field(&self, budget: &Budget) -> Result<DistanceField> {
        budget.afford(self.grid().len() as u64 * DistanceField::BYTES_PER_CELL)?;
        Ok(DistanceField::new(self, &Net::new(self), budget)?)
    }

    /// The first shortest path in move order, start and exit included; `None` if there is no path.
    pub fn route(&self, budget: &Budget) -> Result<Option<Vec<Cell>>> {
        let field = self.distance_field(budget)?;
        Ok(field.at(self.start()).map(|_| field.route(self.grid(), self.start()).collect()))
    }
}
