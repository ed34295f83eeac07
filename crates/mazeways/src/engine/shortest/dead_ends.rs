//! The trees of dead ends that hang from a graph. A route enters one only to reach a goal inside.

use crate::graph::CellGraph;
use crate::{Budget, GaveUp};

/// For each cell of a tree, how it hangs from the cell above it.
pub(super) struct DeadEnds(Vec<Option<Stem>>);

#[derive(Clone, Copy)]
struct Stem {
    /// The way up, which may be no legal move.
    up: u8,
    /// The link down, as a bit of the cell above, or 0 if that move is not legal.
    down: u8,
}

impl DeadEnds {
    /// Takes every move that leads deeper into a tree out of `graph`, which has no exits.
    pub(super) fn close(graph: &mut CellGraph, budget: &Budget) -> Result<Self, GaveUp> {
        let mut joined = graph.with_opposites(budget)?.links;
        let mut stems = vec![None; graph.len()];
        let mut pacer = budget.pacer("cells searched");
        for leaf in 0..graph.len() {
            pacer.advance(1)?;
            let mut cell = leaf;
            while joined[cell].is_power_of_two() {
                pacer.advance(1)?;
                let up = std::mem::take(&mut joined[cell]).trailing_zeros() as usize;
                let (above, down) = (graph.target(cell as u32, up) as usize, 1 << graph.back[up]);
                stems[cell] = Some(Stem { up: up as u8, down: graph.links[above] & down });
                joined[above] &= !down;
                graph.links[above] &= !down;
                cell = above;
            }
        }
        Ok(Self(stems))
    }

    /// Opens the moves that lead down to `goal`, or closes them again.
    pub(super) fn toggle(&self, graph: &mut CellGraph, goal: u32) {
        let mut cell = goal;
        while let Some(Stem { up, down }) = self.0[cell as usize] {
            cell = graph.target(cell, up.into());
            graph.links[cell as usize] ^= down;
        }
    }
}
