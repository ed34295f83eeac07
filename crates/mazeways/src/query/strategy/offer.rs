//! What an engine offers for one question.

use crate::budget::in_bytes;
use crate::message::{Message, engines};
use crate::{Budget, Error, GaveUp, Result};

/// The nanoseconds and the bytes that work is expected to take.
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub(crate) time: f64,
    pub(crate) bytes: u64,
}

impl Cost {
    /// Any offer with a known time is taken before one without.
    pub(crate) const UNKNOWN: Self = Self { time: f64::INFINITY, bytes: 0 };

    /// The cost of one thing, taken so many times.
    pub(crate) fn times(self, count: usize) -> Self {
        Self { time: self.time * count as f64, bytes: self.bytes.saturating_mul(count as u64) }
    }

    /// Refuses a cost that is over the limits of `budget`.
    pub(crate) fn within(self, budget: &Budget) -> Result<Self, GaveUp> {
        budget.afford(self.bytes)?;
        budget.afford_time(self.time).map(|()| self)
    }

    pub(super) fn message(self) -> Message {
        match (self.time.is_finite(), self.bytes) {
            (true, 0) => engines::takes(in_time(self.time)),
            (true, bytes) => engines::takes_with(in_time(self.time), in_bytes(bytes)),
            (false, 0) => engines::takes_unknown(),
            (false, bytes) => engines::takes_unknown_with(in_bytes(bytes)),
        }
    }
}

fn in_time(nanoseconds: f64) -> Message {
    let rounded = |unit: f64| (nanoseconds / unit).round().max(1.0) as u64;
    match nanoseconds {
        ..2e6 => engines::microseconds(rounded(1e3)),
        ..2e9 => engines::milliseconds(rounded(1e6)),
        ..7.2e12 => engines::seconds(rounded(1e9)),
        _ => engines::hours(rounded(3.6e12)),
    }
}

/// The best offer of any other engine. Its time is infinite if there is none.
#[derive(Clone, Copy)]
pub(crate) struct Rival {
    pub(crate) time: f64,
    pub(crate) is_try: bool,
}

impl Rival {
    pub(crate) const NONE: Self = Self { time: f64::INFINITY, is_try: false };
}

pub(crate) struct Offer<'a, T> {
    pub(crate) cost: Cost,
    /// It is so cheap that asking another engine would only lose time.
    pub(crate) is_unrivalled: bool,
    /// If it gives up, no other engine is tried.
    pub(crate) is_binding: bool,
    /// It may well fail within any limits. So it sets no bound on another engine's time, and more
    /// memory is not advised for its sake.
    pub(crate) is_try: bool,
    pub(crate) work: Box<dyn FnOnce(Rival) -> Result<Turn<'a, T>> + 'a>,
}

/// What comes of taking an offer.
pub(crate) enum Turn<'a, T> {
    Answer(T),
    /// It takes longer than was expected, and offers to go on from where it is.
    Revised(Offer<'a, T>),
}

impl<'a, T: 'a> Offer<'a, T> {
    pub(crate) fn new(cost: Cost, work: impl FnOnce(Rival) -> Result<T> + 'a) -> Self {
        Self::in_turns(cost, |rival| work(rival).map(Turn::Answer))
    }

    pub(crate) fn in_turns(
        cost: Cost,
        work: impl FnOnce(Rival) -> Result<Turn<'a, T>> + 'a,
    ) -> Self {
        Self { cost, is_unrivalled: false, is_binding: false, is_try: false, work: Box::new(work) }
    }
}

/// An engine's reply when it is asked for an offer.
pub(crate) type Bid<'a, T> = Result<Offer<'a, T>, NoOffer>;

pub(crate) enum NoOffer {
    /// The question is not of its kind, for this reason.
    Declined(&'static Message),
    Failed(Error),
}

impl From<&'static Message> for NoOffer {
    fn from(reason: &'static Message) -> Self {
        Self::Declined(reason)
    }
}

impl From<GaveUp> for NoOffer {
    fn from(why: GaveUp) -> Self {
        Self::Failed(why.into())
    }
}
