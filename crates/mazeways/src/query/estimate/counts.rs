//! How many paths there are, and how many use each cell, past exact reach.

use super::blocks::{Answer, Need};
use super::number::Estimate;
use super::settings::Estimator;
use crate::message::solving;
use crate::query::question::Paths;
use crate::{Message, Result};

/// The nanoseconds that a glance spends on exact counts.
const GLANCE_AT_EXACT: f64 = 1e8;

/// For each cell, the share of the paths that use it.
#[derive(Clone, Debug)]
pub struct Shares {
    rows: Vec<Vec<f64>>,
    count: Estimate,
    /// How far off a share may be; `None` if they are exact.
    error: Option<f64>,
    /// For each cell in reading order, whether a path can use it.
    pub(crate) is_used: Vec<bool>,
}

impl Estimator<'_> {
    /// How many paths there are. Parts of the maze that are cheap are counted exactly.
    ///
    /// ```
    /// use mazeways::{Grid, Maze};
    ///
    /// let room = Maze::corner_to_corner(Grid::open(20, 20)?);
    /// let count = room.paths().estimator().count()?;
    /// assert!(count.exact().is_none());
    /// assert_eq!(count.log10().map(f64::floor), Some(87.0));
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn count(&self) -> Result<Estimate> {
        self.count_for(Need::Count)
    }

    /// A count in a second or two, with an interval as wide as that leaves it, if there is one.
    pub(crate) fn glance(self) -> Option<Estimate> {
        let brief = self.paths.budget.clone().within(GLANCE_AT_EXACT);
        Self { paths: self.paths.budget(&brief), ..self }.count_for(Need::Glance).ok()
    }

    fn count_for(&self, need: Need) -> Result<Estimate> {
        Ok(match self.answer(need, Paths::count)? {
            Answer::Exact(count) => count.into(),
            Answer::Near(found) => found.count,
        })
    }

    /// Each cell's share of the paths, and their count.
    pub fn shares(&self) -> Result<Shares> {
        let exact = |paths: &Paths| {
            let mut prepared = paths.prepare();
            let rows = prepared.shares()?;
            let is_used = rows.iter().flatten().map(|&share| share > 0.0).collect();
            Ok(Shares { rows, count: prepared.count()?.into(), error: None, is_used })
        };
        let found = match self.answer(Need::Shares, exact)? {
            Answer::Exact(shares) => return Ok(shares),
            Answer::Near(found) => found,
        };
        let grid = self.paths.maze.grid();
        self.paths.budget.afford(17 * grid.len() as u64)?;
        let (mut shares, mut is_used) = (vec![0.0; grid.len()], vec![false; grid.len()]);
        // A shortest path has all the cells that lie in no block.
        let route =
            std::iter::successors(Some(found.problem.starts[0]), |&cell| found.nearer(cell));
        let in_blocks = found.blocks.iter().flat_map(|block| block.ladder.shares());
        for (cell, share) in route.map(|cell| (cell, 1.0)).chain(in_blocks) {
            (shares[cell as usize], is_used[cell as usize]) = (share, true);
        }
        let error = found.blocks.iter().map(|block| block.ladder.share_error()).reduce(f64::max);
        let rows = shares.chunks(grid.cols()).map(<[f64]>::to_vec).collect();
        Ok(Shares { rows, count: found.count, error, is_used })
    }
}

impl Shares {
    /// For each row of the grid, the shares of its cells, from 0 to 1. All are 0 if there is no path.
    pub fn rows(&self) -> &[Vec<f64>] {
        &self.rows
    }

    /// The number of paths.
    pub fn count(&self) -> &Estimate {
        &self.count
    }

    /// Says how far off the shares may be, unless they are exact.
    pub fn note(&self) -> Option<Message> {
        let error = (self.error? * 1e3).ceil() / 1e3;
        Some(solving::shares_are_near(format!("{error:.3}")))
    }
}
