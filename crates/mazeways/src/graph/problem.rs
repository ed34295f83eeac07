//! The wanted paths of a maze, in the terms of the engines.

use std::ops::RangeInclusive;

use super::cells::CellGraph;
use super::live::Live;
use super::weights::Weights;
use crate::grid::Goal;
use crate::sort;

#[derive(Clone, Default)]
pub(crate) struct Problem {
    /// Only moves from `live` cells to those and to exits. An exit has none.
    pub(crate) graph: CellGraph,
    /// The same with the opposite of each move, where some move lacks that.
    pub(crate) two_way: Option<CellGraph>,
    /// The cells that a path may use, without the exits. A single start comes first. With
    /// one-way moves they need not be one block: some may lie in dead ends, with or without loops.
    pub(crate) live: Live,
    /// In reading order. An exit among them has a path of one cell.
    pub(crate) starts: Vec<u32>,
    pub(crate) any_start: bool,
    pub(crate) goal: Goal,
    /// Live cells that a path must use. A single start is not among them.
    pub(crate) checkpoints: Vec<u32>,
    /// Never with fewer than two checkpoints.
    pub(crate) in_order: bool,
    /// Whether a path must use every live cell.
    pub(crate) visit_all: bool,
    /// What each move adds to a length. No path weighs more than a `u64` holds.
    pub(crate) weights: Weights,
    /// The weights that are allowed, unless that is all that a path can have.
    pub(crate) lengths: Option<RangeInclusive<u64>>,
}

impl Problem {
    /// A graph of all the moves in which each has its opposite, but for those into an exit.
    pub(crate) fn undirected(&self) -> &CellGraph {
        self.two_way.as_ref().unwrap_or(&self.graph)
    }

    pub(crate) fn is_directed(&self) -> bool {
        self.two_way.is_some()
    }

    pub(crate) fn allowed(&self) -> RangeInclusive<u64> {
        self.lengths.clone().unwrap_or(0..=u64::MAX)
    }

    /// The weight of every path, if it is plain that they have just one.
    pub(crate) fn only_weight(&self) -> Option<u64> {
        if self.visit_all && self.weights.is_uniform() {
            let moves = self.live.cells().len() as u64 - u64::from(self.goal == Goal::Anywhere);
            return Some(moves + self.weights.of_start(self.starts[0]));
        }
        self.lengths.as_ref().map(|all| *all.start()).filter(|least| least == self.allowed().end())
    }

    /// For each cell 0, or its place among the checkpoints plus one. Empty if there are none.
    pub(crate) fn checkpoint_numbers(&self) -> Vec<u32> {
        let mut numbers = vec![0; if self.checkpoints.is_empty() { 0 } else { self.graph.len() }];
        (1..).zip(&self.checkpoints).for_each(|(number, &cell)| numbers[cell as usize] = number);
        numbers
    }

    /// The exits that a move leads to, some of them more than once.
    pub(crate) fn exits(&self) -> impl Iterator<Item = u32> {
        let next = self.live.cells().iter().flat_map(|&cell| self.graph.neighbours(cell));
        next.filter(|&next| self.graph.is_exit(next))
    }

    /// The same, each once and in reading order.
    pub(crate) fn distinct_exits(&self) -> Vec<u32> {
        sort::distinct(self.exits())
    }

    /// The independent cycles, with all exits taken as one.
    pub(crate) fn loops(&self) -> usize {
        let (cells, graph) = (self.live.cells(), self.undirected());
        let ends = cells.iter().flat_map(|&cell| graph.neighbours(cell));
        let edges = ends.map(|next| 1 + usize::from(graph.is_exit(next))).sum::<usize>() / 2;
        edges.saturating_sub(cells.len())
    }
}
