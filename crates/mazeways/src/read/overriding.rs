//! The ends and checkpoints that a reader sets, in place of those that a maze came with.

use super::course::Course;
use super::reader::Reader;
use crate::error::{Result, invalid};
use crate::grid::Goal;

impl Course {
    /// Puts what `reader` sets in the place of this course's own, on a grid of `size`.
    pub(super) fn under(mut self, reader: &Reader, size: (usize, usize)) -> Result<Self> {
        if reader.is_closed {
            self.goal = Goal::Closed;
        } else if reader.any_end {
            self.goal = Goal::Anywhere;
        } else if reader.names_exits() {
            self.goal = Goal::Exits;
        }
        self.any_start = reader.any_start || self.any_start && reader.starts.is_empty();
        if !reader.checkpoints.is_empty() {
            let cells = reader.checkpoints.iter().map(|at| at.inside(size, reader.coordinates));
            self.checkpoints = cells.collect::<Result<_>>()?;
            self.in_order = false;
        }
        self.in_order |= reader.in_order;
        Ok(self)
    }
}

impl Reader {
    pub(super) fn names_exits(&self) -> bool {
        !self.exits.is_empty() || self.border_exits
    }

    /// Whether paths end elsewhere than at exits.
    pub(super) fn has_free_end(&self) -> bool {
        self.any_end || self.is_closed
    }

    /// Refuses ends that contradict each other, whatever the input.
    pub(super) fn require_agreeing_ends(&self) -> Result<()> {
        if self.is_closed && (self.any_end || self.names_exits()) {
            invalid("a cycle ends where it began, so --closed takes no exit\nhelp: leave out --to")
        } else if self.any_end && self.names_exits() {
            invalid(
                "--to any cannot be combined with other exits\n\
                 help: keep one or the other; --via ROW,COL makes paths use a cell",
            )
        } else if self.any_start && !self.starts.is_empty() {
            invalid("--from any cannot be combined with other starts\nhelp: keep one or the other")
        } else {
            Ok(())
        }
    }
}
