//! The part of a maze that the wanted paths may use.

use std::ops::RangeInclusive;

use super::{CellGraph, Live};

pub(crate) struct Region {
    /// Restricted to `live`.
    pub(crate) graph: CellGraph,
    pub(crate) live: Live,
    /// The numbers of moves that are allowed, unless that is all that a path can have.
    pub(crate) moves: Option<RangeInclusive<u32>>,
    /// Whether a path must use every live cell.
    pub(crate) visit_all: bool,
}

impl Region {
    /// The independent cycles, with all exits taken as one.
    pub(crate) fn loops(&self) -> usize {
        let cells = self.live.cells();
        let ends = cells.iter().flat_map(|&cell| self.graph.neighbours(cell));
        ends.map(|next| 1 + usize::from(self.graph.is_exit(next))).sum::<usize>() / 2 - cells.len()
    }
}
