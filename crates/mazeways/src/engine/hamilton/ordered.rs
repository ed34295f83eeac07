//! Ways over every open cell of a grid, called tours here: any one, or all in move order.

use super::BipartiteGraph;
use crate::graph::CellGraph;
use crate::grid::ones;
use crate::{Budget, Cell, GaveUp, Grid};

/// Where a tour may end.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Finish {
    Anywhere,
    /// A move away from the start.
    Closed,
    At(Cell),
}

/// With this few squares left, trying costs less than asking whether a tour can be finished.
pub(crate) const FEW_SQUARES: usize = 30;

/// A depth-first search in move order, that takes a move only if a tour can still be finished.
pub(crate) struct OrderedTours {
    grid: Grid,
    graph: CellGraph,
    squares: usize,
    closed: bool,
    end: Option<u32>,
    /// With at most so many squares left, moves are tried without a proof.
    few_squares: usize,
    what: &'static str,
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

impl OrderedTours {
    /// `what` names the tours in reports of progress.
    pub(crate) fn new(
        grid: Grid,
        finish: Finish,
        what: &'static str,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        budget.afford(Self::bytes(grid.len() as u64, grid.open_cells() as u64))?;
        let graph = CellGraph::of_grid(&grid, budget)?;
        let mut ways_left: Vec<u8> =
            graph.links.iter().map(|links| links.count_ones() as u8).collect();
        // A fixed end has the outside for a neighbour.
        let end = if let Finish::At(end) = finish { Some(grid.index(end) as u32) } else { None };
        if let Some(end) = end {
            ways_left[end as usize] += 1;
        }
        let visited =
            budget.pacer("cells linked").collect(grid.cells().map(|cell| !grid.is_open(cell)))?;
        Ok(Self {
            dead_ends: visited
                .iter()
                .zip(&ways_left)
                .filter(|&(visited, &ways)| !visited && ways < 2)
                .count(),
            visited,
            ways_left,
            squares: grid.open_cells(),
            grid,
            graph,
            closed: finish == Finish::Closed,
            end,
            few_squares: FEW_SQUARES,
            what,
            budget: budget.clone(),
            path: Vec::new(),
            untried: Vec::new(),
            witness: Vec::new(),
            agreed: 0,
            moves_tried: 0,
            listed: 0,
        })
    }

    pub(crate) fn proving_above(self, few_squares: usize) -> Self {
        Self { few_squares, ..self }
    }

    pub(crate) fn bytes(cells: u64, open_cells: u64) -> u64 {
        8 * cells + BipartiteGraph::BYTES_PER_SQUARE * open_cells
    }

    /// Some tour from `start`. No listing may be under way.
    pub(crate) fn any_from(&mut self, start: Cell) -> Result<Option<Vec<Cell>>, GaveUp> {
        self.begin(&[start]);
        let found = self.can_finish()?;
        self.retreat();
        Ok(found.then(|| self.grid.cells_at(&self.witness)))
    }

    /// Begins a listing, once the last has ended, with the first tour that begins with `cells`.
    pub(crate) fn begin(&mut self, cells: &[Cell]) {
        for &cell in cells {
            let next = self.grid.index(cell) as u32;
            if let (Some(&head), Some(untried)) = (self.path.last(), self.untried.last_mut()) {
                *untried = self.graph.ways_after(head, next);
            }
            self.advance(next);
        }
    }

    /// Puts the next tour in `cells`. False if there is none.
    pub(crate) fn next_way(&mut self, cells: &mut Vec<Cell>) -> Result<bool, GaveUp> {
        while let (Some(&head), Some(untried)) = (self.path.last(), self.untried.last_mut()) {
            if self.path.len() == self.squares {
                let found = self.may_end(head);
                cells.clear();
                cells.extend(self.path.iter().map(|&square| self.grid.cell(square)));
                self.retreat();
                if found {
                    self.listed += 1;
                    return Ok(true);
                }
            } else if let Some(way) = ones(*untried).next() {
                *untried &= *untried - 1;
                self.try_move(self.graph.target(head, way))?;
            } else {
                self.retreat();
            }
        }
        Ok(false)
    }

    fn may_end(&self, square: u32) -> bool {
        let closes = || self.graph.neighbours(square).any(|next| next == self.path[0]);
        self.end.is_none_or(|end| end == square) && (!self.closed || closes())
    }

    fn try_move(&mut self, next: u32) -> Result<(), GaveUp> {
        if self.visited[next as usize]
            || self.end == Some(next) && self.path.len() + 1 < self.squares
        {
            return Ok(());
        }
        self.advance(next);
        let (depth, left) = (self.path.len(), self.squares - self.path.len());
        self.moves_tried += 1;
        if left > self.few_squares || self.moves_tried.is_multiple_of(1 << 12) {
            match self.listed {
                0 => {
                    self.budget.check("squares placed", depth as u64, Some(self.squares as u64))?
                }
                listed => self.budget.check(self.what, listed, None)?,
            }
        }
        if self.agreed + 1 == depth && self.witness[depth - 1] == next {
            self.agreed = depth;
        } else if self.dead_ends > usize::from(!self.closed && self.end.is_none())
            || left > self.few_squares && !self.can_finish()?
        {
            self.retreat();
        }
        Ok(())
    }

    fn advance(&mut self, next: u32) {
        self.visited[next as usize] = true;
        self.dead_ends -= usize::from(self.ways_left[next as usize] < 2);
        for square in self.left_behind().into_iter().flat_map(|head| self.graph.neighbours(head)) {
            if !self.visited[square as usize] {
                self.ways_left[square as usize] -= 1;
                self.dead_ends += usize::from(self.ways_left[square as usize] == 1);
            }
        }
        self.path.push(next);
        self.untried.push(self.graph.links[next as usize]);
    }

    fn retreat(&mut self) {
        let Some(last) = self.path.pop() else { return };
        self.untried.pop();
        self.agreed = self.agreed.min(self.path.len());
        for square in self.left_behind().into_iter().flat_map(|head| self.graph.neighbours(head)) {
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
        let head = self.path[self.path.len() - 1];
        let unvisited =
            (0..self.graph.len() as u32).filter(|&square| !self.visited[square as usize]);
        let squares: Vec<u32> = std::iter::once(head).chain(unvisited).collect();
        let mut bipartite = BipartiteGraph::default();
        let mut vertices = vec![None; self.graph.len()];
        let mut pacer = self.budget.pacer("cells linked");
        for &square in &squares {
            pacer.advance(8)?;
            let vertex = bipartite.add_vertex(self.grid.cell(square).is_light());
            vertices[square as usize] = Some(vertex);
            for earlier in self.graph.neighbours(square).filter_map(|next| vertices[next as usize])
            {
                bipartite.add_edge(vertex, earlier, false);
            }
        }
        let may_end = |vertex: u32| self.may_end(squares[vertex as usize]);
        let Some(rest) = bipartite.path(0, may_end, &self.budget)? else { return Ok(false) };
        self.witness.clone_from(&self.path);
        self.witness.extend(rest[1..].iter().map(|&vertex| squares[vertex as usize]));
        self.agreed = self.path.len();
        Ok(true)
    }
}
