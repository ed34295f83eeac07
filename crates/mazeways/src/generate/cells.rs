//! Cells by their places in reading order, and which are neighbours.

/// The cell up (0), right (1), down (2) or left (3) of `cell`.
pub(super) fn toward(cell: usize, way: usize, (rows, cols): (usize, usize)) -> Option<usize> {
    match way {
        0 => cell.checked_sub(cols),
        1 => Some(cell + 1).filter(|next| !next.is_multiple_of(cols)),
        2 => Some(cell + cols).filter(|&next| next < rows * cols),
        _ => (!cell.is_multiple_of(cols)).then(|| cell - 1),
    }
}

pub(super) fn beside(cell: usize, (rows, cols): (usize, usize)) -> impl Iterator<Item = usize> {
    let (row, col) = (cell / cols, cell % cols);
    let inside = [row > 0, col + 1 < cols, row + 1 < rows, col > 0];
    let cells = [cell.wrapping_sub(cols), cell + 1, cell + cols, cell.wrapping_sub(1)];
    (0..4).filter(move |&way| inside[way]).map(move |way| cells[way])
}
