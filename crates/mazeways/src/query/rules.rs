//! Everything about a question that an engine might fail to honour.

use super::filter::Filter;
use crate::grid::MoveKind;
use crate::{Grid, Maze};

/// A new field of [`Grid`], [`Maze`] or [`Filter`] fails to compile until [`Rules::of`] deals with
/// it, and a new field here until every engine does, in [`super::choice`]. So no pattern of these
/// types may have a `..` in it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub(super) moves: MoveKind,
    pub(super) fences: bool,
    /// Some moves cost more than others.
    pub(super) priced: bool,
    pub(super) several_exits: bool,
    pub(super) shortest: bool,
    pub(super) bounded_length: bool,
    pub(super) visit_all: bool,
}

impl Rules {
    pub(super) fn of(maze: &Maze, filter: &Filter) -> Self {
        let Maze { grid, start: _, exits: _, unit: _ } = maze;
        let Grid { rows: _, cols: _, open: _, fences, moves } = grid;
        let Filter { shortest, visit_all, lengths: _ } = *filter;
        Self {
            moves: moves.kind,
            fences: fences.is_some(),
            priced: maze.prices_diagonals(),
            several_exits: maze.open_exits().nth(1).is_some(),
            shortest,
            bounded_length: filter.bounds_length(maze),
            visit_all,
        }
    }

    /// For a question about least lengths.
    pub(super) fn of_distances(maze: &Maze) -> Self {
        Self::of(maze, &Filter { shortest: true, ..Filter::NONE })
    }
}
