//! Counts by cell with the sweep, where that beats the tables.

use num_bigint::BigUint;

use super::choice::Engine;
use super::paths::Paths;
use crate::Result;
use crate::engine::sweep::Sweep;
use crate::engine::tables::{JunctionGraph, Measure, Planner};
use crate::graph::Problem;

/// With fewer loops, planning a sweep takes longer than joining tables.
const FEWEST_LOOPS: usize = 30;
/// Tables count by cell in so many times the time of their count.
const TIMES_BY_TABLES: f64 = 8.0;

/// How many paths use each cell of the grid; `None` if the sweep is not the way to tell.
pub(super) fn by_cell(paths: &Paths, problem: &Problem) -> Result<Option<Vec<BigUint>>> {
    let (budget, rules) = (&paths.budget, paths.rules().narrowed(problem));
    let others = [Engine::Acyclic, Engine::Backtrack, Engine::Tables];
    let is_forced = paths.choice.forced == Some(Engine::Sweep);
    if !rules.are_plain()
        || !paths.choice.allows(Engine::Sweep, &others, rules)
        || problem.loops() < if is_forced { 1 } else { FEWEST_LOOPS }
    {
        return Ok(None);
    }
    let sweep = Sweep::plan(&problem.graph, &problem.live, None, budget)?.map(Sweep::for_cells);
    let Some(sweep) = sweep
        .filter(|sweep| sweep.bytes <= budget.memory_limit() && sweep.time <= budget.time_limit())
    else {
        return Ok(None);
    };
    let rival = sweep.time / TIMES_BY_TABLES;
    let junctions = JunctionGraph::of(problem, budget)?;
    match (Planner::Free { rival }).plan(&junctions, Measure::Count, budget) {
        Ok(plan) if plan.time < rival && !is_forced => Ok(None),
        Err(stop) if !stop.is_too_large() => Err(stop.into()),
        _ => {
            Engine::Sweep.note_use();
            Ok(Some(sweep.by_cell(problem.graph.len(), budget)?))
        }
    }
}
