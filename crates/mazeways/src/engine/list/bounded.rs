//! The walk over the paths that pass a filter on length.

use std::cell::Cell as Counter;
use std::mem::take;
use std::ops::RangeInclusive;

use crate::graph::{CellGraph, Live, cells_from};
use crate::grid::ones;
use crate::render::LISTED;
use crate::{Budget, GaveUp};

/// A depth-first search that leaves out the branches in which no path can have such a length.
pub(crate) struct Bounded {
    graph: CellGraph,
    /// `None` if the graph has only moves that lead to an answer.
    bounds: Option<Bounds>,
    path: Vec<u32>,
    untried: Vec<u8>,
    visited: Vec<bool>,
    /// Whether `path` is whole, and has yet to be handed out.
    pending: bool,
    listed: u64,
    /// Steps since the watcher was last called.
    work: usize,
}

pub(crate) struct Bounds {
    moves: RangeInclusive<usize>,
    /// The fewest moves from each cell to a *target*, with nothing in the way; `u32::MAX` where
    /// there is none. The targets are the exits at which a path can end, by its colour.
    distances: Vec<u32>,
    live: Live,
    /// Scratch: the most moves with which the last probe reached each cell, and those cells.
    spare: Vec<u32>,
    probed: Vec<u32>,
    work: usize,
}

impl Bounded {
    /// A walk that begins with the path `first`, or else at `start`.
    pub(crate) fn new(
        graph: CellGraph,
        bounds: Option<Bounds>,
        start: u32,
        first: Option<&[u32]>,
    ) -> Self {
        let visited = vec![false; graph.len()];
        let mut walk = Self {
            graph,
            bounds,
            path: Vec::new(),
            untried: Vec::new(),
            visited,
            pending: false,
            listed: 0,
            work: 0,
        };
        for &cell in first.unwrap_or(&[start]) {
            if let (Some(&head), Some(untried)) = (walk.path.last(), walk.untried.last_mut()) {
                *untried = walk.graph.ways_after(head, cell);
            }
            walk.enter(cell);
        }
        walk
    }

    fn enter(&mut self, cell: u32) {
        self.pending = self.graph.is_exit(cell);
        self.path.push(cell);
        self.untried.push(if self.pending { 0 } else { self.graph.links[cell as usize] });
        self.visited[cell as usize] = true;
    }

    pub(crate) fn next_path(&mut self, budget: &Budget) -> Result<Option<&[u32]>, GaveUp> {
        while !take(&mut self.pending) {
            let depth = self.path.len();
            let (Some(&head), Some(untried)) = (self.path.last(), self.untried.last_mut()) else {
                return Ok(None);
            };
            let Some(way) = ones(*untried).next() else {
                self.visited[head as usize] = false;
                self.path.pop();
                self.untried.pop();
                continue;
            };
            let next = self.graph.target(head, way);
            let admitted = match &mut self.bounds {
                _ if self.visited[next as usize] => false,
                Some(bounds) => bounds.admit(&self.graph, &self.visited, next, depth, budget)?,
                None => true,
            };
            // Only now, so that a search that was stopped tries this way again when it goes on.
            *untried &= *untried - 1;
            if admitted {
                self.enter(next);
            }
            self.work += 1 + self.bounds.as_mut().map_or(0, |bounds| take(&mut bounds.work));
            if self.work > 1 << 16 {
                self.work = 0;
                budget.check(LISTED, self.listed, None)?;
            }
        }
        self.listed += 1;
        Ok(Some(&self.path))
    }
}

impl Bounds {
    pub(crate) fn new(
        graph: &CellGraph,
        live: Live,
        moves: RangeInclusive<usize>,
        may_end: impl Fn(u32) -> bool,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let is_target = |&cell: &u32| graph.is_exit(cell) && may_end(cell);
        let targets = (0..graph.len() as u32).filter(is_target).collect();
        let mut distances = cells_from(&*graph.reversed(budget)?, targets, budget)?;
        distances.iter_mut().for_each(|cells| *cells = cells.wrapping_sub(1));
        Ok(Self {
            moves,
            distances,
            live,
            spare: vec![0; graph.len()],
            probed: Vec::new(),
            work: 0,
        })
    }

    /// Whether the path may go on to `next` as its move number `made`.
    fn admit(
        &mut self,
        graph: &CellGraph,
        visited: &[bool],
        next: u32,
        made: usize,
        budget: &Budget,
    ) -> Result<bool, GaveUp> {
        if graph.is_exit(next) {
            return Ok(self.moves.contains(&made));
        }
        let needed = self.moves.start().saturating_sub(made);
        let allowed = self.moves.end().saturating_sub(made);
        Ok(self.reaches_within(graph, visited, next, allowed as u32, budget)?
            && (needed <= self.distances[next as usize] as usize
                || self.has_room(graph, visited, next, needed, budget)?))
    }

    /// A best-first search, which goes straight to a target when nothing is in the way.
    fn reaches_within(
        &mut self,
        graph: &CellGraph,
        visited: &[bool],
        from: u32,
        allowed: u32,
        budget: &Budget,
    ) -> Result<bool, GaveUp> {
        let mut pacer = budget.pacer("cells searched");
        self.probed.drain(..).for_each(|cell| self.spare[cell as usize] = 0);
        // A move costs 0, 1 or 2 of the moves to spare.
        let mut stacks: [Vec<(u32, u32)>; 3] = [vec![(from, allowed)], Vec::new(), Vec::new()];
        while stacks.iter().any(|stack| !stack.is_empty()) {
            while let Some((cell, left)) = stacks[0].pop() {
                self.work += 1;
                pacer.advance(1)?;
                let distance = self.distances[cell as usize];
                if distance == 0 {
                    return Ok(true);
                } else if distance > left || self.spare[cell as usize] >= left {
                    continue;
                }
                self.spare[cell as usize] = left;
                self.probed.push(cell);
                for next in graph
                    .neighbours(cell)
                    .filter(|&next| !visited[next as usize] && self.distances[next as usize] < left)
                {
                    stacks[(self.distances[next as usize] + 1 - distance) as usize]
                        .push((next, left - 1));
                }
            }
            stacks.rotate_left(1);
        }
        Ok(false)
    }

    /// Whether enough cells are live for `needed` more moves. A wide open space is not searched out.
    fn has_room(
        &mut self,
        graph: &CellGraph,
        visited: &[bool],
        from: u32,
        needed: usize,
        budget: &Budget,
    ) -> Result<bool, GaveUp> {
        let entered = Counter::new(0);
        let plenty = 4 * needed + 64;
        self.live.search(graph, from, budget, |cell| {
            visited[cell as usize] || entered.replace(entered.get() + 1) >= plenty
        })?;
        self.work += entered.get();
        Ok(entered.get() >= plenty || self.live.cells().len() >= needed)
    }
}
