//! The rules of a maze that its figure shows, beside those that its grid holds.

use super::shade::{LEVELS, Shade};
use crate::grid::Course;
use crate::{Cell, Maze, sort};

#[derive(Clone, Debug, Default)]
pub(super) struct Rules {
    /// The different costs of the open cells, in order.
    costs: Vec<u32>,
    pub(super) course: Course<Cell>,
}

impl Rules {
    pub(super) fn of(maze: &Maze) -> Self {
        let grid = maze.grid();
        let priced = grid.cells().take_while(|_| grid.has_costs());
        let open = priced.filter(|&cell| grid.is_open(cell));
        let mut costs = sort::distinct(open.map(|cell| grid.cost(cell)));
        costs.shrink_to_fit();
        Self { costs, course: maze.course.clone() }
    }

    /// The least cost and the greatest, if cells have costs.
    pub(super) fn cost_range(&self) -> Option<[u32; 2]> {
        Some([*self.costs.first()?, *self.costs.last()?])
    }

    /// Costs are shaded by rank, so that one huge cost does not make all others look alike.
    pub(super) fn shade(&self, cost: u32) -> Shade {
        let Ok(rank) = self.costs.binary_search(&cost) else { return Shade::Plain };
        let level = rank as u64 * u64::from(LEVELS - 1) / (self.costs.len() as u64 - 1).max(1);
        Shade::Cost(level as u8)
    }

    /// Each checkpoint, with its number if they have an order.
    pub(super) fn numbered(&self) -> impl Iterator<Item = (Cell, Option<String>)> {
        let number = |at: usize| self.course.in_order.then(|| (at + 1).to_string());
        self.course.checkpoints.iter().enumerate().map(move |(at, &cell)| (cell, number(at)))
    }
}
