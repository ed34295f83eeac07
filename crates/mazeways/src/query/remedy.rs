//! Says what would work where an exact answer is refused for its size, or is stopped.

use super::choice::Engine;
use super::paths::Paths;
use crate::grid::Goal;
use crate::{Error, Result};

/// Counts, shares and samples can be estimated in mazes of up to so many cells on the shorter side.
const WIDEST_ESTIMATED: usize = 150;
/// The most cells in the rectangle around a block that is estimated.
pub(super) const MOST_ESTIMATED: usize = 250_000;

/// What was asked.
#[derive(Clone, Copy)]
pub(super) enum Question {
    Count,
    Remainder,
    ByLength,
    ByCell,
    Sample,
    Longest,
    Skip,
    Inspection,
}

impl Paths<'_> {
    /// Gives a refusal of `question` its remedy.
    pub(super) fn advise<T>(&self, question: Question, answer: Result<T>) -> Result<T> {
        answer.map_err(|error| match error {
            Error::GaveUp(why) => why.suggesting(self.alternative(question)).into(),
            other => other,
        })
    }

    fn alternative(&self, question: Question) -> &'static str {
        let (maze, rules) = (&*self.maze, self.rules());
        let (rows, cols) = maze.grid().size();
        let has_estimate = Engine::Estimate.honours(rules)
            && rows.min(cols) <= WIDEST_ESTIMATED
            && rows * cols <= MOST_ESTIMATED;
        // Among cells that cost nothing, the cheapest paths can be as hard to count as all.
        let has_free_cells = rules.costs && maze.grid().cells().any(|at| maze.grid().cost(at) == 0);
        let has_shortest =
            maze.has_field() && !rules.shortest && !rules.visit_all && !has_free_cells;
        let may_end_soon = maze.course.goal != Goal::Exits
            && rules.checkpoints == 0
            && !(rules.shortest || rules.visit_all || rules.priced || has_free_cells);
        match question {
            Question::Count if has_estimate => {
                "give --estimate for a close count, or --shortest to count just the shortest paths"
            }
            Question::Remainder if has_estimate => {
                "give --estimate in place of --modulo for a close count, or --shortest to count just the shortest paths"
            }
            Question::ByCell if has_estimate => {
                "give --estimate for each cell's share, or --shortest to count just the shortest paths"
            }
            Question::Sample if has_estimate => {
                "give --estimate for nearly uniform paths, or --shortest to draw from the shortest"
            }
            Question::Longest if Engine::Longest.honours(rules) => {
                "give --estimate for a long path, with a proved bound on the longest"
            }
            Question::Skip if has_shortest && !rules.bounded_length => {
                "list from the first path, with --limit in place of --skip, or give --shortest"
            }
            Question::Skip => "list from the first path, with --limit in place of --skip",
            Question::Longest => NARROWER,
            _ if has_shortest && rules.bounded_length => {
                "ask for a length nearer to the shortest, or give --shortest in place of the length"
            }
            _ if has_shortest => "keep fewer paths: --shortest works at any size",
            _ if may_end_soon => "keep only paths of a few moves, with a small --max-length",
            _ => NARROWER,
        }
    }
}

pub(crate) const NARROWER: &str =
    "try a narrower maze or one with more walls: wide open spaces are the cost, not the size";
