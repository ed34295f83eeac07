//! Once a listing has run for a second, finds out how long it is.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mazeways::{BigUint, Budget, Maze, Progress};

use crate::args::FilterArgs;

const WAIT: Duration = Duration::from_secs(1);
/// The listing pauses at most this long to be counted.
const PAUSE: Duration = Duration::from_millis(600);

pub(crate) struct Forecast {
    began: Instant,
    maze: Arc<Maze>,
    filter: FilterArgs,
    skipped: BigUint,
    limit: Option<u64>,
    outlook: Option<String>,
}

impl Forecast {
    pub(crate) fn new(
        maze: Arc<Maze>,
        filter: FilterArgs,
        skipped: BigUint,
        limit: Option<u64>,
    ) -> Self {
        Self { began: Instant::now(), maze, filter, skipped, limit, outlook: None }
    }

    /// What follows the number in the progress line, if that counts the paths listed.
    pub(crate) fn outlook(&mut self, progress: Progress, warn: impl FnOnce(String)) -> &str {
        let is_listing = mazeways::front::counts_paths_listed(&progress);
        let elapsed = self.began.elapsed();
        if is_listing && self.outlook.is_none() && elapsed >= WAIT {
            let paths = self.filter.paths(&self.maze, &short_budget());
            let total = paths.forecast(&self.skipped, self.limit);
            self.outlook = Some(total.as_ref().map_or_else(String::new, |it| format!(" of {it}")));
            if let Some(warning) = total.and_then(|total| total.warning(progress.done, elapsed)) {
                warn(format!("warning: {warning}"));
            }
        }
        self.outlook.as_deref().filter(|_| is_listing).unwrap_or_default()
    }
}

fn short_budget() -> Budget {
    let deadline = Instant::now() + PAUSE;
    Budget::new().watch(move |_| {
        if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
}
