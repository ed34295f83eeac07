//! Counts and ranks shortest paths. They step from layer to layer, so sums are all it takes.

use num_bigint::BigUint;

use super::rank::pass_over;
use crate::graph::{CellGraph, each_wave};
use crate::{Budget, GaveUp};

pub(crate) struct Layers {
    /// Has only the moves that shortest paths make.
    graph: CellGraph,
    /// The cells at each distance from the start.
    layers: Vec<Vec<u32>>,
    /// Each cell's place in its layer.
    places: Vec<u32>,
    /// The paths from each cell of every `stride`-th layer. Those between are worked out again when
    /// needed, which takes twice the time and the square root of the memory.
    kept: Vec<Vec<BigUint>>,
    stride: usize,
    budget: Budget,
}

impl Layers {
    /// With `only_count`, nothing is kept for the other questions, which makes them slow.
    pub(crate) fn new(
        graph: CellGraph,
        start: u32,
        only_count: bool,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let mut layers = Vec::new();
        let mut places = each_wave(&graph, vec![start], budget, |wave| layers.push(wave.to_vec()))?;
        let mut pacer = budget.pacer("cells searched");
        for layer in &layers {
            pacer.advance(layer.len())?;
            (0..).zip(layer).for_each(|(place, &cell)| places[cell as usize] = place);
        }
        let stride = if only_count { layers.len() } else { layers.len().isqrt() };
        let mut this =
            Self { graph, layers, places, kept: Vec::new(), stride, budget: budget.clone() };
        let mut ways = Vec::new();
        let mut kept_bytes = 0;
        for depth in (0..this.layers.len()).rev() {
            ways = this.ways(depth, &ways)?;
            if depth % stride == 0 {
                kept_bytes += ways.iter().map(|ways| 48 + ways.bits() / 8).sum::<u64>();
                budget.afford(3 * kept_bytes)?;
                this.kept.push(ways.clone());
            }
        }
        this.kept.reverse();
        Ok(this)
    }

    pub(crate) fn count(&self) -> &BigUint {
        &self.kept[0][0]
    }

    /// Calls the watcher at every wide layer, and at some of the narrow ones.
    fn check(&self, depth: usize, done: usize) -> Result<(), GaveUp> {
        if self.layers[depth].len() <= 64 && !depth.is_multiple_of(1 << 10) {
            return Ok(());
        }
        self.budget.check("layers counted", done as u64, Some(self.layers.len() as u64))
    }

    /// The paths from each cell of a layer, given those of the next.
    fn ways(&self, depth: usize, next: &[BigUint]) -> Result<Vec<BigUint>, GaveUp> {
        self.check(depth, self.layers.len() - depth)?;
        let ways = |&cell: &u32| match next.is_empty() {
            true => 1u8.into(),
            false => {
                self.graph.neighbours(cell).map(|to| &next[self.places[to as usize] as usize]).sum()
            }
        };
        Ok(self.layers[depth].iter().map(ways).collect())
    }

    /// Calls `visit(depth, paths from each cell)` for every layer after the first, in order.
    fn each_layer(&self, mut visit: impl FnMut(usize, &[BigUint])) -> Result<(), GaveUp> {
        for first in (1..self.layers.len()).step_by(self.stride) {
            let last = (first + self.stride).min(self.layers.len()) - 1;
            let mut strip = vec![match last % self.stride {
                0 => self.kept[last / self.stride].clone(),
                _ => self.ways(last, &[])?,
            }];
            for depth in (first..last).rev() {
                strip.push(self.ways(depth, &strip[strip.len() - 1])?);
            }
            for (depth, ways) in (first..).zip(strip.iter().rev()) {
                self.check(depth, depth)?;
                visit(depth, ways);
            }
        }
        Ok(())
    }

    /// The paths with these ranks in move order.
    pub(crate) fn paths(&self, mut ranks: Vec<BigUint>) -> Result<Vec<Vec<u32>>, GaveUp> {
        let mut paths = vec![self.layers[0].clone(); ranks.len()];
        self.each_layer(|depth, ways| {
            for (path, rank) in paths.iter_mut().zip(&mut ranks) {
                let holds_rank =
                    |&next: &u32| !pass_over(rank, &ways[self.places[next as usize] as usize]);
                path.extend(self.graph.neighbours(path[depth - 1]).find(holds_rank));
            }
        })?;
        Ok(paths)
    }

    /// How many paths use each cell of the grid.
    pub(crate) fn by_cell(&self) -> Result<Vec<BigUint>, GaveUp> {
        let used: usize = self.layers.iter().map(Vec::len).sum();
        self.budget
            .afford(48 * self.graph.len() as u64 + used as u64 * (self.count().bits() / 8 + 16))?;
        let mut counts = vec![BigUint::ZERO; self.graph.len()];
        counts[self.layers[0][0] as usize] = self.count().clone();
        let mut arriving = vec![BigUint::from(1u8)];
        self.each_layer(|depth, leaving| {
            let before = std::mem::replace(&mut arriving, vec![BigUint::ZERO; leaving.len()]);
            for (&cell, ways) in self.layers[depth - 1].iter().zip(&before) {
                self.graph
                    .neighbours(cell)
                    .for_each(|next| arriving[self.places[next as usize] as usize] += ways);
            }
            for ((&cell, arriving), leaving) in
                self.layers[depth].iter().zip(&arriving).zip(leaving)
            {
                counts[cell as usize] = arriving * leaving;
            }
        })?;
        Ok(counts)
    }
}
