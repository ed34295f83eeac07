//! Once a listing has run for a second, finds out how long it is.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mazeways::front::{FilterOptions, counts_paths_listed};
use mazeways::{BigUint, Budget, Maze, Message, Progress};

use crate::catalogue::notes;

const WAIT: Duration = Duration::from_secs(1);
/// The listing pauses at most this long to be counted.
const PAUSE: Duration = Duration::from_millis(600);

pub(crate) struct Forecast {
    pub(crate) began: Instant,
    pub(crate) maze: Arc<Maze>,
    pub(crate) filter: FilterOptions,
    pub(crate) skip: BigUint,
    pub(crate) limit: Option<u64>,
    /// Set once the listing has been counted, to what that found.
    pub(crate) total: Option<Option<Message>>,
}

impl Forecast {
    /// How many there will be, if `progress` counts the paths listed.
    pub(crate) fn total(
        &mut self,
        progress: Progress,
        warn: impl FnOnce(Message),
    ) -> Option<&Message> {
        let (is_listing, elapsed) = (counts_paths_listed(&progress), self.began.elapsed());
        if is_listing && self.total.is_none() && elapsed >= WAIT {
            let paths = self.filter.keep(self.maze.paths().budget(&short_budget()));
            let total = paths.forecast(&self.skip, self.limit);
            self.total = Some(total.as_ref().map(|total| total.message()));
            if let Some(warning) = total.and_then(|total| total.warning(progress.done, elapsed)) {
                warn(notes::warning(warning));
            }
        }
        self.total.as_ref()?.as_ref().filter(|_| is_listing)
    }
}

fn short_budget() -> Budget {
    let deadline = Instant::now() + PAUSE;
    Budget::new().watch(move |_| {
        if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
}
