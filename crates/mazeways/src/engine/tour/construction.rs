//! Streams a tour of a rectangle from the patterns of at most 49 kinds of block.

use super::block::PITCH;
use super::layout::Layout;
use crate::{Cell, Moves};

/// The squares of a constructed tour, without end: the caller counts them.
#[derive(Clone, Debug)]
pub(crate) struct Construction {
    layout: Layout,
    /// The block that the knight is in.
    pattern: usize,
    corner: Cell,
    size: (usize, usize),
    knight: Cell,
    /// The move that would take the knight back.
    came: u8,
}

impl Construction {
    /// `layout` must be one for tours from `start`.
    pub(crate) fn new(layout: Layout, start: Cell) -> Self {
        let [row, col] = layout.axes.map(|axis| axis.root());
        Self {
            came: layout.patterns[0].before_start,
            layout,
            pattern: 0,
            corner: Cell::new(row.begin, col.begin),
            size: (row.len, col.len),
            knight: start,
        }
    }

    /// The next square. It must not be asked for more squares than the board has.
    #[inline(always)]
    pub(crate) fn next_square(&mut self) -> Cell {
        let square = self.knight;
        let inside = |corner: Cell| {
            (square.row.wrapping_sub(corner.row), square.col.wrapping_sub(corner.col))
        };
        let (mut row, mut col) = inside(self.corner);
        if row >= self.size.0 || col >= self.size.1 {
            let Layout { axes, pattern_of_zones, .. } = &self.layout;
            let (down, across) = (axes[0].block(square.row), axes[1].block(square.col));
            self.pattern = pattern_of_zones[down.zone][across.zone];
            (self.corner, self.size) =
                (Cell::new(down.begin, across.begin), (down.len, across.len));
            (row, col) = inside(self.corner);
        }
        let way = self.layout.patterns[self.pattern].turns[(row * PITCH + col) % (PITCH * PITCH)]
            ^ self.came;
        let step = const { &Moves::KNIGHT }.steps()[usize::from(way & 7)];
        self.came = way ^ 4;
        self.knight.row = square.row.wrapping_add_signed(step.down.into());
        self.knight.col = square.col.wrapping_add_signed(step.right.into());
        square
    }
}
