//! Holds the reading of one input to a budget.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell};
use std::io::{self, BufReader, Read, Seek, SeekFrom};

use crate::budget::{Budget, GaveUp};
use crate::message::{Message, stages};
use crate::text::{Encoding, narrowed};

/// Symbols or pixels between two calls of the watcher.
const INTERVAL: u64 = 1 << 16;
/// What a decoder gets at a time. Packed as tightly as PNG can, it is a few million bytes.
const CHUNK: usize = 4096;

/// Counts the work and the memory of reading.
///
/// A stop is remembered. So a pass that cannot return an error may just end early, as if the input
/// ended there, and [`Meter::outcome`] puts the stop in place of whatever came of that.
pub(super) struct Meter {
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
    pub(super) fn new(budget: Option<&Budget>, what: &'static Message, done: u64) -> Self {
        Self {
            budget: budget.cloned(),
            what,
            done: done.into(),
            due: done.next_multiple_of(INTERVAL).into(),
            held: 0.into(),
            stop: OnceCell::new(),
        }
    }

    pub(super) fn for_text(budget: Option<&Budget>, done: u64) -> Self {
        Self::new(budget, &stages::SYMBOLS_EXAMINED, done)
    }

    pub(super) fn done(&self) -> u64 {
        self.done.get()
    }

    /// Counts `amount` of work, and tells whether more may follow.
    #[inline]
    pub(super) fn goes_on(&self, amount: usize) -> bool {
        self.done.set(self.done.get() + amount as u64);
        self.done.get() < self.due.get() || self.ask_watcher()
    }

    /// Counts `amount` of work, and fails if no more may follow.
    #[inline]
    pub(super) fn tick(&self, amount: usize) -> Result<(), GaveUp> {
        if self.goes_on(amount) { Ok(()) } else { self.outcome(Ok(())) }
    }

    #[cold]
    fn ask_watcher(&self) -> bool {
        if self.stop.get().is_some() {
            return false;
        }
        if let Some(budget) = &self.budget
            && let Err(stop) = budget.check(self.what, self.done.get(), None)
        {
            self.stop.get_or_init(|| stop);
            return false;
        }
        self.due.set(self.done.get() + INTERVAL);
        true
    }

    /// `result`, unless the work that led to it was stopped.
    pub(super) fn outcome<T, E: From<GaveUp>>(&self, result: Result<T, E>) -> Result<T, E> {
        self.stop.get().map_or(result, |stop| Err(stop.clone().into()))
    }

    /// Refuses to take `bytes` beside those that are held, if that is too many.
    pub(super) fn afford(&self, bytes: usize) -> Result<(), GaveUp> {
        let needed = self.held.get().saturating_add(bytes as u64);
        self.budget.as_ref().map_or(Ok(()), |budget| budget.afford(needed))
    }

    /// Takes `bytes`, and keeps them.
    pub(super) fn hold(&self, bytes: usize) -> Result<(), GaveUp> {
        self.afford(bytes)?;
        self.held.set(self.held.get().saturating_add(bytes as u64));
        Ok(())
    }

    /// `input` as text, with full-width signs as ordinary ones.
    pub(super) fn decode<'a>(
        &self,
        input: &'a [u8],
        encoding: Encoding,
    ) -> Result<Cow<'a, str>, GaveUp> {
        // UTF-8 is borrowed. In other text, a byte may become three.
        if let Err(refusal) = self.afford(input.len().saturating_mul(3))
            && str::from_utf8(input).is_err()
        {
            return Err(refusal);
        }
        Ok(narrowed(encoding.decode(input)))
    }

    /// `input` for a decoder, which gets an error in place of more bytes after a stop.
    pub(super) fn watch<'a>(&'a self, input: &'a [u8]) -> BufReader<impl Read + Seek + 'a> {
        BufReader::with_capacity(CHUNK, Watched { input: io::Cursor::new(input), meter: self })
    }
}

struct Watched<'a> {
    input: io::Cursor<&'a [u8]>,
    meter: &'a Meter,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(CHUNK);
        match self.meter.ask_watcher() {
            true => self.input.read(&mut buffer[..len]),
            false => Err(io::Error::other("reading was stopped")),
        }
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.input.seek(to)
    }
}
