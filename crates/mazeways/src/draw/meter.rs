//! Counts the work and the memory of a picture against its budget.

use std::cell::{Cell, RefCell};

use crate::budget::Pacer;
use crate::message::stages;
use crate::{Budget, GaveUp};

/// The work before the watcher is first called. A small picture needs less, so one that shows an
/// answer found at the last moment is still drawn.
const UNWATCHED_WORK: u64 = 1 << 20;

pub(super) struct Meter<'a> {
    budget: &'a Budget,
    pacer: RefCell<Pacer<'a>>,
    bytes: Cell<u64>,
}

impl<'a> Meter<'a> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        let pacer = budget.pacer(&stages::DRAWING_STEPS).first_after(UNWATCHED_WORK);
        Self { budget, pacer: pacer.into(), bytes: Cell::new(0) }
    }

    /// Counts the work on so many pixels, or other work that takes about as long.
    #[inline]
    pub(super) fn advance(&self, pixels: usize) -> Result<(), GaveUp> {
        self.pacer.borrow_mut().advance(pixels)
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
