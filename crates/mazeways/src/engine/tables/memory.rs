//! The memory that tables hold.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::{Budget, GaveUp};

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
