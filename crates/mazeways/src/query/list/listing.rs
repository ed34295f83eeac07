//! Paths in move order, one at a time or in batches.

use super::guided::First;
use super::lister::Lister;
use crate::engine::list::MOST_JUNCTIONS;
use crate::message::stages;
use crate::query::question::Paths;
use crate::query::strategy::Engine;
use crate::render::{Batch, RenderPath};
use crate::{Cell, Result};

/// Cells handed out between two looks at the budget.
const CELLS_PER_CHECK: usize = 1 << 14;

/// The paths of a maze in move order, found as they are asked for.
///
/// [`next_path`](Self::next_path) lends each path, so none is allocated. For that reason a
/// listing is no [`Iterator`]. One that its watcher has stopped can go on, and loses no path.
pub struct Listing<'a> {
    pub(crate) paths: Paths<'a>,
    /// The path to begin with, where that is not the first.
    first: Option<First>,
    /// Made when the first path is lent.
    lister: Option<Lister>,
    path: Vec<Cell>,
    listed: u64,
    limit: u64,
    unchecked_cells: usize,
}

impl<'a> Paths<'a> {
    /// Begins to list the paths.
    pub fn list(&self) -> Listing<'a> {
        let (paths, path, limit) = (self.clone(), Vec::new(), u64::MAX);
        Listing { paths, first: None, lister: None, path, listed: 0, limit, unchecked_cells: 0 }
    }

    /// Begins to list at the path `first`. With none, the listing is at its end.
    pub(crate) fn list_from(&self, first: Option<First>) -> Listing<'a> {
        Listing { lister: first.is_none().then_some(Lister::Nothing), first, ..self.list() }
    }

    /// The path that follows the first `skipped`, found by listing those.
    pub(crate) fn walk_past(&self, skipped: u64) -> Result<Option<Vec<Cell>>> {
        let mut listing = self.list();
        while listing.listed < skipped && listing.next_path()?.is_some() {}
        Ok(listing.next_path()?.map(<[Cell]>::to_vec))
    }
}

impl Listing<'_> {
    /// Ends the listing after this many paths.
    #[must_use]
    pub fn limit(mut self, paths: u64) -> Self {
        self.limit = paths;
        self
    }

    /// The next path, start and exit included, or `None` after the last.
    pub fn next_path(&mut self) -> Result<Option<&[Cell]>> {
        Ok(self.advance()?.map(|(path, _)| path))
    }

    /// The next path, and how many cells it surely shares with the last.
    pub(crate) fn advance(&mut self) -> Result<Option<(&[Cell], usize)>> {
        if self.listed >= self.limit {
            return Ok(None);
        }
        if self.unchecked_cells > CELLS_PER_CHECK {
            self.unchecked_cells = 0;
            self.paths.budget.check(&stages::PATHS_LISTED, self.listed, None)?;
        }
        let lister = match &mut self.lister {
            Some(lister) => lister,
            none => none.insert(Lister::new(&self.paths, self.first.as_ref())?),
        };
        let shared = lister.advance(&self.paths, self.listed, &mut self.path)?;
        self.listed += u64::from(shared.is_some());
        self.unchecked_cells += self.path.len();
        Ok(shared.map(|shared| (&self.path[..], shared)))
    }

    /// Whether [`Self::each_batch`] may be called.
    pub(crate) fn comes_in_batches(&self) -> bool {
        self.lister.is_none() && Engine::Walk.honours(self.paths.rules())
    }

    /// Renders all the paths and returns how many there were. `take` is given each batch with the
    /// number of its paths that are wanted, and tells whether it is time to call the watcher.
    pub(crate) fn each_batch<R: RenderPath>(
        self,
        renderer: R,
        mut take: impl FnMut(&Batch<R::Unit>, usize) -> Result<bool>,
    ) -> Result<u64> {
        self.paths.choose_lister(None)?;
        let mut walk = self.paths.walk(renderer, self.first.as_ref(), MOST_JUNCTIONS)?;
        let mut listed = 0;
        while listed < self.limit && walk.advance(listed)? {
            let batch = walk.batch();
            let count = (self.limit - listed).min(batch.len() as u64);
            listed += count;
            if take(&batch, count as usize)? {
                self.paths.budget.check(&stages::PATHS_LISTED, listed, None)?;
            }
        }
        Ok(listed)
    }
}
