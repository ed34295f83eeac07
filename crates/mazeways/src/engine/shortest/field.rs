//! The searches that keep the length of every cell.

use std::collections::VecDeque;

use super::cheapest::Distances;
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

    /// The least weight of `cell`, if there is a way.
    #[inline]
    pub(crate) fn weight(&self, cell: u32) -> Option<u128> {
        let at = cell as usize;
        match self {
            Self::Cells(cells) => cells[at].checked_sub(1).map(u128::from),
            Self::Narrow(all) => (all[at] < u32::MAX).then(|| all[at].into()),
            Self::Words(all) => (all[at] < u64::MAX).then(|| all[at].into()),
            Self::Wide(all) => (all[at] < u128::MAX).then(|| all[at]),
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

impl<'a> Distances<'a> {
    pub(crate) fn new(graph: &'a CellGraph, weights: &'a Weights, budget: &'a Budget) -> Self {
        Self { graph, weights, backward: false, asked: None, budget }
    }

    /// If some cells are `asked`, the field may be right for just those and their shortest ways.
    pub(crate) fn until(self, asked: Option<&'a [u32]>) -> Self {
        Self { asked, ..self }
    }

    /// From every cell to the nearest of `goals`.
    pub(crate) fn to(self, goals: Vec<u32>) -> Result<Field, GaveUp> {
        let graph = &self.graph.reversed(self.budget)?;
        Distances { graph, backward: true, ..self }.from(goals)
    }

    /// From the nearest of `sources` to every cell.
    pub(crate) fn from(self, sources: Vec<u32>) -> Result<Field, GaveUp> {
        Ok(match self.weights.costs() {
            None if self.weights.is_priced() => Field::Words(self.by_price(sources)?),
            None => Field::Cells(cells_from(self.graph, sources, self.budget)?),
            _ if !self.weights.fits_word() => Field::Wide(self.priced(&sources)?),
            _ if self.weights.is_priced() => Field::Words(self.priced(&sources)?),
            Some(costs) if Self::is_narrow(costs) => Field::Narrow(self.unpriced(&sources)?),
            Some(_) => Field::Words(self.unpriced(&sources)?),
        })
    }

    /// The same, but a path lacks what its last cell would weigh as a start. Sources of different
    /// costs can then share one search.
    pub(crate) fn starting_at(self, sources: Vec<u32>) -> Result<Field, GaveUp> {
        Self { backward: self.weights.counts_start(), ..self }.from(sources)
    }

    /// Dijkstra's search without costs. There are just two prices, so a queue for each stays sorted
    /// by itself.
    fn by_price(self, sources: Vec<u32>) -> Result<Vec<u64>, GaveUp> {
        let Self { graph, weights, budget, .. } = self;
        budget.afford(graph.len() as u64 * 2 * Field::BYTES_PER_CELL)?;
        let mut least = vec![u64::MAX; graph.len()];
        sources.iter().for_each(|&source| least[source as usize] = 0);
        let mut queues = [sources.into_iter().map(|source| (0, source)).collect(), VecDeque::new()];
        let mut pacer = budget.pacer(&stages::CELLS_SEARCHED);
        loop {
            let first =
                |queue: &&mut VecDeque<(u64, u32)>| queue.front().map_or(u64::MAX, |it| it.0);
            let nearest = queues.iter_mut().min_by_key(first).and_then(VecDeque::pop_front);
            let Some((weight, cell)) = nearest else { return Ok(least) };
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
}
