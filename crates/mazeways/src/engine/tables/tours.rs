//! Counts knight's tours, on the same tables as paths.

use num_bigint::BigUint;

use super::decomposition::{Decomposition, Keep, sum};
use super::graph::{Demands, JunctionGraph, Use};
use super::plan::{Plan, Planner, survey};
use super::values::Measure;
use crate::graph::{CellGraph, Live};
use crate::message::stages;
use crate::{Budget, GaveUp};

/// Tables that have a plan, but are not built.
pub(crate) struct TourTables {
    pub(crate) plan: Plan,
    junctions: JunctionGraph,
    measure: Measure,
    has_start: bool,
    closed: bool,
}

impl TourTables {
    /// For the paths over all `squares`, from `start` or from any, and to `end` or to any. If `closed`,
    /// the cycles over them, once each; with both ends, those that have the move between them. There
    /// must be at least one, and more than one square. With a `modulus`, the count is only congruent.
    pub(crate) fn plan(
        graph: &CellGraph,
        squares: Vec<u32>,
        [start, end]: [Option<u32>; 2],
        closed: bool,
        modulus: Option<u64>,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        survey(graph, &Live::of_cells(graph, squares.clone()), budget)?;
        // A path is counted as well from its end, and a cycle with a given move is a path.
        let (start, end) = (start.or(end), start.and(end));
        let closed = closed && end.is_none();
        // A cycle passes every square, so it is counted from the one with the fewest ways to end.
        let start = match closed {
            true => squares.iter().copied().min_by_key(|&square| graph.neighbours(square).count()),
            false => start,
        };
        let mut junctions = JunctionGraph::new(squares.clone(), Demands::default(), false);
        junctions.required.fill(true);
        let mut pacer = budget.pacer(&stages::CELLS_PREPARED);
        for (from, &square) in (0..).zip(&squares) {
            pacer.advance(16)?;
            let later = graph.neighbours(square).filter(|&next| next > square);
            for to in later.filter_map(|next| squares.binary_search(&next).ok()) {
                junctions.add_move(from, Some(to as u32), Use::Free);
            }
            if [start, end].contains(&Some(square)) {
                junctions.add_move(from, None, Use::Required);
            } else if end.is_none()
                && (!closed || graph.neighbours(square).any(|next| Some(next) == start))
            {
                junctions.add_move(from, None, Use::Free);
            }
        }
        // Cycles are counted by halving, which a remainder does not allow.
        let measure = Measure::of_count(modulus.filter(|_| !closed));
        let plan = Planner::FREE.plan(&junctions, measure, budget)?;
        Ok(Self { plan, junctions, measure, has_start: start.is_some(), closed })
    }

    pub(crate) fn count(self, budget: &Budget) -> Result<BigUint, GaveUp> {
        let tables =
            Decomposition::new(self.junctions, self.plan, self.measure, Keep::Root, budget)?;
        let paths = sum(tables.totals());
        // The tables know no direction.
        Ok(match self.has_start {
            false => paths << 1,
            true if self.closed => paths >> 1,
            true => paths,
        })
    }
}
