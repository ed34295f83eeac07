//! The searches that keep the length of every cell.

use std::collections::VecDeque;

use super::cheapest::Search;
use crate::graph::{CellGraph, Weights, cells_from};
use crate::grid::DIAGONAL;
use crate::message::stages;
use crate::{Budget, GaveUp};

/// For every cell, the least weight of the moves between it and the nearest of some cells.
#[derive(Clone, Debug)]
pub(crate) enum Field {
    /// One more than the moves, where each weighs 1; 0 where there is no way.
    Cells(Vec<u32>),
    /// The largest number stands where there is no way.
    Narrow(Vec<u32>),
    Words(Vec<u64>),
    Wide(Vec<u128>),
}

impl Field {
    /// A field of cells, the graph and the waves.
    pub(crate) const BYTES_PER_CELL: u64 = 7;

    /// From every cell to the nearest of `goals`.
    pub(crate) fn to(
        graph: &CellGraph,
        goals: Vec<u32>,
        weights: &Weights,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        Self::to_until(graph, goals, None, weights, budget)
    }

    /// The same, but if some cells are `asked`, it may be right for just those and their shortest
    /// ways.
    pub(crate) fn to_until(
        graph: &CellGraph,
        goals: Vec<u32>,
        asked: Option<&[u32]>,
        weights: &Weights,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        Self::search(&*graph.reversed(budget)?, goals, asked, weights, true, budget)
    }

    /// From the nearest of `sources` to every cell.
    pub(crate) fn from(
        graph: &CellGraph,
        sources: Vec<u32>,
        weights: &Weights,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        Self::search(graph, sources, None, weights, false, budget)
    }

    /// The same, but a path lacks what its last cell would weigh as a start. Sources of different
    /// costs can then share one search.
    pub(crate) fn from_starts(
        graph: &CellGraph,
        sources: Vec<u32>,
        weights: &Weights,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        Self::search(graph, sources, None, weights, weights.counts_start(), budget)
    }

    /// A `backward` move weighs what the cell that it leaves does.
    fn search(
        graph: &CellGraph,
        sources: Vec<u32>,
        asked: Option<&[u32]>,
        weights: &Weights,
        backward: bool,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        if weights.is_uniform() {
            return Ok(Self::Cells(cells_from(graph, sources, budget)?));
        }
        let Some(costs) = weights.costs() else {
            return Ok(Self::Words(by_price(graph, sources, weights, budget)?));
        };
        let search = Search { graph, weights, costs, sources: &sources, backward, asked, budget };
        Ok(if !weights.fits_word() {
            Self::Wide(search.priced()?)
        } else if weights.is_priced() {
            Self::Words(search.priced()?)
        } else if search.is_narrow() {
            Self::Narrow(search.unpriced()?)
        } else {
            Self::Words(search.unpriced()?)
        })
    }

    /// The least weight of `cell`, if there is a way.
    #[inline]
    pub(crate) fn weight(&self, cell: u32) -> Option<u128> {
        match self {
            Self::Cells(cells) => cells[cell as usize].checked_sub(1).map(u128::from),
            Self::Narrow(all) => {
                Some(all[cell as usize]).filter(|&at| at < u32::MAX).map(u128::from)
            }
            Self::Words(all) => {
                Some(all[cell as usize]).filter(|&at| at < u64::MAX).map(u128::from)
            }
            Self::Wide(all) => Some(all[cell as usize]).filter(|&at| at < u128::MAX),
        }
    }

    /// The same where weights fit a word, with the largest word where there is no way.
    #[inline]
    pub(crate) fn word(&self, cell: u32) -> u64 {
        self.weight(cell).map_or(u64::MAX, |weight| weight as u64)
    }

    /// In a field to some goals, whether a move that weighs so much begins a shortest way.
    #[inline]
    pub(crate) fn leads(&self, from: u32, to: u32, weight: u128) -> bool {
        matches!((self.weight(from), self.weight(to)), (Some(from), Some(to)) if from == to + weight)
    }
}

/// Dijkstra's search without costs. There are just two prices, so a queue for each stays sorted by
/// itself.
fn by_price(
    graph: &CellGraph,
    sources: Vec<u32>,
    weights: &Weights,
    budget: &Budget,
) -> Result<Vec<u64>, GaveUp> {
    budget.afford(graph.len() as u64 * 2 * Field::BYTES_PER_CELL)?;
    let mut least = vec![u64::MAX; graph.len()];
    sources.iter().for_each(|&source| least[source as usize] = 0);
    let mut queues = [sources.into_iter().map(|source| (0, source)).collect(), VecDeque::new()];
    let mut pacer = budget.pacer(&stages::CELLS_SEARCHED);
    loop {
        let nearest =
            queues.iter_mut().min_by_key(|queue| queue.front().map_or(u64::MAX, |entry| entry.0));
        let Some((weight, cell)) = nearest.and_then(VecDeque::pop_front) else { return Ok(least) };
        for (way, next) in graph.ways(cell) {
            let price = weights.price(way);
            if weight + price < least[next as usize] {
                least[next as usize] = weight + price;
                queues[usize::from(price == DIAGONAL)].push_back((weight + price, next));
            }
        }
        pacer.advance(1)?;
    }
}
