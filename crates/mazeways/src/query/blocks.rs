//! Counts all paths as a product over the blocks between the cells that every path crosses,
//! each by the method that is estimated to be faster.

use std::sync::Arc;

use num_bigint::BigUint;

use super::choice::Engine;
use super::paths::Paths;
use super::rules::Rules;
use crate::engine::shortest::Field;
use crate::engine::sweep::Sweep;
use crate::engine::tables::{Decomposition, JunctionGraph, Keep, Measure, Planner, sum, survey};
use crate::graph::{BlockChain, Live, Problem};
use crate::message::stages;
use crate::share::{Portion, Share};
use crate::{Budget, GaveUp, Result};

/// With fewer corridors than this, planning a sweep takes longer than joining tables.
const FEWEST_SWEPT: usize = 100;

/// The count or, with a `modulus`, a number that is congruent to it.
pub(super) fn count(
    paths: &Paths,
    rules: Rules,
    problem: Arc<Problem>,
    to_exit: &Field,
    modulus: Option<u64>,
) -> Result<BigUint> {
    Engine::Blocks.note_use();
    let mut factors = Vec::new();
    for_each_block(problem, to_exit, &paths.budget, |block| {
        factors.push(count_block(paths, rules, block, modulus)?);
        Ok(())
    })?;
    Ok(product(factors, &paths.budget)?)
}

/// A `portion` of the count: a share of each of its factors. Small blocks together are one factor.
pub(super) fn shares(
    paths: &Paths,
    rules: Rules,
    problem: Arc<Problem>,
    to_exit: &Field,
    mut portion: Portion,
) -> Result<Vec<Share>> {
    let (mut shares, mut small) = (Vec::new(), Vec::new());
    let has_small = portion.index == 0;
    for_each_block(problem, to_exit, &paths.budget, |block| {
        if block.loops() >= paths.choice.fewest_loops_split {
            let share = share_of_block(paths, rules, block, None, portion)?;
            portion = portion.after(share.split.jobs);
            shares.push(share);
        } else if has_small {
            small.push(count_block(paths, rules, block, None)?);
        }
        Ok(())
    })?;
    let first = Portion { index: usize::from(!has_small), ..portion };
    shares.push(first.unsplit(|| product(small, &paths.budget))?);
    Ok(shares)
}

/// Visits each block that has more than one path, from the start on, as a problem of its own: from
/// one cut cell to the next, or to the exits. Its live cells are the block's; its graph is the whole.
pub(super) fn for_each_block(
    problem: Arc<Problem>,
    to_exit: &Field,
    budget: &Budget,
    mut visit: impl FnMut(&Problem) -> Result<()>,
) -> Result<()> {
    let mut problem = Arc::unwrap_or_clone(problem);
    let graph = &problem.graph;
    let nearer = |&cell: &u32| graph.neighbours(cell).min_by_key(|&next| to_exit.word(next));
    let route = std::iter::successors(Some(problem.starts[0]), nearer);
    let route = budget.pacer(&stages::CELLS_SEARCHED).collect(route)?;
    let whole = std::mem::replace(&mut problem.live, Live::new(graph));
    let chain = BlockChain::new(graph, &whole, &route, budget)?;
    for block in (0..chain.cut_cells.len()).filter(|&block| chain.forks[block]) {
        let next_cut = chain.cut_cells.get(block + 1).copied();
        if let Some(cell) = next_cut {
            problem.graph.set_exit(cell, true);
        }
        problem.starts[0] = chain.cut_cells[block];
        let is_outside = |cell| chain.block(&whole, cell) != Some(block);
        problem.live.search(&problem.graph, problem.starts[0], budget, is_outside)?;
        visit(&problem)?;
        if let Some(cell) = next_cut {
            problem.graph.set_exit(cell, false);
        }
    }
    Ok(())
}

/// Multiplies numbers of like size, which is far cheaper than growing one.
pub(super) fn product(mut factors: Vec<BigUint>, budget: &Budget) -> Result<BigUint, GaveUp> {
    while factors.len() > 1 {
        budget.check(&stages::FACTORS_LEFT, factors.len() as u64, None)?;
        factors = factors.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    Ok(factors.pop().unwrap_or_else(|| 1u8.into()))
}

/// The paths through one block of [`for_each_block`], within the budget of `paths`.
pub(super) fn count_block(
    paths: &Paths,
    rules: Rules,
    problem: &Problem,
    modulus: Option<u64>,
) -> Result<BigUint, GaveUp> {
    Ok(share_of_block(paths, rules, problem, modulus, Portion::WHOLE)?.sum)
}

/// Portions must agree on the method, so for them it does not depend on the memory.
fn share_of_block(
    paths: &Paths,
    rules: Rules,
    problem: &Problem,
    modulus: Option<u64>,
    portion: Portion,
) -> Result<Share, GaveUp> {
    let (budget, is_whole) = (&paths.budget, portion == Portion::WHOLE);
    let junctions = match survey(&problem.graph, &problem.live, budget) {
        Err(refusal) if refusal.is_too_large() => Err(refusal),
        surveyed => Ok(surveyed.and_then(|()| JunctionGraph::of(problem, budget))?),
    };
    let is_forced = paths.choice.forced == Some(Engine::Sweep);
    let is_small = junctions.as_ref().is_ok_and(|junctions| junctions.edges.len() < FEWEST_SWEPT);
    let may_sweep = Engine::Sweep.honours(rules) && (is_forced || !is_small);
    let sweep =
        if may_sweep { Sweep::plan(&problem.graph, &problem.live, modulus, budget)? } else { None };
    let swept = |sweep: &Sweep| {
        Engine::Sweep.note_use();
        sweep.count(modulus, portion, budget)
    };
    let fits =
        |sweep: &&Sweep| sweep.bytes <= budget.memory_limit() && sweep.time <= budget.time_limit();
    let fitting = sweep.as_ref().filter(|sweep| !is_whole || fits(sweep));
    let rival = fitting.map_or(f64::INFINITY, |sweep| sweep.time);
    let measure = Measure::of_count(modulus);
    let planned = junctions.and_then(|junctions| {
        Ok((Planner::Free { rival }.plan(&junctions, measure, budget)?, junctions))
    });
    let tables = match (planned, fitting) {
        (Ok((plan, _)), Some(sweep)) if is_forced || plan.time >= rival => return swept(sweep),
        (Err(refusal), Some(sweep)) if refusal.is_too_large() => return swept(sweep),
        (planned, _) => planned.and_then(|(mut plan, junctions)| {
            let split = plan.keep(portion, &junctions);
            // Slices are slower than a sweep that fits.
            let budget = budget.clone().within(if is_whole { rival } else { f64::INFINITY });
            let tables = Decomposition::new(junctions, plan, measure, Keep::Root, &budget)?;
            Ok(Share { sum: sum(tables.totals()), split })
        }),
    };
    match (tables, &sweep) {
        // Even a sweep that does not fit may give the more helpful refusal.
        (Err(GaveUp::Memory { needed, .. }), Some(sweep))
            if is_whole && (fitting.is_some() || sweep.bytes < needed) =>
        {
            swept(sweep)
        }
        (Err(why), Some(sweep))
            if is_whole && why.is_too_large() && !matches!(why, GaveUp::Memory { .. }) =>
        {
            swept(sweep)
        }
        (tables, _) => tables,
    }
}
