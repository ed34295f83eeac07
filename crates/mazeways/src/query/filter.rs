//! Which of a maze's paths are wanted.

use std::ops::RangeInclusive;

use crate::{Maze, Unit};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Filter {
    pub(super) shortest: bool,
    pub(super) visit_all: bool,
    /// In the maze's unit.
    pub(super) lengths: RangeInclusive<usize>,
}

impl Filter {
    pub(super) const NONE: Self =
        Self { shortest: false, visit_all: false, lengths: 0..=usize::MAX };

    /// Whether `lengths` could leave out a path of `maze`.
    pub(super) fn bounds_length(&self, maze: &Maze) -> bool {
        let longest = if maze.prices_diagonals() { usize::MAX } else { maze.grid().len() };
        *self.lengths.start() > 0 || *self.lengths.end() < longest
    }

    /// The fewest and the most moves that are allowed, `shortest` aside.
    pub(super) fn moves(&self, maze: &Maze) -> Option<(usize, usize)> {
        let ends = usize::from(maze.unit() == Unit::Cells);
        let fewest = self.lengths.start().saturating_sub(ends);
        let most = self.lengths.end().checked_sub(ends)?;
        if !self.visit_all {
            return Some((fewest, most));
        }
        let all = maze.grid().open_cells().checked_sub(1)?;
        Some((fewest.max(all), most.min(all)))
    }
}
