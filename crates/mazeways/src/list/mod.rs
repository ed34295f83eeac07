//! Paths in move order, without dead ends.

mod batch;
mod endgame;
mod ink;
mod printer;
mod walk;

use std::io::Write;

use ink::Cells;
use printer::Printer;
use walk::Walk;

use crate::write::Pen;
use crate::{Cell, Paths, Result, Spelling};

const LISTED: &str = "paths listed";
/// Cells handed out between two looks at the budget.
const CELLS_PER_CHECK: usize = 1 << 14;

/// The paths of a maze in move order, found as they are asked for.
///
/// [`next_path`](Self::next_path) lends each path, so none is allocated. For that reason a
/// listing is no [`Iterator`].
pub struct Listing<'a> {
    paths: Paths<'a>,
    walk: Option<Walk<'a, Cells>>,
    /// The first ending of the walk's batch that is not yet handed out; 0 if there is no batch.
    next_ending: usize,
    path: Vec<Cell>,
    listed: u64,
    limit: u64,
    unchecked_cells: usize,
}

impl<'a> Paths<'a> {
    /// Begins to list the paths.
    pub fn list(&self) -> Result<Listing<'a>> {
        Ok(Listing {
            paths: self.clone(),
            walk: None,
            next_ending: 0,
            path: Vec::new(),
            listed: 0,
            limit: u64::MAX,
            unchecked_cells: 0,
        })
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
        if self.listed >= self.limit {
            return Ok(None);
        }
        if self.unchecked_cells > CELLS_PER_CHECK {
            self.unchecked_cells = 0;
            self.paths.budget.check(LISTED, self.listed, None)?;
        }
        let walk = match &mut self.walk {
            Some(walk) => walk,
            none => none.insert(Walk::new(self.paths.maze, Cells, None, &self.paths.budget)?),
        };
        if self.next_ending == 0 {
            if !walk.advance() {
                return Ok(None);
            }
            self.path.clear();
            self.path.extend_from_slice(walk.batch().prefix);
        }
        let batch = walk.batch();
        self.path.truncate(batch.prefix.len());
        self.path.extend_from_slice(batch.ending(self.next_ending));
        self.next_ending += 1;
        if self.next_ending == batch.len() {
            self.next_ending = 0;
        }
        self.listed += 1;
        self.unchecked_cells += self.path.len();
        Ok(Some(&self.path))
    }

    /// Writes the rest of the paths and returns how many there were. This is many times faster
    /// than spelling each path. `out` is given whole lines only, and needs no buffer.
    ///
    /// ```
    /// use mazeways::{Maze, Spelling, Style};
    ///
    /// let maze: Maze = "s.\n.e".parse()?;
    /// let mut text = Vec::new();
    /// maze.paths().list()?.write(&mut text, &Spelling::new(Style::Moves))?;
    /// assert_eq!(text, b"RD\nDR\n");
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn write(mut self, out: &mut dyn Write, spelling: &Spelling) -> Result<u64> {
        let grid = self.paths.maze.grid();
        let pen = Pen::for_paths(spelling, grid);
        if self.walk.is_none() && pen.is_linear() {
            return self.write_batches(out, pen);
        }
        let (mut text, mut written) = (Vec::new(), 0);
        while let Some(path) = self.next_path()? {
            text.clear();
            pen.nth_path(written, path, &mut text);
            out.write_all(&text)?;
            written += 1;
        }
        Ok(written)
    }

    fn write_batches(self, out: &mut dyn Write, pen: Pen) -> Result<u64> {
        let budget = &self.paths.budget;
        let mut walk = Walk::new(self.paths.maze, pen, None, budget)?;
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
