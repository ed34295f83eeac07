//! The planner of seeded answers. **Its plans may never change.**
//!
//! A sample is the path with a random rank in the order of the tables, and that order follows from
//! the plan. So a plan here depends on nothing but the graph and the measure: not on memory, time
//! or threads. The tests pin it, and with it all that it calls. Tune [`super::free`] instead.

use super::cost::{CostModel, Weights};
use super::search::TreeSearch;
use super::tree::Plan;
use crate::engine::tables::graph::JunctionGraph;
use crate::engine::tables::values::Measure;
use crate::{Budget, GaveUp};

const WEIGHTS: Weights =
    Weights { per_pair: 20.0, per_row: 100.0, per_word: 4.0, per_product: None };

pub(super) fn plan(
    junctions: &JunctionGraph,
    measure: Measure,
    budget: &Budget,
) -> Result<Plan, GaveUp> {
    let model = CostModel::new(junctions, measure, WEIGHTS);
    let allowed = |best: &Plan| (0.4 * best.time).min(2e9);
    let plan = TreeSearch::greedy(junctions, model, budget)?.anneal_in_rounds(0.5, allowed)?;
    Ok(Plan { is_frozen: true, ..plan })
}
