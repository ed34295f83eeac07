//! Holds work that is spread over many small functions, such as reading or drawing, to a budget.

use std::cell::{Cell, OnceCell};

use super::{Budget, GaveUp};
use crate::message::{Message, stages};

/// The work between two calls of the watcher.
const INTERVAL: u64 = 1 << 16;

/// Counts work and memory, through a shared reference.
///
/// A stop is remembered. So a pass that cannot return an error may just end early, as if its input
/// ended there, and [`Meter::outcome`] puts the stop in place of whatever came of that.
pub(crate) struct Meter {
    budget: Option<Budget>,
    what: &'static Message,
    done: Cell<u64>,
    /// The watcher is called once `done` has reached this.
    due: Cell<u64>,
    /// Bytes that stay taken while this meter lasts.
    held: Cell<u64>,
    stop: OnceCell<GaveUp>,
}

impl Meter {
    /// A meter that goes on counting `what` from `done`.
    pub(crate) fn new(budget: Option<&Budget>, what: &'static Message, done: u64) -> Self {
        let (budget, due) = (budget.cloned(), done.next_multiple_of(INTERVAL).into());
        Self { budget, what, done: done.into(), due, held: 0.into(), stop: OnceCell::new() }
    }

    /// A small picture is drawn before the watcher is first called, so that one that shows an answer
    /// found at the last moment is still drawn.
    pub(crate) fn for_drawing(budget: &Budget) -> Self {
        Self { due: (1 << 20).into(), ..Self::new(Some(budget), &stages::DRAWING_STEPS, 0) }
    }

    pub(crate) fn done(&self) -> u64 {
        self.done.get()
    }

    /// Counts `amount` of work, and tells whether more may follow.
    #[inline]
    pub(crate) fn goes_on(&self, amount: usize) -> bool {
        self.done.set(self.done.get() + amount as u64);
        self.done.get() < self.due.get() || self.ask_watcher()
    }

    /// Counts `amount` of work, and fails if no more may follow.
    #[inline]
    pub(crate) fn tick(&self, amount: usize) -> Result<(), GaveUp> {
        if self.goes_on(amount) { Ok(()) } else { self.outcome(Ok(())) }
    }

    /// Calls the watcher now, and tells whether more work may follow.
    #[cold]
    pub(crate) fn ask_watcher(&self) -> bool {
        if let (None, Some(budget)) = (self.stop.get(), &self.budget)
            && let Err(stop) = budget.check(self.what, self.done.get(), None)
        {
            self.stop.get_or_init(|| stop);
        }
        let goes_on = self.stop.get().is_none();
        self.due.set(if goes_on { self.done.get() + INTERVAL } else { 0 });
        goes_on
    }

    /// `result`, unless the work that led to it was stopped.
    pub(crate) fn outcome<T, E: From<GaveUp>>(&self, result: Result<T, E>) -> Result<T, E> {
        self.stop.get().map_or(result, |stop| Err(stop.clone().into()))
    }

    /// Refuses to take `bytes` beside those that are held, if that is too many.
    pub(crate) fn afford(&self, bytes: usize) -> Result<(), GaveUp> {
        let needed = self.held.get().saturating_add(bytes as u64);
        self.budget.as_ref().map_or(Ok(()), |budget| budget.afford(needed))
    }

    /// Takes `bytes`, and keeps them.
    pub(crate) fn hold(&self, bytes: usize) -> Result<(), GaveUp> {
        self.afford(bytes)?;
        self.held.set(self.held.get().saturating_add(bytes as u64));
        Ok(())
    }

    /// Gives back `bytes` that were held.
    pub(crate) fn release(&self, bytes: usize) {
        self.held.set(self.held.get() - bytes as u64);
    }
}
