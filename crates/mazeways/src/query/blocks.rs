//! Counts all paths as a product over the blocks between the cells that every path crosses,
//! each by the method that is estimated to be faster.

use num_bigint::BigUint;

use super::choice::Engine;
use super::paths::Paths;
use super::rules::Rules;
use crate::GaveUp;
use crate::engine::sweep::Sweep;
use crate::engine::tables::{Decomposition, JunctionGraph, Keep, Measure, Planner, sum};
use crate::graph::{BlockChain, CellGraph, Live, Region};

/// With fewer corridors than this, planning a sweep takes longer than joining tables.
const FEWEST_SWEPT: usize = 100;

/// The count or, with a `modulus`, a number that is congruent to it.
pub(super) fn count(
    paths: &Paths,
    rules: Rules,
    region: Region,
    route: &[u32],
    modulus: Option<u64>,
) -> Result<BigUint, GaveUp> {
    Engine::Blocks.note_use();
    let budget = &paths.budget;
    let Region { mut graph, live: whole, moves: _, visit_all: _ } = region;
    let chain = BlockChain::new(&graph, &whole, route, budget)?;
    let mut live = Live::new(&graph);
    let mut factors = Vec::new();
    for block in (0..chain.cut_cells.len()).filter(|&block| chain.forks[block]) {
        // The next cut cell is this block's exit.
        let next_cut = chain.cut_cells.get(block + 1).copied();
        if let Some(cell) = next_cut {
            graph.set_exit(cell, true);
        }
        let is_outside = |cell| chain.block(&whole, cell) != Some(block);
        live.search(&graph, chain.cut_cells[block], budget, is_outside)?;
        factors.push(count_block(paths, rules, &graph, &live, modulus)?);
        if let Some(cell) = next_cut {
            graph.set_exit(cell, false);
        }
    }
    // Multiplying numbers of like size is far cheaper than growing one.
    while factors.len() > 1 {
        budget.check("factors left", factors.len() as u64, None)?;
        factors = factors.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    Ok(factors.pop().unwrap_or_else(|| 1u8.into()))
}

fn count_block(
    paths: &Paths,
    rules: Rules,
    graph: &CellGraph,
    live: &Live,
    modulus: Option<u64>,
) -> Result<BigUint, GaveUp> {
    let budget = &paths.budget;
    let junctions = JunctionGraph::of_corridors(graph, live, false, budget)?;
    let is_forced = paths.choice.forced == Some(Engine::Sweep);
    let may_sweep =
        Engine::Sweep.honours(rules) && (is_forced || junctions.edges.len() >= FEWEST_SWEPT);
    let sweep = if may_sweep { Sweep::plan(graph, live, modulus, budget)? } else { None };
    let swept = |sweep: &Sweep| {
        Engine::Sweep.note_use();
        sweep.count(modulus, budget)
    };
    let fitting = sweep.as_ref().filter(|sweep| sweep.bytes <= budget.memory_limit());
    let rival = fitting.map_or(f64::INFINITY, |sweep| sweep.time);
    let measure = Measure::of_count(modulus);
    let tables = match (Planner::Free { rival }.plan(&junctions, measure, budget), fitting) {
        (Ok(plan), Some(sweep)) if is_forced || plan.time >= rival => return swept(sweep),
        (plan, _) => {
            plan.and_then(|plan| Decomposition::new(junctions, plan, measure, Keep::Root, budget))
        }
    };
    match (tables, &sweep) {
        // Even a sweep that does not fit may give the more helpful refusal.
        (Err(GaveUp::Memory { needed, .. }), Some(sweep))
            if fitting.is_some() || sweep.bytes < needed =>
        {
            swept(sweep)
        }
        (tables, _) => Ok(sum(tables?.totals())),
    }
}
