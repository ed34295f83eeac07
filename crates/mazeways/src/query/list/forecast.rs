//! How long a listing is, as far as that can be found in a moment.

use std::time::Duration;

use num_bigint::BigUint;

use crate::message::{Message, displays_message, solving, verbatim};
use crate::query::question::Paths;

/// The nanoseconds and bytes that each count may take.
const TIME: f64 = 3e8;
const MEMORY: u64 = 32 << 20;
/// A listing that would take longer than this, a day, is warned of.
const TOO_LONG: Duration = Duration::from_secs(86_400);
/// A number of more digits is shown as a power of ten.
const MOST_DIGITS: usize = 15;

/// How many paths a listing has, or at least has. It displays as `184`, `at least 20` or
/// `over 10^57`.
///
/// ```
/// use mazeways::{Grid, Maze};
/// use std::time::Duration;
///
/// let room = Maze::corner_to_corner(Grid::open(4, 4)?);
/// let forecast = room.paths().forecast(&4u8.into(), None).expect("it is cheap to count");
/// assert_eq!(forecast.to_string(), "180");
/// assert!(forecast.warning(100, Duration::from_secs(1)).is_none());
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Forecast {
    paths: BigUint,
    is_exact: bool,
}

impl Paths<'_> {
    /// The size of the listing that follows the first `skipped` paths and ends after any `limit`.
    /// Only cheap counts are tried, and the watcher can cut them short. `None` if they tell nothing.
    pub fn forecast(&self, skipped: &BigUint, limit: Option<u64>) -> Option<Forecast> {
        let memory = self.budget.memory_limit().min(MEMORY);
        let briefly = self.clone().budget(&self.budget.clone().memory(memory).within(TIME));
        // The bound comes first, since it is the likelier to be done when the watcher says stop.
        let shortest = briefly.clone().shortest().count().ok();
        let all = briefly.count().ok();
        let is_exact = all.is_some();
        let paths = all.or(shortest).filter(|paths| paths > skipped)? - skipped;
        Some(match limit.map(BigUint::from).filter(|limit| *limit <= paths) {
            Some(paths) => Forecast { paths, is_exact: true },
            None => Forecast { paths, is_exact },
        })
    }
}

impl Forecast {
    /// What to tell the user if the listing will take over a day, given the paths that it has
    /// `listed` in the time that has `elapsed`.
    pub fn warning(&self, listed: u64, elapsed: Duration) -> Option<Message> {
        let is_endless =
            &self.paths * elapsed.as_millis() > BigUint::from(listed.max(1)) * TOO_LONG.as_millis();
        is_endless.then(|| solving::endless_listing(self.message()))
    }

    /// What it displays as.
    pub fn message(&self) -> Message {
        let digits = self.paths.to_string();
        match (digits.len() > MOST_DIGITS, self.is_exact) {
            (true, _) => solving::over_power(digits.len() - 1),
            (false, true) => verbatim(digits),
            (false, false) => solving::at_least(digits),
        }
    }
}

displays_message!(Forecast);
