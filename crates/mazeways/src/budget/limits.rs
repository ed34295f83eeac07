//! The limits on a piece of work, and how the work is held to them.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::explanation::Explanation;
use super::gave_up::{BEYOND_ANY_MACHINE, GaveUp, Progress};
use crate::message::Message;

type Watcher = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

/// Limits on a piece of work. Cheap to clone.
///
/// ```
/// use mazeways::{Budget, Error, Grid, Maze, Spelling};
/// use std::ops::ControlFlow;
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_millis(10);
/// let budget = Budget::new().watch(move |_| match Instant::now() < deadline {
///     true => ControlFlow::Continue(()),
///     false => ControlFlow::Break(()),
/// });
/// let room = Maze::corner_to_corner(Grid::open(50, 50)?);
/// let listing = room.paths().budget(&budget).list();
/// let written = listing.write(&mut std::io::sink(), &Spelling::default());
/// assert!(matches!(written, Err(Error::GaveUp(_))));
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone)]
pub struct Budget {
    memory: u64,
    /// The nanoseconds that an exact engine may plan to take.
    time: f64,
    /// The nanoseconds that the engine at work expects still to take, or 0 if it cannot tell.
    countdown: Option<Arc<AtomicU64>>,
    caution: Option<&'static Message>,
    /// The power of ten that an estimate has come to so far, or 0 if there is none yet.
    rough_count: Option<Arc<AtomicU64>>,
    watcher: Option<Arc<Watcher>>,
    explanation: Option<Arc<Explanation>>,
}

impl Budget {
    /// No limit on time, and 4 GiB of memory; 2 GiB where addresses have 32 bits.
    pub fn new() -> Self {
        Self {
            memory: 0,
            time: f64::INFINITY,
            countdown: None,
            caution: None,
            rough_count: None,
            watcher: None,
            explanation: None,
        }
        .memory(4 << 30)
    }

    /// Sets the bytes that the work may take, not counting the maze itself.
    #[must_use]
    pub fn memory(mut self, bytes: u64) -> Self {
        self.memory = bytes.min(isize::MAX as u64);
        self
    }

    /// Calls `watcher` many times a second, from any working thread. `Break` stops the work.
    #[must_use]
    pub fn watch(
        mut self,
        watcher: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        self.watcher = Some(Arc::new(watcher));
        self
    }

    /// Tells `observer` of each choice of engine: which could answer, the time and memory that each
    /// expects, and which is chosen. A choice that repeats, as for each block of a large maze, is
    /// only counted. Those counts are told when the last clone of this budget is dropped.
    ///
    /// ```
    /// use mazeways::{Budget, Grid, Maze};
    ///
    /// let budget = Budget::new().explain(|choice| eprintln!("{choice}"));
    /// Maze::corner_to_corner(Grid::open(9, 9)?).paths().budget(&budget).count()?;
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    #[must_use]
    pub fn explain(mut self, observer: impl Fn(Message) + Send + Sync + 'static) -> Self {
        self.explanation = Some(Arc::new(Explanation::new(Box::new(observer))));
        self
    }

    pub(crate) fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_deref()
    }

    /// Has each exact engine refuse what it expects to take more than so many nanoseconds, and plan
    /// for only a part of them. Time is reckoned from steps, never read from a clock. The limit
    /// decides whether an engine answers, never what. Of two limits the lower holds.
    #[must_use]
    pub(crate) fn within(mut self, nanoseconds: f64) -> Self {
        self.time = self.time.min(nanoseconds);
        self
    }

    /// A budget for one engine, which can [`expect`](Self::expect) a time.
    pub(crate) fn with_countdown(&self) -> Self {
        Self { countdown: Some(Arc::default()), ..self.clone() }
    }

    /// A budget whose watcher is told why the work may take very long.
    pub(crate) fn cautioning(&self, caution: &'static Message) -> Self {
        Self { caution: Some(caution), ..self.clone() }
    }

    /// Sets the nanoseconds that the watcher is told are left.
    pub(crate) fn expect(&self, nanoseconds: Option<f64>) {
        if let Some(left) = &self.countdown {
            left.store(nanoseconds.unwrap_or(0.0) as u64, Ordering::Relaxed);
        }
    }

    /// A budget for an estimate, which can [`foresee`](Self::foresee) its result.
    pub(crate) fn with_rough_count(&self) -> Self {
        Self { rough_count: Some(Arc::default()), ..self.clone() }
    }

    /// Sets the rough count that the watcher is told, by its common logarithm.
    pub(crate) fn foresee(&self, log10: f64) {
        if let Some(power) = &self.rough_count {
            power.store(log10.round() as u64, Ordering::Relaxed);
        }
    }

    /// Keeps only the watcher, for a decision that may depend on no limit.
    pub(crate) fn without_limits(&self) -> Self {
        Self { watcher: self.watcher.clone(), ..Self::new().memory(u64::MAX) }
    }

    pub(crate) fn check(
        &self,
        what: &'static Message,
        done: u64,
        total: Option<u64>,
    ) -> Result<(), GaveUp> {
        let Some(watcher) = &self.watcher else { return Ok(()) };
        let read =
            |it: &Option<Arc<AtomicU64>>| it.as_ref().map_or(0, |it| it.load(Ordering::Relaxed));
        let time_left =
            Some(Duration::from_nanos(read(&self.countdown))).filter(|it| !it.is_zero());
        let (caution, power_of_ten) = (self.caution, read(&self.rough_count));
        let progress =
            Progress { what, done, total, time_left, caution, power_of_ten, instead: None };
        if watcher(progress).is_break() { Err(GaveUp::Stopped(progress)) } else { Ok(()) }
    }

    /// Calls the watcher now and then, for a loop whose steps take nanoseconds each.
    pub(crate) fn pacer(&self, what: &'static Message) -> Pacer<'_> {
        Pacer { budget: self, what, done: 0, due: 0, interval: 0 }.every(Pacer::STEPS_PER_CHECK)
    }

    /// What is left while so many `bytes` are held.
    pub(crate) fn beside(&self, bytes: u64) -> Self {
        self.clone().memory(self.memory.saturating_sub(bytes))
    }

    pub(crate) fn memory_limit(&self) -> u64 {
        self.memory
    }

    pub(crate) fn time_limit(&self) -> f64 {
        self.time
    }

    /// Refuses work that is expected to take so many `nanoseconds`, if that is too long.
    pub(crate) fn afford_time(&self, nanoseconds: f64) -> Result<(), GaveUp> {
        if nanoseconds > self.time { Err(GaveUp::TOO_SLOW) } else { Ok(()) }
    }

    /// Refuses work that would take `needed` bytes, if that is too many.
    pub(crate) fn afford(&self, needed: u64) -> Result<(), GaveUp> {
        if needed <= self.memory {
            Ok(())
        } else if needed == u64::MAX
            || needed > BEYOND_ANY_MACHINE.max(self.memory.saturating_mul(4))
        {
            Err(GaveUp::OUT_OF_REACH)
        } else {
            Err(GaveUp::Memory { needed, limit: self.memory, instead: None })
        }
    }
}

/// Counts the steps of a loop, and calls the watcher after every so many.
pub(crate) struct Pacer<'a> {
    budget: &'a Budget,
    what: &'static Message,
    pub(crate) done: u64,
    due: u64,
    interval: u64,
}

impl Pacer<'_> {
    const STEPS_PER_CHECK: u64 = 1 << 17;

    /// Sets the `steps` between two calls, for steps that are slower or faster than the usual.
    #[must_use]
    pub(crate) fn every(self, steps: u64) -> Self {
        Self { due: self.done + steps, interval: steps, ..self }
    }

    #[inline]
    pub(crate) fn advance(&mut self, steps: usize) -> Result<(), GaveUp> {
        self.done += steps as u64;
        if self.done < self.due { Ok(()) } else { self.check() }
    }

    #[cold]
    fn check(&mut self) -> Result<(), GaveUp> {
        self.due = self.done + self.interval;
        self.budget.check(self.what, self.done, None)
    }

    /// Visits `items`, each of which is a step.
    #[inline]
    pub(crate) fn each<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut visit: impl FnMut(T),
    ) -> Result<(), GaveUp> {
        items.into_iter().try_for_each(|item| self.advance(1).map(|()| visit(item)))
    }

    /// Gathers `items`, each of which is a step.
    pub(crate) fn collect<T>(mut self, items: impl Iterator<Item = T>) -> Result<Vec<T>, GaveUp> {
        let mut all = Vec::with_capacity(items.size_hint().0);
        self.each(items, |item| all.push(item)).map(|()| all)
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("memory", &self.memory).finish_non_exhaustive()
    }
}
