//! Free ends, cycles and checkpoints, while a maze is being read.

use crate::error::{Result, invalid};
use crate::grid::{Cell, Goal, Maze};

/// Where a path must go, beside its start and exits.
pub(super) struct Course {
    pub(super) goal: Goal,
    pub(super) any_start: bool,
    pub(super) checkpoints: Vec<Cell>,
    pub(super) in_order: bool,
}

impl Course {
    pub(super) const PLAIN: Self =
        Self { goal: Goal::Exits, any_start: false, checkpoints: Vec::new(), in_order: false };

    pub(super) fn lay_on(self, maze: Maze) -> Result<Maze> {
        if self.in_order && self.checkpoints.is_empty() {
            return invalid(
                "--in-order orders checkpoints, and there are none\nhelp: give each with --via ROW,COL",
            );
        }
        let maze = match self.goal {
            Goal::Exits => maze,
            Goal::Anywhere => maze.with_any_end(),
            Goal::Closed => maze.closed(),
        };
        let maze = if self.any_start { maze.with_any_start() } else { maze };
        if self.in_order { maze.via_in_order(self.checkpoints) } else { maze.via(self.checkpoints) }
    }
}
