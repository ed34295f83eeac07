//! Proves that the beginning of a path leads nowhere, by looking at the cells that are left.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bounds::LowerBounds;
use crate::graph::{CellGraph, Live, Problem};
use crate::grid::Goal;
use crate::{Budget, GaveUp};

const UNREACHED: u64 = u64::MAX;

/// The first cells of the search's path.
pub(super) struct Prefix<'a> {
    pub(super) cells: &'a [u32],
    /// Each cell's place in the whole path plus one; 0 if it is not on it.
    pub(super) depths: &'a [u32],
    pub(super) weight: u64,
    /// The weights that the whole path may have.
    pub(super) least: u64,
    pub(super) most: u64,
}

pub(super) struct Probe {
    /// With the start as an exit while a cycle is probed.
    undirected: CellGraph,
    live: Live,
    /// The least weight with which each cell was reached, and those cells.
    weights: Vec<u64>,
    reached: Vec<u32>,
    heap: BinaryHeap<Reverse<(u64, u64, u32)>>,
    /// No last move weighs more.
    heaviest_ending: u64,
    /// The cells looked at, in all.
    pub(super) work: u64,
}

impl Prefix<'_> {
    fn is_free(&self, cell: u32) -> bool {
        self.depths[cell as usize].wrapping_sub(1) as usize >= self.cells.len()
    }

    fn head(&self) -> u32 {
        self.cells[self.cells.len() - 1]
    }
}

impl Probe {
    pub(super) fn new(problem: &Problem) -> Self {
        let closing = problem.starts.iter().copied().filter(|_| problem.goal == Goal::Closed);
        let endings = problem.exits().chain(closing).map(|cell| problem.weights.most_into(cell));
        Self {
            undirected: problem.undirected().clone(),
            live: Live::new(&problem.graph),
            weights: vec![UNREACHED; problem.graph.len()],
            reached: Vec::new(),
            heap: BinaryHeap::new(),
            heaviest_ending: endings.max().unwrap_or(0),
            work: 0,
        }
    }

    /// True only if no wanted path goes on from `prefix`. It looks at about so many cells as are
    /// `allowed`, and is false if those do not tell.
    pub(super) fn is_dead(
        &mut self,
        problem: &Problem,
        bounds: Option<&LowerBounds>,
        prefix: &Prefix,
        allowed: u64,
        budget: &Budget,
    ) -> Result<bool, GaveUp> {
        let lacks = |cell: &&u32| prefix.is_free(**cell);
        let shortest_rest = bounds.map_or(0, |bounds| bounds.to_end(prefix.head()));
        let has_demands = problem.visit_all
            || prefix.weight.saturating_add(shortest_rest) < prefix.least
            || problem.checkpoints.iter().any(|cell| lacks(&cell));
        self.work += problem.checkpoints.len() as u64 / 4;
        match self.flood(problem, bounds, prefix, !has_demands, allowed, budget)? {
            None => return Ok(false),
            Some(can_end) if !can_end || !has_demands => return Ok(!can_end),
            Some(_) => {}
        }

        // Of the cells within reach, a path to an exit can use only the live ones.
        let weights = &self.weights;
        let is_reached = |cell: u32| weights[cell as usize] != UNREACHED;
        let start = prefix.cells[0];
        let is_cycle = problem.goal == Goal::Closed;
        let has_exit = problem.goal == Goal::Exits || is_cycle && prefix.cells.len() > 1;
        if has_exit {
            self.undirected.set_exit(start, is_cycle);
            let searched =
                self.live.search(&self.undirected, prefix.head(), budget, |cell| !is_reached(cell));
            self.undirected.set_exit(start, false);
            searched?;
        }
        let usable = if has_exit { self.live.cells() } else { &self.reached };
        let is_usable =
            |&cell: &u32| is_reached(cell) && (!has_exit || self.live.place(cell).is_some());
        let room: u64 = usable[1..].iter().map(|&cell| problem.weights.most_into(cell)).sum();
        // Only the last cell of a path can have a single neighbour.
        let is_last = |&&cell: &&u32| self.undirected.ways_to(cell, is_reached).count_ones() < 2;
        Ok(prefix.weight + room + self.heaviest_ending < prefix.least
            || !problem.checkpoints.iter().filter(lacks).all(is_usable)
            || problem.visit_all
                && (usable.len() + prefix.cells.len() <= problem.live.cells().len()
                    || problem.goal == Goal::Anywhere
                        && usable[1..].iter().filter(is_last).count() > 1))
    }

    /// An A* search over the free cells. Tells whether the path can come to an end within its
    /// greatest weight; `None` if the `allowed` work runs out. Unless it may `stop_at_end`, it
    /// leaves all cells that such a path can use in `reached`, the head first.
    fn flood(
        &mut self,
        problem: &Problem,
        bounds: Option<&LowerBounds>,
        prefix: &Prefix,
        stop_at_end: bool,
        allowed: u64,
        budget: &Budget,
    ) -> Result<Option<bool>, GaveUp> {
        self.reached.drain(..).for_each(|cell| self.weights[cell as usize] = UNREACHED);
        self.heap.clear();
        self.weights[prefix.head() as usize] = prefix.weight;
        self.reached.push(prefix.head());
        self.heap.push(Reverse((prefix.weight, 0, prefix.head())));
        let mut pacer = budget.pacer("cells searched");
        let last_work = self.work + allowed;
        let mut can_end = false;
        while let Some(Reverse((total, rest, cell))) = self.heap.pop() {
            pacer.advance(4)?;
            self.work += 1;
            if self.work > last_work {
                return Ok(None);
            } else if total - rest > self.weights[cell as usize] {
                continue;
            }
            for (way, next) in problem.graph.ways(cell) {
                let weight = total - rest + problem.weights.of_move(way, next);
                let rest = bounds.map_or(0, |bounds| bounds.to_end(next));
                if rest == u64::MAX || weight + rest > prefix.most {
                    continue;
                }
                let may_enter = prefix.is_free(next) && !problem.graph.is_exit(next);
                can_end |= match problem.goal {
                    Goal::Exits => problem.graph.is_exit(next),
                    Goal::Anywhere => may_enter,
                    // The second cell of a cycle cannot close it.
                    Goal::Closed => next == prefix.cells[0] && prefix.cells.get(1) != Some(&cell),
                };
                if can_end && stop_at_end {
                    return Ok(Some(true));
                } else if may_enter && weight < self.weights[next as usize] {
                    self.reached.extend((self.weights[next as usize] == UNREACHED).then_some(next));
                    self.weights[next as usize] = weight;
                    self.heap.push(Reverse((weight + rest, rest, next)));
                }
            }
        }
        Ok(Some(can_end))
    }
}
