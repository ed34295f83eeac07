//! The plain breadth-first search. To search backward, give it [`CellGraph::reversed`].

use super::CellGraph;
use crate::{Budget, GaveUp};

/// For each cell, the fewest cells on a way to it from one of `sources`; 0 where there is none.
pub(crate) fn cells_from(
    graph: &CellGraph,
    sources: Vec<u32>,
    budget: &Budget,
) -> Result<Vec<u32>, GaveUp> {
    let mut lengths = vec![0; graph.len()];
    sources.iter().for_each(|&source| lengths[source as usize] = 1);
    let (mut wave, mut next_wave) = (sources, Vec::new());
    let mut pacer = budget.pacer("cells searched");
    let mut length = 1;
    while !wave.is_empty() {
        pacer.advance(wave.len())?;
        length += 1;
        for cell in wave.drain(..) {
            for next in graph.neighbours(cell) {
                if lengths[next as usize] == 0 {
                    lengths[next as usize] = length;
                    next_wave.push(next);
                }
            }
        }
        std::mem::swap(&mut wave, &mut next_wave);
    }
    Ok(lengths)
}
