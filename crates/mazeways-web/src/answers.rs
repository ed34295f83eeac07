//! Counts, fields and the steps of a search.

use js_sys::{Float64Array, Uint32Array};
use mazeways::{Error, Estimate, GaveUp, Length, Result, Step, front};
use serde::{Deserialize, Serialize};

use crate::budget;
use crate::solver::Solver;
use crate::values::{Array, every_cell, index, unknown};
use crate::words::{Sentence, sentence};

const MOST_STEPS: usize = 1_000_000;
const MILLISECONDS_FOR_STEPS: u64 = 2000;

#[derive(Serialize)]
pub(crate) struct Count {
    exact: Option<String>,
    /// The low end of an estimate, its count and its high end: leading digits and a power of ten.
    near: Option<[(String, i64); 3]>,
    note: Option<Sentence>,
}

pub(crate) fn count(solver: &Solver) -> Result<Count> {
    let count = solver.estimator().count()?;
    Ok(Count {
        exact: count.exact().map(ToString::to_string),
        near: count.exact().is_none().then(|| front::scientific(&count)),
        note: count.note().or_else(|| solver.paths.note()).map(sentence),
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Shares {
    shares: Array<Float64Array>,
    is_exact: bool,
}

pub(crate) fn shares(solver: &Solver) -> Result<Shares> {
    let shares = solver.estimator().shares()?;
    let is_exact = shares.note().is_none();
    Ok(Shares { shares: Array(shares.rows().concat()[..].into()), is_exact })
}

/// Each length, its number of paths, and the common logarithm of that.
pub(crate) fn lengths(solver: &Solver) -> Result<Vec<(f64, String, Option<f64>)>> {
    let counts = solver.paths.count_by_length()?.into_iter();
    Ok(counts
        .map(|(length, n)| (length.value(), n.to_string(), Estimate::from(n).log10()))
        .collect())
}

/// Each cell's length to the nearest exit, or -1.
pub(crate) fn distances(solver: &Solver) -> Result<Array<Float64Array>> {
    let field = solver.maze.distance_field(&budget::usual())?;
    let length = |cell| field.at(cell).map_or(-1.0, Length::value);
    Ok(Array(every_cell(solver.grid()).map(length).collect::<Vec<f64>>()[..].into()))
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Search {
    prunes: bool,
    ends_at_first: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Trace {
    /// Eight times a cell, plus the kind of step that `web/src/learn/replay.ts` names.
    steps: Array<Uint32Array>,
    is_whole: bool,
}

pub(crate) fn trace(solver: &Solver, search: Search) -> Result<Trace> {
    let paths = solver.paths.clone().budget(&budget::for_milliseconds(MILLISECONDS_FOR_STEPS));
    let trace: Box<dyn Iterator<Item = Result<Step>>> =
        if search.prunes { Box::new(paths.pruned_trace()?) } else { Box::new(paths.trace()?) };
    let (mut steps, mut is_whole) = (Vec::new(), true);
    for step in trace {
        if steps.len() == MOST_STEPS || matches!(step, Err(Error::GaveUp(GaveUp::Stopped(_)))) {
            is_whole = false;
            break;
        }
        let step = step?;
        let (kind, cell) = match step {
            Step::Enter(cell) => (0, cell),
            Step::Found(cell) => (1, cell),
            Step::Leave(cell) => (2, cell),
            Step::DeadEnd(cell) => (3, cell),
            Step::Prune(cell) => (4, cell),
            _ => return unknown(&format!("{step:?}")),
        };
        steps.push(8 * index(solver.grid(), cell) + kind);
        if search.ends_at_first && step == Step::Found(cell) {
            break;
        }
    }
    Ok(Trace { steps: Array(steps[..].into()), is_whole })
}
