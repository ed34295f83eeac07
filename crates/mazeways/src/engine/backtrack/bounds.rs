//! Lower bounds on the rest of a path, as if it could cross itself.

use std::borrow::Cow;

use crate::engine::shortest::{Distances, Field};
use crate::graph::Problem;
use crate::grid::{Goal, ones};
use crate::{Budget, GaveUp};

/// Up to so many checkpoints in any order are bounded by their best order.
const MOST_ORDERED: usize = 14;

#[derive(Default)]
pub(super) struct LowerBounds {
    /// `None` where a path may end almost anywhere.
    to_end: Option<Field>,
    /// Empty if there is no memory for them.
    to_checkpoints: Vec<Field>,
    in_order: bool,
    /// From each checkpoint to the end. In order, that is by all later ones. In any order, entry
    /// `set * checkpoints + checkpoint` is by those of the set (Held and Karp's recurrence).
    onward: Vec<u64>,
}

impl LowerBounds {
    /// For the paths that have no more use for the `spent` cells.
    pub(super) fn new(problem: &Problem, spent: &[u32], budget: &Budget) -> Result<Self, GaveUp> {
        let Problem { weights, checkpoints, .. } = problem;
        let mut graph = Cow::Borrowed(&problem.graph);
        spent.iter().for_each(|&cell| graph.to_mut().drop_moves_from(cell));
        let field = |goals| Distances::new(&graph, weights, budget).to(goals);
        let to_end = match problem.goal {
            Goal::Exits => {
                let exits = problem.exits().chain(problem.starts.iter().copied());
                Some(field(exits.filter(|&cell| is_target(problem, cell)).collect())?)
            }
            Goal::Closed if !problem.any_start => Some(field(problem.starts.clone())?),
            Goal::Closed | Goal::Anywhere => None,
        };
        let mut this = Self { to_end, in_order: problem.in_order, ..Self::default() };
        let count = checkpoints.len();
        let is_usable = problem.in_order || count <= MOST_ORDERED;
        if !is_usable || 32 * count as u64 * graph.len() as u64 > budget.memory_limit() / 2 {
            return Ok(this);
        }
        for &cell in checkpoints {
            this.to_checkpoints.push(field(vec![cell])?);
        }
        if problem.in_order {
            this.onward = vec![0; count];
            for at in (0..count).rev() {
                this.onward[at] = this.rest(checkpoints[at], at as u32 + 1);
            }
        } else {
            let all = (1 << count) - 1;
            for set in 0..=all {
                for &cell in checkpoints {
                    this.onward.push(this.rest(cell, all & !set));
                }
            }
        }
        Ok(this)
    }

    /// About as many steps of a search as these bounds take to find.
    pub(super) fn cost(&self, problem: &Problem) -> u64 {
        let fields = 1 + self.to_checkpoints.len();
        (4 * fields * problem.graph.len() + self.onward.len() * fields) as u64
    }

    /// The checkpoints `passed` once the one with this `number`, from 1, is too: how many if they
    /// are in order, and otherwise a bit for each of the first few.
    pub(super) fn pass(in_order: bool, passed: u32, number: u32) -> u32 {
        if in_order { number } else { passed | 1u32.checked_shl(number - 1).unwrap_or(0) }
    }

    /// From `cell` straight to the end; the largest word if there is no way.
    #[inline]
    pub(super) fn to_end(&self, cell: u32) -> u64 {
        self.to_end.as_ref().map_or(0, |field| field.word(cell))
    }

    /// From `cell` to the end, by the checkpoints that are not `passed`.
    #[inline]
    pub(super) fn rest(&self, cell: u32, passed: u32) -> u64 {
        let count = self.to_checkpoints.len();
        let by = |next: usize, onward: usize| {
            self.to_checkpoints[next].word(cell).saturating_add(self.onward[onward])
        };
        let by_checkpoints = if self.in_order {
            Some(passed as usize).filter(|&next| next < count).map(|next| by(next, next))
        } else {
            let left = !passed & ((1 << count) - 1);
            ones(left).map(|next| by(next, (left as usize & !(1 << next)) * count + next)).min()
        };
        by_checkpoints.unwrap_or_else(|| self.to_end(cell))
    }
}

/// Whether `cell` is an exit, and has a colour that the length allows.
fn is_target(problem: &Problem, cell: u32) -> bool {
    let Problem { graph, weights, starts, .. } = problem;
    let (least, most) = problem.allowed().into_inner();
    let is_free = least < most || problem.any_start || !weights.is_uniform();
    graph.is_exit(cell)
        && (is_free || graph.colour_allows(starts[0], cell, most - weights.of_start(starts[0])))
}
