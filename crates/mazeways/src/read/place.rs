//! A cell as the caller names it, before the size of the grid is known.

use crate::error::{InputError, Result};
use crate::grid::{Cell, Coordinates};
use crate::message::excerpt;

#[derive(Clone, Debug)]
pub(super) enum Place {
    Cell(Cell),
    /// Two numbers, in the reader's coordinates.
    Numbers(usize, usize),
    /// A name such as `b1`, whose rank counts from the bottom.
    Chess(String),
}

impl Place {
    pub(super) fn of_chess_name(name: &str) -> Option<Self> {
        Cell::of_chess_name(name, usize::MAX).map(|_| Self::Chess(name.to_owned()))
    }

    /// Fails if the place is outside a grid of that size.
    pub(super) fn inside(&self, size: (usize, usize), coordinates: Coordinates) -> Result<Cell> {
        let (rows, cols) = size;
        let found = match *self {
            Self::Cell(cell) => coordinates.inside(coordinates.pair(cell), size),
            Self::Numbers(first, second) => coordinates.inside((first, second), size),
            Self::Chess(ref name) => Cell::of_chess_name(name, rows)
                .filter(|cell| cell.row < rows && cell.col < cols)
                .ok_or_else(|| {
                    let problem = format!("`{}` is outside the {rows}x{cols} grid", excerpt(name));
                    format!("{problem}\nhelp: a1 is the bottom left cell").into()
                }),
        };
        Ok(found.map_err(InputError::from)?)
    }
}
