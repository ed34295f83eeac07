//! Paths in move order, without dead ends.

mod batch;
mod bounded;
mod endgame;
mod ink;
mod printer;
mod source;
mod walk;

use std::io::Write;

use num_bigint::BigUint;
use printer::Printer;
use source::Source;
use walk::Walk;

use crate::write::Pen;
use crate::{Cell, Error, GaveUp, Paths, Result, Spelling};

const LISTED: &str = "paths listed";
/// Cells handed out between two looks at the budget.
const CELLS_PER_CHECK: usize = 1 << 14;
/// Up to this many paths are skipped by walking, which needs no tables.
const MOST_WALKED: u64 = 10_000;
/// Up to this many are walked if the tables do not fit.
const MOST_WALKED_IN_NEED: u64 = 1_000_000_000;

/// The paths of a maze in move order, found as they are asked for.
///
/// [`next_path`](Self::next_path) lends each path, so none is allocated. For that reason a
/// listing is no [`Iterator`].
pub struct Listing<'a> {
    paths: Paths<'a>,
    /// The path to begin with, where that is not the first.
    first: Option<Vec<Cell>>,
    /// Made when the first path is lent.
    source: Option<Source<'a>>,
    path: Vec<Cell>,
    listed: u64,
    limit: u64,
    unchecked_cells: usize,
}

impl<'a> Paths<'a> {
    /// Begins to list the paths.
    pub fn list(&self) -> Listing<'a> {
        let paths = self.clone();
        Listing {
            paths,
            first: None,
            source: None,
            path: Vec::new(),
            listed: 0,
            limit: u64::MAX,
            unchecked_cells: 0,
        }
    }

    /// Begins to list the paths that follow the first `skipped`. It jumps there by counting, so a
    /// listing can be resumed, or split among jobs.
    ///
    /// ```
    /// let maze: mazeways::Maze = "s..\n*..\n..e".parse()?;
    /// let mut listing = maze.paths().list_after(&1u8.into())?;
    /// assert_eq!(listing.next_path()?.map(|path| path.len()), Some(7));
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn list_after(&self, skipped: &BigUint) -> Result<Listing<'a>> {
        let first = match u64::try_from(skipped) {
            Ok(0) => return Ok(self.list()),
            Ok(few @ ..=MOST_WALKED) => self.walk_past(few)?,
            many => match (self.nth(skipped), many) {
                (Err(Error::GaveUp(GaveUp::Memory { .. })), Ok(many @ ..=MOST_WALKED_IN_NEED)) => {
                    self.walk_past(many)?
                }
                (found, _) => found?,
            },
        };
        Ok(Listing { source: first.is_none().then_some(Source::Nothing), first, ..self.list() })
    }

    fn walk_past(&self, skipped: u64) -> Result<Option<Vec<Cell>>> {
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
        Ok(self.advance()?.map(|_| &self.path[..]))
    }

    /// Returns how many cells the next path surely shares with the last.
    fn advance(&mut self) -> Result<Option<usize>> {
        if self.listed >= self.limit {
            return Ok(None);
        }
        if self.unchecked_cells > CELLS_PER_CHECK {
            self.unchecked_cells = 0;
            self.paths.budget.check(LISTED, self.listed, None)?;
        }
        let source = match &mut self.source {
            Some(source) => source,
            none => none.insert(Source::new(&self.paths, self.first.as_deref())?),
        };
        let shared = source.advance(&self.paths, &mut self.path)?;
        self.listed += u64::from(shared.is_some());
        self.unchecked_cells += self.path.len();
        Ok(shared)
    }

    /// Writes the rest of the paths and returns how many there were. This is many times faster
    /// than spelling each path. `out` is given whole lines only, and needs no buffer.
    ///
    /// ```
    /// use mazeways::{Maze, Spelling, Style};
    ///
    /// let maze: Maze = "s.\n.e".parse()?;
    /// let mut text = Vec::new();
    /// maze.paths().list().write(&mut text, &Spelling::new(Style::Moves))?;
    /// assert_eq!(text, b"RD\nDR\n");
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn write(mut self, out: &mut dyn Write, spelling: &Spelling) -> Result<u64> {
        let grid = self.paths.maze.grid();
        let pen = Pen::for_paths(spelling, grid);
        if self.source.is_none() && pen.is_linear() && !self.paths.is_filtered() {
            return self.write_batches(out, pen);
        } else if !pen.is_linear() {
            self.paths.budget.afford(pen.board_bytes(grid.len() as u64))?;
        }
        let (mut text, mut ends, mut written) = (Vec::new(), Vec::new(), 0);
        while let Some(shared) = self.advance()? {
            if written > 0 && !pen.is_linear() {
                out.write_all(b"\n")?;
            }
            ends.truncate(shared);
            pen.rewrite(&self.path, &mut text, &mut ends);
            out.write_all(&text)?;
            written += 1;
        }
        Ok(written)
    }

    fn write_batches(self, out: &mut dyn Write, pen: Pen) -> Result<u64> {
        let budget = &self.paths.budget;
        let mut walk = Walk::new(self.paths.maze, pen, self.first.as_deref(), budget)?;
        let mut printer = Printer::new(out);
        let mut written = 0;
        while written < self.limit && walk.advance() {
            let batch = walk.batch();
            let count = (self.limit - written).min(batch.len() as u64);
            written += count;
            if printer.print(&batch, count as usize)?
                && let Err(stopped) = budget.check(LISTED, written, None)
            {
                printer.flush()?;
                return Err(stopped.into());
            }
        }
        printer.flush()?;
        Ok(written)
    }
}
