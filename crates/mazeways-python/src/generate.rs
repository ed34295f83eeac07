//! Seeded mazes.

use mazeways::front::{GeneratorOptions, PathRange};
use mazeways::{BigUint, Ends, Generator, Notation, Reader, Result};
use numpy::{Element, PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::cells::Pair;
use crate::job::{Job, Limits};
use crate::maze::Maze;

#[derive(FromPyObject)]
pub(crate) struct Recipe {
    size: Pair,
    kind: Option<String>,
    loops: Option<f64>,
    walls: Option<f64>,
    paths: (BigUint, Option<BigUint>),
    visit_all: bool,
    start: Option<String>,
    exit: Option<String>,
    distinct: bool,
    fence: bool,
}

impl Recipe {
    pub(crate) fn generator(&self) -> Result<Generator> {
        let (fewest, most) = self.paths.clone();
        Ok(Generator::from(GeneratorOptions {
            size: self.size,
            kind: self.kind.as_deref().map(str::parse).transpose()?,
            loops: self.loops,
            walls: self.walls,
            paths: PathRange { fewest, most },
            visit_all: self.visit_all,
            from: self.start.clone(),
            to: self.exit.clone(),
            distinct: self.distinct,
            notation: if self.fence { Notation::Fence } else { Notation::default() },
        }))
    }
}

#[pyfunction]
pub(crate) fn generate(
    py: Python,
    recipe: Recipe,
    cases: usize,
    seed: u64,
    limits: Limits,
) -> PyResult<Vec<Maze>> {
    let mut job = Job::new(limits);
    job.renamed = &[("to", "exit")];
    job.spread(py, |job| {
        let mazes = recipe.generator()?.budget(&job.budget).mazes(seed)?;
        // A bit a cell, and more for fences, in the reading and in its shared copy.
        let each = 1024 + recipe.size.0 as u128 * recipe.size.1 as u128 / 2;
        job.afford(each.saturating_mul(cases as u128))?;
        let reader = Reader::new().ends(Ends::ManyStarts);
        let kept = |maze: Result<_>| {
            job.check()?;
            Ok(Maze::new(reader.adopt(maze?)?))
        };
        mazes.take(cases).map(kept).collect()
    })
}

#[pyfunction]
pub(crate) fn dataset<'py>(
    py: Python<'py>,
    recipe: Recipe,
    cases: usize,
    seed: u64,
    limits: Limits,
) -> PyResult<Bound<'py, PyDict>> {
    fn put<T: Element>(
        to: &Bound<PyDict>,
        name: &str,
        all: Vec<T>,
        shape: &[usize],
    ) -> PyResult<()> {
        to.set_item(name, PyArray1::from_vec(to.py(), all).reshape(shape)?)
    }
    let mut job = Job::new(limits);
    job.renamed = &[("to", "exit")];
    let data =
        job.spread(py, |job| recipe.generator()?.budget(&job.budget).dataset(cases, seed))?;
    let (arrays, grids) = (PyDict::new(py), [cases, recipe.size.0, recipe.size.1]);
    put(&arrays, "walls", data.walls, &grids)?;
    put(&arrays, "distances", data.distances, &grids)?;
    put(&arrays, "route", data.route, &grids)?;
    put(&arrays, "start", data.start.into_flattened(), &[cases, 2])?;
    put(&arrays, "exit", data.exit.into_flattened(), &[cases, 2])?;
    put(&arrays, "length", data.length, &[cases])?;
    put(&arrays, "dead_ends", data.dead_ends, &[cases])?;
    put(&arrays, "junctions", data.junctions, &[cases])?;
    Ok(arrays)
}
