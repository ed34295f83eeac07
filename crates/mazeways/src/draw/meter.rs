//! Counts the work and the memory of a picture against its budget.

use std::cell::Cell;

use crate::message::stages;
use crate::{Budget, GaveUp};

/// The work between two calls of the watcher. A small picture needs less, so one that shows an
/// answer found at the last moment is still drawn.
const WORK_PER_CHECK: u64 = 1 << 20;

pub(super) struct Meter<'a> {
    budget: &'a Budget,
    work: Cell<u64>,
    bytes: Cell<u64>,
}

impl<'a> Meter<'a> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self { budget, work: Cell::new(0), bytes: Cell::new(0) }
    }

    /// Counts the work on so many pixels, or other work that takes about as long.
    #[inline]
    pub(super) fn advance(&self, pixels: usize) -> Result<(), GaveUp> {
        let before = self.work.get();
        let after = before + pixels as u64;
        self.work.set(after);
        if before / WORK_PER_CHECK == after / WORK_PER_CHECK {
            return Ok(());
        }
        self.budget.check(&stages::DRAWING_STEPS, after, None)
    }

    /// Counts memory that is about to be taken, and held until the picture is written.
    pub(super) fn reserve(&self, bytes: u64) -> Result<(), GaveUp> {
        self.bytes.set(self.bytes.get() + bytes);
        self.budget.afford(self.bytes.get())
    }

    /// Counts memory that has been given back.
    pub(super) fn release(&self, bytes: u64) {
        self.bytes.set(self.bytes.get() - bytes);
    }
}
