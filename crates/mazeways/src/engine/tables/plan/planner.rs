//! The two planners.

use super::search::BYTES_PER_EDGE;
use super::tree::Plan;
use super::{free, frozen};
use crate::engine::tables::graph::JunctionGraph;
use crate::engine::tables::values::Measure;
use crate::{Budget, GaveUp};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Planner {
    /// For answers that depend on the plan: samples, and which of the longest paths comes out.
    Frozen,
    /// For every other answer. `rival` is the nanoseconds that another engine would take.
    Free { rival: f64 },
}

impl Planner {
    pub(crate) const FREE: Self = Self::Free { rival: f64::INFINITY };

    /// The memory that planning takes.
    pub(crate) fn bytes(junctions: &JunctionGraph) -> u64 {
        junctions.edges.len() as u64 * BYTES_PER_EDGE
    }

    pub(crate) fn plan(
        self,
        junctions: &JunctionGraph,
        measure: Measure,
        budget: &Budget,
    ) -> Result<Plan, GaveUp> {
        match self {
            Self::Frozen => frozen::plan(junctions, measure, budget),
            Self::Free { rival } => free::plan(junctions, measure, rival, budget),
        }
    }
}
