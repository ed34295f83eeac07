//! Counts all paths as a product over the blocks between the cells that every path crosses,
//! each by the method that is estimated to be faster.

use num_bigint::BigUint;

use super::sweep::Sweep;
use super::tree::{Keep, Measure, Network, Plan, Tree, sum};
use crate::graph::{Chain, Live, Net};
use crate::{Budget, GaveUp, Grid};

/// With fewer corridors than this, planning a sweep takes longer than joining tables.
const FEWEST_SWEPT: usize = 100;

/// The count or, with a `modulus`, a number that is congruent to it.
pub(super) fn count(
    grid: &Grid,
    (mut net, whole): (Net, Live),
    route: &[u32],
    modulus: Option<u64>,
    budget: &Budget,
) -> Result<BigUint, GaveUp> {
    let chain = Chain::new(&net, &whole, route);
    let (mut live, mut factors) = (Live::new(&net), Vec::new());
    for block in (0..chain.gates.len()).filter(|&block| chain.forks[block]) {
        let next_gate = chain.gates.get(block + 1).copied();
        next_gate.into_iter().for_each(|gate| net.set_exit(gate, true));
        live.search(&net, chain.gates[block], |cell| chain.block(&whole, cell) != Some(block));
        factors.push(count_block(grid, &net, &live, modulus, budget)?);
        next_gate.into_iter().for_each(|gate| net.set_exit(gate, false));
    }
    // Multiplying numbers of like size is far cheaper than growing one.
    while factors.len() > 1 {
        factors = factors.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    Ok(factors.pop().unwrap_or_else(|| 1u8.into()))
}

fn count_block(
    grid: &Grid,
    net: &Net,
    live: &Live,
    modulus: Option<u64>,
    budget: &Budget,
) -> Result<BigUint, GaveUp> {
    let network = Network::of_corridors(net, live, false);
    let sweep = (network.edges.len() >= FEWEST_SWEPT)
        .then(|| Sweep::plan(grid, net, live, modulus))
        .flatten();
    let fitting = sweep.as_ref().filter(|sweep| sweep.bytes <= budget.memory_limit());
    let rival = fitting.map_or(f64::INFINITY, |sweep| sweep.time);
    let measure = modulus.map_or(Measure::Count, Measure::Modulo);
    let tree = match (Plan::new(&network, measure, rival, budget), fitting) {
        (Ok(plan), Some(sweep)) if plan.time >= rival => return sweep.count(modulus, budget),
        (plan, _) => plan.and_then(|plan| Tree::new(network, plan, measure, Keep::Root, budget)),
    };
    match (tree, &sweep) {
        // Even a sweep that does not fit may give the more helpful refusal.
        (Err(GaveUp::Memory { needed, .. }), Some(sweep))
            if fitting.is_some() || sweep.bytes < needed =>
        {
            sweep.count(modulus, budget)
        }
        (tree, _) => Ok(sum(tree?.totals())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;
    use crate::{Cell, Maze};

    #[test]
    fn the_sweep_and_the_tables_agree() {
        let (mut compared, budget) = (0, Budget::new());
        for seed in 0..400 {
            let mut dice = Dice::new(seed);
            let (rows, cols, walls) = (2 + dice.below(9), 2 + dice.below(8), dice.below(25));
            let mut grid = Grid::from_fn(rows, cols, |_| dice.below(100) >= walls).unwrap();
            let mut cell = || Cell::new(dice.below(rows), dice.below(cols));
            for fenced in (0..seed % 4 * 3).map(|_| cell()) {
                let _outside = grid.add_fence(
                    fenced,
                    Cell::new(fenced.row + fenced.col % 2, fenced.col + 1 - fenced.col % 2),
                );
            }
            let maze = Maze::new(grid, cell(), (0..=seed % 3).map(|_| cell())).unwrap();
            let (net, start) = (Net::new(&maze), maze.grid().index(maze.start()) as u32);
            let mut live = Live::new(&net);
            if net.is_exit(start) || !live.search(&net, start, |_| false) {
                continue;
            }
            let tree = Tree::planned(
                Network::of_corridors(&net, &live, false),
                Measure::Count,
                Keep::Root,
                &budget,
            );
            let expected = tree.unwrap().totals().remove(0).1;
            if let Some(sweep) = Sweep::plan(maze.grid(), &net, &live, None) {
                assert_eq!(sweep.count(None, &budget).unwrap(), expected, "seed {seed}");
                assert_eq!(
                    sweep.count(Some(1000), &budget).unwrap(),
                    expected % 1000u32,
                    "seed {seed}"
                );
                compared += 1;
            }
        }
        assert!(compared > 250);
    }
}
