//! Verdicts on answers that are given as text.

use std::io::Cursor;
use std::num::NonZeroU64;

use mazeways::{BigUint, Judge, Question, Result};
use pyo3::prelude::*;

use crate::errors::invalid;
use crate::job::{Job, Limits};
use crate::maze::{Filter, Maze};
use crate::pairs::{PairArray, pairs_of};
use crate::picture::Figure;
use crate::spelling::Wording;
use crate::tours::{OF_TOURS, Tours};
use crate::words;

#[pyclass(frozen, module = "mazeways._native")]
pub(crate) struct Verdict(mazeways::Verdict<'static>);

/// An answer, with what it claims to be.
#[derive(FromPyObject)]
pub(crate) struct Claim {
    question: String,
    wording: Wording,
    if_none: String,
    any_order: bool,
    skip: BigUint,
    limit: u64,
    modulo: Option<NonZeroU64>,
}

impl Claim {
    fn judge(&self, judge: Judge, question: Question, answer: &[u8], job: &Job) -> Result<Verdict> {
        let judge = judge.spelling(&self.wording.for_judging()?).if_none(&self.if_none);
        let mut judge = judge.skip(self.skip.clone()).limit(self.limit).budget(&job.budget);
        if self.any_order {
            judge = judge.any_order();
        }
        if let Some(modulus) = self.modulo {
            judge = judge.modulo(modulus);
        }
        Ok(Verdict(judge.check_and_hint(&[question], &mut Cursor::new(answer))?.into_owned()))
    }

    fn unknown<T>(&self) -> Result<T> {
        invalid(format!("`{}` is no question", self.question))
    }
}

#[pyfunction]
pub(crate) fn check_paths(
    py: Python,
    maze: &Maze,
    filter: Filter,
    answer: &[u8],
    claim: Claim,
    limits: Limits,
) -> PyResult<Verdict> {
    Job::new(limits).spread(py, |job| {
        let paths = maze.paths(filter, &job.budget)?;
        let question = match &*claim.question {
            "paths" => Question::Paths(paths),
            "shortest" => Question::ShortestOf(paths),
            "longest" => Question::LongestOf(paths),
            "any" => Question::AnyOf(paths),
            "count" => Question::Count(paths),
            "by_length" => Question::CountByLength(paths),
            "by_cell" => Question::CountByCell(paths),
            _ => return claim.unknown(),
        };
        claim.judge(Judge::new().symbols_of(&maze.reading), question, answer, job)
    })
}

#[pyfunction]
pub(crate) fn check_lengths(
    py: Python,
    maze: &Maze,
    pairs: Option<PairArray>,
    answer: &[u8],
    claim: Claim,
    limits: Limits,
) -> PyResult<Verdict> {
    let pairs = pairs.as_ref().map(pairs_of).transpose()?;
    Job::new(limits).here(py, |job| {
        let origins = crate::field::origins(maze, claim.question == "from_start");
        let question = match (&*claim.question, &pairs) {
            ("lengths", Some(pairs)) => Question::DistancesBetween(&maze.maze, pairs),
            ("lengths", None) => Question::Distances(&maze.maze, maze.reading.starts()),
            ("to_exits" | "from_start", _) => match &origins {
                Some(origins) => Question::DistanceFieldFrom(&maze.maze, origins),
                None => Question::DistanceField(&maze.maze),
            },
            _ => return claim.unknown(),
        };
        claim.judge(Judge::new(), question, answer, job)
    })
}

#[pyfunction]
pub(crate) fn check_tours(
    py: Python,
    tours: &Tours,
    answer: &[u8],
    claim: Claim,
    limits: Limits,
) -> PyResult<Verdict> {
    let mut job = Job::new(limits);
    job.renamed = OF_TOURS;
    job.spread(py, |job| {
        let tours = tours.get(&job.budget);
        let question = match &*claim.question {
            "tour" => Question::Tour(tours),
            "tours" => Question::Tours(tours),
            "count" => Question::TourCount(tours),
            _ => return claim.unknown(),
        };
        claim.judge(Judge::new(), question, answer, job)
    })
}

#[pymethods]
impl Verdict {
    fn outcome(&self) -> String {
        self.0.outcome().to_string()
    }

    fn reason(&self) -> Option<String> {
        self.0.reason().map(|reason| words::sentence(reason, &[]))
    }

    fn hints(&self) -> Vec<String> {
        let hint = self.0.hint().map(|hint| words::sentence(hint, &[]));
        let causes = self.0.causes().iter().map(|cause| words::sentence(cause, &[]));
        hint.into_iter().chain(causes).collect()
    }

    fn draw(&self, py: Python, limits: Limits) -> PyResult<Figure> {
        let caption = words::sentence(&self.0, &[]);
        Job::new(limits).here(py, |_| Ok(Figure(self.0.figure()?.caption(&caption))))
    }
}
