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
pub(super) enum Source {
    Constructed(Box<Construction>),
    Listed(std::vec::IntoIter<Cell>),
}

impl Tour {
    pub(super) fn new(source: Source, size: (usize, usize), budget: &Budget) -> Self {
        let left = match &source {
            Source::Constructed(_) => size.0 as u64 * size.1 as u64,
            Source::Listed(squares) => squares.len() as u64,
        };
        Self { source, left, size, budget: budget.clone() }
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
