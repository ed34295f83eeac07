//! As near to an exit as a route can get.

use crate::message::{stages, tasks};
use crate::query::distance::DistanceField;
use crate::query::strategy::Engine;
use crate::{Budget, Cell, GaveUp, Maze, Result};

impl Maze {
    /// The [route](Self::route) or, if there is no path, the one to the reachable cell that is
    /// nearest to an exit in a straight line; of several, the first in reading order. An exit on a
    /// wall counts. `None` if the start is on a wall, or there is no exit.
    ///
    /// Fails under checkpoints, cycles or free ends.
    ///
    /// ```
    /// use mazeways::{Budget, Cell, Maze};
    ///
    /// let maze: Maze = "s.*e".parse()?;
    /// let route = maze.nearest_route(&Budget::new())?;
    /// assert_eq!(route, Some(vec![Cell::new(0, 0), Cell::new(0, 1)]));
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn nearest_route(&self, budget: &Budget) -> Result<Option<Vec<Cell>>> {
        // In the end it is a route between a pair of cells.
        let paths = self.paths();
        paths.require(&tasks::NEAREST, Engine::Router, paths.rules())?;
        if let Some(route) = self.route(budget)? {
            return Ok(Some(route));
        }
        let reach = self.distance_field_from_start(budget)?;
        let Some(nearest) = self.nearest_cell(&reach, budget)? else { return Ok(None) };
        let mut maze = self.clone();
        maze.course.exits = vec![nearest];
        maze.route(budget)
    }

    fn nearest_cell(&self, reach: &DistanceField, budget: &Budget) -> Result<Option<Cell>, GaveUp> {
        let square = |a: usize, b: usize| (a.abs_diff(b) as u64).pow(2);
        let mut pacer = budget.pacer(&stages::CELLS_SEARCHED);
        let mut best: Option<(u64, Cell)> = None;
        for row in 0..self.grid.rows() {
            let mut col = 0;
            while col < self.grid.cols() {
                let cell = Cell::new(row, col);
                col += 1;
                pacer.advance(1)?;
                if reach.at(cell).is_none() {
                    continue;
                }
                pacer.advance(self.course.exits.len())?;
                let to_exit = |exit: &Cell| square(exit.row, row) + square(exit.col, cell.col);
                let Some(squared) = self.course.exits.iter().map(to_exit).min() else {
                    return Ok(None);
                };
                match best {
                    // Each step along the row comes at most one nearer.
                    Some((least, _)) if least <= squared => {
                        col += (squared.isqrt() - least.isqrt()).saturating_sub(1) as usize
                    }
                    _ => best = Some((squared, cell)),
                }
            }
        }
        Ok(best.map(|(_, cell)| cell))
    }
}
