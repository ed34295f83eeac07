//! Says what would work where an exact answer is refused for its size, or is stopped.

use super::choice::Engine;
use super::paths::Paths;
use crate::grid::Goal;
use crate::message::limits;
use crate::{Error, Message, Result};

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

    fn alternative(&self, question: Question) -> &'static Message {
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
            Question::Count if has_estimate => &limits::ESTIMATE_COUNT,
            Question::Remainder if has_estimate => &limits::ESTIMATE_NOT_MODULO,
            Question::ByCell if has_estimate => &limits::ESTIMATE_SHARES,
            Question::Sample if has_estimate => &limits::ESTIMATE_SAMPLES,
            Question::Longest if Engine::Longest.honours(rules) => &limits::ESTIMATE_LONGEST,
            Question::Skip if has_shortest && !rules.bounded_length => &limits::LIMIT_OR_SHORTEST,
            Question::Skip => &limits::LIMIT_NOT_SKIP,
            Question::Longest => NARROWER,
            _ if has_shortest && rules.bounded_length => &limits::NEARER_LENGTH,
            _ if has_shortest => &limits::ONLY_SHORTEST,
            _ if may_end_soon => &limits::FEW_MOVES,
            _ => NARROWER,
        }
    }
}

pub(crate) const NARROWER: &Message = &limits::NARROWER_MAZE;
