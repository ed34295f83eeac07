//! Cells by their places in reading order, and which are neighbours.

use crate::Cell;
use crate::grid::Step;

/// The cell up (0), right (1), down (2) or left (3) of `cell`.
pub(super) fn toward(cell: usize, way: usize, (rows, cols): (usize, usize)) -> Option<usize> {
    match way {
        0 => cell.checked_sub(cols),
        1 => Some(cell + 1).filter(|next| !next.is_multiple_of(cols)),
        2 => Some(cell + cols).filter(|&next| next < rows * cols),
        _ => (!cell.is_multiple_of(cols)).then(|| cell - 1),
    }
}

/// The cells that `steps` lead to from `cell`.
pub(super) fn near(
    cell: usize,
    (rows, cols): (usize, usize),
    steps: &[Step],
) -> impl Iterator<Item = usize> {
    let from = Cell::new(cell / cols, cell % cols);
    let cells = steps.iter().filter_map(move |step| step.after(from));
    cells.filter(move |to| to.row < rows && to.col < cols).map(move |to| to.row * cols + to.col)
}
