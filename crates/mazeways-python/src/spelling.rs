//! Paths as text, in the command's styles.

use std::io::{self, Write};

use mazeways::{BigUint, Result, Spelling, Style};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::cells::{Numbering, Pair, cells};
use crate::errors::invalid;
use crate::job::{Job, Limits};
use crate::maze::{Filter, Maze};

#[derive(FromPyObject)]
pub(crate) struct Wording {
    style: String,
    cell: Option<String>,
    join: Option<String>,
    with_start: bool,
    mark: Option<char>,
    numbering: Numbering,
}

impl Wording {
    /// The spelling to write in.
    pub(crate) fn get(&self) -> Result<Spelling> {
        if self.style.parse::<Style>()? != Style::Maze && self.mark.is_some() {
            return invalid("--mark adjusts the `maze` style only\nhelp: give --style 'maze'");
        }
        self.for_judging()
    }

    /// The judge recognises the style, so a mark needs none.
    pub(crate) fn for_judging(&self) -> Result<Spelling> {
        let style = self.style.parse()?;
        if style != Style::Cells && (self.cell.is_some() || self.join.is_some()) {
            return invalid(
                "--cell and --join adjust the `cells` style only\nhelp: leave out --style",
            );
        }
        let mut spelling = Spelling::new(style).coordinates(self.numbering.get());
        if let Some(cell) = &self.cell {
            spelling = spelling.cell(cell)?;
        }
        if let Some(join) = &self.join {
            spelling = spelling.join(join);
        }
        if let Some(mark) = self.mark {
            spelling = spelling.mark(mark)?;
        }
        Ok(if self.with_start { spelling.with_start() } else { spelling })
    }
}

/// Gathers text within the memory of a job.
pub(crate) struct Text<'a> {
    job: &'a Job,
    bytes: Vec<u8>,
}

impl<'a> Text<'a> {
    /// What `write` writes, without its last line break.
    pub(crate) fn of(job: &'a Job, write: impl FnOnce(&mut Self) -> Result<()>) -> Result<String> {
        let mut text = Self { job, bytes: Vec::new() };
        write(&mut text)?;
        Ok(String::from_utf8_lossy(text.bytes.strip_suffix(b"\n").unwrap_or(&text.bytes)).into())
    }
}

impl Write for Text<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // The bytes, their string, and Python's.
        let needed = 3 * (self.bytes.len() + bytes.len()) as u128;
        self.job.afford(needed).map_err(|_| io::ErrorKind::OutOfMemory)?;
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Hands bytes to a Python function, which takes them all.
struct Sink(Py<PyAny>);

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = Python::try_attach(|py| self.0.call1(py, (PyBytes::new(py, bytes),)).map(drop));
        // Its own kind of error could be one that writers answer by trying again.
        taken.ok_or(io::ErrorKind::BrokenPipe)?.map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[pyfunction]
pub(crate) fn spell_path(
    py: Python,
    maze: &Maze,
    path: Vec<Pair>,
    wording: Wording,
    limits: Limits,
) -> PyResult<String> {
    Job::new(limits).here(py, |job| {
        let spelling = wording.get()?.symbols_of(&maze.reading);
        Text::of(job, |text| spelling.write_path(text, maze.maze.grid(), &cells(path)))
    })
}

/// Gives `take` whole lines of the listing, and returns how many paths there were.
#[pyfunction]
pub(crate) fn write_paths(
    py: Python,
    maze: &Maze,
    filter: Filter,
    part: (BigUint, u64),
    wording: Wording,
    take: Py<PyAny>,
    limits: Limits,
) -> PyResult<u64> {
    let (skip, limit) = part;
    let mut job = Job::new(limits);
    job.advice = ", or ask for fewer paths with --limit";
    let listing = job.spread(py, |job| maze.paths(filter, &job.budget)?.list_after(&skip))?;
    job.here(py, |_| {
        listing.limit(limit).write(&mut Sink(take), &wording.get()?.symbols_of(&maze.reading))
    })
}
