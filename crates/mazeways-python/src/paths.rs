//! Counts, ranks, samples and estimates of the paths that pass a filter.

use std::num::NonZeroU64;

use mazeways::{BigUint, Caption, Cell, Estimate, Estimator, Part, Prepared, Result, Shares};
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::cells::{Measured, Number, Tuples, measured};
use crate::errors::OrRaise;
use crate::job::{Job, Limits};
use crate::maze::{Filter, Maze};
use crate::picture::Figure;
use crate::turns::Turns;
use crate::words::{self, Renamed};

/// A count is estimated by a method of its own, and shares and samples by a keyword.
const OF_COUNTS: Renamed = &[("estimate", "estimate()")];

#[pyclass(frozen, module = "mazeways._native")]
pub(crate) struct Paths {
    maze: Py<Maze>,
    filter: Filter,
    tables: Turns<Option<Tables>>,
}

/// What is kept from one question to the next.
struct Tables {
    prepared: Prepared<'static>,
    job: Job,
    asked_memory: Option<u64>,
}

/// The seed of an estimate, and the half-width wanted.
#[derive(Clone, Copy, FromPyObject)]
struct Nearness(u64, Option<f64>);

/// The exact count, the three logarithms and the text.
pub(crate) type Facts = (Option<BigUint>, Option<f64>, Option<f64>, Option<f64>, String);

pub(crate) fn facts(count: &Estimate) -> Facts {
    (count.exact().cloned(), count.log10(), count.low(), count.high(), count.to_string())
}

/// An answer, and what the user should know about it.
type Noted<T> = PyResult<(T, Option<String>)>;

fn noted<T>(answer: T, note: Option<impl ToString>) -> Noted<T> {
    Ok((answer, note.map(|note| words::sentence(note, &[]))))
}

impl Paths {
    fn paths(&self, job: &Job) -> Result<mazeways::Paths<'static>> {
        self.maze.get().paths(self.filter, &job.budget)
    }

    fn estimator(&self, Nearness(seed, error): Nearness, job: &Job) -> Result<Estimator<'static>> {
        let estimator = self.paths(job)?.estimator().seed(seed);
        Ok(if let Some(percent) = error { estimator.error(percent) } else { estimator })
    }

    fn near_shares(&self, py: Python, near: Nearness, limits: Limits) -> PyResult<Shares> {
        Job::new(limits).spread(py, |job| self.estimator(near, job)?.shares())
    }

    /// Asks the kept tables or, while another thread has those, new ones.
    fn ask<T: Send>(
        &self,
        py: Python,
        renamed: Renamed,
        limits: Limits,
        mut question: impl FnMut(&mut Prepared<'static>) -> Result<T> + Send,
    ) -> PyResult<T> {
        let asked_memory = limits.memory;
        let kept = self.tables.try_take().and_then(|mut tables| tables.take());
        let mut tables = match kept.filter(|kept| kept.asked_memory == asked_memory) {
            Some(mut tables) => {
                tables.job.restart(limits);
                tables
            }
            None => {
                let job = Job::new(limits);
                Tables { prepared: self.paths(&job).or_raise()?.prepare(), job, asked_memory }
            }
        };
        tables.job.renamed = renamed;
        let answer = tables.job.spread(py, |_| question(&mut tables.prepared));
        // A kept reporter could refer to these paths, in a circle that Python cannot see.
        tables.job.watch.restart(None, None);
        if let Some(mut kept) = self.tables.try_take() {
            *kept = Some(tables);
        }
        answer
    }

    fn lists<'py>(&self, py: Python<'py>, paths: Vec<Vec<Cell>>) -> PyResult<Vec<Measured<'py>>> {
        let maze = &self.maze.get().maze;
        let mut tuples = Tuples::new(maze.grid());
        paths.into_iter().map(|path| tuples.measured(py, maze, &path)).collect()
    }
}

#[pymethods]
impl Paths {
    #[new]
    fn new(maze: Py<Maze>, filter: Filter) -> PyResult<Self> {
        maze.get().require_one_start().or_raise()?;
        Ok(Self { maze, filter, tables: Turns::new(None) })
    }

    fn count(&self, py: Python, limits: Limits) -> PyResult<BigUint> {
        self.ask(py, OF_COUNTS, limits, Prepared::count)
    }

    fn count_modulo(&self, py: Python, modulus: NonZeroU64, limits: Limits) -> PyResult<u64> {
        let mut job = Job::new(limits);
        job.renamed = OF_COUNTS;
        job.spread(py, |job| self.paths(job)?.count_modulo(modulus))
    }

    fn count_part(&self, py: Python, number: usize, parts: usize, limits: Limits) -> Noted<String> {
        let part = Job::new(limits).spread(py, |job| self.paths(job)?.count_part(number, parts))?;
        noted(part.to_string(), part.note())
    }

    fn count_by_length(&self, py: Python, limits: Limits) -> PyResult<Vec<(Number, BigUint)>> {
        let mut job = Job::new(limits);
        job.renamed = OF_COUNTS;
        let counts = job.spread(py, |job| self.paths(job)?.count_by_length())?;
        let maze = &self.maze.get().maze;
        Ok(counts.into_iter().map(|(length, count)| (Number::of(length, maze), count)).collect())
    }

    fn count_by_cell(&self, py: Python, limits: Limits) -> PyResult<Vec<Vec<BigUint>>> {
        const RENAMED: Renamed = &[("estimate", "shares(estimate=True)")];
        self.ask(py, RENAMED, limits, |paths| Ok(paths.count_by_cell()?.to_vec()))
    }

    fn nth<'py>(
        &self,
        py: Python<'py>,
        rank: BigUint,
        limits: Limits,
    ) -> PyResult<Option<Measured<'py>>> {
        let path = self.ask(py, &[], limits, |paths| paths.nth(&rank))?;
        path.map(|path| measured(py, &self.maze.get().maze, &path)).transpose()
    }

    fn estimate(&self, py: Python, near: Nearness, limits: Limits) -> Noted<Facts> {
        let mut job = Job::new(limits);
        job.renamed = OF_COUNTS;
        let count = job.spread(py, |job| self.estimator(near, job)?.count())?;
        noted(facts(&count), count.note())
    }

    /// Each cell's share, in reading order.
    fn shares<'py>(
        &self,
        py: Python<'py>,
        near: Option<Nearness>,
        limits: Limits,
    ) -> Noted<Bound<'py, PyArray1<f64>>> {
        let Some(near) = near else {
            let rows = self.ask(py, &[], limits, Prepared::shares)?;
            return Ok((PyArray1::from_vec(py, rows.concat()), None));
        };
        let shares = self.near_shares(py, near, limits)?;
        noted(PyArray1::from_vec(py, shares.rows().concat()), shares.note())
    }

    fn draw(&self, py: Python, near: Option<Nearness>, limits: Limits) -> Noted<Figure> {
        let maze = &*self.maze.get().maze;
        // One that is too large to draw is refused before the work.
        mazeways::Figure::maze(maze).or_raise()?;
        let Some(near) = near else {
            let figure = self.ask(py, &[], limits, |paths| {
                let figure = mazeways::Figure::shares(paths)?;
                Ok(figure.caption(Caption::Count(&paths.count()?).on(maze)))
            })?;
            return Ok((Figure(figure), None));
        };
        let (figure, note) = Job::new(limits).spread(py, |job| {
            let shares = self.estimator(near, job)?.shares()?;
            // The time may have run out, and the estimate be the best there is.
            let figure = mazeways::Figure::estimated_shares(maze, &shares, &Default::default())?;
            Ok((figure.caption(Caption::Estimate(shares.count()).on(maze)), shares.note()))
        })?;
        noted(Figure(figure), note)
    }

    fn sample<'py>(
        &self,
        py: Python<'py>,
        count: u64,
        seed: u64,
        limits: Limits,
    ) -> PyResult<Vec<Measured<'py>>> {
        self.lists(py, self.ask(py, &[], limits, |paths| paths.sample(seed, count))?)
    }

    fn near_sample<'py>(
        &self,
        py: Python<'py>,
        count: u64,
        near: Nearness,
        limits: Limits,
    ) -> Noted<Vec<Measured<'py>>> {
        let (paths, note) = Job::new(limits).spread(py, |job| {
            let samples = self.estimator(near, job)?.sample(count)?;
            let note = samples.note();
            let mut bytes = u128::from(count) * size_of::<Vec<Cell>>() as u128;
            let kept = |path: Result<Vec<Cell>>| {
                let path = path?;
                bytes += size_of_val(&path[..]) as u128;
                job.afford(bytes).map(|()| path)
            };
            Ok((samples.map(kept).collect::<Result<_>>()?, note))
        })?;
        noted(self.lists(py, paths)?, note)
    }
}

/// Each text of parts comes after its name.
#[pyfunction]
pub(crate) fn combine(py: Python, texts: Vec<(String, Vec<u8>)>) -> PyResult<BigUint> {
    py.detach(|| Part::combine(texts.iter().map(|(name, text)| (&**name, &**text)))).or_raise()
}
