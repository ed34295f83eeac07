//! Once a listing has run for a second, finds out how long it is.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mazeways::{BigUint, Budget, Maze, Progress};

use crate::args::FilterArgs;

const WAIT: Duration = Duration::from_secs(1);
/// The listing pauses at most this long to be counted, and as long again for a lower bound.
const PAUSE: Duration = Duration::from_millis(300);
const MEMORY: u64 = 32 << 20;
/// A listing that would take more seconds than this, a day, is warned of.
const TOO_LONG: u64 = 86_400;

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
        let is_listing = progress.what == "paths listed";
        let elapsed = self.began.elapsed();
        if is_listing && self.outlook.is_none() && elapsed >= WAIT {
            let total = self.total();
            self.outlook =
                Some(total.as_ref().map_or_else(String::new, |(_, text)| format!(" of {text}")));
            let per_day = BigUint::from(progress.done.max(1)) * TOO_LONG / elapsed.as_secs();
            if let Some((_, text)) = total.filter(|(paths, _)| *paths > per_day) {
                warn(format!(
                    "warning: there are {text} paths to list, which will not finish at this pace\n\
                     help: `count` gives their number, `sample` draws some at random, and --limit stops early"
                ));
            }
        }
        self.outlook.as_deref().filter(|_| is_listing).unwrap_or_default()
    }

    /// How many paths will be listed, or failing that at least how many, and that in words.
    fn total(&self) -> Option<(BigUint, String)> {
        let exact = self.filter.paths(&self.maze, &short_budget()).count().ok();
        let shortest = || self.filter.paths(&self.maze, &short_budget()).shortest().count().ok();
        let paths =
            exact.clone().or_else(shortest).filter(|paths| *paths > self.skipped)? - &self.skipped;
        if let Some(limit) = self.limit.map(BigUint::from).filter(|limit| *limit <= paths) {
            return Some((limit.clone(), limit.to_string()));
        }
        let digits = paths.to_string();
        let text = match (digits.len() > 15, exact.is_some()) {
            (true, _) => format!("over 10^{}", digits.len() - 1),
            (false, true) => digits,
            (false, false) => format!("at least {digits}"),
        };
        Some((paths, text))
    }
}

fn short_budget() -> Budget {
    let deadline = Instant::now() + PAUSE;
    let watcher = move |_| {
        if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    Budget::new().memory(MEMORY).watch(watcher)
}
