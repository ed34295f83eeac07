//! Cancellation, progress and the memory limit, all supplied by the caller.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::message::Message;

/// The bytes, a tebibyte, beyond which it is no help to ask for more memory.
pub(crate) const BEYOND_ANY_MACHINE: u64 = 1 << 40;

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
    caution: Option<&'static str>,
    /// The power of ten that an estimate has come to so far, or 0 if there is none yet.
    rough_count: Option<Arc<AtomicU64>>,
    watcher: Option<Arc<Watcher>>,
}

/// How far a piece of work has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being counted, for people to read: `"paths listed"`, say.
    pub what: &'static Message,
    /// How many are done.
    pub done: u64,
    /// How many there will be, if that is known.
    pub total: Option<u64>,
    /// Roughly how long this stage of the work will still take, if that is known. It is reckoned
    /// from steps and threads, for a usual machine, and may be off by a factor of a few.
    pub time_left: Option<Duration>,
    /// Why this work may take very long, for whoever has waited a few seconds.
    pub caution: Option<&'static str>,
    /// While a count is estimated, the power of ten that it is roughly, once that is known.
    pub power_of_ten: Option<u64>,
    /// What could be asked instead, once the work has been stopped here.
    instead: Option<&'static str>,
}

/// The limit that stopped a piece of work.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GaveUp {
    /// The watcher said stop.
    #[error("stopped at {0}")]
    Stopped(Progress),
    /// The work needs more memory than it may take.
    #[error("{}", shortfall(*.needed, *.limit))]
    #[non_exhaustive]
    Memory {
        /// An estimate in bytes; `u64::MAX` stands for that or more.
        needed: u64,
        /// The limit in bytes.
        limit: u64,
        /// What could be asked instead, if that is known. [`Error::remedy`](crate::Error::remedy)
        /// has it too, and says whether more memory would do.
        instead: Option<&'static str>,
    },
    /// A [`Generator`](crate::Generator) found no maze with the number of paths that it was asked for.
    #[error("found no maze with that many paths, in {tries} {}", if *.tries == 1 { "try" } else { "tries" })]
    #[non_exhaustive]
    NoSuchMaze {
        /// How many mazes were begun.
        tries: u64,
        /// What to ask for instead, in the words of a [`Message`](crate::Message).
        remedy: &'static str,
    },
    /// A [`Generator`](crate::Generator) of distinct mazes found no more of them.
    #[error("found only {found} different {}", if *.found == 1 { "maze" } else { "mazes" })]
    #[non_exhaustive]
    TooFewMazes {
        /// How many were made.
        found: u64,
    },
    /// An [`Estimator`](crate::Estimator) has no result that it can vouch for.
    #[error("there is no estimate to vouch for: {reason}")]
    #[non_exhaustive]
    NoEstimate {
        /// Why not, for people to read.
        reason: &'static str,
    },
}

impl GaveUp {
    /// Whether work was refused for its size: its memory, or its time under [`Budget::within`].
    pub(crate) fn is_too_large(&self) -> bool {
        matches!(self, Self::Memory { .. })
    }

    /// Has a refusal for size, or a stop, name an `alternative`, in the words of a
    /// [`Message`](crate::Message).
    pub(crate) fn suggesting(mut self, alternative: &'static str) -> Self {
        if let Self::Memory { instead, .. } | Self::Stopped(Progress { instead, .. }) = &mut self {
            *instead = Some(alternative);
        }
        self
    }

    pub(crate) fn has_alternative(&self) -> bool {
        matches!(
            self,
            Self::Memory { instead: Some(_), .. }
                | Self::Stopped(Progress { instead: Some(_), .. })
        )
    }

    /// What the user can do about it.
    pub(crate) fn remedy(&self) -> Option<String> {
        match *self {
            Self::Memory { needed, limit, instead } => {
                match (is_hopeless(needed, limit), instead) {
                    (true, instead) => instead.map(str::to_owned),
                    (false, Some(instead)) => Some(format!("raise --memory, or {instead}")),
                    (false, None) => Some("raise --memory".into()),
                }
            }
            Self::NoSuchMaze { remedy, .. } => Some(remedy.into()),
            Self::TooFewMazes { .. } => Some(
                "ask for fewer --cases or a larger size; \
                 --kind perfect makes far fewer than --kind uniform"
                    .into(),
            ),
            Self::Stopped(progress) => progress.instead.map(str::to_owned),
            Self::NoEstimate { .. } => None,
        }
    }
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
    pub(crate) fn cautioning(&self, caution: &'static str) -> Self {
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
        let left = self.countdown.as_ref().map_or(0, |left| left.load(Ordering::Relaxed));
        let time_left = (left > 0).then(|| Duration::from_nanos(left));

        let power = self.rough_count.as_ref().map(|power| power.load(Ordering::Relaxed));
        let power_of_ten = power.filter(|&power| power > 0);
        let progress = Progress {
            what,
            done,
            total,
            time_left,
            caution: self.caution,
            power_of_ten,
            instead: None,
        };
        match &self.watcher {
            Some(watcher) if watcher(progress).is_break() => Err(GaveUp::Stopped(progress)),
            _ => Ok(()),
        }
    }

    /// Calls the watcher now and then, for a loop whose steps take nanoseconds each.
    pub(crate) fn pacer(&self, what: &'static Message) -> Pacer<'_> {
        Pacer { budget: self, what, done: 0, due: Pacer::STEPS_PER_CHECK }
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
        if nanoseconds > self.time { Err(self.out_of_reach()) } else { Ok(()) }
    }

    /// The refusal of work that no more memory would help.
    pub(crate) fn out_of_reach(&self) -> GaveUp {
        GaveUp::Memory { needed: u64::MAX, limit: self.memory, instead: None }
    }

    /// Refuses work that would take `needed` bytes, if that is too many.
    pub(crate) fn afford(&self, needed: u64) -> Result<(), GaveUp> {
        if needed > self.memory {
            return Err(GaveUp::Memory { needed, limit: self.memory, instead: None });
        }
        Ok(())
    }
}

/// Counts the steps of a loop, and calls the watcher after every so many.
pub(crate) struct Pacer<'a> {
    budget: &'a Budget,
    what: &'static Message,
    done: u64,
    due: u64,
}

impl Pacer<'_> {
    const STEPS_PER_CHECK: u64 = 1 << 17;

    #[inline]
    pub(crate) fn advance(&mut self, steps: usize) -> Result<(), GaveUp> {
        self.done += steps as u64;
        if self.done < self.due { Ok(()) } else { self.check() }
    }

    #[cold]
    fn check(&mut self) -> Result<(), GaveUp> {
        self.due = self.done + Self::STEPS_PER_CHECK;
        self.budget.check(self.what, self.done, None)
    }

    /// Gathers `items`, each of which is a step.
    pub(crate) fn collect<T>(mut self, items: impl Iterator<Item = T>) -> Result<Vec<T>, GaveUp> {
        let mut all = Vec::with_capacity(items.size_hint().0);
        for item in items {
            self.advance(1)?;
            all.push(item);
        }
        Ok(all)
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

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.total {
            Some(total) => write!(f, "{} of {total} {}", self.done, self.what),
            None => write!(f, "{} {}", self.done, self.what),
        }?;
        self.power_of_ten.map_or(Ok(()), |power| write!(f, " (roughly 1e{power} paths)"))
    }
}

/// Whether no machine that the user is likely to have would do.
fn is_hopeless(needed: u64, limit: u64) -> bool {
    needed == u64::MAX || needed > BEYOND_ANY_MACHINE.max(limit.saturating_mul(4))
}

fn shortfall(needed: u64, limit: u64) -> String {
    match is_hopeless(needed, limit) {
        true => "this is out of reach: it would take far more memory than a machine has".into(),
        false => format!(
            "this needs about {} of memory, and the limit is {}",
            Bytes(needed),
            Bytes(limit)
        ),
    }
}

struct Bytes(u64);

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const UNITS: [&str; 7] = ["bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
        let power = self.0.max(1).ilog2() / 10;
        let amount = self.0 as f64 / (1u64 << (10 * power)) as f64;
        let decimals = usize::from(power > 0 && amount < 10.0);
        write!(f, "{amount:.decimals$} {}", UNITS[power as usize])
    }
}
