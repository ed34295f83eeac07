//! Everything about a question that an engine might fail to honour.

use super::filter::Filter;
use crate::graph::Problem;
use crate::grid::{Course, Goal, MoveKind};
use crate::{Grid, Maze};

/// A new field of [`Grid`], [`Maze`], [`Filter`] or [`Problem`] fails to compile until this file
/// deals with it, and a new field here until every engine does, in [`super::choice`]. So no pattern
/// of these types may have a `..` in it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub(super) moves: MoveKind,
    /// Some moves of the kind are left out.
    pub(super) fewer_moves: bool,
    pub(super) fences: bool,
    /// Some move lacks its opposite.
    pub(super) directed: bool,
    /// A diagonal costs more than a straight move.
    pub(super) priced: bool,
    pub(super) costs: bool,
    pub(super) any_start: bool,
    pub(super) goal: Goal,
    pub(super) several_exits: bool,
    pub(super) checkpoints: usize,
    pub(super) in_order: bool,
    pub(super) shortest: bool,
    pub(super) bounded_length: bool,
    pub(super) visit_all: bool,
}

impl Rules {
    pub(super) fn of(maze: &Maze, filter: &Filter) -> Self {
        let Maze { grid, course, unit: _ } = maze;
        let Course { starts: _, exits: _, goal, any_start, checkpoints, in_order } = course;
        let Grid { rows: _, cols: _, open: _, fences, moves, arrows: _, costs } = grid;
        let Filter { shortest, visit_all, lengths: _ } = *filter;
        Self {
            moves: moves.kind,
            fewer_moves: !moves.is_complete(),
            fences: fences.is_some(),
            directed: grid.is_directed(),
            priced: maze.prices_diagonals(),
            costs: costs.is_some(),
            any_start: *any_start,
            goal: *goal,
            several_exits: maze.open_exits().nth(1).is_some(),
            checkpoints: checkpoints.len(),
            in_order: *in_order,
            shortest,
            bounded_length: filter.bounds_length(maze),
            visit_all,
        }
    }

    /// For a question about least lengths.
    pub(super) fn of_distances(maze: &Maze) -> Self {
        Self::of(maze, &Filter { shortest: true, ..Filter::NONE })
    }

    /// Those that still matter once the question has been narrowed to `problem`.
    pub(super) fn narrowed(self, problem: &Problem) -> Self {
        let Problem {
            graph: _,
            two_way,
            live: _,
            starts: _,
            any_start,
            goal,
            checkpoints,
            in_order,
            visit_all,
            weights,
            lengths,
        } = problem;
        Self {
            directed: two_way.is_some(),
            priced: weights.is_priced(),
            costs: weights.costs().is_some(),
            any_start: *any_start,
            goal: *goal,
            checkpoints: checkpoints.len(),
            in_order: *in_order,
            shortest: false,
            bounded_length: lengths.is_some(),
            visit_all: *visit_all,
            ..self
        }
    }

    /// Whether paths lead from one start to an exit, over moves that all weigh the same and can be
    /// taken back.
    pub(super) fn are_plain(self) -> bool {
        !(self.directed || self.priced || self.costs || self.any_start)
            && self.goal == Goal::Exits
            && self.checkpoints == 0
    }
}
