//! Counts all paths as a product over the blocks between the cells that every path crosses,
//! each by the method that is estimated to be faster.

use std::sync::Arc;

use num_bigint::BigUint;

use crate::engine::shortest::Field;
use crate::engine::sweep::Sweep;
use crate::engine::tables::{Decomposition, JunctionGraph, Keep, Measure, Planner, sum, survey};
use crate::graph::{BlockChain, Live, Problem};
use crate::message::{engines, stages, tasks};
use crate::query::question::Paths;
use crate::query::strategy::{Bid, Cost, Engine, Offer, Rival};
use crate::share::{Portion, Summand};
use crate::{Budget, GaveUp, Result};

/// With fewer corridors than this, planning a sweep takes longer than joining tables.
const FEWEST_SWEPT: usize = 100;
/// A block with fewer loops is not split among the parts of a count.
const FEWEST_LOOPS_SPLIT: usize = 50;

/// A summand of each factor of the count, or of a number that is congruent to it by the `modulus`.
/// For one `part` of a count each large block is a factor. All other blocks together are the last.
pub(super) fn summands(
    paths: &Paths,
    problem: Arc<Problem>,
    to_exit: &Field,
    modulus: Option<u64>,
    mut part: Option<Portion>,
) -> Result<Vec<Summand>> {
    let (mut summands, mut small) = (Vec::new(), Vec::new());
    let has_small = part.is_none_or(|part| part.index == 0);
    for_each_block(problem, to_exit, &paths.budget, |problem| {
        let block = Block { paths, problem, modulus, portion: Portion::WHOLE };
        if let Some(portion) = part.filter(|_| problem.loops() >= FEWEST_LOOPS_SPLIT) {
            let summand = Block { portion, ..block }.count()?;
            part = Some(portion.after(summand.split.jobs));
            summands.push(summand);
        } else if has_small {
            small.push(block.count()?.sum);
        }
        Ok(())
    })?;
    let first = Portion { index: usize::from(!has_small), ..part.unwrap_or(Portion::WHOLE) };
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

/// A portion of the count of one block. Portions must agree on the engine, so for them its choice
/// does not depend on the memory, and is binding.
#[derive(Clone, Copy)]
pub(crate) struct Block<'a> {
    pub(crate) paths: &'a Paths<'a>,
    pub(crate) problem: &'a Problem,
    pub(crate) modulus: Option<u64>,
    pub(crate) portion: Portion,
}

impl<'a> Block<'a> {
    pub(crate) fn count(self) -> Result<Summand> {
        let Self { paths: paths @ Paths { budget, .. }, problem, .. } = self;
        let junctions = match survey(&problem.graph, &problem.live, budget) {
            Err(refusal) if refusal.is_too_large() => Err(refusal),
            surveyed => Ok(surveyed.and_then(|()| JunctionGraph::of(problem, budget))?),
        };
        let is_small = junctions.as_ref().is_ok_and(|it| it.edges.len() < FEWEST_SWEPT);
        paths
            .strategy(&tasks::COUNT_BLOCK, paths.rules().narrowed(problem))
            .or(Engine::Sweep, move || self.sweep())
            .unless(is_small, &engines::TOO_SMALL)
            .against(Engine::Tables, move |rival| self.tables(junctions?, rival))
            .run()
    }

    pub(crate) fn sweep(self) -> Bid<'a, Summand> {
        let Self { paths: Paths { budget, .. }, problem, modulus, portion } = self;
        let sweep = Sweep::plan(&problem.graph, &problem.live, modulus, budget)?;
        let sweep = sweep.ok_or(&engines::TOO_WIDE)?;
        let cost = Cost { time: sweep.time, bytes: sweep.bytes };
        let is_binding = portion != Portion::WHOLE;
        let cost = if is_binding { cost } else { cost.within(budget)? };
        let work = move |_| Ok(sweep.count(modulus, portion, budget)?);
        Ok(Offer { is_binding, ..Offer::new(cost, work) })
    }

    pub(crate) fn tables(self, junctions: JunctionGraph, rival: Rival) -> Bid<'a, Summand> {
        let Self { paths: Paths { budget, .. }, modulus, portion, .. } = self;
        let (measure, is_binding) = (Measure::of_count(modulus), portion != Portion::WHOLE);
        let mut plan = Planner::Free { rival: rival.time }.plan(&junctions, measure, budget)?;
        let cost = Cost { time: plan.time, bytes: plan.bytes(false) as u64 };
        let work = move |rival: Rival| {
            let split = plan.keep(portion, &junctions);
            // Tables that do not fit are cut into slices, which may be slower than the rival.
            let budget = budget.clone().within(if is_binding { f64::INFINITY } else { rival.time });
            let tables = Decomposition::new(junctions, plan, measure, Keep::Root, &budget)?;
            Ok(Summand { sum: sum(tables.totals()), split })
        };
        Ok(Offer { is_binding, ..Offer::new(cost, work) })
    }
}
