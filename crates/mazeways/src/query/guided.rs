//! A search that asks a counting engine for the next path whenever it is stuck.
//!
//! Under some rules it is NP-hard to tell whether the beginning of a path can be finished, and the
//! search can lose itself. Counts know at once. They are made only once the search has wasted about
//! as much time as they take, so a listing is never much slower than the better of the two.

use std::sync::Arc;

use num_bigint::BigUint;

use super::choice::Engine;
use super::index::{Index, Wanted, is_acyclic};
use super::paths::Paths;
use crate::engine::backtrack::{Backtracker, NANOSECONDS_PER_STEP, Outcome};
use crate::engine::tables::{Keep, Measure};
use crate::graph::Problem;
use crate::{Error, GaveUp, Result};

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
    is_done: bool,
}

impl GuidedSearch {
    /// A search that begins with the path `first`, which has that rank, or else at the beginning.
    pub(super) fn new(
        paths: &Paths,
        problem: Arc<Problem>,
        first: Option<(BigUint, Vec<u32>)>,
    ) -> Result<Self> {
        paths.choice.first(&[Engine::Backtrack], paths.rules().narrowed(&problem))?.note_use();
        let mut search = Backtracker::new(Arc::clone(&problem), false, &paths.budget)?;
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
                Outcome::Paused => match self.ask_guide(paths) {
                    Err(Error::GaveUp(GaveUp::Memory { .. })) => self.may_have_guide = false,
                    asked => asked?,
                },
            }
            paths.budget.afford_time(self.wasted as f64 * NANOSECONDS_PER_STEP)?;
        }
        Ok(None)
    }

    fn ask_guide(&mut self, paths: &Paths) -> Result<()> {
        self.wasted = self.wasted.saturating_add(self.patience);
        self.patience = self.patience.saturating_mul(2);
        // A guide that was stopped may be half updated, so it is put back only on success.
        let Some(mut guide) =
            self.guide.take().map_or_else(|| self.new_guide(paths), |kept| Ok(Some(kept)))?
        else {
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

    fn new_guide(&self, paths: &Paths) -> Result<Option<Index>> {
        let wanted = Wanted { measure: Measure::Count, keep: Keep::All };
        // A search that only goes on and on is not stuck.
        if !self.may_have_guide
            || self.wasted < 8 * self.search.path().len() as u64 && paths.choice.forced.is_none()
        {
            Ok(None)
        } else if is_acyclic(paths, &self.problem)? {
            Index::acyclic(paths, &self.problem, wanted).map(Some)
        } else {
            Index::tables_within(
                paths,
                &self.problem,
                wanted,
                self.wasted as f64 * NANOSECONDS_PER_STEP,
            )
        }
    }
}
