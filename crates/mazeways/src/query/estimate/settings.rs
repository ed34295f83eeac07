//! The settings of questions that may be answered past exact reach.

use std::time::Duration;

use crate::query::question::Paths;

/// The half-width of an interval, in percent, unless another is asked for.
pub(super) const USUAL_ERROR: f64 = 25.0;

/// Answers exactly where that is cheap, and otherwise with an estimate that says how far off it may
/// be. When the budget's watcher says stop, it gives the best that it has.
#[derive(Clone, Debug)]
pub struct Estimator<'a> {
    pub(crate) paths: Paths<'a>,
    pub(crate) seed: u64,
    pub(crate) until_stopped: bool,
    /// In percent.
    pub(super) error: f64,
    /// In nanoseconds. Without it, each verb has its own.
    pub(crate) exact_time: Option<f64>,
}

impl<'a> Paths<'a> {
    /// For questions about these paths that may be past exact reach.
    pub fn estimator(&self) -> Estimator<'a> {
        let paths = self.clone();
        Estimator { paths, seed: 0, until_stopped: false, error: USUAL_ERROR, exact_time: None }
    }
}

impl Estimator<'_> {
    /// Sets the seed, which is 0 at first. It repeats an estimate within one release, on one kind of
    /// processor and any number of threads.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the half-width of a count's interval, in percent; it is 25 at first. Shares and samples
    /// come nearer in proportion. Halving it takes about twice as long.
    #[must_use]
    pub fn error(self, percent: f64) -> Self {
        Self { error: percent, ..self }
    }

    /// Sets how long exact work may be expected to take, for it to count as cheap; at first, a few
    /// seconds. The time is reckoned from steps, not read from a clock. With zero, all is estimated
    /// that can be.
    #[must_use]
    pub fn exact_within(self, time: Duration) -> Self {
        Self { exact_time: Some(time.as_nanos() as f64), ..self }
    }

    /// Has [`longest_route`](Self::longest_route) go on until its path is proved the longest, or
    /// the watcher says stop. Without a watcher that may be never. If it has no path yet when it
    /// must stop, it takes a moment more to find any, in time about linear in the maze.
    #[must_use]
    pub fn until_stopped(self) -> Self {
        Self { until_stopped: true, ..self }
    }
}
