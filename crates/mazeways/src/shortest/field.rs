//! A breadth-first search that keeps the length from every cell.

use crate::graph::Net;
use crate::{Budget, Cell, GaveUp, Grid, Length, Maze, Unit};

/// The length of a shortest path from every cell of a maze to its nearest exit.
#[derive(Clone, Debug)]
pub struct DistanceField {
    size: (usize, usize),
    /// The cells on a shortest path from each cell; 0 where there is none.
    pub(crate) cells: Vec<u32>,
    unit: Unit,
}

impl DistanceField {
    /// The field itself, the net and the waves.
    pub(crate) const BYTES_PER_CELL: u64 = 7;

    pub(crate) fn new(maze: &Maze, net: &Net, budget: &Budget) -> Result<Self, GaveUp> {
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
        Ok(Self { size: grid.size(), cells, unit: maze.unit() })
    }

    /// The length from `cell`; `None` on a wall, outside the grid, or cut off from every exit.
    pub fn at(&self, cell: Cell) -> Option<Length> {
        let (rows, cols) = self.size;
        let inside = cell.row < rows && cell.col < cols;
        let cells = inside.then(|| self.cells[cell.row * cols + cell.col])?;
        (cells > 0).then(|| Length::new(cells, self.unit))
    }

    /// The first shortest path in move order from `start`, which must have one.
    pub(crate) fn route(&self, grid: &Grid, start: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(start), |&cell| {
            grid.neighbours(cell).find(|&next| self.leads(cell, next))
        })
    }

    /// Whether the move between two neighbours begins a shortest path.
    pub(crate) fn leads(&self, from: Cell, to: Cell) -> bool {
        matches!((self.at(from), self.at(to)), (Some(from), Some(to)) if from.cells() == to.cells() + 1)
    }
}
