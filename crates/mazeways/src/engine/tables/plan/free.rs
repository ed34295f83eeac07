//! The planner of answers that are the same under any plan. It may be tuned or replaced at will.

use super::cost::{CostModel, Weights};
use super::search::{MOST_TIME, Plan, TreeSearch};
use crate::engine::tables::graph::JunctionGraph;
use crate::engine::tables::values::Measure;
use crate::{Budget, GaveUp};

pub(super) const WEIGHTS: Weights = Weights { per_pair: 20.0, per_row: 100.0, per_word: 4.0 };
/// How readily annealing accepts a loss at first, in doublings of time.
const HEAT: f64 = 0.5;
/// Planning takes up to this share of the plan's time.
const SHARE: f64 = 0.4;
/// Where another engine would do, planning may well be for nothing, so it gets less.
const SHARE_OF_RIVAL: f64 = SHARE / 8.0;
const SHARE_OF_LIMIT: f64 = SHARE / 2.0;

pub(super) fn plan(
    junctions: &JunctionGraph,
    measure: Measure,
    rival: f64,
    budget: &Budget,
) -> Result<Plan, GaveUp> {
    let model = CostModel::new(junctions, measure, WEIGHTS);
    let most = (SHARE_OF_RIVAL * rival).min(SHARE_OF_LIMIT * budget.time_limit()).min(MOST_TIME);
    let allowed = |best: &Plan| (SHARE * best.time).min(most);
    TreeSearch::greedy(junctions, model, budget)?.anneal_in_rounds(HEAT, allowed)
}
