//! How long the joins will still take. A plan allows for rows that walls leave out, so what it
//! says of the joins to come is scaled by how it fared with those that are done.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::parallel;

/// Until this much work is done, the joins are too small to tell of the large ones.
const EVIDENCE: f64 = 1e9;
/// Nanoseconds, fitted to runs of a few seconds.
const PER_PAIR: u64 = 70;
const PER_PRODUCT: u64 = 3;
const PER_ROW: u64 = 150;
const PER_WORD: u64 = 4;

/// Work is in nanoseconds on one core. Only the ratios of planned times matter.
#[derive(Default)]
pub(super) struct Timetable {
    /// What was planned for all joins, and for those that are done.
    planned: f64,
    planned_done: f64,
    /// The work of the joins that are done, and that with the work of the current one.
    work_done: f64,
    work: AtomicU64,
}

impl Timetable {
    pub(super) fn new(planned: f64) -> Self {
        Self { planned, ..Self::default() }
    }

    /// Counts `pairs` of rows, each of which took so many `products` of words.
    pub(super) fn paired(&self, pairs: u64, products: u64) {
        self.work.fetch_add(pairs * (PER_PAIR + PER_PRODUCT * products), Ordering::Relaxed);
    }

    /// The same, for pairs whose key was known.
    pub(super) fn multiplied(&self, pairs: u64, products: u64) {
        self.work.fetch_add(pairs * (PER_PAIR / 3 + products), Ordering::Relaxed);
    }

    /// Counts new `rows` of so many `words`.
    pub(super) fn made(&self, rows: usize, words: usize) {
        self.work.fetch_add(rows as u64 * (PER_ROW + PER_WORD * words as u64), Ordering::Relaxed);
    }

    /// Ends a join for which so much was `planned`.
    pub(super) fn finish(&mut self, planned: f64) {
        self.planned_done += planned;
        self.work_done = *self.work.get_mut() as f64;
    }

    /// Begins joins that are so many `times` the work of all before them.
    pub(super) fn again(&mut self, times: f64) {
        self.planned = (1.0 + times) * self.planned_done;
    }

    /// The nanoseconds that are left, if they are known.
    pub(super) fn time_left(&self) -> Option<f64> {
        let work = self.work.load(Ordering::Relaxed) as f64;
        if work < EVIDENCE || self.planned_done == 0.0 {
            return None;
        }
        let left = self.planned * self.work_done / self.planned_done - work;
        (left > 0.0).then(|| left / parallel::threads() as f64)
    }
}
