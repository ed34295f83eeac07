//! The search for a problem's longest path, and how much work each use of it gets.

use super::posing;
use super::search::{Effort, Search};
use crate::graph::Problem;
use crate::{Budget, GaveUp};

/// Networks of up to so many edges get the whole effort. In larger ones each edge gets less.
const FULL_EFFORT_EDGES: f32 = 25_000.0;
/// A gap that a little more work may well close.
const NEARLY_PROVED: u64 = 4;
const MOST_IDLE_PASSES: usize = 3;

/// After any error, the path and the bound so far still hold.
pub(crate) struct LongPath<'a> {
    problem: &'a Problem,
    budget: &'a Budget,
    search: Search,
}

impl<'a> LongPath<'a> {
    /// `problem` must have live cells, and is of a grid with so many columns.
    pub(crate) fn new(
        problem: &'a Problem,
        cols: usize,
        seed: u64,
        budget: &'a Budget,
    ) -> Result<Self, GaveUp> {
        let network = posing::network(problem, cols, budget)?;
        let bound = posing::first_bound(problem, &network);
        let search = Search::new(network, bound, posing::fewest_vertices(problem), seed);
        Ok(Self { problem, budget, search })
    }

    /// The cells of the best path so far, its weight, and a weight that no path exceeds.
    pub(crate) fn best(&self) -> Option<(Vec<u32>, u64, u64)> {
        let Search { network, best, cost, bound, .. } = &self.search;
        let weight = |cost: u64| posing::weight(self.problem, cost);
        let cells = || posing::cells(self.problem, network, best);
        self.has_path().then(|| (cells(), weight(*cost), weight(bound.most)))
    }

    /// False is no proof that there is none.
    pub(crate) fn has_path(&self) -> bool {
        !self.search.best.is_empty()
    }

    pub(crate) fn is_proved(&self) -> bool {
        self.search.gap() == 0
    }

    /// Takes a path that was found in another way.
    pub(crate) fn offer(&mut self, cells: &[u32]) {
        self.search.offer(posing::vertices(&self.search.network, cells));
    }

    /// A first path, in about linear time. In an empty room it is the longest.
    pub(crate) fn draft(&mut self) -> Result<(), GaveUp> {
        self.search.begin(Effort { steps: self.scaled(100, 4) as u64, width: 32 }, self.budget)
    }

    /// Under a second of work, for those who have no use for a path unless it is proved the longest.
    pub(crate) fn try_to_prove(&mut self) -> Result<(), GaveUp> {
        let edges = self.search.network.edges.len() as f32;
        if edges > 2.0 * FULL_EFFORT_EDGES {
            return Ok(());
        }
        for rounds in [3, 2, 2] {
            self.pass(rounds, Effort { steps: 250, width: 32 })?;
            if self.search.gap() > NEARLY_PROVED {
                break;
            }
        }
        Ok(())
    }

    /// The main part of the work: passes, for as long as they narrow the gap.
    pub(crate) fn improve(&mut self) -> Result<(), GaveUp> {
        let effort = Effort { steps: self.scaled(500, 100) as u64, width: 40 };
        self.pass(self.scaled(6, 3), effort)?;
        let mut idle_passes = 0;
        for _ in 0..self.scaled(10, 0) {
            let gap = self.search.gap();
            self.pass(2, effort)?;
            idle_passes = if self.search.gap() < gap { 0 } else { idle_passes + 1 };
            if idle_passes == MOST_IDLE_PASSES {
                break;
            }
        }
        self.search.resume(Effort { width: 100, ..effort }, self.budget)
    }

    /// One more pass, of a size that depends on its `number`. It may be called for ever.
    pub(crate) fn refine(&mut self, number: usize) -> Result<(), GaveUp> {
        let size = 1 << (number % 4);
        let effort = Effort { steps: (self.scaled(500, 100) * size) as u64, width: 40 * size };
        self.pass(3, effort)?;
        self.search.resume(effort, self.budget)
    }

    /// A tighter bound, and a new path from its prices.
    fn pass(&mut self, rounds: usize, effort: Effort) -> Result<(), GaveUp> {
        self.search.tighten(rounds, self.budget)?;
        self.search.begin(effort, self.budget)
    }

    /// What is `usual` for each edge, or less in a large network, but no less than `least`.
    fn scaled(&self, usual: usize, least: usize) -> usize {
        let share = (FULL_EFFORT_EDGES / self.search.network.edges.len() as f32).min(1.0);
        ((usual as f32 * share) as usize).max(least)
    }
}
