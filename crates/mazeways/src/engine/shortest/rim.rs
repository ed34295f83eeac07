//! Where landmarks go in open ground.

use crate::graph::CellGraph;
use crate::message::stages;
use crate::{Budget, Cell, GaveUp};

/// The `wanted` cells that are nearest to so many evenly spaced points round the grid. There must be one.
pub(super) fn round_the_rim(
    graph: &CellGraph,
    count: usize,
    wanted: impl Fn(u32) -> bool,
    budget: &Budget,
) -> Result<Vec<u32>, GaveUp> {
    let Cell { row: bottom, col: right } = graph.cell(graph.len() as u32 - 1);
    let mut pacer = budget.pacer(&stages::CELLS_SEARCHED);
    // The first and the last of each row and each column.
    let (mut outermost, mut columns) = (Vec::new(), vec![None; right + 1]);
    for row in 0..=bottom {
        pacer.advance(right + 1)?;
        let cells =
            || (0..=right).map(|col| Cell::new(row, col)).filter(|&at| wanted(graph.index(at)));
        outermost.extend(cells().next().into_iter().chain(cells().next_back()));
        cells().for_each(|cell| columns[cell.col].get_or_insert([cell; 2])[1] = cell);
    }
    outermost.extend(columns.into_iter().flatten().flatten());
    let nearest = |at: usize| {
        pacer.advance(outermost.len())?;
        let along = |side: usize| side * (4 * at % count) / count;
        let point = match 4 * at / count {
            0 => Cell::new(0, along(right)),
            1 => Cell::new(along(bottom), right),
            2 => Cell::new(bottom, right - along(right)),
            _ => Cell::new(bottom - along(bottom), 0),
        };
        let distance = |cell: &&Cell| cell.row.abs_diff(point.row) + cell.col.abs_diff(point.col);
        Ok(outermost.iter().min_by_key(distance).map_or(0, |&cell| graph.index(cell)))
    };
    (0..count).map(nearest).collect()
}
