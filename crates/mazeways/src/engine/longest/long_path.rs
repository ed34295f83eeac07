//! The search for a problem's longest path, and how much work each use of it gets.

use super::network::NONE;
use super::posing;
use super::search::{Effort, LongPath};
use crate::GaveUp;
use crate::grid::Goal;

/// Networks of up to so many edges get the whole effort. In larger ones each edge gets less.
const FULL_EFFORT_EDGES: f32 = 25_000.0;
/// A gap that a little more work may well close.
const NEARLY_PROVED: u64 = 4;
const MOST_IDLE_PASSES: usize = 3;

impl LongPath<'_> {
    /// The cells of the best path so far, its weight, and a weight that no path exceeds.
    pub(crate) fn best(&self) -> Option<(Vec<u32>, u64, u64)> {
        let Self { network, best, cost, bound, .. } = self;
        let (weights, start) = (&self.problem.weights, self.problem.starts[0]);
        let weight = |cost: u64| match self.problem.goal {
            Goal::Closed => cost + weights.cost(start),
            Goal::Exits | Goal::Anywhere => cost - weights.cost(start) + weights.of_start(start),
        };
        let cells = || posing::cells(self.problem, network, best);
        self.has_path().then(|| (cells(), weight(*cost), weight(bound.most)))
    }

    /// False is no proof that there is none.
    pub(crate) fn has_path(&self) -> bool {
        !self.best.is_empty()
    }

    pub(crate) fn is_proved(&self) -> bool {
        self.gap() == 0
    }

    /// Takes a path that was found in another way.
    pub(crate) fn adopt(&mut self, cells: &[u32]) {
        let vertices = cells.iter().map(|&cell| self.network.vertex_of[cell as usize]);
        self.offer(vertices.filter(|&vertex| vertex != NONE).collect());
    }

    /// A first path, in about linear time. In an empty room it is the longest.
    pub(crate) fn draft(&mut self) -> Result<(), GaveUp> {
        self.begin(Effort { steps: self.scaled(100, 4) as u64, width: 32 })
    }

    /// Under a second of work, for those who have no use for a path unless it is proved the longest.
    pub(crate) fn try_to_prove(&mut self) -> Result<(), GaveUp> {
        let edges = self.network.edges.len() as f32;
        if edges > 2.0 * FULL_EFFORT_EDGES {
            return Ok(());
        }
        for rounds in [3, 2, 2] {
            self.pass(rounds, Effort { steps: 250, width: 32 })?;
            if self.gap() > NEARLY_PROVED {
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
            let gap = self.gap();
            self.pass(2, effort)?;
            idle_passes = if self.gap() < gap { 0 } else { idle_passes + 1 };
            if idle_passes == MOST_IDLE_PASSES {
                break;
            }
        }
        self.resume(Effort { width: 100, ..effort })
    }

    /// One more pass, of a size that depends on its `number`. It may be called for ever.
    pub(crate) fn refine(&mut self, number: usize) -> Result<(), GaveUp> {
        let size = 1 << (number % 4);
        let effort = Effort { steps: (self.scaled(500, 100) * size) as u64, width: 40 * size };
        self.pass(3, effort)?;
        self.resume(effort)
    }

    /// A tighter bound, and a new path from its prices.
    fn pass(&mut self, rounds: usize, effort: Effort) -> Result<(), GaveUp> {
        self.tighten(rounds)?;
        self.begin(effort)
    }

    /// What is `usual` for each edge, or less in a large network, but no less than `least`.
    fn scaled(&self, usual: usize, least: usize) -> usize {
        let share = (FULL_EFFORT_EDGES / self.network.edges.len() as f32).min(1.0);
        ((usual as f32 * share) as usize).max(least)
    }
}
