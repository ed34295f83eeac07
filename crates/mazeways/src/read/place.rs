//! Cells as the caller names them, before the size of the grid is known.

use super::{Size, say};
use crate::error::{invalid, refuse};
use crate::message::{excerpt, setting};
use crate::{Cell, Coordinates, Result};

#[derive(Clone, Debug)]
pub(super) enum Place {
    Cell(Cell),
    /// Two numbers, in the reader's coordinates.
    Numbers(usize, usize),
    /// A name such as `b1`, whose rank counts from the bottom.
    Chess(String),
}

impl Place {
    /// The place that `name` stands for, as the value of the setting `flag`.
    pub(super) fn named(name: &str, flag: &str) -> Result<Self> {
        match (Cell::of_chess_name(name.trim(), usize::MAX), name.parse()) {
            (Some(_), _) => Ok(Self::Chess(name.trim().to_owned())),
            (_, Ok(Cell { row, col })) => Ok(Self::Numbers(row, col)),
            _ => invalid(say::not_a_place(excerpt(name), setting(flag, Some("3,4")))),
        }
    }

    /// Fails if the place is outside a grid of that size.
    pub(super) fn inside(&self, size: Size, coordinates: Coordinates) -> Result<Cell> {
        let (rows, cols) = size;
        let found = match *self {
            Self::Cell(cell) => coordinates.inside(coordinates.pair(cell), size),
            Self::Numbers(first, second) => coordinates.inside((first, second), size),
            Self::Chess(ref name) => Cell::of_chess_name(name, rows)
                .filter(|cell| cell.row < rows && cell.col < cols)
                .ok_or_else(|| say::square_outside(excerpt(name), rows, cols)),
        };
        found.or_else(refuse)
    }
}
