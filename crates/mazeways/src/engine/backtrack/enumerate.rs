//! Counts and ranks paths by finding every one.

use std::collections::BTreeMap;
use std::sync::Arc;

use num_bigint::BigUint;

use super::search::{Backtracker, NANOSECONDS_PER_STEP, Outcome};
use crate::graph::Problem;
use crate::{Budget, GaveUp};

const DESCENTS: usize = 200;
/// The time that is left is worked out anew after so many nanoseconds.
const SLICE: f64 = 1e8;

/// A cycle is counted in each direction, from its first cell in reading order if it may begin at
/// any.
#[derive(Default)]
pub(crate) struct Enumeration {
    search: Backtracker,
    /// Each weight that paths have, with how many so far.
    totals: BTreeMap<u64, u64>,
    /// The nanoseconds of the whole search, if they have been estimated.
    estimate: Option<f64>,
    budget: Budget,
}

impl Enumeration {
    pub(crate) fn new(problem: &Arc<Problem>, budget: &Budget) -> Result<Self, GaveUp> {
        let search = Backtracker::new(Arc::clone(problem), false, budget)?.beginning_lowest();
        Ok(Self { search, budget: budget.with_countdown(), ..Self::default() })
    }

    /// The nanoseconds that counting will take, if paths are short. Counting must not have begun.
    pub(crate) fn estimate_time(&mut self) -> f64 {
        *self.estimate.insert(self.search.estimate_steps(DESCENTS) * NANOSECONDS_PER_STEP)
    }

    /// Counts on for about so many nanoseconds. True once all paths are counted.
    pub(crate) fn count_for(&mut self, mut time: f64) -> Result<bool, GaveUp> {
        while time > 0.0 {
            // A search that will be broken off before its expected end is only a try.
            let spent = self.search.steps as f64 * NANOSECONDS_PER_STEP;
            self.budget.expect(self.estimate.map(|all| all - spent).filter(|&left| left <= time));
            if self.count_slice(time.min(SLICE))? {
                self.budget.expect(None);
                return Ok(true);
            }
            time -= SLICE;
        }
        Ok(false)
    }

    fn count_slice(&mut self, time: f64) -> Result<bool, GaveUp> {
        let steps = (time / NANOSECONDS_PER_STEP) as u64;
        // Most weights are small, and a list is far faster than a map.
        let mut light = [0; 256];
        let outcome = self.search.run(steps, &self.budget, |search| {
            match usize::try_from(search.weight).ok().and_then(|weight| light.get_mut(weight)) {
                Some(paths) => *paths += 1,
                None => *self.totals.entry(search.weight).or_default() += 1,
            }
            self.totals.len() as u64 * 64 <= self.budget.memory_limit()
        })?;
        self.budget.afford(self.totals.len() as u64 * 64)?;
        for (weight, paths) in (0..).zip(light).filter(|&(_, paths)| paths > 0) {
            *self.totals.entry(weight).or_default() += paths;
        }
        Ok(outcome == Outcome::Exhausted)
    }

    /// Each weight that paths have, ascending, with how many.
    pub(crate) fn totals(&self) -> Vec<(u64, BigUint)> {
        self.totals.iter().map(|(&weight, &paths)| (weight, paths.into())).collect()
    }

    /// How many paths use each cell of the grid.
    pub(crate) fn by_cell(&mut self) -> Result<Vec<BigUint>, GaveUp> {
        // A cell is credited when it leaves the path, with the finds since it came.
        let mut counts = vec![0u64; self.search.problem.graph.len()];
        let mut came: Vec<(u32, u64)> = Vec::new();
        let mut found = 0;
        self.search.restart();
        self.search.run(u64::MAX, &self.budget, |search| {
            let left = came.drain(search.shared.min(came.len())..);
            left.for_each(|(cell, before)| counts[cell as usize] += found - before);
            came.extend(search.path[came.len()..].iter().map(|&cell| (cell, found)));
            found += 1;
            true
        })?;
        came.into_iter().for_each(|(cell, before)| counts[cell as usize] += found - before);
        Ok(counts.into_iter().map(BigUint::from).collect())
    }

    /// The paths with these ranks in move order, which ascend, as far as there are any.
    pub(crate) fn paths(&self, ranks: &[BigUint]) -> Result<Vec<Vec<u32>>, GaveUp> {
        let ranks: Vec<u64> = ranks.iter().map_while(|rank| rank.try_into().ok()).collect();
        let mut search = Backtracker::new(Arc::clone(&self.search.problem), false, &self.budget)?;
        let mut paths = Vec::new();
        let mut found = 0;
        search.run(u64::MAX, &self.budget, |search| {
            while ranks.get(paths.len()) == Some(&found) {
                paths.push(search.path.clone());
            }
            found += 1;
            paths.len() < ranks.len()
        })?;
        Ok(paths)
    }
}
