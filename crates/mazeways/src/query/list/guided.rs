//! A search that asks a counting engine for the next path whenever it is stuck.
//!
//! Under some rules it is NP-hard to tell whether the beginning of a path can be finished, and the
//! search can lose itself. Counts know at once. They are made only once the search has wasted about
//! as much time as they take, so a listing is never much slower than the better of the two.
//! Where the whole maze is too wide to count, the part in which the search is stuck may not be.

use std::sync::Arc;

use num_bigint::BigUint;

use super::rest::rest_of;
use crate::engine::backtrack::{Backtracker, NANOSECONDS_PER_STEP, Outcome};
use crate::engine::tables::Measure;
use crate::graph::{Problem, has_cycle};
use crate::grid::Goal;
use crate::query::count::{Index, Wanted};
use crate::query::question::Paths;
use crate::{Budget, Cell, Error, Result};

/// The path that a listing begins with, after its rank.
pub(crate) type First = (BigUint, Vec<Cell>);

/// The steps without a find after which a search first asks for help.
pub(crate) const PATIENCE: u64 = 1 << 18;
/// Counts may take this many times what the search has wasted, since they end the waste.
pub(crate) const NANOSECONDS_PER_WASTED_STEP: f64 = 4.0 * NANOSECONDS_PER_STEP;

/// What is known of the paths that begin in some way.
enum Prospect {
    /// The first way on. A cycle may close before its end.
    First(Vec<u32>),
    Dead,
    Unknown,
}

#[derive(Default)]
pub(crate) struct GuidedSearch {
    search: Backtracker,
    guide: Option<Index>,
    /// Whether a guide has run out of memory.
    lacks_memory: bool,
    /// The rank of the path that the search began with, and how many it has found since.
    first: BigUint,
    found: u64,
    /// The steps that the search takes without a find before it asks, and has so wasted in all.
    patience: u64,
    wasted: u64,
    /// What it had wasted when the whole maze was last too much to count.
    refused_at: u64,
    is_done: bool,
}

impl GuidedSearch {
    /// A search that begins with the path `first`, or else at the beginning. A probe of up to
    /// `cheap_probe` cells counts as cheap.
    pub(crate) fn new(
        problem: Arc<Problem>,
        first: Option<&First>,
        cheap_probe: u64,
        budget: &Budget,
    ) -> Result<Self> {
        let mut search = Backtracker::new(problem, false, budget)?.wary_above(cheap_probe);
        if let Some((_, path)) = first {
            search.jump_to(&search.problem.graph.indices(path));
        }
        let first = first.map(|first| first.0.clone()).unwrap_or_default();
        Ok(Self { search, first, patience: PATIENCE, ..Self::default() })
    }

    /// The next path, and how many cells it surely shares with the last.
    pub(crate) fn advance(&mut self, paths: &Paths) -> Result<Option<(&[u32], usize)>> {
        loop {
            match self.search_for(self.patience, &paths.budget)? {
                Outcome::Found => return Ok(Some((self.path(), self.search.shared))),
                Outcome::Exhausted => return Ok(None),
                Outcome::Paused => match self.ask_for_help(paths) {
                    Err(Error::GaveUp(why)) if why.is_too_large() => self.lacks_memory = true,
                    asked => asked?,
                },
            }
        }
    }

    /// Searches on for at most so many `steps`, without help.
    #[inline]
    pub(crate) fn search_for(&mut self, steps: u64, budget: &Budget) -> Result<Outcome> {
        let outcome =
            if self.is_done { Outcome::Exhausted } else { self.search.advance(steps, budget)? };
        self.found += u64::from(outcome == Outcome::Found);
        self.is_done = outcome == Outcome::Exhausted;
        Ok(outcome)
    }

    pub(crate) fn path(&self) -> &[u32] {
        &self.search.path
    }

    /// Jumps to the next path, which `guide` knows by its rank.
    pub(crate) fn follow(&mut self, guide: &mut Index) -> Result<()> {
        match guide.nth(&(&self.first + self.found))? {
            Some(path) => self.search.jump_to(&path),
            None => self.is_done = true,
        }
        Ok(())
    }

    fn ask_for_help(&mut self, paths: &Paths) -> Result<()> {
        let patience = self.patience;
        self.wasted = self.wasted.saturating_add(patience);
        self.patience = patience.saturating_mul(2);
        // A search that only goes on and on is not stuck.
        if self.lacks_memory || self.wasted < 8 * self.search.path.len() as u64 {
            return Ok(());
        }
        // A guide that was stopped may be half updated, so it is put back only on success.
        let guide = self.guide.take().map_or_else(|| self.new_guide(paths), |it| Ok(Some(it)))?;
        let Some(mut guide) = guide else {
            if self.count_rests(paths, patience as f64 * NANOSECONDS_PER_WASTED_STEP)? {
                self.patience = patience;
            }
            return Ok(());
        };
        self.follow(&mut guide)?;
        self.guide = Some(guide);
        self.patience = PATIENCE.div_ceil(8);
        Ok(())
    }

    fn new_guide(&mut self, paths: &Paths) -> Result<Option<Index>> {
        if self.wasted / 2 < self.refused_at {
            return Ok(None);
        }
        let time = self.wasted as f64 * NANOSECONDS_PER_WASTED_STEP;
        let guide = paths.index(&self.search.problem, Wanted::RANKS).within(time)?;
        self.refused_at = if guide.is_none() { self.wasted } else { 0 };
        Ok(guide)
    }

    /// Gallops up the path from where the search is stuck, and then bisects, for the next path or
    /// the first cell from which there is none. Each count gets so much `time`. False if none tells.
    pub(crate) fn count_rests(&mut self, paths: &Paths, time: f64) -> Result<bool> {
        let (first, last) = self.search.stuck_in().into_inner();
        let fewest_cells = if self.search.problem.goal == Goal::Closed { 3 } else { 1 };
        let (mut unknown, mut dead) = (first.max(fewest_cells) - 1, last + 1);
        let mut stride = 1;
        while dead > unknown + 1 {
            let len = dead.saturating_sub(stride).max((unknown + dead) / 2);
            match self.prospect(paths, len, time)? {
                Prospect::First(rest) => {
                    self.search.go_on_by(len, &rest[1..]);
                    return Ok(true);
                }
                Prospect::Dead => {
                    self.search.back_out_to(len - 1);
                    (dead, stride) = (len, 2 * stride);
                }
                Prospect::Unknown => unknown = len,
            }
        }
        Ok(dead <= last)
    }

    /// Of the paths that go on from the first `len` cells of the search's.
    fn prospect(&self, paths: &Paths, len: usize, time: f64) -> Result<Prospect> {
        let prefix = &self.search.path[..len];
        let weight = self.search.weight_of(len);
        let Some(rest) = rest_of(&self.search.problem, prefix, weight, &paths.budget)? else {
            return Ok(Prospect::Dead);
        };
        let least = *rest.allowed().start();
        if least > 0 && has_cycle(&rest.graph, &rest.starts, &paths.budget)? {
            // The greatest length is far cheaper to find than a count for each.
            let unbounded = Arc::new(Problem { lengths: None, ..rest.clone() });
            let longest = paths.index(&unbounded, Wanted::totals(Measure::Longest));
            if let Some(tables) = longest.by_tables_within(time)?
                && tables.totals()?.last().is_none_or(|total| total.0 < least)
            {
                return Ok(Prospect::Dead);
            }
        }
        let Some(mut index) = paths.index(&rest.into(), Wanted::RANKS).within(time)? else {
            return Ok(Prospect::Unknown);
        };
        Ok(index.nth(&BigUint::ZERO)?.map_or(Prospect::Dead, Prospect::First))
    }
}
