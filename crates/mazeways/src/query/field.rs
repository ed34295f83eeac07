//! The length from every cell.

use crate::engine::shortest::Field;
use crate::graph::CellGraph;
use crate::grid::price;
use crate::{Budget, Cell, GaveUp, Grid, Length, Maze, Unit};

/// The length of a shortest path from every cell of a maze to its nearest exit.
#[derive(Clone, Debug)]
pub struct DistanceField {
    size: (usize, usize),
    field: Field,
    unit: Unit,
}

impl DistanceField {
    pub(super) fn new(maze: &Maze, graph: &CellGraph, budget: &Budget) -> Result<Self, GaveUp> {
        if !maze.prices_diagonals() {
            return Self::by_moves(maze, graph, budget);
        }
        Ok(Self::of(maze, Field::by_price(graph, exits(maze, graph), &maze.prices(), budget)?))
    }

    /// The fewest moves, whatever their price.
    pub(super) fn by_moves(
        maze: &Maze,
        graph: &CellGraph,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        Ok(Self::of(maze, Field::by_moves(graph, exits(maze, graph), budget)?))
    }

    fn of(maze: &Maze, field: Field) -> Self {
        Self { size: maze.grid().size(), field, unit: maze.unit() }
    }

    /// The length from `cell`; `None` on a wall, outside the grid, or cut off from every exit.
    pub fn at(&self, cell: Cell) -> Option<Length> {
        self.at_index(self.index(cell)?)
    }

    fn at_index(&self, cell: u32) -> Option<Length> {
        match &self.field {
            Field::Cells(cells) => {
                (cells[cell as usize] > 0).then(|| Length::new(cells[cell as usize], self.unit))
            }
            Field::Costs(_) => Some(Length::of_cost(self.field.cost(cell)?, self.unit)),
        }
    }

    /// The cells on a shortest path from `cell`; 0 if there is none.
    pub(super) fn cells(&self, cell: u32) -> u32 {
        self.at_index(cell).map_or(0, |length| length.cells() as u32)
    }

    fn index(&self, cell: Cell) -> Option<u32> {
        let (rows, cols) = self.size;
        (cell.row < rows && cell.col < cols).then(|| (cell.row * cols + cell.col) as u32)
    }

    /// The first shortest path in move order from `start`, which must have one.
    pub(crate) fn route(&self, grid: &Grid, start: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(start), |&cell| {
            grid.neighbours(cell).find(|&next| self.leads(cell, next))
        })
    }

    /// Whether the move between two neighbours begins a shortest path.
    pub(crate) fn leads(&self, from: Cell, to: Cell) -> bool {
        let price = price(from, to, matches!(self.field, Field::Costs(_)));
        let cost = |cell| self.field.cost(self.index(cell)?);
        matches!((cost(from), cost(to)), (Some(from), Some(to)) if from == to + price)
    }
}

fn exits(maze: &Maze, graph: &CellGraph) -> Vec<u32> {
    maze.open_exits().map(|exit| graph.index(exit)).collect()
}
