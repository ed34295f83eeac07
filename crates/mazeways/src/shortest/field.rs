//! The searches that keep the length from every cell.

use std::collections::VecDeque;

use crate::graph::Net;
use crate::grid::{Cost, DIAGONAL, price};
use crate::{Budget, Cell, GaveUp, Grid, Length, Maze, Unit};

/// The length of a shortest path from every cell of a maze to its nearest exit.
#[derive(Clone, Debug)]
pub struct DistanceField {
    size: (usize, usize),
    /// The cells on a shortest path from each cell; 0 where there is none.
    pub(crate) cells: Vec<u32>,
    /// In place of `cells`, where diagonals have their own price.
    costs: Vec<Cost>,
    unit: Unit,
}

impl DistanceField {
    /// The field itself, the net and the waves.
    pub(crate) const BYTES_PER_CELL: u64 = 7;

    pub(crate) fn new(maze: &Maze, net: &Net, budget: &Budget) -> Result<Self, GaveUp> {
        if maze.prices_diagonals() {
            Self::priced(maze, net, budget)
        } else {
            Self::by_moves(maze, net, budget)
        }
    }

    /// Dijkstra's search. With two prices, a queue for each stays sorted by itself.
    fn priced(maze: &Maze, net: &Net, budget: &Budget) -> Result<Self, GaveUp> {
        let (grid, prices) = (maze.grid(), maze.prices());
        budget.afford(grid.len() as u64 * 2 * Self::BYTES_PER_CELL)?;
        let (mut costs, mut searched) = (vec![Cost::MAX; grid.len()], 0u64);
        let mut queues =
            [maze.open_exits().map(|exit| (0, grid.index(exit) as u32)).collect(), VecDeque::new()];
        queues[0].iter().for_each(|&(_, exit)| costs[exit as usize] = 0);
        loop {
            let nearest = queues
                .iter_mut()
                .min_by_key(|queue| queue.front().map_or(Cost::MAX, |entry| entry.0));
            let Some((cost, cell)) = nearest.and_then(VecDeque::pop_front) else { break };
            for (way, next) in net.ways(cell) {
                if cost + prices[way] < costs[next as usize] {
                    costs[next as usize] = cost + prices[way];
                    queues[usize::from(prices[way] == DIAGONAL)]
                        .push_back((cost + prices[way], next));
                }
            }
            searched += 1;
            if searched.is_multiple_of(1 << 18) {
                budget.check("cells searched", searched, None)?;
            }
        }
        Ok(Self { size: grid.size(), cells: Vec::new(), costs, unit: maze.unit() })
    }

    /// The fewest moves, whatever their price.
    pub(crate) fn by_moves(maze: &Maze, net: &Net, budget: &Budget) -> Result<Self, GaveUp> {
        Self::search(maze, net, maze.open_exits(), budget)
    }

    /// The lengths to the start, as if no exit ended a path.
    pub(crate) fn from_start(maze: &Maze, net: &Net, budget: &Budget) -> Result<Self, GaveUp> {
        Self::search(maze, net, std::iter::once(maze.start()), budget)
    }

    fn search(
        maze: &Maze,
        net: &Net,
        goals: impl Iterator<Item = Cell>,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let grid = maze.grid();
        let mut cells = vec![0; grid.len()];
        let mut wave: Vec<u32> = goals.map(|exit| grid.index(exit) as u32).collect();
        wave.iter().for_each(|&exit| cells[exit as usize] = 1);
        let (mut next_wave, mut length) = (Vec::new(), 1);
        let (mut searched, mut checked) = (0, 0);
        while !wave.is_empty() {
            length += 1;
            searched += wave.len() as u64;
            for cell in wave.drain(..) {
                for next in net.neighbours(cell) {
                    if cells[next as usize] == 0 {
                        cells[next as usize] = length;
                        next_wave.push(next);
                    }
                }
            }
            std::mem::swap(&mut wave, &mut next_wave);
            if searched - checked > 1 << 18 {
                budget.check("cells searched", searched, None)?;
                checked = searched;
            }
        }
        Ok(Self { size: grid.size(), cells, costs: Vec::new(), unit: maze.unit() })
    }

    /// The length from `cell`; `None` on a wall, outside the grid, or cut off from every exit.
    pub fn at(&self, cell: Cell) -> Option<Length> {
        let (rows, cols) = self.size;
        let inside = cell.row < rows && cell.col < cols;
        let at = inside.then(|| cell.row * cols + cell.col)?;
        match self.costs.get(at) {
            Some(&cost) => (cost < Cost::MAX).then(|| Length::of_cost(cost, self.unit)),
            None => (self.cells[at] > 0).then(|| Length::new(self.cells[at], self.unit)),
        }
    }

    /// The first shortest path in move order from `start`, which must have one.
    pub(crate) fn route(&self, grid: &Grid, start: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(start), |&cell| {
            grid.neighbours(cell).find(|&next| self.leads(cell, next))
        })
    }

    /// Whether the move between two neighbours begins a shortest path.
    pub(crate) fn leads(&self, from: Cell, to: Cell) -> bool {
        let price = price(from, to, !self.costs.is_empty());
        matches!((self.at(from), self.at(to)), (Some(from), Some(to)) if from.cost() == to.cost() + price)
    }
}
