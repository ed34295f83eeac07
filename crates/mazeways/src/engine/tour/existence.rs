//! The rules that forbid a tour. For a rectangle, a tour exists whenever none of them applies,
//! unless both ends are chosen and a side is shorter than 6.

use crate::{Board, Cell, Moves, NoTour};

/// The rule against a tour from `start` to `end`, where `None` stands for every square.
pub(crate) fn obstacle(
    board: &Board,
    start: Option<Cell>,
    end: Option<Cell>,
    closed: bool,
) -> Option<NoTour> {
    let backwards = || match against_start(board, Some(end?), closed)? {
        NoTour::StartOnHole => Some(NoTour::EndOnHole),
        NoTour::StartColour => Some(NoTour::EndColour),
        rule => Some(rule),
    };
    against_start(board, start, closed)
        .or_else(backwards)
        .or_else(|| against_pair(board, start?, end?, closed))
}

fn against_pair(board: &Board, start: Cell, end: Cell, closed: bool) -> Option<NoTour> {
    let squares = board.squares();
    let jumps = |from: Cell| {
        let cells =
            const { &Moves::KNIGHT }.steps().iter().filter_map(move |step| step.after(from));
        cells.filter(|&cell| board.contains(cell) && board.has_square(cell))
    };
    // A square that is no end and has just two moves uses both.
    let is_forced = |&cell: &Cell| cell != start && cell != end && jumps(cell).count() == 2;
    let is_crowded = |cell: Cell| jumps(cell).filter(is_forced).count() > 1;
    if start == end && squares > 1 {
        Some(NoTour::EndAtStart)
    } else if (start.is_light() == end.is_light()) == squares.is_multiple_of(2) {
        Some(NoTour::EndColour)
    } else if closed && jumps(start).all(|cell| cell != end) {
        Some(NoTour::EndOutOfReach)
    } else if is_crowded(start) || is_crowded(end) {
        Some(NoTour::CrowdedEnd)
    } else {
        None
    }
}

fn against_start(board: &Board, start: Option<Cell>, closed: bool) -> Option<NoTour> {
    let surplus = board.light_surplus();
    match start {
        _ if board.is_rectangle() => on_rectangle(board.size(), start, closed),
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
