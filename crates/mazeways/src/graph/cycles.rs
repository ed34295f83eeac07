//! Whether a walk can come back to a cell other than by turning round.

use super::cells::CellGraph;
use crate::grid::ones;
use crate::message::stages;
use crate::{Budget, GaveUp};

/// Whether a cycle of three cells or more can be reached from `starts`.
///
/// It is a depth-first search whose vertices are the moves, so that it can leave out the way back.
pub(crate) fn has_cycle(
    graph: &CellGraph,
    starts: &[u32],
    budget: &Budget,
) -> Result<bool, GaveUp> {
    // For each cell, a bit for each of its moves: those that were begun, and those on the stack.
    let (mut begun, mut open) = (vec![0u8; graph.len()], vec![0u8; graph.len()]);
    let mut pacer = budget.pacer(&stages::CELLS_SEARCHED);
    // A cell, the ways on from it that are left, and the way that is being followed.
    let mut stack: Vec<(u32, u8, u8)> = Vec::new();
    for &start in starts {
        stack.push((start, graph.links[start as usize], 0));
        while let Some((cell, untried, followed)) = stack.last_mut() {
            pacer.advance(1)?;
            let at = *cell as usize;
            open[at] &= !*followed;
            if *untried & open[at] != 0 {
                return Ok(true);
            }
            let Some(way) = ones(*untried & !begun[at]).next() else {
                stack.pop();
                continue;
            };
            *followed = 1 << way;
            begun[at] |= 1 << way;
            open[at] |= 1 << way;
            let next = graph.target(*cell, way);
            stack.push((next, graph.links[next as usize] & !(1 << graph.back[way]), 0));
        }
    }
    Ok(false)
}
