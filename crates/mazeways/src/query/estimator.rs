//! The settings of questions that may be answered past exact reach. Its verbs are in the files
//! beside it.

use super::paths::Paths;

/// Answers exactly where that is cheap, and otherwise with an estimate that says how far off it may
/// be. When the budget's watcher says stop, it gives the best that it has.
#[derive(Clone, Debug)]
pub struct Estimator<'a> {
    pub(super) paths: Paths<'a>,
    pub(super) seed: u64,
    pub(super) until_stopped: bool,
}

impl<'a> Paths<'a> {
    /// For questions about these paths that may be past exact reach.
    pub fn estimator(&self) -> Estimator<'a> {
        Estimator { paths: self.clone(), seed: 0, until_stopped: false }
    }
}

impl Estimator<'_> {
    /// Sets the seed, which is 0 at first. It repeats an estimate within one release, on any number
    /// of threads.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Has [`longest_route`](Self::longest_route) go on until its path is proved the longest, or
    /// the watcher says stop. Without a watcher that may be never.
    #[must_use]
    pub fn until_stopped(self) -> Self {
        Self { until_stopped: true, ..self }
    }
}
