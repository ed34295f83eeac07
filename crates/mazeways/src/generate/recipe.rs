//! What a maze is to be like, and the stage that its making passes through.

use std::ops::{Range, RangeInclusive};

use num_bigint::BigUint;

use crate::{Budget, Grid};

#[derive(Clone, Debug)]
pub(super) struct Recipe {
    pub(super) size: (usize, usize),
    pub(super) kind: Kind,
    pub(super) percent: Option<f64>,
    pub(super) fenced: bool,
    pub(super) min_paths: BigUint,
    pub(super) max_paths: Option<BigUint>,
    pub(super) budget: Budget,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Lattice,
    Scatter,
}

/// A maze with one path, and the walls that may be opened in it, in order.
pub(super) struct Skeleton {
    pub(super) grid: Grid,
    /// Cells or, in a grid with fences, the places of fences.
    pub(super) openings: Vec<u32>,
    /// How many openings give the share that was asked for.
    pub(super) wanted: usize,
    /// How many may be made to reach a number of paths.
    pub(super) allowed: RangeInclusive<usize>,
}

impl Skeleton {
    pub(super) fn set_open(&mut self, openings: Range<usize>, open: bool) {
        for &place in &self.openings[openings] {
            match self.grid.has_fences() {
                true => self.grid.set_fence(place as usize, !open),
                false => self.grid.set_open(place as usize, open),
            }
        }
    }
}

impl Recipe {
    /// The percentage of `all`, rounded up, and how far it may move.
    pub(super) fn share(&self, all: usize) -> (usize, RangeInclusive<usize>) {
        let percent = self.percent.unwrap_or(if self.kind == Kind::Scatter { 30.0 } else { 10.0 });
        let millionths = (percent * 1e4).round() as u64;
        let share = (all as u64 * millionths).div_ceil(1_000_000) as usize;
        (share, if self.percent.is_some() { share / 2..=all.min(2 * share) } else { 0..=all })
    }
}
