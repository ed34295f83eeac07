//! The memory that tables hold, and all else that a join must account for.

use std::sync::atomic::{AtomicU64, Ordering};

use super::timetable::Timetable;
use crate::{Budget, GaveUp, Message};

/// What is being done, how many of them are done, and how many there are.
pub(super) type Stage = (&'static Message, u64, u64);

/// Where one join books its memory and its time.
#[derive(Clone, Copy)]
pub(super) struct Work<'a> {
    pub(super) memory: &'a MemoryAccount,
    pub(super) timetable: &'a Timetable,
    pub(super) stage: Stage,
}

impl Work<'_> {
    /// Calls the watcher.
    pub(super) fn check(self) -> Result<(), GaveUp> {
        let (what, done, total) = self.stage;
        self.memory.budget.expect(self.timetable.time_left());
        self.memory.budget.check(what, done, Some(total))
    }
}

/// Counts the bytes in use, so that work stops at the limit where the estimate was too low.
pub(super) struct MemoryAccount {
    pub(super) budget: Budget,
    bytes: AtomicU64,
    /// What the plan expected to need.
    expected: u64,
}

impl MemoryAccount {
    pub(super) fn new(budget: &Budget, expected: u64) -> Self {
        Self { budget: budget.clone(), bytes: AtomicU64::new(0), expected }
    }

    /// A refusal names what the plan expected, or twice the bytes taken, since more were to come.
    pub(super) fn take(&self, bytes: u64) -> Result<(), GaveUp> {
        let taken = self.bytes.fetch_add(bytes, Ordering::Relaxed).saturating_add(bytes);
        self.budget
            .afford(taken)
            .or_else(|_| self.budget.afford(self.expected.max(taken.saturating_mul(2))))
    }

    pub(super) fn give_back(&self, bytes: u64) {
        self.bytes.fetch_sub(bytes, Ordering::Relaxed);
    }
}
