//! Counts all paths as a product over the blocks between the cells that every path crosses,
//! each by the method that is estimated to be faster.

use std::sync::Arc;

use num_bigint::BigUint;

use crate::engine::shortest::Field;
use crate::engine::sweep::Sweep;
use crate::engine::tables::{Decomposition, JunctionGraph, Keep, Measure, Planner, sum, survey};
use crate::graph::{BlockChain, Live, Problem};
use crate::message::{engines, stages, tasks};
use crate::query::question::{Paths, Rules};
use crate::query::strategy::{Bid, Cost, Engine, Offer, Rival};
use crate::share::{Portion, Summand};
use crate::{Budget, GaveUp, Result};

/// With fewer corridors than this, planning a sweep takes longer than joining tables.
const FEWEST_SWEPT: usize = 100;
/// A block with fewer loops is not split among the parts of a count.
const FEWEST_LOOPS_SPLIT: usize = 50;

/// The count or, with a `modulus`, a number that is congruent to it.
pub(super) fn count(
    paths: &Paths,
    rules: Rules,
    problem: Arc<Problem>,
    to_exit: &Field,
    modulus: Option<u64>,
) -> Result<BigUint> {
    let mut factors = Vec::new();
    for_each_block(problem, to_exit, &paths.budget, |block| {
        factors.push(count_block(paths, rules, block, modulus)?);
        Ok(())
    })?;
    Ok(product(factors, &paths.budget)?)
}

/// A `portion` of the count: a summand of each of its factors. Small blocks together are one factor.
pub(super) fn portion(
    paths: &Paths,
    rules: Rules,
    problem: Arc<Problem>,
    to_exit: &Field,
    mut portion: Portion,
) -> Result<Vec<Summand>> {
    let (mut summands, mut small) = (Vec::new(), Vec::new());
    let has_small = portion.index == 0;
    for_each_block(problem, to_exit, &paths.budget, |block| {
        if block.loops() >= FEWEST_LOOPS_SPLIT {
            let summand = Block { problem: block, modulus: None, portion, budget: &paths.budget }
                .count(paths, rules)?;
            portion = portion.after(summand.split.jobs);
            summands.push(summand);
        } else if has_small {
            small.push(count_block(paths, rules, block, None)?);
        }
        Ok(())
    })?;
    let first = Portion { index: usize::from(!has_small), ..portion };
    summands.push(first.unsplit(|| product(small, &paths.budget))?);
    Ok(summands)
}

/// Visits each block that has more than one path, from the start on, as a problem of its own: from
/// one cut cell to the next, or to the exits. Its live cells are the block's; its graph is the whole.
pub(crate) fn for_each_block(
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
pub(crate) fn product(mut factors: Vec<BigUint>, budget: &Budget) -> Result<BigUint, GaveUp> {
    while factors.len() > 1 {
        budget.check(&stages::FACTORS_LEFT, factors.len() as u64, None)?;
        factors = factors.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    Ok(factors.pop().unwrap_or_else(|| 1u8.into()))
}

/// The paths through one block of [`for_each_block`], within the budget of `paths`.
pub(crate) fn count_block(
    paths: &Paths,
    rules: Rules,
    problem: &Problem,
    modulus: Option<u64>,
) -> Result<BigUint> {
    let block = Block { problem, modulus, portion: Portion::WHOLE, budget: &paths.budget };
    Ok(block.count(paths, rules)?.sum)
}

/// A portion of the count of one block. Portions must agree on the engine, so for them its choice
/// does not depend on the memory, and is binding.
#[derive(Clone, Copy)]
pub(crate) struct Block<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) modulus: Option<u64>,
    pub(crate) portion: Portion,
    pub(crate) budget: &'a Budget,
}

impl<'a> Block<'a> {
    fn count(self, paths: &'a Paths, rules: Rules) -> Result<Summand> {
        let Self { problem, budget, .. } = self;
        let junctions = match survey(&problem.graph, &problem.live, budget) {
            Err(refusal) if refusal.is_too_large() => Err(refusal),
            surveyed => Ok(surveyed.and_then(|()| JunctionGraph::of(problem, budget))?),
        };
        let is_small = junctions.as_ref().is_ok_and(|it| it.edges.len() < FEWEST_SWEPT);
        paths
            .strategy(&tasks::COUNT_BLOCK, rules)
            .or(Engine::Sweep, move || self.sweep())
            .unless(is_small, &engines::TOO_SMALL)
            .against(Engine::Tables, move |rival| self.tables(junctions?, rival))
            .run()
    }

    pub(crate) fn sweep(self) -> Bid<'a, Summand> {
        let Self { problem, modulus, portion, budget } = self;
        let sweep = Sweep::plan(&problem.graph, &problem.live, modulus, budget)?;
        let sweep = sweep.ok_or(&engines::TOO_WIDE)?;
        let (cost, is_binding) =
            (Cost { time: sweep.time, bytes: sweep.bytes }, portion != Portion::WHOLE);
        let cost = if is_binding { cost } else { cost.within(budget)? };
        Ok(Offer {
            is_binding,
            ..Offer::new(cost, move |_| Ok(sweep.count(modulus, portion, budget)?))
        })
    }

    pub(crate) fn tables(self, junctions: JunctionGraph, rival: Rival) -> Bid<'a, Summand> {
        let (measure, is_binding) =
            (Measure::of_count(self.modulus), self.portion != Portion::WHOLE);
        let mut plan =
            Planner::Free { rival: rival.time }.plan(&junctions, measure, self.budget)?;
        let cost = Cost { time: plan.time, bytes: plan.bytes(false) as u64 };
        let work = move |rival: Rival| {
            let split = plan.keep(self.portion, &junctions);
            // Tables that do not fit are cut into slices, which may be slower than the rival.
            let budget =
                self.budget.clone().within(if is_binding { f64::INFINITY } else { rival.time });
            let tables = Decomposition::new(junctions, plan, measure, Keep::Root, &budget)?;
            Ok(Summand { sum: sum(tables.totals()), split })
        };
        Ok(Offer { is_binding, ..Offer::new(cost, work) })
    }
}
