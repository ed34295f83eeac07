//! What a listing makes of a path: its cells, or its text.

use crate::Cell;

/// Renders a path piece by piece, so that paths can share the pieces they have in common.
pub(crate) trait RenderPath {
    type Unit: Copy + Default;

    fn begin(&self, start: Cell, line: &mut Vec<Self::Unit>);
    fn step(&self, from: Cell, to: Cell, first: bool, line: &mut Vec<Self::Unit>);
    fn end(&self, line: &mut Vec<Self::Unit>);
}

/// Renders a path as its cells.
pub(crate) struct Cells;

impl RenderPath for Cells {
    type Unit = Cell;

    fn begin(&self, start: Cell, line: &mut Vec<Cell>) {
        line.push(start);
    }

    fn step(&self, _: Cell, to: Cell, _: bool, line: &mut Vec<Cell>) {
        line.push(to);
    }

    fn end(&self, _: &mut Vec<Cell>) {}
}

/// Units past the last ending that may be read, so that copies can have a fixed size.
pub(crate) const SLACK: usize = 256;

/// Consecutive paths: one prefix, followed by each ending in turn.
pub(crate) struct Batch<'a, U> {
    pub(crate) prefix: &'a [U],
    /// Holds the endings, and `SLACK` units more.
    pub(crate) store: &'a [U],
    /// Ending `i` is `store[bounds[i]..bounds[i + 1]]`.
    pub(crate) bounds: &'a [usize],
    /// No ending is longer.
    pub(crate) longest: usize,
}

impl<U> Batch<'_, U> {
    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub(crate) fn ending(&self, index: usize) -> &[U] {
        &self.store[self.bounds[index]..self.bounds[index + 1]]
    }
}
