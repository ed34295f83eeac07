//! Counts by cell with the sweep, where that beats the tables.

use num_bigint::BigUint;

use crate::engine::sweep::Sweep;
use crate::engine::tables::{JunctionGraph, Measure, Planner};
use crate::graph::Problem;
use crate::message::{engines, tasks};
use crate::query::question::Paths;
use crate::query::strategy::{Bid, Cost, Engine, Offer, Rival};
use crate::{Budget, Result};

/// With fewer loops, planning a sweep takes longer than joining tables.
const FEWEST_LOOPS: usize = 30;
/// Tables count by cell in so many times the time of their count.
const TIMES_BY_TABLES: f64 = 8.0;

/// How many paths use each cell of the grid; `None` if an index is the better way to tell.
pub(super) fn swept(paths: &Paths, problem: &Problem) -> Result<Option<Vec<BigUint>>> {
    let budget = &paths.budget;
    let by_index = |rival: Rival| {
        let mut cost = Cost::UNKNOWN;
        if rival.time.is_finite() {
            let planner = Planner::Free { rival: rival.time / TIMES_BY_TABLES };
            let plan =
                planner.plan(&JunctionGraph::of(problem, budget)?, Measure::Count, budget)?;
            cost = Cost { time: TIMES_BY_TABLES * plan.time, bytes: plan.bytes(true) as u64 };
        }
        Ok(Offer::new(cost, |_| Ok(None)))
    };
    paths
        .strategy(&tasks::COUNT_BY_CELL, paths.rules().narrowed(problem))
        .or(Engine::Sweep, || sweep(problem, budget))
        .unless(problem.loops() < FEWEST_LOOPS, &engines::TOO_SMALL)
        .against(Engine::Counting, by_index)
        .run()
}

pub(crate) fn sweep<'a>(problem: &'a Problem, budget: &'a Budget) -> Bid<'a, Option<Vec<BigUint>>> {
    let sweep = Sweep::plan(&problem.graph, &problem.live, None, budget)?;
    let sweep = sweep.ok_or(&engines::TOO_WIDE)?.for_cells();
    let cost = Cost { time: sweep.time, bytes: sweep.bytes }.within(budget)?;
    Ok(Offer::new(cost, move |_| Ok(Some(sweep.by_cell(problem.graph.len(), budget)?))))
}
