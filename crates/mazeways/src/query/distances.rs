//! Distances to the nearest exit, and from a cell.

use super::choice::{Choice, Engine};
use super::field::DistanceField;
use super::rules::Rules;
use crate::engine::shortest::{Field, cells_by_tiles};
use crate::graph::{CellGraph, Weights};
use crate::{Budget, Cell, Length, Maze, Result};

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
                let mut maze = self.clone();
                (maze.course.starts, maze.course.any_start) = (vec![start], false);
                Ok(maze.route(budget)?.map(|route| maze.length_of(&route)))
            };
            return starts.iter().map(length).collect();
        }
        let engines = match self.grid().rows().min(self.grid().cols()) {
            NARROWEST_TILED.. => [Engine::Tiles, Engine::Field],
            _ => [Engine::Field, Engine::Tiles],
        };
        if choice.first(&engines, Rules::of_distances(self)) == Some(Engine::Tiles) {
            Engine::Tiles.note_use();
            let lengths = cells_by_tiles(self.grid(), starts, self.exits(), budget)?;
            let length = |cells| (cells > 0).then(|| Length::new(cells, self.unit()));
            return Ok(lengths.into_iter().map(length).collect());
        }
        let field = self.field_for(Some(starts), budget)?;
        Ok(starts.iter().map(|&start| field.at(start)).collect())
    }

    /// The length of a shortest path from every cell to its nearest exit. Fails under checkpoints,
    /// cycles or a free end.
    pub fn distance_field(&self, budget: &Budget) -> Result<DistanceField> {
        self.field_for(None, budget)
    }

    /// The length of a shortest path from the start to every cell. The exits play no part. Fails under
    /// checkpoints, cycles or free ends.
    ///
    /// ```
    /// use mazeways::{Budget, Cell, Maze};
    ///
    /// let maze: Maze = "s..\n*..\n..e".parse()?;
    /// let field = maze.distance_field_from_start(&Budget::new())?;
    /// assert_eq!(field.at(Cell::new(2, 0)).and_then(|length| length.whole()), Some(5));
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn distance_field_from_start(&self, budget: &Budget) -> Result<DistanceField> {
        self.distance_field_from(&[self.start()], budget)
    }

    /// The length to every cell from the nearest of `starts`. The exits play no part. Fails under
    /// checkpoints, cycles or free ends, and if a start is outside the grid.
    pub fn distance_field_from(&self, starts: &[Cell], budget: &Budget) -> Result<DistanceField> {
        self.require_inside(starts)?;
        // A start and each cell are a pair.
        self.engine_for_distances("the length to every cell", &[Engine::Router])?;
        let (graph, weights) = self.field_graph(budget)?;
        let mut origins = starts.to_vec();
        origins.sort_unstable();
        origins.dedup();
        let open = origins.iter().filter(|&&start| self.grid().is_open(start));
        let sources = open.map(|&start| graph.index(start)).collect();
        let field = Field::from_starts(&graph, sources, &weights, budget)?;
        Ok(DistanceField::of(self, field, weights, origins))
    }

    /// If some cells are `asked`, the field may be right for just those and their routes.
    pub(super) fn field_for(
        &self,
        asked: Option<&[Cell]>,
        budget: &Budget,
    ) -> Result<DistanceField> {
        let (graph, weights) = self.field_graph(budget)?;
        let open = |cells: &[Cell]| -> Vec<u32> {
            let open = cells.iter().filter(|&&cell| self.grid().is_open(cell));
            open.map(|&cell| graph.index(cell)).collect()
        };
        let asked = asked.map(open);
        let field =
            Field::to_until(&graph, open(self.exits()), asked.as_deref(), &weights, budget)?;
        Ok(DistanceField::of(self, field, weights, Vec::new()))
    }

    /// The first of `engines` that honours this maze's rules. If none does, `question` is refused.
    pub(super) fn engine_for_distances(
        &self,
        question: &str,
        engines: &[Engine],
    ) -> Result<Engine> {
        self.paths().engine(question, engines, Rules::of_distances(self))
    }

    fn field_graph(&self, budget: &Budget) -> Result<(CellGraph, Weights)> {
        self.engine_for_distances("the length from every cell", &[Engine::Field])?.note_use();
        budget.afford(self.grid().len() as u64 * Field::BYTES_PER_CELL)?;
        Ok((CellGraph::of_grid(self.grid(), budget)?, Weights::of(self)))
    }
}
