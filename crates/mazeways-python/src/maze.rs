//! A maze as it was read, and its paths.

use std::sync::Arc;

use mazeways::{Budget, Cell, Notation, Paths, Reading, Result};
use pyo3::prelude::*;

use crate::catalogue as say;
use crate::cells::{Pair, pair, pairs};
use crate::errors::invalid;
use crate::job::{Job, Limits};
use crate::options::Filter;
use crate::words::Topic;

#[pyclass(frozen, module = "mazeways._native")]
pub(crate) struct Maze {
    pub(crate) reading: Reading,
    /// The reading's maze, for iterators that outlive a call.
    pub(crate) maze: Arc<mazeways::Maze>,
    /// A start other than the first, which only questions about lengths allow.
    second_start: Option<Cell>,
}

impl Maze {
    pub(crate) fn new(reading: Reading) -> Self {
        let maze = reading.maze().clone();
        let has_any_start = maze.has_any_start();
        let others = reading.starts().iter().copied().find(|&start| start != maze.start());
        let second_start = others.filter(|_| !has_any_start);
        Self { reading, maze: maze.into(), second_start }
    }

    pub(crate) fn paths(&self, filter: Filter, budget: &Budget) -> Result<Paths<'static>> {
        self.require_one_start()?;
        Ok(filter.get().keep(Paths::of(Arc::clone(&self.maze))).budget(budget))
    }

    pub(crate) fn require_one_start(&self) -> Result<()> {
        let Some(second) = self.second_start else { return Ok(()) };
        invalid(say::several_starts(self.maze.start().to_string(), second.to_string()))
    }
}

#[pymethods]
impl Maze {
    fn shape(&self) -> Pair {
        (self.maze.grid().rows(), self.maze.grid().cols())
    }

    fn start(&self) -> Option<Pair> {
        (!self.maze.has_any_start()).then(|| pair(self.maze.start()))
    }

    fn starts(&self) -> Vec<Pair> {
        pairs(self.reading.starts())
    }

    fn exits(&self) -> Vec<Pair> {
        pairs(self.maze.exits())
    }

    fn via(&self) -> Vec<Pair> {
        pairs(self.maze.checkpoints())
    }

    fn moves(&self) -> String {
        self.maze.grid().moves().to_string()
    }

    fn unit(&self) -> String {
        self.maze.unit().to_string()
    }

    fn notes(&self) -> Vec<String> {
        self.reading.notes().iter().map(|note| Topic::Usual.words(note)).collect()
    }

    fn equals(&self, other: &Self) -> bool {
        let has_one_start = self.second_start.or(other.second_start).is_none();
        self.maze == other.maze
            && (has_one_start || self.reading.starts() == other.reading.starts())
    }

    fn text(&self, py: Python, form: &str, limits: Limits) -> PyResult<String> {
        Job::new(limits).here(py, |_| {
            let mut text = Vec::new();
            form.parse::<Notation>()?.write(&mut text, &self.maze)?;
            Ok(String::from_utf8_lossy(&text).into_owned())
        })
    }
}
