//! What kind of maze it is, in time linear in its size.

use super::choice::{Choice, Engine};
use super::field::DistanceField;
use super::shared::Shared;
use crate::engine::shortest::Field;
use crate::graph::{BlockChain, CellGraph, Live, Weights};
use crate::grid::Bits;
use crate::{Budget, Cell, Length, Maze, Result};

/// The shape of the paths of a maze, found without counting them.
///
/// ```
/// use mazeways::{Budget, Cell, Maze};
///
/// let maze: Maze = "s..\n*..\n..e".parse()?;
/// let inspection = maze.inspect(&Budget::new())?;
/// assert!(!inspection.is_unique());
/// assert_eq!(inspection.must_cross(), [Cell::new(0, 1)]);
/// assert_eq!(inspection.fork(), Some([Cell::new(0, 1), Cell::new(0, 2), Cell::new(1, 1)]));
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Inspection<'a> {
    pub(crate) maze: Shared<'a, Maze>,
    shortest: Option<Length>,
    /// Empty if there is no path.
    pub(crate) route: Vec<Cell>,
    /// A second path, from where it leaves the route; empty if there is none.
    pub(crate) detour: Vec<Cell>,
    fork: Option<[Cell; 3]>,
    must_cross: Vec<Cell>,
    /// The cells that some path has.
    pub(crate) used: Bits,
}

impl Maze {
    /// Finds the cells that every path uses, those that none does, and whether there is just one.
    pub fn inspect(&self, budget: &Budget) -> Result<Inspection<'_>> {
        Choice::USUAL.first(&[Engine::Blocks], self.paths().rules())?;
        let grid = self.grid();
        budget.afford(grid.len() as u64 * 2 * (Field::BYTES_PER_CELL + Live::BYTES_PER_CELL))?;
        let mut graph = CellGraph::new(self, budget)?;
        let field = DistanceField::new(self, &graph, Weights::of(self), budget)?;
        let shortest = field.at(self.start());
        let route = shortest.map(|_| field.route(self, self.start(), budget)).transpose()?;
        let mut found = Inspection {
            maze: Shared::Borrowed(self),
            shortest,
            route: route.unwrap_or_default(),
            detour: Vec::new(),
            fork: None,
            must_cross: Vec::new(),
            used: Bits::filled(grid.len(), false),
        };
        drop(field);
        let route: Vec<u32> = found.route.iter().map(|&cell| graph.index(cell)).collect();
        route.iter().for_each(|&cell| found.used.set(cell as usize, true));
        if route.len() < 2 {
            return Ok(found);
        }

        let mut live = Live::new(&graph);
        live.search(&graph, route[0], budget, |_| false)?;
        live.restrict(&mut graph, budget)?;
        let mut pacer = budget.pacer("cells searched");
        for next in live.cells().iter().flat_map(|&cell| graph.neighbours(cell)) {
            pacer.advance(1)?;
            found.used.set(next as usize, true);
        }
        let chain = BlockChain::new(&graph, &live, &route, budget)?;
        found.must_cross = grid.cells_at(&chain.cut_cells[1..]);
        // Before the first fork, every cell of the route is a cut cell.
        if let Some(at) = chain.forks.iter().position(|&forks| forks) {
            found.leave_route(at, budget)?;
        }
        Ok(found)
    }
}

impl Inspection<'_> {
    /// The length of a shortest path; `None` if there is no path.
    pub fn shortest(&self) -> Option<Length> {
        self.shortest
    }

    /// Whether there is exactly one path.
    pub fn is_unique(&self) -> bool {
        self.shortest.is_some() && self.fork.is_none()
    }

    /// The cells between the start and the exit that every path uses, in path order.
    pub fn must_cross(&self) -> &[Cell] {
        &self.must_cross
    }

    /// The first cell where paths part, the next cell of the [route](Maze::route), and the next
    /// cell of another path.
    pub fn fork(&self) -> Option<[Cell; 3]> {
        self.fork
    }

    /// The open cells that no path uses, in reading order.
    pub fn unused(&self) -> impl Iterator<Item = Cell> {
        let grid = self.maze.grid();
        grid.cells().filter(|&cell| grid.is_open(cell) && !self.used.get(grid.index(cell)))
    }

    /// Finds a path with the fewest moves among those that leave the route at its cell `at`.
    fn leave_route(&mut self, at: usize, budget: &Budget) -> Result<()> {
        let (maze, grid) = (&*self.maze, self.maze.grid());
        let mut behind = Bits::filled(grid.len(), false);
        self.route[..=at].iter().for_each(|&cell| behind.set(grid.index(cell), true));
        let mut graph = CellGraph::new(maze, budget)?;
        graph.keep_moves(budget, |from, _| !behind.get(from as usize))?;
        let field = DistanceField::new(maze, &graph, Weights::uniform(maze), budget)?;
        let (fork, ahead) = (self.route[at], self.route[at + 1]);
        let others = grid.neighbours(fork).filter(|&next| next != ahead);
        let nearest = others.filter_map(|next| Some((field.at(next)?.cells(), next))).min();
        if let Some((_, next)) = nearest {
            self.fork = Some([fork, ahead, next]);
            self.detour = std::iter::once(fork).chain(field.route(maze, next, budget)?).collect();
        }
        Ok(())
    }
}
