//! A search that asks a counting engine for the next path whenever it is stuck.
//!
//! Under some rules it is NP-hard to tell whether the beginning of a path can be finished, and the
//! search can lose itself. Counts know at once. They are made only once the search has wasted about
//! as much time as they take, so a listing is never much slower than the better of the two.
//! Where the whole maze is too wide to count, the part in which the search is stuck may not be.

use std::sync::Arc;

use num_bigint::BigUint;

use super::choice::Engine;
use super::index::{Index, Wanted, is_acyclic};
use super::paths::Paths;
use super::remainder::remainder;
use super::samples::RANKED;
use crate::engine::backtrack::{Backtracker, NANOSECONDS_PER_STEP, Outcome};
use crate::engine::tables::{Keep, Measure};
use crate::graph::Problem;
use crate::grid::Goal;
use crate::{Error, Result};

/// Counts may take this many times what the search has wasted, since they end the waste.
const NANOSECONDS_PER_WASTED_STEP: f64 = 4.0 * NANOSECONDS_PER_STEP;

/// What is known of the paths that begin in some way.
enum Prospect {
    /// The first way on. A cycle may close before its end.
    First(Vec<u32>),
    Dead,
    Unknown,
}

pub(super) struct GuidedSearch {
    problem: Arc<Problem>,
    search: Backtracker,
    guide: Option<Index>,
    /// False once a guide has run out of memory.
    may_have_guide: bool,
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
    /// A search that begins with the path `first`, which has that rank, or else at the beginning.
    pub(super) fn new(
        paths: &Paths,
        problem: Arc<Problem>,
        first: Option<(BigUint, Vec<u32>)>,
    ) -> Result<Self> {
        paths
            .engine("this question", &[Engine::Backtrack], paths.rules().narrowed(&problem))?
            .note_use();
        let mut search = Backtracker::new(Arc::clone(&problem), false, &paths.budget)?
            .wary_above(paths.choice.cheap_probe);
        if let Some((_, path)) = &first {
            search.jump_to(path);
        }
        Ok(Self {
            problem,
            search,
            guide: None,
            may_have_guide: true,
            first: first.map(|first| first.0).unwrap_or_default(),
            found: 0,
            patience: paths.choice.patience,
            wasted: 0,
            refused_at: 0,
            is_done: false,
        })
    }

    /// The next path, and how many cells it surely shares with the last.
    pub(super) fn advance(&mut self, paths: &Paths) -> Result<Option<(&[u32], usize)>> {
        while !self.is_done {
            match self.search.advance(self.patience, &paths.budget)? {
                Outcome::Found => {
                    self.found += 1;
                    return Ok(Some((self.search.path(), self.search.shared())));
                }
                Outcome::Exhausted => self.is_done = true,
                Outcome::Paused => match self.ask_for_help(paths) {
                    Err(Error::GaveUp(refusal)) if refusal.is_too_large() => {
                        self.may_have_guide = false
                    }
                    asked => asked?,
                },
            }
        }
        Ok(None)
    }

    fn ask_for_help(&mut self, paths: &Paths) -> Result<()> {
        let patience = self.patience;
        self.wasted = self.wasted.saturating_add(patience);
        self.patience = patience.saturating_mul(2);
        // A search that only goes on and on is not stuck.
        if !self.may_have_guide
            || self.wasted < 8 * self.search.path().len() as u64 && paths.choice.forced.is_none()
        {
            return Ok(());
        }
        // A guide that was stopped may be half updated, so it is put back only on success.
        let Some(mut guide) =
            self.guide.take().map_or_else(|| self.new_guide(paths), |kept| Ok(Some(kept)))?
        else {
            if self.count_remainders(paths, patience as f64 * NANOSECONDS_PER_WASTED_STEP)? {
                self.patience = patience;
            }
            return Ok(());
        };
        match guide.nth(&(&self.first + self.found))? {
            Some(path) => self.search.jump_to(&path),
            None => self.is_done = true,
        }
        self.guide = Some(guide);
        self.patience = paths.choice.patience.div_ceil(8);
        Ok(())
    }

    fn new_guide(&mut self, paths: &Paths) -> Result<Option<Index>> {
        if !paths.choice.guides_whole || self.wasted / 2 < self.refused_at {
            return Ok(None);
        }
        let time = self.wasted as f64 * NANOSECONDS_PER_WASTED_STEP;
        let guide = Index::within(paths, &self.problem, RANKED, time)?;
        self.refused_at = if guide.is_none() { self.wasted } else { 0 };
        Ok(guide)
    }

    /// Gallops up the path from where the search is stuck, and then bisects, for the next path or
    /// the first cell from which there is none. Each count gets so much `time`. False if none tells.
    fn count_remainders(&mut self, paths: &Paths, time: f64) -> Result<bool> {
        let (first, last) = self.search.stuck_in().into_inner();
        let fewest_cells = if self.problem.goal == Goal::Closed { 3 } else { 1 };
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
        let prefix = &self.search.path()[..len];
        let weight = self.search.weight_of(len);
        let Some(rest) = remainder(&self.problem, prefix, weight, &paths.budget)? else {
            return Ok(Prospect::Dead);
        };
        let least = *rest.allowed().start();
        if least > 0 && !is_acyclic(paths, &rest)? {
            // The greatest length is far cheaper to find than a count for each.
            let unbounded = Arc::new(Problem { lengths: None, ..rest.clone() });
            let wanted = Wanted { measure: Measure::Longest, keep: Keep::Root };
            if let Some(tables) = Index::tables_within(paths, &unbounded, wanted, time)?
                && tables.totals()?.last().is_none_or(|total| total.0 < least)
            {
                return Ok(Prospect::Dead);
            }
        }
        let Some(mut index) = Index::within(paths, &rest.into(), RANKED, time)? else {
            return Ok(Prospect::Unknown);
        };
        Ok(index.nth(&BigUint::ZERO)?.map_or(Prospect::Dead, Prospect::First))
    }
}
