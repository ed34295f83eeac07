//! The length from every cell.

use hashbrown::HashSet;

use crate::engine::shortest::Field;
use crate::graph::{CellGraph, Weights};
use crate::grid::Step;
use crate::{Budget, Cell, GaveUp, Length, Maze, Moves};

/// The length of a shortest path from every cell of a maze to its nearest exit.
#[derive(Clone, Debug)]
pub struct DistanceField {
    size: (usize, usize),
    moves: Moves,
    field: Field,
    weights: Weights,
}

impl DistanceField {
    pub(super) fn new(
        maze: &Maze,
        graph: &CellGraph,
        weights: Weights,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let exits = maze.open_exits().map(|exit| graph.index(exit)).collect();
        let field = Field::to(graph, exits, &weights, budget)?;
        Ok(Self { size: maze.grid().size(), moves: maze.grid().moves(), field, weights })
    }

    /// The length from `cell`; `None` on a wall, outside the grid, or cut off from every exit.
    pub fn at(&self, cell: Cell) -> Option<Length> {
        let cell = self.index(cell)?;
        Some(
            self.weights.length(self.field.weight(cell)? + u128::from(self.weights.of_start(cell))),
        )
    }

    fn index(&self, cell: Cell) -> Option<u32> {
        let (rows, cols) = self.size;
        (cell.row < rows && cell.col < cols).then(|| (cell.row * cols + cell.col) as u32)
    }

    /// The first shortest path in move order from `start`, which must have one.
    pub(crate) fn route(
        &self,
        maze: &Maze,
        start: Cell,
        budget: &Budget,
    ) -> Result<Vec<Cell>, GaveUp> {
        let grid = maze.grid();
        let mut pacer = budget.pacer("cells searched");
        let mut route = vec![start];
        // Among cells that cost nothing, a step may lead back or into a dead end.
        let mut tried: HashSet<Cell> = HashSet::from_iter([start]);
        while let Some(&head) = route.last().filter(|&&head| !maze.is_exit(head)) {
            pacer.advance(4)?;
            let is_new = |next| !grid.has_costs() || !tried.contains(&next);
            match grid.neighbours(head).find(|&next| self.leads(head, next) && is_new(next)) {
                Some(next) => {
                    tried.extend(grid.has_costs().then_some(next));
                    route.push(next);
                }
                None => drop(route.pop()),
            }
        }
        Ok(route)
    }

    /// Whether the move between two neighbours begins a shortest path.
    pub(crate) fn leads(&self, from: Cell, to: Cell) -> bool {
        let leads = || {
            let way = self.moves.way(Step::between(from, to)?);
            let (from, to) = (self.index(from)?, self.index(to)?);
            Some(self.field.leads(from, to, self.weights.of_wide_move(way, to)))
        };
        leads().unwrap_or(false)
    }
}
