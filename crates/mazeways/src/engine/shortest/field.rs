//! The searches that keep the length from every cell.

use std::collections::VecDeque;

use crate::graph::{CellGraph, cells_from};
use crate::grid::{Cost, DIAGONAL, STRAIGHT};
use crate::{Budget, GaveUp};

/// The least length from every cell to the nearest of some goals.
#[derive(Clone, Debug)]
pub(crate) enum Field {
    /// The cells on a path with the fewest; 0 where there is none.
    Cells(Vec<u32>),
    /// The least cost, where diagonals have their own price; `Cost::MAX` where there is no path.
    Costs(Vec<Cost>),
}

impl Field {
    /// A field of cells, the graph and the waves. One of costs takes twice as much.
    pub(crate) const BYTES_PER_CELL: u64 = 7;

    /// The fewest moves, whatever their price.
    pub(crate) fn by_moves(
        graph: &CellGraph,
        goals: Vec<u32>,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        Ok(Self::Cells(cells_from(&*graph.reversed(budget)?, goals, budget)?))
    }

    /// Dijkstra's search, with a price for each way. There are just two prices, so a queue for
    /// each stays sorted by itself.
    pub(crate) fn by_price(
        graph: &CellGraph,
        goals: Vec<u32>,
        prices: &[Cost],
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        budget.afford(graph.len() as u64 * 2 * Self::BYTES_PER_CELL)?;
        let graph = graph.reversed(budget)?;
        let mut costs = vec![Cost::MAX; graph.len()];
        goals.iter().for_each(|&goal| costs[goal as usize] = 0);
        let mut queues = [goals.into_iter().map(|goal| (0, goal)).collect(), VecDeque::new()];
        let mut pacer = budget.pacer("cells searched");
        loop {
            let nearest = queues
                .iter_mut()
                .min_by_key(|queue| queue.front().map_or(Cost::MAX, |entry| entry.0));
            let Some((cost, cell)) = nearest.and_then(VecDeque::pop_front) else { break };
            for (way, next) in graph.ways(cell) {
                if cost + prices[way] < costs[next as usize] {
                    costs[next as usize] = cost + prices[way];
                    queues[usize::from(prices[way] == DIAGONAL)]
                        .push_back((cost + prices[way], next));
                }
            }
            pacer.advance(1)?;
        }
        Ok(Self::Costs(costs))
    }

    /// The cost of a shortest path from `cell`, if there is one.
    #[inline]
    pub(crate) fn cost(&self, cell: u32) -> Option<Cost> {
        match self {
            Self::Cells(cells) => Some(Cost::from(cells[cell as usize].checked_sub(1)?) * STRAIGHT),
            Self::Costs(costs) => Some(costs[cell as usize]).filter(|&cost| cost < Cost::MAX),
        }
    }
}
