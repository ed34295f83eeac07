//! One path: a shortest, the nearest to an exit, a longest or a long one.

use mazeways::Cell;
use pyo3::prelude::*;

use crate::cells::{Measured, Number, measured};
use crate::job::{Job, Limits};
use crate::maze::{Filter, Maze};

type Found<'py> = PyResult<Option<Measured<'py>>>;

fn found<'py>(py: Python<'py>, maze: &Maze, route: Option<Vec<Cell>>) -> Found<'py> {
    route.map(|route| measured(py, &maze.maze, &route)).transpose()
}

#[pyfunction]
pub(crate) fn route<'py>(
    py: Python<'py>,
    maze: &Maze,
    filter: Filter,
    limits: Limits,
) -> Found<'py> {
    let work = |job: &Job| maze.paths(filter, &job.budget)?.route();
    let mut job = Job::new(limits);
    // Only tables use threads, and a plain search would merely lose its trial.
    let is_plain = filter == Filter::default() && maze.maze.checkpoints().is_empty();
    found(py, maze, if is_plain { job.here(py, work) } else { job.spread(py, work) }?)
}

#[pyfunction]
pub(crate) fn nearest_route<'py>(py: Python<'py>, maze: &Maze, limits: Limits) -> Found<'py> {
    let route = Job::new(limits).here(py, |job| {
        maze.require_one_start()?;
        maze.maze.nearest_route(&job.budget)
    })?;
    found(py, maze, route)
}

#[pyfunction]
pub(crate) fn longest_route<'py>(
    py: Python<'py>,
    maze: &Maze,
    filter: Filter,
    limits: Limits,
) -> Found<'py> {
    let mut job = Job::new(limits);
    found(py, maze, job.spread(py, |job| maze.paths(filter, &job.budget)?.longest_route())?)
}

/// The longest path found, its bound, and a note unless the two meet.
#[pyfunction]
pub(crate) fn long_route<'py>(
    py: Python<'py>,
    maze: &Maze,
    filter: Filter,
    seed: u64,
    limits: Limits,
) -> PyResult<Option<(Measured<'py>, Number, Option<String>)>> {
    let long = Job::new(limits).spread(py, |job| {
        let estimator = maze.paths(filter, &job.budget)?.estimator().seed(seed);
        let has_deadline = job.watch.time_left().is_some();
        if has_deadline { estimator.until_stopped() } else { estimator }.longest_route()
    })?;
    let Some(long) = long else { return Ok(None) };
    let note = (!long.is_exact()).then(|| long.to_string());
    Ok(Some((measured(py, &maze.maze, long.path())?, Number::of(long.bound(), &maze.maze), note)))
}
