//! What a listing makes of a path: its cells, or its text.

use crate::Cell;

/// Renders a path piece by piece, so that paths can share the pieces they have in common.
pub(crate) trait Ink {
    type Unit: Copy + Default;

    fn begin(&self, start: Cell, line: &mut Vec<Self::Unit>);
    fn step(&self, from: Cell, to: Cell, first: bool, line: &mut Vec<Self::Unit>);
    fn end(&self, line: &mut Vec<Self::Unit>);
}

/// Renders a path as its cells.
pub(crate) struct Cells;

impl Ink for Cells {
    type Unit = Cell;

    fn begin(&self, start: Cell, line: &mut Vec<Cell>) {
        line.push(start);
    }

    fn step(&self, _: Cell, to: Cell, _: bool, line: &mut Vec<Cell>) {
        line.push(to);
    }

    fn end(&self, _: &mut Vec<Cell>) {}
}

impl Ink for crate::write::Pen<'_> {
    type Unit = u8;

    fn begin(&self, start: Cell, line: &mut Vec<u8>) {
        self.begin(start, line);
    }

    fn step(&self, from: Cell, to: Cell, first: bool, line: &mut Vec<u8>) {
        self.step(from, to, first, line);
    }

    fn end(&self, line: &mut Vec<u8>) {
        self.end(line);
    }
}
