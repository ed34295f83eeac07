//! The rules that forbid a tour. For a rectangle, a tour exists whenever none of them applies.

use super::Board;
use crate::Cell;

/// Why there is no tour. Each is a proof, never a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoTour {
    /// A side is 1 or 2 long.
    #[error("a knight cannot reach every square of a board with a side of 1 or 2")]
    TooNarrow,
    /// The board is one of the few small ones without such a tour.
    #[error(
        "the board is too small: 3x3, 3x5, 3x6 and 4x4 have no tour, and 3x4 and 3x8 no closed one"
    )]
    TooSmall,
    /// The start has the rarer colour.
    #[error(
        "a knight changes colour at each move, so it must start on the colour that has one square more"
    )]
    StartColour,
    /// The colours have too unequal numbers of squares.
    #[error(
        "a knight changes colour at each move, and the board has too many squares of one colour"
    )]
    ColourCount,
    /// A side is 4 long and the start lies on an inner line.
    #[error("with a side of 4, a tour must start and end on the two outer lines")]
    InnerLine,
    /// A side is 4 long and the tour is to be closed.
    #[error("a board with a side of 4 has no closed tour")]
    SideOfFour,
    /// The start is the middle of 3x7, or the third square of the middle line of 3x8.
    #[error(
        "no tour starts in the middle of 3x7, or on the third square of the middle line of 3x8"
    )]
    ExceptionalStart,
    /// The start is a hole.
    #[error("the start is a hole")]
    StartOnHole,
    /// A complete search found none.
    #[error("a complete search shows that none exists")]
    Exhausted,
}

/// The rule against a tour from `start`, or from every start if it is `None`.
pub(super) fn forbidden(board: &Board, start: Option<Cell>, closed: bool) -> Option<NoTour> {
    if board.is_rectangle() {
        return on_rectangle(board.size(), start, closed);
    }
    let surplus: i64 = board.cells().map(|cell| if cell.is_light() { 1 } else { -1 }).sum();
    match start {
        Some(start) if !board.has_square(start) => Some(NoTour::StartOnHole),
        _ if surplus.abs() > i64::from(!closed) => Some(NoTour::ColourCount),
        _ if board.squares() < if closed { 4 } else { 1 } => Some(NoTour::Exhausted),
        Some(start) if surplus != 0 && start.is_light() != (surplus > 0) => {
            Some(NoTour::StartColour)
        }
        _ => None,
    }
}

/// The rules for closed tours are Schwenk's (1991).
pub(super) fn on_rectangle(
    (rows, cols): (usize, usize),
    start: Option<Cell>,
    closed: bool,
) -> Option<NoTour> {
    if rows > cols {
        return on_rectangle((cols, rows), start.map(|cell| Cell::new(cell.col, cell.row)), closed);
    }
    let odd = rows % 2 == 1 && cols % 2 == 1;
    let start = start.map(|cell| (cell.row, cell.col));
    Some(match (rows, cols, start) {
        (1, 1, _) if !closed => return None,
        (1 | 2, _, _) => NoTour::TooNarrow,
        (3, 3 | 5 | 6, _) | (4, 4, _) => NoTour::TooSmall,
        (3, 4 | 8, _) if closed => NoTour::TooSmall,
        (4, _, _) if closed => NoTour::SideOfFour,
        _ if closed && odd => NoTour::ColourCount,
        (_, _, Some(start)) if odd && !Cell::from(start).is_light() => NoTour::StartColour,
        (4, _, Some((1 | 2, _))) | (3, 4, Some((_, 1 | 2))) => NoTour::InnerLine,
        (3, 7, Some((1, 3))) | (3, 8, Some((1, 2 | 5))) => NoTour::ExceptionalStart,
        _ => return None,
    })
}
