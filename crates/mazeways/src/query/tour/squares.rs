//! One tour, as its squares.

use crate::engine::tour::Construction;
use crate::{Budget, Cell};

/// A knight's tour: an iterator over its squares, the start first. A tour of a rectangle works out
/// each square from the one before, so its memory does not grow with the board.
#[derive(Clone, Debug)]
pub struct Tour {
    source: Source,
    pub(crate) left: u64,
    pub(crate) size: (usize, usize),
    pub(crate) budget: Budget,
}

#[derive(Clone, Debug)]
enum Source {
    Constructed(Box<Construction>),
    Listed(std::vec::IntoIter<Cell>),
}

impl Tour {
    pub(super) fn constructed(
        construction: Construction,
        size: (usize, usize),
        budget: &Budget,
    ) -> Self {
        let source = Source::Constructed(construction.into());
        let left = size.0 as u64 * size.1 as u64;
        Self { source, left, size, budget: budget.clone() }
    }

    pub(super) fn listed(squares: Vec<Cell>, size: (usize, usize), budget: &Budget) -> Self {
        Self {
            left: squares.len() as u64,
            source: Source::Listed(squares.into_iter()),
            size,
            budget: budget.clone(),
        }
    }
}

impl Iterator for Tour {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        self.left = self.left.checked_sub(1)?;
        match &mut self.source {
            Source::Constructed(construction) => Some(construction.next_square()),
            Source::Listed(squares) => squares.next(),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(self.left).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}
