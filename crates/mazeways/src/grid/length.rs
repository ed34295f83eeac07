//! Lengths, and what they count.

use std::fmt;

/// What a length counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// Cells, both ends included.
    #[default]
    Cells,
    /// Moves: one fewer than cells.
    Moves,
}

/// The length of a path. It displays in the [`Unit`] of its maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    cells: u32,
    unit: Unit,
}

impl Length {
    pub(crate) fn new(cells: u32, unit: Unit) -> Self {
        Self { cells, unit }
    }

    /// The cells on the path, both ends included, whatever the unit.
    pub fn cells(self) -> usize {
        self.cells as usize
    }

    /// The length in its unit.
    pub fn value(self) -> f64 {
        f64::from(self.cells - u32::from(self.unit != Unit::Cells))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.value() as u32).fmt(f)
    }
}
