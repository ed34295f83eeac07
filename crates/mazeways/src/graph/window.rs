//! The rectangle around some cells.

/// A part of a grid that has `width` columns, and whose cells are numbered in reading order.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub(crate) top: usize,
    pub(crate) left: usize,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    width: usize,
}

impl Window {
    /// There must be some `cells`.
    pub(crate) fn around(cells: impl Iterator<Item = usize>, width: usize) -> Self {
        let (mut top, mut left, mut bottom, mut right) = (usize::MAX, usize::MAX, 0, 0);
        for (row, col) in cells.map(|cell| (cell / width, cell % width)) {
            (top, left, bottom, right) =
                (top.min(row), left.min(col), bottom.max(row), right.max(col));
        }
        Self { top, left, rows: bottom + 1 - top, cols: right + 1 - left, width }
    }

    /// The number of one of its cells, in its own reading order.
    pub(crate) fn place(&self, cell: usize) -> usize {
        (cell / self.width - self.top) * self.cols + cell % self.width - self.left
    }
}
