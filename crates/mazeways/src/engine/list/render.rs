//! What a listing makes of a path: its cells, or its text.

use crate::Cell;

/// What the progress of a listing counts.
pub(crate) const LISTED: &str = "paths listed";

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
