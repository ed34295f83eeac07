//! Lengths, and what they count.

use std::fmt;
use std::str::FromStr;

use super::cell::Cell;
use super::moves::{MoveKind, Moves};
use super::names::by_name;
use crate::error::{Error, Result, invalid};

/// What a length counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// Cells, both ends included.
    #[default]
    Cells,
    /// Moves: one fewer than cells.
    Moves,
    /// Moves, with a diagonal priced at the square root of 2. It displays with 8 decimals. A
    /// knight's jump is no diagonal.
    Octile,
}

impl Unit {
    /// Every unit. Each displays as, and is parsed from, its name in lower case.
    pub const ALL: &[Self] = &[Self::Cells, Self::Moves, Self::Octile];

    /// This unit, unless a user who asks for it with `moves` must be mistaken. A maze itself takes
    /// any unit with any moves.
    pub fn for_moves(self, moves: Moves) -> Result<Self> {
        if self == Self::Octile && moves.kind == MoveKind::Knight {
            return invalid("a knight has no octile length\nhelp: give --unit moves");
        }
        Ok(self)
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cells => "cells",
            Self::Moves => "moves",
            Self::Octile => "octile",
        })
    }
}

impl FromStr for Unit {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        by_name(name, "unit", Self::ALL)
    }
}

/// A length as an integer that can be added and compared exactly.
///
/// The two prices are a convergent of the square root of 2, too close to it for any two paths of
/// a grid to be ordered otherwise.
pub(crate) type Cost = u64;
pub(crate) const STRAIGHT: Cost = 543_339_720;
pub(crate) const DIAGONAL: Cost = 768_398_401;

/// The price of the move between two neighbours.
pub(crate) fn price(from: Cell, to: Cell, prices_diagonals: bool) -> Cost {
    if prices_diagonals && from.row != to.row && from.col != to.col { DIAGONAL } else { STRAIGHT }
}

/// The length of a path. It displays in the [`Unit`] of its maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    cells: u32,
    /// The moves that are priced as diagonals.
    diagonals: u32,
    unit: Unit,
}

impl Length {
    pub(crate) fn new(cells: u32, unit: Unit) -> Self {
        Self { cells, diagonals: 0, unit }
    }

    pub(crate) fn of_cost(cost: Cost, unit: Unit) -> Self {
        // Modulo `STRAIGHT`, `DIAGONAL` is its own inverse.
        let diagonals = cost % STRAIGHT * DIAGONAL % STRAIGHT;
        let moves = diagonals + (cost - diagonals * DIAGONAL) / STRAIGHT;
        Self { cells: moves as u32 + 1, diagonals: diagonals as u32, unit }
    }

    pub(crate) fn cost(self) -> Cost {
        Cost::from(self.cells - 1 - self.diagonals) * STRAIGHT
            + Cost::from(self.diagonals) * DIAGONAL
    }

    /// The cells on the path, both ends included, whatever the unit.
    pub fn cells(self) -> usize {
        self.cells as usize
    }

    /// The length in its unit.
    pub fn value(self) -> f64 {
        let straight = self.cells - u32::from(self.unit != Unit::Cells) - self.diagonals;
        f64::from(straight) + f64::from(self.diagonals) * std::f64::consts::SQRT_2
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.unit {
            Unit::Octile => write!(f, "{:.8}", self.value()),
            _ => (self.value() as u32).fmt(f),
        }
    }
}
