//! The planner of answers that are the same under any plan. It may be tuned or replaced at will.

use super::cost::{CostModel, Weights};
use super::search::{MOST_TIME, TreeSearch};
use super::tree::Plan;
use crate::budget::BEYOND_ANY_MACHINE;
use crate::engine::tables::graph::JunctionGraph;
use crate::engine::tables::values::Measure;
use crate::{Budget, GaveUp};

pub(super) const WEIGHTS: Weights =
    Weights { per_pair: 20.0, per_row: 100.0, per_word: 4.0, per_product: None };
const FACTORED: Weights =
    Weights { per_pair: 90.0, per_row: 250.0, per_word: 7.0, per_product: Some(9.0) };
/// How readily annealing accepts a loss at first, in doublings of time.
const HEAT: f64 = 0.5;
/// Annealing the whole tree takes up to this share of the plan's time, and polishing as much again.
const SHARE: f64 = 0.09;
/// Polishing a plan that takes longer gets only the square root of the excess.
const SHORT_PLAN: f64 = 2e9;
const MOST_POLISHING: f64 = 3e9;
/// Where another engine would do, planning may well be for nothing, so it gets less.
const SHARE_OF_RIVAL: f64 = 0.02;
const SHARE_OF_LIMIT: f64 = 0.1;

pub(super) fn plan(
    junctions: &JunctionGraph,
    measure: Measure,
    rival: f64,
    budget: &Budget,
) -> Result<Plan, GaveUp> {
    let weights = if junctions.demands.are_plain() { FACTORED } else { WEIGHTS };
    let mut search =
        TreeSearch::greedy(junctions, CostModel::new(junctions, measure, weights), budget)?;
    let most = (SHARE_OF_RIVAL * rival).min(SHARE_OF_LIMIT * budget.time_limit());
    let annealed =
        search.anneal_in_rounds(HEAT, |best| (SHARE * best.time).min(most).min(MOST_TIME))?;
    if annealed.modelled_bytes > BEYOND_ANY_MACHINE as f64 {
        return Ok(annealed);
    }
    let allowed =
        |time: f64| (SHARE * time.min((time * SHORT_PLAN).sqrt())).min(most).min(MOST_POLISHING);
    search.polish(annealed, HEAT, allowed)
}
