//! Tours by search: any one on a board with holes, or all in move order.

use super::existence::is_light;
use super::hamilton::Problem;
use crate::graph::Net;
use crate::grid::ones;
use crate::{Board, Budget, Cell, GaveUp, Grid, Result};

/// With this few squares left, trying costs less than asking whether a tour can be finished.
const FEW_SQUARES: usize = 30;

/// A depth-first search in move order, that takes a move only if a tour can still be finished.
pub(super) struct Search {
    grid: Grid,
    net: Net,
    squares: usize,
    closed: bool,
    budget: Budget,
    path: Vec<u32>,
    /// For each square of the path, the moves not yet tried.
    untried: Vec<u8>,
    visited: Vec<bool>,
    /// How many squares could still come before or after each square.
    ways_left: Vec<u8>,
    /// How many unvisited squares have one such square, or none.
    dead_ends: usize,
    /// A tour that shares its first `agreed` squares with the path, so they need no proof.
    witness: Vec<u32>,
    agreed: usize,
    moves_tried: u64,
    listed: u64,
}

impl Search {
    pub(super) fn new(board: &Board, closed: bool, budget: &Budget) -> Result<Self> {
        let area = board.rows() as u64 * board.cols() as u64;
        budget.afford(8 * area + Problem::BYTES_PER_SQUARE * board.squares())?;
        let grid = board.grid()?;
        let net = Net::of_grid(&grid);
        let ways_left: Vec<u8> = net.links.iter().map(|links| links.count_ones() as u8).collect();
        Ok(Self {
            visited: grid.cells().map(|cell| !grid.is_open(cell)).collect(),
            dead_ends: board.cells().filter(|&cell| ways_left[grid.index(cell)] < 2).count(),
            ways_left,
            grid,
            net,
            squares: board.squares() as usize,
            closed,
            budget: budget.clone(),
            path: Vec::new(),
            untried: Vec::new(),
            witness: Vec::new(),
            agreed: 0,
            moves_tried: 0,
            listed: 0,
        })
    }

    /// Some tour from `start`. No listing may be under way.
    pub(super) fn any_from(&mut self, start: Cell) -> Result<Option<Vec<Cell>>, GaveUp> {
        self.begin(start);
        let found = self.can_finish()?;
        self.retreat();
        Ok(found.then(|| self.cells(&self.witness)))
    }

    /// Begins the listing from `start`, once the last has ended.
    pub(super) fn begin(&mut self, start: Cell) {
        self.advance(self.grid.index(start) as u32);
    }

    pub(super) fn next_tour(&mut self) -> Result<Option<Vec<Cell>>, GaveUp> {
        while let (Some(&head), Some(untried)) = (self.path.last(), self.untried.last_mut()) {
            if self.path.len() == self.squares {
                let closes = self.net.neighbours(head).any(|next| next == self.path[0]);
                let tour = (closes || !self.closed).then(|| self.cells(&self.path));
                self.retreat();
                if tour.is_some() {
                    self.listed += 1;
                    return Ok(tour);
                }
            } else if let Some(way) = ones(*untried).next() {
                *untried &= *untried - 1;
                self.try_move(self.net.target(head, way))?;
            } else {
                self.retreat();
            }
        }
        Ok(None)
    }

    fn try_move(&mut self, next: u32) -> Result<(), GaveUp> {
        if self.visited[next as usize] {
            return Ok(());
        }
        self.advance(next);
        let (depth, left) = (self.path.len(), self.squares - self.path.len());
        self.moves_tried += 1;
        if left > FEW_SQUARES || self.moves_tried.is_multiple_of(1 << 12) {
            match self.listed {
                0 => {
                    self.budget.check("squares placed", depth as u64, Some(self.squares as u64))?
                }
                listed => self.budget.check("tours listed", listed, None)?,
            }
        }
        if self.agreed + 1 == depth && self.witness[depth - 1] == next {
            self.agreed = depth;
        } else if self.dead_ends > usize::from(!self.closed)
            || left > FEW_SQUARES && !self.can_finish()?
        {
            self.retreat();
        }
        Ok(())
    }

    fn advance(&mut self, next: u32) {
        self.visited[next as usize] = true;
        self.dead_ends -= usize::from(self.ways_left[next as usize] < 2);
        for square in self.left_behind().into_iter().flat_map(|head| self.net.neighbours(head)) {
            if !self.visited[square as usize] {
                self.ways_left[square as usize] -= 1;
                self.dead_ends += usize::from(self.ways_left[square as usize] == 1);
            }
        }
        self.path.push(next);
        self.untried.push(self.net.links[next as usize]);
    }

    fn retreat(&mut self) {
        let Some(last) = self.path.pop() else { return };
        self.untried.pop();
        self.agreed = self.agreed.min(self.path.len());
        for square in self.left_behind().into_iter().flat_map(|head| self.net.neighbours(head)) {
            if !self.visited[square as usize] {
                self.dead_ends -= usize::from(self.ways_left[square as usize] == 1);
                self.ways_left[square as usize] += 1;
            }
        }
        self.dead_ends += usize::from(self.ways_left[last as usize] < 2);
        self.visited[last as usize] = false;
    }

    /// The square that the next move puts out of reach. A closed tour comes back to its start.
    fn left_behind(&self) -> Option<u32> {
        self.path.last().copied().filter(|_| !self.closed || self.path.len() > 1)
    }

    /// Whether the path is the beginning of a tour, which then becomes the witness.
    fn can_finish(&mut self) -> Result<bool, GaveUp> {
        let (start, head) = (self.path[0], self.path[self.path.len() - 1]);
        let unvisited = (0..self.net.len() as u32).filter(|&square| !self.visited[square as usize]);
        let squares: Vec<u32> = std::iter::once(head).chain(unvisited).collect();
        let (mut problem, mut vertices) = (Problem::default(), vec![None; self.net.len()]);
        for &square in &squares {
            let vertex = problem.add_vertex(is_light(self.grid.cell(square)));
            vertices[square as usize] = Some(vertex);
            for earlier in self.net.neighbours(square).filter_map(|next| vertices[next as usize]) {
                problem.add_edge(vertex, earlier, false);
            }
        }
        let closes =
            |end: u32| self.net.neighbours(squares[end as usize]).any(|next| next == start);
        let Some(rest) = problem.path(0, |end| !self.closed || closes(end), &self.budget)? else {
            return Ok(false);
        };
        self.witness.clone_from(&self.path);
        self.witness.extend(rest[1..].iter().map(|&vertex| squares[vertex as usize]));
        self.agreed = self.path.len();
        Ok(true)
    }

    fn cells(&self, squares: &[u32]) -> Vec<Cell> {
        squares.iter().map(|&square| self.grid.cell(square)).collect()
    }
}
