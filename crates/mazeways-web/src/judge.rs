//! The verdict on a program's output.

use std::io::Cursor;

use js_sys::Uint32Array;
use mazeways::{Judge, Question, Result, Spelling};
use serde::{Deserialize, Serialize};

use crate::budget;
use crate::solver::Solver;
use crate::values::{Array, Numbering, index, path_array, unknown};
use crate::words::{Sentence, sentence};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Claim {
    question: String,
    answer: String,
    numbering: Numbering,
    any_order: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Verdict {
    outcome: String,
    /// `None` if the answer is right.
    reason: Option<Sentence>,
    hints: Vec<Sentence>,
    path: Array<Uint32Array>,
    right_path: Option<Array<Uint32Array>>,
    bad_cell: Option<u32>,
}

pub(crate) fn check(solver: &Solver, claim: Claim) -> Result<Verdict> {
    let (paths, grid) = (solver.paths.clone(), solver.grid());
    let question = match claim.question.as_str() {
        "paths" => Question::Paths(paths),
        "shortest" => Question::ShortestOf(paths),
        "longest" => Question::LongestOf(paths),
        "any" => Question::AnyOf(paths),
        "count" => Question::Count(paths),
        "distances" => Question::Distances(&solver.maze, &solver.starts),
        "tour" => Question::Tour(solver.tours()),
        other => return unknown(other),
    };
    let spelling = Spelling::default().coordinates(claim.numbering.get());
    let judge = Judge::new().spelling(&spelling).budget(&budget::usual());
    let judge = if claim.any_order { judge.any_order() } else { judge };
    let verdict = judge.check_and_hint(&[question], &mut Cursor::new(claim.answer))?;
    let causes = verdict.causes().iter().map(sentence);
    Ok(Verdict {
        outcome: verdict.outcome().to_string(),
        reason: verdict.reason().map(sentence),
        hints: verdict.hint().map(sentence).into_iter().chain(causes).collect(),
        path: path_array(grid, verdict.path()),
        right_path: verdict.right_path().map(|path| path_array(grid, path)),
        bad_cell: verdict.bad_cell().map(|cell| index(grid, cell)),
    })
}
