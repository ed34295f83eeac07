//! Distances to the nearest exit, and shortest routes.

use super::choice::{Choice, Engine};
use super::field::DistanceField;
use super::rules::Rules;
use crate::engine::shortest::{Field, cells_by_tiles, costs_between};
use crate::graph::{CellGraph, Weights};
use crate::grid::{DIAGONAL, STRAIGHT, Step};
use crate::{Budget, Cell, Length, Maze, Result, Unit};

/// A thinner grid would be mostly the border of its tiles.
const NARROWEST_TILED: usize = 16;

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
        self.distances_by(Choice::USUAL, starts, budget)
    }

    pub(super) fn distances_by(
        &self,
        choice: Choice,
        starts: &[Cell],
        budget: &Budget,
    ) -> Result<Vec<Option<Length>>> {
        self.require_inside(starts)?;
        if !self.has_field() {
            let length = |&start: &Cell| {
                let maze = Self { start, any_start: false, ..self.clone() };
                Ok(maze.route(budget)?.map(|route| maze.length_of(&route)))
            };
            return starts.iter().map(length).collect();
        }
        let engines = match self.grid().rows().min(self.grid().cols()) {
            NARROWEST_TILED.. => [Engine::Tiles, Engine::Field],
            _ => [Engine::Field, Engine::Tiles],
        };
        if choice.first(&engines, Rules::of_distances(self))? == Engine::Tiles {
            Engine::Tiles.note_use();
            let lengths = cells_by_tiles(self.grid(), starts, self.exits(), budget)?;
            let length = |cells| (cells > 0).then(|| Length::new(cells, self.unit()));
            return Ok(lengths.into_iter().map(length).collect());
        }
        let field = self.distance_field(budget)?;
        Ok(starts.iter().map(|&start| field.at(start)).collect())
    }

    /// The length of a shortest path from every cell to its nearest exit.
    pub fn distance_field(&self, budget: &Budget) -> Result<DistanceField> {
        Choice::USUAL.first(&[Engine::Field], Rules::of_distances(self))?.note_use();
        budget.afford(self.grid().len() as u64 * Field::BYTES_PER_CELL)?;
        Ok(DistanceField::new(self, &CellGraph::new(self, budget)?, Weights::of(self), budget)?)
    }

    /// The length of a shortest path between the two cells of each pair; `None` where there is no
    /// path. The maze's own start and exits play no part. Fails if a cell is outside the grid.
    ///
    /// ```
    /// use mazeways::{Budget, Cell, Grid, Maze, Moves, Unit};
    ///
    /// let room = Maze::corner_to_corner(Grid::open(9, 9)?.with_moves(Moves::EIGHT));
    /// let pairs = [(Cell::new(0, 0), Cell::new(1, 3))];
    /// let lengths = room.with_unit(Unit::Octile).distances_between(&pairs, &Budget::new())?;
    /// assert_eq!(lengths[0].unwrap().to_string(), "3.41421356");
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn distances_between(
        &self,
        pairs: &[(Cell, Cell)],
        budget: &Budget,
    ) -> Result<Vec<Option<Length>>> {
        pairs.iter().try_for_each(|&(start, goal)| self.require_inside(&[start, goal]))?;
        Choice::USUAL.first(&[Engine::Pairs], Rules::of_distances(self))?.note_use();
        let price = |step: &Step| {
            if self.prices_diagonals() && step.is_diagonal() { DIAGONAL } else { STRAIGHT }
        };
        let prices: Vec<_> = self.grid().moves().steps().iter().map(price).collect();
        let costs = costs_between(self.grid(), &prices, pairs, budget)?;
        let start = u128::from(self.unit() == Unit::Cells) * u128::from(STRAIGHT);
        Ok(costs
            .into_iter()
            .map(|cost| {
                Some(Length::of_prices(
                    start + u128::from(cost?),
                    [STRAIGHT, DIAGONAL],
                    self.unit(),
                ))
            })
            .collect())
    }
}
